version: 2
define:
  expressions:
    # "No space left on device" also means a used-up inotify, cgroup, keyring, namespace or mount limit.
    otherLimit(error): error.matches('(?i)inotify|/sys/fs/cgroup|keyring|session key|(^|[ "])watch(er|es|ing)?[ :]|failed to create namespace')
    # The files of a Secret are in memory, though the folder on which they are mounted is on the disk.
    podVolume(error): error.matches("/volumes/kubernetes.io~(csi/|(nfs|secret|projected|downward-api)/[^/ ]+/)")
    nodeFolder(error): error.matches("/var/lib/(containerd|docker|containers|kubelet|etcd)|/var/log/|/run/containerd|/containerd-mount|/etc/kubernetes")
    runtimeWrite(error): error.matches("Error processing tar file|to (extract|register) layer|ailed to pull|failed to create containerd|pod sandbox")
$mounts: /|/var|/var/log|/var/lib|/var/lib/kubelet|/var/lib/containerd|/var/lib/containers|/var/lib/docker|/var/lib/etcd|/run
severity: critical
subject: node
per: [node.name]
cases:

  - id: node-disk-full
    summary: A file system that a node depends on has no space left.
    verified: [lab]
    breaks: [disk]
    explains:
      # Its peers know a member only by an id, not by its node.
      - etcd-member-unreachable via same-cluster where write.text.contains("/var/lib/etcd")
      - container-create-failed|image-pull-failed
      - container-crash-no-space via same-node
    any:
      - object: unhealthy NodeFilesystem named $mounts as disk
        where: disk.usedPercent >= 90
        shows: the file system is all but full
        let: {node: nodeOf(disk)}
      - message: no space left on device
        about: node
        as: write
        where: '!otherLimit(self.text) && !podVolume(self.text) && (nodeFolder(self.text) || runtimeWrite(self.text))'
        shows: a write to the node's disk failed
    adjust:
      - severity: warning if disk.usedPercent < 98
        because: Some space is left, but by default the kubelet evicts pods from 90%.
    title: '[[File system {{disk.mount}} is {{disk.usedPercent}}% full||The disk is full]][[ on node {{node.name}}]]'
    cause: The node's disk is out of space, or nearly so. On a full disk, images cannot be unpacked, containers cannot start and logs cannot be written.
    resolution:
      - text: See whether blocks or inodes have run out.
        runOn: node
        command: df -h; df -i
      - text: Find what takes the space, then free it or enlarge the disk.
        runOn: node
        command: sudo du -xh --max-depth=3 {{either(disk.mount, "/var")}} | sort -h | tail -n 20
      - use: check-node-is-ready

  - id: node-inodes-exhausted
    summary: A file system that a node depends on has run out of inodes.
    refines: node-disk-full
    object: unhealthy NodeFilesystem as disk
    where: disk.inodesUsedPercent >= 95 && disk.mount.like("$mounts")
    cite: disk.inodesUsedPercent
    shows: its inodes are all but used up
    let: {node: nodeOf(disk)}
    title: "File system {{disk.mount}}[[ on node {{node.name}}]] has used {{disk.inodesUsedPercent}}% of its inodes"
    cause: The file system is out of inodes, or nearly so. Creating a file then fails with "no space left on device", however many bytes are free.
    resolution:
      - text: Find the folders with the most files, and remove what is not needed.
        runOn: node
        command: sudo du -x --inodes --max-depth=4 {{disk.mount}} | sort -n | tail -n 20
      - text: Check that inodes are free.
        runOn: node
        command: df -i {{disk.mount}}
