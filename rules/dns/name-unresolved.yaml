# A name does not resolve, or resolves wrongly.
version: 2
per: [cluster.id]
cases:

  - id: service-name-unresolved
    summary: A pasted log says that the name of a Service does not resolve.
    needs: cluster-dns
    confidence: likely
    symptom: true
    # With a failing pod, container-crash-dns says it.
    if: cluster.pasted && size(failingPods()) == 0
    message:
      - "lookup <host>< on <*>|>: no such host"
      - "<UnknownHostException|Could not resolve host>: <host>"
      - 'getaddrinfo ENOTFOUND <host>'
      - '<could not translate host name|host not found in upstream> "<host>"'
    as: failure
    # The name of a single pod is missing for as long as that pod is not ready, which is routine.
    where: >-
      host.matches(r"^[a-z0-9-]+\.[a-z0-9-]+\.svc(\.cluster\.local)?\.?(:[0-9]*)?$") &&
      either(self.level, "") != "info" && !self.text.matches("(?i)webhook|pull|retry|attempt")
    shows: the name does not resolve
    unless:
      - message: [connection established, successfully connected, connected successfully]
        after: failure
        shows: the client has connected since
    per: ['host.split(".svc")[0]']
    title: 'DNS does not resolve the Service name {{host.split(":")[0]}}'
    cause: >-
      A client cannot resolve the name. Either namespace {{host.split(".")[1]}} has no Service {{host.split(".")[0]}}, or that is
      headless and has no ready pod, or the client does not get its answers from the cluster's DNS.
    resolution:
      - text: Compare the name with the Services that exist.
        command: kubectl get services,endpoints -n {{host.split(".")[1]}}
      - text: If it exists, check that the cluster's DNS has endpoints, and that the client is a pod that uses it.
        command: kubectl get services,endpoints -n kube-system -l k8s-app=kube-dns

  - id: dns-local-domain-unresolved
    summary: A node's systemd-resolved does not send a name under .local to the DNS servers.
    verified: case
    # A DNS server that fails gives the same error.
    confidence: likely
    refines: image-pull-dns
    # Only this wording shows that systemd-resolved's stub was asked and failed.
    message: "lookup <stem>.local on 127.0.0.53:53: server misbehaving"
    about: subject
    where: '!stem.like("*.cluster|*.svc|*.svc.*")'
    shows: the node cannot resolve {{stem}}.local
    let: {domain: 'stem.contains(".") ? stem.substring(stem.indexOf(".") + 1) + ".local" : "local"'}
    unless:
      - message: "DNS Domain: <searched...>"
        current: any
        where: searched.split(" ").exists(d, d != "" && (stem + ".local").endsWith("." + d.replace("~", "")))
    per: [domain]
    title: DNS lookup of {{stem}}.local fails because systemd-resolved keeps .local for multicast DNS
    cause: >-
      The node cannot resolve the host name, because it ends in .local. systemd-resolved
      reserves that domain for multicast DNS and fails the lookup without asking the DNS
      servers, unless the domain is one of the node's search domains.
    resolution:
      - text: Check that {{domain}} is missing from the search domains, and that the DNS server itself knows the name.
        runOn: node
        command: resolvectl status; dig @<dns-server> {{stem}}.local
      - text: Add {{domain}} to the DNS search domains that the nodes are given.
      - text: Check that the name resolves.
        runOn: node
        command: resolvectl query {{stem}}.local
    references:
      - title: A field report on .local domains
        url: https://www.nachogonzalez.com.ar/category/kubernetes/

  - id: supervisor-resolves-vcenter-wrongly
    summary: Logins fail and vCenter's certificate seems invalid, as when the Supervisor resolves vCenter to another host.
    verified: case
    # The telling sign, the address that the name resolves to, is in no bundle.
    confidence: possible
    when:
      - message: "Error while getting list of workloads: internal server error"
        shows: the login fails on the Supervisor
      - message: vCenter certificate is invalid
        shows: the Supervisor is shown a certificate that is not vCenter's
    title: The Supervisor may resolve vCenter's DNS name to another host, so logins fail
    cause: >-
      If a DNS record, such as a chain of CNAMEs, leads the control plane VMs to a host other
      than vCenter, they get the wrong certificate and cannot validate SSO logins. It looks
      like a fault of certificates or credentials.
    appliesTo: VCF 9
    resolution:
      - text: On a Supervisor control plane VM, compare both answers with vCenter's real address.
        runOn: node
        command: resolvectl query <vcenter-fqdn>; dig @<dns-server> <vcenter-fqdn>
      - text: If they differ from it, correct the record on the DNS server, and then flush each control plane VM's cache.
        runOn: node
        command: sudo resolvectl flush-caches
    references:
      - title: Troubleshooting a Supervisor on VCF 9 (a lab report)
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md

  - id: vks-service-domain-unset
    summary: Telegraf looks up a name that ends in "svc." because the Cluster has no serviceDomain.
    verified: case
    message: "lookup supervisor-management-proxy.default.svc. on <*>no such host"
    by: pod
    shows: the name has no domain after "svc."
    confirm:
      - object: Cluster.cluster.x-k8s.io as definition
        where: or(definition.spec.clusterNetwork.serviceDomain, "") == ""
        cite: definition.metadata.name
        shows: the Cluster has no spec.clusterNetwork.serviceDomain
        request:
          use: cluster-request
          what: the Cluster's spec.clusterNetwork
    title: Telegraf cannot resolve the Supervisor's management proxy because the Cluster has no serviceDomain
    cause: >-
      The DNS name of the proxy is built from the Cluster's spec.clusterNetwork.serviceDomain,
      not from the package's domainName. With the field unset the name ends in "svc." and does
      not resolve, so no metrics are sent. The field cannot be added later, because
      spec.clusterNetwork is immutable.
    appliesTo: VCF 9.1
    resolution:
      - text: >-
          Add this line to the Corefile's server block: rewrite name supervisor-management-proxy.default.svc
          supervisor-management-proxy.default.svc.cluster.local
        runOn: guest
        command: kubectl edit configmap coredns -n kube-system
        risk: A mistake in the Corefile breaks DNS for the whole cluster, and the edit may not survive an upgrade.
      - text: Check that the error stops.
        runOn: guest
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --since=2m
      - text: "Create new clusters with serviceDomain: cluster.local under spec.clusterNetwork."
    references:
      - title: Telegraf and the VKS management proxy (a lab report)
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/telegraf-vks-management-proxy.md
