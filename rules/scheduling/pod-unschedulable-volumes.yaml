version: 2
use: unschedulable-for-constraint
cases:

  - id: pod-unschedulable-volume-zone
    summary: A pod's volume can be reached from no usable node.
    $constraint: volume-zone
    $shows: the volume's node affinity rules out the nodes
    confirm:
      - where: why.settled
        request:
          what: the volumes' node affinity, with the nodes' labels and taints
          command: kubectl describe pv,nodes
    objects: ['related(pod, "PersistentVolume")']
    title: "{{workload(pod)}} cannot be scheduled: its volume's node affinity matches no node[[ that is not {{why.rival}}]]"
    cause: >-
      The pod's PersistentVolume is tied to one zone or node[[, by {{why.detail}}]], and no node that the pod could use lies there.[[ The scheduler does not test the labels of nodes that are {{why.rival}}, so the pod may be meant for those.]]
    resolution:
      - text: Read the volume's node affinity.
        command: kubectl describe pv [[{{related(pod, "PersistentVolume")[0].name}}||<volume-name>]]
      - use: compare-node-labels
      - text: Bring up a node in that zone. A volume's data does not move to another by itself.
      - use: check-pod-gets-node

  - id: pod-unschedulable-volume-count
    summary: The nodes have as many volumes attached as they may.
    $constraint: volume-count
    $shows: the nodes are at their volume limit
    per: [cluster.id]
    title: "{{workloads(subjects)}} cannot be scheduled: the nodes have reached their limit of attached volumes"
    cause: >-
      The pod's volumes would take each usable node past the number that its CSI driver can attach.[[ Other nodes are ruled out for other reasons: {{why.others}}.]]
    resolution:
      - text: Read each node's limit, and what is attached to it.
        command: kubectl describe csinodes; kubectl get volumeattachments
      - text: Add nodes, or remove pods whose volumes are no longer needed.
      - use: check-pod-gets-node

  - id: pod-unschedulable-storage
    summary: A pod's claim has no room on any node, is held by another pod, or has lost its volume.
    explains: [claim-pending]
    $constraint: storage-capacity|claim-in-use|lost-volume
    $signs: [did not have enough free storage, ReadWriteOncePod access mode, bound to non-existent p]
    $shows: the pod's claim rules out the nodes
    title: >-
      {{workload(pod)}} cannot be scheduled:
      [[{{if why.constraint == "storage-capacity"}}no node has enough free storage for its claim
      ||{{if why.constraint == "claim-in-use"}}another pod is using its ReadWriteOncePod claim
      ||its claim is bound to a volume that no longer exists]]
    cause: >-
      [[{{if why.constraint == "storage-capacity"}}The CSI driver reports less capacity than the PersistentVolumeClaim asks for, or none at all,
      on every node that the pod could use.
      ||{{if why.constraint == "claim-in-use"}}A claim with the access mode ReadWriteOncePod serves one pod at a time, even on one node.
      ||The PersistentVolumeClaim names a PersistentVolume that is missing. The data may still be on the storage.]]
    resolution:
      - text: Read the claim's state, its volume and the pods that use it.
        command: kubectl describe pvc -n {{pod.namespace}}
      - text: Compare its request with the capacity that the driver reports. Add storage, or ask for less.
        if: why.constraint == "storage-capacity"
        command: kubectl get csistoragecapacities -A -o custom-columns=CLASS:.storageClassName,NODES:.nodeTopology.matchLabels,CAPACITY:.capacity
      - text: Give each pod a claim of its own. A Deployment with such a claim needs one replica and the Recreate strategy.
        if: why.constraint == "claim-in-use"
