# A pod waits for a node, for a reason that lies elsewhere.
version: 2
symptom: true
cases:

  - id: pod-unschedulable
    summary: No node can take a pod.
    needs:
      - objects: why.nodes
        if: why.constraint == "node-down"
    refines: pod-not-ready
    when:
      - use: scheduler-refuses
        where: self.text.contains("0/") || has(placement(pod, self.text).constraint)
        shows: the scheduler finds no node
      - let: {why: "placement(pod, refusal.text)"}
    also:
      - if: why.constraint == "node-down"
        let: {state: 'either("have the taint " + why.detail, "are not ready or under pressure")'}
    unless: why.constraint == "rollout"
    title: '{{workloads(subjects)}} cannot be scheduled[[ while the nodes {{state}}]]'
    cause: 'The scheduler rules out every node[[: {{shorten(capture(refusal.text.split(" preemption:")[0], "nodes are available<*>: <reasons...>").reasons, 300)}}||.]]'
    resolution:
      - text: Read the scheduler's reasons in the pod's events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - text: See which nodes are ready.
        command: kubectl get nodes -o wide

  - id: pod-unschedulable-claim
    summary: A pod waits for a claim that is not bound.
    refines: pod-unschedulable
    use: scheduler-refuses
    message: ['running PreBind plugin "VolumeBinding": binding volumes', has unbound immediate PersistentVolumeClaims, has unbound PersistentVolumeClaims, PersistentVolumeClaim is not bound]
    where: self.text.matches("binding volumes. (context deadline exceeded|timed out|provisioning failed)") || placement(pod, self.text).constraint == "unbound-claim"
    shows: the pod has an unbound claim
    let: {claims: 'related(pod, "PersistentVolumeClaim").filter(c, c.status.phase != "Bound")'}
    also:
      - all:
          - each: claims as claim
          - message: External provisioner is provisioning volume
            about: claim
            as: progress
          - absent:
              message: failed to provision volume
              about: claim
    adjust:
      - severity: info if known(progress) && age(pod) < duration("2m") && claims.all(c, age(c) < duration("2m"))
        because: The claim is less than two minutes old, and its volume is being provisioned.
    title: "{{workload(pod)}} cannot be scheduled: [[{{claims[0]}}||its PersistentVolumeClaim]] is not bound"
    cause: The pod uses an unbound PersistentVolumeClaim, and gets no node until a volume is bound to it.
    resolution:
      - text: Read the claim's events, which say why it has no volume.
        command: kubectl describe pvc [[{{claims[0].name}} ]]-n {{pod.namespace}}

  - id: pod-unschedulable-no-nodes
    summary: The scheduler knows of no node at all.
    needs: node-join
    refines: pod-not-ready
    message: no nodes available to schedule pods
    about: pod
    from: [event, condition]
    where: '!known(pod.nodeName)'
    shows: the scheduler has no node to try
    unless:
      - object: Node
    per: [cluster.id]
    title: "{{workloads(subjects)}} cannot be scheduled: no node has joined the cluster"
    cause: The scheduler has no nodes to choose from, because no kubelet has registered one.
    resolution:
      - text: See whether a node has registered since.
        command: kubectl get nodes
      - text: If none has, read why on a machine that should be one.
        runOn: node
        command: sudo journalctl -u kubelet --since -30m

  - id: pod-scheduling-gated
    summary: A pod has been held back by a scheduling gate for a long time.
    refines: [pod-not-ready, node-scheduler-silent]
    object: unhealthy Pod
    where: condition(pod, "PodScheduled").reason == "SchedulingGated" && age(pod) > duration("10m")
    cite: either(condition(pod, "PodScheduled").reason, pod)
    shows: the pod is gated
    title: "{{workload(pod)}} is not scheduled: it waits for [[the scheduling gate {{pod.spec.schedulingGates.map(g, g.name)}}||a scheduling gate]]"
    cause: >-
      The scheduler does not look at a pod until its scheduling gates are removed, whatever room the nodes have.
      The controller that set the gate holds the pod on purpose, as a job queue does, or is not running.
    resolution:
      - text: Read the gate's name, which tells whose it is, and check that controller.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.schedulingGates}'
