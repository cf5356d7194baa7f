version: 2
define:
  expressions:
    # The `space` and `name` of the pod whose eviction an error is about.
    failedEviction(error): either(failedMachineEviction(error), capture(error, 'error when evicting pods/"<name>" -n "<space>"'))
    # The same, in the words of a Machine's condition.
    failedMachineEviction(error): >-
      either(capture(error, "Pod <space>/<name>: failed to evict Pod"), capture(error, "Pods <space>/<name>, <*>: failed to evict Pod"))
    # The `name` and `space` of the Service that an error calls.
    calledService(error): capture(error, "https://<name>.<space>.svc")
  clauses:
    # Binds `site`, where the webhook of `failure` is at fault. A Machine reports a failed eviction, but the webhook is in the guest, where the pod is.
    webhook-site:
      - let:
          eviction: failedEviction(failure.text)
          site: 'known(eviction) ? lookup("Pod", eviction.space, eviction.name) : subject'
