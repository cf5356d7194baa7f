# A node's CNI plugin or kube-proxy does not work.
version: 2
cases:

  - id: cni-agent-unavailable
    summary: The CNI's agent is down on a node that has no network.
    severity: critical
    symptom: true
    breaks: [pod-network]
    when:
      - object: unhealthy Pod named antrea-agent-*|calico-node-*|cilium-*|kube-flannel-*|canal-*|weave-net-*
        where: '!pod.name.like("cilium-operator-*")'
        cite: condition(pod, "Ready").status
        shows: the CNI's agent is not ready
      - let: {node: nodeOf(pod)}
      - message: [cni plugin not initialized, cni config uninitialized]
        about: node
        shows: its node has no CNI configuration
    unless: age(pod) < duration("5m")
    title: "The CNI agent {{workload(pod).name}} is not running[[ on {{every.node}}]]"
    cause: The CNI's agent writes the node's network configuration. Until it runs, the node stays NotReady.
    resolution:
      - text: Read why the agent does not start.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: node-cni-plugin-incomplete
    summary: The CNI plugin is configured on a node, but its program or its agent is missing there.
    symptom: true
    refines: pod-sandbox-failed
    needs: [pod-network]
    message:
      - failed to find plugin "<program>" in path
      - "</run/flannel/subnet.env|/var/lib/calico/nodename>: no such file"
      - "/var/run/<antrea/cni|cilium/cilium>.sock: connect:"
    about: pod
    from: [event, state]
    shows: the CNI plugin cannot set up the pod's network
    let:
      node: nodeOf(pod)
      agent: >-
        message.text.contains("flannel") ? "Flannel" : message.text.contains("calico") ? "Calico" :
        message.text.contains("antrea") ? "Antrea" : "Cilium"
    # A new node's first pods meet this until the agent has started.
    unless: justJoined(node)
    per: [node.name]
    title: "[[The CNI plugin {{program}} is not installed||The CNI agent of {{agent}} is not ready]][[ on node {{node.name}}]], so pods get no network"
    cause: >-
      [[The node's CNI configuration names the plugin {{program}}, but no such program is in the CNI's folder.||The CNI plugin needs a file or socket that {{agent}}'s agent makes on the node, and cannot open it.]]
      No pod sandbox can be created there until it can be used.
    resolution:
      - text: Check the CNI's agent pod on the node, which installs the plugin and serves it.
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{node.name}}
      - text: Compare the configuration with the installed programs. The first file by name is the one in use, even if a removed CNI left it behind.
        runOn: node
        command: sudo ls -l /etc/cni/net.d /opt/cni/bin

  - id: node-kube-proxy-sync-failed
    summary: kube-proxy runs, but cannot write its Service rules.
    # The kubelet and the runtime use the first words for host ports, so something must show that kube-proxy speaks.
    message:
      - Failed to execute iptables-restore" err=
      - "Failed to execute iptables-restore:"
      - 'nftables sync failed" err='
    about: subject
    shows: the rules are refused
    when:
      - any:
          - message: ['Sync failed" <*>retryingTime=', "Sync failed; retrying in"]
            shows: kube-proxy gives the sync up
          - where: either(message.container, "") == "kube-proxy" || either(subject.name, "").like("kube-proxy-*")
      - let: {tool: 'message.text.contains("nftables sync") ? "nftables" : "iptables"'}
    also:
      - message: Couldn't load <match|target> `<extension>'
        shows: a rule needs something that iptables cannot load
    per: [cluster.id]
    title: "kube-proxy cannot write its {{tool}} rules[[ on {{message.nodeName}}]][[: iptables cannot load {{extension}}]]"
    cause: >-
      kube-proxy fails to apply its rules, so on that node Service addresses lead to old pods or nowhere until a sync succeeds.
      It logs no success, so only the end of these errors shows that one did.
    resolution:
      - text: Read the whole error, and see whether it still repeats.
        command: kubectl logs -n kube-system -l k8s-app=kube-proxy --prefix --since=10m --tail=50
      - text: Compare the kernel and its loaded netfilter modules with those of a node that works.
        runOn: node
        command: uname -r; lsmod | grep -E '^(xt_|nf_|nft_|ip_tables|ip6_tables)'
