# A pod's image cannot be had or cannot be run.
version: 2
about: pod
cases:

  - id: image-pull-failed
    summary: A pod cannot pull its image, for a reason that is not shown or that no other rule knows.
    needs:
      - capability: image if known(image) && !known(reason)
        name: image
      - node-registry if image.startsWith("localhost:5000/")
    symptom: true
    refines: pod-not-ready
    explains:
      - "*-agent-unavailable"
      - vks-node-registry-unavailable where either(pod.name.like("docker-registry-*"), false)
      # For the rules that refine this one: often only one replica is described.
      - image-pull-failed via same-namespace where either(workload(symptom) == workload(pod), false)
    message: ['Back-off pulling image "<image>"', 'Failed to pull image "<image>"', ImagePullBackOff, ErrImagePull]
    from: [state, event, log]
    where: self.source != "log" || syncError(self, pod)
    shows: the pull fails
    also:
      - message: 'Failed to pull image "<image>": <reason...>'
        about: pod
        shows: the runtime's error
        request:
          what: the pod's events, which give the reason
          command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - use: pull-secret-missing
      # containerd ends an error with its class, which says little alone.
      - let: {parts: 'reason.split(": ")', last: 'afterLast(reason, ": ")'}
      - let: {ending: 'size(parts) > 1 && last.like("not found|unknown|failed precondition|invalid argument|already exists|unavailable") ? parts[size(parts) - 2] + ": " + last : last'}
    title: "{{workload(pod)}} cannot pull [[image {{imageRef(image).short}}||its image]][[, and its pull secret {{lost}} is missing]]"
    cause: >-
      The kubelet fails to pull the image.
      [[The runtime's error ends in "{{shorten(ending, 200)}}".||The reason stands in the pod's "Failed to pull image" event, which is not in the input.]]
    resolution:
      - text: Read the reason in the pod's events.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - text: If the events have expired, repeat the pull on the pod's node to see the error.
        runOn: node
        command: sudo crictl pull {{image}}

  - id: image-wrong-architecture
    summary: An image is built for another processor architecture than the node's.
    refines: [image-pull-failed, image-pull-not-found, container-crash-loop, container-create-failed, container-crash-bad-command]
    any:
      - message: [no match for platform in manifest, no matching manifest for, no image found in manifest list for architecture, no image found in image index for architecture]
        as: pull
        where: present(pulledImage(self)) || cluster.pasted
        shows: the image has no variant for the node's platform
      - message: ['exec <program>: exec format error', 'exec user process caused<*>exec format error', 'cannot execute binary file: Exec format error']
        where: self.source != "log" || cluster.pasted || lastWord(pod, self)
        shows: the node cannot run the image's program
    confirm:
      # A script without a #! line fails with the same words.
      - where: present(pull)
        request:
          what: the platforms that the image is built for
          runOn: node
          command: sudo crictl inspecti {{either(pulledImage(pull).name, failure(pod).spec.image)}} | grep architecture
    title: >-
      {{either(program, "").like("*.sh|*.py|*.bash") ? "Script " + program + " lacks its #! line, or the image" : "The image"}}
      of {{workload(pod)}} is built for another CPU architecture than its node[['s {{nodeOf(pod).status.nodeInfo.architecture}}]]
    cause: >-
      [[{{onlyIf(known(pull), "The registry has the image, but not for the node's platform.")}}||The kernel refuses the container's program with an exec format error, as it does one that is compiled for another architecture, such as arm64 on amd64. A script without a #! line, or a damaged image layer, gives the same error.]]
    resolution:
      - text: See the nodes' architecture.
        command: kubectl get nodes -L kubernetes.io/arch
      - use: change-pod-template
        $text: Build the image for that architecture, or use a tag that has it, and name it in the pod template.
      - use: check-that-pods(start)

  - id: vks-image-unpack-media-type
    summary: containerd cannot unpack an image that it holds, for an unexpected media type.
    verified: [article, lab]
    refines: container-create-failed
    message: "error unpacking image: unexpected media type <mediaType> for sha256:<digest>: not found"
    shows: the image cannot be unpacked
    unless:
      # containerd logs the error without the pod, and the kubelet again with it.
      - message: "error unpacking image: unexpected media type <*> for sha256:<digest>: not found"
        about: subject
        where: '!known(pod.name) && subject.kind == "Pod" && known(subject.name)'
    also:
      # The error names a digest, not the image. The container that waits for it does.
      - any:
          - each: containers(pod) as container
            where: container.status.state.waiting.reason == "CreateContainerError" || container.name == message.container
          - message: 'Container image "<repository>@sha256:<digest>" already present'
            about: pod
            shows: the image that the container starts from
      - let: {image: 'either(container.spec.image, either(container.status.image, repository + "@sha256:" + digest))'}
    per: [digest]
    adjust:
      - severity: critical if cluster.role == "supervisor"
    title: >-
      containerd cannot unpack the image of [[{{container.name}}||{{message.container}}||a container]][[ in {{workload(pod)}}]][[ on node {{every.pod.map(p, p.nodeName)}}]]
    cause: >-
      The node counts the image as present, but cannot unpack what it holds of it
      (media type {{mediaType}}), so the container is never created. The kubelet does
      not pull an image that is present, so this does not fix itself.
    appliesTo: vCenter 8.0 with Supervisor v1.29.7, in capi-controller-manager's kube-rbac-proxy
    resolution:
      - text: Pull the image by hand on [[node {{pod.nodeName}}||the pod's node]].
        runOn: node
        command: crictl pull {{image}}
        tested: true
        forEach: true
      - text: Check that the container starts.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    references:
      - title: "Broadcom KB: Supervisor cluster reconciliation fails due to time-out waiting for capi-controller-manager"
