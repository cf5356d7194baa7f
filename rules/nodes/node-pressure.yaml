# The kubelet names each pressure in several ways: by its condition, its taint, the resource, and the reasons for short and enough.
version: 2
severity: critical
explains: pod-evicted|pod-not-ready|pod-unschedulable*|workload-unavailable|job-failed
$evictedFor: $resource
$reclaiming: the kubelet's eviction threshold was met
any:
  - message: KubeletHas$short
    about: node
    shows: the node reports $what pressure
  - message:
      - "low on resource: <[$condition]|$evictedFor>"
      - "node had condition: <[|[<*> >$condition"
    about: pod
    as: sign
    shows: a pod was evicted or refused for it
    let: {node: nodeOf(pod)}
  - message:
      - "status is now: NodeHas$short"
      - "<Attempting to reclaim |must evict pod(s) to reclaim<*>>$resource"
    about: node
    as: sign
    shows: $reclaiming
until:
  - message: "status is now: NodeHas$enough"
    about: node
    where: sign.text.like("*status is now*|*to reclaim*")
also:
  - message: nodes are available<*>node.kubernetes.io/$taint
    about: subject
    where: '!waitsAnyway(subject, placement(subject, self.text), node, condition(node, "$condition"), "False")'
    shows: a pod cannot be placed because of it
subject: node
per: [node.name]
adjust:
  - severity: info if condition(node, "$condition").status == "False" && age(condition(node, "$condition").lastTransitionTime) > duration("1h")
    because: The node has been free of it for over an hour; evicted pods stay listed until they are deleted.
  - severity: warning if condition(node, "$condition").status == "False"
    because: The node is free of it at the time of collection.
  - severity: warning if !either(condition(node, "$condition").status == "True", false)
    because: The input does not show whether it still lasts.
cases:

  - id: node-disk-pressure
    summary: A node is short of disk space or inodes, and evicts pods.
    needs: [disk]
    $condition: DiskPressure
    $what: disk
    $taint: disk-pressure
    $short: DiskPressure
    $enough: NoDiskPressure
    $resource: <ephemeral-storage|inodes>
    $evictedFor: <ephemeral-storage|inodes|nodefs|imagefs>
    $reclaiming: the kubelet is trying to free disk
    let: {inodes: 'either(sign.text.like("*resource: inodes*|*fsInodes*|*reclaim*inodes*"), false)'}
    title: '[[Node {{node.name}}||A node]] {{either(condition(node, "DiskPressure").status, "") == "True" ? "is" : "was"}} under disk pressure[[{{if inodes}} for lack of inodes]][[ and evicted {{every.pod}}]]'
    cause: >-
      Free {{inodes ? "inodes" : "ephemeral storage"}} on the node's disk fell below the kubelet's eviction threshold.
      While that lasts, the kubelet deletes unused images, evicts pods and admits no new ones.
    resolution:
      - text: See which file system is short of space or inodes.
        runOn: node
        command: sudo df -h / /var/lib/kubelet /var/lib/containerd; df -i /
      - text: Find the folders with the most files, and remove what is not needed.
        if: inodes
        runOn: node
        command: sudo du -x --inodes --max-depth=3 /var/lib /var/log | sort -n | tail -n 20
      - text: Find what takes the space, then free it or give the node a larger disk.
        if: "!inodes"
        runOn: node
        command: sudo du -xh --max-depth=2 /var/lib /var/log | sort -h | tail -n 20
      - use: check-node-is-ready

  - id: node-memory-pressure
    summary: A node is short of memory, and evicts pods.
    $condition: MemoryPressure
    $what: memory
    $taint: memory-pressure
    $short: InsufficientMemory
    $enough: SufficientMemory
    $resource: memory
    title: '[[Node {{node.name}}||A node]] {{either(condition(node, "MemoryPressure").status, "") == "True" ? "is" : "was"}} under memory pressure[[ and evicted {{every.pod}}]]'
    cause: >-
      Available memory on the node fell below the kubelet's eviction threshold. While that lasts, the kubelet evicts pods, first those that use more than they request.
    resolution:
      - text: Find the pods that use the most memory.
        command: kubectl top pods -A --sort-by=memory
      - text: Give those pods memory requests and limits that match their use, or add memory or nodes.
      - use: check-node-is-ready

  - id: node-pid-pressure
    summary: A node is short of process IDs, and evicts pods.
    $condition: PIDPressure
    $what: PID
    $taint: pid-pressure
    $short: InsufficientPID
    $enough: SufficientPID
    $resource: pids
    title: '[[Node {{node.name}}||A node]] {{either(condition(node, "PIDPressure").status, "") == "True" ? "is" : "was"}} under PID pressure[[ and evicted {{every.pod}}]]'
    cause: >-
      Free process IDs (PIDs) on the node fell below the kubelet's eviction threshold. While that lasts, the kubelet evicts pods and admits no new ones.
    resolution:
      - use: find-most-threads
      - use: fix-process-leak
      - use: check-node-is-ready
