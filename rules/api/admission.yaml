# The API server's own admission checks refuse an object.
version: 2
about: subject
explains: workload-*|job-failed|service-without-pods
cases:

  - id: limit-range-denied
    summary: A LimitRange refuses a pod or claim for its size.
    message:
      - "<side> <resource> usage per <scope> is <bound><, but <*> is <asked>|. No >"
      - "<resource> max limit to request ratio per <scope> is <bound>, but provided ratio is <asked>"
    shows: the LimitRange refuses it
    let:
      limit: 'either(side.replace("[", ""), "maximum limit-to-request ratio of") + " " + resource.replace("[", "")'
    title: "A LimitRange[[ in namespace {{subject.namespace}}]] sets the {{limit}} per {{scope}} to {{bound}}, but [[{{asked}}||no amount]] is asked for"
    cause: The request lies outside the bounds of the namespace's LimitRange, so the API server refuses to create it.
    resolution:
      - text: Read the bounds, then bring the request within them or have them changed.
        command: kubectl describe limitrange -n {{subject.namespace}}

  - id: pod-security-denied
    summary: Pod Security admission refuses a workload's pods.
    message: 'violates PodSecurity< "<level>": <violations...>|>'
    shows: the pod is refused
    title: 'Pod Security admission refuses [[the pods of {{workload(subject).kind}} {{workload(subject).name}}||a pod]][[ at level {{level}}]]'
    cause: >-
      The pod's security context does not meet the Pod Security level that its namespace enforces[[: {{shorten(violations, 400)}}]].
      [[{{if either(level.startsWith("restricted"), true)}}From Kubernetes 1.26, VKS enforces restricted in every namespace that has no label for it.]]
    resolution:
      - text: Read the namespace's level.
        command: kubectl get namespace {{subject.namespace}} --show-labels
      - text: Change the pod's securityContext as the message asks. If the workload needs more, set the lowest level that admits it, baseline or privileged.
        command: kubectl label --overwrite namespace {{subject.namespace}} pod-security.kubernetes.io/enforce=<level>
        tested: true
        risk: The looser level applies to every pod in the namespace.
      - text: Check that the pods are created.
        command: kubectl get pods -n {{subject.namespace}}
    verified: [article, lab]
    references:
      - title: "Kubernetes: Pod Security Standards"
        url: https://kubernetes.io/docs/concepts/security/pod-security-standards/

  - id: quota-exceeded
    summary: A ResourceQuota refuses a new object.
    verified: [lab]
    explains:
      - service-missing|quota-blocks-service via same-namespace where requested.contains("services")
      - claim-not-found|quota-blocks-claim via same-namespace where requested.like("*requests.storage*|*persistentvolumeclaims*")
      - pod-missing-secret|pod-missing-configmap|quota-blocks-config via same-namespace where requested.like("*secrets=*|*configmaps=*")
    message: "exceeded quota: <quota><, requested: <requested><, used: <used>, limited: <limited>|>|>"
    shows: the quota refuses the request
    let: {space: 'message.source == "log" ? message.reason : subject.namespace'}
    objects: ['lookup("ResourceQuota", space, quota)', 'lookup("Namespace", "", space)']
    per: [quota]
    title: "ResourceQuota {{quota}}[[ in namespace {{space}}]] [[has no room for {{requested}}||is exceeded]][[{{size(limited) < 50 ? \": the limit is \" + limited : \"\"}}]]"
    cause: >-
      The namespace's ResourceQuota has too little left[[: {{used}} is in use of {{limited}}, and the request needs {{requested}} more]].
      The API server refuses to create the object, so there is none to describe.
    resolution:
      - text: See what counts against the quota.
        command: kubectl describe resourcequota {{quota}} -n {{space}}
      - text: Ask for less, remove what is not needed, or raise the quota. A rolling update needs room for its extra pods. A vSphere Namespace's limits are set in vCenter.
        command: kubectl edit resourcequota {{quota}} -n {{space}}
        tested: true
        risk: The namespace can then take more of the cluster from others.
      - text: Check that the refusals stop. A controller may wait several minutes before it tries again.
        command: kubectl get events -n {{space}} --field-selector reason=FailedCreate

  - id: quota-requires-resources
    summary: A ResourceQuota refuses pods that state no requests or limits.
    message: "failed quota: <quota>: must specify <needed...>"
    shows: the quota refuses the pod
    title: "ResourceQuota {{quota}} refuses pods that do not specify {{shorten(needed, 90)}}"
    cause: The namespace's ResourceQuota counts CPU or memory, so every container must state them, init containers and sidecars included.
    resolution:
      - text: See which resources the quota counts.
        command: kubectl describe resourcequota {{quota}} -n {{subject.namespace}}
      - text: Set them on every container, or add a LimitRange that gives defaults.
