# A Machine is not in service.
version: 2
define:
  expressions:
    ClusterOutOfReach: condition(lookup("Cluster", machine.namespace, machine.spec.clusterName), "RemoteConnectionProbe").status == "False"
    # NodeConditionsFailed is what every new node reports until its CNI runs.
    ReportsFailure: failing.reason.like("*Failed|*Failure|*Unreachable") && !failing.reason.like("NodeConditionsFailed|*InspectionFailed|*ConnectionFailed")
    AboutReadiness: failing.type.like("Ready|NodeHealthy|NodeReady|InfrastructureReady|BootstrapReady|BootstrapConfigReady")
  clauses:
    failing-machine-condition:
      - each: narrowConditionsFirst(machine, "Ready") as failing
        where: $fault
        cite: conditionWords(failing)
        shows: "{{failing.type}} is {{failing.status}}"
        let: {detail: conditionDetail(failing)}
cases:

  - id: capi-machine-not-ready
    summary: A Machine has failed, or has not been ready for a long time.
    verified: [lab]
    needs:
      - vcenter if either(machine.status.phase, "Provisioning") == "Provisioning" && mayWaitForVCenter(failing)
      - node-join if machine.status.phase == "Provisioned"
    severity: critical
    symptom: true
    explains:
      # In v1beta1 a Machine whose node is down still counts as Ready, so these do not fold by themselves.
      - capi-machine-group-not-ready|capi-rollout-stuck|capi-cluster-not-ready
      - capi-remediation-short-circuited via same-cluster
      - rule: capi-machine-waiting-for-cluster|capi-workers-held-by-control-plane via same-cluster
        where: workload(machine).kind == "KubeadmControlPlane" || "cluster.x-k8s.io/control-plane" in machine.metadata.labels
    when:
      - object: Machine.cluster.x-k8s.io
        where: "!known(machine.metadata.deletionTimestamp)"
        request:
          what: the Machines' ages and phases, which show how long this has lasted
          runOn: management
          command: kubectl get machines -A
      - any:
          - let: {detail: "either(machine.status.failureMessage, machine.status.deprecated.v1beta1.failureMessage)"}
            where: size(detail) > 0
            cite: 'known(machine.status.failureMessage) ? machine.status.failureMessage : machine.status.deprecated.v1beta1.failureMessage'
            shows: the Machine has failed
          - use: failing-machine-condition
            $fault: AboutReadiness && (failing.severity == "Error" || unchangedFor(failing) > duration("15m") || ReportsFailure)
          - where: machine.status.phase == "Failed"
            shows: its phase is Failed
          - use: stuck-in-phase(machine, Machine, Pending|Provisioning|Provisioned)
    unless:
      # The vSphere provider reports each wait of a new VM, as for its network interface, as an error.
      - where: '!cluster.pasted && failing.reason == "NotReady" && unchangedFor(failing) < duration("3m")'
      - where: conditions(machine).exists(c, waitsForCluster(c))
      # Where Cluster API cannot reach the cluster, it knows nothing of any node.
      - where: failing.status == "Unknown" && conditions(machine).exists(c, c.reason == "ConnectionDown") && ClusterOutOfReach
    suspect:
      # A paste has no clock to tell a long wait from a short one.
      - object: unhealthy Machine.cluster.x-k8s.io
        where: cluster.pasted && !known(machine.metadata.deletionTimestamp)
      - use: failing-machine-condition
        $fault: failing.type.like("*Ready") && known(failing.lastTransitionTime) && !known(unchangedFor(failing))
    per:
      - 'workload(machine).kind == "Machine" ? cluster.id : workload(machine).name'
      - either(machine.status.phase, "")
    title: >-
      {{subjects}} {{size(subjects) > 1 ? "are" : "is"}} {{either(machine.status.phase, "") == "Failed" ? "in the Failed phase" : "not ready"}}[[: {{shorten(detail, 80)}}]]
    cause: >-
      Cluster API has no working node for the Machine[[, whose phase is {{machine.status.phase}}]].[[
      Its {{failing.type}} condition is {{failing.status}}.]][[ The reason is {{failing.reason}}.]][[ That means that {{told(failing).means}}.]][[ It reports:
      {{shorten(either(failing.message, either(machine.status.failureMessage, machine.status.deprecated.v1beta1.failureMessage)), 400)}}]]
    resolution:
      - use: look-next(failing)
      - text: Read the Machine's conditions.
        command: kubectl describe machine {{machine.name}} -n {{machine.namespace}}
      - text: Read the conditions of the {{either(machine.spec.infrastructureRef.kind, "VSphereMachine")}} beneath it.
        command: kubectl describe {{either(machine.spec.infrastructureRef.kind, "VSphereMachine").lowerAscii()}} {{either(machine.spec.infrastructureRef.name, machine.name)}} -n {{machine.namespace}}
      - text: The VM exists but has not joined the cluster. Read how its first boot went.
        if: either(machine.status.phase, "") == "Provisioned"
        runOn: node
        target: "{{machine.name}}"
        command: sudo tail -n 100 /var/log/cloud-init-output.log

  - id: capi-machine-waiting-for-cluster
    summary: Machines have waited a long time for their cluster's infrastructure or first control plane node.
    symptom: true
    when:
      - object: unhealthy Machine.cluster.x-k8s.io
        where: "!known(machine.metadata.deletionTimestamp)"
      - each: conditions(machine) as waiting
        where: waitsForCluster(waiting) && unchangedFor(waiting) > duration("30m")
        cite: waiting.reason
        shows: the Machine waits for the rest of the cluster
    per: [cluster.id]
    title: >-
      {{subjects}} cannot start before the cluster's {{waiting.reason.contains("ControlPlane") ? "control plane" : "infrastructure"}} is ready
    cause: >-
      Cluster API creates no VM for a Machine until the cluster's infrastructure is ready and,
      for a worker, the first control plane node answers. The wait has lasted {{unchangedFor(waiting)}}.
    resolution:
      - text: Read the conditions of the cluster's infrastructure and control plane.
        command: kubectl describe vspherecluster,kubeadmcontrolplane -n {{machine.namespace}}

  - id: capi-vm-powered-off
    summary: The virtual machine of a node is powered off.
    severity: critical
    refines: capi-vm-not-ready
    breaks: [kubelet]
    explains: [node-kubelet-down]
    when:
      - object: VirtualMachine.vmoperator.vmware.com as vm
        where: '!known(vm.metadata.deletionTimestamp) && poweredOff(vm)'
        shows: the VM is powered off
      # A new VM is off until it is configured, so its Machine must have had a node.
      - object: Machine of vm
        where: '!known(machine.metadata.deletionTimestamp) && (machine.status.phase == "Running" || has(machine.status.nodeRef.name))'
    title: "{{vm}} is powered off, so its node is down"
    cause: >-
      The virtual machine behind {{machine}} is powered off, although the Machine had
      joined the cluster and is not being deleted.
    resolution:
      - text: See which power state is asked for, and whether powering on fails.
        command: kubectl describe virtualmachine {{vm.name}} -n {{vm.namespace}}
      - text: In the vSphere Client, read the tasks and events of the VM {{vm.name}} to learn who or what powered it off.
        runOn: vcenter
      - text: Watch the Machine until it is ready or replaced.
        command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -w
