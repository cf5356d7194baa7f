# Lines that look like errors, and mean nothing by themselves.
version: 2
severity: info
per: [cluster.id]
cases:

  - id: noise-authentication-lookup
    summary: A starting control plane component is refused a ConfigMap, and goes on without it.
    refines: rbac-denied
    message: 'looking up in-cluster authentication configuration<*>User "system:kube-<component>" cannot'
    shows: the component is refused the ConfigMap as it starts
    when:
      - message: Continuing without authentication configuration
        shows: it goes on
    title: kube-{{component}}'s refused look-up of extension-apiserver-authentication is start-up noise
    cause: The component starts before the API server has loaded its roles, and goes on without the ConfigMap. It matters only if other denials follow and last.

  - id: noise-component-status
    summary: The deprecated ComponentStatus API probes ports that are turned off.
    message: 127.0.0.1:<10251|10252>/healthz
    where: self.text.contains("refused") && !self.text.contains("probe failed")
    shows: the old insecure port is closed
    title: '"Unhealthy" in kubectl get componentstatuses is harmless here'
    cause: That deprecated API probes the insecure ports of the scheduler and controller manager, which kubeadm turns off. It says nothing of their health.
    resolution:
      - text: Check the components' pods instead.
        command: kubectl get pods -n kube-system -l tier=control-plane

  - id: noise-tls-probe
    summary: A health check opens a TLS port and closes it without a handshake.
    message:
      - "TLS handshake error from <*>: EOF"
      - rejected connection< from <*>(error "EOF"|<*>"error":"EOF">
    shows: a client closed the connection before the handshake
    title: TLS handshakes that end in EOF are harmless port checks
    cause: A TCP probe or a load balancer checks that the port is open and hangs up, which the server logs as a failed handshake. A certificate fault would be named in the error.

  - id: noise-update-conflict
    summary: Two writers changed one object at once, and the loser tries again.
    message: the object has been modified; please apply your changes
    where: cluster.pasted || self.level.like("warning|error")
    shows: an update lost a race
    title: '"The object has been modified" errors are harmless update conflicts'
    cause: Kubernetes refuses an update that was made from an outdated copy. The controller reads the object again and retries, so nothing is lost.

  - id: noise-watch-restarted
    summary: A client's watch fell behind and was started again.
    message:
      - too old resource version
      - required revision has been compacted
    where: cluster.pasted || self.level.like("warning|error")
    shows: a watch asked for history that is gone
    title: '"Too old resource version" and "revision has been compacted" are harmless'
    cause: etcd keeps only a few minutes of history. A client that asks for more lists its objects again and goes on watching.

  - id: noise-webhook-fails-open
    summary: A webhook cannot be called, and its failure policy lets the requests pass.
    message: Failed calling webhook, failing open <webhook>
    shows: the API server goes on without the webhook
    also:
      - message: failed calling webhook "<webhook>"
        shows: it logs the error once more
    per: [webhook]
    title: "Webhook {{webhook}} cannot be called, but it fails open and blocks nothing"
    cause: Its failurePolicy is Ignore, so the API server admits the requests without it. Meanwhile they miss its checks and changes, and may wait for its time-out.
    resolution:
      - text: If the webhook is still wanted, find its Service and fix that.
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
