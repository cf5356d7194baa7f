version: 2
define:
  steps:
    check-coredns:
      - text: Check that the pods stay up.
        command: kubectl get pods -n kube-system -l k8s-app=kube-dns
per: [cluster.id]
by: pod
cases:

  - id: coredns-loop
    summary: CoreDNS exits because it forwards queries to itself.
    breaks: cluster-dns
    verified: [article, lab]
    severity: critical
    explains: container-crash-loop via same-cluster where symptom.name.like("coredns*")
    message: ['plugin/loop: Loop (', 'plugin/loop: Seen <*> more than twice, loop detected', 'Forwarding loop detected in']
    shows: CoreDNS receives its own query
    title: CoreDNS exits because its DNS forwarding loops back to itself
    cause: >-
      CoreDNS found a forwarding loop: the upstream server that it forwards to leads back to it. Most often the node's resolv.conf names a
      local stub such as 127.0.0.53, which inside the pod is CoreDNS itself. Names do not resolve while no replica runs.
    resolution:
      - text: Read where the Corefile's forward line leads.
        command: kubectl get configmap coredns -n kube-system -o yaml
      - text: >-
          If it is /etc/resolv.conf, look for a loopback address in the file that the kubelet hands to pods. With systemd-resolved, set the
          kubelet's resolvConf to /run/systemd/resolve/resolv.conf.
        runOn: node
        command: sudo grep resolvConf /var/lib/kubelet/config.yaml; cat /etc/resolv.conf
      - text: Or name the real upstream server in the forward line. That fixes CoreDNS only.
        command: kubectl edit configmap coredns -n kube-system
        tested: true
        risk: A mistake in the Corefile stops all DNS in the cluster, and an add-on manager may undo the edit.
      - use: check-coredns
    references:
      - title: The CoreDNS loop plugin
        url: https://github.com/coredns/coredns/blob/master/plugin/loop/README.md

  - id: coredns-config-invalid
    summary: CoreDNS cannot parse its Corefile.
    verified: [lab]
    severity: critical
    refines: container-crash-loop
    message: "Corefile:<line> - Error during parsing: <reason...>"
    shows: the Corefile is refused
    adjust:
      - severity: warning if message.text.matches("reload failed|Restart failed|parse failed")
        because: This replica goes on with the file that it had before, but will not start again.
    title: "CoreDNS cannot read line {{line}} of its Corefile: {{shorten(reason, 90)}}"
    cause: CoreDNS does not start with a Corefile that it cannot parse, and names do not resolve once no replica runs.
    resolution:
      - text: Correct that line.
        command: kubectl edit configmap coredns -n kube-system
        tested: true
        risk: A mistake in the Corefile stops all DNS in the cluster, and an add-on manager may undo the edit.
      - use: check-coredns

  - id: coredns-apiserver-unreachable
    summary: CoreDNS cannot connect to the API server, so it does not learn of Services.
    needs: [service-proxy, pod-network, api-server]
    symptom: true
    refines: [probe-readiness-failed, container-crash-connection-*]
    message: "plugin/kubernetes: <*>dial tcp <address>: <error...>"
    shows: CoreDNS cannot connect to the API server
    when:
      # A replica that is ready has its data, and loses the connection at each restart of the API server.
      - message: '<Still waiting on|Plugins not ready>: "kubernetes"'
        by: pod
        shows: it is not ready without it
      # A pasted line names no pod, but it can only be CoreDNS's.
      - let: {dns: 'known(pod.name) ? pod : lookup("Deployment", "kube-system", "coredns")'}
    subject: dns
    title: "CoreDNS is not ready: it cannot reach the API server at {{address}}"
    cause: >-
      CoreDNS becomes ready once it has read the Services from the API server, and the connection fails. It goes through the
      kubernetes Service, so it needs the pod network and the node's rules for Services as well as the API server.
    resolution:
      - text: Check the CNI's agent and kube-proxy on the nodes where CoreDNS runs.
        command: kubectl get pods -n kube-system -o wide
      - text: Try the address from such a node. If it answers there, look at the pod network and at network policies.
        runOn: node
        command: curl -k --max-time 5 https://{{address}}/livez

  - id: coredns-upstream-unreachable
    summary: CoreDNS gets no answer from the DNS server to which it forwards.
    message:
      - "plugin/errors: <*> read udp <*>-><server>: <error...>"
      - "plugin/errors: <*> dial tcp <server>: <error...>"
    atLeast: 3
    # The HINFO query is CoreDNS's own test for loops as it starts.
    where: '!self.text.contains(" HINFO:")'
    shows: a forwarded query fails
    title: "CoreDNS gets no answer from its upstream DNS server {{every.server}}"
    cause: >-
      Queries that CoreDNS forwards fail with "{{shorten(error, 100)}}". The server is down, cannot be reached from the pod network,
      or is slow for these names. The names of Services do not depend on it.
    resolution:
      - text: Ask the server from the pod's node. If it answers there, look at network policies and at the firewall for the pods' traffic.
        runOn: node
        command: dig @{{server.substring(0, server.lastIndexOf(":"))}} <name>
      - text: Read where the Corefile forwards to. /etc/resolv.conf means the node's DNS servers.
        command: kubectl get configmap coredns -n kube-system -o yaml
