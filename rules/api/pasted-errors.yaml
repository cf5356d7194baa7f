version: 2
symptom: true
# In a bundle, the state of the object or pod tells more than these words do, and has rules of its own.
if: cluster.pasted
per: [cluster.id]
cases:

  - id: api-object-invalid
    summary: The API server refuses an object from kubectl or Helm as invalid.
    message: '<kind> "<name>" is invalid: <problem...>'
    where: 'self.text.like("The * is invalid: *|Error from server (Invalid): *|Error: * FAILED: *")'
    shows: validation refuses the object
    let:
      field: 'problem.split(": ")[0].replace("[spec", "spec").replace("[metadata", "metadata")'
      fixed: 'problem.contains("field is immutable") && !problem.startsWith("[") || problem.contains("updates to statefulset spec for fields other than")'
      annotations: 'problem.startsWith("metadata.annotations: Too long")'
    per: [kind, name]
    title: >-
      The API server refuses {{kind}} {{name}}:
      {{fixed ? "the change to " + field + " touches an immutable field" : annotations ? "its annotations are too long" : shorten(problem, 100)}}
    cause: >-
      [[{{if fixed}}The object exists already, with another value in a field that cannot change once it is created.
      ||{{if annotations}}An object's annotations may take 256 KiB in all, and kubectl apply keeps a copy of the whole object in one of them.
      ||The object does not pass validation: {{shorten(problem, 400)}}]]
    resolution:
      - text: Compare the manifest with the live object, and keep the live value. Another value takes a new object.
        if: fixed
      - text: Apply it with kubectl apply --server-side, which does not need that copy.
        if: annotations
      - text: Correct the field in the manifest or the chart's values, and apply it again.
        if: "!fixed && !annotations"

  - id: controller-lease-lost
    summary: A controller exits because it could not renew its leader lease in time.
    needs: [etcd]
    when:
      - message: ["failed to renew lease <lease>: <error...>", 'Failed to renew lease" lock="<lease>" err=<error...>']
        where: error.matches("timed out|deadline exceeded")
        shows: the lease is not renewed in time
      # Older clients also say "timed out" when they are told to stop, so a request must have failed too.
      - any:
          - where: error.contains("deadline exceeded")
          - message: [Failed to update lock, error retrieving resource lock]
            where: '!self.text.contains("context canceled")'
            shows: a request for the lease fails
      - message: [leaderelection lost, leader election lost]
        shows: the controller gives up
    title: "A controller exits because it could not renew its leader lease {{every.lease}} in time"
    cause: >-
      A leader that cannot write its lease before the deadline exits on purpose, and is restarted. The API server or etcd
      was slow or out of reach, or the controller was starved of CPU. Once, as during an upgrade, it does no harm.
    resolution:
      - text: See whether other controllers restart at the same times, which points to the control plane.
        command: kubectl get pods -A --sort-by='.status.containerStatuses[0].restartCount'
      - text: Look in etcd's log for slow syncs and elections at that time.
        command: kubectl logs -n kube-system -l component=etcd --tail=200

  - id: deletion-waits-for-finalizer
    summary: A pasted piece of an object shows that it was deleted and still has a finalizer.
    confidence: likely
    when:
      - message: ['deletionTimestamp: "<deleted>"', "deletionTimestamp: <deleted>", '"deletionTimestamp": "<deleted>"', "Deletion Timestamp: <deleted>"]
        where: self.source == "text" && deleted.matches("^\\W?20[0-9]{2}-")
        shows: the object was deleted
      - message: ["finalizers: - <finalizer>", '"finalizers": [ "<finalizer>"', "finalizers: <finalizer>"]
        where: self.source == "text" && finalizer.matches("[a-z][./][a-z]|Deletion$|^kubernetes$")
        shows: it still has a finalizer
    title: "The deletion of an object is stuck on finalizer {{finalizer}}"
    cause: The object stays Terminating until its finalizers are removed. The controller that owns the finalizer has not finished its clean-up, or is not running.
    resolution:
      - text: Read what it waits for. Remove what still uses it, or fix the controller that the finalizer names.
        command: kubectl describe <kind> <name> -n <namespace>
