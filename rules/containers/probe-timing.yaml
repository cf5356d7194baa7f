version: 2
define:
  expressions:
    givesUpAtOnce(check): 'check.grace <= duration("5s") && check.error.matches("(?i)refused|timeout|timed out|deadline|statuscode: 503|NOT_SERVING")'
    givesUpBeforeListening(check): 'check.grace <= duration(check.kind == "startup" ? "60s" : "30s") && check.error.matches("connection refused|failed to connect service")'
    readinessDelay(c): c.spec.readinessProbe.initialDelaySeconds
    secondsUp(c): age(c.status.state.running.startedAt).getSeconds()
    provesUp(liveness, c): present(liveness) && !present(liveness.exec) && !present(c.spec.startupProbe) && or(liveness.initialDelaySeconds, 0) * 10 <= readinessDelay(c)
    patience(p): or(p.initialDelaySeconds, 0) + or(p.periodSeconds, 10) * or(p.failureThreshold, 3)
confidence: likely
cases:

  - id: probe-liveness-timing
    summary: A liveness or startup probe kills a container before it can have started.
    refines: probe-liveness-failed
    when:
      - use: liveness-probe-fails
        message: ["Liveness probe failed", "Startup probe failed", "Liveness probe errored"]
      - let: {check: "probe(pod, failed)"}
      - use: restarted-for-probe
      - where: mayKeepRestarting(check)
      - where: (check.kind == "startup" || !present(container(pod, check.container).spec.startupProbe)) && (givesUpAtOnce(check) || givesUpBeforeListening(check))
        cite: check.spec
        shows: the probe gives the container {{check.grace}} to start
    unless:
      - where: staysUp(check)
      # A run that outlived the probe's patience and the grace period had started well.
      - where: age(check.status.lastState.terminated.startedAt) - age(check.status.lastState.terminated.finishedAt) > check.grace + duration("90s")
    title: "The {{check.kind}} probe of {{workload(pod)}} kills it too early, as soon as {{check.grace}} after its start"
    cause: >-
      The timing of the {{check.kind}} probe is too strict: it gives up before container {{check.container}} answers[[ on port {{check.port}}]].
      Its initial delay, period and failure threshold allow only {{check.grace}}, and each restart begins the start again.
    resolution:
      - text: See how far a killed run had come.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} -c {{check.container}} --previous --timestamps
      - use: change-pod-template
        $text: >-
          {{check.kind == "startup" ? "Raise the startupProbe's failureThreshold" : "Add a startupProbe, or raise the livenessProbe's initialDelaySeconds and failureThreshold"}},
          to cover the slowest start.
      - use: check-that-pods(stay up)

  - id: probe-readiness-timing
    summary: A pod is not ready only because its readiness probe has a very long initial delay.
    refines: pod-not-ready
    when:
      - object: unhealthy Pod
        where: pod.status.phase == "Running" && !deleting(pod)
      - each: containers(pod) as container
        where: container.status.ready == false && container.status.restartCount == 0 && secondsUp(container) < readinessDelay(container) && readinessDelay(container) >= 120
        shows: the probe's initial delay has not passed
      # A shorter delay is a fault only where the liveness probe has long shown the program to be up.
      - where: readinessDelay(container) >= 600 || provesUp(container.spec.livenessProbe, container) && secondsUp(container) > patience(container.spec.livenessProbe)
    title: "The readiness probe of {{workload(pod)}} has an initial delay of {{container.spec.readinessProbe.initialDelaySeconds}} seconds, which keeps it out of service"
    cause: Container {{container.name}} runs, but the kubelet does not try its readiness probe before the initial delay has passed, however soon the program is up.
    resolution:
      - use: change-pod-template
        $text: Lower the readinessProbe's initialDelaySeconds. A readiness probe that fails during the start does no harm.
      - use: check-that-pods(stay up)
