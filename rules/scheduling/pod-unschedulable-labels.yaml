version: 2
define:
  clauses:
    labels-decide:
      - where: why.settled
        request:
          what: the pod's selector and affinity, with the nodes' labels and taints
          command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml; kubectl describe nodes
use: unschedulable-for-constraint
cases:

  - id: pod-unschedulable-node-selector
    summary: No node has the labels of a pod's nodeSelector.
    verified: [lab]
    $constraint: node-selector
    $shows: no node matches the pod's selector
    confirm: {use: labels-decide}
    also:
      - where: has(pod.spec.nodeSelector)
        shows: the pod's node selector
    title: "{{workload(pod)}} cannot be scheduled: its nodeSelector {{pod.spec.nodeSelector}} matches no node[[ that is not {{why.rival}}]]"
    cause: >-
      The pod's node selector asks for {{pod.spec.nodeSelector}}, and no node[[ that is not {{why.rival}}]] has all of those labels.[[ The scheduler does not test the labels of nodes that are {{why.rival}}, so the pod may be meant for those.]]
    resolution:
      - use: compare-node-labels
      - use: change-pod-template
        $text: If the selector is wrong, correct it.
      - text: If it is right, label the nodes that are meant. Set the labels in the node pool too, or new nodes will lack them.
        command: kubectl label node <node-name> {{text(pod.spec.nodeSelector).split(",")[0]}}
        tested: true
      - use: check-pod-gets-node

  - id: pod-unschedulable-node-affinity
    summary: No node meets a pod's required node affinity.
    $constraint: node-affinity|selector-or-affinity
    $shows: no node matches the pod's affinity or selector
    let: {demand: 'why.constraint == "node-affinity" ? "required node affinity" : "node selector or node affinity"'}
    confirm: {use: labels-decide}
    also:
      - where: has(pod.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution)
        shows: the pod's node affinity
        request:
          what: the terms of the pod's affinity, which describe does not print
          command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml
    title: "{{workload(pod)}} cannot be scheduled: its {{demand}} matches no node[[ that is not {{why.rival}}]]"
    cause: >-
      The pod's {{demand}}[[, {{why.detail}},]] asks for labels that no usable node has.[[ Its nodeSelector is
      {{pod.spec.nodeSelector}}.]][[{{why.constraint == "node-affinity" &&
      known(has(pod.spec.nodeSelector)) && !has(pod.spec.nodeSelector) ? " The pod has no nodeSelector, so the affinity alone is at fault." : ""}}]][[ The scheduler does not test the labels of nodes that are {{why.rival}}, so the pod may be meant for those.]]
    resolution:
      - text: Read what the pod asks for.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.nodeSelector}{.spec.affinity.nodeAffinity}'
      - use: compare-node-labels
      - use: change-pod-template
        $text: Correct the pod template, or else label the nodes that are meant.
      - use: check-pod-gets-node

  - id: pod-unschedulable-pod-affinity
    summary: No node has the pod that another must run beside.
    $constraint: pod-affinity
    $shows: pod affinity rules out the nodes
    title: "{{workload(pod)}} cannot be scheduled: no usable node has the pod that its pod affinity requires"
    cause: >-
      The pod's required pod affinity lets it run only beside pods with certain labels, and no such pod runs on or near a node that it could use.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Read the rule.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.affinity.podAffinity}'
      - text: See whether the pods that it names exist, and where.
        command: kubectl get pods -n {{pod.namespace}} -o wide --show-labels
      - use: change-pod-template
        $text: Start those pods, or correct the rule's labels, namespaces or topologyKey.

  - id: pod-unschedulable-anti-affinity
    summary: Pod anti-affinity leaves no node for a pod.
    verified: [lab]
    $constraint: anti-affinity
    $shows: anti-affinity rules out the nodes
    title: "{{workload(pod)}} cannot be scheduled: pod anti-affinity rules out [[the {{plural(why.count, \"node\")}}||every node]] that it could use"
    cause: >-
      A required pod anti-affinity rule[[{{refusal.text.contains("match pod anti-affinity") ? "" : " of pods that are running already"}}]] forbids the pod
      to share a node or zone with certain others, and each usable node has one of
      those.[[ The workload wants {{plural(workload(pod).spec.replicas, "replica")}}.]][[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Read the rule.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.affinity.podAntiAffinity}'
      - use: change-pod-template
        $text: Make the rule preferred instead of required, or lower the replicas. Where only a rolling update is stuck, set maxSurge to 0 and maxUnavailable to 1.
      - text: Otherwise add a node.
      - use: check-pod-gets-node

  - id: pod-unschedulable-topology-spread
    summary: A topology spread constraint leaves no node for a pod.
    $constraint: topology-spread
    $shows: the spread constraint rules out the nodes
    title: >-
      {{workload(pod)}} cannot be scheduled: {{has(why.detail) ? "the nodes lack the label of its topology spread constraint" :
      "every usable node would break its topology spread constraint"}}
    cause: >-
      The pod has a topology spread constraint[[ over {{pod.spec.topologySpreadConstraints.map(c, c.topologyKey)}}]] with DoNotSchedule, and
      {{has(why.detail) ? "nodes without that label cannot take it" : "one more pod on any usable node would exceed its maxSkew"}}.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Read the rule.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.topologySpreadConstraints}'
      - use: compare-node-labels
      - use: change-pod-template
        $text: Give each zone a usable node, or set whenUnsatisfiable to ScheduleAnyway.
      - use: check-pod-gets-node
