version: 2
define:
  expressions:
    # A missing Secret or ConfigMap.
    hasOwnRule(error): error.matches("^(secrets? |configmaps? |references non-existent)|not registered")
    # The kubelet's cache fails for a moment at each start.
    cacheHiccup(said, error): error.matches("failed to sync (secret|configmap) cache|t propagate object cache") && !(said.count >= 8 && said.span >= duration("3m"))
    tokenRefused(said, error): error.matches("serviceaccounts .* not found") || error.contains("failed to fetch token") && said.count >= 5 && said.span >= duration("5m")
    quoted(error): >-
      error.contains("hostPath type check failed") ? error
      : error.contains("Output: ") ? afterLast(error, "Output: ") : either(capture(error, "code = <*> desc = <rest...>").rest, error)
  tables:
    MountErrors:
      - [registered CSI drivers, its CSI driver is not registered on the node]
      - [serviceaccounts .* not found, its ServiceAccount does not exist]
      - [failed to fetch token, the kubelet gets no service account token from the API server]
      - ["^secrets?$", the kubelet cannot get its secret]
      - ["^configmaps?$", the kubelet cannot get its configmap]
      - [failed to sync (secret|configmap) cache|t propagate object cache, the kubelet cannot read its Secret or ConfigMap from the API server]
      - [helper program, the node lacks the mount helper for its file system]
      - ["UNEXPECTED INCONSISTENCY|fsck.? found errors", its file system is damaged]
refines: [volume-mount-timeout, pod-not-ready]
unless: pastPending(pod)
cases:

  - id: volume-attach-failed
    summary: A volume cannot be attached to a pod's node.
    use: driver-error
    message:
      - AttachVolume.Attach failed for volume <"<disk>"<*> :|"<disk>":> <error...>
      - 'Failed to attach volume "<disk>" on node "<*>" with: <error...>'
    about: pod
    latest: true
    shows: the attachment fails
    title: 'Volume {{disk}} of {{workload(pod)}} cannot be attached: {{shorten(driverError(error), 80)}}'
    cause: 'The storage driver fails to attach the volume to [[node {{pod.nodeName}}||the pod''s node]]: {{shorten(error, 400)}}'
    resolution:
      - text: Find the volume's attachments. Describe one to read its whole error.
        command: kubectl get volumeattachments | grep {{disk}}
      - use: read-attacher-log

  - id: volume-mount-failed
    summary: The kubelet cannot mount a pod's volume.
    symptom: true
    any:
      - message:
          - '<MountVolume.<step>|MountVolume.NewMounter initialization|MapVolume.<step>> failed for volume "<disk>"<*> : <error...>'
          - 'MountVolume.<step> failed for volume "<disk>"<*>) with: <error...>'
        about: pod
        latest: true
        where: '!hasOwnRule(error) && !cacheHiccup(self, error) && (!disk.startsWith("kube-api-access-") || tokenRefused(self, error))'
        shows: the mount fails
      # A paste may begin below the line that names the volume.
      - all:
          - where: cluster.pasted
          - message: 'Mounting arguments: <*>/var/lib/kubelet/'
            about: pod
            shows: the kubelet mounts a volume
          - message: ['mount.nfs: <error...>', 'mount.nfs4: <error...>', 'bad superblock on <*>, <error...>']
            about: pod
            shows: the mount fails
    unless: age(pod) < duration("2m") && error.contains("registered CSI drivers")
    also:
      # In a paste, the mount command's output stands on a line of its own.
      - message: 'Output: mount<*>: <output...>'
        about: pod
        where: cluster.pasted && !error.contains("Output:")
        shows: what the mount command says
      - let: {said: 'either(output, error)'}
      - let: {gist: 'firstMatch(MountErrors, said, quoted(said))'}
    title: '{{workload(pod)}} cannot mount [[volume {{disk}}||a volume]]: {{shorten(gist, 90)}}'
    cause: 'The kubelet[[ on {{pod.nodeName}}]] fails to mount the volume, so the containers do not start: {{shorten(error, 400)}}'
    resolution:
      - text: Read the whole error, and the volume's source.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - text: Check that the CSI driver's pod runs on that node, and read its log.
        if: error.matches("rpc error|CSI|csi")
        command: kubectl get pods -A --field-selector spec.nodeName={{pod.nodeName}} | grep csi
      - text: Read what the kubelet tried.
        runOn: node
        command: sudo journalctl -u kubelet --since -30m | grep {{disk}}

  - id: volume-multi-attach
    summary: A ReadWriteOnce volume is still attached to another node.
    refines: volume-attach-failed
    message:
      - '<Multi-Attach error|Waiting for detach> for volume "<disk>"< Volume is already used by pod(s) <holders...>|>'
      - Volume is already exclusively attached to one node
      - Multi-Attach error for volume
    about: pod
    shows: the volume is attached elsewhere
    # The event is told once. A pod that has run since got its volume.
    unless: has(pod.status.podIP)
    title: '{{workload(pod)}} cannot start: [[volume {{disk}}||its volume]] is still attached to another node'
    cause: >-
      Multi-Attach error: a ReadWriteOnce volume can be attached to one node at a time, and this one
      [[is in use by {{holders}} on another||has not been detached from the node that had it before]].
    resolution:
      - text: Find the node that holds the volume.
        command: kubectl get volumeattachments | grep {{disk}}
      - text: >-
          See whether the other pod is meant to run. A Deployment's rolling update waits for ever on such a volume, and needs the
          Recreate strategy. Pods on several nodes need a volume each, or a ReadWriteMany one.
        command: kubectl get pods -n {{pod.namespace}} -o wide
      - text: If that node is down, make sure that its VM is off before anything forces the volume away from it.
        command: kubectl get nodes

  - id: volume-ownership-slow
    summary: A pod waits while the kubelet changes the group of every file in its volume.
    confidence: likely
    message: Setting volume ownership for <*> is taking longer than expected
    about: pod
    from: event
    shows: the change of ownership is slow
    unless: has(pod.status.podIP)
    until:
      - message: [Started container, Container started]
        about: pod
    title: "{{workload(pod)}} is slow to start: the kubelet is applying fsGroup to every file in its volume"
    cause: With fsGroup set, the kubelet goes through the whole volume each time it is mounted, and starts no container before it is done. Deleting the pod begins that again.
    resolution:
      - use: change-pod-template
        $text: "As the event advises, set fsGroupChangePolicy: OnRootMismatch in the pod's securityContext, which skips a volume whose top folder is already right."
