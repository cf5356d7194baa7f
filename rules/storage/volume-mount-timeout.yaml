version: 2
id: volume-mount-timeout
summary: The kubelet gives up waiting for a pod's volumes.
symptom: true
refines: pod-not-ready
message: ["unmounted volumes=[<volumes...>]", "timeout expired waiting for volumes to attach or mount"]
about: pod
from: [event, log]
where: bestWitness(self, pod)
shows: the volumes are not mounted in time
title: '{{workload(pod)}} cannot start: [[volume {{volumes}}||a volume]] is not mounted'
cause: The kubelet waited in vain for the pod's volumes to be attached and mounted. The event that says why is not in the input.
resolution:
  - text: Look for FailedAttachVolume and earlier FailedMount events.
    command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
  - text: See whether the volume is attached to the pod's node.
    command: kubectl get volumeattachments
