# A setting of the host disagrees with that of another component or machine.
version: 2
about: node
use: cluster-fault
cases:

  - id: node-cgroup-driver-mismatch
    summary: The kubelet and the container runtime use different cgroup drivers.
    breaks: [container-runtime, node-join]
    explains: [node-apiserver-unreachable]
    message:
      - 'kubelet cgroup driver: "<kubelet>" is different from <*> cgroup driver: "<runtime>"'
      - "<is different from docker|misconfiguration: kubelet> cgroup driver"
      - expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups
      - cgroup-parent for systemd cgroup should be a valid slice
    shows: the two disagree on the cgroup driver
    title: "The kubelet and the container runtime[[ on node {{node.name}}]] use different cgroup drivers[[: {{kubelet}} and {{runtime}}]]"
    cause: The kubelet's cgroup driver does not match the runtime's. Both must use the same one, or no container can start.
    resolution:
      - text: Compare the two settings.
        runOn: node
        command: sudo grep -i -e cgroupDriver -e SystemdCgroup /var/lib/kubelet/config.yaml /etc/containerd/config.toml
      - text: Set both to systemd, which a host that boots with systemd should use, and restart the runtime and the kubelet.
        risk: Running pods may fail after the change, so drain the node first.
      - use: check-node-is-ready
    verified: [article]
    references:
      - title: "Kubernetes: Configuring a cgroup driver"
        url: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/

  - id: node-clock-skew
    summary: A clock is wrong, so certificates or tokens seem to come from the future.
    refines: [certificate-expired, webhook-certificate-invalid, image-pull-expired-certificate]
    breaks: node-join if !known(condition(node, "Ready").status) || !nodeReady(node)
    explains: [node-kubelet-down|container-crash-*|image-pull-failed]
    message:
      - "not yet valid: current time <now> is before <start>"
      - "not yet valid: current time <*> is before"
      - "<the certificate|token> is not valid yet"
      - certificate is not yet valid
      - token used before issued
      - before the nbf (not before) time
      - 'prober found high clock drift<*>"clock-drift":"<drift>"'
      - the clock difference against peer <*> is too high [<drift> >
      - prober found high clock drift
      - the clock difference against peer
    shows: two clocks disagree
    confirm:
      # Unknown, and so not confirmed, where the error gives no times.
      - where: size(start) > 0 || size(drift) > 0
        request:
          what: the time on both machines
          runOn: node
          command: date -u
    adjust:
      - severity: warning if message.text.like("*clock drift*|*clock difference*")
        because: etcd only warns of it, but leases and certificates depend on the time.
    title: "Clock skew[[ on node {{node.name}}]]: [[the time is {{now}}, but a certificate is valid only from {{start}}||the clocks of two etcd members differ by {{drift}}||a certificate or token is not yet valid by the clock that checks it]]"
    cause: >-
      The clocks of two machines are {{confidence == "confirmed" ? "out" : "most likely out"}} of sync, and the error does not say which is wrong. A certificate or token from the one that is ahead is
      not yet valid on the one that is behind. Nothing needs renewing.
    resolution:
      - text: Compare the time and its synchronisation here and on the other machine. For a VM, check its ESXi host too.
        runOn: node
        command: timedatectl status
      - text: Point the machine that is wrong at a reachable NTP server, then try again.
        risk: A large step of the clock can expire leases and restart controllers.
