# A workload does not do its job.
version: 2
cases:

  - id: workload-unavailable
    summary: A Deployment's rollout has passed its deadline.
    symptom: true
    object: unhealthy Deployment as app
    where: condition(app, "Progressing").reason == "ProgressDeadlineExceeded"
    shows: the rollout has passed its deadline
    title: "The rollout of {{app}} is stuck"
    cause: >-
      The new pods did not become ready within the Deployment's progress deadline.
      [[{{or(app.status.availableReplicas, 0)}} of {{plural(app.spec.replicas, "pod")}} can serve.]]
    resolution:
      - text: Find the new ReplicaSet, and read its events and those of its pods.
        command: kubectl describe deployment {{app.name}} -n {{app.namespace}}
      - text: If the new version is at fault, go back to the one before.
        command: kubectl rollout undo deployment {{app.name}} -n {{app.namespace}}
        risk: It undoes the last change to the pod template. A package or operator that manages the Deployment will apply it again.

  - id: job-failed
    summary: A Job has failed for good.
    symptom: true
    refines: pod-not-ready
    any:
      - object: unhealthy Job
        where: condition(job, "Failed").status == "True"
        cite: either(condition(job, "Failed").reason, condition(job, "Failed").status)
        shows: the Job has failed
      - message: [Job has reached the specified backoff limit, Job was active longer than specified deadline]
        about: job
        from: event
        as: event
        shows: the Job has failed
    let:
      reason: either(condition(job, "Failed").reason, event.reason)
      since: either(age(condition(job, "Failed").lastTransitionTime), age(job))
    also:
      - all:
          - object: unhealthy Pod of job
          - let: {crash: failure(pod)}
          - use: end-of-log
            shows: the end of its pod's log
    adjust:
      - if: workload(job) != job && (age(workload(job).status.lastSuccessfulTime) < since || related(workload(job), "Job").exists(j, healthy(j) && either(age(j) < age(job), j.name > job.name)))
        severity: info
        because: A later run of its CronJob has succeeded.
      - severity: info if since > duration("24h") && workload(job) == job
        because: That was {{since}} ago.
    title: >-
      {{job}} has failed[[: {{shorten(crash.error.text, 100)}}||: {{reason == "DeadlineExceeded" ? "it ran past its deadline" : reason == "BackoffLimitExceeded" ? "its pods failed too often" : reason == "FailedIndexes" ? "some of its indexes failed" : reason}}]]
    cause: >-
      The Job has given up[[ ({{reason}})]] and starts no more pods.
      [[Container {{crash.container}} of its pod exited with code {{crash.exitCode}}.]]
    resolution:
      - text: Read the log of its pods, if they are still there.
        command: kubectl logs -n {{job.namespace}} -l job-name={{job.name}} --all-containers --tail=50
      - text: Read its limits and events. Once the cause is fixed, the Job has to be created again.
        command: kubectl describe job {{job.name}} -n {{job.namespace}}

  - id: autoscaler-missing-request
    summary: A HorizontalPodAutoscaler cannot work out a utilization, because a container requests none of the resource.
    message: "utilization: missing request for <resource>< in container <container> of Pod|>"
    about: subject
    from: [event, condition]
    shows: the autoscaler has no request to measure against
    adjust:
      - severity: info if !cluster.pasted
        because: The pods that run are not affected.
    title: "[[Autoscaler {{subject.name}}||An autoscaler]] cannot scale on {{resource}}: [[container {{container}}||a container]] has no {{resource}} request"
    cause: Utilization is use as a share of the request, so every container of the pods, sidecars included, must request {{resource}}.
    resolution:
      - text: Find the workload that it scales, and set the request in each container.
        command: kubectl get hpa -n {{subject.namespace}}
        risk: The change replaces the pods.
