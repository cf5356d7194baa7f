# A Machine whose deletion waits for something other than pods.
version: 2
verified: [article]
severity: critical
when: {use: deletion-has-lasted}
confirm: {use: machine-is-deleting}
per: [machine]
resolution:
  - insert-here
  - use: watch-machine-go
references:
  - use: machine-deletion-manual
about: machine
as: report
cases:
  - id: capi-machine-waiting-for-hook
    summary: A pre-drain or pre-terminate hook holds a Machine in Deleting.
    verified: [lab]
    any:
      - message: 'Waiting for pre-<stage> hooks to succeed< (hooks: <hooks...>)|<*>hooks="<hooks...>"|>'
        shows: the deletion waits for a hook
      - message: WaitingExternalHook
        from: condition
        where: self.type.like("Pre*DeleteHookSucceeded")
        shows: the deletion waits for a hook
        let: {stage: 'report.type.contains("Drain") ? "drain" : "terminate"'}
      - message: [WaitingForPreDrainHook, WaitingForPreTerminateHook]
        shows: the deletion waits for a hook
        let: {stage: 'report.text.contains("PreDrainHook") ? "drain" : "terminate"'}
    unless: 'condition(machine, stage == "drain" ? "PreDrainDeleteHookSucceeded" : "PreTerminateDeleteHookSucceeded").status == "True"'
    also:
      - message: '"Reconciler error" err="<refusal...>" controller'
        about: machine
        by: controller
        from: log
        latest: true
        where: '!controller.name.like("capi-*|capv-*|vmware-system-*")'
        shows: a controller outside Cluster API fails on this Machine
    title: A pre-{{stage}} hook holds up the deletion of {{machine}}
    cause: >-
      The Machine still has a pre-{{stage}}.delete.hook.machine.cluster.x-k8s.io annotation[[ ({{hooks}})]].
      Cluster API does not {{stage == "drain" ? "drain the node" : "delete the VM"}} until the controller that set the annotation removes it.[[
      {{workload(controller)}} may be that controller. For this Machine it reports: {{refusal}}]]
    resolution:
      - text: Read the annotation. Its name and value tell which controller owns the hook; that controller's log says what it waits for.
        command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -o jsonpath='{.metadata.annotations}'
      - text: The control plane controller uses this hook to remove the node's etcd member. Read its conditions, and leave the annotation in place.
        if: either(hooks, "").contains("kcp-cleanup")
        command: kubectl describe kubeadmcontrolplane -n {{machine.namespace}}
      - text: Only if the hook's controller is gone for good, remove the hook.
        if: either(hooks, "").matches("^pre-[^, ]+$") && !either(hooks, "").matches("kcp-cleanup|vmware")
        command: kubectl annotate machine {{machine.name}} -n {{machine.namespace}} {{hooks}}-
        tested: true
        risk: The deletion goes on at once, without the work that the hook waits for.
        supportOnly: true

  - id: capi-machine-waiting-for-volume-detach
    summary: A drained Machine is not deleted because volumes stay attached to its node.
    needs: [volumes]
    message: ["Waiting for Node volumes to be detached", WaitingForVolumeDetach]
    shows: the deletion waits for volumes
    unless:
      - where: condition(machine, "VolumeDetachSucceeded").status == "True"
      - where: age(machine.status.deletion.waitForNodeVolumeDetachStartTime) < duration("5m")
    also:
      - message: "PersistentVolumeClaims: <claimRef>"
        about: machine
        from: condition
    title: Volumes stay attached to the node of {{machine}}, so it is not deleted
    cause: >-
      The drain is over, but the CSI driver has not detached every volume[[, among them that of
      claim {{claimRef}}]]. Cluster API waits for the detach before it deletes the VM, by default without a time limit.
    resolution:
      - text: List the node's attachments.
        runOn: guest
        command: kubectl get volumeattachments | grep {{either(nodeOf(machine).name, machine.name)}}
      - text: Read why one is not detached, under Detach Error.
        runOn: guest
        command: kubectl describe volumeattachments
      - text: As a last resort, skip the wait. This does not repair the detach.
        command: kubectl annotate machine {{machine.name}} -n {{machine.namespace}} machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach=true
        risk: The VM is deleted while volumes are still attached to it, which can lose their data.
