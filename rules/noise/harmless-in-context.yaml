# Errors that are harmless because of who says them, or of what follows.
version: 2
severity: info
per: [cluster.id]
cases:

  - id: noise-drain-finished
    summary: A disruption budget held a drain up for a while, and the drain then finished.
    refines: capi-drain-blocked-pdb
    message: 'error when evicting pods/"<name>"<*>violate the pod''s disruption budget'
    shows: the eviction is refused
    when:
      - message: pod/<name> evicted
        after: message
        where: cluster.pasted
        shows: the pod is evicted after all
    unless:
      - message: 'error when evicting pods/"<other>"<*>violate the pod''s disruption budget'
        where: other != name
        shows: another pod is held
    title: Pod {{name}} was evicted after waiting for its disruption budget
    cause: A drain tries an eviction again until the budget allows it. That is the budget at work, and the pod has gone since.

  - id: noise-kubelet-housekeeping
    summary: The kubelet looks at a container that has just gone, or at statistics that it does not have yet.
    message:
      - "RecentStats: unable to find data in memory cache"
      - invalid capacity 0 on image filesystem
      - failed to collect filesystem stats<*>no such file or directory
      - "<ContainerStatus from runtime service failed|DeleteContainer returned error><*>NotFound"
      - Hostname for pod was too long
      - Nameserver limits <exceeded|were exceeded>
    current: 30m
    shows: the kubelet notes something and carries on
    title: The kubelet's housekeeping errors are harmless
    cause: >-
      The kubelet logs these when it has just started, when a container goes while it is being looked at,
      or when it shortens a host name or a list of name servers. No pod fails because of them.

  - id: noise-pinniped-not-leader
    summary: A ready Pinniped replica that is not the leader declines to write.
    tags: [pinniped]
    when:
      - message: write attempt rejected as client is not leader
        by: pod
        shows: a replica declines to write
      - object: healthy pod
    title: Pinniped's "client is not leader" errors are harmless on ready replicas
    cause: Only the replica that holds the leader lock writes. The others log this by design, and they are ready.
