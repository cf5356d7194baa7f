# Objects of Cluster API and its providers that have failed, or have a condition that stays false.
version: 2
define:
  expressions:
    newWithoutError(machine): age(machine) < duration("15m") && !conditions(machine).exists(c, c.severity == "Error" && c.reason != "NotReady")
    ErrorOrOverdue: failing.severity == "Error" || failing.reason.like("*Failed|*Failure|*Error|*Unreachable") || unchangedFor(failing) > duration("15m")
    LongWithoutRollout: '!failing.reason.like("Rolling*|Scaling*") && unchangedFor(failing) > duration("30m")'
    ClusterError: failing.type.like("InfrastructureReady|TopologyReconciled") && (failing.severity == "Error" || failing.reason.like("*Failed|*Unreachable"))
    ClusterLongUnready: failing.type.like("Ready|Available|InfrastructureReady|ControlPlaneReady|ControlPlaneAvailable") && LongWithoutRollout && !failing.reason.like("*Updating*|*Upgrad*")
    CannotCreateMachines: failing.type.like("MachinesCreated|CertificatesAvailable") && failing.reason.like("*Failed") && !failing.reason.like("Preflight*")
    GroupLongUnready: failing.type.like("Ready|Available|EtcdClusterHealthy*|ControlPlaneComponentsHealthy") && LongWithoutRollout
    AboutStartingVM: failing.type.like("Ready|VirtualMachine*Ready|VirtualMachineCreated|VMProvisioned|VirtualMachineProvisioned|VCenterAvailable|IPAddressClaim*|GuestCustomization")
severity: critical
symptom: true
$summaries: Ready
$detail: failing.message
$otherSigns: ~
object: not-healthy $kinds as $object
where: "!known($object.metadata.deletionTimestamp)"
when:
  - any:
      - let: {reason: $object.status.failureReason, detail: $object.status.failureMessage}
        where: size($object.status.failureMessage) > 0
        shows: $failed
      - each: narrowConditionsFirst($object, "$summaries") as failing
        where: failing.status == "False" && ($fault) && !(meaning(failing).verdict == "wait" && waitsNormally(failing))
        cite: conditionWords(failing)
        shows: "{{failing.type}} is False"
        let: {reason: failing.reason, detail: $detail}
      - $otherSigns
resolution:
  - use: look-next(failing)
