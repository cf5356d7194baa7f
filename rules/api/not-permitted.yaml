# A policy or RBAC does not permit an object.
version: 2
about: subject
cases:

  - id: pod-security-policy-denied
    summary: No PodSecurityPolicy admits a workload's pods.
    refines: pod-security-denied
    message:
      - unable to validate against any pod security policy
      - "PodSecurityPolicy: unable to admit pod"
      - no providers available to validate pod request
    shows: no policy admits the pod
    title: "No PodSecurityPolicy admits [[the pods of {{workload(subject).kind}} {{workload(subject).name}}||a pod]]"
    cause: >-
      The cluster enforces pod security policies, and the pod's service account may use none that allows it.
      A pod that an administrator creates directly can still work, because it is admitted with that user's rights.
    appliesTo: Kubernetes 1.24 and earlier
    resolution:
      - text: List the policies.
        command: kubectl get psp
      - text: Bind one that fits to the pod's service account. On vSphere with Tanzu, this binds the privileged one.
        command: kubectl create rolebinding <name> -n {{subject.namespace}} --clusterrole=psp:vmware-system-privileged --serviceaccount={{subject.namespace}}:<account>
        risk: That role allows privileged pods.
    verified: [article]
    references:
      - title: vSphere with Tanzu documentation on pod security policies
        url: https://docs.vmware.com/en/VMware-vSphere/7.0/vmware-vsphere-with-kubernetes/GUID-CD033D1D-BAD2-41C4-A46F-647A560BAEAB.html

  - id: rbac-escalation-denied
    summary: RBAC refuses a role or binding that grants more than its author holds.
    message:
      - '<user "<user>" (groups=<*>is |>attempting to grant RBAC permissions not currently held'
      - attempt to grant extra privileges
    shows: the API server refuses the role or binding
    title: "RBAC does not let [[{{user}}||the user]] grant permissions that it does not hold itself"
    cause: RBAC prevents escalation. Whoever creates a role or a binding must already have every permission in it, or the verb escalate or bind.
    resolution:
      - text: Compare what the user may do with the permissions that the error lists.
        command: kubectl auth can-i --list --as={{user}}
      - text: Apply the manifest as someone who holds them, or give them to this user first.
        risk: Grant only what is listed; cluster-admin would hand over the whole cluster.
