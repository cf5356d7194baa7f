# A node has lost the images of its system pods, or cannot serve them.
version: 2
cases:

  - id: image-garbage-collected
    summary: The kubelet freed disk space by deleting system images that cannot be pulled again.
    verified: article
    confidence: likely
    explains: image-pull-not-found|image-pull-unreachable|image-pull-dns|image-pull-failed via same-node where symptom.namespace == "kube-system"
    when:
      - message: Disk usage on image filesystem is over the high threshold
        about: node
        current: 24h
        shows: the image file system passed the threshold for garbage collection
      - use: kubelet-deleted-images
      - object: unhealthy Pod in kube-system of node
        where: '!pod.name.like("update-node-password-runner-*")'
      # A container that has run before had its image on this node.
      - each: containers(pod) as container
        where: >-
          container.status.state.waiting.reason.like("ImagePullBackOff|ErrImagePull") &&
          (container.status.restartCount > 0 || present(container.status.lastState.terminated) || !known(container.spec.image))
        cite: container.status.state.waiting.reason
        shows: a system pod there cannot get its image back
    title: "Image garbage collection on {{node}} removed system images that cannot be pulled again"
    cause: >-
      The node's image file system filled up, so the kubelet deleted the images that were not in use, preloaded ones among them.
      Now {{every.pod}} cannot pull [[{{container.spec.image}}||the image]] again. The node need never have shown DiskPressure.
    appliesTo: air-gapped TKGI; not confirmed on VKS
    resolution:
      - text: See how full the image file system is.
        runOn: node
        command: sudo df -h /var/lib/containerd
      - text: See which images are left.
        runOn: node
        command: sudo crictl images
      - text: Free or add disk space first, or the images will be deleted again. For restoring them, follow the article or ask Broadcom Support.
    references:
      - title: Broadcom KB 380917
        url: https://knowledge.broadcom.com/external/article/380917

  - id: vks-node-images-lost
    summary: containerd on a node no longer sees its preloaded images, so no pod starts there.
    verified: article
    severity: critical
    confidence: likely
    side: guest
    refines: [image-pull-unreachable, vks-node-registry-unavailable]
    breaks: [container-runtime, node-registry, pod-network]
    message: 'failed to get sandbox image "localhost:5000/<image>"<*>connection refused'
    about: pod
    shows: the preloaded sandbox image is gone, and the node's registry is not running
    let: {node: nodeOf(pod)}
    unless: {use: kubelet-deleted-images}
    per: [node]
    title: "containerd on [[{{node}}||a node]] has lost its preloaded images, so no pod can start there"
    cause: >-
      containerd does not find the sandbox image {{image}}, which every node ships with, and the node's own registry cannot start without it.
      This is known to follow a reboot, when containerd starts before the volume for its data is mounted and is not restarted afterwards.
    resolution:
      - text: Find the node's address.
        runOn: supervisor
        command: kubectl get vm -o wide -n {{cluster.namespace}}
      - text: As root, restart containerd, so that it reads the mounted volume.
        runOn: node
        command: sudo systemctl restart containerd
        risk: The node cannot start or stop containers for a moment.
      - text: Check that the system containers run.
        runOn: node
        command: sudo crictl ps
    references:
      - title: Broadcom KB 319371
        url: https://knowledge.broadcom.com/external/article/319371

  - id: vks-node-registry-unavailable
    summary: A node's own image registry is down, so its system images cannot be pulled.
    symptom: true
    breaks: node-registry
    when:
      - object: unhealthy Pod named docker-registry-* in kube-system
        cite: condition(pod, "Ready").status
        shows: the node's registry is not ready
      - let: {node: nodeOf(pod)}
      - message: 'Failed to pull image "localhost:5000/<*>connection refused'
        about: node
        shows: pulls from it are refused
    title: The local registry is down on {{every.node}}
    cause: System images come from a registry pod on each node, at localhost:5000. While it is down, none can be pulled there.
    resolution:
      - text: Read why the registry stopped.
        command: kubectl logs {{pod.name}} -n kube-system --previous
