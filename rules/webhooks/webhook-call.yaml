# The API server's call to a webhook fails.
version: 2
define:
  tables:
    Reasons:
      - [no endpoints available, its Service has no ready pod]
      - ['service \S+ not found', its Service does not exist]
      - ['no service port [0-9]+ found', its Service lacks the port that its configuration names]
      - [unable to load root certificates, the caBundle in its configuration is not a certificate]
      - [could not find the requested resource, its server does not know the path that its configuration names]
      - [server gave HTTP response, its port does not speak TLS]
      - [connection refused, the connection is refused]
      - ['deadline exceeded|[Tt]imeout exceeded|i/o timeout|timed out', the call times out]
      - [no route to host, there is no route to it]
    Faults:
      - [has expired, has expired]
      - [unknown authority, 'is signed by an unknown authority, not by the CA in its caBundle']
      - [legacy Common Name, 'has its name only as a Common Name, not among its alternative names']
      - [valid for, is not valid for its Service's name]
  clauses:
    # A Machine reports a failed eviction, but the webhook is in the guest, where the pod is.
    webhook-service:
      - let:
          caller: subject
          address: calledService(failure.text)
          eviction: failedEviction(failure.text)
          service: lookup("Service", address.space, address.name)
          site: 'known(service.name) || !known(eviction) ? service : lookup("Pod", eviction.space, eviction.name)'
when: {use: webhook-service}
# The API server repeats the error of a webhook that fails open, without saying so again.
unless:
  - if: known(webhook)
    message: failing open <webhook>
    shows: the webhook fails open
  - where: failure.level == "error" && failure.text.matches('^"?Unhandled Error"? err="?failed calling webhook')
subject: site
per: ["either(address.name, webhook)"]
about: subject
as: failure
cases:

  - id: webhook-unavailable
    summary: The API server cannot reach an admission or conversion webhook, and so rejects requests.
    verified: [lab]
    symptom: true
    explains:
      - workload-unavailable|package-reconcile-failed|resource-not-ready|job-failed|deletion-stuck-* via caller
      - capi-drain-stuck via caller where known(eviction)
      - pod-not-ready|workload-unavailable
    any:
      - message:
          - 'failed calling <webhook|admission webhook> "<webhook>": <error...>'
          - "conversion webhook for <webhook>, Kind=<*> failed: <error...>"
          - 'failed calling webhook "<webhook>"'
          - 'failed to call webhook: <error...>'
        where: '!self.text.like("*failing open*|*x509:*")'
        shows: the call to the webhook fails
      # A paste that is cut before those words. The API server adds the time-out to a webhook's address.
      - message: ".svc:443/<*>?timeout=<*>: <error...>"
        from: event
        where: cluster.pasted && self.source == "text" && self.text.contains("Post ") && !self.text.like("*failing open*|*x509:*|*calling webhook*|*calling admission webhook*|*conversion webhook*|*/hooks.runtime.*")
        shows: the call to the webhook fails
    let: {reason: 'firstMatch(Reasons, failure.text, "the call fails")'}
    title: >-
      {{failure.text.contains("conversion webhook") ? "The conversion webhook for" : known(webhook) ? "Webhook" : "A webhook"}}[[ {{webhook}}|| behind {{service}}||]]
      is unavailable: {{reason}}
    cause: >-
      The API server cannot get an answer from the webhook[[ behind {{service}}]], because {{reason}}.
      It rejects every request that the webhook must see.
    resolution:
      - text: Check that the webhook's Service has ready pods, and fix them if not.
        command: kubectl get endpoints,pods -n {{service.namespace}} -o wide
      - text: If they are ready, check that the control plane nodes can reach them, past any network policy, firewall or proxy.
        if: '!reason.like("its *|the caBundle*")'
      - text: If the webhook's owner was uninstalled, find the configuration that it left behind, and delete that.
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
        risk: Without the configuration, requests are no longer checked or given defaults. Never delete a Supervisor's own.

  - id: webhook-certificate-invalid
    summary: The API server does not accept a webhook's serving certificate.
    refines: [certificate-expired, webhook-unavailable]
    message:
      - 'failed calling <webhook|admission webhook> "<webhook>"<*>x509: <error...>'
      - "conversion webhook for <webhook>, Kind=<*>x509: <error...>"
    where: '!self.text.contains("failing open")'
    shows: the webhook's certificate is rejected
    let: {fault: 'firstMatch(Faults, error, "is invalid")'}
    title: "The certificate of webhook {{webhook}} {{fault}}"
    cause: >-
      The webhook's TLS certificate {{fault}}, so the API server does not call it, and rejects every request that it must see.
    resolution:
      - text: Find the Secret that holds the certificate, and have its issuer renew it and set the webhook configuration's caBundle.
        command: kubectl get secrets,pods -n {{service.namespace}}
      - text: If the Secret is already right, restart the webhook's pods, which may still serve the old certificate.
        command: kubectl rollout restart deployment <name> -n {{service.namespace}}
        risk: Requests that need the webhook fail until a new pod is ready.
