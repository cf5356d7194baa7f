version: 2
id: vks-password-runner-pause-mismatch
summary: The node password runner asks for a pause image that its nodes do not have.
verified: [article, lab]
side: guest
refines: [image-pull-not-found, image-pull-failed]
$notFound: '<Failed to pull image|failed to resolve reference|failed to pull and unpack image> "<repository>/pause:<tag>"<*>not found'
when:
  - any:
      - message: $notFound
        about: pod
        as: pull
        shows: the pod asks for pause:{{tag}}, which is not found
      # In a node's journals the kubelet names the pod, and containerd gives the reason.
      # They do not show their side, but only a guest has the runner.
      - all:
          - message: $notFound
            about: pod
            as: pull
            from: log
            side: any
            where: '!cluster.pasted && !known(pod.name)'
            shows: pause:{{tag}} is not found
          - message: 'Back-off pulling image "<repository>/pause:<tag>"<*>update-node-password-runner-'
            as: backOff
            from: log
            side: any
            where: self.nodeName == pull.nodeName
            shows: on that node it is the runner that asks for it
      # Where no reason was collected, the node's images have to show it.
      - all:
          - message: 'Back-off pulling image "<repository>/pause:<tag>"'
            about: pod
            from: [state, event]
            shows: the pod cannot pull pause:{{tag}}
          - absent: {message: [failed to resolve reference, failed to resolve image], about: pod}
          - object: NodeImage named {{repository}}/pause:* of pod
  - any:
      - where: known(backOff) || pod.name.like("update-node-password-runner-*")
      # A pasted Events table names no pod, so the text around it has to.
      - if: "!known(pod.name)"
        message: update-node-password-runner
        shows: the text is about the runner
    request:
      what: whether the pod that fails is the password runner's
      runOn: guest
      command: kubectl get pods -n kube-system -o wide | grep update-node-password-runner
suspect:
  - message: 'Failed to pull image "localhost:5000/<*>/pause:<tag>"<*>not found'
    about: pod
    where: "!known(pod.name)"
    shows: a pod asks for pause:{{tag}}, which the node's own registry does not have
confirm:
  - any:
      - all:
          # Where the pod's node is not shown, it is the one whose journal has the line.
          - let:
              host: '!known(pod.nodeName) && known(pull.nodeName) && pull.nodeName != "" ? lookup("Node", "", pull.nodeName) : pod'
          - object: NodeImage named {{repository}}/pause:* of host as image
            side: any
            where: image.tag != tag
            shows: its node has pause:{{image.tag}} instead
          - absent:
              object: NodeImage named {{repository}}/pause:{{tag}} of host
              side: any
      # A Node lists its images too, but no more than fifty.
      - all:
          - let: {images: nodeOf(pod).status.images, pause: 'repository + "/pause:"'}
          - where: known(size(images)) && size(images) < 50 && !images.exists(i, i.names.exists(n, n == pause + tag))
          - each: images as listed
            where: listed.names.exists(n, n.startsWith(pause))
            cite: listed.names
            shows: its node lists another pause image
          - let: {image: 'imageRef(listed.names.filter(n, n.startsWith(pause))[0])'}
    request:
      what: the pause images on the pod's node
      runOn: node
      command: sudo crictl images | grep pause
also:
  # A list that may be partial cannot confirm, but it still names the tag to use.
  - object: NodeImage named {{repository}}/pause:* as other
    side: any
    where: '!known(image.tag) && other.tag != tag && other.tag != ""'
    shows: a node has pause:{{other.tag}}
per: [tag]
objects: lookup("DaemonSet", "kube-system", "update-node-password-runner")
title: >-
  update-node-password-runner {{confidence == "possible" ? "may be what asks" : "asks"}} for pause:{{tag}},
  [[but its nodes have only pause:{{image.tag}}||but a node has pause:{{other.tag}}||which its nodes cannot find]]
cause: >-
  The DaemonSet names a pause image that the nodes' release does not ship. The
  image comes from each node's own registry, so there is nowhere to pull it from
  and the runner's pods never start.
appliesTo: VKr 1.34
resolution:
  - text: Remove this annotation, so that the controller writes the DaemonSet again.
    runOn: supervisor
    command: kubectl annotate cluster -n {{cluster.namespace}} {{cluster.name}} kubernetes.vmware.com/password-update-last-timestamp-
  - text: >-
      If the image does not change, edit the DaemonSet by hand. Set the image to
      [[{{repository}}/pause:{{either(image.tag, other.tag)}}||the pause tag that the nodes have]] in both
      spec.template.spec.initContainers and spec.template.spec.containers, and save.
    runOn: guest
    command: kubectl edit ds -n kube-system update-node-password-runner
    tested: true
  - text: The pods restart by themselves. Check that all are ready.
    runOn: guest
    command: kubectl get ds -n kube-system update-node-password-runner -o wide
references:
  - title: "Broadcom KB: Update-node-password-runner Pods Stuck In ImagePullBackOff on VKR 1.34"
