version: 2
id: quota-used-up
summary: A ResourceQuota is used up, though nothing is seen to be refused.
severity: info
# With no refusal on record, it must not come before a fault that has a cause.
symptom: true
when:
  - object: ResourceQuota as quota
  - each: quota.status.hard as resource
    where: quantity(quota.status.hard[resource]) > 0.0 && quantity(quota.status.used[resource]) >= quantity(quota.status.hard[resource])
    shows: all of it is in use
unless:
  - message: "exceeded quota: <name>,"
    where: name == quota.name
    shows: a refusal is on record
objects: ['lookup("Namespace", "", quota.namespace)']
adjust:
  - severity: warning if age(quota) < duration("1h")
    because: It filled up within an hour of being made. A refused kubectl request leaves no event, so check that all that was applied exists.
title: "{{quota}} is used up: {{resource}} {{quota.status.used[resource]}} of {{quota.status.hard[resource]}}"
cause: The ResourceQuota leaves no room for more {{every.resource}}, so the next request for any is refused.
resolution:
  - text: See what counts against the quota, and raise it if more is needed.
    command: kubectl describe resourcequota {{quota.name}} -n {{quota.namespace}}
