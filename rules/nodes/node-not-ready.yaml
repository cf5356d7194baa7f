version: 2
define:
  expressions:
    onlyFirstChecks(reasons): >-
      reasons.matches("^\\[?((container runtime status check may not have completed yet|PLEG is not healthy: pleg has yet to be successful)(, )?)+\\]?$")
id: node-not-ready
summary: A node is not Ready, or has stopped reporting.
severity: critical
symptom: true
needs:
  - kubelet
  - container-runtime
  - pod-network if condition(node, "Ready").status == "False" && !either(notReadyWithout(node, "(?i)network|cni"), false)
breaks: kubelet if stoppedReporting(node)
explains:
  - pod-not-ready|pod-stuck-terminating|pod-unschedulable*|service-without-pods|workload-unavailable
  # Whatever is said of a silent node's pods dates from before it fell silent.
  - rule: pod-*|container-*|probe-*|image-pull-*|volume-*|deletion-stuck-finalizer|cni-agent-unavailable via same-node
    where: symptom.kind == "Pod" && stoppedReporting(nodeOf(symptom))
any:
  - object: unhealthy Node
    where: has(condition(node, "Ready").status) && condition(node, "Ready").status != "True"
    cite: 'known(condition(node, "Ready").message) ? condition(node, "Ready").message : condition(node, "Ready").status'
    shows: the node is not Ready
  - message: Kubelet stopped posting node status
    about: node
    as: report
    where: cluster.pasted && !known(condition(node, "Ready").message)
    shows: the node no longer reports
let:
  silent: known(report) || stoppedReporting(node)
  lasting: age(condition(node, "Ready").lastTransitionTime)
unless:
  - where: condition(node, "Ready").status == "True"
  - where: justJoined(node) && !either(silent, false)
also:
  - use: pod-waits-for-node
    message: nodes are available<*>node.kubernetes.io/<unreachable|not-ready>
  - message: System OOM encountered
    about: node
    as: oom
    current: any
    where: age(self) - lasting < duration("15m") && age(self) - lasting > duration("-1m")
    shows: it ran out of memory shortly before
  - object: NodeUnit named kubelet|snap.kubelet.daemon of node
    where: silent
    request:
      what: whether the node is up and its kubelet runs
      runOn: node
      command: systemctl status kubelet
adjust:
  - severity: info if !silent && lasting < duration("1m") && onlyFirstChecks(condition(node, "Ready").message)
    because: Its kubelet has only just started, and has not finished its first checks.
title: '{{node}} [[has been NotReady for {{lasting}}||is NotReady]][[{{if silent}}: its kubelet stopped posting status]]'
cause: >-
  [[{{if silent}}The node's kubelet no longer reports to the API server, so the machine is off or cut off, or the kubelet has stopped. Its
  pods cannot be confirmed as running or as deleted.
  ||The node's kubelet does not report it ready, so it takes no new pods.]]
  [[{{if known(oom)}}The node ran out of memory shortly before.]]
  [[{{silent ? "" : "It reports: " + shorten(condition(node, "Ready").message, 300)}}]]
resolution:
  - text: Check that the machine is powered on and answers on the network.
    if: silent
  - text: Check the kubelet and the container runtime.
    runOn: node
    command: systemctl status kubelet containerd
  - text: Read the kubelet's log on the node.
    runOn: node
    command: sudo journalctl -u kubelet --since -1h --no-pager
  - use: check-node-is-ready
