# A setting of a Cluster keeps its rollout from ending.
version: 2
severity: critical
explains: capi-rollout-stuck
cases:
  - id: capi-cluster-paused
    summary: A Cluster is paused, so nothing upgrades, scales or repairs it.
    explains: capi-deletion-stuck via same-cluster where symptom.namespace == target.namespace && symptom.spec.clusterName == target.name
    verified: [upstream, lab]
    severity: warning
    any:
      - object: Cluster.cluster.x-k8s.io as target
        where: target.spec.paused == true || "cluster.x-k8s.io/paused" in target.metadata.annotations
        shows: the Cluster is paused
      - message: ["Cluster spec.paused is set to true", "Cluster has the cluster.x-k8s.io/paused annotation"]
        where: cluster.pasted && size(seen(objects("Cluster"))) == 0
        shows: the Cluster is paused
    # The add-on manager's own pause is judged by vks-cluster-left-paused.
    unless: '"tkg.tanzu.vmware.com/paused" in target.metadata.annotations'
    per: [cluster.id, target.name]
    adjust:
      - severity: info if conditions(target).exists(c, c.type == "Paused" && unchangedFor(c) < duration("15m")) && !cluster.pasted
        because: The pause began only minutes ago, as it does for a backup or a move.
    title: "[[{{target}}||The Cluster]] is paused, so it is not upgraded, scaled or repaired"
    cause: >-
      Cluster API's controllers skip a paused Cluster and all its Machines. Changes to
      it are accepted, and take effect only when the pause is lifted.
    resolution:
      - text: Find out who paused it. A backup, a move or a repair may still be under way.
        runOn: management
        command: kubectl get cluster [[{{target.name}}||<cluster-name>]] -n {{target.namespace}} -o yaml --show-managed-fields
      - text: Lift the pause. A Machine can take ten minutes to notice.
        if: either(target.spec.paused, !known(target)) == true
        runOn: management
        command: kubectl patch cluster [[{{target.name}}||<cluster-name>]] -n {{target.namespace}} --type merge -p '{"spec":{"paused":false}}'
        tested: true
        risk: Every change made during the pause takes effect at once, which can replace nodes.
      - text: Remove the annotation that pauses it.
        if: known(target.metadata.annotations["cluster.x-k8s.io/paused"])
        runOn: management
        command: kubectl annotate cluster [[{{target.name}}||<cluster-name>]] -n {{target.namespace}} cluster.x-k8s.io/paused-
        risk: Every change made during the pause takes effect at once, which can replace nodes.
    references:
      - title: Cluster API's definition of a Cluster
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/cluster_types.go

  - id: vks-cluster-left-paused
    summary: The pause that a release change puts on a Cluster is not lifted, because its ClusterBootstrap lags behind.
    verified: [upstream]
    when:
      - object: Cluster.cluster.x-k8s.io as target
        where: target.spec.paused == true && "tkg.tanzu.vmware.com/paused" in target.metadata.annotations
        cite: target.metadata.annotations["tkg.tanzu.vmware.com/paused"]
        shows: the add-on manager paused the Cluster for this release
      # Every release change pauses the Cluster for a moment.
      - any:
          - each: conditions(target) as pause
            where: (pause.type == "Paused" || pause.reason.like("*Paused")) && unchangedFor(pause) > duration("15m")
            shows: the pause has lasted {{unchangedFor(pause)}}
          - where: cluster.pasted && !seen(conditions(target)).exists(c, known(unchangedFor(c)))
      - let:
          wanted: target.metadata.annotations["tkg.tanzu.vmware.com/paused"]
          bootstrap: lookup("ClusterBootstrap", target.namespace, target.name)
    unless: bootstrap.spec.paused == true
    confirm:
      - where: unchangedFor(pause) > duration("15m")
        request:
          what: the Cluster's conditions, which show how long the pause has lasted
          runOn: supervisor
          command: kubectl describe cluster {{target.name}} -n {{target.namespace}}
      - where: bootstrap.status.resolvedTKR != wanted
        shows: the ClusterBootstrap has not reached that release
        request:
          what: the ClusterBootstrap, with status.resolvedTKR and its conditions
          runOn: supervisor
          command: kubectl get clusterbootstrap {{target.name}} -n {{target.namespace}} -o yaml
    title: "{{target}} stays paused until its ClusterBootstrap reaches {{wanted}}"
    cause: >-
      A webhook pauses a Cluster whose release changes, and the add-on manager lifts the pause once
      the ClusterBootstrap has resolved that release.[[ It is still at {{bootstrap.status.resolvedTKR}}.]]
      No node is upgraded meanwhile.
    appliesTo: the add-on manager of tanzu-framework v0.28
    resolution:
      - text: Read the ClusterBootstrap's conditions.
        command: kubectl describe clusterbootstrap {{target.name}} -n {{target.namespace}}
      - text: Find the add-on manager, and search its log for the cluster's name.
        command: kubectl get pods -A | grep tanzu-addons-controller-manager
      - text: Take what they show to Broadcom Support. Do not lift the pause by hand, or nodes roll before their add-ons are in place.
        supportOnly: true
    references:
      - title: Tanzu Framework's webhook that pauses a Cluster
        url: https://github.com/vmware-tanzu/tanzu-framework/blob/v0.28.1/addons/webhooks/cluster_pause_webhook.go

  - id: vks-max-pods-endless-rollout
    summary: VKS 3.6.0 replaces control plane nodes without end when maxPods is above 110.
    verified: [article]
    confidence: likely
    when:
      - object: Cluster.cluster.x-k8s.io as target
        where: age(target) > duration("1h")
      - each: target.spec.topology.variables as variable
        where: variable.name == "kubernetes" && variable.value.kubeletConfiguration.maxPods > 110
        shows: maxPods is above 110
      - object: PackageInstall as service
        side: supervisor
        where: service.spec.packageRef.refName == "tkg.vsphere.vmware.com" && service.status.version.like("3.6.0|3.6.0+*|3.6.0-*")
        shows: VKS is at 3.6.0
      - object: Machine
        where: workload(machine).kind == "KubeadmControlPlane" && machine.spec.clusterName == target.name && age(machine) < duration("30m")
        cite: machine.metadata.creationTimestamp
        shows: a control plane Machine was created {{age(machine)}} before the collection
    title: VKS 3.6.0 keeps replacing the control plane of {{target}}, because maxPods is {{variable.value.kubeletConfiguration.maxPods}}
    cause: A defect in VKS 3.6.0 rolls the control plane again and again where the kubelet's maxPods is above 110.
    appliesTo: VKS 3.6.0
    resolution:
      - text: Check that control plane Machines keep being created and deleted.
        command: kubectl get machines -n {{target.namespace}} -l cluster.x-k8s.io/control-plane -w
      - text: Upgrade VKS to 3.6.1 or later.
        runOn: vcenter
    references:
      - title: VKS 3.6 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-36-release-notes.html
