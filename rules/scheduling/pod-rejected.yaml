version: 2
unless:
  # A rejected pod stays in the list long after its replacement runs.
  - where: healthy(workload(pod))
  - where: age(pod) > duration("1h")
about: pod
from: [state, event]
cases:

  - id: pod-rejected-by-node
    summary: The kubelet rejects a pod because its node has too little of a resource left.
    message: "t have enough resource: <resource>, requested: <requested>, used: <used>, capacity: <capacity>"
    shows: the kubelet rejects the pod
    title: "{{workload(pod)}} is rejected by [[node {{pod.nodeName}}||its node]], which does not have enough {{resource}} left"
    cause: >-
      The kubelet refuses the pod for insufficient {{resource}}: it requests {{requested}}, and {{used}} of {{capacity}} are
      reserved{{resource == "cpu" ? ", in thousandths of a core." : "."}}
      That happens when a pod names its node and so bypasses the scheduler, or when another pod took the room first.
    resolution:
      - text: Compare the request with what the node has allocated.
        command: kubectl describe node {{pod.nodeName}}
      - use: change-pod-template
        $text: Lower the request. If the template sets nodeName, use a nodeSelector instead, so that the pod waits for room.

  - id: pod-admission-failed
    summary: The kubelet rejects a pod for a sysctl, a device, or a label or port of its node.
    # The kubelet repeats the scheduler's words, though the pod has a node.
    refines: pod-unschedulable*
    message:
      - 'forbidden sysctl: "<sysctl>"'
      - Allocate failed due to <reason...>, which is unexpected
      - Predicate <NodeAffinity|NodePorts> failed
    shows: the kubelet rejects the pod
    title: >-
      {{workload(pod)}} is rejected by [[node {{pod.nodeName}}||its node]]:
      [[sysctl {{sysctl}} is not allowed||{{shorten(reason, 90)}}||{{message.text.contains("NodePorts") ? "its host port is taken" : "the node lacks the labels that it asks for"}}]]
    cause: >-
      [[{{onlyIf(known(sysctl), "The kubelet sets only safe sysctls and those in its allowedUnsafeSysctls, and none of a namespace that the pod shares with the node.")}}||{{onlyIf(known(reason), "The kubelet cannot allocate a device, CPUs or memory that the pod asks for. After a restart, that also happens until the device's plugin has registered.")}}||The kubelet checks the pod's placement again. That fails where the pod names its node and so bypasses the scheduler, or the node has changed since.]]
      A rejected pod is not tried again; only a new one is.
    resolution:
      - text: Compare what the pod asks for with the node's labels and allocatable resources.
        if: "!known(sysctl)"
        command: kubectl describe node {{pod.nodeName}}
      - use: edit-pod-template
        text: Take the sysctl out of the pod's securityContext, unless the node's kubelet can be set to allow it.
        if: known(sysctl)
      - use: pod-template-advice
        if: known(sysctl)
      - text: Check that a new pod runs.
        command: kubectl get pods -n {{pod.namespace}} -o wide
