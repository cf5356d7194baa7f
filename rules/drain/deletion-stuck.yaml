# A drain or a deletion does not end.
version: 2
define:
  expressions:
    movable(p): p.status.phase == "Running" && workload(p).kind.like("Deployment|ReplicaSet|StatefulSet")
    # A table shows no selector, which leaves the name.
    covers(b, p): b.namespace == p.namespace && either(selects(b.spec.selector, p), b.name == workload(p).name)
    held(p): seen(objects("PodDisruptionBudget")).exists(b, b.status.disruptionsAllowed == 0 && covers(b, p))
cases:

  - id: capi-drain-stuck
    summary: A Machine's node has been draining for more than 15 minutes.
    symptom: true
    verified: [article]
    use: drain-fault
    explains: pod-stuck-terminating|deletion-stuck-finalizer
    about: machine
    as: report
    any:
      - all:
          - use: overdue-machine
          - message: ["Drain not completed yet", "stage: DrainingNode", "Draining: Draining the node", "DrainingFailed"]
            about: machine
            as: report
            from: [condition, event, log]
            shows: the drain has not finished
      - message: "in progress since more than 15m, stage: DrainingNode"
        shows: the drain has taken more than 15 minutes
      - message: ["Drain not completed yet", "Drain failed, retry in"]
        where: '!collected(machine) && self.span > duration("15m")'
        shows: the controller has been retrying the drain for {{report.span}}
    request:
      use: machine-request
      what: the Machine's conditions, which show how long its deletion has taken and what it waits for
    unless:
      - where: condition(machine, "DrainingSucceeded").status == "True"
      - where: condition(machine, "Deleting").reason.like("WaitingFor*|DeletingNode|DeletionCompleted")
    also:
      - let: {lasted: 'either(age(machine.status.deletion.nodeDrainStartTime), age(machine.metadata.deletionTimestamp))'}
    suspect:
      - message: ["Drain not completed yet", "Drain failed, retry in", "Draining the node before deletion"]
        about: machine
        # pinniped-cert-agent-on-cordoned-node says more about Pinniped's own agent.
        where: >-
          cluster.pasted && !known(age(machine.metadata.deletionTimestamp)) &&
          (!self.text.contains("-kube-cert-agent-") || self.text.contains("cluster-auth-pinniped"))
        shows: the drain has not finished
    title: >-
      {{machine}} {{confidence == "possible" ? "may be stuck draining" : "has been draining for " +
      (either(lasted, duration("0s")) > duration("15m") ? text(lasted) : "more than 15 minutes")}}
    cause: >-
      Some pods do not leave the node. Cluster API deletes a Machine only once its
      node is empty, and the rollout waits for that.
    resolution:
      - text: Read which pods hold the drain, under the DrainingSucceeded or Deleting condition.
        command: kubectl describe machine {{machine.name}} -n {{machine.namespace}}
      - text: Look at those pods for finalizers, a disruption budget, or an owner that puts them back.
        runOn: guest
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{nodeOf(machine).name}}
    references:
      - use: machine-deletion-manual

  - id: capi-deletion-stuck
    summary: A Cluster, or a Machine that is past its drain, has been Deleting for more than 30 minutes.
    verified: [article]
    symptom: true
    object: unhealthy Machine.cluster.x-k8s.io|Cluster.cluster.x-k8s.io as held
    where: age(held.metadata.deletionTimestamp) > duration("30m")
    shows: deletion began {{age(held.metadata.deletionTimestamp)}} before the collection
    unless:
      # The drain, volumes and hooks have rules of their own.
      - where: conditions(held).exists(c, c.type.like("DrainingSucceeded|VolumeDetachSucceeded|*DeleteHookSucceeded") || c.reason.like("DrainingNode|WaitingForVolumeDetach|WaitingFor*Hook"))
      # A Cluster only waits for its Machines.
      - object: Machine
        where: held.kind == "Cluster" && machine.spec.clusterName == held.name && age(machine.metadata.deletionTimestamp) > duration("30m")
    also:
      - each: conditions(held).filter(c, c.type == "Deleting" || c.reason == "DeletionFailed") as stage
        cite: 'known(stage.message) ? stage.message : stage.reason'
        shows: what the deletion waits for
    title: "The deletion of {{held}} has not finished after {{age(held.metadata.deletionTimestamp)}}[[: {{shorten(either(stage.message, stage.reason), 70)}}]]"
    cause: >-
      Cluster API removes a {{held.kind}} only after what belongs to it is gone, down to the VMs in vCenter.[[
      It reports: {{shorten(stage.message, 400)}}]]
    resolution:
      - text: Read what the deletion waits for.
        command: kubectl describe {{held.kind.lowerAscii()}} {{held.name}} -n {{held.namespace}}
      - text: Describe the deepest object that is left. Do not remove finalizers by hand, which leaves VMs and disks behind.
        command: kubectl get machine,vspheremachine,vspherecluster -n {{held.namespace}}
    references:
      - use: machine-deletion-manual

  - id: drain-budget-holds-last-pods
    summary: A cordoned node has lost all its pods but those that a PodDisruptionBudget never lets go.
    confidence: likely
    explains: pod-unschedulable-cordon via same-cluster
    when:
      - object: Node
        where: node.spec.unschedulable == true
        shows: the node is cordoned
      # With a pod missing, the budget may allow a disruption as soon as that is back.
      - object: Pod of node
        where: movable(pod) && !deleting(pod) && healthy(workload(pod))
        cite: pod.metadata.name
        shows: the pod is still on the node
      - object: PodDisruptionBudget in {{pod.namespace}} as budget
        where: covers(budget, pod) && budget.status.disruptionsAllowed == 0
        shows: the budget allows no disruption, though all its pods are healthy
    unless:
      # A node that is only cordoned keeps its other pods too.
      - where: seen(related(node, "Pod")).exists(p, movable(p) && !deleting(p) && !held(p))
      # Cluster API reports on its own drains.
      - object: Machine of node
        where: deleting(machine)
    subject: budget
    per: [node]
    title: "{{budget}} allows no disruption, so cordoned {{node}} cannot be drained of {{pod}}"
    cause: >-
      The node is cordoned, and the only pods left to move are under a disruption budget that allows no eviction.
      That is how a drain looks when it is stuck. The input does not show whether one is still running.
    resolution:
      - text: See what the budget requires.
        command: kubectl describe pdb {{budget.name}} -n {{budget.namespace}}
      - text: With the application's owner, add a replica on another node or relax the budget, and drain again.
        risk: A relaxed budget lets the application run with fewer pods than its owner asked for.
