# Faults that only the kernel reports, while the node looks healthy.
version: 2
about: node
# The kernel's buffer has no dates, and reaches back to the last boot.
where: cluster.pasted || known(age(self))
per: [node.name]
cases:

  - id: node-conntrack-full
    summary: A node's connection tracking table is full, so it drops new connections.
    current: 15m
    message: "nf_conntrack: table full, dropping packet"
    shows: the kernel drops a packet that it cannot track
    title: "The connection tracking table[[ of node {{node.name}}]] is full, so new connections are dropped"
    cause: The kernel tracks as many connections as nf_conntrack_max allows. Further ones, DNS queries among them, time out at random while the node looks healthy.
    resolution:
      - text: Compare the count with the limit.
        runOn: node
        command: sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
      - text: Find the addresses that hold the most entries.
        runOn: node
        command: sudo conntrack -L | grep -o 'src=[^ ]*' | sort | uniq -c | sort -n | tail

  - id: node-filesystem-read-only
    summary: The kernel has made a file system read-only after an error.
    breaks: [disk]
    current: 30m
    message: "EXT4-fs (<device>): Remounting filesystem read-only"
    shows: the kernel stops writing to {{device}}
    title: "The file system on {{every.device}}[[ of node {{node.name}}]] was made read-only after an error"
    cause: >-
      ext4 met an I/O error or damage, and refuses all writes since, also once the storage is back.
      The line does not say whether the device is the node's own disk or a pod's volume.
    resolution:
      - text: See where the device is mounted, and whether it is still read-only.
        runOn: node
        command: grep {{device}} /proc/mounts
      - text: Read the errors that came before, and compare their time with outages of the datastore.
        runOn: node
        command: sudo journalctl -k --no-pager | grep -B 30 'Remounting filesystem read-only'
