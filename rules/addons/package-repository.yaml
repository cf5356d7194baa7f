# A PackageRepository does not reconcile.
version: 2
cases:

  - id: package-repository-failed
    summary: A PackageRepository does not reconcile, so its packages are missing or out of date.
    needs: [packages]
    symptom: true
    explains:
      # A repository serves its own namespace, or all of them if it is in the global one.
      # The rules that refine this one also call their package or repository `install`.
      - rule: package-not-found via same-cluster
        where: install.kind == "PackageRepository" && (symptom.namespace == install.namespace || install.namespace.like("tkg-system|*-global"))
    object: unhealthy PackageRepository as install
    where: condition(install, "ReconcileFailed").status == "True"
    cite: packageWords(install, "ReconcileFailed")
    shows: the repository does not reconcile
    also:
      - where: present(install.status.usefulErrorMessage)
        request:
          what: the repository's error, in status.usefulErrorMessage
          command: kubectl get packagerepository {{install.name}} -n {{install.namespace}} -o yaml
    title: "{{install}} does not reconcile"
    cause: >-
      kapp-controller cannot load the repository, so its packages are missing or out of
      date.[[ It reports: {{shorten(install.status.usefulErrorMessage, 300)}}]]
    resolution:
      - text: Read status.usefulErrorMessage, and the address under spec.fetch.
        command: kubectl get packagerepository {{install.name}} -n {{install.namespace}} -o yaml
      - text: After the fix, check that the repository's packages are listed.
        command: kubectl get packages.data.packaging.carvel.dev -n {{install.namespace}}

  - id: package-repository-conflict
    summary: A PackageRepository brings a package that already exists with other contents.
    verified: [article]
    refines: [package-repository-failed, package-reconcile-failed]
    message: "Conflicting resources: <kind>/<entry> is already present but not identical (mismatch in <part>)"
    about: packagerepository
    shows: the package already exists with other contents
    let: {install: packagerepository}
    title: "[[PackageRepository {{install.name}}||A PackageRepository]] conflicts with the existing {{kind}} {{entry}}"
    cause: >-
      {{kind}} {{entry}} is already present from another repository, and differs in {{part}}, as happens
      when a private copy of a repository joins the public one. kapp will not overwrite it, so the new repository does not load.
    resolution:
      - text: See whether the earlier repository is still there, and which installs use its packages.
        command: kubectl get pkgr,pkgi -n {{install.namespace}}
      - text: If it is gone, remove the packages that it left behind. The error names only the first; the article has the whole procedure.
        command: kubectl delete {{kind.lowerAscii()}}.data.packaging.carvel.dev {{entry}} -n {{install.namespace}}
        risk: A PackageInstall that refers to a deleted package fails until the new repository provides it.
      - text: Check for "Reconcile succeeded".
        command: kubectl get pkgr {{install.name}} -n {{install.namespace}}
    references:
      - title: "Broadcom KB 432841"
        url: https://knowledge.broadcom.com/external/article/432841
