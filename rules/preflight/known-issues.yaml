# Known issues of a target version. Each is checked only for an upgrade that reaches that version.
version: 2
severity: warning
verified: [article]
per: [cluster.id]
cases:
  - id: preflight-password-runner-pause
    summary: update-node-password-runner may keep asking for a pause image that VKr 1.34 does not ship.
    preflight:
      ok: No update-node-password-runner asks for a pause image that VKr 1.34 lacks
      if: MayBeVMware && reaches("1.34")
    when:
      - use: any-pod
        namespace: kube-system
        name: update-node-password-runner-*
      - each: containers(pod) as container
        where: imageRef(container.spec.image).name == "pause" && imageRef(container.spec.image).tag != "3.10.1"
        cite: container.spec.image
        shows: the runner asks for this pause image
        request: {use: pods-request}
    title: update-node-password-runner asks for {{imageRef(container.spec.image).short}}, and the nodes of VKr 1.34 have only pause:3.10.1
    cause: The DaemonSet is known to keep its old image in this upgrade. Its pods then stay in ImagePullBackOff on the new nodes.
    resolution:
      - text: If that happens after the upgrade, remove this annotation, so that the controller writes the DaemonSet again.
        runOn: supervisor
        command: kubectl annotate cluster -n {{cluster.namespace}} {{cluster.name}} kubernetes.vmware.com/password-update-last-timestamp-
    references:
      - title: "Broadcom KB: Update-node-password-runner Pods Stuck In ImagePullBackOff on VKR 1.34"

  - id: preflight-windows-single-linux-node
    summary: In a Windows cluster with one Linux node, system pods of release v1.33 may not update.
    tags: [windows]
    preflight:
      ok: The cluster is not a Windows cluster with only one Linux node
      if: MayBeVMware && reaches("1.33")
    when:
      - object: Node
        where: >-
          node.metadata.labels["kubernetes.io/os"] == "windows" &&
          size(objects("Node").filter(n, n.metadata.labels["kubernetes.io/os"] == "linux")) == 1
        cite: node.metadata.labels["kubernetes.io/os"]
        shows: the workers run Windows
        request: {use: nodes-request}
    title: The cluster has only one Linux node, so system pods with a host port may not update
    cause: The old pod holds the host port on the one Linux node, and the Windows nodes are tainted, so its replacement finds no node.
    resolution:
      - text: Add control plane nodes or a Linux node pool before the upgrade.
        runOn: supervisor
        command: kubectl edit cluster {{cluster.name}} -n {{cluster.namespace}}
    references:
      - title: VKS Image Builder's guide to Windows nodes
        url: https://github.com/vmware/vks-image-builder/blob/HEAD/docs/windows.md
