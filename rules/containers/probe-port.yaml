version: 2
when:
  - insert-here
  - where: check.error.matches("connection refused|failed to connect service") && known(check.spec) && !check.configured
    cite: check.spec
    shows: the probe asks port {{check.port}}
  - any:
      - all:
          - $peerSucceeds
          - let: {serving: check.peer}
          - where: serving.port != check.port && !(check.port in check.declared)
            cite: serving.spec
            shows: the {{serving.kind}} probe succeeds on port {{serving.port}}
      # $loggedFor and $declaredFor say how long the probe must have failed before these weaker signs count.
      - where: $loggedFor && size(check.logged) > 0
        cite: check.listening
        shows: the container listens on another port
      - where: $declaredFor && size(check.declared) > 0 && !(check.port in check.declared) && check.peer.port != check.port
        cite: container(pod, check.container).spec.ports[0].containerPort
        shows: the container declares another port
  - let: {actual: 'known(serving) ? [serving.port] : size(check.logged) > 0 ? check.logged : check.declared'}
# A program that waits for something else may not have opened its health port yet.
unless: "!known(serving) && present(failure(pod).error)"
cause: >-
  The {{check.kind}} probe of container {{check.container}} has the wrong port. Nothing answers on {{check.port}},
  so $effect.
confirm:
  - where: present(serving)
    request:
      what: the ports on which the container listens
      command: kubectl exec {{pod.name}} -n {{pod.namespace}} -c {{check.container}} -- netstat -ltn
title: "The {{check.kind}} probe of {{workload(pod)}} asks port {{check.port}}, but the container serves on {{actual}}"
resolution:
  - use: edit-pod-template
    text: Set the port of the {{check.kind}}Probe to the one that the container serves on, {{actual}}.
    tested: true
  - use: pod-template-advice
  - use: check-that-pods($outcome)
cases:

  - id: probe-liveness-port
    summary: A liveness or startup probe asks a port on which the container does not listen.
    verified: [lab]
    refines: [probe-liveness-timing, container-crash-dns, container-crash-connection-*, container-crash-panic]
    when:
      - use: liveness-probe-fails
        message: "<Liveness|Startup> probe failed: <error...>"
        atLeast: 3
      - let: {check: "probe(pod, failed)"}
      - use: liveness-probe-kills
    $peerSucceeds: {use: readiness-probe-succeeds}
    $loggedFor: check.status.restartCount >= 2
    $declaredFor: check.status.restartCount >= 2
    $outcome: stay up
    $effect: the kubelet keeps restarting a container that may be sound
    unless: staysUp(check)

  - id: probe-readiness-port
    summary: A readiness probe asks a port on which the container does not listen.
    verified: [lab]
    refines: [probe-readiness-failed, container-crash-dns, container-crash-connection-*, container-crash-panic]
    when:
      - use: readiness-probe-fails
        atLeast: 2
      - let: {check: "probe(pod, failed)"}
      - where: runsUnready(check)
    $peerSucceeds: {use: liveness-probe-succeeds}
    $loggedFor: failed.span >= duration("30s") && check.status.restartCount == 0
    $declaredFor: failed.span >= duration("1m") && check.status.restartCount == 0
    $outcome: stay up
    $effect: the pod never becomes ready and gets no traffic
