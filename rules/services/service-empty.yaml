# A Service selects no pod.
version: 2
define:
  expressions:
    namedAlike(pod, service): workload(pod).name == service.name && workload(pod).kind == "Deployment" && either(pod.namespace, "").like("|" + either(service.namespace, "*"))
use: service-fault
subject: service
cases:

  - id: service-selector-mismatch
    summary: A Service's selector misses the pods that it is meant for.
    verified: [lab]
    any:
      - all:
          - each: emptyServices() as empty
            where: has(empty.meant)
            cite: empty.service.spec.selector
            shows: the Service's selector
          - let: {service: empty.service, app: workload(empty.meant), labels: empty.labels}
          - object: app
            cite: 'empty.meant.kind == "Pod" ? empty.meant.metadata.labels : empty.meant.spec.template.metadata.labels'
            shows: the pods' labels
      # A pasted table of pods has their labels, but no template.
      - all:
          - where: cluster.pasted
          - object: Service
            where: has(service.spec.selector) && size(service.endpoints) == 0
            cite: service.spec.selector
            shows: the Service's selector
          - object: healthy Pod
            where: has(pod.columns.labels) && namedAlike(pod, service) && !selects(service.spec.selector, pod)
            cite: pod.columns.labels
            shows: the pods' labels
          - let: {app: workload(pod), labels: pod.columns.labels}
    also: {use: client-fails(empty)}
    title: 'The selector {{service.spec.selector}} of {{service}} matches no pod: those of {{app.name}} have {{labels}}'
    cause: >-
      The Service's selector does not match the labels of {{app}}, so it has no endpoints and connections to it fail.
    resolution:
      - text: Compare the selector with the pods' labels.
        command: kubectl get pods -n {{service.namespace}} --show-labels
      - text: Correct spec.selector, here and in the manifest that the Service came from.
        command: kubectl edit service {{service.name}} -n {{service.namespace}}
        tested: true
      - use: check-endpoints

  - id: service-scaled-to-zero
    summary: The workload behind a Service was just scaled to zero, or clients fail on it.
    verified: [lab]
    when:
      - each: emptyServices() as empty
        where: has(empty.stopped)
        cite: empty.stopped.spec.replicas
        shows: the workload wants no replicas
      - let: {app: empty.stopped, service: empty.service}
      - any:
          - message: ["Scaled down replica set <*> to 0", "Scaled down replica set <*> from <*> to 0", "delete Pod <*>-0 in StatefulSet"]
            about: app
            from: event
            current: 1h
            as: scaling
            shows: it was scaled down
          - where: has(empty.failure)
            cite: empty.failure
            shows: a client fails to reach the Service
    unless:
      # These scale to zero on purpose, and back on demand.
      - object: HorizontalPodAutoscaler named keda-hpa-* in {{app.namespace}}
        where: self.spec.scaleTargetRef.name == app.name
      - where: app.metadata.ownerReferences.exists(owner, owner.kind == "Revision")
    per: [app]
    title: '{{app}} is scaled to 0 replicas, so Service {{service.name}} has no endpoints'
    cause: >-
      The workload was scaled to zero[[ {{age(scaling)}} ago]]. No other pod serves its Service, so connections to that fail.
    resolution:
      - text: Unless it was stopped on purpose, scale it up to the number of replicas that it had.
        command: kubectl scale {{app.kind.lowerAscii()}} {{app.name}} -n {{app.namespace}} --replicas=1
        tested: true
      - use: check-endpoints

  - id: service-without-pods
    summary: A Service selects no pod. That is a fault only if a client fails on it.
    severity: info
    each: emptyServices() as empty
    where: '!has(empty.meant) && !has(empty.stopped)'
    cite: empty.service.spec.selector
    shows: the selector of {{empty.service.name}} matches no pod
    let: {service: empty.service}
    also: {use: client-fails(empty)}
    per: ['has(empty.failure) ? text(service) : ""']
    adjust:
      - severity: warning if has(empty.failure)
        because: A client fails to reach it.
    title: '{{subjects}} {{size(subjects) == 1 ? "selects" : "select"}} no pod'
    cause: >-
      No pod or workload has the labels of the selector, {{service.spec.selector}}, so the Service has no
      endpoints.[[{{has(empty.failure) ? "" : " Nothing in the input fails on it, so it may be a leftover or belong to a feature that is off."}}]]
    resolution:
      - text: If the Service is needed, find the pods that should serve it, or deploy them.
        command: kubectl get pods -n {{service.namespace}} --show-labels
