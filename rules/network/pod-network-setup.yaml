# The CNI plugin says why it cannot set up a pod's network.
version: 2
refines: pod-sandbox-failed
about: pod
cases:

  - id: calico-cni-unauthorized
    summary: The API server rejects the token of Calico's CNI plugin on a node.
    explains: pod-stuck-terminating via same-node
    message: '<error getting ClusterInformation: |plugin type="calico" failed<*>>connection is unauthorized: Unauthorized'
    shows: Calico's plugin is refused by the API server
    let: {node: nodeOf(pod)}
    per: [cluster.id]
    title: The API server rejects the token of Calico's CNI plugin[[ on {{every.node}}]] as unauthorized
    cause: >-
      The service account token in /etc/cni/net.d/calico-kubeconfig is no longer accepted,
      so Calico can neither set up nor tear down a pod's network on the node. New pods stay
      in ContainerCreating and old ones in Terminating, which can stall a drain.
    appliesTo: Calico up to v3.28.0
    resolution:
      - text: Restart calico-node[[ on {{node.name}}]], which writes a new token.
        forEach: true
        command: kubectl delete pod -A -l k8s-app=calico-node --field-selector spec.nodeName={{node.name}}
        risk: Routes and network policy on the node are not updated until the new pod is ready.
      - text: Check that the pod starts.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [case]
    references:
      - title: Calico issue 9428
        url: https://github.com/projectcalico/calico/issues/9428

  - id: pod-addresses-leaked
    summary: A node has no pod address left although it runs far fewer pods than it has addresses.
    refines: pod-addresses-exhausted
    message: "no IP addresses available in range set: <first>-<last>"
    where: >-
      first.matches("^([0-9]{1,3}[.]){3}[0-9]{1,3}$") && last.matches("^([0-9]{1,3}[.]){3}[0-9]{1,3}$") &&
      first.split(".")[2] == last.split(".")[2]
    shows: the node's range has no free address
    when:
      - let:
          node: nodeOf(pod)
          addresses: int(last.split(".")[3]) - int(first.split(".")[3]) + 1
      # A range of a secondary network says nothing about the node's own.
      - object: node
        where: inCIDR(first, node.spec.podCIDR) && quantity(node.status.allocatable.pods) * 2.0 < double(addresses)
        shows: the node admits only {{node.status.allocatable.pods}} pods
    also:
      - message: "failed to start sandbox container task<*>context canceled"
        about: node
        current: any
        shows: sandboxes were abandoned while they started
    per: [node]
    title: "Pod IP addresses have leaked on {{node}}: all {{addresses}} are reserved, but it admits only {{node.status.allocatable.pods}} pods"
    cause: >-
      The node's pod IP range is exhausted by stale reservations, not by running pods. Sandboxes
      that fail or are cancelled while they start can leave their addresses reserved, until none is
      left for a new pod. A larger range would only put the failure off.
    appliesTo: Antrea with containerd 1.4.4
    resolution:
      - text: Compare the reserved addresses with the sandboxes that exist.
        runOn: node
        command: sudo ls /var/lib/cni/networks/*/ | wc -l; sudo crictl pods -q | wc -l
      - text: Look for the sandbox failures that came first.
        runOn: node
        command: sudo journalctl -u containerd | grep 'failed to start sandbox' | tail
      - text: Remove the reservations whose sandbox no longer exists. The pods that wait then start by themselves.
        runOn: node
        command: >-
          sudo crictl pods -q > sandboxes.txt &&
          sudo find /var/lib/cni/networks -type f -name '[0-9]*' -mmin +10 -not -exec grep -qFf sandboxes.txt '{}' ';' -delete
        tested: true
        risk: An address that is freed while it is in use can be given to a second pod.
        supportOnly: true
    verified: [case, lab]
    references:
      - title: Antrea issue 2244
        url: https://github.com/antrea-io/antrea/issues/2244

  - id: pod-bridge-address-conflict
    summary: A node's CNI bridge still has the address of another pod subnet.
    refines: pod-not-ready
    message: '"<bridge>" already has an IP address different from <address>'
    shows: the bridge plugin refuses to change the bridge's address
    let: {gateway: 'address.replace("\"", "")'}
    per: ['either(pod.nodeName, "")']
    title: "Bridge {{bridge}} on [[node {{pod.nodeName}}||a node]] has another IP address than {{gateway}}, so new pods cannot start there"
    cause: >-
      The CNI configuration gives the bridge the address {{gateway}}, but it already has a different one, which the plugin does not replace.
      It is left from an earlier pod subnet of the node, or from another CNI configuration that uses the same bridge.
    resolution:
      - text: Compare the bridge's address with the configurations on the node.
        runOn: node
        command: ip address show {{bridge}}; sudo ls -l /etc/cni/net.d
      - text: Read the subnet that the node has now.
        command: kubectl get node {{pod.nodeName}} -o jsonpath='{.spec.podCIDR}'
      - text: If only the right configuration is left, drain the node and restart it. The plugin then makes the bridge again.
        risk: The node's pods are stopped.
