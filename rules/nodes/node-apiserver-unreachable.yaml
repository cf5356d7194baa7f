version: 2
define:
  expressions:
    # From 1.35, leader election words its failure as the kubelet does, but for a lease in another namespace.
    LeaderElection: self.text.contains("/leases/") && !self.text.contains("kube-node-lease")
id: node-apiserver-unreachable
summary: A kubelet or kubectl cannot connect to the API server.
use: cluster-fault
symptom: true
refines: node-not-ready
needs: [api-endpoint, api-server, etcd]
breaks: node-join if known(joining)
# The CNI's agent is a pod, which the node learns of from the API server.
explains: [node-cni-not-ready]
any:
  - message:
      - "<Unable to register node|Failed to ensure lease exists|Error updating node status|Failed to update lease><*>dial tcp <address>: <failure...>"
      - "<Unable to register node|Failed to ensure lease exists|Error updating node status><*>https://<address>/<*>dial tcp: lookup <failure...>"
    about: node
    as: attempt
    where: '!LeaderElection'
    shows: the kubelet cannot connect to the API server
  # One request that times out is routine.
  - message: "<Error updating node status|Failed to update lease|Failed to ensure lease exists><*>https://<address>/<*>: <failure...>"
    about: node
    as: attempt
    atLeast: 3
    where: failure.matches("Client.Timeout|deadline exceeded") && !self.text.matches("dial tcp|webhook") && !LeaderElection
    shows: the kubelet's requests time out
  - message: "failed to request the cluster-info ConfigMap<*>dial tcp <address>: <failure...>"
    about: node
    as: joining
    shows: kubeadm cannot connect to the API server
  - message:
      - The connection to the server <address> was refused
      - "Unable to connect to the server: dial tcp <address>: <failure...>"
      - "Unable to connect to the server: dial tcp: lookup <address>< on|:> <failure...>"
    as: call
    # kubectl falls back to port 8080 when it has no kubeconfig.
    where: cluster.pasted && !address.endsWith(":8080")
    shows: kubectl cannot connect to the API server
let:
  refused: either(failure, "refused").contains("refused")
  unresolved: 'either(attempt, either(joining, call)).text.contains("dial tcp: lookup")'
  slow: known(attempt) && !attempt.text.contains("dial tcp")
until: {use: kubelet-works}
title: >-
  [[{{if known(call)}}kubectl||{{if known(joining)}}kubeadm join on {{text(node)}}
  ||{{if size(every.node) > 1}}The kubelet on {{plural(every.node, "node")}}||The kubelet on {{text(node)}}]]
  cannot reach the API server at {{address}}:
  [[{{if unresolved}}its name does not resolve||{{if refused}}the connection is refused||the connection gets no answer]]
cause: >-
  The API server is unreachable at {{address}}:
  [[{{if unresolved}}the DNS lookup fails, so the name is wrong, has no record, or the DNS server does not answer
  ||{{if refused}}the host answers, but nothing listens on that port, so the API server is down or the address is wrong
  ||{{if slow}}requests time out, so the API server or its etcd is too slow, or packets are lost on the way
  ||no reply comes back, so the address, the route or a firewall on the way is at fault, or the host is down]]. A node that cannot reach it
  does not register, or turns NotReady.
resolution:
  - text: Try the address from the machine that reports the error.
    runOn: node
    command: curl -k --max-time 5 https://{{address}}/livez
  - text: On a control plane node, check that the API server and etcd run.
    runOn: node
    target: a control plane node
    command: sudo crictl ps -a --name 'kube-apiserver|etcd'
  - text: Check that the nodes are Ready.
    command: kubectl get nodes
