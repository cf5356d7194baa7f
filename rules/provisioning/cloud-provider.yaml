# The cloud provider does not initialize a node.
version: 2
define:
  expressions:
    # A VKS guest's provider asks the Supervisor. TKG's own asks vCenter.
    AsksSupervisor: known(provider) || either(node.status.nodeInfo.kubeletVersion.contains("vkr"), false) || either(collected(lookup("VirtualMachine", cluster.namespace, node.name)), false)
severity: critical
cases:

  - id: node-not-initialized-by-cloud-provider
    summary: The cloud provider has not initialised a node that joined more than 10 minutes ago.
    symptom: true
    needs: [vcenter]
    verified: [article]
    explains: pod-unschedulable-taint*|machine-node-startup-timeout via same-cluster
    when:
      - object: Node
        where: either(age(node) > duration("10m"), cluster.pasted)
      - each: node.spec.taints as taint
        where: taint.key == "node.cloudprovider.kubernetes.io/uninitialized"
        shows: the node still has the cloud provider's taint[[ after {{age(node)}}]]
    confirm:
      - where: age(node) > duration("10m")
        request:
          what: the node's age, since every new node has the taint for a moment
          command: kubectl get node {{node.name}}
    also:
      - object: Pod in vmware-system-cloud-provider as provider
    per: [cluster.id]
    title: The cloud provider has not initialised {{subjects}}, so the uninitialized taint keeps pods away
    cause: >-
      The cloud controller manager (CPI) has not removed the taint node.cloudprovider.kubernetes.io/uninitialized. It does so once it has found
      the node's VM and set its provider ID and addresses.
      [[{{if AsksSupervisor}}In a VKS cluster it reads those from the Supervisor, so it cannot while it is down or the Supervisor is out of its
      reach.
      ||With TKG on vSphere it cannot while vCenter is unreachable or its stored thumbprint is wrong.]]
    resolution:
      - text: Find the cloud provider's pod, and see that it runs.
        if: '!known(provider)'
        command: kubectl get pods -A -o wide | grep -E 'cloud-(controller|provider)'
      - text: Read why the cloud provider fails.
        if: AsksSupervisor
        command: kubectl logs -n vmware-system-cloud-provider [[{{provider.name}}||deployment/guest-cluster-cloud-provider]] --tail=100
      - text: Read why it fails. With TKG on vSphere, it is this one.
        if: '!AsksSupervisor'
        command: kubectl logs -n kube-system daemonset/vsphere-cloud-controller-manager --tail=100
      - text: Check that the node reaches vCenter.
        if: '!AsksSupervisor'
        runOn: node
        command: curl -v https://<vcenter-fqdn>
      - text: Compare vCenter's thumbprint with the one in the cloud provider's configuration. If it differs, follow Broadcom's separate article on changing it in TKG.
        if: '!AsksSupervisor'
        runOn: node
        command: echo | openssl s_client -connect <vcenter-fqdn>:443 2>/dev/null | openssl x509 -noout -fingerprint -sha1
      - text: Check that the nodes get their addresses.
        command: kubectl get nodes -o wide
    references:
      - title: Broadcom KB 375342
        url: https://knowledge.broadcom.com/external/article/375342

  - id: cloud-provider-node-discovery-failed
    summary: The vSphere cloud provider finds no VM, or no usable address, for a node.
    verified: [upstream]
    explains: node-not-initialized-by-cloud-provider|machine-node-startup-timeout via same-cluster where symptom.name == nodeName
    message: "error discovering node <nodeName>: <unable to find suitable IP address for node|No VM found>"
    shows: the cloud provider cannot discover the node
    let:
      node: lookup("Node", "", nodeName)
      noVM: message.text.contains("No VM found")
    unless: gone(node)
    confirm:
      # A VM reports its addresses late, so the first attempt may fail on a node that does well.
      - where: node.spec.taints.exists(t, t.key == "node.cloudprovider.kubernetes.io/uninitialized") && age(node) > duration("10m")
        request:
          what: the node, which shows whether it is still uninitialised
          command: kubectl get node {{nodeName}} -o yaml
    per: [cluster.id, noVM]
    title: 'The vSphere cloud provider finds no {{noVM ? "VM" : "suitable IP address"}} for node {{nodeName}}, so it cannot initialise it'
    cause: >-
      [[{{if noVM}}No VM with the node's UUID is found in the datacenters that the cloud provider is configured with. The VM is elsewhere, or
      hidden from its account.
      ||The VM reports no address that fits the cloud provider's IP family and its filters for network names and subnets.]]
    resolution:
      - text: Read the datacenters and the network filters in the cloud provider's ConfigMap, which has one of two names.
        command: kubectl get configmap vsphere-cloud-config cloud-config -n kube-system --ignore-not-found -o yaml
      - text: Compare them with the VM's datacenter, networks and addresses in the vSphere Client.
        runOn: vcenter
    references:
      - title: The vSphere cloud provider's node manager
        url: https://github.com/kubernetes/cloud-provider-vsphere/blob/master/pkg/cloudprovider/vsphere/nodemanager.go
