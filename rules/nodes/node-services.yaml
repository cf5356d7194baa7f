# A service that every node needs is down.
version: 2
severity: critical
refines: node-not-ready
subject: node
per: [node.name]
needs: disk
cases:

  - id: node-kubelet-down
    summary: The kubelet service is stopped or keeps exiting.
    verified: [lab]
    breaks: [kubelet]
    needs: container-runtime
    any:
      - use: unit-stopped(unit)
        name: kubelet|snap.kubelet.daemon
        shows: the kubelet service is not running
        let: {node: nodeOf(unit)}
      - message: "kubelet.service: Main process exited"
        about: node
        as: exit
        shows: the kubelet exits
        where: cluster.pasted || !healthy(node) && !either(condition(node, "Ready").status == "True", false)
      - message: ["It seems like the kubelet isn't running or healthy", The kubelet is not healthy after]
        about: node
        as: check
        where: cluster.pasted
        shows: kubeadm gets no answer from the kubelet
    unless:
      - object: healthy NodeUnit named kubelet of node as running
    until:
      - message: [Successfully registered node, node status as it just became ready]
        where: known(exit)
      # kubeadm complains while it waits for a kubelet that is slow to start.
      - message: [All control plane components are healthy after, control-plane has initialized successfully, This node has joined the cluster]
        where: known(check)
    also:
      - message: Kubelet stopped posting node status
        about: node
        from: condition
        shows: the node no longer reports
      - use: pod-waits-for-node
        message: nodes are available<*>node.kubernetes.io/<unreachable|not-ready>
    title: "The kubelet is not running[[ on node {{node.name}}]]"
    cause: >-
      The kubelet service is down[[ (systemd has it as {{unit.active}})]]. Without it the node
      reports no status, turns NotReady, and neither starts nor stops pods.
    resolution:
      - text: Read why it stopped.
        runOn: node
        command: sudo journalctl -u kubelet -n 100 --no-pager
      - text: Start it, once any error in its log is fixed.
        runOn: node
        command: sudo systemctl start kubelet
        tested: true
      - use: check-node-is-ready

  - id: node-runtime-down
    summary: The container runtime is stopped, or does not answer on its socket.
    verified: [lab]
    refines: node-pleg-unhealthy
    breaks: [container-runtime]
    about: node
    any:
      - use: unit-stopped(unit)
        name: containerd|crio
        shows: the runtime's service is not running
        # A host may have a second runtime installed that it does not use.
        where: either(unit.enabled, true) || unit.active != "inactive"
        let: {node: nodeOf(unit)}
      - message:
          - container runtime is <down|not running>
          - "<containerd|crio>.sock: connect: <connection refused|no such file or directory>"
          - Cannot connect to the Docker daemon
        as: failure
        component: kubelet*|hyperkube|*kubeadm*|cloud-init*|crictl*
        # The kubelet also says so while it starts, and then adds that it has not checked yet.
        where: '!self.text.contains("may not have completed yet")'
        shows: the container runtime does not answer
      - message: container runtime is down
        from: condition
        shows: the node reports its container runtime down
    let:
      runtime: 'either(unit.name, either(failure.text.contains("Docker") ? "docker" : failure.text.contains("crio") ? "crio" : "containerd", "containerd"))'
    unless: '!known(unit) && age(failure) > duration("5m") && notReadyWithout(node, "(?i)runtime (is|status|not)|pleg")'
    until:
      - where: '!known(unit) && nodeReady(node)'
      - message: node status as it just became ready
        where: known(failure) && !failure.text.contains("KubeletNotReady")
    also:
      - use: pod-waits-for-node
        message: nodes are available<*>node.kubernetes.io/not-ready
    title: "The container runtime[[ {{unit.name}}]] is down[[ on node {{node.name}}]]"
    cause: >-
      The container runtime does not answer on its socket[[, and systemd has {{unit.name}} as {{unit.active}}]].
      The kubelet can neither start nor inspect containers, so it marks the node NotReady.
    resolution:
      - text: Read why it stopped.
        runOn: node
        command: sudo journalctl -u {{runtime}} -n 100 --no-pager
      - text: Start it, once any error in its log is fixed.
        runOn: node
        command: sudo systemctl start {{runtime}}
        tested: true
      - use: check-node-is-ready
