# A VM asks for something that its vSphere Namespace does not have.
version: 2
use: cluster-fault
about: subject
as: said
unless: {use: vm-runs-now}
cases:
  - id: vm-class-not-in-namespace
    summary: A VM asks for a VM class that its vSphere Namespace does not have.
    verified: [article]
    message:
      - '<virtualmachineclasses|VirtualMachineClass>.vmoperator.vmware.com "<vmClass>" not found'
      - Namespace <ns> does not have access to VirtualMachineClass <vmClass>
      - VirtualMachineClassBinding does not exist for VM Class <vmClass> in namespace <ns>
      - "VirtualMachineClassNotFound<: Failed to get VirtualMachineClass: <vmClass>|>"
      - VirtualMachineClassBindingNotFound
    where: SaidOfVM
    shows: the namespace does not have the VM class
    let: {vmNamespace: "either(ns, VMNamespace)"}
    adjust: {use: vm-still-runs}
    title: >-
      [[VM class {{either(vmClass, subject.spec.className)}}||The VM class]] is not associated with
      [[vSphere Namespace {{vmNamespace}}||the vSphere Namespace]], so no VM of that class can be created
    cause: >-
      The VirtualMachineClass is not found in the namespace. VM Operator creates a
      VM only from a class that has been added to the VM's own vSphere Namespace,
      and waits until it is there.
    resolution:
      - text: List the classes that the namespace has, and check the name for a typing mistake.
        runOn: supervisor
        if: '!said.text.matches("ClassBinding|does not have access")'
        command: kubectl get vmclass -n {{vmNamespace}}
      # Where there are bindings, classes have no namespace, and `get vmclass` lists them all.
      - text: List the classes that are bound to the namespace, and check the name for a typing mistake.
        runOn: supervisor
        if: said.text.matches("ClassBinding|does not have access")
        command: kubectl get virtualmachineclassbindings -n {{vmNamespace}}
      - text: In the vSphere Client, add [[VM class {{vmClass}}||the VM class]] to [[namespace {{vmNamespace}}||the namespace]].
        runOn: vcenter
      - use: check-vms-start
    references:
      - use: vm-deployment-manual

  - id: vm-image-not-found
    summary: A VM asks for an image that the Supervisor does not have.
    verified: [article]
    message:
      - '<virtualmachineimages|VirtualMachineImage>.vmoperator.vmware.com "<image>" not found'
      - 'no VM image exists for "<image>" in namespace or cluster scope'
      - "VirtualMachineImageNotFound<: Failed to get VirtualMachineImage: <image>|>"
    where: SaidOfVM
    shows: the Supervisor has no such VM image
    let: {vmNamespace: VMNamespace}
    adjust: {use: vm-still-runs}
    title: >-
      [[VM image {{either(image, subject.spec.imageName)}}||The VM image]] is not found on the Supervisor,
      so no VM can be created from it
    cause: >-
      The VirtualMachineImage does not exist. The Supervisor makes one for each item
      of the content libraries that are associated with it or with a namespace, and
      none of those holds this image.
    resolution:
      - text: List the images that the namespace can use.
        runOn: supervisor
        command: kubectl get virtualmachineimage -n {{vmNamespace}}
      - text: List those that every namespace can use. Older Supervisors do not have this kind.
        runOn: supervisor
        command: kubectl get clustervirtualmachineimage
      - text: Put the image in a content library, and associate that library with [[namespace {{vmNamespace}}||the namespace]].
        runOn: vcenter
      - use: check-vms-start
    references:
      - use: vm-deployment-manual

  - id: vm-content-library-not-bound
    summary: A VM's image is in a content library that is not associated with its vSphere Namespace.
    verified: [article]
    message:
      - Namespace <ns> does not have access to ContentSource <library> for VirtualMachineImage <image>
      - ContentSourceBindingNotFound
    shows: the namespace has no binding to the image's library
    let: {vmNamespace: "either(ns, VMNamespace)"}
    title: >-
      The content library that holds [[image {{image}}||the VM's image]] is not associated with
      [[vSphere Namespace {{vmNamespace}}||the vSphere Namespace]]
    cause: >-
      The namespace has no ContentSourceBinding for the content library[[ {{library}}]].
      The image exists, but VM Operator will not create a VM from it in this namespace.
    appliesTo: older VM Operator releases, which still use ContentSourceBindings
    resolution:
      - text: In the vSphere Client, associate [[content library {{library}}||the image's content library]] with [[namespace {{vmNamespace}}||the namespace]].
        runOn: vcenter
      - text: Check that the binding appears.
        runOn: supervisor
        command: kubectl get contentsourcebindings -n {{vmNamespace}}
      - use: check-vms-start
    references:
      - use: vm-deployment-manual

  - id: storage-class-not-in-namespace
    summary: A cluster, VM or claim names a storage class that its vSphere Namespace was not given.
    verified: [case]
    refines: [webhook-denied, claim-provisioning-failed]
    message:
      - StorageClass '<storageClass>' is not assigned <for|to any ResourceQuotas in> namespace '<ns>'
      - '<Invalid value: "<storageClass>": |>Storage policy is not associated with the namespace <ns>'
      - storageclass <storageClass> is not associated with <ns> namespace
    shows: the namespace does not have the storage policy
    per: [cluster.id, ns]
    adjust:
      - severity: warning if said.text.contains("failed to create pvc") || known(subject.name) && subject.kind == "PersistentVolumeClaim"
        because: Here a volume is refused, and not a node.
    title: "[[Storage class {{storageClass}}||The storage policy]] is not assigned to vSphere Namespace {{ns}}"
    cause: >-
      The storage policy behind the class is not associated with namespace {{ns}}.
      The Supervisor refuses every cluster, VM and volume there that names it.
    resolution:
      - text: See which storage classes the namespace has a quota for.
        runOn: supervisor
        command: kubectl describe namespace {{ns}}
      - text: Under Workload Management in the vSphere Client, assign the storage policy to namespace {{ns}}.
        runOn: vcenter
      - text: Or name a class that the namespace has, and apply the manifest again.
        runOn: supervisor
        command: kubectl get storageclasses
        risk: Changing the storage class of a running cluster replaces its nodes.
    references:
      - title: Notes on the stages of creating a Tanzu Kubernetes cluster
        url: https://github.com/corrieb/pacific/blob/HEAD/docs/tkg-service/cluster-lifecycle/creation-milestones.md
