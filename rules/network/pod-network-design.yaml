# The pod network cannot work as the cluster defines it.
version: 2
define:
  expressions:
    runsWindows(host): host.status.nodeInfo.operatingSystem == "windows" || host.status.nodeInfo.osImage.like("Windows*")
severity: critical
cases:

  - id: pod-cidr-too-small
    summary: The cluster's pod CIDR has no range left for further nodes.
    refines: antrea-node-without-pod-cidr
    when:
      # Only Antrea's failure counts: a CNI with its own address management needs no range.
      - any:
          - object: unhealthy Pod named antrea-agent-*
            cite: condition(pod, "Ready").status
            shows: antrea-agent is not ready
          - message: [Spec.PodCIDR is empty for Node, CIDR string is empty for node]
            by: pod
            shows: antrea-agent finds no pod CIDR on its node
      - let: {node: nodeOf(pod)}
      - any:
          - message: [CIDRNotAvailable, there are no remaining CIDRs left to allocate]
            about: node
            current: any
            shows: no range is left for the node
          - all:
              - object: node
                where: "!has(node.spec.podCIDR)"
                cite: node.metadata.name
                shows: its node has no spec.podCIDR
              - object: Cluster.cluster.x-k8s.io as definition
              - each: definition.spec.clusterNetwork.pods.cidrBlocks as range
                where: range.matches("^[0-9.]+/(1[6-9]|2[0-4])$")
                cite: definition.spec.clusterNetwork.pods.cidrBlocks[0]
                shows: the pod CIDR is {{range}}
              - let: {room: '[256, 128, 64, 32, 16, 8, 4, 2, 1][int(range.split("/")[1]) - 16]'}
              - where: size(seen(objects("Node")).filter(n, n.spec.podCIDR.endsWith("/24"))) >= room
    unless: has(node.spec.podCIDR)
    per: [cluster.id]
    title: The pod CIDR[[ {{range}}]] is too small[[, with room for {{plural(room, "node")}}]]; no range is left for [[{{every.node}}||further nodes]]
    cause: >-
      The cluster's pod CIDR is exhausted. Each node takes a range of its own from it, a /24 by
      default, and the surplus nodes get none. antrea-agent cannot start on them, so no pod
      there gets a network. A rolling update needs one spare range for the node that it adds.
    resolution:
      - text: See which nodes have a range.
        runOn: guest
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
      - text: >-
          A cluster's pod CIDR cannot be edited, and no repair in place is published. Keep the cluster
          [[below {{plural(room, "node")}}||smaller]], or move to a new cluster with a larger
          spec.clusterNetwork.pods.cidrBlocks.
    verified: [case]
    references:
      - title: Antrea issue 832
        url: https://github.com/antrea-io/antrea/issues/832

  - id: pod-cidr-overlaps-infrastructure
    summary: A new cluster does not come up, and its pod CIDR covers an address that its nodes must reach.
    # Some clusters live with an overlap, so it is no proof.
    confidence: likely
    breaks:
      - capability: node-join
        scope: cluster
    when:
      - object: unhealthy Cluster.cluster.x-k8s.io as definition
        where: >-
          condition(definition, "ControlPlaneInitialized").status == "False" &&
          age(definition) > duration("30m") && !has(definition.metadata.deletionTimestamp)
        cite: condition(definition, "ControlPlaneInitialized").status
        shows: the control plane has never come up
      - each: definition.spec.clusterNetwork.pods.cidrBlocks as range
        cite: definition.spec.clusterNetwork.pods.cidrBlocks[0]
        shows: the pod CIDR is {{range}}
      # Without a running VM the cluster is stuck before its routes could matter.
      - object: VirtualMachine as vm
        where: vm.status.powerState.like("PoweredOn|poweredOn") && (has(vm.status.network.primaryIP4) || has(vm.status.vmIp))
      - any:
          - each: vm.status.network.config.dns.nameservers as address
            where: inCIDR(address, range)
            cite: vm.status.network.config.dns.nameservers[0]
            shows: the nodes' DNS server lies inside it
            let: {role: '"DNS server"'}
          - let: {address: definition.spec.controlPlaneEndpoint.host, role: '"control plane address"'}
            where: inCIDR(address, range)
            cite: definition.spec.controlPlaneEndpoint.host
            shows: the control plane's address lies inside it
    explains: machine-node-startup-timeout|capi-machine-not-ready|capi-machine-waiting-for-cluster
    title: The pod CIDR {{range}} of {{definition}} overlaps its {{role}} {{address}}
    cause: >-
      The pod CIDR overlaps the infrastructure network. Once the CNI starts, a node routes
      traffic for {{range}} into the pod overlay and loses its {{role}}. The VM runs
      and has an address, but the control plane never comes up and is replaced again and again.
    appliesTo: VCF 9.1; VKS 3.7 refuses an overlap with the Supervisor's management addresses
    resolution:
      - text: Check that the node routes the address into the overlay, or cannot reach it.
        runOn: node
        target: "{{vm.name}}"
        command: ip route get {{address}}
      - text: Choose pod and service CIDRs that are clear of the management, workload and VPC ranges.
      - text: The CIDRs cannot be edited, so delete the cluster and create it again.
        runOn: supervisor
        command: kubectl delete cluster {{definition.name}} -n {{definition.namespace}}
        risk: This destroys the cluster and its workloads. Save its manifest first.
    verified: [case]
    references:
      - title: A VKS test record on VCF 9.1
        url: https://github.com/kostenyang/vcf9.1vks/blob/HEAD/research/05-test-execution.md

  - id: cilium-windows-unsupported
    summary: Windows nodes never become Ready in a cluster whose CNI is Cilium.
    tags: [windows]
    refines: [node-not-ready, node-cni-not-ready]
    when:
      - object: unhealthy Node
        where: runsWindows(node) && condition(node, "Ready").status == "False"
        shows: the Windows node is not Ready
      - any:
          - object: DaemonSet named cilium as cilium
            cite: cilium.metadata.name
            shows: the CNI is Cilium
          - object: ClusterBootstrap as bootstrap
            where: bootstrap.spec.cni.refName.startsWith("cilium")
            shows: the CNI is Cilium
    unless:
      # A Windows node that is Ready has some other network plugin.
      - object: healthy Node as working
        where: runsWindows(working)
      - where: has(condition(node, "Ready").message) && !condition(node, "Ready").message.like("*cni*|*CNI*|*network*")
    per: [cluster.id]
    title: Cilium does not support Windows, so {{subjects}} cannot become Ready
    cause: >-
      The cluster's CNI plugin is Cilium, which has no agent for Windows. Windows nodes
      therefore get no pod network and stay NotReady, while Linux nodes work.
    appliesTo: VKS 3.7
    resolution:
      - text: List the Windows nodes.
        runOn: guest
        command: kubectl get nodes -l kubernetes.io/os=windows
      - text: Keep only Linux node pools in this cluster, and run Windows workers in a cluster with another CNI.
        risk: Removing a node pool deletes its nodes.
    verified: [article]
    references:
      - title: VKS 3.7 release notes
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-37-release-notes.html
