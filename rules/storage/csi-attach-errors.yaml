version: 2
refines: volume-attach-failed
per: [cluster.id]
about: subject
cases:

  - id: csi-supervisor-attach-timeout
    summary: A guest's CSI driver waits in vain for the Supervisor to attach or detach a volume.
    symptom: true
    needs: [volumes, vcenter]
    verified: upstream
    refines: [volume-detach-failed]
    message:
      - 'Watch on virtualmachine "<vmName>" timed out'
      - Watch on cnsfileaccessconfig instance <*>timed out<. Last seen error on the instance="<problem...>"|>
    shows: the Supervisor gave no result in time
    unless:
      - if: known(vmName)
        message: 'is set on the volume <*> on virtualmachine "<vmName>"'
    title: >-
      The Supervisor does not [[finish a volume attach or detach on VM {{vmName}}||give the node access to a file volume]],
      and the guest's CSI driver times out
    cause: >-
      The volume operation times out waiting for the Supervisor. The guest's CSI
      driver has asked for it through
      {{known(vmName) ? "the node's VirtualMachine, whose status shows neither a result nor an error"
      : "a CnsFileAccessConfig, which was not completed"}}[[ (last error: {{shorten(problem, 200)}})]].
      The fault lies with the controllers on the Supervisor or with vCenter, not in the guest.
    resolution:
      - text: Compare spec.volumes with status.volumes, and see that the VM is not paused.
        if: known(vmName)
        forEach: true
        runOn: supervisor
        command: kubectl get virtualmachine {{vmName}} -n {{cluster.namespace}} -o yaml
      - text: Read the status of the file access requests.
        if: "!known(vmName)"
        runOn: supervisor
        command: kubectl get cnsfileaccessconfigs -n {{cluster.namespace}} -o yaml
      - text: Check that VM Operator and the Supervisor's CSI controller run, and read their logs. No fix is on record; take them to Broadcom Support.
        runOn: supervisor
        command: kubectl get pods -A | grep -E 'vmop|vsphere-csi'
    references:
      - title: "vSphere CSI driver: the guest cluster's controller"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/csi/service/wcpguest/controller.go

  - id: csi-supervisor-volume-error
    summary: A guest's volume cannot be attached or detached, because the Supervisor reports an error on the node's VM.
    use: driver-error
    verified: upstream
    refines: [volume-detach-failed]
    message:
      - 'observed Error: "<error...>" is set on the volume "<supervisorClaim>" on virtualmachine "<vmName>"'
      - 'failed to detach volume "<supervisorClaim>" from VirtualMachine "<vmName>" with Error: <error...>'
      - 'is set on the volume "<supervisorClaim>" on virtualmachine "<vmName>"'
    shows: the guest's driver relays the Supervisor's error
    per: [cluster.id, vmName]
    title: >-
      The Supervisor cannot {{message.text.contains("from VirtualMachine") ? "detach a volume from" : "attach a volume to"}}
      VM {{vmName}}[[: {{shorten(error.split('","')[0], 80)}}]]
    cause: >-
      The volume operation fails on the Supervisor, for its claim {{supervisorClaim}}[[, with "{{shorten(error.split('","')[0], 300)}}"]].
      The guest's CSI driver only changes the VirtualMachine's list of volumes, and
      relays the error that appears in its status.
    resolution:
      - text: Read the whole error, under status.volumes.
        runOn: supervisor
        command: kubectl get virtualmachine {{vmName}} -n {{cluster.namespace}} -o jsonpath='{.status.volumes}'
      - text: Check the claim's events and its volume health annotation.
        forEach: true
        runOn: supervisor
        command: kubectl describe pvc {{supervisorClaim}} -n {{cluster.namespace}}
      - text: Look for the failed attach or detach task of VM {{vmName}}. No general fix is on record; take that task's error to Broadcom Support.
        runOn: vcenter
    references:
      - title: "vSphere CSI driver: the guest cluster's controller"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/csi/service/wcpguest/controller.go

  - id: csi-volume-in-use-elsewhere
    summary: A volume cannot be attached, because vSphere has its disk attached to another VM.
    verified: case
    refines: [csi-supervisor-volume-error]
    message:
      - '<AttachVolume.Attach failed for volume "<pv>"|failed to attach ><*><types.ResourceInUse|The resource ''volume'' is in use>'
      - "observed Error: <*>The resource 'volume' is in use"
    shows: vSphere says that the disk is in use
    let: {volumeName: 'either(pv, subject.spec.source.persistentVolumeName)'}
    unless:
      # Kubernetes knows of the other attachment, so it is one that failed to detach.
      - if: known(volumeName)
        object: VolumeAttachment as held
        where: holdsVolume(held, volumeName)
    also:
      - object: VolumeAttachment as wanted
        where: wanted.spec.source.persistentVolumeName == volumeName && wanted.status.attached != true
        cite: wanted.spec.nodeName
        shows: the volume's only VolumeAttachment is the one that fails
        request:
          what: the VolumeAttachments, to see whether Kubernetes knows of another attachment
          command: kubectl get volumeattachments
    title: "[[Volume {{volumeName}}||A volume]] cannot be attached, because its disk is still attached to another VM in vSphere"
    cause: >-
      vSphere refuses the attach with ResourceInUse: another VM holds the disk. Where
      no VolumeAttachment records that, as after a change made outside Kubernetes,
      the driver never detaches it, and no Multi-Attach error appears.
    resolution:
      - text: Check that no VolumeAttachment has the volume attached to another node.
        command: kubectl get volumeattachments
      - text: Read the volume's handle.
        command: kubectl get pv {{volumeName}} -o jsonpath='{.spec.csi.volumeHandle}'
      - text: Under Container Volumes in the vSphere Client, see which VM has the disk, and whether that VM has a snapshot.
        runOn: vcenter
      - text: No fix is on record. Read the linked report, or engage Broadcom Support to release the disk.
        risk: Removing a disk from a VM with "Delete files from datastore" destroys its data.
    references:
      - title: vSphere CSI driver, issue 2506
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2506

  - id: csi-volume-unknown-to-cns
    summary: vCenter cannot find the disk behind a volume.
    verified: case
    refines: [volume-detach-failed, csi-supervisor-volume-error]
    message: Failed to retrieve datastore for vol <volumeID>
    # vCenter also logs this when it is asked about a volume that was deleted.
    where: message.source != "log" || cluster.pasted || message.text.lowerAscii().like("*attach*|*detach*|*observed error*")
    shows: CNS cannot find the volume's datastore
    title: vCenter cannot find the datastore of volume {{every.volumeID}}, so it cannot be attached or detached
    cause: >-
      Cloud Native Storage (CNS) no longer knows which datastore holds the volume's
      disk, though Kubernetes still refers to it. It has been reported after node VMs
      were moved between datastores. The disk itself may still exist.
    resolution:
      - text: Find the PersistentVolume and the claim that have this volume handle. For a guest's volume, run it on the Supervisor.
        forEach: true
        command: kubectl get pv -o custom-columns=NAME:.metadata.name,CLAIM:.spec.claimRef.name,HANDLE:.spec.csi.volumeHandle | grep {{volumeID}}
      - text: Look for the volume under Container Volumes in the vSphere Client, and for a recent storage migration.
        runOn: vcenter
      - text: No fix is on record. Engage Broadcom Support with the volume's ID, and keep the PersistentVolume.
        risk: Deleting the PersistentVolume clears the error, but gives up the data.
    references:
      - title: vSphere CSI driver, issue 2522
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2522
