# A failing webhook whose owner, or whose victim, has a fix of its own.
version: 2
as: failure
about: subject
use: cluster-fault
refines: [webhook-unavailable, webhook-certificate-invalid]
verified: [article]
cases:

  - id: webhook-blocks-cni
    summary: An admission webhook keeps the CNI's pods from being created, so new nodes stay NotReady.
    refines: [webhook-denied, webhook-gatekeeper-down, webhook-kyverno-*]
    breaks:
      - capability: pod-network
        scope: cluster
    message: 'Error creating: <*><failed calling webhook "<webhook>"|admission webhook "<webhook>" denied the request>'
    about: daemonset
    where: daemonset.name.like("antrea-agent|calico-node")
    shows: the webhook keeps the CNI's pods from being created
    also:
      - message: 'failed calling webhook "<webhook>"'
        about: subject
        where: subject != daemonset
        shows: the webhook blocks other requests too
    per: [webhook]
    title: "Admission webhook {{webhook}} blocks the pods of {{daemonset.name}}, so new nodes get no CNI"
    cause: >-
      The webhook {{failure.text.contains("denied the request") ? "denies" : "cannot be called for"}} each new {{daemonset.name}} pod, so the CNI
      never starts on a new node. The node stays NotReady and is replaced after 10 to 15 minutes, again and again, and an upgrade cannot go on.
    resolution:
      - text: Find the configuration that holds {{webhook}}, and read its failurePolicy and namespaceSelector.
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml
      - text: >-
          Have the application's owner restore the webhook's service, or exempt {{daemonset.namespace}} from it.
          Broadcom does not support third-party webhooks; the article has its workaround.
        risk: An exempted namespace is outside the webhook's policy.
      - text: Check that every node has a ready pod.
        command: kubectl get daemonset {{daemonset.name}} -n {{daemonset.namespace}}
    references:
      - title: "Broadcom KB 387563: vSphere Workload Cluster Nodes Recreating or Cluster Upgrade Stuck - Antrea/Calico CNI not initialized due to Third Party Webhook"
        url: https://knowledge.broadcom.com/external/article/387563

  - id: webhook-cert-manager-certificate-expired
    summary: cert-manager's own webhook serves an expired certificate.
    severity: warning
    refines: certificate-expired
    message: 'failed calling webhook "webhook.cert-manager.io"<*>certificate has expired'
    # "is before" means that a clock is wrong, not that a renewal was missed.
    where: '!failure.text.contains(" is before ")'
    shows: the webhook's certificate has expired
    when:
      - let:
          caller: subject
          service: calledService(failure.text)
      - use: webhook-site
    subject: site
    title: cert-manager's webhook serves an expired certificate, so no Certificate or Issuer can be written
    cause: >-
      The TLS certificate of webhook.cert-manager.io has expired, and the API server refuses to call it. The webhook renews
      its certificate on a timer, which can miss the date after its VM was suspended or migrated.
    appliesTo: cert-manager 1.20 and earlier
    resolution:
      - text: Restart the webhook, which then issues itself a new certificate.
        command: kubectl rollout restart deployment {{service.name}} -n {{service.space}}
      - text: Check that it comes back, then repeat the request that failed.
        command: kubectl rollout status deployment {{service.name}} -n {{service.space}}
      - text: Upgrade to cert-manager 1.21, which has the fix.
    references:
      - title: "cert-manager: troubleshooting the webhook"
        url: https://cert-manager.io/docs/troubleshooting/webhook/

  - id: vks-velero-webhook-blocks-vms
    summary: A failing webhook of the Supervisor's Velero service keeps VMs from being created.
    message: '<Internal error occurred: failed calling webhook "|Failed calling webhook, failing closed >cbt.mutate.virtualmachine'
    shows: the call to the Velero webhook fails
    let:
      caller: subject
      space: calledService(failure.text).space
    title: A webhook of the Velero vSphere Operator fails, so the Supervisor cannot create VMs
    cause: >-
      Every new VirtualMachine passes through the admission webhook cbt.mutate.virtualmachine, and the call to it fails, so no
      cluster can get a new node. The webhook belongs to the Supervisor's Velero service, not to the guest.
    appliesTo: VKS 3.5.0 to 3.6.3
    resolution:
      - text: Find the pods of the Velero vSphere Operator.
        runOn: supervisor
        command: kubectl get pods -n {{space}} -o wide
      - text: Read their logs. The release notes give no further fix, so take the logs to Broadcom Support.
        runOn: supervisor
        command: kubectl logs -n {{space}} <operator-pod> --all-containers
    references:
      - title: "VKS 3.6 release notes"
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-release-notes/vmware-tanzu-kubernetes-grid-service-36-release-notes.html
