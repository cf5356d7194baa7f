# A node reaches a limit of its kernel, memory or disk.
version: 2
about: node
per: [node.name]
cases:

  - id: node-inotify-limit
    summary: A node has used up its inotify watches or instances.
    explains: [node-kubelet-down|node-kube-proxy-down|container-crash-*]
    message:
      - "<inotify_add_watch|failed to watch file ><*>no space left on device"
      - inotify_init<*>too many open files
      - "Failed to allocate directory watch: Too many open files"
      - "directory watch: No space left on device"
      # "failed complete" is kube-proxy's, which watches its configuration file.
      - "<inotify object|initialize inotify|watcher|failed complete>: too many open files"
      - tail_fs_inotify<*><Too many open files|No space left on device>
      - inotify <watch|instance> limit reached
      - limit (<*>) on the number of inotify
      - System limit for number of file watchers reached
      - inotify resources exhausted
    shows: the kernel refuses another inotify watch or instance
    let:
      setting: 'message.text.lowerAscii().like("*too many open files*|*instance*") ? "max_user_instances" : "max_user_watches"'
    per: [cluster.id]
    title: "The inotify limit fs.inotify.{{setting}} is used up[[ on node {{node.name}}]]"
    cause: >-
      The kernel's inotify limit is reached, so no further file can be watched.
      [[{{if setting == "max_user_watches"}}It is reported as a lack of space, though the disk is not at fault.
      ||It is reported as too many open files, the same words as for a process that has no file descriptor left.]]
    resolution:
      - text: Read the limits.
        runOn: node
        command: sysctl fs.inotify.max_user_watches fs.inotify.max_user_instances
      - text: Raise the limit. To outlast a reboot it belongs in /etc/sysctl.d, and to outlast the node in its template.
        runOn: node
        command: 'sudo sysctl -w fs.inotify.{{setting}}={{setting == "max_user_watches" ? 524288 : 8192}}'
        risk: Each watch in use takes about 1 kB of kernel memory.

  - id: node-process-limit
    summary: The container runtime cannot start a process, because a limit on processes is reached.
    refines: [pod-sandbox-failed, container-create-failed]
    message: "fork/exec <program>: resource temporarily unavailable"
    about: subject
    where: self.text.matches("(?i)sandbox|shim|runc|crun|conmon|/cni/|containerd")
    shows: the kernel refuses a new process
    per: ['either(subject.nodeName, "")']
    title: "A limit on processes (PIDs) is reached on [[node {{subject.nodeName}}||a node]], so containers cannot start"
    cause: >-
      The kernel refuses to start {{program}}, because there are too many processes or threads. The limit is the node's
      kernel.pid_max or kernel.threads-max, the TasksMax of the runtime's service, or that of a pod.
    resolution:
      - use: find-most-threads
      - text: Read the limits.
        runOn: node
        command: sysctl kernel.pid_max kernel.threads-max; systemctl show containerd -p TasksCurrent -p TasksMax
      - use: fix-process-leak

  - id: node-out-of-memory
    summary: A node ran out of memory, and its kernel killed a process.
    confidence: likely
    message:
      - "System OOM encountered<, victim process: <victim>,|>"
      - "Out of memory: <Killed|Kill> process <*> (<victim>)"
    # A container that passes its own limit is killed with "Memory cgroup out of memory".
    where: '!self.text.contains("cgroup")'
    shows: the kernel killed a process for lack of memory
    # node-not-ready cites it for a node that then fell silent.
    unless: stoppedReporting(node)
    title: "[[Node {{node.name}}||A node]] ran out of memory, and the kernel's OOM killer ended [[{{every.victim}}||a process]]"
    cause: The node as a whole ran out of memory before the kubelet could evict a pod. The process that was killed need not be the one that took it.
    resolution:
      - text: Read the kernel's table of what held the memory.
        runOn: node
        command: sudo journalctl -k --no-pager | grep -B 60 'Out of memory'
      - text: Give the pods memory requests and limits that match their use, or add memory or nodes.
        command: kubectl top pods -A --sort-by=memory

  - id: node-image-gc-failed
    summary: A node's disk is nearly full, and deleting unused images does not free enough.
    needs: [disk]
    message: [garbage collect required amount of images, Failed to free sufficient space by deleting unused images]
    shows: the kubelet finds too few unused images to delete
    title: "[[Node {{node.name}}||A node]] is low on disk space, and image garbage collection cannot free enough"
    cause: >-
      The node's disk is fuller than the kubelet's threshold for deleting images, 85% by default, and unused images are not what fills it.
      If it fills further, the node comes under disk pressure and evicts pods.
    resolution:
      - text: Find what takes the space, then free it or give the node a larger disk.
        runOn: node
        command: sudo du -xh --max-depth=2 /var/lib /var/log | sort -h | tail -n 20
      - text: Check the use.
        runOn: node
        command: sudo df -h /var/lib/containerd
