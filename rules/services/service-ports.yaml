version: 2
use: service-fault
each: deadPorts() as dead
cite: dead.port.targetPort
shows: where the Service sends its traffic
let: {service: dead.service, app: workload(dead.pod)}
confirm:
  - where: dead.problem == "name" || dead.proven
    request:
      what: the ports on which the pod really listens
      command: kubectl exec {{dead.pod.name}} -n {{dead.pod.namespace}} -- netstat -lntu
subject: service
also:
  - where: has(dead.nearest)
    shows: the port that the container declares
  - use: client-fails(dead)
cases:

  - id: service-target-port-mismatch
    summary: A Service's targetPort is one that its pods do not serve.
    verified: [lab]
    where: dead.problem != "protocol"
    title: >-
      {{service}} sends port {{dead.port.port}} to targetPort {{dead.port.targetPort}}, but its pods
      [[declare only {{dead.declared}}||declare no port]]
    cause: >-
      [[{{onlyIf(dead.problem == "name", "No container has a port of the name in the Service's targetPort, so that port has no endpoints")}}||The Service's targetPort is not a port that the containers declare, and nothing shows that they listen on it]].
      The pods of {{app}} are ready, but get no traffic through it.
    resolution:
      - text: Set targetPort to the port on which the container listens, here and in the manifest that the Service came from.
        command: kubectl edit service {{service.name}} -n {{service.namespace}}
        tested: true
      - use: check-endpoints

  - id: service-protocol-mismatch
    summary: A Service forwards another protocol than its pods serve.
    where: dead.problem == "protocol"
    title: >-
      {{service}} forwards port {{dead.port.port}} with protocol {{either(dead.port.protocol, "TCP")}}, but its pods serve
      {{either(dead.nearest.protocol, "TCP")}} on {{dead.nearest.containerPort}}
    cause: >-
      The protocol of the Service's port differs from the container's. A Service forwards only the protocol that it names, so
      {{either(dead.nearest.protocol, "TCP")}} clients do not reach the ready pods of {{app}}.
    resolution:
      - text: Set the port's protocol to {{either(dead.nearest.protocol, "TCP")}}, here and in the manifest that the Service came from.
        command: kubectl edit service {{service.name}} -n {{service.namespace}}
      - use: check-endpoints
