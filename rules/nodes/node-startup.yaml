# The kubelet or containerd gives up as it starts.
version: 2
breaks: [kubelet, node-join]
explains: [node-kubelet-down]
about: node
severity: critical
until: nodeReady(node)
cases:

  - id: node-kubelet-config-missing
    summary: The kubelet exits because kubeadm has not written its configuration.
    # Every new node says so until kubeadm has run, so the reason is with kubeadm.
    symptom: true
    needs: [node-join]
    message:
      - 'failed to read kubelet config file "<file>"<*>no such file or directory'
      - "unable to load bootstrap kubeconfig: stat <file>: no such file or directory"
    shows: the kubelet lacks a file that it needs to start
    until:
      - message: [Started kubelet, Successfully registered node]
        where: '!self.text.like("Started kubelet:*|Started kubelet.service*|Started Kubelet*")'
    title: "The kubelet[[ on node {{node.name}}]] cannot start: its configuration file {{file}} is missing"
    cause: >-
      The kubelet exits because {{file}} does not exist. kubeadm writes that file when it initialises
      or joins the node, so that step has not run or has not finished.
    resolution:
      - text: Read how far kubeadm got.
        runOn: node
        command: sudo tail -n 100 /var/log/cloud-init-output.log
      - text: Check the kubelet once kubeadm has succeeded.
        runOn: node
        command: systemctl status kubelet

  - id: node-kubelet-settings-refused
    summary: The kubelet exits over a flag, a setting, a kernel parameter or a saved state that it does not accept.
    verified: [lab]
    message:
      - "failed to parse kubelet flag: <reason...>"
      - "failed to validate kubelet configuration, error: <reason...><, path:|>"
      - "Failed to start ContainerManager<*><could not restore state from checkpoint|invalid kernel flag>: <reason...>"
    shows: the kubelet refuses to run
    let:
      flag: 'capture(reason, "unknown flag: <name>").name'
      checkpoint: capture(reason, 'checkpoint file "<file>"').file
      kernel: 'capture(message.text, "invalid kernel flag: <name>, expected value: <wanted>, actual value: <actual>")'
      oldCgroups: reason.contains("host using cgroup v1")
    until:
      - message: [Successfully registered node, node status as it just became ready]
    per: [node.name]
    title: >-
      The kubelet[[ on node {{node.name}}]] does not start:
      [[it does not know the flag {{flag}}||it cannot use its saved state in {{checkpoint}}||kernel parameter {{kernel.name}} is not {{kernel.wanted}}||{{oldCgroups ? "the host uses cgroup v1" : shorten(reason, 90)}}]]
    cause: >-
      The kubelet checks its settings as it starts, and exits over one of them, so restarting it unchanged does not help.
      [[Kernel parameter {{kernel.name}} is the first that it finds wrong.||It says: {{shorten(reason.split('"').join(""), 300)}}]]
    resolution:
      - text: Find where the setting is made. On a node that Cluster API manages, correct it in the cluster's definition too, or the next node will have it again.
        if: "!known(checkpoint) && !known(kernel.name) && !oldCgroups"
        runOn: node
        command: systemctl cat kubelet; sudo cat /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml
      - text: As the error asks, drain the node, delete the file and restart the kubelet.
        if: known(checkpoint) && checkpoint.matches("^/var/lib/kubelet/[a-z_]+$")
        runOn: node
        command: sudo rm {{checkpoint}}
        risk: The file records what running containers were given, so drain the node first.
      - text: With protectKernelDefaults, the kubelet does not set kernel parameters itself. Find what sets those that the error lists.
        if: known(kernel.name)
        runOn: node
        command: grep -r {{kernel.name.replace("/", ".")}} /etc/sysctl.conf /etc/sysctl.d
      - text: Compare the host's cgroup version, where cgroup2fs means v2, with the kubelet's failCgroupV1.
        if: oldCgroups
        runOn: node
        command: stat -fc %T /sys/fs/cgroup; sudo grep failCgroupV1 /var/lib/kubelet/config.yaml
      - use: check-kubelet-stays-up

  - id: node-swap-enabled
    summary: The kubelet refuses to start because swap is on.
    explains: [node-apiserver-unreachable]
    message: [running with swap on is not supported, set --fail-swap-on flag to false]
    where: '!self.text.contains("[WARNING")'
    shows: the kubelet will not run with swap
    title: "The kubelet[[ on node {{node.name}}]] does not start because swap is on"
    cause: Swap is enabled on the node, and by default the kubelet exits when it finds any.
    resolution:
      - text: Turn swap off, and remove it from /etc/fstab so that it stays off after a reboot.
        runOn: node
        command: sudo swapoff -a
        risk: What is in swap must fit in memory.
      - use: check-kubelet-stays-up

  - id: node-runtime-cri-unavailable
    summary: The container runtime runs, but does not offer the CRI that the kubelet needs.
    refines: node-runtime-down
    message:
      - unknown service runtime.<api>.<RuntimeService|ImageService>
      - CRI <api> runtime API is not implemented
      - 'failed to load plugin io.containerd.grpc.v1.cri<*>error="<reason...>"'
      - 'failed to load plugin<*>error="<reason...>" id=io.containerd.grpc.v1.cri'
    shows: the runtime has no CRI service
    title: "The container runtime[[ on node {{node.name}}]] does not offer the CRI[[ {{api}}]] API[[: {{shorten(reason, 80)}}]]"
    cause: >-
      The container runtime answers on its socket, but serves no CRI[[ {{api}}]] there, so the kubelet cannot use it.
      containerd does so when its CRI plugin is disabled or failed to load, or when its version does not have that API.
      [[Here the plugin fails with "{{shorten(reason, 300)}}".]]
    resolution:
      - text: Read the runtime's version and the state of its CRI plugin.
        runOn: node
        command: containerd --version; sudo ctr plugins ls | grep cri
      - text: If cri is listed under disabled_plugins in /etc/containerd/config.toml, take it out. If the plugin failed, fix what containerd's log names. Then restart containerd.
        runOn: node
        command: sudo systemctl restart containerd
        risk: No container can start or stop on the node meanwhile.
      - text: Check that it answers.
        runOn: node
        command: sudo crictl version
    verified: [article]
    references:
      - title: "Kubernetes: Container Runtimes"
        url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/

  - id: node-runtime-start-failed
    summary: containerd exits as it starts, over its configuration or its saved state.
    verified: [lab]
    refines: node-runtime-down
    message:
      - "failed to load TOML<:| from> /etc/containerd/<*>: <reason...>"
      - "containerd: failed to unmarshal TOML at <reason...>"
      - 'Failed to run CRI service<*>failed to recover state: <reason...>'
    shows: containerd gives up starting
    let: {settings: message.text.contains("TOML")}
    until:
      - message: containerd successfully booted
        where: settings
    per: [node.name]
    title: 'containerd[[ on node {{node.name}}]] does not start: {{settings ? "its configuration file cannot be read" : "it cannot load its saved containers"}}'
    cause: containerd exits with "{{shorten(reason, 300)}}". Without it the kubelet can start no container, and the node is NotReady.
    resolution:
      - text: Have containerd parse the file, and correct the place that it names.
        if: settings
        runOn: node
        command: sudo containerd config dump
      - text: Read the whole error.
        runOn: node
        command: sudo journalctl -u containerd -n 100 --no-pager
