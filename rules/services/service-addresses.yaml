# An address in a workload's environment does not lead to the Service that it should.
version: 2
define:
  clauses:
    client-fails-on-address:
      $purpose: that it uses the address
      where: use.proven
      cite: use.failure
      shows: a client fails to reach it
      request:
        what: the client's log, to see $purpose
        command: kubectl logs {{app.kind.lowerAscii()}}/{{app.name}} -n {{app.namespace}} --all-containers --tail 200
  parts:
    failing-address:
      use: service-fault
      confirm: {use: client-fails-on-address}
each: danglingAddresses() as use
cite: use.variable.value
shows: the address in {{use.variable.name}}
when:
  - let: {app: workload(use.holder)}
subject: app
cases:

  - id: service-address-wrong-name
    summary: An address in a workload's environment names no Service, and looks mistyped or is failing.
    where: '!has(use.service) && !has(use.server) && (has(use.meant) || has(use.failure))'
    use: failing-address
    per: [app.namespace, use.host]
    title: '{{use.variable.name}} of {{app}} points to {{use.address}}, but no Service has that name'
    cause: >-
      The address in the environment variable {{use.variable.name}} names a Service that does not exist, so DNS cannot resolve
      it.[[ {{use.meant}} is probably the one that is meant.]]
    resolution:
      - text: List the Services.
        command: kubectl get services -A
      - text: Correct the variable[[ to name {{use.meant.name}} in namespace {{use.meant.namespace}}]], or create the Service.
        command: kubectl edit {{app.kind.lowerAscii()}} {{app.name}} -n {{app.namespace}}
        risk: This replaces the workload's pods.

  - id: service-address-wrong-port
    summary: An address in a workload's environment has a port that its Service does not offer.
    where: has(use.service)
    when:
      - let: {service: use.service}
      - object: service
        cite: service.spec.ports[0].port
        shows: the Service's port
    use: failing-address
    per: [service, use.port]
    title: >-
      {{use.variable.name}} of {{app}} points to {{use.address}}, but that Service offers only port {{service.spec.ports.map(p, p.port)}}
    cause: >-
      The port of the address in the environment variable {{use.variable.name}} is not a port of {{service}}, so nothing answers
      there.[[{{if service.spec.ports.exists(p, known(p.targetPort) && text(p.targetPort) == text(use.port))}} It is the port of the pods behind the Service, not the Service's own.]]
    resolution:
      - text: If the client is wrong, correct the variable.
        command: kubectl edit {{app.kind.lowerAscii()}} {{app.name}} -n {{app.namespace}}
        risk: This replaces the workload's pods.
      - text: If the Service is wrong, correct its port.
        command: kubectl edit service {{service.name}} -n {{service.namespace}}
        risk: Clients that use the present port lose it.

  - id: service-missing
    summary: Clients address a workload by its name, and it has no Service.
    where: '!has(use.service) && has(use.server)'
    let: {server: workload(use.server)}
    unless: server == app
    use: failing-address
    per: [server]
    title: 'Service {{use.host}} does not exist, though {{server}} does and {{subjects}} {{size(subjects) == 1 ? "calls" : "call"}} it'
    cause: >-
      The address {{use.address}} in the environment variable {{use.variable.name}} needs a Service of that name. There is none, so DNS cannot resolve it.
    resolution:
      - text: See whether the Service has another name, or a quota refused it.
        command: kubectl get services,resourcequota -n {{server.namespace}}
      - text: Apply the Service's manifest again.

  - id: service-address-unused
    summary: An address in a workload's environment names no Service, and nothing fails on it.
    severity: info
    where: '!has(use.service) && !has(use.server) && !has(use.meant) && !has(use.failure)'
    let: {host: use.host}
    per: [cluster.id]
    title: 'No Service answers to {{every.host}}, named in the environment of {{subjects}}'
    cause: >-
      No log complains of the address and no Service has a name like it, so it may belong to a feature that is off, or be resolved outside the cluster.
    resolution:
      - text: If the address is needed, check that it resolves from the pod.
        command: kubectl exec {{app.kind.lowerAscii()}}/{{app.name}} -n {{app.namespace}} -- getent hosts {{use.host}}

  - id: service-address-stray
    summary: A variable that is named for a Service beside its workload holds another address.
    use: service-fault
    each: strayAddresses() as use
    when:
      - use: client-fails-on-address
        $purpose: whether it fails on the address
    suspect:
      - each: strayAddresses() as use
        cite: use.variable.value
        shows: the address in {{use.variable.name}}
        let: {app: workload(use.holder)}
    per: [app, use.variable.name]
    title: '{{use.variable.name}} of {{app}} points to {{use.address}}, not to Service {{use.meant.name}} beside it'
    cause: >-
      The address in the environment variable {{use.variable.name}} does not lead to {{use.meant}}, which has the variable's name, that port and ready pods.
      {{has(use.failure) ? "Connections to the address fail." : "No log shows it failing, so it may be set so on purpose."}}
    resolution:
      - text: If that Service is meant, set the variable's host to {{use.meant.name}}.
        command: kubectl edit {{app.kind.lowerAscii()}} {{app.name}} -n {{app.namespace}}
        risk: This replaces the workload's pods.
