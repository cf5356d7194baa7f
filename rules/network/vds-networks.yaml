# Networks of a Supervisor on a vSphere Distributed Switch.
version: 2
appliesTo: VDS networking
verified: [upstream]
cases:

  - id: vds-address-pool-low
    summary: A VDS workload network or its load balancer is running out of IP addresses.
    object: VSphereDistributedNetwork|LoadBalancerConfig as owner
    where: condition(owner, "IPPoolPressure").status == "True"
    shows: its address pool is under pressure
    title: >-
      {{owner.kind == "LoadBalancerConfig" ? "Load balancer" : "Workload network"}} {{owner.name}} is running out of IP addresses
    cause: >-
      Few addresses are free in its IP pools. Once they are gone,
      {{owner.kind == "LoadBalancerConfig" ? "new clusters and LoadBalancer Services get no virtual IP" : "new nodes get no address, which also stops rolling updates"}}.
    resolution:
      - use: compare-pool-sizes
      - text: Ask the vSphere administrator or Broadcom Support to extend the ranges before the next upgrade or scale-out.
    references:
      - title: Net Operator's network conditions
        url: https://github.com/vmware-tanzu/net-operator-api/blob/HEAD/api/v1alpha1/vspheredistributednetwork_types.go
      - title: Net Operator's load balancer conditions
        url: https://github.com/vmware-tanzu/net-operator-api/blob/HEAD/api/v1alpha1/loadbalancerconfig_types.go

  - id: vds-port-group-unavailable
    summary: The port group behind a VDS workload network is missing or gives a VM no port.
    severity: critical
    refines: vm-network-interface-not-ready
    any:
      - object: VSphereDistributedNetwork as network
        where: condition(network, "PortGroupFailure").status == "True"
        shows: its port group cannot be found
        let: {fault: '"vCenter does not confirm that its port group exists"'}
      - message: CannotAllocPort
        shows: no port can be allocated
        let: {fault: '"its port group gives no port"'}
      - any:
          - message: ["failure - NetworkDeleted", "network interface failure: NetworkDeleted"]
            shows: the interface's Network is gone
          - object: NetworkInterface.netoperator.vmware.com as interface
            where: condition(interface, "Failure").status == "True" && condition(interface, "Failure").reason == "NetworkDeleted"
            shows: the interface's Network is gone
        let: {fault: '"its Network object was deleted"'}
    per: [fault]
    title: "VMs cannot connect to [[workload network {{network.name}}||their VDS workload network]]: {{fault}}"
    cause: >-
      A new VM cannot be attached to the distributed port group[[ {{network.spec.portGroupID}}]] behind
      the workload network, because {{fault}}. The network's IP addresses are not the problem.
    resolution:
      - text: Read which port group each workload network names, and its conditions.
        runOn: supervisor
        command: kubectl get vspheredistributednetworks -o yaml
      - text: Check that each namespace still has its Network.
        runOn: supervisor
        command: kubectl get networks.netoperator.vmware.com -A
      - text: >-
          In vCenter, check that a port group with that id exists and has free ports. No repair
          is published with these conditions; engage Broadcom Support if it is gone.
    references:
      - title: Net Operator's network conditions
        url: https://github.com/vmware-tanzu/net-operator-api/blob/HEAD/api/v1alpha1/vspheredistributednetwork_types.go

  - id: vds-virtual-addresses-exhausted
    summary: The load balancer of a VDS Supervisor has no virtual IP left.
    breaks: [load-balancer]
    explains: vds-address-pool-low via same-cluster where symptom.kind == "LoadBalancerConfig"
    object: IPPool.netoperator.vmware.com as pool
    where: poolUsage(pool) == "vip" && poolFull(pool)
    shows: the pool of virtual IPs is full
    unless:
      - object: IPPool.netoperator.vmware.com as spare
        where: >-
          poolUsage(spare) == "vip" &&
          condition(spare, "full").status != "True" && or(spare.status.allocated, 0) < spare.spec.addressCount
    per: [cluster.id]
    title: The load balancer has no virtual IP left in {{subjects}}
    cause: >-
      The load balancer's virtual IP ranges are exhausted. Each cluster's control plane and
      each LoadBalancer Service takes one address, and further ones stay pending.
    resolution:
      - text: List the Services that hold the addresses, and those that wait.
        runOn: supervisor
        command: kubectl get services -A | grep LoadBalancer
      - text: No repair is published with this condition. Ask the vSphere administrator or Broadcom Support to extend the virtual IP ranges.
    references:
      - title: Net Operator's IPPool conditions
        url: https://github.com/vmware-tanzu/net-operator-api/blob/HEAD/api/v1alpha1/ippool_types.go

  - id: vds-workload-addresses-exhausted
    summary: A VDS workload network has no IP address left for a new VM.
    sitewide: true
    use: cluster-fault
    refines: vm-network-interface-not-ready
    message: CannotAllocIP
    about: subject
    where: '!(known(poolUsage(subject)) && poolUsage(subject) == "vip")'
    shows: no address can be allocated
    confirm:
      - object: IPPool.netoperator.vmware.com as pool
        side: supervisor
        where: poolUsage(pool) != "vip" && poolFull(pool)
        shows: the pool is full
        request:
          what: how many addresses the workload network's pools have, and how many are allocated
          runOn: supervisor
          command: kubectl get ippools.netoperator.vmware.com -o yaml
    title: The workload network has no free IP address[[ for {{subject}}]][[; pool {{pool.name}} has given out all {{pool.spec.addressCount}}]]
    cause: >-
      The IP ranges of the VDS workload network are exhausted, so a new VM gets no address
      and is not powered on. A rolling update needs a spare address too, because it adds a
      node before it removes one.
    resolution:
      - use: compare-pool-sizes
      - text: List the interfaces that hold the addresses.
        runOn: supervisor
        command: kubectl get networkinterfaces.netoperator.vmware.com -A
      - text: No repair is published with this condition. Ask the vSphere administrator or Broadcom Support to extend the network's IP ranges.
    references:
      - title: Net Operator's NetworkInterface conditions
        url: https://github.com/vmware-tanzu/net-operator-api/blob/HEAD/api/v1alpha1/networkinterface_types.go
