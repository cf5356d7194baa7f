version: 2
id: rbac-denied
summary: RBAC denies a service account or user something that it keeps asking for.
# The refusal is proved, but not whether a binding is missing or the wrong identity is used.
confidence: likely
explains: container-crash-*|probe-*|pod-not-ready
message:
  - User "<user>" cannot <verb> <resource|path> "<resource>"
  - User "<user>" cannot <verb> <resource> <in the namespace|at the cluster scope>
shows: the API server denies the request
let:
  space: capture(message.text, 'in the namespace "<name>"').name
  group: capture(message.text, 'in API group "<name>"').name
unless:
  # The node authorizer, not RBAC, refuses a kubelet the objects of pods that are not on its node.
  - where: user.startsWith("system:node:") && message.text.like("*no relationship found*|*no path found*")
  - where: user == "system:anonymous" && !cluster.pasted
until:
  # Control plane components and probes are denied until the API server has loaded its roles, and a kubelet until it has its certificate.
  - message: [Caches are synced, successfully acquired lease]
    where: user.startsWith("system:kube-")
  - message: Successfully registered node
    where: user == "system:anonymous" || user.startsWith("system:node:")
  - message: "</healthz|/livez|/readyz> returned 200"
    where: resource.like("/healthz|/livez|/readyz")
per: [user]
adjust:
  - if: >-
      !user.startsWith("system:") && verb.like("get|list") &&
      (!cluster.pasted || objects("Pod").exists(p, !healthy(p)) || user.startsWith("sso:") && message.text.contains("cluster scope"))
    severity: info
    because: It is a person's read that was refused, as is usual for an SSO login on a Supervisor.
title: "RBAC does not allow {{user}} to {{verb}} {{resource}}[[ in namespace {{space}}]][[{{user == 'system:anonymous' ? ': the request carried no credentials' : ''}}]]"
cause: >-
  No Role or ClusterRole that is bound to {{user}} gives it permission to {{verb}} {{resource}}[[ of API group {{group}}]][[ in namespace {{space}}|| across the cluster]].
  [[{{size(every.resource) > 1 ? "In all, it is denied " + text(every.resource) + "." : ""}}]]
  [[{{if user == "system:anonymous"}}That user means that the request carried no credentials.]]
resolution:
  - text: See what it may do.
    command: kubectl auth can-i --list --as={{user}}[[ -n {{space}}]]
  - text: Add the permission to its role, or restore the binding that the component's manifest has.
    if: user != "system:anonymous"
    risk: Grant only what is denied; cluster-admin would hand over the whole cluster.
  - text: Give the client a token or a client certificate. Do not grant the permission to system:anonymous, which is anyone.
    if: user == "system:anonymous"
  - text: Check that the answer is yes.
    if: '!resource.contains("/") && user != "system:anonymous"'
    command: kubectl auth can-i {{verb}} {{resource}}[[.{{group}}]] --as={{user}} [[-n {{space}}||-A]]
