version: 2
refines: claim-provisioning-failed
about: subject
cases:

  - id: csi-file-volumes-unavailable
    summary: A ReadWriteMany claim cannot be provisioned, because vSphere offers no file volumes here.
    verified: upstream
    message:
      - no datastores found to create file volume
      - file <services are disabled on|volume provisioning is not supported on a stretched> supervisor cluster
    shows: the driver cannot create a file volume
    let:
      stretched: message.text.contains("stretched supervisor")
      switchedOff: message.text.contains("disabled on supervisor")
    per: [cluster.id]
    title: >-
      ReadWriteMany volumes cannot be created, because {{stretched ? "a stretched Supervisor does not support file volumes"
      : switchedOff ? "file services are disabled on the Supervisor" : "no datastore has vSAN file service"}}
    cause: >-
      The vSphere CSI driver makes a ReadWriteMany or ReadOnlyMany claim from a vSAN
      file share, and file service is not available to it. Such claims stay Pending.
      ReadWriteOnce claims are block volumes, and are not affected.
    resolution:
      - text: See which claims wait, and whether their pods really need to share a volume.
        command: kubectl get pvc -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,STATUS:.status.phase,MODES:.spec.accessModes
      - text: >-
          In the vSphere Client, check whether vSAN file service is enabled on the cluster, and
          file volume support on the Supervisor. Broadcom's documentation has the steps to enable them.
        if: "!stretched"
        runOn: vcenter
      - text: Ask Broadcom Support which release, if any, supports file volumes on a Supervisor of several zones.
        if: stretched
    references:
      - title: "vSphere CSI driver: the Supervisor's controller"
        url: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/csi/service/wcp/controller.go

  - id: csi-no-datastore-in-topology
    summary: The vSphere CSI driver finds no datastore in the zone that a claim needs.
    message: No compatible datastores found for accessibility requirements< <topology...> pertaining to vCenter|>
    about: claim
    shows: no datastore suits the zone
    per: ['either(topology, "")']
    title: "No compatible datastore is accessible in the zone that {{subjects}} must be in"
    cause: >-
      No datastore is both shared by the hosts of the requested topology[[, {{shorten(topology, 200)}},]] and compatible with
      the storage class's policy, if it has one. The class may name a zone that does not exist, or a policy of another zone.
    resolution:
      - text: Read the class's allowedTopologies and storage policy.
        command: kubectl get storageclass -o yaml
      - text: Compare them with the zones that the nodes report.
        command: kubectl get csinodetopologies -o yaml
      - text: In the vSphere Client, check that a datastore of that policy is mounted on every host of the zone.
        runOn: vcenter

  - id: storage-policy-no-compatible-datastore
    summary: No datastore that the hosts share satisfies a storage policy.
    verified: case
    message:
      - "No compatible datastore matching given storage policy: <policy>"
      - 'no compatible datastore for storage policy ID "<policy>" is in list of shared datastores'
      - 'No compatible datastores found for storage policy "<policy...>" on VC'
    shows: no datastore matches the policy
    per: [cluster.id, policy]
    title: No datastore is compatible with storage policy {{policy}}
    cause: >-
      The storage policy matches none of the datastores that the hosts share, so no
      disk can be placed with it. With a tag-based policy, that means the datastore lacks the tag.
    resolution:
      - text: Under VM Storage Policies in the vSphere Client, read the policy's rules and its compatible storage.
        runOn: vcenter
      - text: If the policy is tag-based, attach its tag to the datastore.
        runOn: vcenter
        command: govc tags.attach <tag> /<datacenter>/datastore/<datastore>
        risk: Every policy that uses the tag can then place disks on that datastore.
      - text: Check that the datastore is listed. Work resumes by itself within a few minutes.
        runOn: vcenter
        command: govc tags.attached.ls <tag>
    references:
      - title: Lab notes on a Supervisor with VCF 9
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md
