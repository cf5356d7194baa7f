# The Supervisor refuses a change to a Cluster, in a pre-check or a webhook.
version: 2
about: subject
per: [cluster.id]
cases:
  - id: vks-upgrade-precheck-failed
    summary: VKS refuses an upgrade because the cluster's system checks have not succeeded.
    symptom: true
    verified: [article]
    refines: webhook-denied
    message: SystemChecksSucceeded condition is not True
    shows: the upgrade is refused
    unless:
      - object: Cluster.cluster.x-k8s.io as passed
        where: self.name == cluster.name && condition(self, "SystemChecksSucceeded").status == "True"
    also:
      - object: Cluster.cluster.x-k8s.io as target
        where: condition(target, "SystemChecksSucceeded").status == "False"
        shows: a system check has failed
        request:
          use: cluster-request
          what: the Cluster's SystemChecksSucceeded condition, which names the check
    title: VKS refuses the upgrade, because a pre-check has failed and SystemChecksSucceeded is not True
    cause: >-
      Before a version change, VKS checks the guest for what would stall a rollout.
      The Cluster's SystemChecksSucceeded condition names the failed check, one at a time.
    appliesTo: VKS 3.5 and later
    resolution:
      - text: Read which check failed.
        runOn: supervisor
        command: kubectl get cluster {{cluster.name}} -n {{cluster.namespace}} -o jsonpath='{.status.conditions[?(@.type=="SystemChecksSucceeded")].message}'
    references:
      - title: VKS 3.5 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-35-release-notes.html

  - id: vks-upgrade-precheck-dry-run
    summary: The upgrade pre-check's trial request was rejected in the guest.
    refines: vks-upgrade-precheck-failed
    message: ["DryRunChecks failed: <detail...>", "DryRunChecks failed"]
    shows: the dry run was rejected
    title: "The upgrade pre-check blocks the cluster, because its dry run failed[[: {{shorten(detail, 85)}}]]"
    cause: >-
      Something in the guest rejected a trial request of the kind that a rollout makes. The dry run
      repeats every 24 hours by default, so the message can be older than a fix.
    appliesTo: VKS 3.6 and later
    resolution:
      - text: Read the whole message, and fix what rejected the request if you can.
        runOn: supervisor
        command: kubectl describe cluster {{cluster.name}} -n {{cluster.namespace}}
      - text: To upgrade regardless, first unmanage the cluster in TMC, if it is there, and wait until the agent's namespace is gone.
      - text: Skip the check, then set spec.topology.version to the new release.
        runOn: supervisor
        command: kubectl annotate cluster {{cluster.name}} -n {{cluster.namespace}} kubernetes.vmware.com/dangerous-skip-misconfigured-software-check-for-update=
        risk: This repairs nothing. What rejected the dry run may keep the CNI from starting on new nodes.
      - text: After the upgrade, remove the annotation, and register the cluster with TMC again if you unmanaged it.
        runOn: supervisor
        command: kubectl annotate cluster {{cluster.name}} -n {{cluster.namespace}} kubernetes.vmware.com/dangerous-skip-misconfigured-software-check-for-update-

  - id: vks-upgrade-precheck-pdb
    summary: The upgrade pre-check refuses a cluster because a PodDisruptionBudget would stall a drain.
    verified: [article]
    refines: vks-upgrade-precheck-failed
    message: ["PodDisruptionBudgets blocking rollouts: <ns>/<budgetName>", "PodDisruptionBudgets blocking rollouts"]
    shows: the pre-check objects to the budget
    let: {budget: 'lookup("PodDisruptionBudget", ns, budgetName)'}
    also:
      - where: budget.status.disruptionsAllowed == 0
        shows: the budget allows no disruption
    title: The upgrade pre-check blocks the cluster, because [[{{budget}}||a PodDisruptionBudget]] would stall a drain
    cause: >-
      The disruption budget would keep a node from being emptied, so VKS refuses the version change beforehand.
      Such a budget allows no disruption, selects no pod, or has all its pods on the cluster's only worker.
    appliesTo: VKS 3.5.0 and later
    resolution:
      - text: Find every budget with 0 under ALLOWED DISRUPTIONS.
        runOn: guest
        command: kubectl get pdb -A
      - text: See what the budget requires, and settle with the application's owner how it can allow a disruption. No procedure is on record; see the references, or ask Broadcom Support.
        runOn: guest
        command: kubectl describe pdb {{budgetName}} -n {{ns}}
      - use: recheck-system-checks
    references:
      - title: VKS 3.5 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-35-release-notes.html
      - title: Broadcom KB 422362

  - id: vks-upgrade-precheck-webhook
    summary: The upgrade pre-check refuses a cluster that has a listed third-party admission webhook.
    refines: vks-upgrade-precheck-failed
    message: ["MisconfiguredSoftwareChecks failed: [<webhooks...>]", "MisconfiguredSoftwareChecks failed"]
    shows: the pre-check objects to these webhooks
    title: The upgrade pre-check blocks the cluster because of third-party webhooks[[ ({{shorten(webhooks, 85)}})]]
    cause: >-
      VKS does not replace nodes while certain admission webhooks are registered, since they could keep the CNI
      from starting on a new node. It goes by their names, whatever their health or failure policy.
    appliesTo: VKS 3.6 and later
    resolution:
      - text: From VKS 3.6.3 a cluster can have an allow list of webhooks. Ask Broadcom Support about it before you take the steps below.
      - text: Back up the webhook configurations.
        runOn: guest
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml > webhooks-backup.yaml
      - text: Delete the configurations that hold the named webhooks, upgrade, and then restore them.
        runOn: guest
        risk: Their policies are not enforced while they are gone.
      - text: Or skip the check, and remove the annotation after the upgrade. TMC removes it from the clusters that it manages.
        runOn: supervisor
        command: kubectl annotate cluster {{cluster.name}} -n {{cluster.namespace}} kubernetes.vmware.com/dangerous-skip-misconfigured-software-check-for-update=
        risk: A webhook that is down during the rollout can leave new nodes without a CNI.
      - use: recheck-system-checks

  - id: vks-bootstrap-addons-variable-dropped
    summary: Applying a Cluster's manifest again is refused, because the manifest lacks the bootstrapAddons variable.
    verified: [case]
    refines: webhook-denied
    message: failed to get CNI addon name from bootstrapAddons
    shows: the change is refused
    title: The Cluster manifest is refused, because applying it drops the bootstrapAddons variable
    cause: >-
      A webhook added bootstrapAddons to the Cluster when it was created. Applying the original manifest
      replaces the whole list of variables, so the one that names the CNI is lost.
    appliesTo: VKS 3.7, with VKr 1.35 or later
    resolution:
      - text: See the variables that the stored Cluster has.
        runOn: supervisor
        command: kubectl get cluster {{cluster.name}} -n {{cluster.namespace}} -o jsonpath='{.spec.topology.variables}'
      - text: Write the change as a JSON patch in change.json, adding any new variable at /spec/topology/variables/-, and apply that.
        runOn: supervisor
        command: kubectl patch cluster {{cluster.name}} -n {{cluster.namespace}} --type=json --patch-file=change.json
        risk: A change to the variables can replace the nodes.
    references:
      - title: A field report on VKS 3.7
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/airgap-vcf911/README.md

  - id: vks-release-osimage-unresolved
    summary: No Kubernetes release and OS image match a Cluster's version and selectors.
    verified: [article]
    severity: critical
    refines: webhook-denied
    message: ["could not resolve TKR/OSImage", "Could not resolve KR/OSImage", "Missing compatible KR/OSImage"]
    shows: the release cannot be resolved
    let:
      wanted: capture(message.text, 'k8sVersionPrefix:<*>"<found>"').found
      selector: capture(message.text, 'osImageSelector:<*>"<found...>"').found
    title: No Kubernetes release with an OS image matches [[version {{wanted}}||the Cluster's version]] and its selectors
    cause: >-
      The Supervisor finds no compatible release (TKr) of that version with exactly one OSImage that fits
      the selector[[ {{selector}}]]. It refuses the change to the Cluster, so no rollout begins.
    resolution:
      - text: List the releases, and choose one that is both Ready and Compatible.
        runOn: supervisor
        command: kubectl get kubernetesreleases
      - text: >-
          Check that it has an image for the OS that the annotation run.tanzu.vmware.com/resolve-os-image
          selects, Photon by default. If the content library is still importing, wait for the image.
        runOn: supervisor
        command: kubectl get osimage --show-labels
      - text: Correct the Cluster's version or selector, and apply it again.
        runOn: supervisor
    references:
      - title: vSphere with Tanzu documentation
        url: https://docs.vmware.com/en/VMware-vSphere/8.0/vsphere-with-tanzu-tkg/GUID-B3417114-5BDE-4096-B375-D9382891AD92.html
