# vSphere has no place, capacity or network for a VM.
version: 2
define:
  expressions:
    FailsToPowerOn: either(vm.spec.powerState.like("PoweredOn|poweredOn"), cluster.pasted) && poweredOff(vm)
use: cluster-fault
about: subject
as: said
let: {vmNamespace: VMNamespace}
unless: {use: vm-runs-now}
cases:
  - id: vm-network-interface-not-ready
    summary: The network provider does not realise a VM's network interface.
    explains: [capi-vm-not-ready, capi-infrastructure-not-ready]
    symptom: true
    needs: [workload-network]
    verified: [article]
    # Every new VM says this for some seconds. It counts once it lasts, or comes with the provider's failure.
    message: "<network interface|subnetPort> is not ready<: <detail...>|>"
    where: >-
      said.text.contains("not ready: failure") ||
      (said.source == "condition" ? either(age(said) > duration("5m"), true)
      : either(said.span > duration("5m"), false) || cluster.pasted && known(detail))
    shows: the VM's network interface is not ready
    request:
      what: the VM's conditions, which show how long it has waited
      runOn: supervisor
      command: kubectl get virtualmachines -n {{vmNamespace}} -o yaml
    suspect:
      - where: cluster.pasted
      - message: "<network interface|subnetPort> is not ready"
        about: subject
        as: said
        where: said.source != "condition" || !known(age(said))
        shows: the VM's network interface is not ready
      - let: {vmNamespace: VMNamespace}
    title: >-
      New VMs[[ in {{vmNamespace}}]] wait for a network interface that does not become ready[[: {{shorten(detail.split('"')[0], 70)}}]]
    cause: >-
      The network provider has not realised the VM's port or given it an IP address.
      VM Operator does not start a VM before its interface is ready, so the fault lies
      in the workload network (NSX or the distributed switch) and not in the guest.
    resolution:
      - text: With NSX (NCP), read the conditions and events of the VM's interface.
        runOn: supervisor
        command: kubectl describe virtualnetworkinterface -n {{vmNamespace}}
      - text: With an NSX VPC, read its port instead.
        runOn: supervisor
        command: kubectl describe subnetport -n {{vmNamespace}}
      - text: With a distributed switch, read its NetworkInterface.
        runOn: supervisor
        command: kubectl describe networkinterface -n {{vmNamespace}}
      - text: Have the vSphere administrator check the network that the interface names, and its free addresses.
        runOn: vcenter
      - use: check-vms-start
    references:
      - title: VM Operator's guide to troubleshooting IP assignment
        url: https://github.com/vmware-tanzu/vm-operator/blob/main/docs/tutorials/troubleshooting/ip-assignment.md

  - id: vm-no-placement
    summary: VM Operator finds no zone or host for a VM.
    explains:
      # The members of a group only say that its placement is not ready.
      - rule: capi-vm-not-ready via same-cluster
        where: subject.kind == "VirtualMachineGroup" && symptom.namespace == subject.namespace && conditions(symptom).exists(c, c.type.like("*PlacementReady"))
    verified: [upstream]
    message:
      - "no candidates remaining after applying zone constraints <zones...>: no placement candidates"
      - no placement <candidates|recommendations>
      - "Resource pool (<*>) has faults: <faults...>]"
      - "PlaceVmsXCluster failed: faults: [ResourcePool <*> faults: <faults...>]"
      - "failed to get placement candidates: no zones in specified namespace"
    shows: placement found nowhere to put the VM
    title: >-
      No zone or host can take the new VMs[[ of namespace {{vmNamespace}}]][[: they are tied to {{zones}}, where there is no candidate||: {{shorten(faults, 90)}}||]]
    cause: >-
      VM placement fails, so the VM is never created in vCenter.
      [[{{if known(zones)}}Its volumes tie it to zones in which the namespace has no resource pool to offer.
      ||{{if known(faults)}}vCenter refuses the placement with: {{shorten(faults, 300)}}
      ||{{if said.text.contains("no placement recommendations")}}There are eligible resource pools, but vCenter recommends no host in any of them.
      ||The namespace has no zone with an eligible resource pool.]]
    resolution:
      - text: Read the placement condition and the zone label of the VMs.
        runOn: supervisor
        command: kubectl describe virtualmachines -n {{vmNamespace}}
      - text: List the zones that the namespace has, and see whether one is being removed.
        runOn: supervisor
        command: kubectl get zones -n {{vmNamespace}}
      - text: Compare them with the zones in the annotations of the VM's claims.
        if: known(zones)
        runOn: supervisor
        command: kubectl describe pvc -n {{vmNamespace}}
      - text: >-
          Check that the hosts of those zones are connected and have room for the VM
          class. No fix is on record; if all that is in order, engage Broadcom Support.
        runOn: vcenter
    references:
      - title: VM Operator's code for zone placement
        url: https://github.com/vmware-tanzu/vm-operator/blob/HEAD/pkg/providers/vsphere/placement/zone_placement.go

  - id: vm-reservation-not-met
    summary: vSphere cannot reserve the CPU or memory that a VM asks for.
    verified: [case]
    refines: vm-no-placement
    message:
      - The host does not have sufficient <resource> resources to satisfy the reservation
      - The amount of <resource> resource available in the parent resource pool is insufficient
    # vCenter's own logs say this of VMs that have nothing to do with Kubernetes.
    where: >-
      resource.lowerAscii().like("cpu|memory") &&
      (said.source != "log" || cluster.pasted || subject.kind.like("*Machine|VSphereVM"))
    shows: vSphere cannot reserve the {{resource}}
    request:
      what: the error of the VM's power-on task, from its events or from Tasks in the vSphere Client
      runOn: supervisor
      command: kubectl describe virtualmachine {{vm.name}} -n {{vm.namespace}}
    suspect:
      - object: VirtualMachine as vm
        where: vm.spec.className.startsWith("guaranteed-") && !known(vm.metadata.deletionTimestamp) && age(vm) > duration("15m") && FailsToPowerOn
        shows: a VM of class {{vm.spec.className}} is powered off
    title: >-
      [[vSphere cannot reserve the {{resource}} that a VM needs, so it does not start||{{vm}} may be powered off
      because the reservation of class {{vm.spec.className}} does not fit]]
    cause: >-
      vSphere admission control powers a VM on only if its whole CPU and memory
      reservation fits in the host and in the resource pool. A guaranteed VM class
      reserves all of both, and a vSphere Namespace's limits are those of its pool.
      The attempt is repeated until there is room.
    resolution:
      - text: See which VM classes are in use, and which VMs are powered off.
        runOn: supervisor
        command: kubectl get virtualmachines -A -o wide
        if: cluster.role != "management"
      - text: >-
          In the vSphere Client, compare the VM's reservation with what is unreserved in
          its resource pool and on the hosts, and with the namespace's CPU and memory limits.
        runOn: vcenter
    references:
      - title: Notes on the stages of creating a Tanzu Kubernetes cluster
        url: https://github.com/corrieb/pacific/blob/HEAD/docs/tkg-service/cluster-lifecycle/creation-milestones.md
