# A component of Kubernetes is down, as a pod or as a systemd unit.
version: 2
define:
  expressions:
    # A short run before this one would be the start of a crash loop.
    restartedAfterLongRun(status): >-
      age(status.state.running.startedAt) < duration("1m") && age(status.lastState.terminated.finishedAt) < duration("2m") &&
      age(status.lastState.terminated.startedAt) > duration("30m")
severity: critical
symptom: true
explains: container-crash-loop|pod-not-ready
cases:

  - id: node-control-plane-component-down
    summary: The API server, scheduler, controller manager or etcd is not running on a control plane node.
    needs: [disk, etcd]
    breaks:
      - scheduler if component == "kube-scheduler" && !known(peer)
      - controller-manager if component == "kube-controller-manager" && !known(peer)
      - etcd-member if component == "etcd"
      - capability: api-server if component.like("kube-apiserver|etcd") && !known(peer)
        scope: cluster
    when:
      - as: instance
        any:
          - object: not-healthy NodeUnit
            name: kube-apiserver|kube-scheduler|kube-controller-manager|etcd|snap.kube-apiserver.daemon|snap.kube-scheduler.daemon|snap.kube-controller-manager.daemon
            where: instance.loaded != "not-found" && (instance.active.like("failed|activating") || instance.active == "inactive" && either(instance.enabled, true))
            cite: instance.active
            shows: the service is not running
          - object: unhealthy Pod named kube-apiserver-*|kube-scheduler-*|kube-controller-manager-*|etcd-* in kube-system
            where: '!either(instance.metadata.ownerReferences, []).exists(owner, owner.kind != "Node")'
            cite: either(condition(instance, "Ready").status, instance.status.phase)
            shows: the static pod is not ready
      - each: '["kube-apiserver", "kube-scheduler", "kube-controller-manager", "etcd"] as component'
        where: instance.name.like(component + "*|snap." + component + ".*")
      - let:
          node: nodeOf(instance)
          restarted: instance.kind == "Pod" && either(size(containers(instance)) > 0 && containers(instance).all(c, restartedAfterLongRun(c.status)), false)
    unless: instance.kind == "Pod" && (age(instance) < duration("3m") || stoppedReporting(node))
    also:
      - object: unhealthy Pod as waiting
        where: component == "kube-scheduler" && waiting.status.phase == "Pending" && !known(waiting.nodeName)
        cite: waiting.status.phase
        shows: a pod waits for a node
      - object: healthy Pod|NodeUnit named {{component}}* as peer
    per: [component]
    adjust:
      - severity: info if restarted
        because: It was restarted less than a minute ago after a long run, and may only be starting.
      - severity: warning if known(peer)
        because: Another control plane node still runs it, so the cluster works with less redundancy.
    title: '{{component}} {{restarted ? "has just restarted and is not ready yet" : "is not running"}}[[ on {{every.node}}]]'
    cause: >-
      The control plane component {{component}} is {{restarted ? "not ready" : "down"}}. Without a running instance,
      [[{{if component == "kube-scheduler"}}new pods get no node and stay Pending, with no event to say why
      ||{{if component == "kube-controller-manager"}}workloads get no new pods, and endpoints and node states are not kept up
      ||the Kubernetes API does not answer, though running pods carry on]].
    resolution:
      - text: Read why it stopped.
        if: instance.kind == "Pod"
        command: kubectl logs {{instance.name}} -n kube-system --previous
      - text: If the API does not answer, find the container on the node and read it with crictl logs.
        if: instance.kind == "Pod"
        runOn: node
        command: sudo crictl ps -a --name {{component}}
      - text: Read why it stopped.
        if: instance.kind != "Pod"
        runOn: node
        command: sudo journalctl -u {{instance.name}} -n 100 --no-pager
      - text: Start it, once any error in its log is fixed.
        if: instance.kind != "Pod"
        forEach: true
        runOn: node
        command: sudo systemctl start {{instance.name}}
      - text: Check that pods are created and placed again.
        command: kubectl get pods -A --field-selector status.phase=Pending

  - id: node-kube-proxy-down
    summary: kube-proxy is not running on a node, so its Service rules are stale or missing.
    breaks: [service-proxy]
    explains: container-crash-connection* via same-node
    any:
      - use: unit-stopped(proxy)
        name: kube-proxy|snap.kube-proxy.daemon
        shows: the kube-proxy service is not running
      - object: unhealthy Pod named kube-proxy-* in kube-system as proxy
        where: '!has(proxy.metadata.deletionTimestamp) || !known(has(proxy.metadata.deletionTimestamp))'
        cite: either(condition(proxy, "Ready").status, proxy.status.phase)
        shows: the kube-proxy pod is not ready
    let: {node: nodeOf(proxy)}
    unless: proxy.kind == "Pod" && (age(proxy) < duration("3m") || condition(node, "Ready").status != "True" && collected(node))
    per: [cluster.id]
    title: "kube-proxy is not running[[ on {{every.node}}]]"
    cause: >-
      kube-proxy is down, so the node's rules for Service addresses are no longer kept up. Pods there cannot
      reach a Service that is new or whose pods have changed, although the node and its pods look healthy.
    resolution:
      - text: Read why it stopped.
        if: proxy.kind == "Pod"
        command: kubectl logs {{proxy.name}} -n kube-system --previous
      - text: Read why it stopped.
        if: proxy.kind != "Pod"
        runOn: node
        command: sudo journalctl -u {{proxy.name}} -n 100 --no-pager
      - text: Start it, once any error in its log is fixed.
        if: proxy.kind != "Pod"
        forEach: true
        runOn: node
        command: sudo systemctl start {{proxy.name}}
      - text: Check that it answers.
        runOn: node
        command: curl -s http://localhost:10256/healthz
