# Packages are fetched from Broadcom's public registry, which the site cannot reach.
version: 2
define:
  clauses:
    public-registry-unreachable:
      - message:
          - "lookup projects.packages.broadcom.com"
          - "https://projects.packages.broadcom.com/<*>dial tcp"
        shows: the public registry cannot be reached
    public-sub-package:
      - object: unhealthy PackageInstall|App in svc-tkg-* as install
      - message: "Error: Syncing directory<*>https://<public>/v2/<*>dial tcp"
        about: install
        where: public.like("projects.registry.vmware.com|projects.packages.broadcom.com")
        shows: a sub-package is fetched from the public registry
per: [cluster.id]
cases:

  - id: vks-addon-repository-unreachable
    summary: The built-in add-on repository points at the Internet, which the site cannot reach.
    refines: [package-fetch-unreachable, package-fetch-failed, package-repository-failed]
    any:
      - all:
          - object: unhealthy PackageRepository named *vks-addons-* as install
          - use: public-registry-unreachable
            about: install
      # The error does not name its repository, so the text around it has to.
      - all:
          - where: cluster.pasted && size(seen(objects("PackageRepository"))) == 0
          - use: public-registry-unreachable
          - message: vks-addons-
            shows: the text is about the built-in repository
    confirm:
      - where: install.name != ""
        request:
          what: which PackageRepository has this error
          command: kubectl get pkgr -A -o yaml
    title: The built-in add-on repository[[ {{install.name}}]] cannot reach projects.packages.broadcom.com
    cause: >-
      The AddonRepository that ships with VKS has a fixed address on the Internet, and this site cannot reach it.
      Installed add-ons keep running, but new ones cannot be installed.
    appliesTo: VKS 3.7.0, in air-gapped sites
    resolution:
      - text: If the site should reach the Internet, fix its DNS, proxy or firewall, and stop here.
      - text: Otherwise, from any machine that reaches your own registry, push the bundle with `imgpkg copy --tar vks-addons-VERSION.tar --to-repo REGISTRY/vks/vks-addons`.
      - text: Keep a copy of the present objects.
        runOn: supervisor
        command: kubectl get addonrepository,addonrepositoryinstall,pkgr -n vmware-system-vks-public -o yaml
      - text: >-
          Duplicate the built-in AddonRepository under another name, with your address in spec.fetch.imgpkgBundle.imageURL.
          Leave out the kapp.k14s.io keys, kubernetes.vmware.com/managed-by and last-applied-configuration, and keep the other labels and annotations.
        runOn: supervisor
      - text: Keep VKS from setting the AddonRepositoryInstall back. Leave its preferred-repository annotation alone.
        runOn: supervisor
        command: kubectl annotate ari <install> -n vmware-system-vks-public addons.kubernetes.vmware.com/skip-vks-managed-addon-repository-update=true --overwrite
        risk: Removing this annotation returns to the public address. Each VKS upgrade brings a new AddonRepositoryInstall that needs the same steps.
      - text: Point it at the copy.
        runOn: supervisor
        command: >-
          kubectl patch ari <install> -n vmware-system-vks-public --type merge
          -p '{"spec":{"addonRepositoryRef":{"name":"<new-repository>","namespace":"vmware-system-vks-public"}}}'
      - text: Check for "Reconcile succeeded".
        command: kubectl get pkgr -n {{install.namespace}}

  - id: vks-service-public-references
    summary: The VKS service was copied to a private registry, but its sub-packages still point at the public one.
    verified: [article]
    use: supervisor-fault
    refines: [package-fetch-unreachable, package-fetch-failed, package-reconcile-failed]
    explains: package-reconcile-failed|package-wait-timeout via same-cluster where symptom.name == "svc-tkg.vsphere.vmware.com"
    when:
      - use: public-sub-package
      # Without this, a site that is merely cut off from the Internet would look the same.
      - object: App named svc-tkg.vsphere.vmware.com as parent
        where: parent.spec.fetch.exists(f, f.imgpkgBundle.image.like("*/*") && !f.imgpkgBundle.image.like("projects.registry.vmware.com/*|projects.packages.broadcom.com/*"))
        shows: the service itself comes from a private registry
        request:
          what: the registry from which the service itself comes
          runOn: supervisor
          command: kubectl get app svc-tkg.vsphere.vmware.com -n vmware-system-supervisor-services -o yaml
    suspect: {use: public-sub-package}
    title: The VKS service comes from a private registry, but its sub-packages still point at {{public}}
    cause: >-
      The service's bundle kept its public references, as it does when it is moved with pull and push instead of imgpkg copy.
      kapp-controller retries the unchanged sub-packages first and never reads corrected Package data, so the service stays stuck even after a new copy.
    appliesTo: air-gapped sites, before VKS 3.6.3
    resolution:
      - text: Copy the service's bundle to the private registry again with imgpkg copy, which takes the sub-packages along.
      - text: Pause the service. Have the article open first, since it holds the later steps.
        command: >-
          kubectl patch pkgi/svc-tkg.vsphere.vmware.com --namespace vmware-system-supervisor-services
          --type=json --patch='[{"op": "add", "path": "/spec/paused", "value":true}]'
        risk: The VKS service is not reconciled until it is resumed, and the step that resumes it is only in the article.
      - text: Label the sub-package, so that kapp-controller reads it again. The article does so for every one in the namespace.
        command: kubectl patch pkgi -n {{install.namespace}} --type=merge --patch '{"metadata":{"labels":{"fix-trigger":"true"}}}' {{install.name}}
        forEach: true
      - text: Follow the article to its end, and check that the service is no longer paused and that all its packages reconcile.
        command: kubectl get pkgi -A
    references:
      - title: "Broadcom KB 437632: Kubernetes Service package reconciliation deadlock after using pull/push for service bundles in an air-gapped environment"
        url: https://knowledge.broadcom.com/external/article/437632
