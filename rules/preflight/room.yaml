# A rollout makes a new node before it deletes an old one. Is there room for it?
version: 2
severity: critical
define:
  expressions:
    Gi: "1073741824.0"
    # A node's disk is not in the input. This is a margin, and no measurement.
    NodeDisk: 20.0 * Gi
  clauses:
    workload-pool:
      - object: IPPool.netoperator.vmware.com as pool
        side: supervisor
        where: poolUsage(pool) != "vip"
  parts:
    pools-request:
      what: the address pools of a VDS network (with NSX there are none; check the namespace's subnet in NSX)
      runOn: supervisor
      command: kubectl get ippools.netoperator.vmware.com -o yaml
cases:
  - id: preflight-vm-class
    summary: The Cluster names a VM class that its vSphere Namespace does not have.
    preflight:
      ok: The namespace has every VM class that the Cluster names
      if: MayBeVMware
      findings: [vm-class-not-in-namespace]
      requires:
        - use: own-cluster
          where: target.spec.topology.variables.exists(v, v.name == "vmClass")
    when:
      - use: own-cluster
      - any:
          - each: target.spec.topology.variables as variable
          - each: target.spec.topology.controlPlane.variables.overrides as variable
          - all:
              - each: target.spec.topology.workers.machineDeployments as pool
              - each: pool.variables.overrides as variable
      - where: variable.name == "vmClass"
        cite: variable.value
        shows: the Cluster names the class
      - absent:
          object: VirtualMachineClass named {{variable.value}} in {{target.namespace}}
          side: supervisor
        shows: this list does not have it
        request:
          what: the namespace's VM classes
          runOn: supervisor
          command: kubectl get virtualmachineclasses -n {{cluster.namespace}} -o yaml
    per: [variable.value]
    title: VM class {{variable.value}} is not in vSphere Namespace {{target.namespace}}, so no new node can be made of it
    cause: The present nodes keep running without their class, but VM Operator creates a VM only from a class of its own namespace.
    resolution:
      - text: In the vSphere Client, add VM class {{variable.value}} to namespace {{target.namespace}}.
        runOn: vcenter

  - id: preflight-storage-quota
    summary: A storage quota of the vSphere Namespace has little or no room for another node's disk.
    verified: [upstream]
    preflight:
      ok: Every storage quota of the namespace has at least 20 GiB left
      if: MayBeVMware
      findings: [vm-storage-quota-exceeded]
    when:
      - let: {space: cluster.namespace}
      - any:
          - all:
              - object: StoragePolicyQuota in {{space}} as quota
                side: supervisor
              - each: quota.status.total as usage
              - let:
                  left: quantity(quota.spec.limit) - quantity(or(usage.scQuotaUsage.used, "0")) - quantity(or(usage.scQuotaUsage.reserved, "0"))
              - where: left < NodeDisk
                cite: quota.spec.limit
                shows: the limit, of which {{or(usage.scQuotaUsage.used, "0")}} is used
          - all:
              - object: ResourceQuota in {{space}} as quota
                side: supervisor
              - each: quota.status.hard.filter(key, key.endsWith("requests.storage")) as key
              - let: {left: 'quantity(quota.status.hard[key]) - quantity(or(quota.status.used[key], "0"))'}
              - where: left < NodeDisk
                cite: quota.status.hard[key]
                shows: the limit, of which {{or(quota.status.used[key], "0")}} is used
        request:
          what: the namespace's storage quotas
          runOn: supervisor
          command: kubectl get resourcequotas -n {{cluster.namespace}} -o yaml; kubectl get storagepolicyquotas -n {{cluster.namespace}} -o yaml
    per: [quota]
    adjust:
      - severity: warning if left > 0.0
    title: '{{quota}} has {{left > 0.0 ? "only " + string(int(left / Gi)) + " GiB" : "nothing"}} left for the extra node'
    cause: The disks of a new node count against the namespace's quota before those of the old node are freed.
    resolution:
      - text: If the nodes use this storage policy, raise the namespace's storage limit in the vSphere Client, or free volumes.
        runOn: vcenter

  - id: preflight-pod-range
    summary: The pod CIDR has no range left for the extra node.
    preflight:
      ok: The pod CIDR has a range left for the extra node
      if: MayBeVMware
      findings: [pod-cidr-too-small]
      requires:
        - use: own-cluster
          where: size(target.spec.clusterNetwork.pods.cidrBlocks) > 0
    when:
      - use: own-cluster
      - each: target.spec.clusterNetwork.pods.cidrBlocks as range
        where: range.matches("^[0-9.]+/(1[6-9]|2[0-4])$")
        cite: target.spec.clusterNetwork.pods.cidrBlocks[0]
        shows: the pod CIDR is {{range}}
      - let: {room: '[256, 128, 64, 32, 16, 8, 4, 2, 1][int(range.split("/")[1]) - 16]'}
      - object: Node
        where: size(objects("Node").filter(n, n.spec.podCIDR.endsWith("/24"))) >= room
        request: {use: nodes-request}
    per: [cluster.id]
    title: The pod CIDR {{range}} has room for {{plural(room, "node")}}, and none for the extra one
    cause: Each node takes a /24 of the pod CIDR. A new node that gets none has no pod network, so the rollout stops at it.
    resolution:
      - text: Scale a node pool down before the upgrade, so that a range is free.
        runOn: supervisor
        command: kubectl edit cluster {{target.name}} -n {{target.namespace}}
        risk: The other nodes must have room for its pods.

  - id: preflight-node-addresses
    summary: An address pool of the workload network is full.
    severity: warning
    preflight:
      ok: No address pool of a VDS workload network is full
      if: MayBeVMware
      findings: [vds-workload-addresses-exhausted, nsx-ip-block-exhausted, nsx-vpc-subnet-exhausted]
      requires:
        - all:
            - let: {guest: cluster.id}
            - use: workload-pool
          request: {use: pools-request}
    when:
      - let: {guest: cluster.id}
      - use: workload-pool
        where: poolFull(pool)
        shows: the pool is full
        request: {use: pools-request}
    per: [cluster.id]
    title: "{{subjects}} has no address left for the extra node"
    cause: A new node needs an address of the workload network before the old one gives its own back. The input does not show whether another pool serves this cluster.
    resolution:
      - use: compare-pool-sizes
      - text: Ask the vSphere administrator to extend the workload network's ranges.
