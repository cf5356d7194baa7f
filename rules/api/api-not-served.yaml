# The API server does not serve a request.
version: 2
define:
  tables:
    BuiltInGroups: [extensions, apps, batch, policy, autoscaling, networking.k8s.io, storage.k8s.io, rbac.authorization.k8s.io,
      apiextensions.k8s.io, admissionregistration.k8s.io, flowcontrol.apiserver.k8s.io]
per: [cluster.id]
cases:

  - id: apiservice-unavailable
    summary: An aggregated API does not answer, which breaks API discovery.
    breaks: [aggregated-api]
    symptom: true
    refines: package-reconcile-failed
    explains: deletion-stuck-namespace via same-cluster where condition(symptom, "NamespaceDeletionDiscoveryFailure").status != "False"
    any:
      - object: unhealthy APIService as api
        where: '!either(age(condition(api, "Available").lastTransitionTime) < duration("2m"), false)'
        cite: either(condition(api, "Available").message, condition(api, "Available").status)
        shows: the APIService is not available
      - message:
          - "complete list of server APIs: <group>/<version>: "
          - "get resource list for <group>/<version>: the server is currently unable"
          - "stale GroupVersion discovery: <group>/<version>"
          - "<group>/<version>: the server is currently unable to handle the request"
          - "failing or missing response from https://<*>/apis/<group>/<version>: "
        where: '!self.text.like("*empty response*|*received empty*")'
        shows: the API does not answer
        let: {api: 'lookup("APIService", "", version + "." + group)'}
      - message:
          - "<name> failed with: failing or missing response"
          - 'loading OpenAPI spec for "<name>" failed with<*>ResponseCode: 503'
        shows: the API does not answer
        let: {api: 'lookup("APIService", "", name)'}
      - message:
          - '<endpoints|endpointslices> for service/<backend> in "<space>" have no addresses'
          - cannot find <endpoints|endpointslices> for service/<backend> in "<space>"
          - service/<backend> in "<space>" is not <present|listening on port>
          - failing or missing response from
        about: apiservice
        from: condition
        where: cluster.pasted && !self.text.matches("/apis/|failed with") && size(objects("APIService")) == 0
        shows: the API does not answer
      - message: unable to handle the request (get <pods|nodes>.metrics.k8s.io
        shows: the metrics API does not answer
        let: {api: 'lookup("APIService", "", "v1beta1.metrics.k8s.io")'}
    let: {api: 'either(api, apiservice)'}
    until: healthy(api)
    confirm:
      # A log may end before the API came back.
      - where: cluster.pasted || !healthy(api)
        request:
          what: whether the APIService is available now
          command: kubectl get apiservices
    subject: api
    title: '{{every.api}} {{size(every.api) > 1 ? "are" : "is"}} unavailable[[: {{condition(api, "Available").reason}}]]'
    cause: >-
      The aggregated API server behind the APIService[[, Service {{api.spec.service.namespace}}/{{api.spec.service.name}},||, Service {{space}}/{{backend}},||]] does not answer.
      API discovery is then incomplete, which also stops namespace deletion and some controllers.
    resolution:
      - text: Read which Service backs it, and why it fails.
        forEach: true
        command: kubectl describe apiservice {{api.name}}
      - text: Fix the pods behind that Service, or the network from the control plane to them.
        command: kubectl get endpoints,pods -n {{api.spec.service.namespace}} -o wide
      - text: Only if its server was removed for good, delete the APIService.
        command: kubectl delete apiservice {{api.name}}
        risk: The API disappears for all its clients.

  - id: api-too-many-requests
    summary: The API server turns requests away with 429 Too Many Requests.
    symptom: true
    # One refusal is routine: clients retry, and a server that has just started refuses lists until its caches are filled.
    any:
      - message: the server has received too many requests and has asked us to try again later
        atLeast: 3
        shows: requests are refused again and again
      - message: "Error from server (TooManyRequests): <*>the server has received too many requests"
        where: cluster.pasted
        shows: kubectl is refused even after its retries
    title: The API server refuses requests with 429 Too Many Requests
    cause: >-
      The API server sheds load: the client's priority level is full, or the server is still filling its caches after a start.
      The error does not say which client uses up the capacity.
    resolution:
      - text: See which flow schemas and priority levels have their requests rejected.
        command: kubectl get --raw /metrics | grep '^apiserver_flowcontrol_rejected_requests_total'
      - text: See which levels are full now.
        command: kubectl get --raw /debug/api_priority_and_fairness/dump_priority_levels

  - id: api-kind-not-served
    summary: A manifest uses a kind or an API version that the cluster does not serve.
    # Controllers log the same words when they look for an optional API.
    message: '<resource mapping not found for name|unable to recognize "><*>no matches for kind "<kind>" in version "<version>"'
    where: cluster.pasted
    shows: the API server does not offer the kind in that version
    let: {builtIn: 'version == "v1" || BuiltInGroups.exists(group, version.startsWith(group + "/"))'}
    per: [version]
    title: "The cluster does not serve {{every.kind}} in API version {{version}}"
    cause: >-
      [[{{if builtIn}}This release of Kubernetes has no such kind in that version: it was removed, is not turned on, or is misspelt.
      ||No CustomResourceDefinition offers that kind and version here. It is not installed yet, has other versions, or the command went to another
      cluster than was meant.]]
    resolution:
      - text: See in which version the cluster has the kind, if at all.
        forEach: true
        command: kubectl api-resources | grep -w {{kind}}
      - text: Check that this is the cluster that is meant.
        command: kubectl config current-context
