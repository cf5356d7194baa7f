version: 2
define:
  clauses:
    # A claim that is not bound, as `claim`.
    unhealthy-claim:
      - object: unhealthy PersistentVolumeClaim as claim
    # A pod waits for the volume `pv` to leave another node.
    pod-waits-for-detach:
      - message: '<Multi-Attach error|Waiting for detach> for volume "<pv>"'
        about: pod
  parts:
    # A rule about a claim that gets no volume. A paste may not show which pod uses the claim.
    unbound-claim:
      severity: warning
      # A claim that is being deleted no longer waits for a volume.
      unless: deleting(claim)
      explains: pod-unschedulable-claim via same-cluster where cluster.pasted
    # A rule whose `error` is a driver's, which may come from vSphere.
    driver-error:
      symptom: true
      needs:
        - volumes if blamesPlatform(error)
        - vcenter if blamesPlatform(error)
        - datastore if blamesDatastore(error)
  steps:
    # Save `claim`, to create it again with another request. Give `$text`.
    replace-claim:
      - text: $text What a pending claim asks for cannot be edited, so save it, delete it and create it again.
        command: kubectl get pvc {{claim.name}} -n {{claim.namespace}} -o yaml
    # Check that `claim` gets a volume.
    check-claim-bound:
      - text: Check that the claim becomes Bound.
        command: kubectl get pvc {{claim.name}} -n {{claim.namespace}}
    # Find the log of the CSI attacher.
    read-attacher-log:
      - text: Find the CSI controller's pod, and read the log of its csi-attacher container.
        command: kubectl get pods -A | grep csi
  expressions:
    # A claim's StorageClass.
    classOf(claim): lookup("StorageClass", "", claim.spec.storageClassName)
    # Whether a VolumeAttachment has the volume of that name attached.
    holdsVolume(attachment, volume): attachment.spec.source.persistentVolumeName == volume && attachment.status.attached == true
    # A CSI driver's own words, without the gRPC errors around them.
    driverError(error): afterLast(error, "desc = ")
    # Whether a volume's error gives no reason of its own: it only waited, or could not use vCenter.
    blamesPlatform(error): error.matches("(?i)deadline|timed? ?out|not in phase|within \\d+ seconds|vcenter|/sdk|session|login|incorrect user|NotAuthenticated")
    # Whether a volume's error is about a datastore's room or state.
    blamesDatastore(error): error.matches("(?i)disk ?space|datastore")
