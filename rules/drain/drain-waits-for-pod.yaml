# A long drain whose report names the pod that it waits for.
version: 2
define:
  parts:
    still-waiting:
      unless: {use: drain-report-overtaken}
      confirm: {use: machine-is-deleting}
verified: [article]
use: drain-fault
about: machine
as: report
when: {use: deletion-has-lasted}
cases:
  - id: capi-drain-pod-not-terminating
    summary: A drain waits for a pod that was evicted but does not go.
    verified: [lab]
    refines: capi-drain-stuck
    message:
      - "$pods: deletionTimestamp set, but still not removed from the Node"
      - "deletionTimestamp set, but still not removed from the Node"
    latest: true
    where: '!self.text.contains("cluster-auth-pinniped-kube-cert-agent")'
    shows: the drain waits for an evicted pod
    let: {held: 'lookup("Pod", ns, podName)'}
    unless:
      # A pod that was evicted only just now is not what the drain has been waiting for.
      - where: age(held.metadata.deletionTimestamp) < duration("5m")
      - where: gone(held)
    use: still-waiting
    also:
      - where: size(held.metadata.finalizers) > 0
        cite: held.metadata.finalizers[0]
        shows: a finalizer holds the pod
        request:
          what: the pod, with its finalizers
          runOn: guest
          command: kubectl get pod {{podName}} -n {{ns}} -o yaml
    title: "[[{{held}}||An evicted pod]] does not finish terminating, so {{machine}} cannot drain"
    cause: >-
      The pod was evicted but has not been removed[[: the finalizer {{held.metadata.finalizers[0]}} is
      still on it]]. Cluster API deletes the Machine only once its node is empty, and the rollout waits for that.
    resolution:
      - text: Read the pod's finalizers, grace period and container states.
        runOn: guest
        command: kubectl get pod {{podName}} -n {{ns}} -o yaml
      - text: If it has a finalizer, fix the controller that should remove it. If it has none, see why the kubelet cannot stop it.
        runOn: node
        command: sudo journalctl -u kubelet --since -30min | grep {{podName}}
      - text: Only if the finalizer's controller is gone for good, remove the pod's finalizers.
        if: either(size(held.metadata.finalizers) > 0, false)
        runOn: guest
        command: kubectl patch pod {{podName}} -n {{ns}} --type=merge -p '{"metadata":{"finalizers":null} }'
        tested: true
        risk: What the controller should have cleaned up stays behind.
      - use: watch-machine-go
    references:
      - use: machine-deletion-manual

  - id: capi-drain-blocked-orphaned-pod
    summary: A completed pod that outlived its Job and its node cannot be deleted, and holds a drain.
    refines: capi-drain-pod-not-terminating
    message: "$pods: deletionTimestamp set, but still not removed from the Node"
    shows: the drain waits for the pod
    when:
      - object: Pod named {{podName}} in {{ns}} as held
        where: size(held.metadata.finalizers) == 0 && held.status.phase == "Succeeded"
        shows: the pod has completed, and no finalizer holds it
      - where: gone(lookup("Node", "", held.nodeName))
        shows: the pod's node no longer exists
    confirm:
      - where: held.metadata.ownerReferences.exists(o, o.kind == "Job" && gone(lookup("Job", ns, o.name)))
        shows: the pod's Job no longer exists
        request:
          what: whether the pod's Job still exists
          runOn: guest
          command: kubectl get jobs -n {{ns}}
    title: The orphaned, completed {{held}} cannot be deleted, so {{machine}} cannot drain
    cause: >-
      The pod's record has outlived its Job and its node in etcd, and the API server does not
      finish removing it. Forced deletion, patching finalizers and rebooting the VM do not help.
    resolution:
      - text: Save the pod's record for the case.
        runOn: guest
        command: kubectl get pod {{podName}} -n {{ns}} -o yaml
      - text: Open a case with Broadcom Support to have the record removed.
        supportOnly: true
      - use: watch-machine-go
    references:
      - title: Broadcom KB 412749
        url: https://knowledge.broadcom.com/external/article/412749

  - id: capi-drain-waiting-for-completion
    summary: A drain waits for a pod that is marked to run to its end.
    severity: warning
    refines: capi-drain-stuck
    message: "$pods: waiting for completion"
    latest: true
    shows: the drain waits for the pod to complete
    use: still-waiting
    let: {held: 'lookup("Pod", ns, podName)'}
    title: The drain of {{machine}} waits for {{held}} to run to completion
    cause: >-
      The label cluster.x-k8s.io/drain=wait-completed, or a MachineDrainRule with the behavior
      WaitCompleted, exempts the pod from eviction. Nothing is failing: the drain lasts until the
      pod ends or the Machine's drain timeout expires.
    resolution:
      - text: See whether the pod carries the label, and ask its owner whether it will end.
        runOn: guest
        command: kubectl get pod {{podName}} -n {{ns}} --show-labels
      - text: If it has no such label, find the rule that selects it.
        command: kubectl get machinedrainrules -n {{machine.namespace}} -o yaml
      - use: watch-machine-go
    references:
      - use: machine-deletion-manual

  - id: vks-drain-blocked-istiod
    summary: The disruption budget of a lone istiod replica stops a drain.
    refines: capi-drain-blocked-pdb
    message: disruption budget istiod needs 1 healthy pods
    # With no healthy pod, the fault is istiod's health and not its number of replicas.
    where: '!self.text.contains("istiod needs 1 healthy pods and has 0")'
    shows: istiod's budget refuses the eviction
    use: still-waiting
    let:
      ns: >-
        either(capture(report.text, "Pod <found>/istiod-<*>").found, capture(report.text, "currently: <found>/istiod-<*>").found)
    title: istiod has one replica and its PodDisruptionBudget needs one, so [[{{machine}}||its node]] cannot drain
    cause: >-
      The disruption budget istiod demands one healthy pod, and only one runs. It can never be
      evicted, so its node does not empty and the upgrade waits.
    appliesTo: the Istio package of Standard Packages v2025.6.17
    resolution:
      - text: In the Istio package's values, raise istiod to 2 replicas. With autoscaling on, set minReplicas to 2.
        runOn: guest
      - text: Check that the budget now allows a disruption.
        runOn: guest
        command: kubectl get pdb [[istiod -n {{ns}}||-A]]
      - text: Put the old value back after the upgrade.
        runOn: guest
    references:
      - title: VKS add-ons release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-addons-release-notes.html
      - title: Broadcom KB 345904
        url: https://knowledge.broadcom.com/external/article/345904
