# A Service gets no address, port or endpoint.
version: 2
cases:

  - id: service-load-balancer-pending
    summary: A Service of type LoadBalancer has no external address.
    needs: load-balancer
    symptom: true
    any:
      - object: Service
        where: >-
          service.spec.type == "LoadBalancer" && size(service.status.loadBalancer.ingress) == 0 &&
          size(seen(service.spec.externalIPs)) == 0 && !known(service.metadata.deletionTimestamp)
        cite: service.spec.type
        shows: '{{service.name}} is a LoadBalancer without an address'
      # VKS says this a few times for every new Service.
      - message: VirtualMachineService IP not found
        about: service
        where: cluster.pasted && !collected(service) && either(self.span >= duration("5m"), self.source != "event")
        shows: the Supervisor has given it no address
    grace: 5m
    per: [cluster.id]
    title: '{{subjects}} {{size(subjects) == 1 ? "has" : "have"}} no load balancer address[[ after {{age(service)}}]]'
    cause: >-
      No load balancer has given the Service an external IP, so it stays pending and cannot be reached that way.
    resolution:
      - text: Read the Service's events. If it has none, the cluster may have nothing that provides load balancers.
        command: kubectl describe service {{service.name}} -n {{service.namespace}}
      - text: For a VKS cluster, see whether the Supervisor has an address for it, and what its events say.
        if: cluster.role == "guest" || cluster.pasted
        runOn: supervisor
        command: kubectl describe virtualmachineservices,services -n {{cluster.namespace}}

  - id: service-load-balancer-failed
    summary: The load balancer's controller reports an error for a Service.
    symptom: true
    needs: load-balancer if error.matches("(?i)deadline|timed? ?out|IP not found")
    refines: service-load-balancer-pending
    message:
      - "Error <syncing load balancer|creating load balancer (will retry)>: <error...>"
      - 'error processing service <*> failed to ensure load balancer: <error...>'
      - 'Failed to allocate IP for "<*>": <error...>'
    about: service
    latest: true
    # VKS says this for as long as it waits, and it names no cause.
    where: '!error.contains("VirtualMachineService IP not found") && (cluster.pasted || !self.text.contains("processing service"))'
    shows: the controller fails
    unless: size(seen(service.status.loadBalancer.ingress)) > 0
    title: '{{service}} gets no load balancer address: {{shorten(either(capture(error, "failed to ensure load balancer<*>: <rest...>").rest, error), 100)}}'
    cause: 'The controller that provides load balancers fails for this Service: {{shorten(error, 400)}}'
    resolution:
      - text: Read the whole error. The controller tries again by itself once its cause is gone.
        command: kubectl describe service {{service.name}} -n {{service.namespace}}

  - id: service-allocation-refused
    summary: A Service is refused because its node port is taken, or no node port or cluster IP is left.
    refines: api-object-invalid
    message:
      - "nodePort: Invalid value: <port>: provided port is already allocated"
      - "failed to allocate a <nodePort: |serviceIP<*>>range is full"
    about: subject
    shows: the API server refuses the Service
    let: {addresses: message.text.contains("serviceIP")}
    per: [addresses, 'either(port, "")']
    title: 'A Service cannot be created: [[node port {{port}} is already taken||{{addresses ? "the Service CIDR has no free address" : "no node port is free"}}]]'
    cause: >-
      [[{{onlyIf(addresses, "Each Service that is not headless takes a cluster IP from the Service CIDR, and all are in use.")}}||A node port belongs to one Service in the whole cluster, whatever its namespace. Services of type LoadBalancer take them too.]]
    resolution:
      - text: Find the Service that has the port. Choose another, or leave nodePort out to be given a free one.
        if: known(port)
        command: kubectl get services -A | grep :{{port}}/
      - text: Look for Services that are no longer needed.
        if: "!known(port)"
        command: kubectl get services -A

  - id: service-no-endpoints
    summary: A pasted error says that a Service has no ready pod behind it.
    symptom: true
    # In a bundle, the Service and its pods tell more.
    if: cluster.pasted
    any:
      - message: 'no endpoints available for service "<name>"'
        where: '!self.text.matches("(?i)webhook|apiservice")'
        shows: the API server finds no pod to pass the request to
      # An ingress controller says this for a moment at each rollout, so a request must have failed too.
      - all:
          - message: 'Service "<name>" does not have any active Endpoint'
            shows: the ingress controller finds no pod to pass requests to
          - message: [503 Service Temporarily Unavailable, 503 Service Unavailable]
            shows: a request fails
    per: [name]
    title: Service {{name}} has no endpoints
    cause: >-
      No ready pod stands behind the Service, so requests to it fail. Its selector and the state of its pods, which tell why, are not in the input.
    resolution:
      - text: Compare the Service's selector and ports with the pods' labels, and see whether those pods are ready.
        command: kubectl get services,endpoints,pods -n <namespace> -o wide --show-labels
