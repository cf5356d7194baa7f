# Why an ESXi host does not become a node of its Supervisor.
version: 2
define:
  clauses:
    spherelet-times-out:
      - message: "dial tcp <address>:6443: i/o timeout"
        component: spherelet*
    # Any remediation can fail like this, so a paste has to say that this one is the Supervisor's.
    about-supervisor-hosts:
      - any:
          - where: "!cluster.pasted"
          - message: [com.vmware.vsphere-wcp, Apply Solution, is accepting vSphere Pods]
            shows: the text is about the Supervisor's hosts
verified: [case]
use: supervisor-fault
explains: supervisor-no-host-accepts-pods via same-cluster
cases:
  - id: spherelet-api-timeout
    summary: Spherelet on an ESXi host times out on the Supervisor's API server, so the host is no working node.
    refines: node-apiserver-unreachable
    when:
      - use: spherelet-times-out
        as: timeout
        shows: spherelet gets no answer from {{address}}
        request:
          what: the end of spherelet's log on one ESXi host
          runOn: node
          command: tail -n 100 /var/log/spherelet.log
      # Every client of an API server can time out in these words, so the log must be a host's, or the paste say so.
      - any:
          - where: '!cluster.pasted && !either(timeout.nodeName, "master-vm").matches("^(master-vm|wcp-agent|[0-9a-f]{32})")'
          - message: [/spherelet.log, is accepting vSphere Pods]
            where: cluster.pasted
            shows: the text is about the ESXi hosts
    confirm:
      - use: spherelet-times-out
        atLeast: 3
        shows: it keeps timing out
        request:
          what: whether the timeouts go on
          runOn: node
          command: tail -n 100 /var/log/spherelet.log
    also:
      - message: No node on Supervisor <*> is accepting vSphere Pods
        shows: no host is a working node
    title: Spherelet on the ESXi hosts times out connecting to the Supervisor API at {{address}}:6443
    cause: >-
      Spherelet's packets to {{address}}:6443 are dropped, so its host cannot register or report as a node.
      Where the hosts sit on the workload subnet, the control plane VMs drop them: they arrive on eth0,
      the route back leaves by eth1, and strict reverse-path filtering (rp_filter=1) refuses that.
      The first step shows whether this is so here.
    appliesTo: VCF 9 with three control plane VMs
    resolution:
      - text: >-
          On the control plane VM that holds {{address}}, look up the route back to a host. Go on only if it
          says dev eth1 and rp_filter is 1; otherwise the packets are lost elsewhere on the path.
        runOn: supervisor
        command: ip route get <esxi-address>; sysctl net.ipv4.conf.eth0.rp_filter
      - text: To fix it for good, add a VMkernel interface in the management subnet to every host.
        runOn: vcenter
      - text: As a stopgap, loosen the filter on every control plane VM, since the address moves between them.
        runOn: supervisor
        command: sysctl -w net.ipv4.conf.all.rp_filter=2 -w net.ipv4.conf.eth0.rp_filter=2
        risk: A lab workaround on VMs that VMware manages. It weakens a network protection, and a reboot or redeployment undoes it.
        supportOnly: true
      - use: check-hosts-ready
    references:
      - title: Troubleshooting notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md

  - id: spherelet-identity-localhost
    summary: An ESXi host named localhost has a spherelet certificate that may not register its node.
    refines: rbac-denied
    message: 'node "localhost" is not allowed to modify node "<host>"'
    component: spherelet*|wcpsvc*|kube-apiserver*
    shows: the host signs in as localhost, and may not register as {{host}}
    unless:
      - object: healthy Node named {{host}}
      # A kubelet on a machine without a name is refused in the same words.
      - where: cluster.role != "supervisor"
        message: 'Unable to register node<*>node "localhost" is not allowed to modify node'
    title: ESXi host {{every.host}} cannot join the Supervisor because its spherelet certificate is issued to localhost
    cause: >-
      The host's name was never set, so its spherelet client certificate was issued to
      system:node:localhost. A node may change only the Node object of its own name, and the API
      server refuses the registration of {{host}}.
    appliesTo: VCF 9
    resolution:
      - text: On each such host, see that the certificate's subject is system:node:localhost.
        runOn: node
        target: "{{host}}"
        command: openssl x509 -in /etc/vmware/spherelet/client.crt -noout -subject
      - text: Give the host a name of its own.
        runOn: node
        target: "{{host}}"
        command: esxcli system hostname set --host=<name> --domain=<domain>
        risk: The node is named after the host, so its name changes too.
      - text: Move the certificates aside, then restart the spherelet service. New ones arrive in about two minutes.
        runOn: node
        target: "{{host}}"
        command: >-
          mkdir -p /tmp/spherelet-cert-backup && cd /etc/vmware/spherelet &&
          mv client.crt client.key spherelet.crt server.key kubelet-* /tmp/spherelet-cert-backup/
        risk: Spherelet has no credentials until vCenter issues new ones.
      - text: Check that the host is Ready, with the role agent.
        runOn: supervisor
        command: kubectl get nodes
    references:
      - title: Troubleshooting notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md

  - id: spherelet-install-health-check-failed
    summary: A failed vLCM health check keeps spherelet from being installed on a host.
    confidence: likely
    when:
      - message:
          - "Health Check for '<host>' failed"
          - com.vmware.vcIntegrity.lifecycle.TaskError.HealthCheckFailed
        component: wcpsvc*
        current: 2h
        shows: vLCM's health check fails
      - use: about-supervisor-hosts
    unless:
      - object: healthy Node named {{host}}
        where: known(host)
    title: Spherelet is not installed on [[{{host}}||the hosts]] because a vLCM health check fails
    cause: >-
      vSphere Lifecycle Manager does not apply the Supervisor's solution, com.vmware.vsphere-wcp, while a
      health check of the host fails; in the known case it was vSAN's. Without that solution the host
      has no spherelet and never becomes a node.
    appliesTo: VCF 9.1.1, seen with nested hosts
    resolution:
      - text: See that the host has no spherelet VIB.
        runOn: node
        target: "[[{{host}}]]"
        command: esxcli software vib list | grep spherelet
      - text: Find the failing check in vmware-vum-server.log on vCenter, and in the cluster's vSAN health. Correct what it reports.
        runOn: vcenter
      - text: In a nested lab only, silence the vSAN checks that cannot pass there, such as nvmeonhcl.
        runOn: vcenter
        risk: On real hardware a silenced check hides a real fault.
      - text: Apply the image again with Cluster > Updates > Image > Remediate All.
        runOn: vcenter
        risk: Remediation may put hosts into maintenance mode.
      - use: check-hosts-ready
    references:
      - title: Notes on VKS in an air-gapped VCF 9.1.1
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/airgap-vcf911/README.md

  - id: spherelet-install-vib-unavailable
    summary: Spherelet is not installed because vLCM cannot download a VIB of the cluster's image.
    confidence: likely
    when:
      - message:
          - "A general system error occurred: Cannot download VIB<*>/vib20/<*>/<vib>.vib"
          - "A general system error occurred: Cannot download VIB"
        component: wcpsvc*
        current: 2h
        shows: vLCM cannot get a VIB
      - use: about-supervisor-hosts
        request:
          what: whether the failed task is Apply Solution, and the host has no spherelet
          runOn: node
          command: esxcli software vib list | grep spherelet
    suspect:
      - where: cluster.pasted
      - message: "A general system error occurred: Cannot download VIB"
        shows: vLCM cannot get a VIB
    title: Spherelet is not installed because vLCM cannot download [[VIB {{vib}}||a VIB]] of the cluster's image
    cause: >-
      The vLCM depot cannot supply a VIB of the cluster's image, and vLCM installs spherelet only by bringing
      the hosts to that image. In the known case the image was for another ESXi version than the hosts ran.
      The same fault can hold a Supervisor in Removing.
    appliesTo: ESXi 9.0.2 hosts with an 8.0 U3 image
    resolution:
      - text: Compare a host's build with the one in the VIB's name. The next steps apply if they differ.
        runOn: node
        command: vmware -vl
      - text: Import the depot that matches the hosts, under Lifecycle Manager > Import > Bundle.
        runOn: vcenter
      - text: Set the image to the ESXi version that the hosts run, under Cluster > Updates > Image > Edit. Validate it before you save.
        runOn: vcenter
      - text: Check that the hosts are compliant, and try again.
        runOn: vcenter
    references:
      - title: Installation notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/HEAD/SUPERVISOR-INSTALL.md
