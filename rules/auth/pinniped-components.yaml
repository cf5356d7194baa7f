# One of Pinniped's own components does not work.
version: 2
define:
  tables:
    Reasons:
      - [healthy agent pod, no kube-cert-agent pod is running]
      - [healthy kube-controller-manager pod, it finds no running kube-controller-manager pod]
tags: pinniped
per: [cluster.id]
cases:

  - id: pinniped-cert-agent-unhealthy
    summary: The Pinniped Concierge cannot get the cluster's signing key from its kube-cert-agent.
    symptom: true
    any:
      # Strategies are no conditions, so they give no message.
      - all:
          - object: CredentialIssuer as issuer
          - each: issuer.status.strategies as strategy
            where: strategy.status == "Error" && strategy.message.like("could not find a healthy *|could not exec into agent pod *")
            shows: the Concierge has no signing key
          - let: {problem: strategy.message}
      - all:
          - message:
              - could not find a healthy <agent|kube-controller-manager> pod (
              - could not exec into agent pod
            as: failure
            by: pod
            shows: the Concierge has no signing key
          # It says so a few times whenever the agent starts or moves.
          - where: cluster.pasted || failure.span >= duration("5m")
          - let: {problem: failure.text}
    let: {reason: 'firstMatch(Reasons, problem, "it cannot exec into the kube-cert-agent pod")'}
    unless:
      # Where the control plane is hidden, the impersonation proxy serves instead and this error is permanent.
      - all:
          - object: CredentialIssuer as working
            where: "!known(issuer) || working.name == issuer.name"
          - each: working.status.strategies
            where: self.status == "Success"
    grace: 5m
    also:
      - object: Deployment named *kube-cert-agent as agent
        where: agent.spec.replicas == 0
        shows: the agent is scaled to zero
    title: The Pinniped Concierge cannot get the cluster's signing key because {{reason}}
    cause: >-
      The Concierge reads the cluster's signing key through a kube-cert-agent pod beside kube-controller-manager,
      and {{reason}}.[[ {{agent}} is scaled to zero.]] Without the key it issues no client
      certificates, and logins through Pinniped fail unless its impersonation proxy is in use.
    resolution:
      - text: If the agent was scaled down to let a node drain, scale it up again once the drain is over.
        if: known(agent)
        command: kubectl scale deployment -n {{agent.namespace}} {{agent.name}} --replicas=1
      - text: Check that kube-controller-manager runs, and that an agent pod runs on the same node.
        command: kubectl get pods -A -o wide | grep -E 'kube-cert-agent|kube-controller-manager'
      - text: Check that the strategy KubeClusterSigningCertificate has the status Success.
        command: kubectl get credentialissuers -o yaml
    verified: [upstream]
    references:
      - title: Pinniped's kube-cert-agent controller
        url: https://github.com/vmware-tanzu/pinniped/blob/main/internal/controller/kubecertagent/kubecertagent.go

  - id: vks-pinniped-supervisor-not-leader
    summary: A pinniped-supervisor pod cannot create its serving certificate because it is not the leader.
    use: supervisor-fault
    # No replica can take the leader lock while etcd refuses writes.
    needs: [etcd]
    explains:
      - pod-not-ready|probe-readiness-*
      # Controllers that need all of API discovery exit while Pinniped's API is down.
      - container-crash-*|apiservice-unavailable via same-cluster where symptom.name.like("*pinniped*|*tkg-controller-manager*")
      - container-crash-*|apiservice-unavailable via client
    when:
      - message: '<could not create secret|Resource:"secrets"><*>write attempt rejected as client is not leader'
        by: pod
        shows: the pod may not create the certificate's Secret
      - message: not loading an empty serving certificate from "supervisor-serving-cert"
        by: pod
        as: lack
        shows: it has no serving certificate
      # Every replica says both once while it starts, and those that do not lead go on saying the first.
      - any:
          - where: collected(pod) || cluster.pasted
          - message: not loading an empty serving certificate from "supervisor-serving-cert"
            by: pod
            atLeast: 10
    unless:
      # Something else keeps it from being ready, and the lines are only those of a start.
      - if: '!either(lack.span > duration("5m") && age(lack) < duration("10m"), false)'
        any:
          - where: condition(nodeOf(pod), "Ready").status.like("Unknown|False")
          - message: OOMKilled
            about: pod
            from: [state, last-state]
            where: failure(pod).exited || age(self) < duration("15m")
    grace: 5m
    confirm:
      - object: unhealthy pod
        cite: condition(pod, "Ready").status
        shows: the pod is not ready
        request:
          what: whether the pinniped-supervisor pods are ready
          runOn: supervisor
          command: kubectl get pods -n vmware-system-pinniped -o wide
    also:
      - message: "supervisor.pinniped.dev/<*>the server is currently unable to handle the request"
        by: client
        where: "!healthy(client)"
        shows: another controller fails on Pinniped's API
    title: pinniped-supervisor cannot create its serving certificate because it is not the leader
    cause: >-
      Only the replica that holds the leader lock may write the certificate's Secret,
      and [[{{pod}}||this pod]] does not hold it. Without the Secret it never becomes
      ready. A Supervisor upgrade then stops at the Pinniped component, and controllers
      such as the TKG controller keep restarting.
    appliesTo: Supervisor 7.x and 8.x; seen in a Pinniped upgrade from v0.13.0 to v0.22.0
    resolution:
      - text: >-
          Engage Broadcom Support, who will validate the environment and deal with the
          missing Secret and the leader lock. No repair for customers is published.
        supportOnly: true
    verified: [article]
    references:
      - title: 'Broadcom KB: Kubernetes Status Shows System Pod "Pinniped Supervisor" Not Running After Supervisor Cluster Upgrade'
