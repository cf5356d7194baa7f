# A pod gets no sandbox.
version: 2
refines: pod-not-ready
about: pod
cases:

  - id: pod-sandbox-failed
    summary: The runtime cannot create a pod's sandbox.
    symptom: true
    needs:
      - container-runtime
      - disk
      - pod-network if error.matches("(?i)network|cni")
    message: ["Failed to create pod sandbox: <error...>", "Failed create pod sandbox: <error...>"]
    latest: true
    shows: the sandbox is not created
    unless:
      - where: pod.status.phase.like("Succeeded|Failed")
      - where: has(pod.status.podIP) && either(condition(pod, "PodReadyToStartContainers").status, "True") != "False"
    per: ['either(pod.nodeName, "")']
    title: >-
      {{workloads(subjects)}} cannot start[[ on {{subjects.exists(other, other.nodeName != pod.nodeName) ? "several nodes" : pod.nodeName}}]]:
      {{error.matches("(?i)network|cni") ? "the CNI plugin fails to set up the pod's network" : "the runtime fails to create the pod sandbox"}}
    cause: 'No container starts before the pod''s sandbox exists, and creating it fails: {{shorten(error.replace("rpc error: code = Unknown desc = ", ""), 400)}}'
    resolution:
      - text: Check the CNI agent on the pod's node.
        if: error.matches("(?i)network|cni")
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{pod.nodeName}}
      - text: Read the runtime's log.
        runOn: node
        command: sudo journalctl -u containerd --since -30m

  - id: pod-addresses-exhausted
    summary: The CNI has no pod address left to give.
    refines: pod-sandbox-failed
    any:
      - message:
          - "no IP addresses available in <range set: <range>|range set|network>"
          - "Assigned 0 out of 1 requested IPv"
          - "addresses. IPAM allocated only 0"
          - "Could not allocate IP in range"
          - "cannot allocate IP in any range"
          - "assignPodIPv4AddressUnsafe: no available IP"
        as: refusal
        shows: the address range is used up
      # The AWS plugin says this for any failure of its address manager.
      - message: "failed to assign an IP address to container"
        shows: the pod is given no address
    confirm:
      - where: present(refusal)
        request:
          what: the log of the CNI's address manager
          runOn: node
          command: sudo tail -n 200 /var/log/aws-routed-eni/ipamd.log
    unless: has(pod.status.podIP)
    per: ['either(range, "")']
    title: '[[Node {{pod.nodeName}}||A node]] has no pod IP addresses left[[ in {{range}}]], so new pods cannot start there'
    cause: >-
      The pod address range is exhausted: the CNI's address manager has handed out all of it. If far fewer pods run than the range holds,
      addresses of former pods have leaked; otherwise the range is too small.
    resolution:
      - text: Count the node's pods.
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{pod.nodeName}}
      - text: Compare that with the reserved addresses. The host-local plugin keeps one file for each, which names its sandbox.
        if: known(range)
        runOn: node
        command: sudo ls /var/lib/cni/networks/*/; sudo crictl pods
      - text: Until addresses are free again, keep new pods off the node. Replacing the node clears leaked addresses.
        command: kubectl cordon {{pod.nodeName}}
        risk: The other nodes must have room for new pods.
