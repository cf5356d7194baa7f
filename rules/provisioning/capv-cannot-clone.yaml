# Cluster API's vSphere provider cannot clone a node VM.
version: 2
use: cluster-fault
about: subject
cases:
  - id: capv-folder-not-found
    summary: The vSphere folder into which node VMs are cloned does not exist.
    verified: [article]
    message: "unable to get folder for <*>folder '<folder...>' not found"
    shows: vCenter has no such folder
    per: [cluster.id, folder]
    title: vSphere folder {{folder}} does not exist, so no node VM can be cloned
    cause: >-
      The VM folder that the machine template names is not found in vCenter. Cluster
      API's vSphere provider does not create it, so Machines stay in Provisioning.
    appliesTo: TKG with a management cluster, and Cluster API on vSphere
    resolution:
      - text: Check the datacenter and folder in the machine templates for a typing mistake.
        runOn: management
        command: kubectl get vspheremachinetemplates -A -o custom-columns=NAME:.metadata.name,DATACENTER:.spec.template.spec.datacenter,FOLDER:.spec.template.spec.folder
      - text: Create the folder, in the vSphere Client or with govc.
        if: folder.startsWith("/")
        runOn: vcenter
        command: govc folder.create {{folder}}
      - text: Create the folder, in the vSphere Client or with govc.
        if: '!folder.startsWith("/")'
        runOn: vcenter
        command: govc folder.create /<datacenter>/vm/{{folder}}
      - text: Check that the Machines leave Provisioning.
        runOn: management
        command: kubectl get machines -A
    references:
      - title: "Cluster API Provider vSphere: troubleshooting"
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/docs/troubleshooting.md

  - id: capv-identity-not-allowed
    summary: A cluster's namespace may not use the VSphereClusterIdentity that holds its vCenter credentials.
    verified: [upstream]
    # "specifified" is the provider's spelling.
    message:
      - namespace <ns> is not allowed to use specifified identity
      - allowedNamespaces set to nil, no namespaces are allowed to use this identity
    shows: the identity does not admit the namespace
    title: "The cluster gets no vCenter credentials: its VSphereClusterIdentity admits [[other namespaces than {{ns}}||no namespace]]"
    cause: >-
      A VSphereClusterIdentity serves only the namespaces whose labels its spec.allowedNamespaces selects,
      and none where that field is unset. vCenter is not contacted, so the account itself is not in question.
    appliesTo: TKG with a management cluster, and Cluster API on vSphere
    resolution:
      - text: Read the selector under allowedNamespaces.
        runOn: management
        command: kubectl get vsphereclusteridentities -o yaml
      - text: Compare it with the labels of the cluster's namespace.
        runOn: management
        command: kubectl get namespaces --show-labels
    references:
      - title: The vSphere provider's code for identities
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/identity/identity.go

  - id: capv-inventory-ambiguous
    summary: A name in a machine template fits several objects in vCenter.
    verified: [upstream]
    message: "path '<item...>' resolves to multiple <found>"
    # govc and other clients of vCenter use the same words.
    where: self.text.like("*unable to find network*|*unable to find template*|*unable to get folder*|*unable to get resource pool*|*unable to get datastore*|*to find datacenter*")
    shows: the name fits several objects
    let:
      what: 'found.startsWith("resource") ? "resource pools" : found.startsWith("vm") ? "VMs or templates" : found'
    per: [cluster.id, item]
    title: The name {{item}} fits several {{what}} in vCenter, so no node VM can be cloned
    cause: >-
      The provider needs exactly one object for each name in the machine template, and does not choose
      between several. A name that used to work fails once a second object is given it.
    appliesTo: TKG with a management cluster, and Cluster API on vSphere
    resolution:
      - use: read-machine-templates
      - text: List the objects of that name. Their full paths tell them apart.
        runOn: vcenter
        command: govc find / -name {{item.split("/")[size(item.split("/")) - 1]}}
    references:
      - title: govmomi's errors for inventory look-ups
        url: https://github.com/vmware/govmomi/blob/main/find/error.go

  - id: capv-inventory-not-found
    summary: The network, resource pool, datastore or datacenter that a machine template names is not found in vCenter.
    verified: [upstream]
    message:
      - 'unable to find network "<*>": network ''<item...>'' not found'
      - unable to get <resource pool for <*>resource pool|datastore <*>datastore> '<item...>' not found
      - 'to find datacenter "<*>": datacenter ''<item...>'' not found'
    shows: vCenter finds nothing of that name
    let:
      what: >-
        message.text.contains("find network") ? "network" : message.text.contains("get resource pool") ? "resource pool" :
        message.text.contains("get datastore") ? "datastore" : "datacenter"
    per: [cluster.id, what, item]
    title: vCenter finds no {{what}} {{item}}, so no node VM can be cloned
    cause: >-
      The {{what}} is looked up by name or path, and vCenter returns none. It is misspelt, was
      renamed, moved or deleted, or is hidden from the account that the provider logs in with.
    appliesTo: TKG with a management cluster, and Cluster API on vSphere
    resolution:
      - use: read-machine-templates
      - text: Look for the {{what}} in the vSphere Client, first as an administrator and then with the provider's account.
        runOn: vcenter
    references:
      - title: The vSphere provider's code for cloning a VM
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/vcenter/clone.go

  - id: capv-storage-policy-no-datastore
    summary: No datastore that a node VM can use meets its storage policy.
    verified: [upstream]
    message: "no compatible datastores found for storage policy: <rest...>"
    # The CSI driver's message about a volume has no colon.
    where: 'self.text.contains("for storage policy: ")'
    shows: no datastore meets the policy
    let:
      policy: rest.split('"')[0]
    per: [cluster.id, policy]
    title: No datastore meets storage policy {{policy}}, so no node VM can be cloned
    cause: >-
      The provider checks the policy against the datastore that the machine template names or, if it
      names none, against those of the resource pool's cluster that are not in maintenance mode.
      vCenter finds none of them compatible.
    appliesTo: TKG with a management cluster, and Cluster API on vSphere
    resolution:
      - use: read-machine-templates
      - text: In the vSphere Client, compare the policy's compatible storage with the datastores of that cluster.
        runOn: vcenter
    references:
      - title: The vSphere provider's code for cloning a VM
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/vcenter/clone.go

  - id: capv-template-not-found
    summary: vCenter has no VM template for the node image that a cluster needs.
    verified: [upstream]
    refines: webhook-denied
    message:
      - unable to find VM Template associated with OVA Version< <ova...><, but found these VM(s) [<vms...>]|. Please upload>|>
      - 'unable to find template by name "<template...>": vm <*> not found'
    shows: vCenter has no such template
    title: >-
      [[The node image {{ova}} was imported as VM {{vms}}, but not converted to a template||vCenter has no VM template
      for OVA version {{ova}}||vCenter has no VM template {{template}}||vCenter has no VM template for the release's OVA version]]
    cause: >-
      The VM template from which nodes are cloned is not found in vCenter.
      {{known(vms) ? "The OVA is there, but only as an ordinary VM, which does not count."
      : "Each Kubernetes release needs its own OVA, imported and converted to a template."}}
    appliesTo: TKG with a management cluster
    resolution:
      - text: In the vSphere Client, convert {{vms}} to a template. Do not power it on first.
        if: known(vms)
        runOn: vcenter
      - text: Import the node OVA[[ of version {{ova}}]] and convert it to a template[[ named {{template}}]].
        if: "!known(vms)"
        runOn: vcenter
      - text: Repeat the operation if it was refused, and check that Machines are provisioned.
        runOn: management
        command: kubectl get machines -A
    references:
      - title: Tanzu Framework's vSphere template resolver
        url: https://github.com/vmware-tanzu/tanzu-framework/blob/v0.28.1/tkg/vsphere-template-resolver/templateresolver/resolver_impl.go
