# A rule to start from. docs/rule-format.md has every key and function, and
# `tkg-analyze rules show ID` prints any built-in rule as an example.
version: 2
id: RULE-ID
summary: A pod cannot start because its licence has expired.
severity: warning # critical, warning or info

# General findings that this one accounts for. They fold under it.
explains: [container-crash-loop]

# A message matches in an event, a condition, a container's state, a log or a
# paste. <name> captures one word, <name...> any text, and <*> skips text.
# Further clauses that must be true go under `when`.
message: "RULE-ID: licence <licence> has expired"
about: pod # binds the pod that said it, or that it was said about
shows: the licence has expired

# True: the finding is confirmed. False: there is none. Unknown, because the
# input lacks the pod: it is only likely, and the report asks for the request.
confirm:
  - object: unhealthy pod
    request:
      what: the pod's state
      command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o yaml

# Any of these, if true, rules the finding out.
unless:
  - where: has(pod.metadata.deletionTimestamp) # CEL

# {{…}} is an expression. Text in [[…]] is left out where a value in it is not known.
title: "{{workload(pod)}} cannot start: licence {{licence}} has expired"
cause: The program checks its licence when it starts[[ on node {{pod.nodeName}}]], and exits.
resolution:
  - text: Renew the licence, then restart the pod.
    command: kubectl delete pod {{pod.name}} -n {{pod.namespace}}
    risk: The pod is deleted, and returns only if a controller owns it.
references:
  - title: The title of the article that this rule comes from
