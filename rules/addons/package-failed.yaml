# A package fails, for a reason that no other rule knows.
version: 2
define:
  clauses:
    install-and-error:
      - let:
          install: workload(failing)
          detail: either(failing.status.usefulErrorMessage, workload(failing).status.usefulErrorMessage)
symptom: true
also:
  - where: known(detail) || present(failing.status.usefulErrorMessage)
    request:
      what: the package's error, in status.usefulErrorMessage
      command: kubectl get {{install.kind.lowerAscii()}} {{install.name}} -n {{install.namespace}} -o yaml
subject: install
resolution:
  - text: Read status.usefulErrorMessage.
    command: kubectl get {{install.kind.lowerAscii()}} {{install.name}} -n {{install.namespace}} -o yaml
needs: packages
cases:
  - id: package-reconcile-failed
    summary: A Carvel package does not reconcile.
    grace: 5m
    use: reconciled-later
    # VKS names an add-on's PackageInstall after the cluster, as it does the ClusterBootstrap.
    explains: vks-addon-reconcile-failed via same-cluster where install.name.startsWith(symptom.name + "-")
    any:
      - all:
          - object: unhealthy PackageInstall|App as failing
            where: condition(failing, "ReconcileFailed").status == "True"
            cite: packageWords(failing, "ReconcileFailed")
            shows: the package does not reconcile
          - use: install-and-error
      - message: "kapp: Error: <detail...>"
        about: packageinstall
        from: log
        shows: kapp could not deploy the package
        let: {install: packageinstall}
    title: "[[{{install.kind}} {{install.namespace}}/{{install.name}}||A Carvel package]] does not reconcile[[: its {{capture(detail, 'waiting on reconcile <resource> (').resource}} does not become ready||: {{shorten(capture(detail, 'API server says: <answer...>').answer, 100)}}||]]"
    cause: "kapp-controller cannot reconcile the package[[: {{shorten(detail, 300)}}||, and the input does not hold its error.]]"
    resolution:
      - text: See which of the App's stages (fetch, template or deploy) failed, and its whole output.
        command: kubectl describe apps.kappctrl.k14s.io {{install.name}} -n {{install.namespace}}
      - use: check-package-after-fix

  - id: package-delete-failed
    summary: kapp-controller cannot remove a package that was deleted.
    refines: deletion-stuck-finalizer
    when:
      - object: PackageInstall|App as failing
        where: condition(failing, "DeleteFailed").status == "True"
        cite: packageWords(failing, "DeleteFailed")
        shows: the deletion fails
      - use: install-and-error
    title: "[[{{install.kind}} {{install.namespace}}/{{install.name}}||A Carvel package]] cannot be deleted[[: {{shorten(detail, 90)}}]]"
    cause: >-
      kapp-controller fails to remove the package's resources, and keeps its finalizer on the package
      until it succeeds.[[ It reports: {{shorten(detail, 300)}}]]
    resolution:
      - text: Check that the ServiceAccount in spec.serviceAccountName and its role bindings still exist, since the deletion runs as that account.
        command: kubectl get serviceaccounts,rolebindings -n {{install.namespace}}
