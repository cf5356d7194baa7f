# A volume stays attached to a node that no longer uses it.
version: 2
cases:

  - id: volume-detach-failed
    summary: A volume cannot be detached from a node.
    use: driver-error
    explains: volume-multi-attach via same-cluster where related(symptom, "PersistentVolume").exists(v, v.name == disk)
    any:
      - object: VolumeAttachment as attachment
        where: has(attachment.status.detachError.message)
        shows: the detachment fails
        let:
          disk: attachment.spec.source.persistentVolumeName
          host: attachment.spec.nodeName
          error: attachment.status.detachError.message
      - message: 'DetachVolume.Detach failed for volume "<disk>"<*>on node "<host>" : <error...>'
        where: 'either(!gone(lookup("PersistentVolume", "", disk)), true)'
        shows: the detachment fails
    until:
      - message: 'DetachVolume.Detach succeeded for volume "<disk>"'
    per: [disk]
    title: '[[Volume {{disk}}||A volume]] cannot be detached from [[node {{host}}||its node]]: {{shorten(driverError(error), 70)}}'
    cause: >-
      The storage driver fails to detach the volume, so no other node can attach it and a drain of this one cannot end: {{shorten(error, 400)}}
    resolution:
      - text: Find the volume's attachment. Describe it to read its whole error.
        command: kubectl get volumeattachments | grep {{disk}}
      - use: read-attacher-log

  - id: volume-attached-to-deleted-node
    summary: A VolumeAttachment outlives its node, and cannot be detached.
    verified: case
    refines: [volume-detach-failed, volume-multi-attach, deletion-stuck-finalizer]
    when:
      - object: VolumeAttachment as attachment
        where: gone(lookup("Node", "", attachment.spec.nodeName))
        shows: the attachment names a node that no longer exists
      # Kubernetes clears such an attachment by itself within minutes, if it can.
      - any:
          - where: has(attachment.status.detachError.message)
            shows: the detach fails
          - where: age(attachment.metadata.deletionTimestamp) > duration("10m")
            shows: the detach began {{age(attachment.metadata.deletionTimestamp)}} before the collection
      - let: {pv: attachment.spec.source.persistentVolumeName}
    also:
      - use: pod-waits-for-detach
        shows: a pod waits for the volume
    explains: pod-not-ready|workload-unavailable|volume-mount-failed via pod
    per: [attachment.spec.nodeName]
    title: Volume {{every.pv}} is still recorded as attached to node {{attachment.spec.nodeName}}, which no longer exists
    cause: >-
      A stale VolumeAttachment remains for a deleted node. The node went before its
      disks were detached, and the CSI driver does not complete the detach. While
      the record stands, a ReadWriteOnce volume cannot be attached anywhere else.
    resolution:
      - text: Read the detach error and the finalizers.
        forEach: true
        command: kubectl describe volumeattachment {{attachment.name}}
      - text: Check whether the VM of {{attachment.spec.nodeName}} still exists, and whether the disk does and is attached to it.
        if: attachment.spec.attacher == "csi.vsphere.vmware.com"
        runOn: vcenter
      - text: No fix is on record. Read the linked report, or engage the driver's support, before you remove the attachment.
        risk: Removing the finalizer only hides the record. If the disk is still attached to a VM, the next attach fails.
    references:
      - title: vSphere CSI driver, issue 221
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/221

  - id: csi-volume-attached-to-down-node
    summary: A vSphere volume stays attached to a node that is down, so its pod cannot start elsewhere.
    verified: article
    refines: volume-multi-attach
    when:
      - use: pod-waits-for-detach
        shows: the volume is attached to another node
      - object: VolumeAttachment as attachment
        where: holdsVolume(attachment, pv) && attachment.spec.attacher == "csi.vsphere.vmware.com" && !(attachment.spec.nodeName == either(pod.nodeName, ""))
        cite: attachment.spec.nodeName
        shows: "{{attachment.spec.nodeName}} holds the volume"
      - object: unhealthy Node named {{attachment.spec.nodeName}} as holder
        where: condition(holder, "Ready").status != "True"
        shows: that node is not ready
    per: [holder]
    title: Volume {{every.pv}} is still attached to node {{holder.name}}, which is down, so {{workload(pod)}} cannot start
    cause: >-
      The Multi-Attach error comes from a ReadWriteOnce volume that is still attached
      to a NotReady node. The node went down before its pods were evicted, so it
      never confirmed the unmount, and Kubernetes does not attach the volume to another node.
    resolution:
      - text: Check that the VM of {{holder.name}} is powered off. If it can be brought back, do that instead of the steps below.
        runOn: vcenter
      - text: Remove the persistent volumes' disks from the powered-off VM. Leave its operating system disk alone.
        runOn: vcenter
        risk: >-
          Choosing "Delete files from datastore" destroys the data. vCenter does not allow
          this step on a VM that a Supervisor manages; engage Broadcom Support for those.
      - text: Remove the attachment's finalizers.
        forEach: true
        command: kubectl edit volumeattachments {{attachment.name}}
        risk: Do this only once the disk has left the VM, or Kubernetes loses track of a real attachment.
      - text: If the attachment remains, delete it.
        forEach: true
        command: kubectl delete volumeattachments {{attachment.name}}
        risk: Do this only once the disk has left the VM.
      - text: Check that the pod starts.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    references:
      - title: "vSphere CSI driver: known issues"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/docs/book/known_issues.md
