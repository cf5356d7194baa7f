version: 2
define:
  tables:
    BindErrors:
      - [too small, its capacity is too small]
      - [accessMode, it lacks the claim's access mode]
      - [volumeMode, it has another volume mode]
      - [storageClassName, it has another storage class]
use: unbound-claim
refines: claim-pending
resolution:
  - insert-here
  - use: check-claim-bound
cases:

  - id: claim-no-default-class
    summary: A claim names no storage class, and the cluster has no default.
    any:
      - message: no persistent volumes available for this claim and no storage class is set
        about: claim
        shows: the claim has no class and finds no volume
      - use: unhealthy-claim
        where: claim.status.phase == "Pending" && or(claim.spec.storageClassName, "") == "" && either(age(claim), duration("1h")) > duration("1m")
        cite: either(claim.spec.storageClassName, claim.status.phase)
        shows: the claim is Pending without a class
    unless: has(volumeFit(claim).volume) || has(claim.spec.volumeName)
    confirm:
      - where: present(volumeFit(claim))
        request:
          what: the claim, with the volumes and storage classes
          command: kubectl get pvc {{claim.name}} -n {{claim.namespace}} -o yaml; kubectl get pv,storageclass
    per: [cluster.id]
    title: '{{subjects}} {{size(subjects) == 1 ? "has" : "have"}} no storage class, so no volume is provisioned'
    cause: >-
      The claim names no StorageClass and was given no default one, so it stays Pending until a volume without a class fits it.
      A claim whose storageClassName is "" refuses the default.
    resolution:
      - text: See whether a class is marked as the default.
        command: kubectl get storageclass
      - use: replace-claim
        $text: Name a class in the claim, or give the cluster a default class.

  - id: claim-storage-class-missing
    summary: A claim names a StorageClass that does not exist.
    verified: [lab]
    refines: [claim-storage-class-mismatch, claim-no-volume]
    any:
      - message: 'storageclass.storage.k8s.io "<class>" not found'
        about: claim
        shows: the class does not exist
      - use: unhealthy-claim
        where: claim.status.phase == "Pending" && claim.spec.storageClassName != "" && gone(classOf(claim))
        cite: claim.spec.storageClassName
        shows: the claim names a class that is not among the cluster's
        let: {class: claim.spec.storageClassName}
    unless:
      - where: collected(lookup("StorageClass", "", class))
      # Volumes that are made by hand may carry a class that has no object.
      - where: has(volumeFit(claim).volume) && volumeFit(claim).obstacle != "class"
    per: [class]
    title: '{{subjects}} {{size(subjects) == 1 ? "asks" : "ask"}} for StorageClass {{class}}, which does not exist'
    cause: >-
      The cluster has no storage class {{class}}, so nothing provisions a volume for the
      claim.[[ It has {{objects("StorageClass").map(c, c.name)}}.]][[ The free volume {{volumeFit(claim).volume.name}} is not of that class either.]]
    resolution:
      - text: List the classes. A VKS cluster gets its classes from the storage policies of its vSphere Namespace.
        command: kubectl get storageclass
      - use: replace-claim
        $text: Add the class, or name one that exists.

  - id: claim-named-volume-refused
    summary: The controller will not bind a claim to the volume that it names.
    refines: claim-no-volume-fits
    message: ['Cannot bind to requested volume "<disk>": <reason...>', 'volume "<disk>" already bound to a different claim']
    about: claim
    latest: true
    shows: the controller refuses the binding
    # With the volume at hand, the rule for that obstacle gives the figures.
    unless: volumeFit(claim).obstacle.like("size|access-mode|volume-mode|class|bound|released")
    title: >-
      {{claim}} cannot bind to volume {{disk}}:
      {{known(reason) ? firstMatch(BindErrors, reason, shorten(reason, 80)) : "it is already bound to another claim"}}
    cause: >-
      The claim names its PersistentVolume, so it takes no other and stays Pending.
      [[The controller says "{{shorten(reason, 200)}}".||A volume stays reserved even for a deleted claim of the same name.]]
    resolution:
      - text: Compare the volume's capacity, access modes, class and claim with what the claim asks for.
        command: kubectl get pv {{disk}} -o yaml; kubectl get pvc {{claim.name}} -n {{claim.namespace}} -o yaml
      - text: Correct the volume, or the claim. What a pending claim asks for cannot be edited, so save it, delete it and create it again.

  - id: claim-provisioning-failed
    summary: The provisioner reports an error for a claim.
    use: driver-error
    message: 'failed to provision volume with StorageClass "<class>": <error...>'
    about: claim
    latest: true
    shows: the provisioner fails
    per: [class]
    title: 'StorageClass {{class}} cannot provision a volume for {{subjects}}: {{shorten(driverError(error), 90)}}'
    cause: 'The provisioner of storage class {{class}} fails to create the volume: {{shorten(error, 400)}}'
    resolution:
      - text: Read the whole error in the claim's events. The provisioner tries again by itself once its cause is gone.
        command: kubectl describe pvc {{claim.name}} -n {{claim.namespace}}
      - text: Check the class's provisioner and parameters.
        command: kubectl describe storageclass {{class}}

  - id: claim-provisioner-silent
    summary: The external provisioner does not answer a claim.
    needs: volumes
    confidence: likely
    symptom: true
    message: Waiting for a volume to be created< either by the|, either by> external provisioner '<driver>'
    about: claim
    where: either(age(claim), either(self.span, duration("0s"))) > duration("5m") || self.count >= 20
    shows: the claim waits for its provisioner
    unless:
      - message: [External provisioner is provisioning volume, failed to provision volume with]
        about: claim
    per: [driver]
    title: 'The provisioner {{driver}} has not picked up {{subjects}}, which {{size(subjects) == 1 ? "stays" : "stay"}} Pending'
    cause: >-
      The claim was handed to the external provisioner {{driver}}, which has reported neither progress nor an error.
      That happens when its controller is not installed or not running.
    resolution:
      - text: Find the driver's controller pod, and read the log of its provisioner container.
        command: kubectl get pods -A | grep -E 'csi|provisioner'
