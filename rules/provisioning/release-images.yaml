# The Supervisor has no usable image for a cluster's release.
version: 2
per: [cluster.id]
cases:

  - id: kubernetes-releases-missing
    summary: The Supervisor has no Kubernetes releases, because no library of node images is assigned to the Kubernetes Service.
    verified: [case]
    severity: critical
    confidence: likely
    refines: [webhook-denied, vks-release-osimage-unresolved]
    when:
      - message: "<Missing compatible|Could not resolve> KR/OSImage"
        shows: no release could be found for the cluster
      - absent:
          object: OSImage
          side: supervisor
        shows: the list of OSImages is empty
    unless:
      - object: KubernetesRelease|TanzuKubernetesRelease
        side: supervisor
    title: The Supervisor has no node images at all, so no content library is supplying the Kubernetes Service
    cause: >-
      There is no OSImage and no KubernetesRelease, so no cluster of any version can
      be created. Both are made from the content library that is assigned to the
      Kubernetes Service. The library subscribed to /supervisor/v1/latest/lib.json
      does not count: it holds only the Supervisor's own images.
    appliesTo: VCF 9.1
    resolution:
      - text: Create a content library that is subscribed to https://wp-content.vmware.com/v2/latest/lib.json. On a site without Internet access, create a local library and import the images.
        runOn: vcenter
      - text: Assign it on the Supervisor, under Configure > Kubernetes Service > ADD.
        runOn: vcenter
      - text: Once it has synchronised, check that releases and images are listed.
        runOn: supervisor
        command: kubectl get kubernetesrelease,osimage
    references:
      - title: Lab notes on VKS with VCF 9.1
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/research/05-test-execution.md

  - id: tkc-version-not-available
    summary: No release on the Supervisor matches the Kubernetes version that a TanzuKubernetesCluster asks for.
    refines: webhook-denied
    message: 'unable to find a compatible full version matching version hint "<wanted>"'
    shows: no compatible release matches the version
    per: [wanted]
    title: The Supervisor has no compatible Kubernetes release for version {{wanted}}, so it refuses the cluster
    cause: >-
      No compatible TanzuKubernetesRelease matches version {{wanted}}. Releases are
      made from the node images in the content library. A subscribed library can list
      an image whose OVA it has not downloaded, and that image gives no release.
    appliesTo: vSphere with Tanzu, from one report of 2021
    resolution:
      - text: See which releases exist and are compatible.
        runOn: supervisor
        command: kubectl get tanzukubernetesreleases
      - text: If the content library lists version {{wanted}}, synchronise each template that is incomplete, and wait for it to finish.
        runOn: vcenter
      - text: Create the cluster again once the release is listed.
        runOn: supervisor

  - id: vks-duplicate-node-images
    summary: Two node images for one release and operating system may be what stops a Cluster's topology from reconciling.
    verified: [article]
    confidence: possible
    when:
      - object: unhealthy Cluster.cluster.x-k8s.io as target
        where: condition(target, "TopologyReconciled").status == "False" && condition(target, "TopologyReconciled").reason.like("*ReconcileFailed")
        cite: condition(target, "TopologyReconciled").message
        shows: the topology cannot be reconciled
      - object: OSImage as image
        side: supervisor
        where: target.spec.topology.version.split("-vkr.")[0] == image.spec.kubernetesVersion
        shows: an image for the cluster's release
      - object: OSImage as twin
        side: supervisor
        where: >-
          twin.name > image.name && twin.spec.kubernetesVersion == image.spec.kubernetesVersion &&
          twin.spec.os.name == image.spec.os.name && twin.spec.os.version == image.spec.os.version
        cite: twin.spec.kubernetesVersion
        shows: a second image for the same release and operating system
    unless: target.metadata.annotations["run.tanzu.vmware.com/resolve-os-image"].contains("content-library")
    per: [target]
    title: "{{target}} may be unable to choose between two {{image.spec.os.name}} images for {{image.spec.kubernetesVersion}}"
    cause: >-
      OSImages {{image.name}} and {{twin.name}} carry the same release and operating
      system, as happens when a second content library is added. The topology
      controller then cannot choose one. Running nodes are not affected, but no
      change to the cluster is applied.
    appliesTo: VKS 3.5.0 (fixed in 3.5.1) and 3.6.0
    resolution:
      - text: Check that the TopologyReconciled condition is about the choice of an image.
        runOn: supervisor
        command: kubectl describe cluster {{target.name}} -n {{target.namespace}}
      - text: See which library each image comes from.
        runOn: supervisor
        command: kubectl get osimage {{image.name}} {{twin.name}} --show-labels
      - text: >-
          Delete the conflicting template from its library, or name one library's ID in the
          Cluster's run.tanzu.vmware.com/resolve-os-image annotation as the release notes describe.
        runOn: vcenter
        risk: A cluster whose nodes were made from the deleted template needs it to replace them.
    references:
      - title: VKS 3.5 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-35-release-notes.html

  - id: vm-image-not-security-compliant
    summary: A VM image is not offered because its content library item fails the security policy.
    verified: [upstream]
    message:
      - Provider item is not security compliant
      - VirtualMachineImageProviderSecurityNotCompliant
    about: subject
    shows: the library item is not security compliant
    also:
      - if: subject.kind.like("*VirtualMachineImage")
        let: {image: 'either(subject.status.name, subject.name)'}
      - object: VirtualMachine as vm
        where: (vm.spec.imageName == subject.name || vm.spec.image.name == subject.name) && !poweredOn(vm)
        cite: vm.spec.imageName
        shows: a VM that does not run yet asks for this image
    adjust:
      - severity: info if !cluster.pasted && !known(vm) && subject.kind.like("*VirtualMachineImage")
        because: No VM was seen to wait for it.
    title: >-
      [[VM image {{either(image, subject.spec.imageName)}}||A VM image]] cannot be used,
      because its content library item is not security compliant
    cause: >-
      The content library item does not pass the library's security policy: its
      compliance is false or was never set. VM Operator marks the image as not ready
      and creates no VM from it.
    resolution:
      - text: Find the library item behind the image, under spec.providerRef.
        runOn: supervisor
        command: kubectl get clustervirtualmachineimages,virtualmachineimages -A -o yaml
      - text: >-
          In the vSphere Client, read the item's security compliance and the library's
          security policy. No fix is on record; take what you find to Broadcom Support.
        runOn: vcenter
    references:
      - title: VM Operator's content library item controller
        url: https://github.com/vmware-tanzu/vm-operator/blob/HEAD/controllers/contentlibrary/utils/controller_builder.go
