# A Cluster or its control plane makes no progress.
version: 2
define:
  expressions:
    FailedPods: seen(conditions(machine)).filter(c, c.type.like("EtcdPodHealthy|APIServerPodHealthy|ControllerManagerPodHealthy|SchedulerPodHealthy") && c.reason.like("PodFailed|Failed"))
    LongUnready: conditions(machine).exists(c, c.type.like("Ready|NodeHealthy") && unchangedFor(c) > duration("15m"))
  tables:
    Components:
      EtcdPodHealthy: etcd
      APIServerPodHealthy: kube-apiserver
      ControllerManagerPodHealthy: kube-controller-manager
      SchedulerPodHealthy: kube-scheduler
severity: critical
symptom: true
cases:

  - id: capi-cluster-api-unreachable
    summary: Cluster API has lost its connection to a cluster's API server.
    needs: [api-endpoint, api-server, etcd]
    # The connection drops for a moment when a control plane node is replaced.
    grace: 5m
    verified: [upstream]
    refines: capi-cluster-not-ready
    # A new cluster fails the probe too, but has no last success.
    message: Remote connection probe failed, probe last succeeded at <since>
    about: subject
    from: condition
    shows: the API server no longer answers Cluster API's probe
    unless: deleting(subject)
    per: [cluster.id]
    title: Cluster API has not reached the API server of [[cluster {{cluster.name}}||the cluster]] since {{since}}
    cause: >-
      The cluster's control plane endpoint used to answer and no longer does. The API servers, the load balancer,
      the network between, or the stored kubeconfig may be at fault. Until it answers, the health of the nodes is unknown to Cluster API.
    resolution:
      - text: Read the endpoint, and see whether the control plane's Machines run.
        runOn: management
        command: kubectl describe cluster {{cluster.name}} -n {{cluster.namespace}}
      - text: Ask the API server on a control plane node itself. If it answers there, look at the load balancer and the network.
        runOn: node
        command: curl -k https://localhost:6443/readyz
    references:
      - title: Cluster API's code for a Cluster's conditions
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/cluster/cluster_controller_status.go

  - id: capi-control-plane-component-failing
    summary: Cluster API finds etcd or another control plane pod failing on a Machine.
    # Such a Machine still counts as Ready, so these do not fold by themselves.
    explains: [capi-machine-not-ready, capi-machine-group-not-ready, capi-rollout-stuck, capi-cluster-not-ready]
    tags: [etcd]
    grace: 10m
    needs: [etcd-member, api-server, kubelet]
    when:
      - object: Machine.cluster.x-k8s.io
        where: '!deleting(machine)'
      # The other pods need etcd, so it comes first.
      - let: {failed: 'FailedPods.filter(c, c.type == "EtcdPodHealthy") + FailedPods.filter(c, c.type != "EtcdPodHealthy")'}
      - each: failed as failing
        where: either(unchangedFor(failing) > duration("5m"), cluster.pasted)
        cite: conditionWords(failing)
        shows: "{{failing.type}} is False"
    per: [machine]
    title: "{{Components[failed[0].type]}} fails on control plane {{machine}}[[: {{failed[0].message}}]]"
    cause: >-
      The control plane controller finds that this pod has failed on the Machine's node ({{failed[0].type}} is False), and does not
      roll or scale the control plane meanwhile. The reason is in the pod's log.
    resolution:
      - text: Read the log of the pod's last run.
        runOn: guest
        command: kubectl logs -n kube-system {{Components[failed[0].type]}}-{{either(nodeOf(machine).name, machine.name)}} --previous

  - id: capi-rollout-stuck
    summary: A cluster's rollout has been waiting for a long time on a Machine.
    needs: [etcd]
    refines: capi-cluster-not-ready
    explains: capi-workers-held-by-control-plane via same-cluster
    when:
      - object: unhealthy Cluster.cluster.x-k8s.io as target
      - each: conditions(target) as waiting
        where: waiting.reason.like("*UpgradePending|RollingUpdateInProgress|RollingOut|ClusterUpgrading") && unchangedFor(waiting) > duration("30m")
        cite: 'known(waiting.message) ? waiting.message : waiting.reason'
        shows: the rollout is waiting
      # A large cluster rolls for hours. It is stuck only if one Machine is.
      - object: Machine
        where: machine.namespace == target.namespace && either(machine.spec.clusterName, target.name) == target.name && (deletionOverdue(machine) || LongUnready)
    title: The rollout of {{target}}[[ to {{cluster.targetVersion}}]] has been waiting for {{unchangedFor(waiting)}}
    cause: Machines are replaced one after another, and {{machine}} does not finish.
    resolution:
      - text: Read the conditions of the Machine that it waits for.
        command: kubectl describe machine {{machine.name}} -n {{machine.namespace}}
