version: 2
refines: [webhook-denied, quota-exceeded]
per: [cluster.id]
about: subject
cases:

  - id: storage-quota-exceeded
    summary: The vSphere Namespace's storage quota refuses a volume.
    verified: upstream
    refines: [claim-provisioning-failed]
    message:
      - >-
        on namespace: <ns> in supervisorCluster<*>exceeded quota: <*>, requested: <storageClass>.storageclass.storage.k8s.io/requests.storage=<requested>,
        used: <*>requests.storage=<used>, limited: <*>requests.storage=<limit>
      - "on namespace: <ns> in supervisorCluster<*><exceeded|denied due to insufficient storage> quota"
      - "<namespace <ns> with err Operation |>denied due to insufficient storage quota"
    shows: the Supervisor refuses the storage for lack of quota
    title: >-
      The storage quota of [[vSphere Namespace {{ns}}||the vSphere Namespace]] is exceeded[[: {{requested}} more
      does not fit, with {{used}} of {{limit}} used]]
    cause: >-
      The request exceeds the storage quota[[ for class {{storageClass}}]] on the
      Supervisor. Each volume of a guest cluster is a claim in the cluster's vSphere
      Namespace, so the limit lies there and no ResourceQuota in the guest shows it.
    resolution:
      - text: Compare the limits with what is used.
        runOn: supervisor
        command: kubectl describe resourcequota -n {{either(ns, cluster.namespace)}}
      - text: Newer Supervisors keep the limit of each policy here.
        runOn: supervisor
        command: kubectl get storagepolicyquota -n {{either(ns, cluster.namespace)}} -o yaml
      - text: See which claims use the space, those of every cluster in the namespace.
        runOn: supervisor
        command: kubectl get pvc -n {{either(ns, cluster.namespace)}}
      - text: >-
          The limit is set under the namespace's storage in the vSphere Client. If the
          recorded use does not match the claims, engage Broadcom Support.
        runOn: vcenter
      - text: Check that the claim is bound once there is room.
        command: kubectl get pvc -A
    references:
      - title: "vSphere CSI driver: the guest cluster's controller"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/csi/service/wcpguest/controller.go

  - id: vm-storage-quota-exceeded
    summary: The vSphere Namespace's storage quota refuses a VM.
    severity: critical
    refines: [storage-quota-exceeded]
    message:
      - validating.virtualmachine.<*>for resource <vmName>, namespace <ns> with err Operation denied due to insufficient storage quota
      - "<validating.virtualmachine.|failed to create or update VirtualMachine><*>denied due to insufficient storage quota"
    shows: the quota webhook refuses the VM
    let: {vmNamespace: 'either(ns, VMNamespace)'}
    title: >-
      The storage quota of [[vSphere Namespace {{vmNamespace}}||the vSphere Namespace]] has no room for
      [[VM {{vmName}}||a new VM]], so no node can be added or replaced
    cause: >-
      The VM's disk exceeds what remains of the namespace's storage quota for its
      storage policy, and the Supervisor's quota webhook denies the VirtualMachine. An
      upgrade or a repair needs room for a new node before the old one goes, so both stop.
    appliesTo: VM Operator v1alpha4
    resolution:
      - text: Compare each policy's limit with what is used and reserved.
        runOn: supervisor
        command: kubectl get storagepolicyquota -n {{vmNamespace}} -o yaml
      - text: See what uses the space.
        runOn: supervisor
        command: kubectl get virtualmachines,pvc -n {{vmNamespace}}
      - text: >-
          The limit is set under the namespace's storage in the vSphere Client, and must leave
          room for one more node. If the recorded use does not match what exists, engage Broadcom Support.
        runOn: vcenter
      - text: Check that the VMs are created and powered on.
        runOn: supervisor
        command: kubectl get virtualmachines -n {{vmNamespace}} -o wide
