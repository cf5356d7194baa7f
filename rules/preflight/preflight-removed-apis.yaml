version: 2
id: preflight-removed-apis
summary: A client or a manifest uses an API version that the target no longer serves.
verified: [upstream]
severity: warning
define:
  tables:
    # The release that stops serving an API version, and the stored kinds that it had. From Kubernetes' migration guide, which ends at 1.32.
    RemovedAPIs:
      - {release: "1.32", api: flowcontrol.apiserver.k8s.io/v1beta3, kinds: [FlowSchema, PriorityLevelConfiguration]}
      - {release: "1.29", api: flowcontrol.apiserver.k8s.io/v1beta2, kinds: [FlowSchema, PriorityLevelConfiguration]}
      - {release: "1.27", api: storage.k8s.io/v1beta1, kinds: [CSIStorageCapacity]}
      - {release: "1.26", api: flowcontrol.apiserver.k8s.io/v1beta1, kinds: [FlowSchema, PriorityLevelConfiguration]}
      - {release: "1.26", api: autoscaling/v2beta2, kinds: [HorizontalPodAutoscaler]}
      - {release: "1.25", api: batch/v1beta1, kinds: [CronJob]}
      - {release: "1.25", api: discovery.k8s.io/v1beta1, kinds: [EndpointSlice]}
      - {release: "1.25", api: events.k8s.io/v1beta1, kinds: [Event]}
      - {release: "1.25", api: autoscaling/v2beta1, kinds: [HorizontalPodAutoscaler]}
      - {release: "1.25", api: policy/v1beta1, kinds: [PodDisruptionBudget, PodSecurityPolicy]}
      - {release: "1.25", api: node.k8s.io/v1beta1, kinds: [RuntimeClass]}
      - {release: "1.22", api: admissionregistration.k8s.io/v1beta1, kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]}
      - {release: "1.22", api: apiextensions.k8s.io/v1beta1, kinds: [CustomResourceDefinition]}
      - {release: "1.22", api: apiregistration.k8s.io/v1beta1, kinds: [APIService]}
      - {release: "1.22", api: certificates.k8s.io/v1beta1, kinds: [CertificateSigningRequest]}
      - {release: "1.22", api: coordination.k8s.io/v1beta1, kinds: [Lease]}
      - {release: "1.22", api: extensions/v1beta1, kinds: [Ingress]}
      - {release: "1.22", api: networking.k8s.io/v1beta1, kinds: [Ingress, IngressClass]}
      - {release: "1.22", api: rbac.authorization.k8s.io/v1beta1, kinds: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]}
      - {release: "1.22", api: scheduling.k8s.io/v1beta1, kinds: [PriorityClass]}
      - {release: "1.22", api: storage.k8s.io/v1beta1, kinds: [CSIDriver, CSINode, StorageClass, VolumeAttachment]}
  expressions:
    RemovesAPIs: RemovedAPIs.exists(row, reaches(row.release))
    lastApplied(object): object.metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]
  clauses:
    # Only the API server knows all its clients. Its start time is among its metrics even where no old API was called.
    settled:
      - any:
          - where: '!RemovesAPIs'
          - message: process_start_time_seconds
            current: any
preflight:
  ok: >-
    No client calls an API that {{cluster.upgradeTo}} removes{{either(RemovesAPIs, true) ? "" :
    ": Kubernetes' migration guide, as of v1.32, lists none"}}
  requires:
    - use: settled
      request:
        what: the API server's count of calls to deprecated APIs
        runOn: guest
        command: kubectl get --raw /metrics | grep -e apiserver_requested_deprecated_apis -e process_start_time_seconds
when:
  - any:
      - message: 'apiserver_requested_deprecated_apis{<*>removed_release="<removedIn>",resource="<kind>",<*>,version="<api>"'
        current: any
        where: either(reaches(removedIn), false)
        shows: a client has called this API
      - message: "<api> <kind> is deprecated in <*>, unavailable in v<removedIn>+"
        current: 24h
        where: either(reaches(removedIn), false)
        shows: the API server has warned a client
      - all:
          - each: RemovedAPIs.filter(row, either(reaches(row.release), false)) as removal
          - each: removal.kinds as kind
          - let: {api: removal.api, removedIn: removal.release}
          - each: objects(kind) as written
            where: kind == "PodSecurityPolicy" || either(lastApplied(written).contains('"apiVersion":"' + api + '"'), false)
            cite: either(lastApplied(written), written.metadata.name)
            shows: "{{written}} was written with {{api}}"
unless:
  # Pasted text may always lack a message. Once the metrics are there, nothing more is to be collected.
  - use: settled
    where: '!known(removedIn)'
per: [api, kind]
title: "{{api}} {{kind}} is still used, and v{{removedIn}} no longer serves it"
cause: Stored objects stay, but each client, chart or manifest that asks for a removed version fails after the upgrade.
resolution:
  - text: Before the upgrade, move the client or manifest to the version that the migration guide names.
references:
  - title: "Kubernetes: Deprecated API Migration Guide"
    url: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
