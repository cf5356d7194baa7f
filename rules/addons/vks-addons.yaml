# An add-on of VKS is not delivered, or does not work.
version: 2
define:
  clauses:
    unhealthy-manager:
      - object: unhealthy Pod named tanzu-addons-*manager-* in svc-tkg-*|vmware-system-tkg
per: [cluster.id]
cases:

  - id: vks-addon-reconcile-failed
    summary: A ClusterBootstrap reports that one of a guest's add-ons does not reconcile.
    needs: [packages]
    verified: [article]
    symptom: true
    any:
      - all:
          - object: ClusterBootstrap
          - each: conditions(clusterbootstrap) as failed
            where: failed.type.endsWith("-ReconcileFailed")
            cite: either(failed.message, failed.type)
            shows: the add-on does not reconcile in the guest
          - let: {addon: 'failed.type.replace("-ReconcileFailed", "")'}
      - message: "ClusterBootstrap conditions <addon>-ReconcileFailed<*>indicate reconcile has failed"
        about: subject
        from: [condition]
        shows: the add-on does not reconcile in the guest
    unless:
      # kapp stops waiting sooner than an add-on's pod starts on a new node.
      - if: failed.message.contains("Timed out waiting")
        object: Machine
        where: age(machine) < duration("10m") && !deleting(machine)
    title: "Add-on {{every.addon}} does not reconcile in [[cluster {{clusterbootstrap.name}}||the guest cluster]]"
    cause: >-
      The add-on's package fails in the guest, which keeps the cluster from becoming ready or finishing
      an upgrade.[[ The ClusterBootstrap reports: {{shorten(failed.message, 300)}}]]
    resolution:
      - text: Find the add-on's PackageInstall, and read its status.usefulErrorMessage.
        runOn: guest
        command: kubectl get pkgi -n vmware-system-tkg -o yaml
      - text: Look for an add-on with fewer pods ready or up to date than desired, then at the events of its pods.
        runOn: guest
        command: kubectl get daemonsets,deployments -A
    references:
      - title: "Broadcom KB 429609: Resolving ClusterBootstrapFailed: Add-on Reconciliation Failures during Cluster Lifecycle Operations"
        url: https://knowledge.broadcom.com/external/article/429609

  - id: vks-addons-manager-starved
    summary: The Supervisor has no CPU left for its add-on manager, so new clusters get no CNI.
    use: supervisor-fault
    refines: pod-unschedulable*
    # A node that has a failing CNI pod has had its add-ons delivered.
    explains: node-cni-not-ready via guests where !seen(related(symptom, "Pod")).exists(p, p.name.like("antrea-agent-*|calico-node-*"))
    when:
      - use: unhealthy-manager
      - message: "Insufficient cpu"
        about: pod
        from: [condition, event]
        shows: the Supervisor has no CPU left for the add-on manager
        request:
          what: why the add-on manager is Pending
          runOn: supervisor
          command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
    suspect:
      - use: unhealthy-manager
        where: pod.status.phase == "Pending" && !known(pod.nodeName)
        shows: the add-on manager is Pending
    unless:
      - object: healthy Pod named tanzu-addons-*manager-* in {{pod.namespace}} as running
    title: The Supervisor has too little CPU to schedule its add-on manager, so new clusters get no CNI or other add-ons
    cause: >-
      {{pod.name}} cannot be scheduled, for insufficient CPU on the Supervisor's control plane. It is what installs Antrea and
      the CSI driver in guests, so a new cluster's nodes stay NotReady with "cni plugin not initialized".
    appliesTo: VCF 9, from one field report
    resolution:
      - text: See how much CPU the control plane VMs have left.
        command: kubectl top nodes
      - text: Grow the Supervisor's control plane to Medium or larger, or enable high availability.
        runOn: vcenter
        risk: The control plane's size cannot be reduced again.
      - text: Check that the add-on manager runs.
        command: kubectl get pods -n {{pod.namespace}}

  - id: vks-telegraf-management-proxy-missing
    summary: Telegraf waits for Secrets that only the Supervisor Management Proxy service provides.
    verified: [case]
    refines: [pod-missing-secret, volume-mount-failed]
    message: 'secret "metrics-proxy-<protocol>-config" not found'
    about: pod
    where: protocol.like("tls|http")
    shows: the metrics proxy's Secret is missing
    title: Telegraf cannot start, because Secret metrics-proxy-{{protocol}}-config from the Supervisor Management Proxy is missing
    cause: >-
      With isMetricProxyConfigured set, Telegraf mounts the Secrets metrics-proxy-tls-config and metrics-proxy-http-config. The
      Supervisor Management Proxy service puts them in the guest, so they are missing until that service is installed and working.
    appliesTo: VCF 9.1, with Telegraf 1.34.4
    resolution:
      - text: Install the Supervisor Management Proxy service, and wait until it shows CONFIGURED.
        runOn: vcenter
      - text: Check that both Secrets arrive. The pods then start by themselves.
        runOn: guest
        command: kubectl get secret metrics-proxy-tls-config metrics-proxy-http-config -n {{pod.namespace}}
      - text: If Telegraf's PackageInstall stays failed, change any annotation on it to start a new attempt.
        runOn: guest
        command: kubectl get pkgi -A
    references:
      - title: A lab report on Telegraf and the Supervisor Management Proxy
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/telegraf-vks-management-proxy.md

  - id: vks-argocd-stale-cluster-schema
    summary: Argo CD cannot compare Clusters, because it holds their schema from before a VKS upgrade.
    verified: [article]
    any:
      - all:
          - object: Application.argoproj.io as application
          - each: application.status.conditions as problem
            where: 'problem.type == "ComparisonError" && problem.message.contains(".spec.topology.classNamespace: field not declared in schema")'
            shows: Argo CD does not know the Cluster's new field
      # An API server that is too old for the field ends its error with the same words.
      - message: "<ComparisonError|structured merge diff><*>.spec.topology.classNamespace: field not declared in schema"
        shows: Argo CD does not know the Cluster's new field
    title: Argo CD cannot compare Clusters, because its cached schema lacks spec.topology.classNamespace
    cause: >-
      Argo CD's application controller still holds the Cluster schema from before the VKS upgrade, so its Applications
      report a ComparisonError and do not sync. The clusters themselves are not affected.
    appliesTo: the Argo CD Supervisor Service v1.0.0, after an upgrade from VKS 3.3 to 3.4
    resolution:
      - text: Find the application controller's pod.
        runOn: supervisor
        command: kubectl get pods -A -l app.kubernetes.io/name=argocd-application-controller
      - text: Restart it, so that it reads the schema again.
        runOn: supervisor
        command: kubectl delete pod <controller-pod> -n <argocd-namespace>
        risk: Syncs that are running are interrupted.
      - text: Check that the Applications have a sync status again.
        runOn: supervisor
        command: kubectl get applications.argoproj.io -A
    references:
      - title: "Argo CD Supervisor Service v1.0.0 release notes"
        url: https://github.com/vsphere-tmm/Supervisor-Services/blob/HEAD/argocd-service/release-notes-v1.0.0.md
