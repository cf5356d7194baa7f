# The kubelet has evicted a pod.
version: 2
cases:

  - id: pod-evicted
    summary: Pods were evicted, and the input does not say why.
    symptom: true
    object: unhealthy Pod
    where: pod.status.reason == "Evicted"
    shows: the kubelet evicted the pod
    adjust:
      - severity: info if workload(pod) != pod && healthy(workload(pod))
        because: Its replacement is ready, and an evicted pod stays listed until it is deleted.
    title: '{{workload(pod)}} {{workload(pod) == pod ? "was evicted" : "has " + plural(subjects, "evicted pod")}}[[ from {{nodeOf(pod)}}]]'
    cause: The kubelet evicted the pod, because its node was under resource pressure or the pod passed its own storage limit.
    resolution:
      - text: Read which resource ran short.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.status.message}'

  - id: pod-evicted-storage-limit
    summary: A pod was evicted for writing more local data than its own limit allows.
    verified: [lab]
    explains: [pod-evicted|job-failed]
    $signs:
      - Pod ephemeral local storage usage exceeds the total limit of containers <limit>
      - exceeded its local ephemeral storage limit "<limit>"
      - Usage of EmptyDir volume "<volume>" exceeds the limit "<limit>"
    about: pod
    any:
      - message: $signs
        shows: the kubelet evicted the pod
      # A pod that exits with 0 when it is told to stop looks as if it had completed.
      - message: $signs
        from: event
        current: 30m
        where: pod.status.phase == "Succeeded"
        shows: the kubelet evicted the pod
    adjust:
      - severity: info if workload(pod) != pod && healthy(workload(pod))
        because: Its replacement is ready.
    title: "{{workload(pod)}} was evicted for exceeding its ephemeral storage limit of {{limit}}[[ in volume {{volume}}]]"
    cause: The pod wrote more ephemeral storage than its own limit allows. The node itself need not be short of disk.
    resolution:
      - text: Compare the limit with what the pod writes. Raise it, or move the data to a persistent volume.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml
