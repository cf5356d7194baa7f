# A PackageInstall gets no version to install.
version: 2
refines: package-reconcile-failed
cases:

  - id: package-not-found
    summary: A PackageInstall asks for a package or version that no repository provides.
    verified: [upstream]
    use: reconciled-later
    about: packageinstall
    any:
      - message: "Expected to find at least one version, but did not (details: all=<offered> <filters...>"
        shows: no version of the package qualifies
      - message: "Reconcile failed: Package <named> not found"
        shows: the namespace sees no package of that name
      - message: "Package <named> not found"
        from: state
        # A Carvel package's name has at least three parts.
        where: cluster.pasted && named.matches("^[a-z0-9-]+([.][a-z][a-z0-9-]*){2,}$")
        shows: the namespace sees no package of that name
      - message: Expected to find at least one version, but did not
        as: cut
        where: '!self.text.contains("all=")'
        shows: no version of the package qualifies
      - object: unhealthy PackageInstall
        where: packageinstall.status.usefulErrorMessage.like("Package * not found")
        shows: the namespace sees no package of that name
    let:
      install: packageinstall
      wanted: either(packageinstall.spec.packageRef.refName, named)
      constraint: packageinstall.spec.packageRef.versionSelection.constraints
      none: '!known(cut) && either(offered, "0") == "0"'
      incompatible: 'known(filters) && !filters.contains("prereleases-filter=0") && filters.contains("-version-check=0")'
    title: >-
      [[PackageInstall {{install.name}}||A PackageInstall]] asks for [[package {{wanted}}||a package]]{{none ? ", which no repository provides" :
      incompatible ? ", of which no version supports this cluster" : " in a version that no repository provides"}}
    cause: >-
      [[{{if none}}The package is not found: no Package of that name is visible in the PackageInstall's namespace.
      ||{{if incompatible}}Every version on offer is ruled out by the Kubernetes or kapp-controller version that it requires.
      ||{{if known(cut)}}No version of the package that the PackageInstall can see qualifies.
      ||The package exists, but none of its versions fits the version constraint.]][[ The constraint is {{constraint}}.]] Packages come from a
      PackageRepository in the same namespace or in kapp-controller's global one.
    resolution:
      - text: Check that the repository that should provide it exists and reconciles.
        command: kubectl get pkgr -A
      - text: Compare the names and versions on offer with spec.packageRef, then add the repository or correct the reference.
        command: kubectl get packages.data.packaging.carvel.dev -n {{install.namespace}}
      - text: Check for "Reconcile succeeded".
        command: kubectl get pkgi {{install.name}} -n {{install.namespace}}
    references:
      - title: "kapp-controller: how a package is selected"
        url: https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/packageinstall/packageinstall.go

  - id: vks-package-not-in-global-namespace
    summary: A PackageInstall cannot see a package that exists only in vmware-system-tkg.
    verified: [case]
    refines: package-not-found
    when:
      - object: unhealthy PackageInstall as install
        where: >-
          install.namespace != "vmware-system-tkg" &&
          either(install.status.usefulErrorMessage, install.status.friendlyDescription).like("*Package * not found*|*(details: all=0 *")
        shows: the PackageInstall sees no such package
      - object: Package in vmware-system-tkg as offer
        where: offer.name.startsWith(install.spec.packageRef.refName + ".")
        cite: offer.metadata.name
        shows: the package exists in vmware-system-tkg
    unless:
      - object: Package in tkg-system|{{install.namespace}} as visible
        where: visible.name.startsWith(install.spec.packageRef.refName + ".")
    title: "{{install}} cannot see package {{install.spec.packageRef.refName}}, which exists only in vmware-system-tkg"
    cause: >-
      The package is in another namespace. A PackageInstall sees the packages of its own namespace and of
      the global one, tkg-system. The built-in repository fills vmware-system-tkg, which is not global.
    appliesTo: VKS 3.7
    resolution:
      - text: Read the address of the repository's bundle, under spec.fetch.
        command: kubectl get pkgr -n vmware-system-tkg -o yaml
      - text: Create a PackageRepository in tkg-system with the same address.
      - use: check-package-reconciles
    references:
      - title: "Field notes on VKS in an air-gapped VCF 9.1 site"
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/airgap-vcf911/README.md

  - id: package-downgrade-refused
    summary: kapp-controller refuses to install a lower version of a package.
    verified: [article]
    message:
      - Stopped installing matched version< '<wanted>' since last attempted version '<previous>' is higher|>
      - Add annotation packaging.carvel.dev/downgradable
    about: packageinstall
    shows: kapp-controller refuses the downgrade
    let: {install: packageinstall}
    title: "kapp-controller refuses to downgrade [[PackageInstall {{install.name}}||a package]][[ from {{previous}} to {{wanted}}]]"
    cause: >-
      The version constraint now selects [[{{wanted}}, which is||a version]] lower than [[{{previous}}, ]]the last one attempted.
      kapp-controller blocks a downgrade unless the PackageInstall is annotated to allow it.
    resolution:
      - text: If no downgrade was meant, correct spec.packageRef.versionSelection, or restore the repository that held {{previous}}.
        command: kubectl get pkgi {{install.name}} -n {{install.namespace}} -o yaml
      - text: If it was meant, allow it.
        command: kubectl annotate pkgi {{install.name}} -n {{install.namespace}} packaging.carvel.dev/downgradable=
        risk: The older version may not be able to read the state that the newer one wrote.
      - text: Check for "Reconcile succeeded".
        command: kubectl get pkgi {{install.name}} -n {{install.namespace}}
    references:
      - title: "Broadcom KB 439376: Kapp package fails to update/install with: Stopped installing matched version"
        url: https://knowledge.broadcom.com/external/article/439376
