# vCenter rejects the Supervisor's VPC connectivity profile.
version: 2
tags: [nsx]
verified: [case]
use: supervisor-fault
message: vcenter.wcp.nsxvpc.service_cluster.not.set
shows: vCenter finds no service cluster in the profile
appliesTo: VCF 9.1 with a distributed transit gateway
references:
  - title: Debugging notes for a VCF 9.1 Supervisor
    url: https://github.com/kostenyang/debug-vcf9.1/blob/HEAD/05-vsp-supervisor.md
cases:
  - id: supervisor-vpc-profile-not-ready
    summary: vCenter finds neither a gateway connection nor a service cluster in the Supervisor's VPC profile.
    when:
      # One of the two is enough for a Supervisor: an Edge gives the first, a distributed gateway the second.
      - message: vcenter.wcp.nsxvpc.gw.conn.not.set
        shows: nor does it find a gateway connection
    confirm:
      - object: VPCNetworkConfiguration as network
        where: present(condition(network, "ServiceClusterReady"))
        cite: condition(network, "ServiceClusterReady").status
        shows: this is what nsx-operator says of the service cluster
        request:
          what: nsx-operator's view of the profile, which tells a wrong profile from an old result in wcp
          runOn: supervisor
          command: kubectl get vpcnetworkconfigurations -o yaml
    title: The Supervisor cannot be enabled because vCenter finds no gateway connection or service cluster in its VPC profile
    cause: >-
      The VPC connectivity profile had no service gateway when vCenter validated it. Without one the
      control plane VMs get no workload interface, and the Supervisor stays in Configuring.
    resolution:
      - text: Read the condition ServiceClusterReady. If it is False, add the service gateway to the VPC connectivity profile in NSX.
        runOn: supervisor
        command: kubectl get vpcnetworkconfigurations -o yaml
      - text: Once it is True, restart wcp, which otherwise keeps its old result.
        runOn: vcenter
        command: /usr/lib/vmware-vmon/vmon-cli --restart wcp
        risk: No Supervisor of this vCenter can be managed or logged in to while wcp restarts.

  - id: wcp-stale-vpc-profile
    summary: wcp keeps rejecting a VPC profile that has since been corrected.
    refines: supervisor-vpc-profile-not-ready
    when:
      - object: VPCNetworkConfiguration as network
        where: condition(network, "ServiceClusterReady").status == "True"
        shows: nsx-operator, which reads NSX again, finds it ready
    until:
      - message: Processing service cluster
        component: wcpsvc*
    also:
      - message: [Did not find any cluster netif, Ingress IP Pool is empty]
        shows: the control plane VMs get no workload network
    title: The Supervisor stays in Configuring because wcp keeps an old validation of its corrected VPC profile
    cause: >-
      wcp validated the VPC connectivity profile before its service gateway was added, and has cached
      that result. nsx-operator already finds the service cluster ready, but vCenter goes on reporting it as not set.
    resolution:
      - text: Restart wcp, so that it reads the profile again.
        runOn: vcenter
        command: /usr/lib/vmware-vmon/vmon-cli --restart wcp
        risk: No Supervisor of this vCenter can be managed or logged in to while wcp restarts.
      - text: Check that it now finds the service cluster.
        runOn: vcenter
        command: grep 'Processing service cluster' /var/log/vmware/wcp/wcpsvc.log
