# A package is kept from being updated.
version: 2
cases:

  - id: package-paused
    summary: A PackageInstall or App is paused, so changes to it are not applied.
    verified: [upstream]
    severity: info
    object: PackageInstall|App as paused
    where: paused.spec.paused == true || paused.status.friendlyDescription == "Canceled/paused"
    shows: reconciliation is paused
    let: {install: workload(paused)}
    subject: install
    adjust:
      - severity: warning if install.namespace.like("vmware-system-*|svc-*")
        because: The platform manages this package, and cannot upgrade it meanwhile.
    title: "{{install}} is paused, so changes to it are not applied"
    cause: >-
      kapp-controller skips a paused or cancelled package. What it installed keeps running, but new
      versions and values are not applied, and edits made by hand are not undone.
    resolution:
      - text: Find out why it was paused, then resume it.
        command: >-
          kubectl patch {{install.kind.lowerAscii()}} {{install.name}} -n {{install.namespace}}
          --type merge -p '{"spec":{"paused":false,"canceled":false}}'
        risk: Resuming undoes every edit made by hand to the package's resources, and a pause often protects such a workaround.
      - use: check-package-reconciles
    references:
      - title: "kapp-controller: paused and cancelled Apps"
        url: https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/app/app_reconcile.go

  - id: package-daemonset-on-delete
    summary: A package waits for a DaemonSet whose OnDelete strategy never replaces its old pods.
    verified: [article]
    refines: [package-wait-timeout, package-reconcile-failed]
    when:
      - object: unhealthy PackageInstall|App as install
        cite: install.status.usefulErrorMessage
        shows: the package waits for the DaemonSet
      - object: DaemonSet of install
        where: daemonset.spec.updateStrategy.type == "OnDelete"
        shows: the DaemonSet does not replace its pods by itself
      - let: {updated: 'or(daemonset.status.updatedNumberScheduled, 0)'}
      - where: updated < daemonset.status.desiredNumberScheduled
        shows: not all of its pods are up to date
    subject: daemonset
    title: "{{daemonset}} has update strategy OnDelete, so {{workload(install)}} never finishes updating"
    cause: >-
      With updateStrategy OnDelete, Kubernetes replaces a pod only when someone deletes it. {{updated}} of
      {{daemonset.status.desiredNumberScheduled}} pods are up to date, and kapp waits for the rest until it times out.
    resolution:
      - text: Confirm that UP-TO-DATE stays below DESIRED.
        command: kubectl get daemonset {{daemonset.name}} -n {{daemonset.namespace}}
      - text: Find the old pods by their revision. Each is replaced once it is deleted; see the article for the procedure.
        command: kubectl get pods -n {{daemonset.namespace}} -o wide -L controller-revision-hash
        risk: Deleting a pod of a network or storage add-on interrupts that service on its node. Take one node at a time.
      - use: check-package-reconciles
    references:
      - title: "Broadcom KB 429609: Resolving ClusterBootstrapFailed: Add-on Reconciliation Failures during Cluster Lifecycle Operations"
        url: https://knowledge.broadcom.com/external/article/429609

  - id: helm-release-pending
    summary: Helm refuses to change a release whose last operation has not ended.
    message: another operation (install/upgrade/rollback) is in progress
    about: subject
    shows: Helm refuses the release
    title: A Helm release is still pending from another install, upgrade or rollback
    cause: >-
      The release's newest revision is in a pending state. Either another Helm run is at work on it, or one was
      interrupted before it could record its end, and then the state does not clear by itself.
    resolution:
      - text: Find the release, and see since when it is pending.
        command: helm list --all-namespaces --pending
      - text: Make sure that no pipeline or controller still works on it, then find its last deployed revision.
        command: helm history <release> -n <namespace>
