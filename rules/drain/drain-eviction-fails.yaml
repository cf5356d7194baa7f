# A drain whose evictions are refused or undone.
version: 2
define:
  clauses:
    pod-and-budget:
      - let:
          held: lookup("Pod", ns, podName)
          budget: lookup("PodDisruptionBudget", ns, budgetName)
use: drain-fault
cases:
  - id: capi-drain-blocked-pdb
    summary: A PodDisruptionBudget that allows no disruption stops a drain.
    verified: [article, lab]
    refines: capi-drain-stuck
    any:
      - message:
          - "$pods: cannot evict pod as it would violate the pod's disruption budget. The disruption budget <budgetName> needs <needed> healthy pods and has <healthy> currently"
          - "The disruption budget <budgetName> needs <needed> healthy pods and has <healthy> currently: <ns>/<podName>"
          - error when evicting pods/"<podName>" -n "<ns>"<*>Cannot evict pod as it would violate the pod's disruption budget
          - Cannot evict pod as it would violate the pod's disruption budget
        about: machine
        shows: the eviction is refused
      - all:
          - use: overdue-machine
          - use: drain-names-no-pods
          - object: Pod of machine
            where: workload(pod).kind != "DaemonSet" && pod.status.phase == "Running" && !deleting(pod)
          - object: PodDisruptionBudget of pod as blocking
            where: blocking.status.disruptionsAllowed == 0
          - let: {ns: pod.namespace, podName: pod.name, budgetName: blocking.name}
    unless:
      # A budget makes any drain wait for a while.
      - where: age(machine.metadata.deletionTimestamp) <= duration("15m")
      - where: gone(lookup("Pod", ns, podName)) && !known(budgetName)
    until:
      - message: [Drain successful, Drain completed]
        about: machine
        from: log
        shows: the drain has finished since
    also:
      - use: pod-and-budget
      - any:
          - where: budget.status.disruptionsAllowed == 0
            shows: the budget allows no disruption
          - object: PodDisruptionBudget of held as budget
            where: budget.status.disruptionsAllowed == 0
            shows: the budget allows no disruption
        request:
          what: the disruption budgets and how many disruptions each allows
          runOn: guest
          command: kubectl get pdb -A
    title: >-
      [[{{budget}}||A PodDisruptionBudget]] does not let [[{{held}}||a pod]] be evicted,
      so [[{{machine.name}}||its node]] cannot drain
    cause: >-
      Evicting the pod would break its disruption budget[[, which needs {{needed}}
      healthy pods and has {{healthy}}]]. The node cannot be emptied until the budget
      allows a disruption, and an upgrade waits for it.
    resolution:
      - text: See what the budget requires, and whether all the pods that it covers are healthy.
        runOn: guest
        command: kubectl describe pdb[[ {{budget.name}}]] [[-n {{ns}}||-A]]
      - text: >-
          With the application's owner, make room for one disruption: fix its unhealthy
          pods, add a replica, or relax the budget. Do not delete the node by hand: that
          can leave volumes attached and stall the upgrade further.
        risk: A relaxed budget lets the application run with fewer pods than its owner asked for.
      - text: Here all the pods are healthy, and the budget needs them all. One more replica on another node lets the drain go on.
        if: >-
          either(workload(held).kind == "Deployment" && budget.spec.minAvailable == workload(held).spec.replicas &&
          budget.status.currentHealthy == budget.status.desiredHealthy, false)
        runOn: guest
        command: kubectl scale deployment {{workload(held).name}} -n {{ns}} --replicas={{int(workload(held).spec.replicas) + 1}}
        tested: true
        risk: The application must be able to run with one more replica.
      - text: Watch the Machine until it is deleted.
        if: "!cluster.pasted || known(machine.name)"
        runOn: supervisor
        command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -w
    references:
      - title: Broadcom KB 345904
        url: https://knowledge.broadcom.com/external/article/345904

  - id: capi-drain-budget-out-of-sync
    summary: A PodDisruptionBudget whose status cannot be worked out stops a drain.
    verified: [upstream]
    refines: [capi-drain-stuck, capi-drain-blocked-pdb]
    when:
      - message:
          - "Pod <ns>/<podName>: cannot evict pod as it would violate the pod's disruption budget. The disruption budget <budgetName> does not allow evicting pods currently because it failed sync: <why...>"
          - "Pods <ns>/<podName>, <*>The disruption budget <budgetName> does not allow evicting pods currently because it failed sync: <why...>"
        about: machine
        latest: true
        shows: the eviction is refused
      - use: pod-and-budget
    title: "{{budget}} fails to sync, so {{held}} cannot be evicted and [[{{machine.name}}||its node]] cannot drain"
    cause: >-
      The budget's controller cannot work out how many pods there should be, and so allows no disruption: {{shorten(why, 200)}}.
      With maxUnavailable or a percentage, every pod that the budget selects needs a controller that can be scaled. More replicas do not help.
    resolution:
      - text: With the application's owner, narrow the budget's selector, or give it a whole number as minAvailable.
        runOn: guest
        command: kubectl edit pdb {{budget.name}} -n {{ns}}
        risk: The drain then evicts the pod, and a pod without a controller does not come back.
      - use: watch-machine-go
    example: >-
      Drain not completed yet: * Pod hr/api: cannot evict pod as it would violate the pod's disruption budget. The disruption budget
      api does not allow evicting pods currently because it failed sync: found no controllers for pod "api"

  - id: capi-drain-eviction-refused
    summary: The API server answers a pod's eviction with an error, as it does for a pod under two budgets.
    verified: [upstream]
    refines: [capi-drain-stuck, webhook-denied]
    message:
      - "$pods: failed to evict Pod, <rest...>"
      - 'error when evicting pods/"<podName>" -n "<ns>": <rest...>'
    about: machine
    latest: true
    shows: the eviction is refused
    when:
      - let: {refusal: 'rest.split("\n")[0].split(" * Pod")[0].split("After above Pods")[0].trim()'}
      # Throttling, and running out of time in one round, pass by themselves.
      - where: refusal.like("*more than one PodDisruptionBudget*|*admission webhook*denied the request*")
      # Every deletion waits like this for a while.
      - any:
          - use: deletion-overdue
          - where: 'cluster.pasted || !known(age(machine.metadata.deletionTimestamp)) && message.span > duration("15m")'
      - let: {overlap: refusal.contains("more than one PodDisruptionBudget")}
    confirm:
      # A webhook may refuse only until it has moved the pod itself.
      - where: overlap || deletionOverdue(machine)
        request: {use: machine-deletion-request}
    title: >-
      Pod {{ns}}/{{podName}} {{overlap ? "is under more than one PodDisruptionBudget" : "is kept from eviction by an admission webhook"}},
      so [[{{machine}}||its node]] cannot drain
    cause: >-
      {{overlap ? "Kubernetes evicts no pod that several budgets select, however many disruptions they allow."
      : "The eviction is answered with: " + shorten(refusal, 300)}}
    resolution:
      - text: Read the pod's labels.
        runOn: guest
        command: kubectl get pod {{podName}} -n {{ns}} --show-labels
      - text: Find the budgets whose selectors fit them, and ask their owner which is meant.
        if: overlap
        runOn: guest
        command: kubectl describe poddisruptionbudgets -n {{ns}}
      - text: Find the webhook's configuration, and ask its owner what it waits for.
        if: "!overlap"
        runOn: guest
        command: kubectl get validatingwebhookconfigurations
    references:
      - title: Cluster API's code for draining a node
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machine/drain/drain.go

  - id: capi-drain-pod-tolerates-cordon
    summary: A workload tolerates the cordon, so its pod returns to a draining node after each eviction.
    verified: [article]
    refines: capi-drain-pod-not-terminating
    when:
      - use: overdue-machine
      - object: Pod of machine
        where: age(pod) < duration("10m") && workload(pod).kind.like("Deployment|ReplicaSet|StatefulSet") && !pod.name.contains("kube-cert-agent")
        shows: the pod came to the node {{age(pod)}} before the collection, during the drain
      - each: pod.spec.tolerations as toleration
        where: >-
          or(toleration.effect, "NoSchedule") == "NoSchedule" &&
          (toleration.key == "node.kubernetes.io/unschedulable" || size(toleration.key) == 0 && toleration.operator == "Exists")
        shows: it tolerates the cordon
      - message: Drain not completed yet
        about: machine
        where: self.text.contains(pod.namespace + "/" + workload(pod).name + "-")
        shows: the drain waits for a pod of that workload
    title: "{{workload(pod)}} tolerates the cordon and returns after each eviction, so {{machine}} cannot drain"
    cause: >-
      The pod tolerates the taint node.kubernetes.io/unschedulable, by name or by a wildcard. Each
      eviction succeeds, but the scheduler puts the replacement on the same cordoned node, which never empties.
    resolution:
      - text: Remove the toleration for node.kubernetes.io/unschedulable, or the one without a key.
        runOn: guest
        command: kubectl edit {{workload(pod).kind.lowerAscii()}} {{workload(pod).name}} -n {{pod.namespace}}
        risk: The workload's pods restart.
      - text: Or, where the Cluster API version supports it, give the pod template the label cluster.x-k8s.io/drain=skip.
        runOn: guest
        risk: Such a pod gets no graceful shutdown, and dies with its VM.
      - use: watch-machine-go
    references:
      - use: machine-deletion-manual
