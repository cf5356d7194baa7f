# etcd does not commit requests.
version: 2
define:
  expressions:
    MoreThanAnElection: '!message.text.contains("new election")'
per: [cluster.id]
cases:

  - id: etcd-no-leader
    summary: etcd has lost its quorum and cannot elect a leader.
    severity: critical
    breaks: [etcd]
    explains: [container-crash-*|probe-*]
    message:
      - "etcdserver: no leader"
      - RAFT NO LEADER
      - /health <false|error>; no leader
      - stepped down to follower since quorum is not active
      - is starting a new election at term
      - failed to publish local member to cluster through raft
      - "publish error: etcdserver: request timed out"
    shows: etcd has no leader
    when:
      # One election alone is routine: there must have been others, or a peer that does not answer.
      - any:
          - where: MoreThanAnElection
          - message: is starting a new election at term
            atLeast: 2
            shows: one election follows another
          - message: ["dial tcp <*>:2380: ", prober detected unhealthy status, health check for peer]
            shows: the other members do not answer
          # Every leader writes to the log, so each term past the log's last had none.
          - message: "[logterm: <written>, index: <*>] sent MsgVote request to <*> at term <term>"
            where: written.matches("^[0-9]{1,15}$") && term.matches("^[0-9]{1,15}$") && int(term) - int(written) > 2
            shows: many elections have passed since there was a leader
          - object: unhealthy Pod named etcd-* as down
    until:
      - message: ["elected leader <*> at term", became leader at term]
    confirm:
      - any:
          - where: MoreThanAnElection
          - message: is starting a new election at term
            atLeast: 3
            shows: one election follows another
          - object: unhealthy Pod named etcd-* as member
            atLeast: 2
            cite: condition(member, "Ready").status
            shows: several members are down
        request:
          what: the state of each etcd member
          use: etcdctl
          $arguments: endpoint status --cluster --write-out=table
    also:
      - message: "dial tcp <peer>:2380: "
        shows: a peer does not answer
    title: "etcd has no leader: it has lost its quorum[[, and {{every.peer}} cannot be reached]]"
    cause: >-
      etcd has no quorum, because no majority of its members can reach one another, and so it elects no leader.
      The Kubernetes API fails meanwhile, though running pods carry on.
    resolution:
      - text: On every control plane node, check that the machine is up and etcd runs.
        runOn: node
        command: sudo crictl ps -a --name etcd
      - text: Bring the missing members back, or fix the network between them on port 2380. Then check that one is the leader.
        use: etcdctl
        $arguments: endpoint status --cluster --write-out=table
      - text: If most members are lost for good, etcd must be recovered from a survivor or a snapshot. Do not delete control plane Machines; engage Broadcom Support.
        supportOnly: true
    verified: [case]
    references:
      - title: vSphere with Tanzu disaster scenarios
        url: https://knappek.github.io/tanzu/tkgs/disaster-scenarios

  - id: etcd-request-timeout
    summary: Requests to etcd time out.
    symptom: true
    message: "etcdserver: request timed out"
    shows: etcd did not commit a request in time
    title: Requests to etcd time out
    cause: etcd does not commit requests in time, which takes a disk write on a majority of its members. Its own log says what it waits for.
    resolution:
      - text: Look in etcd's log for slow syncs, elections and unreachable peers.
        command: kubectl logs -n kube-system -l component=etcd --tail=200
      - text: Check the members.
        use: etcdctl
        $arguments: endpoint status --cluster --write-out=table