cases:
  - id: capi-cluster-not-ready
    summary: A Cluster or TanzuKubernetesCluster reports an error, or has not been ready for a long time.
    needs:
      - vcenter if failing.type == "InfrastructureReady" && mayWaitForVCenter(failing)
      - load-balancer if failing.reason.contains("LoadBalancer")
      - workload-network if failing.reason.contains("Network")
      - etcd
    $kinds: Cluster.cluster.x-k8s.io|TanzuKubernetesCluster
    $object: target
    $failed: the cluster has failed
    $summaries: Ready|Available
    $detail: conditionDetail(failing)
    $fault: ClusterError || ClusterLongUnready
    $otherSigns:
      - where: target.status.phase.like("Failed|failed")
        shows: the cluster has failed
      - use: stuck-in-phase(target, cluster, Pending|Provisioning)
    unless:
      # The vSphere provider reports a new network's first seconds as a failure.
      - where: '!cluster.pasted && failing.reason == "ClusterNetworkProvisionFailed" && unchangedFor(failing) < duration("3m")'
      # Ready stays false, for changing reasons, all through a rollout that progresses.
      - if: failing.type.like("Ready|Available|ControlPlane*")
        object: Machine
        where: machine.spec.clusterName == target.name && newWithoutError(machine)
    per: [target.namespace, target.name]
    title: "{{target}} is not ready[[: {{shorten(detail, 100)}}]]"
    cause: >-
      Cluster API cannot bring the cluster to its wanted state[[: its {{failing.type}} condition is
      False]][[, with the reason {{failing.reason}}]].[[ That means that {{told(failing).means}}.]][[ It reports: {{shorten(either(failing.message, target.status.failureMessage), 400)}}]]
    resolution:
      - text: Read the cluster's conditions and events.
        command: kubectl describe {{target.kind.lowerAscii()}} {{target.name}} -n {{target.namespace}}
      - text: Follow its parts down to the first one that is not ready.
        command: kubectl get vspherecluster,kubeadmcontrolplane,machinedeployment,machine,vspheremachine -n {{target.namespace}}

  - id: capi-infrastructure-not-ready
    summary: A VSphereMachine, VSphereCluster or KubeadmConfig reports an error, or has not been ready for a long time.
    needs:
      - vcenter if part.kind != "KubeadmConfig" && mayWaitForVCenter(failing)
      - workload-network if (failing.type + either(failing.reason, "")).contains("Network")
      - load-balancer if (failing.type + either(failing.reason, "")).contains("LoadBalancer")
    explains: capi-machine-waiting-for-cluster via same-cluster
    $kinds: VSphereMachine|WCPMachine|VSphereCluster|KubeadmConfig
    $object: part
    $failed: the provider has given up
    $fault: failing.type.like("*Ready|*Provisioned|VCenterAvailable|DataSecretAvailable|CertificatesAvailable") && ErrorOrOverdue
    unless:
      # The vSphere provider reports a new network's first seconds as a failure, and each wait of a new VM as an error.
      - where: '!cluster.pasted && failing.reason.like("NotReady|ClusterNetworkProvisionFailed") && unchangedFor(failing) < duration("3m")'
      # These wait for something above them, which is then the place to look.
      - where: conditions(part).exists(c, c.reason.like("WaitingForControlPlane*|WaitingForClusterInfrastructure*|WaitingForBootstrapData"))
      - where: conditions(part).exists(c, c.message.like("*Waiting for Cluster*"))
    title: '{{part}} is not ready[[: {{shorten(either(conditionDetail(failing), detail), 90)}}||: {{reason}}||]]'
    cause: >-
      Cluster API's provider has not finished
      {{part.kind == "VSphereCluster" ? "the cluster's infrastructure" : part.kind == "KubeadmConfig" ? "the Machine's bootstrap data" : "the Machine's virtual machine"}}[[:
      {{failing.type}} is False]][[, with the reason {{reason}}]].[[ That means that {{told(failing).means}}.]][[ It reports: {{shorten(detail, 400)}}]]
    resolution:
      - text: Read its conditions and events.
        command: kubectl describe {{part.kind.lowerAscii()}} {{part.name}} -n {{part.namespace}}
      - text: Read the conditions of the VM beneath it. On a Supervisor that is a VirtualMachine, and elsewhere a VSphereVM.
        if: part.kind.like("*Machine")
        command: 'kubectl describe {{part.group == "infrastructure.cluster.x-k8s.io" ? "vspherevm" : "virtualmachine"}} {{part.name}} -n {{part.namespace}}'

  - id: capi-machine-group-not-ready
    summary: A control plane or node pool reports an error, or has been unavailable for a long time.
    needs: etcd if owner.kind == "KubeadmControlPlane"
    explains: capi-machine-waiting-for-cluster|capi-workers-held-by-control-plane via same-cluster where owner.kind == "KubeadmControlPlane"
    $kinds: KubeadmControlPlane|MachineDeployment|MachineSet.cluster.x-k8s.io|MachinePool
    $object: owner
    health: ~
    $failed: its controller has given up
    $summaries: Ready|Available
    $detail: conditionDetail(failing)
    # Health conditions turn false for a moment with each new Machine, so only a failure to create counts at once.
    $fault: CannotCreateMachines || GroupLongUnready
    $otherSigns:
      - where: owner.status.phase == "Failed"
        shows: its phase is Failed
    unless:
      # A pool that grows is short of Machines for as long as new ones keep coming.
      - if: failing.type.like("Ready|Available")
        object: Machine of owner
        where: newWithoutError(machine)
    title: "{{owner}} is not ready[[: {{shorten(detail, 90)}}]]"
    cause: >-
      The cluster's {{owner.kind == "KubeadmControlPlane" ? "control plane" : "node pool"}} lacks the healthy
      Machines that it should have[[: its {{failing.type}} condition is False]][[, with the reason {{failing.reason}}]].[[ That means that {{told(failing).means}}.]][[
      It reports: {{shorten(either(failing.message, owner.status.failureMessage), 400)}}]]
    resolution:
      - text: Read its conditions and events.
        command: kubectl describe {{owner.kind.lowerAscii()}} {{owner.name}} -n {{owner.namespace}}
      - text: Find the Machines that are not Running.
        command: kubectl get machines -n {{owner.namespace}} -o wide

  - id: capi-vm-not-ready
    summary: A virtual machine reports an error, or has not come up for a long time.
    needs:
      - vcenter if mayWaitForVCenter(failing) && failing.type != "VirtualMachineNetworkReady"
      - workload-network if failing.type == "VirtualMachineNetworkReady"
      - datastore if detail.lowerAscii().contains("datastore")
    breaks: datastore if detail.contains("Insufficient disk space on datastore")
    severity: warning
    explains: capi-machine-waiting-for-cluster via same-cluster
    $kinds: VirtualMachine.vmoperator.vmware.com|VSphereVM
    $object: vm
    where: '!either(vm.spec.powerState, "").like("PoweredOff|poweredOff|Suspended|suspended")'
    $failed: the VM has failed
    $fault: AboutStartingVM && (ErrorOrOverdue || failing.reason.like("*NotFound"))
    unless: healthy(nodeOf(vm)) || healthy(lookup("Machine", vm.namespace, vm.name)) && !conditions(lookup("Machine", vm.namespace, vm.name)).exists(c, c.type == "NodeHealthy")
    title: "{{vm}} is not ready[[: {{shorten(either(conditionDetail(failing), detail), 90)}}||: {{reason}}||]]"
    cause: >-
      The virtual machine cannot be created or started[[: its {{failing.type}} condition is
      False]][[, with the reason {{failing.reason}}]].[[ That means that {{told(failing).means}}.]][[ Its controller reports: {{shorten(detail, 400)}}]]
    resolution:
      - text: Read the VM's conditions and events.
        command: kubectl describe {{vm.kind.lowerAscii()}} {{vm.name}} -n {{vm.namespace}}
      - text: In the vSphere Client, look at the tasks and events of the VM {{vm.name}}, or of its resource pool if it was never created.
        runOn: vcenter
