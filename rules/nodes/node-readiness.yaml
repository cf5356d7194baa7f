# The kubelet runs, and says why its node is not Ready.
version: 2
about: node
severity: critical
refines: node-not-ready
until: nodeReady(node)
cases:

  - id: node-cni-not-ready
    summary: A node is not Ready because its network plugin is not.
    verified: [lab]
    needs: [pod-network, container-runtime]
    breaks: [pod-network]
    message:
      - "<No networks|no valid networks|no network config> found in /etc/cni/net.d"
      - cni <plugin not initialized|config uninitialized>
      - No CNI configuration file in
      - NetworkPluginNotReady
    shows: the node has no CNI configuration
    unless:
      - where: justJoined(node)
      - where: stoppedReporting(node)
      - where: notReadyWithout(node, "(?i)network|cni")
    until:
      - message: node status as it just became ready
        where: '!message.text.contains("KubeletNotReady")'
      # containerd says so whenever it starts before the CNI's agent has run.
      - message: containerd successfully booted
        where: message.text.contains("during init")
    confirm:
      # containerd logs these on every new node, before the CNI's agent has written its file.
      - where: '!message.text.matches("during init|fs change event") || !healthy(node)'
        request:
          what: whether the node has become Ready since
          command: kubectl describe node {{node.name}}
    title: '{{node}} [[has been NotReady for {{age(condition(node, "Ready").lastTransitionTime)}}||is NotReady]]: its CNI plugin has not started'
    cause: The CNI network plugin has written no configuration on the node, so no pod can get an address there.
    resolution:
      - text: Check that the CNI's agent pod runs on the node. If there is none, the network add-on is not installed or does not select this node.
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{node.name}}
      - text: Look for the configuration that the agent writes.
        runOn: node
        command: sudo ls -l /etc/cni/net.d
      - use: check-node-is-ready

  - id: node-pleg-unhealthy
    summary: A node is NotReady because the container runtime answers the kubelet too slowly.
    breaks: [container-runtime]
    message:
      - pleg was last seen active <silence> ago
      - PLEG is not healthy
    # The kubelet says this once while it starts.
    where: '!self.text.like("*has yet to be successful*|*active 2562047h*")'
    shows: the kubelet has had no container list from the runtime
    unless: notReadyWithout(node, "(?i)pleg")
    title: "{{node}} is NotReady: PLEG is not healthy, because the container runtime does not answer"
    cause: >-
      The kubelet's pod lifecycle event generator (PLEG) has not finished listing containers
      [[for {{silence.split(".")[0]}}{{silence.contains(".") ? "s" : ""}}||within its limit of three minutes]]. The container runtime hangs or is too slow to answer.
    resolution:
      - text: See whether the runtime answers, and how fast.
        runOn: node
        command: time sudo crictl ps -a
      - text: Look in its log for a container or mount on which it hangs.
        runOn: node
        command: sudo journalctl -u containerd --since -1h --no-pager
      - text: Restart the runtime if it hangs.
        runOn: node
        command: sudo systemctl restart containerd
        risk: No container can start or stop on the node meanwhile, and the state that shows why it hung is lost.
      - use: check-node-is-ready

  - id: node-kubelet-unauthorized
    summary: The API server does not accept a kubelet's credentials.
    symptom: true
    message:
      - '<Unable to register node with API server|Failed to ensure lease exists, will retry>" err="Unauthorized'
      - 'Error updating node status<*>: Unauthorized'
    shows: the API server answers Unauthorized
    until:
      - message: Successfully registered node
    per: [node.name]
    title: "The API server rejects the credentials of the kubelet[[ on node {{node.name}}]]"
    cause: >-
      The kubelet reaches the API server, which does not accept its client certificate or token. The answer does not say whether
      that has expired, is not valid yet by the server's clock, or comes from another CA.
    resolution:
      - text: Read the certificate's issuer and dates, and the clock.
        runOn: node
        command: sudo openssl x509 -noout -issuer -dates -in /var/lib/kubelet/pki/kubelet-client-current.pem; date -u
      - text: Read the API server's reason.
        command: kubectl logs -n kube-system -l component=kube-apiserver --tail=2000 | grep 'Unable to authenticate'
