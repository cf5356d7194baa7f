# A VM that Cluster API's vSphere provider has cloned is of no use.
version: 2
verified: [upstream]
severity: critical
about: subject
unless: deleting(subject)
appliesTo: TKG with a management cluster, and Cluster API on vSphere
cases:
  - id: capv-vm-address-pending
    summary: A node VM has long been waiting for an address from an IP pool or from DHCP.
    symptom: true
    refines: [capi-vm-not-ready, capi-infrastructure-not-ready, capi-machine-not-ready]
    message: [waiting for IP address claims to be bound, claims being processed, WaitingForIPAllocation]
    from: condition
    shows: the VM waits for an address
    let: {claimed: '!message.text.contains("WaitingForIPAllocation")'}
    confirm:
      # Every new VM waits like this for a moment.
      - where: age(message) > duration("15m")
        request:
          what: the VSphereVMs' conditions, which show how long they have waited
          runOn: management
          command: kubectl get vspherevms -A -o yaml
    per: [cluster.id, claimed]
    title: >-
      [[Node VM {{subject.name}}||A node VM]]
      {{claimed ? "gets no address from its IP pool" : "is powered on, but reports no IP address"}}
    cause: >-
      [[{{if claimed}}The VM is not started before its IPAddressClaims are bound, and they are not. The pool may be full or missing, or its IPAM
      controller may not run.
      ||vCenter learns of no address from the guest. DHCP may not answer on the VM's network, or the guest has not booted as far as VMware
      Tools.]]
    resolution:
      - text: Read which pool each claim names, and why it is not bound.
        if: claimed
        runOn: management
        command: kubectl describe ipaddressclaims -A
      - text: With the in-cluster IPAM provider, see whether that pool exists and has free addresses.
        if: claimed
        runOn: management
        command: kubectl get inclusterippools,globalinclusterippools -A
      - text: Open the VM's console to see whether it has booted, and check its port group and that network's DHCP server.
        if: "!claimed"
        runOn: vcenter
    references:
      - title: The vSphere provider's code for address claims
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/controllers/vspherevm_ipaddress_reconciler.go

  - id: capv-vm-missing
    summary: vCenter no longer finds the VM of a Machine.
    breaks: [kubelet]
    message: vm with bios uuid <uuid> not found
    shows: vCenter finds no VM with the recorded BIOS UUID
    per: [uuid]
    title: vCenter no longer finds the VM[[ of {{subject.kind}} {{subject.name}}]] (BIOS UUID {{uuid}})
    cause: >-
      The VM once existed, but a search for its BIOS UUID now finds nothing. It was deleted, unregistered
      or moved to another datacenter outside Cluster API, or the provider's account can no longer see it.
      The provider does not clone it again.
    resolution:
      - text: Search for the VM as an administrator. If it is gone, vCenter's tasks and events show who removed it.
        runOn: vcenter
        command: govc vm.info -vm.uuid {{uuid}}
      - text: See whether a MachineHealthCheck is replacing the Machine.
        runOn: management
        command: kubectl get machines,machinehealthchecks -A
    references:
      - title: The vSphere provider's VM service
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/service.go
