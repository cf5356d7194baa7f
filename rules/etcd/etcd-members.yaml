# Faults of one member, or of the list of members.
version: 2
per: [cluster.id]
cases:

  - id: etcd-cluster-id-mismatch
    summary: etcd members that call each other belong to different clusters.
    explains: etcd-member-unreachable via same-cluster
    message: "<request|due to> cluster ID mismatch"
    shows: a peer has another cluster ID
    title: etcd ignores a peer that belongs to another etcd cluster
    cause: >-
      The two members have different cluster IDs. One was started as a new cluster or restored by itself instead of joining,
      or the address of a former member now belongs to a node of another cluster.
    resolution:
      - text: On each control plane node, compare the cluster_id and the members' addresses.
        use: etcdctl
        $arguments: member list --write-out=json

  - id: etcd-endpoint-unhealthy
    summary: An etcd member fails the health check of etcdctl.
    symptom: true
    needs: [etcd]
    message: "<endpoint> is unhealthy: failed to commit proposal: <error...>"
    where: '!error.contains("Active Alarm")'
    shows: the health check fails
    until:
      - message: "<endpoint> is healthy: successfully committed proposal"
    also:
      - message: "<sound> is healthy: successfully committed proposal"
        where: sound != endpoint
        shows: another member passes it
      - message: "authentication handshake failed: <handshake...>"
        shows: the TLS handshake fails
    title: >-
      etcd fails its health check at {{every.endpoint}}:
      {{known(sound) ? "other members still have a quorum" : known(handshake) ? "the TLS handshake fails" : "it is down, has no quorum, or is asked wrongly"}}
    cause: >-
      [[{{if known(sound)}}The member is down or cut off from the others.
      ||{{if known(handshake)}}etcd answers, but it and its client do not accept each other's certificates, so the check says nothing of its
      quorum.
      ||Either etcd is down or has lost its quorum, or etcdctl was run with a wrong address or certificate, which fails in the same way.]] etcdctl
      reports: {{shorten(error, 200)}}
    resolution:
      - text: On the member's node, check that etcd runs.
        runOn: node
        command: sudo crictl ps -a --name etcd
      - text: Ask each member for its leader.
        use: etcdctl
        $arguments: endpoint status --cluster --write-out=table

  - id: etcd-member-unreachable
    summary: An etcd member cannot reach one of its peers.
    symptom: true
    needs: [etcd]
    message:
      - prober detected unhealthy status<*>"remote-peer-id":"<member>"
      - prober detected unhealthy status
      - health check for peer <member> could not connect
    shows: a peer fails its health check
    until:
      - message: ["peer <member> became active", 'peer became active<*>"peer-id":"<member>"']
    title: "etcd cannot reach [[its member {{every.member}}||one of its members]]"
    cause: An etcd peer is down or unreachable. A cluster of three survives that, but loses its quorum if another member fails.
    resolution:
      - text: Find the member's node, and check that it is up and reachable on port 2380.
        use: etcdctl
        $arguments: member list --write-out=table
      - text: Check that every member is healthy.
        use: etcdctl
        $arguments: endpoint health --cluster

  - id: etcd-stale-member
    summary: etcd lists a member whose control plane Machine is gone.
    severity: critical
    explains: capi-rollout-stuck|capi-cluster-not-ready|control-plane-join-etcd-failed|etcd-member-unreachable via same-cluster
    message: Etcd member <member> does not have a corresponding Machine
    shows: a member has no Machine
    # A member and its Machine come and go moments apart in a rollout.
    grace: 10m
    per: [member]
    title: etcd still lists member {{member}}, which has no control plane Machine
    cause: A stale etcd member is left from a node that is gone. etcd refuses a new member while a listed one is down, so no control plane node can join.
    appliesTo: vSphere with Tanzu 7.0 and 8.0
    resolution:
      - text: On a healthy control plane node of the cluster, compare the members with its Machines and nodes.
        use: etcdctl
        $arguments: member list --write-out=table
      - text: Remove the stale member by the article's procedure, or with Broadcom Support.
        risk: Removing a healthy member can lose the quorum.
    verified: [article]
    references:
      - title: Broadcom KB 319400
        url: https://knowledge.broadcom.com/external/article/319400

  - id: etcd-member-removal-refused
    summary: A control plane Machine cannot be deleted, because too few control plane nodes are left to remove its etcd member.
    severity: critical
    explains: capi-machine-*|capi-rollout-stuck|capi-cluster-not-ready via same-cluster
    message:
      - failed to remove etcd member for deleting Machine <name>:<*>cluster has fewer than 2 control plane nodes
      - cluster has fewer than 2 control plane nodes; removing an etcd member is not supported
    about: subject
    shows: the controller will not remove the etcd member
    let:
      space: 'name.contains("/") ? name.split("/")[0] : subject.namespace'
      machine: afterLast(name, "/")
    title: "[[Control plane Machine {{machine}}||A control plane Machine]] cannot be deleted: its etcd member cannot be removed with fewer than 2 nodes"
    cause: >-
      Cluster API will not remove an etcd member while the cluster has fewer than two control plane nodes. After an outage
      and a repair of etcd by hand, it therefore loops on a Machine whose node is gone.
    appliesTo: VKS; a fix is scheduled for 3.7
    resolution:
      - text: Read the name of the Machine's node, and check that the guest has no such node.
        runOn: supervisor
        command: kubectl get machine {{machine}} -n {{space}} -o jsonpath='{.status.nodeRef.name}'
      - text: 'Write dummy-node.yaml: a v1 Node of that name, with the label node-role.kubernetes.io/control-plane: "" and an empty spec. Apply it.'
        runOn: guest
        command: kubectl apply -f dummy-node.yaml
        risk: This defeats a safeguard of the quorum on a control plane that is already degraded.
      - text: Check that the Machine goes and replacements are made.
        runOn: supervisor
        command: kubectl get machines -n {{space}}
    verified: [article]
    references:
      - title: Broadcom KB 427318
        url: https://knowledge.broadcom.com/external/article/427318
