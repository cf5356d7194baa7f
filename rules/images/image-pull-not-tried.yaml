# The kubelet does not ask the registry at all.
version: 2
refines: image-pull-failed
cases:

  - id: image-name-invalid
    summary: A pod's image is not a valid image reference.
    verified: [lab]
    use: kubelet-reports
    message: ['couldn''t parse image <*> "<image...>": <reason...>', 'short name mode is enforcing, but image name <short> returns ambiguous list', InvalidImageName]
    shows: the kubelet cannot parse the image's name
    title: "{{workload(pod)}} has a wrong image reference[[: \"{{image}}\" is not a valid name||: {{short}} names no registry||]]"
    cause: >-
      {{known(short) ? "CRI-O does not choose among its search registries for a name that has none" : "The image reference is malformed"}}[[ ({{reason}})]], so no pull is tried.
      {{known(short) ? "Put the registry before the name." : "Look for capitals, spaces, a URL scheme or a variable that was not filled in."}}
    resolution:
      - use: edit-pod-template
        text: Correct the image in the pod template.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(start)

  - id: image-never-pulled
    summary: A pod's image is not on its node, and its pull policy is Never.
    verified: [lab]
    use: kubelet-reports
    message: ['Container image "<image>" is not present with pull policy of Never', ErrImageNeverPull]
    shows: the image is absent and may not be pulled
    title: "The image [[{{imageRef(image).short}} ]]of {{workload(pod)}} is missing on its node, and imagePullPolicy is Never"
    cause: The pod may only use an image that is on the node already, and [[node {{pod.nodeName}}||its node]] does not have [[{{image}}||it]].
    resolution:
      - use: edit-pod-template
        text: Load the image onto the node, or set imagePullPolicy to IfNotPresent.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(start)

  - id: image-pull-throttled
    summary: The kubelet holds back a pull, because it has started too many at once.
    message: pull QPS exceeded
    about: pod
    shows: the kubelet does not start the pull
    unless:
      # A pull that got through and failed has a cause of its own.
      - message: 'Failed to pull image "<*>": <reason...>'
        about: pod
        where: '!reason.contains("QPS")'
    per: [cluster.id]
    title: "The kubelet's own rate limit on image pulls holds back {{workloads(subjects)}}"
    cause: >-
      More pulls were started on the node than the kubelet's registryPullQPS and registryBurst allow, so it refused this one
      without asking the registry. It tries again by itself.
    resolution:
      - text: Check whether the pods start. If this recurs, start fewer pods at once, or use imagePullPolicy IfNotPresent for images with fixed tags.
        command: kubectl get pods -n {{pod.namespace}}
