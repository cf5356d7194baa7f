version: 2
define:
  expressions:
    ByClusterAPI: either(why.detail, "") == "node.cluster.x-k8s.io/uninitialized"
use: unschedulable-for-constraint
per: [cluster.id]
cases:

  - id: pod-unschedulable-taint
    summary: A pod does not tolerate the taint on the nodes that it could use.
    verified: [lab]
    $constraint: taint
    $shows: a taint keeps the pod off
    also:
      - each: why.nodes as node
        cite: node.spec.taints.filter(t, t.key == why.detail)[0].key
        shows: '{{node}} has the taint'
    per: ['either(why.detail, "")']
    title: >-
      {{workloads(subjects)}} cannot be scheduled: no toleration for [[the taint {{why.taint}}||the taint {{why.detail}}||the taint]] on [[{{every.node}}||the nodes]]
    cause: >-
      Every node that the pod could otherwise use has a taint[[, {{why.detail}},]] that the pod does not
      tolerate.[[ Its node selector, {{pod.spec.nodeSelector}}, allows no other node.]][[{{why.unlabelled ?
      " That node also lacks its kubernetes.io/hostname label, which the selector needs once the taint is dealt with." : ""}}]]
    resolution:
      - text: List the nodes' taints, and find out why this one was set.
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
      - text: If the taint is no longer wanted, remove it. One that the cluster's node pool declares must be removed there.
        command: kubectl taint node {{node.name}} {{why.detail}}-
        tested: true
        forEach: true
        risk: Any pod may then be scheduled on the node.
      - use: change-pod-template
        $text: If the pod belongs on such nodes, give it a toleration.
      - use: check-pod-gets-node

  - id: pod-unschedulable-cordon
    summary: The nodes that a pod could use are cordoned.
    verified: [lab]
    # A Machine that is being deleted cordons its node.
    needs:
      - objects: related(node, "Machine").filter(machine, deleting(machine))
    $constraint: cordon
    $shows: the nodes are marked unschedulable
    also:
      - each: why.nodes as node
        where: node.spec.unschedulable
        shows: '{{node}} is cordoned'
    title: >-
      {{workloads(subjects)}} cannot be scheduled: [[{{every.node}} {{size(every.node) == 1 ? "is" : "are"}}||the usable nodes are]] cordoned
    cause: >-
      The nodes that the pod could otherwise use are cordoned, which kubectl shows as SchedulingDisabled.
      A drain cordons a node too, and leaves it so.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Make sure that no drain, upgrade or maintenance still needs the cordon, then lift it.
        command: kubectl uncordon {{node.name}}
        tested: true
        forEach: true
        risk: Pods return to a node that someone may be about to shut down.
      - use: check-pod-gets-node

  - id: pod-unschedulable-no-workers
    summary: Only control-plane nodes are there for a pod that does not tolerate them.
    needs: node-join
    symptom: true
    $constraint: control-plane
    $shows: only control-plane nodes are on offer
    title: "{{workloads(subjects)}} cannot be scheduled: only control-plane nodes qualify, and they take no ordinary pods"
    cause: >-
      The only nodes that the pod could use are control-plane nodes, which are cordoned or have a taint that it does not tolerate.
      [[Its node selector, {{pod.spec.nodeSelector}}, matches no worker.||No worker node that suits it has joined the cluster.]]
    resolution:
      - text: See whether the workers have joined. If they have not, follow their Machines in the cluster that manages this one.
        command: kubectl get nodes --show-labels
      - use: change-pod-template
        $text: If the pod is meant for the control plane, give it a toleration.

  - id: pod-unschedulable-taint-uninitialized
    summary: Nodes keep the taint that the cloud provider removes once it has initialized them.
    needs:
      - objects: why.nodes
    symptom: true
    $constraint: uninitialized
    $shows: the nodes have the uninitialized taint
    objects: [why.nodes]
    title: "{{workloads(subjects)}} cannot be scheduled: {{ByClusterAPI ? 'Cluster API' : 'the cloud provider'}} has not initialized the nodes, so they keep its taint"
    cause: >-
      The nodes still have the taint {{either(why.detail, "node.cloudprovider.kubernetes.io/uninitialized")}}. The kubelet sets it when it registers, and
      {{ByClusterAPI ? "Cluster API removes it once it has found the Machine with its provider ID"
      : "the cloud controller manager (CPI) removes it once it has found the node's VM"}}. It has not done so.
    resolution:
      - text: See whether the Machines have a node name and a provider ID.
        if: ByClusterAPI
        runOn: supervisor
        command: kubectl get machines [[-n {{cluster.namespace}}||-A]] -o wide
      - text: Find the cloud controller manager's pod. If it runs, its log says why it cannot initialize the nodes.
        command: kubectl get pods -A -o wide | grep -E 'cloud-provider|cloud-controller'
      - text: Do not remove the taint by hand, since the nodes would still lack their provider ID. Check that they get one.
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID,TAINTS:.spec.taints
