# A quota is full and something is missing, but the refusal itself is not in the input.
version: 2
define:
  expressions:
    Used: quantity(quota.status.used[resource])
    Hard: quantity(quota.status.hard[resource])
    asked(one, resource): quantity(one.spec.resources[resource.split(".")[0]][resource.split(".")[1]])
confidence: likely
refines: quota-used-up
subject: quota
objects: [insert-here, 'lookup("Namespace", "", quota.namespace)']
cases:

  - id: quota-blocks-claim
    summary: A storage quota is all but used up while a claim that a pod needs does not exist.
    explains: claim-*|pod-*|workload-*|service-without-pods via pod
    when:
      - message: persistentvolumeclaim "<claim>" not found
        about: pod
        from: [event, condition]
        shows: the pod's claim does not exist
      - object: ResourceQuota in {{pod.namespace}} as quota
      - each: quota.status.hard as resource
        where: >-
          Used >= Hard *
          (resource.endsWith("requests.storage") ? 0.8 : 1.0) && resource.like("*requests.storage|*persistentvolumeclaims")
        cite: quota.status.used[resource]
        shows: the quota has little or no room
    objects: [workload(pod)]
    title: "{{quota}} leaves little room for storage ({{resource}} {{quota.status.used[resource]}} of {{quota.status.hard[resource]}}), and claim {{claim}} is missing"
    cause: >-
      Claim {{claim}} does not exist, most likely because the storage quota refused it, so {{workload(pod)}} cannot start.
      A refused kubectl request leaves no event, so the refusal itself is not in the input.
    resolution:
      - text: Compare the claim's size in its manifest with the room that is left.
        command: kubectl describe resourcequota {{quota.name}} -n {{quota.namespace}}
      - text: Raise the quota or ask for less, apply the claim again, and check that it exists.
        command: kubectl get pvc {{claim}} -n {{quota.namespace}}

  - id: quota-blocks-config
    summary: A quota on Secrets or ConfigMaps is used up while one that a pod needs does not exist.
    explains: pod-missing-secret|pod-missing-configmap via pod
    when:
      - object: ResourceQuota as quota
      - each: quota.status.hard as resource
        where: resource.like("secrets|count/secrets|configmaps|count/configmaps") && Used >= Hard
        shows: the quota allows no more
      - let: {needed: 'resource.endsWith("secrets") ? "Secret" : "ConfigMap"'}
      - message: '<secret|configmap> "<name>" not found'
        about: pod
        from: [event, state]
        where: pod.namespace == quota.namespace && self.text.contains(needed.lowerAscii() + ' "')
        shows: a pod needs one that does not exist
    objects: [workload(pod)]
    title: "{{quota}} allows no more {{needed}}s ({{quota.status.used[resource]}} of {{quota.status.hard[resource]}}), and {{needed}} {{name}} is missing"
    cause: >-
      {{needed}} {{name}} does not exist, most likely because the ResourceQuota on {{resource}} refused it, so {{workload(pod)}} cannot start.
      A refused kubectl request leaves no event, so the refusal itself is not in the input.
    resolution:
      - text: Raise the quota, or delete a {{needed}} that is not needed.
        command: kubectl edit resourcequota {{quota.name}} -n {{quota.namespace}}
      - text: Create it again, and check that it exists.
        command: kubectl get {{needed.lowerAscii()}} {{name}} -n {{quota.namespace}}

  - id: quota-blocks-pods
    summary: A Deployment cannot create its pods, and a quota has no room for one.
    explains: workload-*|service-without-pods via app
    when:
      - object: unhealthy Deployment as app
        where: condition(app, "ReplicaFailure").status == "True"
        shows: its pods cannot be created
      - object: ResourceQuota in {{app.namespace}} as quota
      - each: quota.status.hard as resource
        where: >-
          resource.like("pods|count/pods") ? Used >= Hard :
          resource.like("requests.cpu|requests.memory|limits.cpu|limits.memory") && containers(app).exists(one, asked(one, resource) > Hard - Used)
        cite: quota.status.used[resource]
        shows: the quota has no room for one of them
    unless:
      - message: is forbidden
        from: [event, condition]
        about: subject
        where: subject.namespace == app.namespace
        shows: the refusal is on record
    title: "{{quota}} has no room for a pod of {{app}}: {{resource}} {{quota.status.used[resource]}} of {{quota.status.hard[resource]}}"
    cause: >-
      The Deployment's pods are refused, most likely by the ResourceQuota, which has too little {{resource}} left for one.
      The event that would say so is not in the input.
    resolution:
      - text: Read the refusal.
        command: kubectl get events -n {{quota.namespace}} --field-selector reason=FailedCreate
      - text: Ask for less, remove what is not needed, or raise the quota.
        command: kubectl edit resourcequota {{quota.name}} -n {{quota.namespace}}
        risk: The namespace can then take more of the cluster from others.

  - id: quota-blocks-service
    summary: A quota on Services is used up while a Service that pods call does not exist.
    explains: service-missing|container-crash-dns via same-namespace
    when:
      - object: ResourceQuota as quota
      - each: quota.status.hard as resource
        where: resource.like("services|count/services") && Used >= Hard
        shows: the quota allows no further Service
      - object: Deployment|StatefulSet in {{quota.namespace}} as backend
      - absent:
          object: Service named {{backend.name}} in {{quota.namespace}}
      - object: Deployment|StatefulSet in {{quota.namespace}} as client
        where: client != backend
      - each: containers(client) as caller
      - each: caller.spec.env as variable
        where: variable.value.like(backend.name + ":*|*://" + backend.name + ":*|*://" + backend.name + "/*|" + backend.name + "." + quota.namespace + "*")
        shows: a workload calls a Service that does not exist
    title: "{{quota}} allows no more Services ({{quota.status.used[resource]}} of {{quota.status.hard[resource]}}), and Service {{backend.name}} is missing"
    cause: >-
      The ResourceQuota on services is used up, which would have refused Service {{backend.name}}. {{client}} calls it
      by that name. A refused kubectl request leaves no event, so the refusal itself is not in the input.
    resolution:
      - text: Raise the quota, or delete a Service that is not needed.
        command: kubectl edit resourcequota {{quota.name}} -n {{quota.namespace}}
      - text: Apply the Service's manifest again, and check that it exists.
        command: kubectl get service {{backend.name}} -n {{quota.namespace}}
