version: 2
symptom: true
cases:

  - id: deletion-stuck-finalizer
    summary: A deleted object stays because a finalizer is not removed.
    verified: [lab]
    refines: pod-stuck-terminating
    explains:
      - deletion-stuck-namespace via same-namespace
      - resource-not-ready|claim-pending
    when:
      - health: unhealthy
        as: held
        any:
          - object: Pod|PersistentVolumeClaim|PersistentVolume|Service|Ingress|Job|Secret|ConfigMap|CustomResourceDefinition
          - object: "*"
            # Machines and their infrastructure wait for a drain or a VM, which other rules follow.
            where: '!either(held.group, "").like("*cluster.x-k8s.io|vmoperator.vmware.com")'
      - where: size(held.metadata.finalizers) > 0 && has(held.metadata.deletionTimestamp) && either(age(held.metadata.deletionTimestamp) > duration("10m"), cluster.pasted)
        cite: held.metadata.deletionTimestamp
        shows: it was deleted, and still has finalizers
      - let: {protected: 'held.metadata.finalizers.exists(name, name.like("kubernetes.io/pv*-protection"))'}
    also:
      - object: Pod of held as user
        where: held.kind == "PersistentVolumeClaim"
        cite: user.status.phase
        shows: a pod still uses the claim
    per: [held.kind, held.namespace, held.metadata.finalizers]
    title: "The deletion of {{subjects}} is stuck on finalizer {{held.metadata.finalizers}}"
    cause: >-
      The object stays Terminating until its finalizers are removed[[, and has waited for {{age(held.metadata.deletionTimestamp)}}]].
      [[The claim is protected for as long as {{every.user}} exists.||{{protected ? "This one is kept for as long as something uses the object." :
      "The controller that owns the finalizer has not finished its clean-up, or is not running."}}]]
    resolution:
      - text: Read what it waits for. Remove what still uses it, or fix the controller that the finalizer names.
        command: kubectl describe {{held.kind.lowerAscii()}} {{held.name}}[[ -n {{held.namespace}}]]
      - text: Only if that controller is gone for good, remove the finalizers.
        if: "!known(user) && !protected"
        command: kubectl patch {{held.kind.lowerAscii()}} {{held.name}}[[ -n {{held.namespace}}]] --type=merge -p '{"metadata":{"finalizers":null} }'
        tested: true
        risk: The clean-up is skipped, which can orphan disks, addresses or VMs. On a Supervisor, ask Broadcom Support first.

  - id: deletion-stuck-namespace
    summary: A namespace stays Terminating.
    any:
      - message:
          - "Some content in the namespace has finalizers remaining: <finalizers> in "
          - "Some resources are remaining: <remaining...>"
          - Discovery failed for some groups
        about: subject
        from: condition
        shows: the namespace cannot be emptied
        let: {space: subject}
      - message:
          - 'on namespaces "<name>": The system is ensuring all content is removed'
          - "unexpected items still remain in namespace: <name> for gvr"
        where: cluster.pasted
        shows: the namespace is not empty yet
        let: {space: 'lookup("Namespace", "", name)'}
      # Controllers are refused like this whenever a namespace is deleted, so it must be a person's command.
      - message: unable to create new content in namespace <name> because it is being terminated
        as: refusal
        where: 'cluster.pasted && self.text.like("Error from server*|Error: *")'
        shows: the namespace takes no new objects
        let: {space: 'lookup("Namespace", "", name)'}
      - object: unhealthy Namespace as space
        where: either(age(space.metadata.deletionTimestamp) > duration("15m"), cluster.pasted)
        cite: space.status.phase
        shows: the namespace is still Terminating
    unless: "!cluster.pasted && age(space.metadata.deletionTimestamp) < duration('15m')"
    subject: space
    title: '[[Namespace {{space.name}}||A namespace]] is {{known(refusal) ? "still" : "stuck"}} Terminating[[ on finalizers: {{every.finalizers}}]]'
    cause: >-
      The namespace keeps its finalizer until everything in it is deleted, and that has not finished.
      [[Still there: {{every.remaining}}.]]
    resolution:
      - text: Read what it waits for.
        command: kubectl get namespace {{space.name}} -o jsonpath='{.status.conditions}'
      - text: Check that every API answers, since one that does not blocks the deletion.
        command: kubectl get apiservices
      - text: List what is left, and fix the controllers that hold its finalizers. Removing the namespace's own finalizer would orphan these objects.
        command: kubectl api-resources --verbs=list --namespaced -o name | xargs -n 1 kubectl get --show-kind --ignore-not-found -n {{space.name}}
