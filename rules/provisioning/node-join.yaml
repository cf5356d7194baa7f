# A new node does not join its cluster.
version: 2
define:
  clauses:
    # The cluster does not know the token of a joining node.
    token-unknown:
      - message: could not find a JWS signature in the cluster-info ConfigMap for token ID
        as: said
        shows: the cluster has no signature for the node's token
breaks: node-join
cases:

  - id: kubeadm-preflight-failed
    summary: kubeadm stops at a check of the machine.
    symptom: true
    # The checks of images, swap and the runtime have rules of their own.
    message:
      - "[ERROR Port-<*>]: Port <port> is in use"
      - "[ERROR FileAvailable-<*>]: <leftover> already exists"
      - "[ERROR DirAvailable-<*>]: <leftover> is not empty"
      - "[ERROR FileContent-<*>]: <setting> contents are not set to <wanted>"
    about: node
    shows: a check fails
    until:
      - message: [This node has joined the cluster, control-plane has initialized successfully]
        shows: a later run has finished
    per: [node.name]
    title: >-
      kubeadm stops at its preflight checks:
      [[port {{every.port}} already in use; ]][[{{every.leftover}} already there||{{every.setting}} is not {{wanted}}||another process listens]]
    cause: >-
      kubeadm checks the machine before it sets it up, and has stopped there.
      [[The files or folders {{every.leftover}} show that kubeadm has run on it before, in full or in part.]]
      [[The kernel setting {{every.setting}} has the wrong value.]]
    resolution:
      - text: See what listens on the ports.
        if: size(seen(every.port)) > 0
        runOn: node
        command: sudo ss -ltnp
      - text: Find out whether the machine is a working member of a cluster before you remove anything from it.
        if: size(seen(every.leftover)) > 0
        runOn: node
        command: sudo crictl ps; sudo ls -l /etc/kubernetes /etc/kubernetes/manifests
      - text: Set [[{{setting}} to {{wanted}}]], also in /etc/sysctl.d so that it outlasts a restart, and run kubeadm again.
        if: known(setting)
        runOn: node

  - id: node-join-token-invalid
    summary: A node cannot join, because the cluster no longer knows its bootstrap token.
    breaks: kubelet
    verified: [case]
    severity: critical
    explains: [node-kubelet-down]
    any:
      - use: token-unknown
        about: node
        current: any
      # A node that never joined is in no list of nodes.
      - use: token-unknown
    unless: healthy(node) || healthy(lookup("Node", "", said.nodeName))
    title: "[[Node {{node.name}}||A node]] cannot join the cluster, because its bootstrap token is no longer valid"
    cause: >-
      kubeadm join fails in discovery: the bootstrap token in the VM's user data has
      expired or is unknown to the cluster. It is known to happen when a node's VM is
      deleted in vCenter and deployed again under the same name, with the old user data.
    resolution:
      - text: >-
          On a cluster that Cluster API manages, wait. The Machine is deleted and replaced by one
          with a new token; that took about 15 minutes in the recorded test.
      - text: Check that the replacement joins and becomes Ready.
        runOn: guest
        command: kubectl get nodes -o wide
    references:
      - title: A record of failure tests on vSphere with Tanzu
        url: https://knappek.github.io/tanzu/tkgs/disaster-scenarios

  - id: node-reserved-label
    summary: The kubelet refuses to start, because it is told to give its node a reserved label.
    breaks: kubelet
    verified: [article]
    use: cluster-fault
    explains: [node-kubelet-down]
    any:
      - message: "labels specified with --node-labels: [<labels...>]"
        about: subject
        where: labels.contains("kubernetes.io/") || labels.contains("k8s.io/")
        shows: the kubelet rejects the label
      - all:
          - object: unhealthy Machine as subject
            where: '!has(subject.status.nodeRef) && !deleting(subject)'
          - object: KubeadmConfig named {{subject.spec.bootstrap.configRef.name}} in {{subject.namespace}} as config
          - let: {arguments: config.spec.joinConfiguration.nodeRegistration.kubeletExtraArgs}
          # The arguments are a map up to v1beta1, and a list since.
          - let:
              labels: >-
                config.apiVersion.endsWith("v1beta2")
                ? arguments.filter(a, a.name == "node-labels").map(a, a.value).join(",")
                : arguments["node-labels"]
          - where: labels.contains("node-role.kubernetes.io/")
            cite: arguments
            shows: the kubelet's arguments hold a node-role label
    request:
      what: the kubelet's log on a node that does not register
      runOn: node
      command: sudo journalctl -u kubelet | grep node-labels
    suspect:
      - where: cluster.pasted
      - message: ["node-labels: <labels>", "--node-labels=<labels>"]
        about: subject
        where: labels.contains("node-role.kubernetes.io/")
        shows: the kubelet's arguments hold a node-role label
    title: The kubelet does not start, because --node-labels holds a reserved label ({{shorten(labels, 80)}})
    cause: >-
      A kubelet may not give its own node a label under kubernetes.io or k8s.io, such
      as node-role.kubernetes.io, apart from a short list. It exits when it checks
      its flags, so the node never registers.
    resolution:
      - text: Find the label under node-labels in kubeletExtraArgs, and take it out at its source, the template or the Cluster's variables.
        runOn: management
        command: kubectl get kubeadmconfigtemplates,kubeadmcontrolplanes -A -o yaml
        risk: The change replaces the nodes that are made from that template.
      - text: Apply the label after the node has joined, for example like this.
        runOn: guest
        command: kubectl label nodes <node-name> node-role.kubernetes.io/worker=""
      - text: Check that the new nodes register.
        runOn: guest
        command: kubectl get nodes
    references:
      - title: "The Cluster API Book: troubleshooting"
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/user/troubleshooting.md
