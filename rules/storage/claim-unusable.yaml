# A claim is missing, has lost its volume, or cannot grow.
version: 2
cases:

  - id: claim-not-found
    summary: A pod names a PersistentVolumeClaim that does not exist or is being deleted.
    refines: [pod-unschedulable, pod-not-ready]
    any:
      - message: persistentvolumeclaim "<name>" <not found|is being deleted>
        about: pod
        from: [event, condition]
        as: refusal
        shows: the claim is not there
      # The scheduler's event may have expired.
      - all:
          - object: unhealthy Pod
            where: pod.status.phase == "Pending" && !known(pod.nodeName) && !known(pod.metadata.deletionTimestamp)
          - each: seen(pod.spec.volumes) as volume
            where: >-
              has(volume.persistentVolumeClaim.claimName) &&
              gone(lookup("PersistentVolumeClaim", pod.namespace, volume.persistentVolumeClaim.claimName))
            shows: the pod mounts a claim that is not among those of its namespace
          - let: {name: volume.persistentVolumeClaim.claimName}
    let: {deleting: 'either(refusal.text.contains("is being deleted"), false)'}
    unless:
      - where: known(pod.nodeName)
      - where: '!deleting && collected(lookup("PersistentVolumeClaim", pod.namespace, name))'
    title: '{{workload(pod)}} needs PersistentVolumeClaim {{name}}, which {{deleting ? "is being deleted" : "does not exist"}}'
    cause: >-
      The pod mounts the claim {{name}}, which {{deleting ? "is being deleted" : "is missing from its namespace"}}, so the scheduler gives it no node.
    resolution:
      - text: List the claims, in case the name is wrong.
        command: kubectl get pvc -n {{pod.namespace}}
      - text: Create the claim, or correct claimName in the pod's template. If its creation was refused, a storage quota may be the reason.
        command: kubectl describe resourcequota -n {{pod.namespace}}

  - id: claim-lost
    summary: A claim that was bound has lost its PersistentVolume.
    refines: pod-unschedulable-storage
    any:
      - object: not-healthy PersistentVolumeClaim as claim
        where: claim.status.phase == "Lost"
        shows: the claim is Lost
      - message: Bound claim has lost <its|reference to> PersistentVolume
        about: claim
        where: cluster.pasted && !collected(claim)
        shows: the claim is Lost
    title: "{{claim}} has lost its volume[[ {{claim.spec.volumeName}}]]"
    cause: >-
      The claim was bound, but its PersistentVolume is gone or no longer belongs to it, so no new pod can mount it.
      That is about the Kubernetes objects; the disk itself may still exist.
    resolution:
      - text: See whether the volume exists, and to which claim it is bound.
        command: kubectl get pv
      - text: Look for the disk on the storage before you delete or recreate anything.

  - id: claim-volume-inaccessible
    summary: The vSphere CSI driver reports a claim's volume as inaccessible.
    verified: [upstream]
    use: cluster-fault
    symptom: true
    needs: [datastore]
    object: PersistentVolumeClaim as claim
    where: claim.metadata.annotations["volumehealth.storage.kubernetes.io/health"] == "inaccessible" && !deleting(claim)
    cite: claim.metadata.annotations["volumehealth.storage.kubernetes.io/health"]
    shows: the volume's health is inaccessible
    title: "The volume of {{subjects}} is inaccessible"
    cause: >-
      The vSphere CSI driver copies each volume's health from vCenter. This one is not reachable: its datastore or
      vSAN object is down, or the disk no longer exists.
    resolution:
      - text: In the vSphere Client, find [[volume {{claim.spec.volumeName}}||the volume]] under Container Volumes, and look at its health and its datastore.
        runOn: vcenter
    references:
      - title: The vSphere CSI driver's volume health
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/syncer/volume_health.go

  - id: claim-expansion-failed
    summary: A claim cannot be made larger.
    symptom: true
    about: claim
    any:
      - message: only dynamically provisioned pvc can be resized
        where: cluster.pasted
        shows: the API server refuses the new size
      - message: 'resize volume "<disk>" by resizer "<*>" failed: <error...>'
        from: event
        latest: true
        shows: the driver fails to expand the volume
      # The condition stays when the event has expired.
      - all:
          - object: PersistentVolumeClaim as claim
            where: size(claim.status.conditions) > 0
          - each: claim.status.conditions as failing
            where: failing.type.like("ControllerResizeError|NodeResizeError") && failing.status == "True"
            cite: conditionWords(failing)
            shows: the driver fails to expand the volume
          - let: {error: conditionWords(failing)}
    unless:
      - where: quantity(claim.status.capacity.storage) >= quantity(claim.spec.resources.requests.storage) && known(error)
      - where: error.matches("existing snapshots|with snapshots|storage quota|exceeded quota")
    title: >-
      [[Volume {{disk}}||{{known(failing) ? text(claim) : "A claim"}}]] cannot be expanded:
      [[{{shorten(driverError(error), 90)}}||it has no StorageClass that allows expansion]]
    cause: >-
      [[The storage driver fails to expand the volume, which keeps its size meanwhile: {{shorten(error, 400)}}||The API server accepts a larger size only for a claim whose StorageClass exists and has allowVolumeExpansion.]]
    resolution:
      - text: Read the claim's class, conditions and events.
        command: kubectl describe pvc {{claim.name}} -n {{claim.namespace}}
      - text: See which classes allow expansion.
        if: "!known(error)"
        command: kubectl get storageclass
