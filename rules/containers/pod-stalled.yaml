version: 2
symptom: true
cases:

  - id: pod-not-ready
    summary: A pod has not been ready for a long time.
    needs:
      - kubelet
      - container-runtime
      - pod-network if pod.status.phase == "Pending" && known(pod.nodeName)
      - scheduler if !known(pod.nodeName)
    object: unhealthy Pod
    where: >-
      pod.status.phase.like("Running|Pending") && !deleting(pod) &&
      either(age(condition(pod, "Ready").lastTransitionTime), age(pod)) > duration("10m")
    cite: either(condition(pod, "Ready").status, pod.status.phase)
    shows: the pod is not ready
    title: >-
      {{workload(pod) == pod ? text(pod) + " is" : text(workload(pod)) + " has " + plural(subjects, "pod") + (size(subjects) == 1 ? " that is" : " that are")}} not ready
    cause: >-
      The pod is {{pod.status.phase == "Pending" ? "still Pending" : "running but not ready"}}.
    resolution:
      - text: Read the pod's state and events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: pod-stuck-terminating
    summary: A pod has been terminating for a long time.
    needs: [kubelet, container-runtime]
    object: unhealthy Pod
    where: age(pod.metadata.deletionTimestamp) > duration("15m")
    shows: its deletion is overdue
    title: "{{pod}} has been terminating for {{age(pod.metadata.deletionTimestamp)}}"
    cause: The pod was deleted but has not gone. A finalizer holds it, or its node does not confirm that it has stopped.
    resolution:
      - text: Look for finalizers, and check the pod's node.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml

  - id: pod-kill-failed
    summary: The kubelet keeps failing to stop a pod's containers or to take down its sandbox.
    needs: [container-runtime, pod-network if network]
    refines: pod-stuck-terminating
    message: "error killing pod: <error...>"
    about: pod
    from: event
    latest: true
    # One failure is routine, and the next attempt ends the pod.
    where: self.count >= 3 || self.source == "text"
    shows: the kubelet cannot stop the pod
    let: {network: error.contains("failed to destroy network")}
    per: ['either(pod.nodeName, "")', network]
    title: >-
      {{workloads(subjects)}} cannot be stopped[[ on {{pod.nodeName}}]]:
      {{network ? "the CNI plugin fails to take down the pod's network" : error.contains("DeadlineExceeded") ? "the runtime does not finish killing it" : "the runtime fails to kill it"}}
    cause: 'The pod stays Terminating until the runtime has stopped it, which fails: {{shorten(error, 400)}}'
    resolution:
      - text: Check the CNI agent on the pod's node.
        if: network
        command: kubectl get pods -A -o wide --field-selector spec.nodeName={{pod.nodeName}}
      - text: Look for processes in state D, which wait for a disk or a mount and cannot be killed.
        if: "!network"
        runOn: node
        command: ps -eo stat,pid,wchan:30,comm | grep '^D'
      - text: Read the runtime's log.
        runOn: node
        command: sudo journalctl -u containerd --since -30m

  - id: pod-readiness-gate-unmet
    summary: A pod's containers are ready, but the pod waits for a readiness gate.
    verified: upstream
    refines: pod-not-ready
    grace: 5m
    message: 'of pod readiness gate "<gate>"'
    about: pod
    from: condition
    where: self.reason == "ReadinessGatesNotReady"
    shows: the gate's condition is not True
    per: [gate]
    title: "{{workloads(subjects)}} gets no traffic: it waits for the readiness gate {{gate}}"
    cause: >-
      The pod's containers are ready, but the pod is not until a controller sets its condition {{gate}} to True.
      That controller, often a load balancer's, is not running or does not accept the pod.
    resolution:
      - text: Read the gate's condition. The gate's name tells whose it is; check that controller and read its log.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.status.conditions}'
