version: 2
define:
  clauses:
    # A line of the pod's log, however old. Add `message`.
    in-pod-log:
      - by: pod
        current: any
    # The last lines of the container that `crash` is about.
    end-of-log:
      - each: crash.lastLines as line
        shows: the end of its log
    # What the kubelet says of a pod. Add `message`.
    kubelet-reports:
      - about: pod
        from: [state, event, log]
        where: bestWitness(self, pod)
    # A recent event of a liveness or startup probe, as `failed`. Add `message`.
    liveness-probe-fails:
      - about: pod
        from: event
        current: 15m
        as: failed
        where: '!either(gone(pod), false)'
        shows: the probe fails
    # An event of a readiness probe, as `failed`.
    readiness-probe-fails:
      - message: "Readiness probe failed: <error...>"
        about: pod
        from: event
        as: failed
        shows: the probe keeps failing
    # The kubelet has restarted the container for the probe `check`.
    restarted-for-probe:
      - message: "failed <kind> probe, will be restarted"
        about: pod
        current: any
        where: kind == check.kind
        shows: the kubelet restarts the container for it
    # The probe `check` keeps restarting the container, or is about to.
    liveness-probe-kills:
      $whileReady: true
      any:
        - use: restarted-for-probe
          where: mayKeepRestarting(check) || age(failed) < duration("45s")
        - where: check.kind == "liveness" && check.status.ready == true && age(failed) < duration("45s") && ($whileReady)
    # The readiness probe beside `check` shows that the container serves, unless it fails about as often.
    readiness-probe-succeeds:
      - where: check.kind == "liveness" && known(check.peer.port)
      - any:
          - where: check.status.ready == true
          - absent:
              message: Readiness probe failed
              about: pod
              current: 30m
              where: self.count * 2 > failed.count
            where: or(check.peer.spec.initialDelaySeconds, 0) <= check.grace.getSeconds()
    # The liveness probe beside `check` shows that the container serves, or it would have been restarted.
    liveness-probe-succeeds:
      - where: check.status.restartCount == 0 && age(check.status.state.running.startedAt) > check.peer.grace
  steps:
    # Change the pod's template, and say what to do where an edit is not enough. Give `$text`.
    change-pod-template:
      - use: edit-pod-template
        text: $text
      - use: pod-template-advice
    # The first half of change-pod-template, for use with an `if`. Add `text`.
    edit-pod-template:
      - command: kubectl {{change(pod).verb}} {{workload(pod).kind.lowerAscii()}} {{workload(pod).name}} -n {{pod.namespace}}[[ -o {{change(pod).output}}]]
        risk: The change replaces the pods.
    # The second half of change-pod-template.
    pod-template-advice:
      - text: "{{change(pod).advice}}"
        risk: A pod that is replaced is down until its successor is ready.
        if: has(change(pod).advice)
    # Check the pods of the pod's namespace. The outcome is such as "start" or "stay up".
    check-that-pods(outcome):
      - text: Check that the pods $outcome.
        command: kubectl get pods -n {{pod.namespace}}
    # Read the log of the container that `crash` is about.
    read-failed-run:
      - text: Read the log of the run that failed.
        command: >-
          kubectl logs {{pod.name}} -n {{pod.namespace}}[[ -c {{crash.container}}]] --previous={{crash.how == "keeps crashing"}}
  expressions:
    # Whether a message is the best word on a pod. A log line is only where the kubelet names a pod that was not collected.
    bestWitness(said, pod): said.source != "log" || cluster.pasted || !collected(pod) && known(pod.name) && said.text.matches("Error syncing pod|MountVolume")
    # Whether a log line is the kubelet's error for a pod, and the best word on it.
    syncError(said, pod): said.text.contains("Error syncing pod") && bestWitness(said, pod)
    # Whether a pod runs or has run.
    pastPending(pod): pod.status.phase.like("Running|Succeeded|Failed")
    # Whether a probe's container has been restarted more than once, or its restarts are not shown.
    mayKeepRestarting(check): '!known(check.status.restartCount) || check.status.restartCount >= 2'
    # Whether a probe's container is ready, has run for a while and is seldom restarted.
    staysUp(check): check.status.ready == true && check.status.restartCount < 5 && age(check.status.state.running.startedAt) > duration("5m")
    # Whether a probe's container runs without being ready, or its state is not shown.
    runsUnready(check): '!known(check.status) || check.status.ready != true && present(check.status.state.running)'
