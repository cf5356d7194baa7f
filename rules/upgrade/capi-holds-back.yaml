# Cluster API says why it does not create, upgrade or replace Machines.
version: 2
about: subject
from: condition
per: [cluster.id]
cases:
  - id: capi-lifecycle-hook-blocking
    summary: A lifecycle hook has been holding a cluster's creation, upgrade or deletion for a long time.
    verified: [upstream]
    explains: capi-rollout-stuck
    message:
      - 'hook "<hook>" is blocking<: <detail...>|>'
      - "Following hooks are blocking <*>: <hook><: <detail...>|>"
    shows: the hook asks Cluster API to wait
    confirm:
      - where: age(message) > duration("30m")
        request:
          what: the Cluster's TopologyReconciled condition, which shows how long the hook has been blocking
          runOn: management
          command: kubectl get cluster {{cluster.name}} -n {{cluster.namespace}} -o yaml
    per: [cluster.id, hook]
    title: 'The {{hook}} lifecycle hook holds up [[cluster {{cluster.name}}||the cluster]][[: {{shorten(detail, 80)}}]]'
    cause: >-
      A runtime extension, or a hook annotation on the Cluster, keeps answering {{hook}} with a request to wait.
      Cluster API does not go on until that ends.[[ The reason given is: {{shorten(detail, 400)}}]]
    resolution:
      - text: Read the hook's whole message, under TopologyReconciled, and fix what it waits for.
        runOn: management
        command: kubectl describe cluster {{cluster.name}} -n {{cluster.namespace}}
      - text: Find the extension that serves the hook. Its log has the details.
        runOn: management
        command: kubectl get extensionconfigs -o yaml
    references:
      - title: Cluster API's definition of a Cluster
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/cluster_types.go

  - id: capi-workers-version-skew
    summary: A node pool gets no new Machines, because its Kubernetes version does not fit the control plane's.
    verified: [upstream]
    message: MachineSet version (<pool>) and ControlPlane version (<control>) do not conform to
    shows: a preflight check refuses the two versions
    unless:
      # The versions differ in every upgrade, until the pool's turn comes.
      - where: message.text.contains("ControlPlaneIsStable")
      - object: Cluster.cluster.x-k8s.io as upgrading
        where: condition(self, "TopologyReconciled").reason.like("ClusterUpgrading|*UpgradePending")
    confirm:
      - where: age(message) > duration("30m")
        request:
          what: the MachineSets' conditions, which show how long they have been blocked
          runOn: management
          command: kubectl get machinesets -A -o yaml
    per: [cluster.id, pool]
    title: "[[{{subject.kind}} {{subject.name}}||A node pool]] gets no new Machines: its version {{pool}} does not fit the control plane's {{control}}"
    cause: >-
      Cluster API creates no Machine whose version breaks the skew policy of Kubernetes or kubeadm, and kubeadm
      joins only nodes of the control plane's own minor version. The pool is neither scaled up nor repaired meanwhile.
    resolution:
      - text: Compare the versions of the pools and the control plane.
        runOn: management
        command: kubectl get kubeadmcontrolplanes,machinedeployments -n {{either(subject.namespace, cluster.namespace)}}
      - text: See whether a defer-upgrade or hold-upgrade-sequence annotation keeps the pool back.
        runOn: management
        command: kubectl get clusters -n {{either(subject.namespace, cluster.namespace)}} -o yaml
    references:
      - title: Cluster API's preflight checks of a MachineSet
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machineset/machineset_preflight.go

  - id: control-plane-remediation-refused
    summary: An unhealthy control plane Machine is not replaced, because that would be unsafe or has failed too often.
    verified: [article]
    # "loosing" is Cluster API's spelling.
    message:
      - remediate if current replicas are less or equal to 1
      - remediate this machine because this could result in <etcd loosing quorum|loosing Kubernetes control plane components>
      - remediate this machine because <there is no healthy Machine to forward etcd leadership to|the operation already failed <retries> times>
    about: machine
    shows: the control plane refuses to replace the Machine
    unless: deleting(machine)
    title: >-
      [[Control plane Machine {{machine.name}}||A control plane Machine]] is unhealthy, but is not replaced:
      {{known(retries) ? "its " + retries + " retries are used up" : message.text.contains("current replicas") ? "it is the only one" : "too few of the others are healthy"}}
    cause: >-
      A MachineHealthCheck has marked the Machine, and the KubeadmControlPlane declines to delete it.
      {{known(retries) ? "Its predecessors failed too, so the fault is unlikely to lie with this one VM."
      : "Deleting it by hand could lose etcd's quorum or the cluster's data."}}
      This says why the cluster does not heal, and not why the Machine is unhealthy.
    resolution:
      - text: Read the Machine's health conditions.
        runOn: management
        command: kubectl describe machine {{machine.name}} -n {{machine.namespace}}
      - text: Read the health of etcd and of the other control plane Machines.
        runOn: management
        command: kubectl describe kubeadmcontrolplanes -n {{machine.namespace}}
    references:
      - title: "Cluster API: health checks and their limits"
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/healthchecking.md

  - id: capi-workers-held-by-control-plane
    summary: Worker Machines wait, as they should, until the control plane is stable.
    verified: [upstream]
    severity: info
    message:
      - is <upgrading|provisioning> ("<check>" preflight <check failed|failed>)
      - 'has a pending version upgrade to <*> ("<check>" preflight check failed)'
      - "MachineDeployment(s) <*> on hold. Control plane is"
    from: ~
    shows: workers wait for the control plane
    title: Worker Machines are held back until the control plane is stable
    cause: >-
      Cluster API creates and upgrades no worker while the control plane is being created or upgraded.
      That is normal. If it lasts, the fault lies with the control plane.
    resolution:
      - text: Check that the control plane's rollout moves on.
        runOn: management
        command: kubectl get kubeadmcontrolplane,machines -n {{cluster.namespace}}
    references:
      - title: Cluster API's preflight checks for a MachineSet
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machineset/machineset_preflight.go
