# A snapshot keeps a volume from being detached, deleted or expanded.
version: 2
about: subject
cases:

  - id: csi-detach-blocked-by-vm-snapshot
    summary: A volume cannot be detached, because its node VM has a snapshot.
    verified: case
    confidence: likely
    refines: [volume-detach-failed, csi-supervisor-volume-error]
    explains:
      - csi-volume-in-use-elsewhere|volume-multi-attach|volume-attach-failed|pod-not-ready|workload-unavailable via pod
      - capi-machine-waiting-for-volume-detach via same-cluster where symptom.name == holderNode
    # vSphere gives this fault for any bad device change. Only in a detach does it point to a snapshot.
    message: "Invalid configuration for device '0'"
    where: message.text.lowerAscii().contains("detach")
    shows: vSphere refuses to remove the disk from the VM
    request:
      what: the VolumeAttachments, which show whether a detach fails
      command: kubectl get volumeattachments -o yaml
    suspect:
      - where: cluster.pasted
      - message: "Invalid configuration for device '0'"
        about: subject
        shows: vSphere refuses a change to a VM's devices
      - message: "The resource 'volume' is in use"
        shows: a volume is still held by a VM
    also:
      - if: subject.kind == "VolumeAttachment"
        let:
          holderNode: subject.spec.nodeName
          pv: subject.spec.source.persistentVolumeName
      - message:
          - Multi-Attach error for volume "<pv>"
          - "AttachVolume.Attach failed for volume \"<pv>\"<*>The resource 'volume' is in use"
        about: pod
        shows: a pod waits for the volume on another node
    per: [cluster.id]
    title: A volume cannot be detached from [[node {{holderNode}}||its node]], most likely because the VM has a snapshot
    cause: >-
      A VM snapshot ties the disks that were attached when it was taken to that VM.
      The detach then fails with an invalid device configuration, and the volume can
      be neither attached to another node nor deleted.
    resolution:
      - text: Find the node that still holds the volume.
        command: kubectl get volumeattachments
      - text: Check whether that node's VM has snapshots, and which person or backup tool made them.
        runOn: vcenter
        command: govc snapshot.tree -vm {{holderNode}}
      - text: No fix is on record. Read the linked report, or engage Broadcom Support, before you change the VM.
        risk: Reverting to the snapshot also takes the volume's data back to that time.
    references:
      - title: vSphere CSI driver, issue 478
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/478

  - id: csi-volume-has-snapshots
    summary: A volume cannot be deleted or expanded while it has snapshots.
    verified: upstream
    refines: webhook-denied
    message:
      - "volume: <volumeID> with existing snapshots <*>cannot be <deleted|expanded>"
      - "<Deleting|Expanding> volume with snapshots is not allowed"
    shows: the driver refuses because of the snapshots
    let: {operation: 'message.text.like("*cannot be expanded*|*Expanding volume with*") ? "expanded" : "deleted"'}
    per: [cluster.id, operation]
    title: "[[Volume {{volumeID}}||A volume]] cannot be {{operation}}, because it has snapshots"
    cause: >-
      The volume has VolumeSnapshots, and the vSphere CSI driver neither deletes nor
      expands a volume while one exists. These are snapshots of the volume, not of a VM.
    resolution:
      - text: Find the snapshots whose source is the claim.
        command: kubectl get volumesnapshots -A
      - text: Delete each of them.
        command: kubectl delete volumesnapshot <snapshot-name> -n <snapshot-namespace>
        risk: The snapshots are lost for good, and they may be someone's backups.
      - text: Try again, and check that the volume is {{operation}}.
        command: kubectl get pv
    references:
      - title: "vSphere CSI driver: the Supervisor's controller"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/csi/service/wcp/controller.go
