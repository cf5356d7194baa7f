version: 2
define:
  expressions:
    # containerd also ends in "not found" for a single layer, and for its own snapshots and leases.
    lacksOnlyAPart(said): said.text.matches("no match for platform|no matching manifest") || said.text.matches(LocalErrors)
  tables:
    LocalErrors: content digest|content store|failed to (extract|prepare|commit)|failed commit|parent snapshot|lease \S+ not found|httpReadSeeker|rejecting [0-9]+ byte|no (resolve|pull) hosts
use: pull-error
per: [image.name]
cases:

  - id: image-pull-not-found
    summary: The registry does not have the image or tag that a pod asks for.
    verified: [lab]
    $signs:
      - "<Failed to pull image|failed to resolve reference><*>: not found"
      - "failed to pull and unpack image<*>failed to resolve image<*>: not found"
      - 'failed to pull and unpack image<*> not found'
      - Failed to pull image<*>404 Not Found
      - "Failed to pull image<*><Error: image|: repository|: artifact> <*> not found"
      - 'code = NotFound desc = failed to pull and unpack image<*>failed to resolve'
      - "<desc = Error: image|daemon: manifest for> <*> not found"
      - "ErrImagePull<*>: not found"
      - manifest unknown
      - 'Tag <*> not found in repository'
      - repository name not known to registry
      - 'name unknown: '
    $test: '(self.text.contains(": not found") || !self.text.contains("failed to authorize")) && !lacksOnlyAPart(self)'
    $shows: the registry does not have the image
    let: {local: 'image.registry == "localhost:5000"'}
    $laterErrors: '"no match for platform|unexpected commit|failed to extract"'
    title: "{{app}} asks for image {{image.short}}, which does not exist in {{image.registry}}"
    cause: >-
      The image {{image.name}} is not found: the registry answers, but has no such repository or tag.
      [[{{onlyIf(!local, "The name or tag is wrong, or the image was never pushed there or has been deleted.")}}||On a VKS node, localhost:5000 is the node's own registry. It holds only the images of the release that the node was built from, so the pod names an image of another release, or the node has lost it.]]
    resolution:
      - text: See which tags of the image the node has.
        if: local
        runOn: node
        command: sudo crictl images | grep {{imageRef(image.name).name}}
      - text: Compare the node's release with that of the others. During an upgrade, a system pod can ask an old node for a new image.
        if: local
        command: kubectl get nodes -o wide
      - use: edit-pod-template
        tested: true
        text: Compare the name and tag with what {{image.registry}} holds. Push the image, or correct the reference.
        if: "!local"
      - use: pod-template-advice
        if: "!local"
      - use: check-that-pods(start)

  - id: image-pull-content-broken
    summary: A registry knows an image, but a part of it is missing or arrives changed.
    $signs:
      - "failed open: <content at <*>|could not fetch content descriptor <*> from remote:> not found"
      - unexpected commit <digest|size>
    $superseded: ~
    $shows: a part of the image cannot be fetched whole
    let: {absent: '!pull.text.contains("unexpected commit")'}
    title: >-
      {{workload(pod)}} cannot pull [[{{image.short}}||its image]]: a part of it
      {{absent ? "is missing from" : "does not arrive intact from"}} {{image.registry}}
    cause: >-
      The image's name resolves, but
      [[{{onlyIf(!absent, "a layer has another size or digest than the image lists. It is damaged in the registry, or a proxy or mirror on the way cuts or replaces it.")}}||the registry or its mirror does not have a layer or manifest that the image lists. That is left by a copy that was cut short or took only some platforms, or by a clean-up of the registry.]]
    resolution:
      - text: Repeat the pull on the node, and then from a machine on another network, to tell the registry from the way to it.
        runOn: node
        command: sudo crictl pull {{image.name}}
      - text: If it fails everywhere, have the image pushed again.

  - id: image-pull-old-format
    summary: An image has a Docker schema 1 manifest, which containerd 2 does not pull.
    $signs:
      - 'manifest.v1+prettyjws" is no longer supported since containerd'
      - schema 1 image manifests are no longer supported
      - Pulling Schema 1 images have been deprecated and disabled
    $superseded: ~
    $shows: containerd refuses the image's format
    title: "{{workload(pod)}} cannot pull [[{{image.short}}||its image]]: it is in Docker's schema 1 format, which containerd 2 refuses"
    cause: >-
      The registry serves the image with a schema 1 manifest. containerd 1.7 still converts those, 2.0 does not by default,
      and later versions cannot, so the same image can work on older nodes.
    resolution:
      - text: See which nodes run which containerd.
        command: kubectl get nodes -o wide
      - text: Rebuild the image in Docker's schema 2 or the OCI format, or use a newer tag. Then check the pull.
        runOn: node
        command: sudo crictl pull {{image.name}}
