# A resource that has no rule of its own reports a fault.
version: 2
define:
  expressions:
    GroupHasRules: resource.group.like("cluster.x-k8s.io|infrastructure.cluster.vmware.com|*.carvel.dev|kappctrl.k14s.io")
    KindHasRules: resource.kind.like("VirtualMachine|VSphereVM|VSphereMachine|VSphereCluster|Kubeadm*|TanzuKubernetesCluster")
    # A summary gives way to the condition that says why.
    Telling: either(narrow, failing)
    # Catalogues always hold unusable entries, and the others record past attempts.
    CatalogueOrRecord: resource.kind.like("*KubernetesRelease|*Image|*ContentLibraryItem|CertificateRequest|Revision|PodAutoscaler|ServerlessService")
symptom: true
cases:

  - id: resource-not-ready
    summary: A custom resource's Ready condition is false.
    when:
      - object: unhealthy * as resource
        where: '!GroupHasRules && !KindHasRules && !CatalogueOrRecord'
      - each: conditions(resource) as failing
        where: failing.type == "Ready" && failing.status == "False"
        cite: conditionWords(failing)
        shows: Ready is False
    unless:
      - where: deleting(resource) || resource.spec.suspend == true || resource.spec.paused == true || resource.spec.replicas == 0
      - where: failing.reason.like("*Completed|*Succeeded|*Suspended|*Paused|*Disabled|*Stopped|*Hibernat*|NotRequired|NotApplicable")
      - where: age(resource) < duration("15m") && !either(failing.reason, "").like("*Failed|*Failure|*Error|Err*|*Invalid*|*Denied")
      - where: waitsNormally(failing)
    confirm:
      - where: >-
          failing.severity == "Error" || failing.reason.like("*Failed|*Failure|*Error|Err*|*Invalid*|*Denied") ||
          age(or(failing.lastTransitionTime, resource.metadata.creationTimestamp)) > duration("15m")
        request:
          what: the resource's conditions, which show since when and why it is not ready
          command: kubectl describe {{resource.kind.lowerAscii()}}[[.{{resource.group}}]] {{resource.name}}[[ -n {{resource.namespace}}]]
    also:
      - all:
          - where: meaning(failing).verdict == "summary" || either(failing.message, "").like("|*see other conditions*")
          - let: {narrow: 'seen(conditions(resource)).filter(c, c.type != "Ready" && c.status == "False" && known(c.message) && meaning(c).verdict != "summary")[0]'}
          - where: known(narrow)
            cite: narrow.message
            shows: "{{narrow.type}} is False"
    per: [resource.group, resource.kind, 'either(Telling.reason, "")']
    title: >-
      {{subjects}} {{size(subjects) > 1 ? "are" : "is"}} not ready[[: {{shorten(conditionDetail(Telling), 90)}}]]
    cause: >-
      The controller of this {{resource.kind}} has set its {{Telling.type}} condition to False[[, with the reason
      {{Telling.reason}}]].[[ That means that {{told(Telling).means}}.]][[ It reports: {{shorten(Telling.message, 400)}}]]
    resolution:
      - use: look-next(Telling)
      - text: Read its conditions and events, then the log of the controller that serves it.
        command: kubectl describe {{resource.kind.lowerAscii()}}[[.{{resource.group}}]] {{resource.name}}[[ -n {{resource.namespace}}]]

  - id: resource-degraded
    summary: A custom resource's Degraded condition is true.
    grace: 15m
    object: "* as resource"
    where: condition(resource, "Degraded").status == "True" && !deleting(resource)
    cite: conditionWords(condition(resource, "Degraded"))
    shows: Degraded is True
    let: {degraded: 'condition(resource, "Degraded")'}
    # resource-not-ready says more.
    unless: condition(resource, "Ready").status == "False"
    title: "{{resource}} is degraded[[: {{either(degraded.message, degraded.reason)}}]]"
    cause: >-
      The controller of this {{resource.kind}} has set its Degraded condition[[, with the reason {{degraded.reason}}]].[[ It reports: {{degraded.message}}]]
    resolution:
      - text: Read its conditions and events, then the log of the controller that serves it.
        command: kubectl describe {{resource.kind.lowerAscii()}}[[.{{resource.group}}]] {{resource.name}}[[ -n {{resource.namespace}}]]

  - id: fault-reported
    summary: A condition or a Warning event has a reason that is known to be a fault, and no other rule explains it.
    confidence: likely
    verified: [upstream]
    when:
      - each: lead() as report
        shows: the fault that is reported
      - let:
          told: meaning(report)
          read: fault(report)
      - where: told.verdict == "fault" && read.matters
    per: [read.who, report.reason]
    title: '[[{{read.who}}: ||Error: ]]{{told.means}} ({{shorten(report.text.replace(report.reason + ": ", ""), 80)}})'
    cause: 'Its controller reports {{shorten(report.text, 400)}}[[. That means that {{told.means}}]].'
    resolution:
      - text: "{{told.next}}"
