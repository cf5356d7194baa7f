# A new cluster waits for its network, or for its control plane's address.
version: 2
define:
  parts:
    vspherecluster-conditions:
      what: the VSphereCluster's conditions, which show how long it has waited
      runOn: supervisor
      command: kubectl get vspherecluster -n {{either(subject.namespace, cluster.namespace)}} -o yaml
use: cluster-fault
symptom: true
explains: capi-machine-waiting-for-cluster via same-cluster
verified: [article]
references:
  - title: vSphere's documentation of cluster health conditions
    url: https://docs.vmware.com/en/VMware-vSphere/8.0/vsphere-with-tanzu-tkg/GUID-E8C40E81-0B46-42D0-B778-895C46A1CD33.html
needs: workload-network
about: subject
from: condition
cases:

  - id: vks-cluster-network-not-ready
    summary: The network of a new cluster could not be created, or is never finished.
    explains:
      - rule: capi-cluster-not-ready|capi-infrastructure-not-ready|capi-machine-group-not-ready|resource-not-ready via same-cluster
        where: symptom.kind.like("*Cluster|KubeadmControlPlane|VirtualNetwork|SubnetSet")
    any:
      - message: "ClusterNetworkProvision<Failed: <detail...>|Failed|Started>"
        shows: the cluster's network is not ready
      # v1beta2 gives only a common reason.
      - message: "NotReady: <detail...>"
        where: subject.kind == "VSphereCluster" && self.type.like("NetworkReady|ClusterNetworkReady") && self.reason == "NotReady"
        shows: the cluster's network is not ready
    # Either reason shows for a moment while a new network is realised.
    grace: 3m
    confirm:
      - where: '!message.text.contains("ProvisionStarted") || age(message) >= duration("10m")'
        request: {use: vspherecluster-conditions}
    title: >-
      The network of [[cluster {{cluster.name}}||the cluster]]
      {{message.text.contains("ProvisionStarted") ? "is still not provisioned" : "could not be provisioned"}}
    cause: >-
      The Supervisor's network provider has not delivered the cluster's network, and no VM
      is created before it exists.[[ It reports: {{shorten(detail, 300)}}]]
    resolution:
      - text: Read the ClusterNetworkReady condition.
        runOn: supervisor
        command: kubectl describe vspherecluster -n {{either(subject.namespace, cluster.namespace)}}
      - text: Read the events of the namespace's network objects.
        runOn: supervisor
        command: kubectl get events -n {{either(subject.namespace, cluster.namespace)}} --field-selector type=Warning

  - id: vks-control-plane-address-pending
    summary: A cluster waits for the load balancer to supply its control plane's virtual IP.
    needs: load-balancer
    breaks: [api-endpoint]
    explains:
      - rule: capi-cluster-not-ready|capi-infrastructure-not-ready|capi-machine-group-not-ready|resource-not-ready via same-cluster
        where: symptom.kind.like("*Cluster|KubeadmControlPlane|VirtualMachineService")
      - service-load-balancer-pending via same-cluster
    any:
      - message: [LoadBalancerCreationFailed, WaitingForLoadBalancerIP, LoadBalancer does not have any Ingresses]
        shows: the control plane has no virtual IP
      # v1beta2 has shorter reasons, which mean this only on LoadBalancerReady.
      - message: [WaitingForIP, NotReady]
        where: self.type == "LoadBalancerReady" && self.reason.like("WaitingForIP|NotReady")
        shows: the control plane has no virtual IP
    let:
      failed: >-
        message.text.contains("CreationFailed") ||
        either(message.type == "LoadBalancerReady" && message.reason == "NotReady", false)
    confirm:
      # Every new cluster waits for a moment.
      - where: 'failed || age(message) >= duration("10m")'
        request: {use: vspherecluster-conditions}
    also:
      # Newer releases of the vSphere provider name the Service after the cluster alone.
      - object: Service
        side: supervisor
        namespace: "{{either(subject.namespace, cluster.namespace)}}"
        name: "{{either(cluster.name, subject.name)}}"
    title: >-
      [[Cluster {{either(cluster.name, subject.name)}}||The cluster]] has no control plane address:
      {{failed ? "its load balancer could not be created" : "the load balancer has not supplied a virtual IP"}}
    cause: >-
      The Supervisor's load balancer has not given the control plane Service an external
      IP. Nodes are created only once that address is known, so the cluster goes no
      further. The reason is with the load balancer, not with the cluster.
    resolution:
      - text: Read the events and annotations of the control plane's Service.
        runOn: supervisor
        command: kubectl describe service [[{{service.name}}||{{either(cluster.name, subject.name)}}-control-plane-service]] -n {{either(subject.namespace, cluster.namespace)}}
      - text: See whether other Services are pending too, which points to the load balancer or its address pool.
        runOn: supervisor
        command: kubectl get services -A | grep LoadBalancer
      - use: check-load-balancer-drivers
