# The CNI's agent exits as it starts.
version: 2
use: cluster-fault
by: pod
breaks: [pod-network]
cases:

  - id: antrea-agent-api-unreachable
    summary: antrea-agent exits because it cannot reach the Kubernetes API.
    symptom: true
    refines: container-crash-connection-*
    needs: [service-proxy, api-server]
    explains: container-crash-loop|probe-*
    message: "error initializing agent: <failed to get Node <*>from K8s: <*>dial tcp|<*>K8s API did not become available>"
    shows: the agent gets no answer from the API server
    title: antrea-agent cannot start[[ on {{nodeOf(pod)}}]], because it cannot reach the Kubernetes API
    cause: >-
      The agent first reads its own Node, by default through the cluster IP of the kubernetes Service. That address
      works only once kube-proxy has set it up on the node, and the node can reach the control plane.
    resolution:
      - text: See whether kube-proxy runs on the same node.
        command: kubectl get pods -n kube-system -o wide | grep -E 'kube-proxy|antrea-agent'
      - text: Read the API servers' addresses, and check that the node reaches them.
        command: kubectl get endpoints kubernetes -n default
    verified: [upstream]
    references:
      - title: Antrea's code that initialises the agent
        url: https://github.com/antrea-io/antrea/blob/main/pkg/agent/agent.go

  - id: antrea-node-without-pod-cidr
    summary: antrea-agent cannot start because its node was given no pod CIDR.
    explains: container-crash-*|probe-*
    message: [Spec.PodCIDR is empty for Node, CIDR string is empty for node]
    shows: antrea-agent finds no pod CIDR on its node
    let: {node: nodeOf(pod)}
    unless: has(nodeOf(pod).spec.podCIDR)
    title: antrea-agent cannot start because no pod CIDR is assigned to [[{{every.node}}||its node]]
    cause: >-
      The node has no spec.podCIDR, from which Antrea takes its pods' addresses, so the agent
      exits and no pod there gets a network. kube-controller-manager assigns these ranges
      from the cluster's pod CIDR, for as long as one is free.
    resolution:
      - use: list-node-pod-ranges
      - use: check-node-cidr-allocation
    verified: [case]
    references:
      - title: Antrea issue 832
        url: https://github.com/antrea-io/antrea/issues/832

  - id: antrea-windows-ovs-not-running
    summary: Open vSwitch does not come back after a Windows node restarts, so antrea-agent crashes.
    tags: [windows]
    explains: container-crash-*|probe-* via same-node where symptom.name.like("antrea-agent-*|vsphere-csi-node-windows-*")
    message: Failed to create OVS bridge<*>no connection
    shows: antrea-agent cannot reach Open vSwitch
    confirm:
      - where: pod.name.like("antrea-agent-windows-*") || nodeOf(pod).status.nodeInfo.operatingSystem == "windows"
        request:
          what: whether the failing antrea-agent runs on a Windows node
          runOn: guest
          command: kubectl get pods -n kube-system -l app=antrea -o wide
    also:
      - object: PackageInstall named *antrea* as antrea
    title: antrea-agent crashes on Windows[[ {{nodeOf(pod)}}]] because Open vSwitch is not running
    cause: >-
      Open vSwitch (OVS) is not running on the Windows node, so antrea-agent cannot create its
      bridge. After a reboot, Antrea's Run-AntreaOVS.ps1 is known to stop at its own check for
      the OVS processes, before it starts them. vsphere-csi-node-windows may crash as a result.
    appliesTo: Kubernetes release v1.33, on Windows nodes that were restarted
    resolution:
      - text: Pause the Antrea package, so that the edit is not undone at once.
        runOn: guest
        command: >-
          kubectl patch pkgi [[{{antrea.name}}||<antrea-package>]] -n vmware-system-tkg --type merge -p '{"spec":{"paused":true}}'
        risk: Antrea is not reconciled while its PackageInstall is paused.
      - text: Find the ConfigMap behind the volume antrea-agent-windows.
        runOn: guest
        command: kubectl get ds antrea-agent-windows -n kube-system -o jsonpath='{.spec.template.spec.volumes[?(@.name=="antrea-agent-windows")].configMap.name}'
      - text: >-
          In its Run-AntreaOVS.ps1, add -ErrorAction SilentlyContinue to both "Get-Process ovsdb-server"
          and "Get-Process ovs-vswitchd" in the if conditions.
        runOn: guest
        command: kubectl edit configmap <configmap> -n kube-system
      - text: Restart the agent.
        runOn: guest
        forEach: true
        command: kubectl delete pod {{pod.name}} -n kube-system
      - text: Unpause the package.
        runOn: guest
        command: >-
          kubectl patch pkgi [[{{antrea.name}}||<antrea-package>]] -n vmware-system-tkg --type merge -p '{"spec":{"paused":null}}'
      - text: Check that the Windows pods run. If vsphere-csi-node-windows still crashes, delete that pod too.
        runOn: guest
        command: kubectl get pods -A -o wide | grep windows
    references:
      - title: VKS Image Builder's guide to Windows nodes
        url: https://github.com/vmware/vks-image-builder/blob/HEAD/docs/windows.md

  - id: flannel-node-without-pod-cidr
    summary: Flannel cannot start because its node was given no pod CIDR.
    explains: [container-crash-*|probe-*]
    message: 'failed to acquire lease: node "<name>" pod cidr not assigned'
    shows: Flannel finds no pod CIDR on its node
    unless: has(lookup("Node", "", name).spec.podCIDR)
    title: Flannel cannot start because no pod CIDR is assigned to node {{every.name}}
    cause: >-
      The node has no spec.podCIDR, from which Flannel takes its subnet, so no pod there gets a network.
      kube-controller-manager assigns these ranges only if the cluster has a pod CIDR, and for as long as one is free.
    resolution:
      - use: list-node-pod-ranges
      - use: check-node-cidr-allocation
