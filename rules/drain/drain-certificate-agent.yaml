# Pinniped's certificate agent, alone or as part of Tanzu Mission Control, holds a drain.
version: 2
define:
  expressions:
    # A drain's report, less the pods that it lists for later eviction, which hold nothing up.
    blockingPart(report): report.text.split("After above Pods")[0].split("podsToTriggerEvictionLater")[0]
    FreshReport: self.source != "log" || cluster.pasted || age(self) < duration("5m")
  clauses:
    # The agent is not what holds the drain where a budget or a webhook refuses its eviction.
    agent-eviction-refused(agent):
      - message: [failed to evict Pod, cannot evict pod as it would violate, error when evicting pod]
        about: machine
        where: 'FreshReport && self.text.matches("$agent[^:*\\n]*: [^*\\n]*(calling (admission )?webhook|denied the request|more than one PodDisruptionBudget|would violate)")'
use: drain-fault
refines: capi-drain-stuck
cases:
  - id: pinniped-cert-agent-on-cordoned-node
    summary: Pinniped keeps putting its certificate agent back on a control plane node that is draining.
    tags: [pinniped]
    verified: [upstream]
    refines: capi-drain-pod-not-terminating
    when:
      - use: overdue-machine
        request: {use: machine-deletion-request}
      - message: "-kube-cert-agent-"
        about: machine
        as: report
        where: self.text.contains("Drain not completed yet") && !self.text.contains("cluster-auth-pinniped-kube-cert-agent")
        shows: the drain waits for Pinniped's agent
    unless:
      - where: '!blockingPart(report).contains("-kube-cert-agent-")'
      - use: agent-eviction-refused(-kube-cert-agent-)
      # An agent that has been there all along is not being replaced.
      - object: Pod named *-kube-cert-agent-* of machine
        where: age(pod) > duration("15m")
    confirm:
      - object: Pod named *-kube-cert-agent-* of machine
        where: age(pod) < duration("10m")
        shows: the agent came to the node {{age(pod)}} before the collection, during the drain
        request:
          what: the age and node of Pinniped's certificate agent
          runOn: guest
          command: kubectl get pods -A -o wide | grep kube-cert-agent
    suspect:
      - where: cluster.pasted
      - message: "Drain not completed yet<*>-kube-cert-agent-"
        about: machine
        as: report
        where: '!self.text.contains("cluster-auth-pinniped-kube-cert-agent")'
        shows: the drain waits for Pinniped's agent
    title: Pinniped puts its certificate agent back on the cordoned node, so {{machine}} cannot drain
    cause: >-
      The Pinniped Concierge pins its kube-cert-agent to the node of the newest kube-controller-manager
      pod, even if that node is cordoned. Each evicted agent is replaced on the same node.
    appliesTo: Pinniped before v0.36.0
    resolution:
      - text: Read the Concierge's version from its image.
        runOn: guest
        command: kubectl get deployments -A -o wide | grep concierge
      - text: Move to Pinniped v0.36.0 or later, which prefers a node that is schedulable.
      - use: watch-machine-go
    references:
      - title: Pinniped pull request 2143
        url: https://github.com/vmware/pinniped/pull/2143

  - id: vks-drain-blocked-tmc-agent
    summary: Tanzu Mission Control's certificate agent keeps a node from draining.
    tags: [tmc]
    verified: [article, lab]
    when:
      - message: vmware-system-tmc/cluster-auth-pinniped-kube-cert-agent
        about: machine
        where: blockingPart(self).lowerAscii().contains("cluster-auth-pinniped-kube-cert-agent")
        shows: the drain waits for the TMC agent
        request:
          what: the cluster's Machines, which show whether the node is being drained and which pods hold the drain
          runOn: supervisor
          command: kubectl get machines -n {{cluster.namespace}} -o yaml
      - any:
          - use: deletion-overdue
          - message: "in progress since more than 15m, stage: DrainingNode"
            about: machine
            shows: the drain has taken more than 15 minutes
          # With logs alone, the controller has to have been naming the agent for that long.
          - message: vmware-system-tmc/cluster-auth-pinniped-kube-cert-agent
            about: machine
            from: log
            where: '!collected(machine) && self.span > duration("15m")'
    unless:
      # Every drain of the agent's node names it at first. The newest report says who is left.
      - message: "Drain not completed yet<rest...>"
        about: machine
        from: log
        latest: true
        where: '!cluster.pasted && !rest.contains("cluster-auth-pinniped-kube-cert-agent")'
      - use: agent-eviction-refused(cluster-auth-pinniped-kube-cert-agent)
    suspect:
      - where: size(seen(objects("Machine"))) == 0
      - object: Pod named cluster-auth-pinniped-kube-cert-agent-* in vmware-system-tmc as lingering
      - let: {node: nodeOf(lingering)}
      - where: node.spec.unschedulable == true
        shows: the agent's node is cordoned
      - any:
          - where: age(lingering.metadata.deletionTimestamp) > duration("15m")
            shows: the agent has been terminating for {{age(lingering.metadata.deletionTimestamp)}}
          - where: >-
              age(lingering) < duration("10m") &&
              node.spec.taints.exists(t, t.key == "node.kubernetes.io/unschedulable" && age(t.timeAdded) > duration("15m"))
            cite: lingering.metadata.creationTimestamp
            shows: the agent came to the node {{age(lingering)}} before the collection, long after the cordon
    confirm:
      - any:
          - message: "vmware-system-tmc/cluster-auth-pinniped-kube-cert-agent-<suffix>"
            about: machine
            from: condition
            where: self.source == "condition"
            shows: the drain waits for the TMC agent
          # Older releases name no pod in the condition, which leaves the guest to show it.
          - all:
              - use: drain-names-no-pods
              - object: Pod named cluster-auth-pinniped-kube-cert-agent-* of machine
                shows: the agent is still on the node
        request:
          use: machine-request
          what: the Machine's conditions, which name the pods that hold the drain now
    also:
      - let:
          agent: lookup("Pod", "vmware-system-tmc", "cluster-auth-pinniped-kube-cert-agent-" + suffix)
          agents: lookup("Deployment", "vmware-system-tmc", "cluster-auth-pinniped-kube-cert-agent")
      - where: size(agent.metadata.finalizers) > 0
        cite: agent.metadata.finalizers[0]
        shows: a finalizer keeps the agent's pod from going
    per: ["either(node, machine)"]
    title: >-
      The TMC certificate agent {{confidence == "possible" ? "may keep" : "keeps"}} [[{{node}}||{{machine}}]] from draining
    cause: >-
      The pod cluster-auth-pinniped-kube-cert-agent of Tanzu Mission Control does not
      leave the node: a finalizer holds it, or its Deployment puts it back. The drain
      never ends, so the Machine is not deleted and the rollout waits for it.
    resolution:
      - text: Stop the agent, so that the drain can finish.
        runOn: guest
        command: kubectl scale deployment cluster-auth-pinniped-kube-cert-agent --replicas=0 -n vmware-system-tmc
        tested: true
        risk: Logins through Pinniped may need the agent. If it is scaled up again before the drain ends, repeat this step; if it stays at zero afterwards, scale it to 1.
      - use: watch-machine-go
      - text: Watch the rollout finish.
        runOn: supervisor
        command: kubectl get cluster {{cluster.name}} -w[[ -n {{cluster.namespace}}]]
    references:
      - title: "Broadcom KB: Tanzu Kubernetes Cluster Upgrade Stalls During Rollout Deletion Due to TMC Agent Pods"
