# etcd's disk is full, slow or wrongly set up.
version: 2
define:
  clauses:
    refusal:
      - message:
          - database space exceeded
          - "<alarm:|ALARM |Active Alarm(s): |reports alarms: <*>>NOSPACE"
          - "etcdserver: no space"
          - message exceeded backend quota; raising alarm
          - 'alarm raised<*>"alarm":"NOSPACE"'
        about: subject
        where: either(self.reason, "") != "Disarmed"
        shows: etcd refuses writes for lack of quota
  expressions:
    ControlPlaneVariables: either(guest.spec.topology.variables, []) + either(guest.spec.topology.controlPlane.variables.overrides, [])
cases:

  - id: etcd-no-space
    summary: etcd has reached its size quota and rejects writes.
    use: cluster-fault
    breaks: [etcd]
    sitewide: true
    explains: [container-crash-*]
    any:
      - use: refusal
      # The alarm stops every write at once, while the pods still look healthy.
      - use: refusal
        current: 1m
    until:
      - message: 'alarm disarmed<*>"alarm":"NOSPACE"'
        by: member
      - message: "alarm:NOSPACE"
        where: either(self.reason, "") == "Disarmed"
    also:
      - object: unhealthy Pod named kyverno-reports-controller-* as reporter
        cite: condition(reporter, "Ready").status
        shows: Kyverno's reports controller is down, so its reports may be piling up
    title: etcd has exceeded its database space quota and rejects writes
    cause: >-
      The etcd database has reached its size quota, 2 GB by default, and has raised the NOSPACE alarm.
      Nothing can be created or changed until the alarm is cleared. The disk itself need not be full.
    resolution:
      - text: On a control plane node, read the database's size and revision. On a Supervisor, do all this with Broadcom Support.
        use: etcdctl
        $arguments: endpoint status --write-out=json
      - text: Find the kind of object that fills it.
        command: kubectl get --raw /metrics | grep '^apiserver_storage_objects' | sort -k2 -g | tail
      - text: Get Kyverno's reports controller running, so that it aggregates and removes admission reports.
        if: known(reporter)
        command: kubectl describe pod {{reporter.name}} -n {{reporter.namespace}}
      - text: Drop the history up to that revision.
        use: etcdctl
        $arguments: compact <revision>
        tested: true
        risk: The history is lost for good. Take a snapshot first.
      - text: Return the space, on one member after another.
        use: etcdctl
        $arguments: defrag
        tested: true
        risk: The member does not answer while it runs.
      - text: Clear the alarm.
        use: etcdctl
        $arguments: alarm disarm
        tested: true
      - text: Check that no alarm is listed.
        use: etcdctl
        $arguments: alarm list
    verified: [article, lab]
    references:
      - title: "etcd: Maintenance"
        url: https://etcd.io/docs/v3.5/op-guide/maintenance/

  - id: etcd-slow-disk
    summary: etcd keeps waiting for its disk.
    $slowApply: [apply request took too long, apply entries took too long, "took too long (<*>) to execute"]
    needs: [etcd]
    explains:
      - etcd-request-timeout|controller-lease-lost via same-cluster
      - probe-*
    any:
      - message: [slow fdatasync, "sync duration of <*>, expected less than"]
        as: sync
        shows: a write to disk took over a second
      - message: [failed to send out heartbeat on time, server is likely overloaded]
        shows: the leader's heartbeats are late
      # Every etcd says this now and then, so it counts only at ten a minute, or for a request of a second or more.
      - message: $slowApply
        where: >-
          (cluster.pasted ? self.text.matches('(took\\W{1,4}|too long [(\\[])[0-9m]+[.][0-9]+s') :
          self.count >= 100 && self.count * 6 >= self.span.getSeconds())
        shows: requests are slow to apply
      - message: $slowApply
        where: cluster.pasted && !self.text.matches('(took\\W{1,4}|too long [(\\[])[12][0-9][0-9][.0-9]*ms')
        atLeast: 3
        shows: requests are slow to apply, again and again
    confirm:
      # Unknown, and so not confirmed, where no slow sync was seen.
      - where: sync.count > 0
        request:
          what: etcd's disk latency
          runOn: node
          command: curl -s http://127.0.0.1:2381/metrics | grep -e wal_fsync_duration -e backend_commit_duration
    per: [cluster.id]
    title: '{{known(sync) ? "etcd is slowed by its disk: writes take over a second to sync" : "etcd is slow to apply requests, most likely because of disk latency"}}'
    cause: >-
      etcd is {{known(sync) ? "slow" : "slow, most likely"}} because it waits for its disk, to which it syncs every write. That can make API
      requests time out and leaders change. Where the disk proves fast, look at CPU contention next.
    resolution:
      - text: Read the latencies. 99% of WAL syncs should take under 10 ms, and of backend commits under 25 ms.
        runOn: node
        command: curl -s http://127.0.0.1:2381/metrics | grep -e wal_fsync_duration -e backend_commit_duration
      - text: If they are high, move the control plane to faster or less busy storage. If not, check its CPU, and the network between the members.
    verified: [article]
    references:
      - title: "etcd: FAQ"
        url: https://etcd.io/docs/v3.5/faq/

  - id: vks-etcd-volume-conflict
    summary: A Cluster has its own volume for etcd as well as maximumDBSizeGiB, which makes one.
    side: supervisor
    when:
      - object: Cluster.cluster.x-k8s.io as guest
      - each: ControlPlaneVariables as setting
        where: setting.name == "kubernetes" && has(setting.value.etcdConfiguration.maximumDBSizeGiB)
        shows: the size of etcd's database is set
      - each: ControlPlaneVariables as variable
        where: variable.name == "volumes"
      - each: variable.value as volume
        where: volume.mountPath == "/var/lib/etcd"
        shows: a volume is mounted on etcd's folder
    title: "{{guest}} sets maximumDBSizeGiB and also mounts its own volume at /var/lib/etcd"
    cause: The maximumDBSizeGiB setting provisions etcd's volume itself, so it conflicts with a volume of the same path. From VKS 3.6.0 a webhook refuses the pair.
    appliesTo: builtin-generic-v3.5.0 and later
    resolution:
      - text: Remove the /var/lib/etcd volume, and size etcd with maximumDBSizeGiB (2 to 8) alone.
        runOn: supervisor
        command: kubectl edit cluster {{guest.name}} -n {{guest.namespace}}
        risk: The control plane nodes are replaced.
    verified: [article]
    references:
      - title: VKS 3.5 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-35-release-notes.html
