# A user is refused by a cluster.
version: 2
symptom: true
cases:

  - id: guest-auth-service-not-running
    summary: Single sign-on to a guest cluster is refused because guest-cluster-auth-svc is not running yet.
    refines: pod-not-ready
    when:
      - message: Following contexts may not be ready
        shows: the cluster does not accept the new context's token
      - object: unhealthy Pod named guest-cluster-auth-svc*
        shows: the auth service is not running
        request:
          what: whether guest-cluster-auth-svc runs, asked with the cluster's admin kubeconfig
          runOn: guest
          command: kubectl get pods -n vmware-system-auth
    unless:
      - object: healthy Pod named guest-cluster-auth-svc* as running
    suspect:
      - message: Following contexts may not be ready
        where: '!either(objects("Pod").exists(p, p.name.like("guest-cluster-auth-svc*")), false)'
        shows: the cluster does not accept the new context's token
    adjust:
      - severity: info if age(pod) < duration("10m")
        because: The pod is only minutes old, so waiting should be enough.
    per: [cluster.id]
    title: Single sign-on to the guest cluster is refused because guest-cluster-auth-svc is not running
    cause: >-
      A guest cluster accepts vCenter tokens only through guest-cluster-auth-svc, which starts about three
      minutes after the cluster is created. Until it runs, `vcf context refresh` changes nothing.
    appliesTo: VCF CLI 9.1.1
    resolution:
      - text: With the cluster's admin kubeconfig, wait for the pod to run, then use the context again.
        runOn: guest
        command: kubectl get pods -n vmware-system-auth --watch
      - text: If it takes more than a few minutes, read why it does not start.
        runOn: guest
        command: kubectl describe pods -n vmware-system-auth

  - id: kubectl-unauthorized
    summary: The API server does not accept the credentials that kubectl sends.
    # In a bundle this is the collector's error, and is reported as a gap.
    if: cluster.pasted
    message: "error: You must be logged in to the server (<detail...>)"
    # With a resource in brackets, it is the kubelet or an aggregated server that refuses the API server.
    where: '!self.text.matches(r"\(\s*(get |post |pods/)")'
    shows: the request is not authenticated
    until:
      - message: Logged in successfully
    per: [cluster.id]
    title: The API server does not accept kubectl's credentials (401 Unauthorized)
    cause: >-
      The API server is reached, but cannot tell who is asking: the kubeconfig's token or client certificate has expired or is for
      another cluster, or the service that checks it fails. The error does not say which. It is not a matter of RBAC.
    resolution:
      - text: See which cluster and user the kubeconfig names, then log in again or fetch a new kubeconfig.
        command: kubectl config view --minify
      - text: If fresh credentials fail too, look for "Unable to authenticate the request" in the API server's log.

  - id: tkc-role-bindings-not-synced
    summary: The Supervisor cannot copy a namespace's permissions into a TanzuKubernetesCluster.
    message: RoleBindingSyncFailed
    about: subject
    from: [condition]
    shows: the role bindings are not synced
    unless:
      # Then nothing reaches the guest, and its API is the thing to look at.
      - message: StorageClassSyncFailed
        about: subject
        from: [condition]
    title: The Supervisor cannot copy the namespace's role bindings into [[cluster {{subject.name}}||the guest cluster]]
    cause: >-
      The Supervisor fails to sync its RoleBindings into the guest cluster. Users who were given
      permissions on the vSphere Namespace since then are refused there.
    appliesTo: the TanzuKubernetesCluster API
    resolution:
      - text: Read the message of the condition RoleBindingSynced.
        runOn: supervisor
        command: kubectl describe tanzukubernetescluster -n {{subject.namespace}} {{subject.name}}
      - text: Compare the bindings that have arrived with the namespace's permissions.
        runOn: guest
        command: kubectl get clusterrolebindings | grep vmware-system-auth-sync
      - text: No fix is published. If the condition stays False, engage Broadcom Support.
        supportOnly: true
    references:
      - title: Conditions of the TanzuKubernetesCluster API
        url: https://github.com/vmware-tanzu/tanzu-framework/commit/8bf258b2a
