# A policy engine is down, and its webhook fails closed.
version: 2
use: cluster-fault
refines: webhook-unavailable
about: subject
as: failure
where: '!failure.text.like("*x509:*|*failing open*")'
shows: a request is refused because $engine's webhook cannot be called
when:
  - let: {caller: subject}
  - use: webhook-site
confirm:
  - any:
      - message: 'failed calling webhook<*>no endpoints available for service "$service"'
        shows: no $engine pod is ready
      - all:
          - object: unhealthy Pod named $pods as server
            shows: $engine's pod is not ready
          - absent:
              object: healthy Pod named $pods as ready
    request:
      what: the state of $engine's pods
      command: kubectl get pods -n $namespace -o wide
subject: site
title: $engine is down, and its fail-closed admission webhook blocks API requests
cause: >-
  The API server cannot call $engine's webhook, and with failurePolicy Fail it refuses every request that the webhook
  covers. That can include the pods and nodes that $engine itself needs in order to come back.
resolution:
  - text: Find why $engine's pods are not ready. If they can be started, nothing more is needed.
    command: kubectl describe pods -n $namespace
verified: [article]
cases:

  - id: webhook-gatekeeper-down
    summary: Gatekeeper is down, and its fail-closed webhook blocks API requests.
    $engine: Gatekeeper
    $service: gatekeeper-webhook-service
    $pods: gatekeeper-controller-manager-*
    $namespace: gatekeeper-system
    message:
      - 'Internal error occurred: failed calling webhook "<hook>.gatekeeper.sh"'
      - "Failed calling webhook, failing closed <hook>.gatekeeper.sh"
    resolution:
      - text: If the webhook blocks their recovery, keep a copy of its configuration.
        command: kubectl get validatingwebhookconfiguration gatekeeper-validating-webhook-configuration -o yaml > gatekeeper-webhook.yaml
      - text: Then delete it.
        command: kubectl delete validatingwebhookconfiguration gatekeeper-validating-webhook-configuration
        risk: No Gatekeeper policy is enforced until it is restored. An operator that manages Gatekeeper may put it back too early.
      - text: The call that fails is to the mutating webhook, so treat its configuration in the same way.
        if: hook == "mutation"
        command: kubectl get mutatingwebhookconfiguration gatekeeper-mutating-webhook-configuration -o yaml
      - text: Once the pods are ready, deploy the webhook configuration again.
        command: kubectl get pods -n gatekeeper-system
    references:
      - title: "Gatekeeper: Failing Closed"
        url: https://github.com/open-policy-agent/gatekeeper/blob/master/website/docs/failing-closed.md

  - id: webhook-kyverno-down
    summary: Kyverno is down, and its fail-closed webhook blocks API requests.
    $engine: Kyverno
    $service: <*>kyverno-svc
    $pods: kyverno-admission-controller-*
    $namespace: kyverno
    message: 'failed calling webhook "<hook>.kyverno.svc-fail'
    resolution:
      - text: If the webhooks block their recovery, delete the validating configuration.
        command: kubectl delete validatingwebhookconfiguration kyverno-resource-validating-webhook-cfg
        risk: No policy is enforced until Kyverno is back.
      - text: Delete the mutating one too.
        command: kubectl delete mutatingwebhookconfiguration kyverno-resource-mutating-webhook-cfg
        risk: Objects created meanwhile are not mutated.
      - text: Check that Kyverno writes both again when it recovers. Then review its namespace exclusions, and run three replicas.
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
    references:
      - title: "Kyverno: Troubleshooting"
        url: https://github.com/kyverno/website/blob/main/src/content/docs/docs/guides/troubleshooting.md
