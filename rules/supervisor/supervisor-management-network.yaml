# The management network does not join vCenter, the hosts and the control plane VMs.
version: 2
verified: [case]
use: supervisor-fault
cases:
  - id: supervisor-management-dns-unreachable
    summary: A Supervisor control plane VM cannot reach the DNS server of its management network.
    message: ManagementNetworkDNSServerConnectionFailed
    shows: the control plane cannot connect to its DNS server
    title: The Supervisor's control plane VMs cannot reach the DNS server of the management network
    cause: >-
      DNS queries from the control plane VMs get no answer over the management network.
      They cannot resolve vCenter's name, and the Supervisor's configuration does not finish.
    resolution:
      - text: >-
          On a control plane VM, read the routes. The same prefix on eth0 and eth1 means that the management
          and workload networks share a subnet; give them separate ones and enable the Supervisor again.
        runOn: supervisor
        command: ip route
      - text: Otherwise see which DNS servers eth0 has, and check that the management network reaches them on port 53.
        runOn: supervisor
        command: resolvectl status eth0
    references:
      - title: Installation notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/HEAD/SUPERVISOR-INSTALL.md

  - id: supervisor-networks-overlap
    summary: The Supervisor's management and workload networks share a subnet.
    refines: supervisor-management-dns-unreachable
    any:
      - message: vcenter.wcp.network.static.overlapping.modes.error
        shows: vCenter refuses the overlapping networks
      - all:
          - message: ManagementNetworkDNSServerConnectionFailed
            shows: the control plane cannot connect to its DNS server
          - message: <prefix> dev eth0 proto kernel
            shows: "{{prefix}} is on the management interface"
          - message: <prefix> dev eth1 proto kernel
            where: '!prefix.startsWith("fe80")'
            shows: and on the workload interface
    title: The Supervisor's management and workload networks share [[subnet {{prefix}}||a subnet]]
    cause: >-
      The management and workload networks overlap, which gives a control plane VM two routes for one prefix.
      It then sends some requests, DNS among them, out of the wrong interface. The networks may share
      a VLAN, but not a subnet.
    appliesTo: VDS networking; seen on vSphere 9.0.2, and refused in the wizard by 9.1.1
    resolution:
      - text: Enable the Supervisor again, with a workload subnet that does not overlap the management subnet.
        runOn: vcenter
      - text: Check on a control plane VM that eth0 and eth1 have different prefixes.
        runOn: supervisor
        command: ip route
    references:
      - title: Installation notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/HEAD/SUPERVISOR-INSTALL.md

  - id: supervisor-enable-spec-url
    summary: Enabling a Supervisor fails on spec.url when hosts have a management interface that vCenter cannot reach.
    confidence: likely
    message: "Error configuring API server on cluster <domain> <*>A specified parameter was not correct: spec.url"
    current: 2h
    shows: vCenter refuses the call that sets up the control plane
    per: [domain]
    title: Enabling the Supervisor on {{domain}} fails because vCenter cannot reach one of the hosts' management interfaces
    cause: >-
      vCenter rejects spec.url while it sets up the control plane VMs. This is known where the ESXi hosts
      have the management service on a second VMkernel interface, which is out of vCenter's reach.
    resolution:
      - text: >-
          In the vSphere Client, list each host's VMkernel adapters that have the Management service,
          and find the one whose address vCenter cannot reach.
        runOn: vcenter
      - text: Turn off the Management service on that adapter.
        runOn: vcenter
        risk: Turning it off on the adapter that vCenter uses disconnects the host.
      - text: Enable Workload Management again. When the Supervisor is running, turn the service back on.
        runOn: vcenter
    references:
      - title: A blog post on the spec.url error
        url: https://www.unknownfault.com/posts/wcp-specified-parameter-was-not-correct-spec-url/

  - id: supervisor-api-timeout-from-vcenter
    summary: vCenter's wcp service times out on the API server of a Supervisor control plane VM.
    # Both wait for the AvailabilityZone, which vCenter writes.
    explains: container-crash-*|pod-not-ready via same-cluster where known(zone) && symptom.name.like("vsphere-csi-controller*|vmware-system-vmop-*")
    message: unable to get k8s version from agency <*>/http1/<address>/6443/version<*>context deadline exceeded
    shows: wcp gets no answer from {{address}}
    unless:
      # An upgrade replaces the control plane VMs, and creates the AvailabilityZone late.
      - message: ["compupgrade: <*>TypeError", failed - ImageRegistryUpgrade]
        current: 48h
    confirm:
      # A control plane VM that restarts is out of reach for a few tries.
      - any:
          - message: could not find any AvailabilityZone
            as: zone
            shows: vCenter has not written the AvailabilityZone
          - message: unable to get k8s version from agency <*>/http1/<address>/6443/version<*>context deadline exceeded
            atLeast: 10
            shows: it keeps timing out
        request:
          what: whether vCenter reaches the API server now
          runOn: vcenter
          command: curl -sk --max-time 5 https://{{address}}:6443/version
    also:
      - message: no matches for kind "CnsNodeVmAttachment"
        shows: VM Operator waits for CSI's resource types
    title: vCenter times out connecting to the Supervisor API at {{every.address}}
    cause: >-
      vCenter's connections to port 6443 of the control plane get no answer, so it cannot configure the
      Supervisor. On a new one it never writes the AvailabilityZone, and CSI and VM Operator crash.
      Where vCenter sits on the workload subnet, the control plane VMs drop its packets: they arrive on eth0,
      the route back leaves by eth1, and strict reverse-path filtering (rp_filter=1) refuses that.
      The first step shows whether this is so here.
    appliesTo: VCF 9
    resolution:
      - text: >-
          On the control plane VM at {{address}}, look up the route back to vCenter. Go on only if it says
          dev eth1 and rp_filter is 1; otherwise the VM is down or the packets are lost on the way.
        runOn: supervisor
        command: ip route get <vcenter-address>; sysctl net.ipv4.conf.eth0.rp_filter
      - text: To fix it for good, add a network interface in the management subnet to vCenter.
        runOn: vcenter
      - text: As a stopgap, loosen the filter on every control plane VM.
        runOn: supervisor
        command: sysctl -w net.ipv4.conf.all.rp_filter=2 -w net.ipv4.conf.eth0.rp_filter=2
        risk: A lab workaround on VMs that VMware manages. It weakens a network protection, and a reboot or redeployment undoes it.
        supportOnly: true
      - text: Check that the API server answers at once.
        runOn: vcenter
        command: curl -sk --max-time 5 https://{{address}}:6443/version
    references:
      - title: Troubleshooting notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md
