version: 2
define:
  expressions:
    # Whether a node's kubelet no longer posts its status.
    stoppedReporting(node): condition(node, "Ready").status == "Unknown"
    # Whether a node has only just joined, by its own age or else its Machine's. Unlike `grace`, it hides no new fault of an old node.
    justJoined(node): either(age(node), age(related(node, "Machine")[0])) < duration("5m")
    # Whether a node is NotReady for reasons that do not match a pattern. The kubelet lists all its reasons in the condition.
    notReadyWithout(node, reason): >-
      condition(node, "Ready").status == "False" && size(condition(node, "Ready").message) > 0 &&
      !condition(node, "Ready").message.matches(reason)
    # Whether a pod's node selector or affinity excludes a node; `why` is the pod's placement.
    excludesNode(pod, why, node): >-
      either(has(pod.spec.nodeSelector) && !selects(pod.spec.nodeSelector, node), false) ||
      either(why.constraint.like("node-selector|node-affinity") && why.settled, false)
    # Whether a placement asks for more than a node has in all.
    exceedsNode(why, node): >-
      either(why.oversized && has(node.status.allocatable) && quantity(why.request) > quantity(or(node.status.allocatable[why.detail], "0")), false)
    # Whether a pod was waiting for a node well before a node's condition left its good status.
    waitedBefore(pod, why, state, good): >-
      either(why.constraint != "node-down" && state.status != good &&
      age(condition(pod, "PodScheduled").lastTransitionTime) - age(state.lastTransitionTime) > duration("10m"), false)
    # Whether a pod would wait for a node even if this one's condition had its good status.
    waitsAnyway(pod, why, node, state, good): excludesNode(pod, why, node) || exceedsNode(why, node) || waitedBefore(pod, why, state, good)
  clauses:
    # A pod that the scheduler cannot place because `node` is not Ready. Add the `message`.
    pod-waits-for-node:
      - about: pod
        where: '!waitsAnyway(pod, placement(pod, self.text), node, condition(node, "Ready"), "True")'
        shows: a pod cannot be placed while the node is out
    # A systemd unit that is installed and does not run. Add its `name`.
    unit-stopped(unit):
      - object: not-healthy NodeUnit as $unit
        where: $unit.loaded != "not-found" && $unit.active.like("inactive|failed|activating")
        cite: $unit.active
    # For `until`: the node is Ready, or its kubelet has reached the API server since.
    kubelet-works:
      - where: nodeReady(node)
      - message: [Successfully registered node, node status as it just became ready]
  steps:
    # The last step after a fix on `node`.
    check-node-is-ready:
      - text: Check that the node is Ready and reports no pressure.
        command: kubectl describe node {{node.name}}
    # The last step after a fix of the kubelet's settings.
    check-kubelet-stays-up:
      - text: Check that the kubelet stays up.
        runOn: node
        command: systemctl status kubelet
    # For a node that is short of process IDs.
    find-most-threads:
      - text: Find the processes with the most threads.
        runOn: node
        command: ps -eo nlwp,pid,comm --sort=-nlwp | head
    # Follows find-most-threads.
    fix-process-leak:
      - text: Fix the workload that leaks processes, and bound every pod with the kubelet's podPidsLimit.
