# What would hold the drain of an old node, or the start of a new one?
version: 2
severity: warning
define:
  parts:
    budgets-request:
      what: the disruption budgets
      runOn: guest
      command: kubectl get poddisruptionbudgets -A -o yaml
    webhooks-request:
      what: the admission webhooks
      runOn: guest
      command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml
  expressions:
    toleratesCordon(pod): >-
      pod.spec.tolerations.exists(t, or(t.effect, "NoSchedule") == "NoSchedule" &&
      (t.key == "node.kubernetes.io/unschedulable" || size(t.key) == 0 && t.operator == "Exists"))
    coversNewPods(hook): >-
      hook.rules.exists(r, r.apiGroups.exists(g, g == "" || g == "*") && r.operations.exists(o, o == "CREATE" || o == "*") &&
      r.resources.exists(name, name in ["pods", "*", "*/*"]))
    # Where kube-system was not collected, its one sure label is its name.
    coversSystem(selector): >-
      size(selector) == 0 || either(selects(selector, lookup("Namespace", "", "kube-system")),
      !optIn(selector) && !selector.matchExpressions.exists(e, "kube-system" in e.values))
    # Whether a selector takes only what is labelled for it.
    optIn(selector): size(selector.matchLabels) > 0 || selector.matchExpressions.exists(e, e.operator.like("In|Exists"))
