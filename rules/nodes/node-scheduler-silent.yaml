version: 2
id: node-scheduler-silent
summary: Pods wait for a node, and no scheduler has looked at them.
verified: [lab]
confidence: likely
symptom: true
refines: pod-not-ready
needs: [scheduler]
# A scheduler sets PodScheduled within seconds, even where it finds no node.
object: unhealthy Pod
where: >-
  pod.status.phase == "Pending" && !has(pod.spec.nodeName) && !has(condition(pod, "PodScheduled").status) &&
  !has(pod.metadata.deletionTimestamp) && age(pod) > duration("1m")
cite: pod.status.phase
shows: the pod has no node, and no PodScheduled condition
let: {scheduler: 'either(pod.spec.schedulerName, "default-scheduler")'}
unless:
  - message: [FailedScheduling, nodes are available]
    about: pod
    shows: a scheduler has tried
also:
  - object: Pod named kube-scheduler-* in kube-system as instance
    request:
      what: the scheduler's state and log
      command: kubectl logs -n kube-system -l component=kube-scheduler --tail=100
per: [scheduler]
title: '{{scheduler == "default-scheduler" ? "The scheduler" : "Scheduler " + scheduler}} is not placing pods: {{workloads(subjects)}} stays Pending without a verdict'
cause: >-
  No scheduler has looked at the pod in {{age(pod)}}, so the one that it names is not running or not working.
  A scheduler that finds no node says so in a condition and an event, and the pod has neither.
resolution:
  - text: See which scheduler the pod asks for.
    command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.schedulerName}'
  - text: Check that kube-scheduler runs and renews its lease.
    if: scheduler == "default-scheduler"
    command: kubectl get lease kube-scheduler -n kube-system -o yaml
