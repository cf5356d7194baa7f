# A VM exists, but does not become usable.
version: 2
define:
  expressions:
    NoAddressInStatus: vm.status.network.primaryIP4.or("") == "" && vm.status.network.primaryIP6.or("") == "" && vm.status.vmIp.or("") == ""
    # The annotation of v1alpha1 and v1alpha2.
    OldPause: '"vmoperator.vmware.com/pause-reconcile"'
cases:

  - id: vm-no-ip-address
    summary: A VM has been powered on for a long time, and its guest reports no IP address.
    symptom: true
    verified: [article]
    confidence: likely
    breaks: [kubelet]
    object: VirtualMachine.vmoperator.vmware.com as vm
    where: poweredOn(vm) && age(vm) > duration("15m") && (NoAddressInStatus || known(vm.columns.primaryIp4) && vm.columns.primaryIp4 == "")
    cite: vm.status.powerState
    shows: the VM is powered on, and its status has no address
    unless:
      - where: deleting(vm) || deleting(lookup("Machine", vm.namespace, vm.name)) || vm.spec.network.disabled == true
      - where: condition(vm, "VirtualMachineNetworkReady").status == "False"
      # An old VM that was restarted a moment ago.
      - where: age(condition(vm, "VirtualMachineTools").lastTransitionTime) < duration("15m")
      - where: healthy(nodeOf(vm)) || healthy(lookup("Machine", vm.namespace, vm.name))
    per: [cluster.id, vm.namespace]
    title: "{{vm}} is powered on, but its guest reports no IP address"
    cause: >-
      The guest operating system reports no IP address to vSphere. VM Operator powers
      a VM on only after its network interface is ready, so the fault is inside the
      guest. In a new VM, that usually means that cloud-init failed to apply the address.
    resolution:
      - text: Check that the interface is Ready and has an address. The kind is subnetport with an NSX VPC, and networkinterface with a distributed switch.
        runOn: supervisor
        command: kubectl describe virtualnetworkinterface -n {{vm.namespace}}
      - text: Inspect guestinfo.metadata and guestinfo.userdata in the ExtraConfig of {{every.vm}}.
        runOn: vcenter
        risk: The user data holds the node's bootstrap credentials. Do not attach it to a case.
      - text: From the VM's web console, read why cloud-init failed.
        runOn: node
        target: "{{vm.name}}"
        command: sudo tail -n 100 /var/log/cloud-init.log /var/log/cloud-init-output.log
    references:
      - title: VM Operator's guide to troubleshooting IP assignment
        url: https://github.com/vmware-tanzu/vm-operator/blob/main/docs/tutorials/troubleshooting/ip-assignment.md

  - id: vm-reconciliation-paused
    summary: VM Operator has been told to leave a VM alone.
    verified: [upstream]
    any:
      - message:
          - Virtual Machine reconciliation paused by <pauser...>
          - VirtualMachineReconcilePaused
        about: virtualmachine
        from: [condition]
        as: said
        shows: the VM's reconciliation is paused
      - object: VirtualMachine
        where: has(virtualmachine.metadata.annotations) && "vmoperator.vmware.com/paused" in virtualmachine.metadata.annotations
        cite: virtualmachine.metadata.annotations["vmoperator.vmware.com/paused"]
        shows: the VM has the pause annotation
      - object: VirtualMachine
        where: has(virtualmachine.metadata.annotations) && OldPause in virtualmachine.metadata.annotations
        cite: virtualmachine.metadata.annotations[OldPause]
        shows: the VM has the pause annotation
    let:
      annotation: 'either(OldPause in virtualmachine.metadata.annotations, false) ? OldPause : "vmoperator.vmware.com/paused"'
      byAdmin: either(pauser.contains("Admin"), known(said))
      byDevOps: either(pauser.contains("DevOps"), true)
    title: >-
      Reconciliation of [[{{virtualmachine.kind}} {{virtualmachine.name}}||a VM]] is {{byAdmin && byDevOps ? "paused"
      : byAdmin ? "paused by an administrator's ExtraConfig key" : "paused by the " + annotation + " annotation"}}
    cause: >-
      The VirtualMachine is paused, so VM Operator applies no change to it in
      vCenter until the pause is lifted. This concerns the one VM, and is not the
      pause of a Cluster.
    resolution:
      - text: Remove the pause annotation.
        if: byDevOps
        forEach: true
        runOn: supervisor
        command: kubectl annotate virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}} {{annotation + "-"}}
        risk: Find out who paused the VM first. A restore or a repair by hand may be under way.
      - text: Have the vSphere administrator clear the key vmservice.virtualmachine.pause in the VM's ExtraConfig, so that it is no longer True.
        if: byAdmin
        runOn: vcenter
        risk: Find out who paused the VM first. A restore or a repair by hand may be under way.
      - text: Check that VirtualMachineReconcileReady turns True.
        runOn: supervisor
        command: kubectl describe virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}}
    references:
      - title: VM Operator's code that writes a VM's status
        url: https://github.com/vmware-tanzu/vm-operator/blob/HEAD/pkg/providers/vsphere/vmlifecycle/update_status.go
