# A container is not created, or does not get to run.
version: 2
define:
  tables:
    # What the title says of an error, with the value that `ends` captures. The cause quotes any other error.
    CreateErrors:
      - {sign: no command specified, says: neither the pod nor the image gives a command}
      - {sign: error mounting .*not a directory, says: "a file is mounted onto a folder, or a folder onto a file, at", ends: to rootfs at "<value>"}
      - {sign: prepare subPath, says: the kubelet cannot prepare the subPath of volume, ends: for volumeMount "<value>"}
      - {sign: no users found, says: its user is not in the image's /etc/passwd}
      - {sign: unable to set memory limit|Minimum memory limit, says: its memory limit is below what the runtime needs to start it}
      - {sign: failed to reserve container name, says: containerd still holds its name for an earlier attempt}
cases:

  - id: container-create-failed
    summary: The runtime cannot create or start a container.
    needs: container-runtime if said.matches("(?i)deadline|Unavailable|reserve container name")
    symptom: true
    refines: [pod-not-ready, container-crash-loop]
    explains: ["*-agent-unavailable", vks-node-registry-unavailable]
    about: pod
    any:
      - message:
          - "<CreateContainerError|CreateContainerConfigError|RunContainerError|StartError|ContainerCannotRun>: <reason...>"
          - "<CreateContainer|CreateContainerConfig|RunContainer>Error"
        from: [state, last-state]
        where: self.source != "last-state" || failure(pod).exited
        shows: the container does not start
      # A paste may hold the event without the container's state.
      - message:
          - 'OCI runtime create failed: <reason...>'
          - "failed to create containerd <task|container>: <reason...>"
          - 'failed to generate container <*> spec: <reason...>'
          - "Error: failed to <reserve container name <*>: <reason...>|prepare subPath for volumeMount>"
          - Minimum memory limit allowed is
        from: [event, log]
        where: '!collected(pod) && bestWitness(self, pod) && !self.text.matches("(?i)sandbox")'
        shows: the runtime does not start the container
    also:
      - message: 'Failed: Error: <reason...>'
        about: pod
        from: event
        where: '!reason.like("ErrImage*|ImagePull*")'
        shows: the kubelet's error
      - let: {said: 'message.text + " " + either(reason, "")'}
      - let: {error: 'rowFor(CreateErrors, said)'}
      - let: {gist: 'error.says + (has(error.ends) ? " " + capture(said, error.ends).value : "")'}
    title: "{{workload(pod)}} cannot start [[container {{message.container}}||one of its containers]][[: {{gist}}]]"
    cause: >-
      The kubelet or the container runtime refuses to create or start the container[[: "{{shorten(reason, 400)}}"]].
    resolution:
      - text: Read the container's state and the pod's events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}

  - id: container-runs-as-root
    summary: A pod demands runAsNonRoot, but its image runs as root or as a user without a number.
    verified: [lab]
    refines: container-create-failed
    message:
      - container has runAsNonRoot and image <has non-numeric user (<user>)|will run as root>
      - runAsUser breaks non-root policy
    about: pod
    shows: the kubelet refuses the container's user
    title: >-
      {{workload(pod)}} sets runAsNonRoot, but
      [[its image names its user, {{user}}, without a number||{{message.text.contains("breaks non-root") ? "also runAsUser 0" : "its image runs as root"}}]]
    cause: With runAsNonRoot in its security context, the kubelet starts a container only if its user id is a number other than 0.
    resolution:
      - use: edit-pod-template
        text: Set securityContext.runAsUser to a user id that the image can run as, or use an image that sets one.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)

  - id: container-hook-failed
    summary: A container is killed because its postStart hook fails.
    refines: [container-crash-loop, container-create-failed]
    use: kubelet-reports
    message: [PostStartHookError, FailedPostStartHook]
    shows: the hook fails
    title: "The postStart hook of {{workload(pod)}} fails, so [[container {{message.container}}||its container]] is killed"
    cause: The kubelet runs the postStart hook right after it starts the container, and kills the container if the hook fails.
    resolution:
      - text: Read the hook's error in the kubelet's log. Recent versions leave it out of the event.
        runOn: node
        command: sudo journalctl -u kubelet | grep -i poststart
      - use: change-pod-template
        $text: Correct or remove lifecycle.postStart.
      - use: check-that-pods(stay up)

  - id: pod-runtime-handler-missing
    summary: A pod's RuntimeClass names a handler that containerd does not have.
    refines: pod-sandbox-failed
    message: 'no runtime for "<handler>" is configured'
    about: pod
    shows: containerd does not know the handler
    per: [handler]
    title: "{{workloads(subjects)}} cannot start: containerd[[ on {{pod.nodeName}}]] has no runtime {{handler}}"
    cause: >-
      The pod's RuntimeClass asks for the handler {{handler}}, which is not in containerd's configuration on that node.
      Whatever installs it has not run there, or the pod was meant for other nodes.
    resolution:
      - text: List the runtimes that containerd has.
        runOn: node
        command: sudo containerd config dump | grep 'runtimes\.'
      - text: Read the class's handler, and the nodes to which it confines its pods.
        command: kubectl get runtimeclass -o yaml
