# NSX, or what drives it, refuses a network, an address or a load balancer.
version: 2
tags: [nsx]
use: cluster-fault
cases:

  - id: nsx-ip-block-exhausted
    summary: An NSX IP block has no room for another subnet.
    sitewide: true
    breaks: [workload-network]
    explains: [resource-not-ready]
    message: does not have spare capacity to satisfy
    shows: NSX cannot cut another subnet from the block
    let: {block: 'message.text.capture("path=[<path>]").path'}
    title: "[[NSX IP block {{block}}||An NSX IP block]] has no room for another subnet"
    cause: >-
      The NSX IP block is exhausted: it has no free range of the size that a new subnet
      needs. Each namespace and cluster takes subnets from it, so their networks are not
      realised and their VMs are not created.
    appliesTo: NSX networking
    resolution:
      - text: See which objects wait for NSX.
        runOn: supervisor
        command: kubectl get events -A --field-selector reason=FailedRealizeNSXResource
      - text: >-
          Have the NSX administrator check the usage of [[{{block}}||the block]], and whether subnets
          of deleted namespaces still hold parts of it. Ask Broadcom Support how to extend it.
    verified: [upstream]
    references:
      - title: nsx-operator, which knows this as NSX error 520012
        url: https://github.com/vmware-tanzu/nsx-operator

  - id: nsx-licence-unsupported
    summary: nsx-operator exits because the NSX licence does not cover containers or VPCs.
    sitewide: true
    breaks: [workload-network, load-balancer]
    explains: [container-crash-*|probe-*]
    message: "<Container|VPC> license is not supported"
    by: pod
    shows: the licence lacks a feature that nsx-operator needs
    confirm:
      - message: NSX license check failed
        by: pod
        shows: nsx-operator's licence check fails
        request:
          what: the end of nsx-operator's log
          runOn: supervisor
          command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers --tail=50
    title: >-
      nsx-operator exits because the NSX licence does not cover {{message.text.contains("VPC license") ? "VPCs" : "container networking"}}
    cause: >-
      NSX answers, but the licence that it reports lacks a feature that the Supervisor's
      networking needs. nsx-operator checks this when it starts and while it runs, and
      exits each time, so it realises no network for a new namespace, VM or pod.
    appliesTo: NSX networking
    resolution:
      - text: >-
          Have the NSX administrator check which licences NSX Manager holds, and whether one has expired.
          No procedure is published with this check; Broadcom Support can advise on the licence.
      - text: Once NSX is licensed, check that the pod stops restarting.
        runOn: supervisor
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [upstream]
    references:
      - title: nsx-operator's licence check
        url: https://github.com/vmware-tanzu/nsx-operator/blob/HEAD/pkg/nsx/client.go

  - id: nsx-vpc-address-outside-subnet
    summary: A VM asks for a fixed address that lies outside its NSX VPC subnet.
    severity: warning
    refines: vm-network-interface-not-ready
    message: IP Address <address> does not belong to any of the existing ranges in the pool
    about: subject
    shows: NSX refuses {{address}}
    per: ['either(subject.namespace, "")']
    title: The fixed IP address {{address}}[[ of {{subject}}]] lies outside its NSX VPC subnet
    cause: >-
      The VM asks for a static IP address that is not in the range of its subnet, so NSX
      does not realise its port and the VM stays powered off. This is known to happen when
      NSX still holds the subnets of a deleted namespace, and gives the new subnets other
      ranges than were planned.
    appliesTo: VCF 9.1, with VM Service VMs
    resolution:
      - text: Compare {{every.address}} with the ranges that the subnets received.
        runOn: supervisor
        command: kubectl get subnets -n {{subject.namespace}}
      - text: >-
          If the ranges are not the planned ones, start again. Remove the VMs with their namespace,
          and deploy them again only once the VPC has no subnet left in NSX.
        risk: Deleting the namespace destroys its workloads.
      - text: Check that the VMs power on.
        runOn: supervisor
        command: kubectl get virtualmachines -n {{subject.namespace}}
    verified: [case]
    references:
      - title: A lab report on subnets that NSX kept after their namespace was deleted
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/vpc-subnets-outlive-the-lab.md

  - id: nsx-vpc-cluster-needs-load-balancer
    summary: A cluster is refused because its namespace's VPC has no load balancer.
    refines: webhook-denied
    message: in a VPC namespace without Load Balancer
    shows: the webhook refuses a cluster in a VPC that has no load balancer
    title: The cluster is refused because its namespace's NSX VPC has no load balancer
    cause: >-
      The admission webhook denies the Cluster because the VPC has no load balancer for its
      control plane address. That has to be NSX's own where Avi is not in use.
      Enabling load_balancer_vpc_endpoint is not enough: it only reserves addresses for Avi.
    appliesTo: vCenter 9.1 with NSX 9.1 and VKS 3.7, from one report
    resolution:
      - text: >-
          Have the NSX administrator create the VPC's native load balancer service through
          the NSX Policy API, at the VPC's path followed by /vpc-lbs/ and an id.
      - text: Check that the Cluster is now admitted, then create it.
        runOn: supervisor
        command: kubectl apply --dry-run=server -f <cluster-manifest>

  - id: nsx-vpc-load-balancer-not-found
    summary: NCP knows of no load balancer for a namespace's VPC, so its Services stay pending.
    severity: warning
    explains:
      - service-load-balancer-pending via same-cluster where !known(symptom.namespace) || symptom.namespace == space
      - service-load-balancer-pending|vks-control-plane-address-pending via guests where symptom.namespace == space
    message:
      - Lb Service not Found for Namespace <space>
      - "Failed to process virtual ip for service<*>Lbs <space> is not found"
    shows: NCP finds no load balancer for {{space}}
    also:
      - message: Generic error occurred during realizing network for Service
        about: service
        where: "!known(service.namespace) || service.namespace == space"
        shows: the Service gets no address
    per: [space]
    title: Services in namespace {{space}} get no address because NCP knows of no load balancer in its VPC
    cause: >-
      The NSX Container Plugin (NCP) has no NSX load balancer on record for the namespace.
      It checks once, as the namespace is created, so a load balancer that the VPC
      got later goes unnoticed, and every LoadBalancer Service there stays pending.
    appliesTo: VCF 9.1, with a self-service VPC
    resolution:
      - text: >-
          Give the VPC what it lacks, in this order: a VPCAttachment, whose connectivity profile
          must have a service gateway, and a LoadBalancer.
      - text: >-
          Ask Broadcom Support whether restarting NCP makes it look again. The source expects
          so, but could not try it.
        supportOnly: true
      - text: Otherwise delete the vSphere Namespace {{space}} and create it again, which is the only fix open to a tenant.
        risk: Deleting the namespace destroys everything in it, clusters and volumes included.
      - text: Check that the Services get an EXTERNAL-IP.
        runOn: supervisor
        command: kubectl get services -n {{space}}
    verified: [case]
    references:
      - title: A lab report on a VPC that got its load balancer late
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/the-lb-that-must-exist-first.md
