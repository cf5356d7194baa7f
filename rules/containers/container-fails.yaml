# A container ends, keeps failing, or keeps being refused a login.
version: 2
define:
  expressions:
    saysItIsOver(said): said.text.matches("(?i)(avoid|prevent|no longer|no more) .{0,20}CrashLoop|BackOff (is|has) (gone|fixed|resolved|stopped)")
    backsOffNow(pod, said): said.source != "event" || cluster.pasted || !collected(pod) || failure(pod).exited
  tables:
    ExitCodes:
      0: "Its program ends without an error, but the pod's restart policy expects it to keep running."
      126: "A shell gives this code for a command that is not executable."
      127: "A shell gives this code for a command that is not found."
      137: "That is SIGKILL, and the runtime does not report a lack of memory; a failed liveness probe ends a container this way too."
      139: "That is a segmentation fault."
      143: "That is SIGTERM: something told it to stop, as the kubelet does after a failed liveness probe."
cases:

  - id: container-crash-loop
    summary: A container keeps exiting and being restarted.
    symptom: true
    refines: [pod-not-ready, probe-readiness-failed]
    explains:
      - "*-agent-unavailable|vks-node-registry-unavailable"
      # For the rules that refine this one: often only one replica's log is collected.
      - container-crash-loop via same-namespace where either(workload(symptom) == workload(pod), false)
    any:
      - message: [CrashLoopBackOff, Back-off restarting failed container]
        about: pod
        from: [state, event, log]
        where: 'self.source == "text" ? !saysItIsOver(self) : self.source == "log" ? syncError(self, pod) : backsOffNow(pod, self)'
        shows: the container keeps exiting
      # Between two crashes, a container runs and may even be ready.
      - each: failingPods() as pod
        where: failure(pod).exited && failure(pod).restarts >= 3
        cite: either(container(pod, failure(pod).container).status.restartCount, pod)
        shows: the container has been restarted again and again, last a moment ago
    let: {crash: failure(pod)}
    also:
      - use: end-of-log
      - where: present(crash.lastLines)
        request:
          what: the log of the run that failed
          command: kubectl logs {{pod.name}} -n {{pod.namespace}}[[ -c {{crash.container}}]] --previous
    title: >-
      {{workload(pod)}} keeps crashing[[: {{shorten(crash.error.text, 100)}}|| in container {{crash.container}}, with exit code {{crash.exitCode}}]]
    cause: >-
      [[Container {{crash.container}}||The container]] exits[[ with code {{crash.exitCode}}]] after each start[[, and its last error is "{{shorten(crash.error.text, 300)}}"]].
      [[It has been restarted {{plural(crash.restarts, "time")}}.]]
      [[{{ExitCodes[crash.exitCode]}}]]
    resolution:
      - text: Read the log of the run that failed.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}}[[ -c {{crash.container}}]] --previous
      - text: Read the container's last state and the pod's events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: container-crash-bad-command
    summary: A container's command does not exist, cannot be run, or rejects its arguments.
    verified: [lab]
    refines: [container-crash-permission-denied, container-crash-connection-*, container-crash-panic, container-create-failed]
    any:
      - message:
          - 'exec: "<program...>": executable file not found'
          - 'container process<*>exec: "<program...>": <stat <*>no such file or directory|permission denied|is a directory>'
          - 'executable file `<program>` not found in'
        about: pod
        from: [state, last-state, event, log]
        as: line
        where: bestWitness(self, pod) && !self.text.matches("(?i)probe (failed|errored|for)|exec failed|(^| |start|stop)hook|ExecSync")
        shows: the runtime cannot run the command
      - all:
          - each: failingPods() as pod
          - use: in-pod-log
            message:
              - "exec <program>: <no such file or directory|permission denied>"
              - '<program>: command not found'
              - 'sh: <*>: <program>: not found'
              - 'sh: <program>: not found'
              - 'can''t open file ''<program>'''
              - 'Unable to access jarfile <program>'
              - "<flag provided but not defined|unknown flag|unrecognized arguments>: <flag>"
              - 'unknown command "<flag>" for'
              - 'unrecognized option ''<flag>'''
            from: tail
            as: line
            where: failure(pod).exited && (lastWord(pod, self) || known(flag))
            shows: the command cannot be run as it is given
    let: {crash: failure(pod)}
    title: >-
      {{workload(pod)}} cannot start: [[its program does not know the argument {{flag}}||its command {{program}}
      {{line.text.matches("(?i)permission denied") ? "is not executable" : line.text.contains("is a directory") ? "is a folder" : "is not found in the image"}}]]
    cause: >-
      The command or arguments of [[container {{crash.container}}||the container]] do not fit its image[[ {{crash.spec.image}}]].
      [[{{if line.text.matches("exec \\S+: no such file")}}A file that exists gives this error too when its interpreter or loader is missing, as with a script that has Windows line ends.]]
    resolution:
      - use: edit-pod-template
        text: Correct the command and arguments in the pod template, or use the image that they were written for.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)

  - id: container-login-refused
    summary: A pod is ready, but its database keeps refusing its login.
    confidence: likely
    # These are the words of client libraries. A server also logs the logins of strangers.
    message:
      - '<SQLException: |(28000): |(1045, ">Access denied for user ''<user>'''
      - '<pq|PSQLException: FATAL>: password authentication failed for user "<user>"'
    by: pod
    from: log
    where: known(healthy(pod)) && healthy(pod) && !present(failure(pod))
    shows: the server refuses its login
    title: "{{workload(pod)}} is ready, but its database rejects its credentials for user {{user}}"
    cause: >-
      The database is reached, but does not accept the user name and password, or gives that user no access.
      The pod counts as ready all the same, so it gets requests that it may be unable to serve.
    resolution:
      - text: See whether the logins still fail.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers --since=5m
      - text: Find where its user and password come from, and correct them there or on the server. A changed variable is read only at the container's next start.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: pod-ended-in-error
    summary: A pasted list shows a pod that has ended in an error, and not why.
    severity: info
    symptom: true
    if: cluster.pasted
    object: not-healthy Pod
    where: pod.columns.status.like("Error|Init:Error")
    cite: pod
    shows: a container has exited with an error
    unless: present(failure(pod).restarts)
    title: "{{workload(pod)}} has a container that exited with an error"
    cause: >-
      The list does not say why, nor whether that matters: the pod of a failed Job stays listed after a later one has succeeded.
    resolution:
      - text: Read the container's last lines.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers --tail=50
      - text: Read its exit code and the pod's events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
