# NSX does not give a namespace its network or its addresses.
version: 2
define:
  tables:
    Lacks:
      - [Neither System, the system VPC has no ready gateway or service cluster]
      - [no external IP, the system VPC has no external IP block]
      - [SNAT is not enabled, outbound NAT is off in the system VPC]
      - [EdgeClusterPaths, the connectivity profile has no edge cluster]
      - [Default SNAT IP, the VPC has no address for outbound NAT]
      - [get .*VPC network configuration, its VPC network configuration cannot be read]
      - [gateway connection readiness, the gateway connection of the system VPC cannot be checked]
      - [get external IP blocks, the external IP blocks cannot be read]
      - [Load balancer|NSX LBS path, the load balancer of the VPC cannot be read]
      - [DNS zones, the permitted DNS zones cannot be read from NSX]
tags: nsx
cases:

  - id: nsx-vpc-namespace-not-ready
    summary: The NSX VPC of a vSphere Namespace is not ready.
    severity: critical
    needs: [workload-network]
    explains:
      - resource-not-ready|service-load-balancer-pending|vm-network-interface-not-ready via same-namespace
      - vks-cluster-network-not-ready|vks-control-plane-address-pending|vm-network-interface-not-ready via guests where symptom.namespace == subject.name
    message:
      - Neither System VPC gateway nor service cluster is ready
      - System VPC has no external IP blocks
      - SNAT is not enabled in System VPC
      - VPC connectivity profile EdgeClusterPaths are not available
      - "Default SNAT IP is not allocated in VPC"
      - "Error happened to create or update VPC"
      - "VPC<NetworkConfiguration|Snat>NotReady:"
      - "VPCNotReady: <Error happened|Failed to sync>"
    about: subject
    from: condition
    shows: the namespace's network is not ready
    let: {lack: 'firstMatch(Lacks, message.text, "NSX fails to create or update the VPC")'}
    unless: deleting(subject)
    # A new VPC takes a moment to be realised.
    grace: 5m
    # Lines that name no namespace are taken to be about one.
    per: ['known(subject.name) ? lack : ""']
    title: 'The NSX VPC network of {{known(subject.name) ? text(subjects) : "the namespace"}} is not ready: {{lack}}'
    cause: >-
      nsx-operator holds the namespace's network back because {{lack}}. Until the
      NamespaceNetworkReady condition is true, no VM, cluster or Service in the namespace
      gets a network.
    appliesTo: NSX VPC networking
    resolution:
      - text: Read the whole condition.
        runOn: supervisor
        command: kubectl get namespace [[{{subject.name}}||<namespace>]] -o jsonpath='{.status.conditions}'
      - text: Read the state of the system VPC.
        runOn: supervisor
        command: kubectl get vpcnetworkconfiguration system -o yaml
      - text: >-
          Have the NSX administrator check the VPC and its connectivity profile for what the message
          names. No procedure is published with this condition; Broadcom Support can help.
    verified: [upstream]
    references:
      - title: nsx-operator's NetworkInfo controller
        url: https://github.com/vmware-tanzu/nsx-operator/blob/HEAD/pkg/controllers/networkinfo/networkinfo_controller.go

  - id: nsx-vpc-subnet-exhausted
    summary: An NSX VPC subnet has no free address for a VM.
    severity: critical
    refines: vm-network-interface-not-ready
    message: "processing the SubnetPort CR. Error: <*>Subnet <subnet> is exhausted"
    about: subject
    shows: the subnet has no address for the port
    request:
      what: the conditions of the VM's SubnetPort
      runOn: supervisor
      command: kubectl describe subnetports -A
    suspect:
      - where: cluster.pasted
      - message: Subnet <subnet> is exhausted
        about: subject
        shows: a subnet has no address left
    per: [subnet]
    title: NSX VPC subnet {{subnet}} has no free IP address[[ for {{subject.kind}} {{subject.name}}]]
    cause: >-
      The subnet is exhausted: all of its addresses are allocated, so NSX creates no port for
      another VM and the VM is not powered on. A rolling update needs a spare address too,
      because it adds a node before it removes one.
    appliesTo: NSX VPC networking
    resolution:
      - text: Compare the subnet's size with the ports that hold its addresses.
        runOn: supervisor
        command: kubectl get subnets,subnetports -n {{subject.namespace}}
      - text: No repair is published. If none of those ports can be given up, ask Broadcom Support about a larger subnet.
    verified: [upstream]
    references:
      - title: nsx-operator's SubnetPort controller
        url: https://github.com/vmware-tanzu/nsx-operator/blob/HEAD/pkg/controllers/subnetport/subnetport_controller.go

  - id: nsx-load-balancer-pool-exhausted
    summary: NSX has no external address left for a LoadBalancer Service.
    refines: service-load-balancer-pending
    explains:
      - vks-control-plane-address-pending via same-cluster where service.name.like("*-control-plane-service")
      - vks-control-plane-address-pending via guests where symptom.namespace == service.namespace
    any:
      - object: Service
        where: >-
          service.metadata.annotations["ncp/error.loadbalancer"].contains("IP_POOL_EXHAUSTED") &&
          size(service.status.loadBalancer.ingress) == 0
        cite: service.metadata.annotations["ncp/error.loadbalancer"]
        shows: NCP reports that the address pool is used up
      - message: "ncp/error.loadbalancer<*>IP_POOL_EXHAUSTED"
        about: service
        where: cluster.pasted && !collected(service)
        shows: NCP reports that the address pool is used up
    per: [cluster.id]
    title: NSX's IP pool for load balancers is exhausted, so [[{{subjects}}||a Service]] cannot get an external address
    cause: >-
      Every address in the NSX IP pool behind LoadBalancer Services is allocated. On a
      Supervisor that pool is the Ingress range, from which each cluster's control plane and
      each LoadBalancer Service takes one address.
    appliesTo: NSX networking with NCP
    resolution:
      - text: List the Services that hold the addresses.
        runOn: supervisor
        command: kubectl get services -A | grep LoadBalancer
      - text: >-
          Have the NSX administrator check the pool's usage. NCP's manual has you recreate the
          Service on another pool, which a Supervisor's Services cannot choose; ask Broadcom
          Support how to extend the range.
        risk: A cluster's API address may change if its control plane Service is made again.
      - text: Check that the Service gets an EXTERNAL-IP.
        runOn: supervisor
        command: kubectl get service {{service.name}} -n {{service.namespace}}
    verified: [article]
    references:
      - title: NSX Container Plugin documentation
        url: https://docs.vmware.com/en/VMware-NSX-Container-Plugin/3.0/ncp-kubernetes/GUID-37615B5E-89B0-4109-963B-4AC1F943E587.html