cases:
  - id: preflight-budget
    summary: A PodDisruptionBudget allows no disruption, so a drain would not end.
    severity: critical
    preflight:
      ok: Every disruption budget allows an eviction
      findings: [capi-drain-blocked-pdb, drain-budget-holds-last-pods, vks-drain-blocked-istiod]
    when:
      - object: PodDisruptionBudget as budget
        where: budget.status.disruptionsAllowed == 0
        shows: the budget allows no disruption
        request: {use: budgets-request}
      - let: {idle: "either(budget.status.expectedPods == 0, false)"}
    adjust:
      - severity: warning if idle
        because: This one selects no pod now, so it holds no drain; but VKS 3.5 and later refuse to upgrade with such a budget.
    title: '{{budget}} allows no disruption, {{idle ? "and selects no pod" : "so the nodes of its pods cannot drain"}}'
    cause: An upgrade drains every node, and the API server refuses each eviction that a budget does not allow.
    resolution:
      - text: See what the budget requires.
        runOn: guest
        command: kubectl describe pdb {{budget.name}} -n {{budget.namespace}}
      - text: With the application's owner, fix its unready pods, add a replica, or relax the budget for the upgrade.
        risk: A relaxed budget lets the application run with fewer pods than its owner asked for.

  - id: preflight-budgets-overlap
    summary: Two PodDisruptionBudgets select one pod, which therefore cannot be evicted.
    severity: critical
    preflight:
      ok: No pod is under two disruption budgets
    when:
      - object: PodDisruptionBudget as budget
        request: {use: budgets-request}
      - object: PodDisruptionBudget in {{budget.namespace}} as other
        where: other.name > budget.name
      - use: any-pod
        namespace: "{{budget.namespace}}"
        where: pod.status.phase == "Running" && evictable(pod)
      - where: selects(budget.spec.selector, pod)
        cite: budget.spec.selector
        shows: this budget selects the pod
        request: {use: budgets-request}
      - where: selects(other.spec.selector, pod)
        cite: other.spec.selector
        shows: so does this one
    per: [budget, other]
    title: "{{budget}} and {{other.name}} both select {{pod}}, so it cannot be evicted"
    cause: The API server refuses to evict a pod that has more than one PodDisruptionBudget, whatever they allow.
    resolution:
      - text: With the application's owner, delete one of the budgets or narrow its selector.
        runOn: guest
        command: kubectl get pdb {{budget.name}} {{other.name}} -n {{budget.namespace}} -o yaml

  - id: preflight-pod-finalizers
    summary: A pod has a finalizer, which may hold a drain.
    preflight:
      ok: No pod has a finalizer that could hold a drain
    when:
      - use: any-pod
        where: evictable(pod) && pod.metadata.finalizers.exists(f, f != "batch.kubernetes.io/job-tracking")
        cite: pod.metadata.finalizers[0]
        shows: the pod has a finalizer
    adjust:
      - severity: critical if age(pod.metadata.deletionTimestamp) > duration("15m")
        because: This one has been waiting for {{age(pod.metadata.deletionTimestamp)}} already.
    title: "{{workload(pod)}} has a finalizer that can hold a drain: {{pod.metadata.finalizers}}"
    cause: A drain waits until each evicted pod is gone, and a pod stays until the owner of its finalizer removes that.
    resolution:
      - text: Check that the controller which owns the finalizer is running.
        runOn: guest
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml --show-managed-fields

  - id: preflight-pods-hold-drain
    summary: A pod would return to a cordoned node, or make a drain wait for long.
    preflight:
      ok: No workload tolerates a cordon or asks a drain to wait
      findings: [capi-drain-pod-tolerates-cordon, capi-drain-waiting-for-completion]
    when:
      - use: any-pod
        where: >-
          evictable(pod) && !pod.namespace.like("kube-system|tkg-system|vmware-system-*") &&
          pod.metadata.labels["cluster.x-k8s.io/drain"] != "skip"
      - any:
          - all:
              - where: workload(pod).kind.like("Deployment|ReplicaSet|StatefulSet") && toleratesCordon(pod)
                shows: the pod tolerates a cordon
              - let: {how: '"tolerates a cordon, so it can return to a draining node"'}
          - all:
              - where: pod.metadata.labels["cluster.x-k8s.io/drain"] == "wait-completed"
                shows: a drain must wait for the pod to end
              - let: {how: '"makes a drain wait until it has ended"'}
          - all:
              - where: either(pod.spec.terminationGracePeriodSeconds > 900, false)
                cite: pod.spec.terminationGracePeriodSeconds
                shows: the pod may take this many seconds to stop
              - let: {how: '"may take over 15 minutes to stop on each node"'}
        request: {use: pods-request}
    title: "{{workload(pod)}} {{how}}"
    cause: A Machine is deleted only when its node is empty, and the rollout waits for that.
    resolution:
      - text: Ask the workload's owner whether the setting is needed, or plan for the wait.
        runOn: guest
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml
    references:
      - use: machine-deletion-manual

  - id: preflight-tmc-agent
    summary: Tanzu Mission Control's certificate agent runs in the cluster, and is known to hold drains.
    tags: [tmc]
    verified: [article]
    preflight:
      ok: The TMC certificate agent does not run here
      if: MayBeVMware
      findings: [vks-drain-blocked-tmc-agent]
    when:
      - use: any-pod
        namespace: vmware-system-tmc
        name: cluster-auth-pinniped-kube-cert-agent-*
        cite: pod.metadata.name
        shows: the agent runs here
    title: The TMC certificate agent runs here, and is known to hold drains
    cause: >-
      The pod cluster-auth-pinniped-kube-cert-agent of Tanzu Mission Control does not always
      leave a draining node: a finalizer holds it, or its Deployment puts it back.
    resolution:
      - text: If a Machine stays in Deleting and its drain names the agent, stop the agent.
        runOn: guest
        command: kubectl scale deployment cluster-auth-pinniped-kube-cert-agent --replicas=0 -n vmware-system-tmc
        risk: The agent stays at zero replicas until it is scaled up again.
    references:
      - title: "Broadcom KB: Tanzu Kubernetes Cluster Upgrade Stalls During Rollout Deletion Due to TMC Agent Pods"

  - id: preflight-webhooks
    summary: A webhook that fails closed is asked about the pods of kube-system.
    preflight:
      ok: No webhook that fails closed can keep system pods from starting
      findings: [webhook-unavailable, webhook-blocks-cni, webhook-certificate-invalid, webhook-*-down, webhook-kyverno-denies-system-pods]
    when:
      - object: ValidatingWebhookConfiguration|MutatingWebhookConfiguration as configuration
        request: {use: webhooks-request}
      - each: configuration.webhooks as hook
        where: >-
          or(hook.failurePolicy, "Fail") == "Fail" && has(hook.clientConfig.service) && coversNewPods(hook) &&
          coversSystem(hook.namespaceSelector) && !optIn(hook.objectSelector)
        cite: either(hook.failurePolicy, hook.name)
        shows: the webhook fails closed
        request: {use: webhooks-request}
    per: [configuration]
    title: Webhook {{every.hook.map(h, h.name)}} fails closed for the pods of kube-system
    cause: >-
      The webhook runs in the cluster, and its own pods are drained too. While none of them is ready,
      no pod can be created, not even the CNI's on a new node.
    resolution:
      - text: With its owner, exclude kube-system in its namespaceSelector, or run its pods on several nodes under a disruption budget.
        runOn: guest
        command: kubectl get {{configuration.kind.lowerAscii()}} {{configuration.name}} -o yaml
