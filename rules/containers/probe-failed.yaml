version: 2
define:
  clauses:
    failed-only-at-start:
      - message: [Started container, Container started]
        about: pod
        current: any
        where: failed.count < 3 && age(failed) > duration("2m") && age(self) - age(failed) <= duration("1m")
  expressions:
    # A probe that meets a container as it stops says nothing of the program.
    metStoppingContainer(said): said.text.matches("probe errored.*(container is in CONTAINER_|no running task found|cannot exec in a (stopped|deleted))")
    portOf(check): either("port " + check.port, "its port")
    howProbeFails(check): >-
      check.error.contains("statuscode") ? "it answers HTTP " + capture(check.error, "statuscode: <code>").code : fillIn(firstMatch(ProbeErrors, check.error, shorten(check.error, 80)), check)
    fillIn(words, check): words.replace("<port>", portOf(check)).replace(" <timeout>", either(" after " + text(check.timeout), ""))
  tables:
    # <port> and <timeout> stand for the probe's own.
    ProbeErrors:
      - [failed to connect service, it gets no gRPC connection to <port>]
      - [connection refused, nothing answers on <port>]
      - ["(?i)timeout|timed out|deadline exceeded", it times out <timeout>]
      - [^Get .*(EOF|connection reset by peer)$, the connection is closed without an HTTP answer]
symptom: true
needs: pod-network if check.error.matches("no route to host|network is unreachable|i/o timeout")
cases:

  - id: probe-liveness-failed
    summary: A container is restarted again and again because its liveness or startup probe fails.
    refines: container-crash-loop
    when:
      - any:
          - use: liveness-probe-fails
            message: ["Liveness probe failed", "Startup probe failed", "Liveness probe errored"]
            where: '!metStoppingContainer(self)'
          - if: cluster.pasted
            message:
              - '"Probe failed" probeType="Liveness"'
              - 'Liveness probe for <*> failed (failure)'
              - failed liveness probe, will be restarted
              - Container failed liveness probe
            about: pod
            as: failed
            shows: the probe fails
      - let: {check: "probe(pod, failed)"}
      - any:
          - use: restarted-for-probe
            where: cluster.pasted || mayKeepRestarting(check)
          - where: cluster.pasted && (check.kind == "liveness" || failed.span >= duration("3m")) && !(known(healthy(pod)) && healthy(pod))
      - let: {how: howProbeFails(check)}
    unless:
      - use: failed-only-at-start
        where: self.count == 1
      - where: staysUp(check)
    title: "The {{check.kind}} probe of {{workload(pod)}} fails[[: {{how}}]]"
    cause: >-
      The {{check.kind}} probe[[ of container {{check.container}}]] fails[[ with "{{shorten(check.error, 200)}}"]], and the kubelet restarts a container that fails it several times in a row.
      The program is stuck or overloaded, or the probe asks for something that it does not serve.
    resolution:
      - text: Read what the container logged before it was killed.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}}[[ -c {{check.container}}]] --previous
      - text: Compare the probe's path, port and timeout with what the program serves, and look for a CPU limit that slows it.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: probe-readiness-failed
    summary: A running container keeps failing its readiness probe.
    refines: pod-not-ready
    when:
      - any:
          - message: Readiness probe <failed|errored>
            about: pod
            from: event
            as: failed
            where: '!metStoppingContainer(self)'
            shows: the probe keeps failing
          # A kubelet logs a refused connection at every start, so only an answer of the program counts.
          - if: cluster.pasted
            message: ['Readiness probe for <*> failed (failure)', '"Probe failed" probeType="Readiness"']
            about: pod
            as: failed
            where: 'self.text.contains("statuscode") && !self.text.contains("statuscode: 503")'
            shows: the probe fails
      - let: {check: "probe(pod, failed)"}
      - where: "!known(check.status) || check.status.ready != true && !failure(pod).exited && present(check.status.state.running)"
      - let: {opened: 'either(check.port in check.logged, false) && !check.error.contains("503")'}
      # A program that is starting does not listen yet, and then says for a while that it is not ready.
      - where: >-
          cluster.pasted && !collected(pod) || failed.count >= 3 &&
          either(failed.span, age(pod)) >= duration(check.error.matches("refused|failed to connect|statuscode: 503") && !opened ? "3m" : "1m")
      - let: {how: howProbeFails(check)}
    unless:
      # A container that is being stopped is still probed.
      - message: Stopping container
        about: pod
        current: any
        where: age(self) >= either(age(failed) + failed.span, age(failed)) && age(self) - age(failed) <= duration("2m")
      - use: failed-only-at-start
    also:
      - where: present(failure(pod).error) && !failure(pod).exited
        cite: failure(pod).error
        shows: the container keeps logging this
        let: {complaint: failure(pod).error}
    title: "The readiness probe of {{workload(pod)}} {{failed.count > 1 ? 'keeps failing' : 'fails'}}[[: {{how}}]]"
    cause: >-
      [[Container {{check.container}}||The container]] runs, but its readiness probe fails[[ with "{{shorten(check.error, 200)}}"]], so the pod gets no traffic.
      [[Its log keeps saying "{{shorten(complaint.text, 200)}}".]]
    resolution:
      - text: Read in the container's log what it is waiting for.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}}[[ -c {{check.container}}]] --tail=100
      - text: Compare the probe's path, port and timeout with what the program serves.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
