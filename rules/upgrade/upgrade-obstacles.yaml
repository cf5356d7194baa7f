# The state of a cluster keeps it from being upgraded or repaired.
version: 2
cases:

  - id: vks-release-incompatible
    summary: A cluster uses or asks for a Kubernetes release that the installed VKS does not support.
    verified: [case]
    explains: capi-cluster-not-ready
    # A subscribed library always holds old, incompatible releases. Only one in use matters.
    any:
      - object: TanzuKubernetesCluster as target
        where: condition(target, "TanzuKubernetesReleaseCompatible").status == "False"
        shows: the cluster's release is not compatible
      - all:
          - object: Cluster.cluster.x-k8s.io as target
          - object: KubernetesRelease|TanzuKubernetesRelease as release
            side: supervisor
            where: >-
              (release.name == target.metadata.labels["run.tanzu.vmware.com/tkr"] ||
              release.name == target.spec.topology.version.replace("+", "---")) &&
              condition(release, "Compatible").status == "False"
            shows: the cluster's release is not compatible
    per: [target.namespace, target.name]
    title: The Kubernetes release[[ {{either(release.name, target.spec.topology.controlPlane.tkr.reference.name)}}]] of {{target}} is not compatible with the installed VKS
    cause: Each VKS version supports a range of Kubernetes releases, and this one lies outside it.
    resolution:
      - text: Read the VKS version, with GET /api/vcenter/namespace-management/supervisor-services/tkg.vsphere.vmware.com/versions.
        runOn: vcenter
      - text: Choose a release that shows True under both READY and COMPATIBLE. If there is none, add one to the content library.
        command: kubectl get kubernetesreleases
      - text: Move the cluster to that release.
        risk: The change replaces every node of the cluster.
    references:
      - title: A field report on VKS 3.7
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/airgap-vcf911/README.md

  - id: vks-upgrade-precheck-addons
    summary: A cluster's add-ons are not all reconciled, which blocks a version change.
    verified: [article]
    symptom: true
    when:
      - object: Cluster.cluster.x-k8s.io as target
      - each: conditions(target) as failing
        where: failing.type.like("AddonsReconciled|AddonReconciled") && either(unchangedFor(failing) > duration("15m"), cluster.pasted)
        cite: 'known(failing.message) ? failing.message : failing.status'
        shows: "{{failing.type}} is {{failing.status}}"
    unless:
      # The condition only sums up the packages, and a failing one has its own finding.
      - object: unhealthy PackageInstall
        where: condition(self, "ReconcileFailed").status == "True"
    confirm:
      - where: unchangedFor(failing) > duration("15m")
        request:
          what: whether the condition lasts, since every change of an add-on sets it for a while
          command: kubectl describe cluster {{target.name}} -n {{target.namespace}}
    title: "The add-ons of {{target}} are not reconciled, which blocks its upgrade[[: {{shorten(failing.message, 60)}}]]"
    cause: VKS admits a change of the Kubernetes version only while every add-on that it manages is reconciled.
    appliesTo: VKS 3.5.0 and later
    resolution:
      - text: Find the package that is not reconciled. Its description says why.
        runOn: guest
        command: kubectl get packageinstalls -A
      - text: When it is fixed, check that AddonsReconciled is True.
        command: kubectl describe cluster {{target.name}} -n {{target.namespace}}
    references:
      - title: VKS 3.5 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-35-release-notes.html

  - id: vks-windows-single-linux-node
    summary: In a Windows cluster with one Linux node, a system pod's replacement finds its host port taken.
    tags: [windows]
    verified: [article]
    refines: pod-unschedulable*
    message: ["node(s) had untolerated taint {os: windows}", "node(s) had untolerated taint(s)"]
    about: pod
    where: self.text.matches("(^|[^0-9])1 node.s. didn.t have free ports") && size(self.text.split("preemption")[0].split(", ")) == 2
    shows: the port is taken on the one Linux node
    when:
      # From 1.35 the scheduler does not name the taint.
      - any:
          - where: 'message.text.contains("{os: windows}")'
          - where: 'size(objects("Node").filter(n, !n.spec.taints.exists(t, t.key == "os" && t.value == "windows"))) == 1 && size(objects("Node")) > 1'
    title: "{{workload(pod)}} cannot be updated: its host port is in use on the only Linux node"
    cause: >-
      The old pod holds the host port on the cluster's one Linux node, and the Windows nodes are tainted. A rolling
      update stops the old pod only after the new one runs, so it never ends.
    appliesTo: Kubernetes release v1.33, with one control plane node and only Windows workers
    resolution:
      - text: Add control plane nodes or a Linux node pool to the Cluster.
        runOn: supervisor
        command: kubectl edit cluster {{cluster.name}} -n {{cluster.namespace}}
      - text: Check that the new pod has a node.
        command: kubectl get pods -n {{pod.namespace}} -o wide
    references:
      - title: VKS Image Builder's guide to Windows nodes
        url: https://github.com/vmware/vks-image-builder/blob/HEAD/docs/windows.md

  - id: capi-remediation-short-circuited
    summary: A MachineHealthCheck replaces no Machine because too many are unhealthy.
    verified: [upstream]
    symptom: true
    message:
      - "not started or unhealthy machines <*>(total: <total>, unhealthy: <unhealthy>,"
      - "Remediation is not allowed, the number of not started or unhealthy machines"
    about: machinehealthcheck
    shows: remediation is switched off
    unless: condition(machinehealthcheck, "RemediationAllowed").status == "True"
    title: "Unhealthy Machines are not replaced: [[{{unhealthy}} of {{total}} are||too many are]] unhealthy, beyond the limit of {{machinehealthcheck}}"
    cause: >-
      A MachineHealthCheck stops its remediation when the number of unhealthy or unstarted Machines is outside
      its maxUnhealthy or unhealthyRange. That is why they stay; it is not why they are unhealthy.
    resolution:
      - text: Find the unhealthy Machines, and fix what they have in common. Remediation then resumes by itself.
        runOn: management
        command: kubectl get machines,machinehealthchecks -n {{machinehealthcheck.namespace}}
    references:
      - title: Cluster API's MachineHealthCheck controller
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go
