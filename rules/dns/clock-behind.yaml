version: 2
use: cluster-fault
refines: node-clock-skew
cases:

  - id: node-clock-behind-at-bootstrap
    summary: kubeadm finds the cluster's CA not yet valid, because the new VM's clock is behind.
    verified: article
    breaks: node-join
    explains: [machine-node-startup-timeout]
    message: "failure loading <*>certificate: <*>the certificate is not valid yet"
    about: node
    current: 3h
    shows: kubeadm takes the CA certificate to start in the future
    unless: nodeReady(node)
    title: kubeadm cannot bootstrap [[{{node}}||the node]] because its clock is behind, so the cluster's CA is not yet valid
    cause: >-
      Clock skew stops the bootstrap: the new VM's time is earlier than the start of the CA
      certificate that Cluster API has just issued. A VM boots with its ESXi host's time, which
      drifts without NTP. Nothing has expired, so new certificates do not help.
    resolution:
      - text: Compare the VM's time with the start of the CA's validity.
        runOn: node
        command: date -u; sudo openssl x509 -noout -startdate -in /etc/kubernetes/pki/ca.crt
      - text: Configure and start NTP on the ESXi hosts.
        runOn: vcenter
      - text: >-
          Where you write the KubeadmConfig yourself, you can instead set spec.ntp.enabled and
          spec.ntp.servers in it, so that each VM sets its own clock.
        risk: Changing a bootstrap template replaces the Machines that use it.
      - text: Check that the next Machine gets a node.
        runOn: management
        command: kubectl get machines -n {{cluster.namespace}}
    references:
      - title: "Cluster API Provider vSphere: troubleshooting"
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/docs/troubleshooting.md

  - id: vcenter-clock-behind-supervisor
    summary: vCenter's clock is behind, so it takes the Supervisor's new certificates for not yet valid.
    verified: case
    # The two clocks themselves are not in the input.
    confidence: likely
    when:
      # Only vCenter's WCP service calls a Supervisor's API server through this proxy.
      - message: localhost:1080/external-cert/http1/<address>/6443
        shows: vCenter's calls to the Supervisor fail
        where: self.text.like("*Err <nil>*|*not yet valid*")
      - message:
          - certificate is not yet valid
          - "not yet valid: current time <now> is before <start>"
        shows: the Supervisor's certificate seems to start in the future
    title: vCenter's clock is behind, so it rejects the Supervisor's certificate as not yet valid
    cause: >-
      Clock skew between vCenter and the Supervisor makes new certificates seem to start in the
      future. vCenter takes its time from its ESXi host, which drifts without NTP. It then cannot
      call the Supervisor's API server, and enablement stays at CONFIGURING.
    appliesTo: VCF 9
    resolution:
      - text: Compare vCenter's clock with a trusted one.
        runOn: vcenter
        command: date -u
      - text: Configure and start NTP on the ESXi host that runs vCenter.
      - text: Set vCenter's clock from the host's, and check it.
        runOn: vcenter
        command: hwclock --hctosys --utc && date -u
        risk: This steps vCenter's clock abruptly.
    references:
      - title: Installing a Supervisor on VCF 9 (a lab report)
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/SUPERVISOR-INSTALL.md
