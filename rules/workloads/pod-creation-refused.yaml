version: 2
# The pod in whose log the refusal stands is only the controller.
let: {victim: 'onlyIf(subject.kind != "Pod", workload(subject))'}
unless:
  - where: healthy(workload(subject))
  # The events of a failure outlast it.
  - where: message.source == "event" && subject.status.replicas >= subject.spec.replicas
  - where: subject.status.currentNumberScheduled >= subject.status.desiredNumberScheduled && subject.status.currentNumberScheduled > 0
about: subject
cases:

  - id: workload-cannot-create-pods
    summary: A controller's requests to create pods are refused.
    symptom: true
    refines: workload-unavailable
    message: ['FailedCreate: Error creating: <reason...>', 'FailedCreate: create Pod <*> failed error: <reason...>', 'FailedCreate: <reason...>']
    from: [event, condition]
    # Pasted events may not say whose they are.
    where: >-
      (cluster.pasted && reason.startsWith("pods ") || subject.kind.like("ReplicaSet|Deployment|StatefulSet|DaemonSet|Job|ReplicationController")) &&
      !reason.contains("being terminated")
    shows: the pod is refused
    title: "[[{{victim}}||A workload]] cannot create its pods"
    cause: The API server refuses the controller's pods with "{{shorten(reason, 400)}}".
    resolution:
      - text: Read the whole error in the controller's events, and fix what it names.
        command: kubectl describe {{subject.kind.lowerAscii()}} {{subject.name}} -n {{subject.namespace}}

  - id: pod-missing-service-account
    summary: A workload cannot create pods because their ServiceAccount does not exist.
    verified: [lab]
    refines: workload-cannot-create-pods
    message: 'error looking up service account <ns>/<account>: serviceaccount <*> not found'
    shows: the ServiceAccount is not found
    unless:
      # A workload that is applied just before its account fails for a moment.
      - object: ServiceAccount named {{account}} in {{ns}}
    per: [ns, account]
    objects: lookup("ServiceAccount", ns, account)
    title: "ServiceAccount {{ns}}/{{account}} does not exist, so [[{{victim.kind}} {{victim.name}}||a workload]] cannot create its pods"
    cause: The pod template names the service account {{account}}, and the API server admits no pod whose account is missing.
    resolution:
      - text: Look for it under a similar name. If it is there, correct serviceAccountName in the pod template.
        command: kubectl get serviceaccounts -n {{ns}}
      - text: Otherwise create it, with the role bindings that the program needs.
        command: kubectl create serviceaccount {{account}} -n {{ns}}
        tested: true
      - text: Check that the pods appear. The controller retries by itself, which can take some minutes.
        command: kubectl get pods -n {{ns}}

  - id: pod-missing-class
    summary: Pods are refused because their PriorityClass or RuntimeClass does not exist.
    refines: workload-cannot-create-pods
    message:
      - no PriorityClass with name <name> was found
      - 'pod rejected: RuntimeClass "<name>" not found'
    shows: the class is not found
    let: {class: 'message.text.contains("no PriorityClass") ? "PriorityClass" : "RuntimeClass"'}
    unless: collected(lookup(class, "", name))
    per: [class, name]
    title: "{{class}} {{name}} does not exist, so [[{{victim.kind}} {{victim.name}}||a workload]] cannot create its pods"
    cause: The pod template names the {{class}} {{name}}, and the API server admits no pod whose class is missing.
    resolution:
      - text: List the classes. Correct the name in the pod template, or create the class.
        command: kubectl get {{class.lowerAscii()}}
      - text: Check that the pods appear. The controller retries by itself, which can take some minutes.
        command: kubectl get pods -n {{subject.namespace}}
