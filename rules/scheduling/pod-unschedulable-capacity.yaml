version: 2
use: unschedulable-for-constraint
cases:

  - id: pod-unschedulable-resources
    summary: No node has enough CPU, memory or another resource left for a pod.
    verified: [lab]
    $constraint: resources
    $signs: Insufficient <cpu|memory>
    $shows: the nodes lack {{why.detail}}
    also:
      - each: containers(pod) as container
        where: present(container.spec.resources.requests[why.detail])
        shows: the pod requests {{why.detail}}
    per: [why.detail, 'why.oversized ? text(workload(pod)) : ""']
    title: >-
      {{workloads(subjects)}} cannot be scheduled: no node has enough {{why.detail}}[[{{why.oversized ? "" : " left"}}]][[ for a request of {{why.request}}]]
    cause: >-
      Insufficient {{why.detail}}: the pod requests [[{{why.request}}, which is ]]more than any node that it may run on
      {{why.oversized ? "could give even if it were empty" : "has unreserved"}}.[[ The largest of them can allocate {{why.largest}}.]][[ The
      most that one has left is {{why.free}}.]] The scheduler counts requests, not what pods really use.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Compare the request with what the nodes have allocated.
        command: kubectl describe nodes
      - use: edit-pod-template
        text: Lower the request if it is too high.
        tested: true
      - use: pod-template-advice
      - text: >-
          Otherwise add {{why.oversized ? "larger nodes" : "nodes, or lower the requests of other workloads"}}.
      - use: check-pod-gets-node

  - id: pod-unschedulable-pod-count
    summary: The nodes already run as many pods as they may.
    $constraint: pod-count
    $shows: the nodes are at their pod limit
    per: [cluster.id]
    title: "{{workloads(subjects)}} cannot be scheduled: the nodes already hold their maximum number of pods"
    cause: >-
      Every node that the pod may run on has reached the kubelet's pod limit, maxPods[[, of {{why.nodes[0].status.allocatable.pods}}]].[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: See what fills the nodes.
        command: kubectl get pods -A -o wide --sort-by .spec.nodeName
      - text: Add nodes, or scale down workloads that are not needed.
      - use: check-pod-gets-node

  - id: pod-unschedulable-host-port
    summary: The host port that a pod needs is taken on every node.
    $constraint: host-port
    $shows: the host port is taken
    let:
      ports: seen(containers(pod)).map(c, seen(c.spec.ports).filter(p, known(p.hostPort) && p.hostPort > 0).map(p, p.hostPort)).filter(l, size(l) > 0)
    title: "{{workload(pod)}} cannot be scheduled: its host port [[{{ports[0]}} ]]is taken on every node that it could use"
    cause: >-
      The pod binds a port of the node itself, by hostPort or hostNetwork, and another pod already holds that port on each usable node.
      That may be an older pod of the same workload.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Find the pods that hold host ports.
        command: kubectl get pods -A -o 'custom-columns=NS:.metadata.namespace,NAME:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort'
      - use: change-pod-template
        $text: Choose another port, or run no more replicas than nodes. Where only a rolling update is stuck, set maxSurge to 0 and maxUnavailable to 1.
      - use: check-pod-gets-node
