# Tanzu Mission Control's agents do not install, or hold an upgrade back.
version: 2
cases:

  - id: tmc-registration-unverified
    summary: The Supervisor cannot register with TMC Self-Managed, because it cannot verify TMC's domain.
    verified: [article]
    confidence: likely
    explains: job-failed|container-crash-*|pod-not-ready via same-cluster where symptom.name.like("tmc-agent-installer*")
    message: registration link domain name verification failed
    about: pod
    current: 30m
    shows: the installer cannot verify the registration link
    per: [cluster.id]
    title: The Supervisor cannot register with TMC Self-Managed, because its AgentConfig is missing or incomplete
    cause: >-
      tmc-agent-installer fails the domain name verification of the registration link. It takes the CA for
      TMC Self-Managed from an AgentConfig on the Supervisor, and without that it stops the registration.
    resolution:
      - text: See whether there is an AgentConfig, and what it holds.
        runOn: supervisor
        command: kubectl get agentconfig -A -o yaml
      - text: Save TMC's certificate.
        runOn: supervisor
        command: openssl s_client -connect <tmc-fqdn>:443 -showcerts </dev/null 2>/dev/null | openssl x509 -outform PEM > tmc-sm.crt
      - text: Create the AgentConfig[[ in {{pod.namespace}}]] with that certificate as its CA bundle, as the article shows.
        runOn: supervisor
      - text: If a registration hangs, remove the agent by VMware's procedure for removing it from a Supervisor by hand.
        runOn: supervisor
        risk: This removes the agent's existing components.
      - text: Register again from the TMC console, and check that the agent's pods start.
        runOn: supervisor
        command: kubectl get pods -n {{pod.namespace}}
    references:
      - title: Broadcom KB 429450
        url: https://knowledge.broadcom.com/external/article/429450

  - id: tmc-retired-registry
    summary: Pods or packages still pull from the registry of TMC SaaS, which has been shut down.
    verified: [article]
    refines: [image-pull-*, package-fetch-*, package-reconcile-failed, package-repository-failed]
    about: subject
    any:
      - message: '<Failed to pull|Back-off pulling> image "extensions.stacks.<region>.tmc.tanzu.broadcom.com/'
        shows: the image is pulled from the retired registry
      - message: 'Get "https://extensions.stacks.<region>.tmc.tanzu.broadcom.com/v2/":'
        shows: the package is fetched from the retired registry
    request:
      what: the events of the pods, and the errors of the packages, that name the registry
      command: kubectl get events,pkgr,pkgi -A -o yaml | grep tmc.tanzu.broadcom.com
    let:
      install: workload(subject)
      registry: '"extensions.stacks." + region + ".tmc.tanzu.broadcom.com"'
    suspect:
      - where: cluster.pasted
      - message: extensions.stacks.<region>.tmc.tanzu.broadcom.com
        shows: the retired registry is named
      - let: {registry: '"extensions.stacks." + region + ".tmc.tanzu.broadcom.com"'}
    per: [cluster.id]
    title: "Images or packages are still pulled from {{registry}}, the retired TMC SaaS registry"
    cause: >-
      The registry of Tanzu Mission Control SaaS has been shut down, so every pull from it fails. Either a workload or package
      names it outright, or a cluster of TMC Self-Managed has fallen back to it because it cannot reconcile its local repository.
    appliesTo: clusters once managed by TMC SaaS; for the fallback, TMC Self-Managed 1.4.x from February 2026
    resolution:
      - text: Find the repositories and workloads that name the registry.
        command: kubectl get pkgr,deployments,daemonsets,statefulsets,cronjobs -A -o yaml | grep -F {{registry}}
      - text: With TMC Self-Managed, first repair the cluster's connection to the local registry (KB 429445). Read that repository's error.
        command: kubectl get pkgr -A -o yaml
      - text: Otherwise point each reference at Broadcom's supported public registry, or at your own. KB 430539 has the procedure.
      - text: Check that the packages reconcile and the pods start.
        command: kubectl get pkgr,pkgi,pods -A
    references:
      - title: 'Broadcom KB 430539: System Pods in ImagePullBackOff state due to deprecated "extensions.stacks.whitesand.tmc.tanzu.broadcom.com" registry references'
        url: https://knowledge.broadcom.com/external/article/430539
      - title: 'Broadcom KB 429445: Guest Clusters in TMC Self-Managed Fail to Reconcile Packages with "Connection Refused" Error to extensions.stacks.whitesand.tmc.tanzu.broadcom.com'
        url: https://knowledge.broadcom.com/external/article/429445

  - id: tmc-gatekeeper-budget-single-worker
    summary: Gatekeeper's disruption budget fails the upgrade pre-check of a cluster with one worker.
    refines: vks-upgrade-precheck-pdb
    when:
      - message: "PodDisruptionBudgets blocking rollouts:<*>gatekeeper-system/gatekeeper-controller-manager"
        about: subject
        from: [condition]
        where: '!known(subject.name) || subject.kind == "Cluster"'
        shows: Gatekeeper's budget fails the pre-check
      - any:
          - let: {pools: 'subject.spec.topology.workers.machineDeployments.filter(pool, pool.replicas != 0)'}
            where: size(pools) == 1 && pools[0].replicas == 1
            cite: subject.spec.topology.workers.machineDeployments[0].replicas
            shows: the cluster has one worker
          - if: '!collected(subject) && seen(objects("Node")).exists(n, controlPlane(n))'
            object: Node as worker
            where: '!controlPlane(worker) && size(seen(objects("Node")).filter(n, !controlPlane(n))) == 1'
            cite: worker.metadata.name
            shows: the cluster has one worker
    confirm:
      # A pasted list of nodes may be cut short.
      - where: size(pools) == 1
        request:
          what: the Cluster, with its node pools
          runOn: supervisor
          command: kubectl get cluster <cluster-name> -n <namespace> -o yaml
    title: "Gatekeeper's PodDisruptionBudget blocks the upgrade of [[cluster {{subject.name}}||the cluster]], which has only one worker"
    cause: >-
      All of Gatekeeper's replicas run on the only worker, so draining it would break their disruption budget, and the
      pre-check refuses the upgrade. The budget itself looks healthy. A TMC policy installs Gatekeeper with three replicas.
    appliesTo: VKS 3.7
    resolution:
      - text: >-
          Grow [[node pool {{pools[0].name}}||the node pool]] to two or more nodes. If TMC manages the cluster, do it there
          (tanzu mission-control cluster nodepool update), since TMC undoes a change made on the Supervisor.
        runOn: supervisor
      - text: Check that SystemChecksSucceeded turns True. The budget's message can hide another failed check, such as a webhook.
        runOn: supervisor
        command: kubectl describe cluster [[{{subject.name}}||<cluster-name>]] -n {{subject.namespace}}
