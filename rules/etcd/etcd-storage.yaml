# etcd cannot store or serve the cluster's data.
version: 2
about: subject
use: cluster-fault
cases:

  - id: etcd-data-damaged
    summary: An etcd member cannot read its data, or its data differs from the others'.
    breaks:
      - etcd-member
      - etcd if differs
    explains: [container-crash-*|probe-*]
    message:
      - "etcdserver: corrupt cluster"
      - "<ALARM |alarm:>CORRUPT"
      - found data inconsistency with peers
      - "walpb: crc mismatch"
      - failed to read WAL, cannot be repaired
      - failed to recover v3 backend from snapshot
    shows: etcd finds its data damaged
    let: {differs: 'message.text.matches("(?i)corrupt cluster|alarm.CORRUPT|inconsistency")'}
    title: '{{differs ? "etcd has found that the data of its members differs" : "An etcd member cannot start: its data on disk is damaged"}}'
    cause: >-
      [[{{if differs}}etcd compares its members' data, and has found a mismatch. It refuses requests while its CORRUPT alarm stands.
      ||The member's write-ahead log or database cannot be read back, as can follow a power cut or a storage outage. Restarting it does not
      help.]]
    resolution:
      - text: See which members answer, and whether they are a majority.
        use: etcdctl
        $arguments: endpoint status --cluster --write-out=table
      - text: See whether an alarm is raised.
        use: etcdctl
        $arguments: alarm list
      - text: Keep /var/lib/etcd as it is on every member, and do not delete control plane Machines. Engage Broadcom Support to replace the member or restore a snapshot.
        supportOnly: true

  - id: etcd-request-too-large
    summary: An object is too large for the API server or etcd to store.
    severity: warning
    message:
      - "etcdserver: request is too large"
      - "Request entity too large: limit is <limit>"
    shows: a write is refused for its size
    title: "An object is too large to store: [[the API server refuses a request of over {{limit}} bytes||etcd refuses the request]]"
    cause: >-
      A single write exceeds the size limit of [[the API server, {{limit}} bytes||etcd, 1.5 MiB by default]].
      The fault is in that one object, not in the size of the database, and a retry fails in the same way.
    resolution:
      - text: Find the object in the text around the error, and see what makes it large, such as embedded files or a growing list in its status.
      - text: Split it, or keep the bulk outside the Kubernetes API, and write it again.

  - id: etcd-unreachable-from-apiserver
    summary: The API server exits because it cannot connect to etcd.
    symptom: true
    needs: [etcd, etcd-member, disk]
    breaks:
      - capability: api-server
        scope: cluster
    explains: [container-crash-*|probe-*|node-control-plane-component-down]
    # A running API server also logs failed connections, each time that etcd restarts. These words end it.
    message:
      - "error creating storage factory: context deadline exceeded"
      - "Unable to create storage backend: <*><context deadline exceeded|connection refused>"
    shows: the API server gives up on its storage
    also:
      - message: "dial tcp <host>:2379: connect: connection refused"
        shows: nothing listens on etcd's port
    title: "The API server exits because it cannot connect to etcd[[: nothing listens at {{host}}:2379]]"
    cause: >-
      The API server needs etcd in order to start. [[etcd is not running at {{host}}, and its own log says why.||etcd is down,
      or the API server has a wrong address or client certificate for it.]]
    resolution:
      - text: Find the etcd container, and read its log with crictl logs.
        runOn: node
        command: sudo crictl ps -a --name etcd
      - text: If etcd runs, check the address and the certificates that the API server is given.
        runOn: node
        command: sudo grep -e --etcd- /etc/kubernetes/manifests/kube-apiserver.yaml
