# The kernel kills a container for lack of memory.
version: 2
define:
  expressions:
    deniesKill(said): 'said.text.matches("(?i)OOMKilled\\W{1,4}false|\\b(no|not|never|avoid|prevent) (\\w+ )?OOMKilled")'
    searchesForKills(said): 'said.text.matches("(?i)\\{[^}]*reason(=~|!=|=)\\W?OOMKilled[^}]*\\}\\s*($|[=>)\\[])|grep .*OOMKilled|==\\s*\\W?OOMKilled")'
    killMatters(pod, kill): kill.source == "event" || cluster.pasted || age(kill) < duration("15m") || failure(pod).exited && either(failure(pod).container == kill.container, true)
    hasNoLimit(victim, limit): '!cluster.pasted && known(victim.spec.image) && known(present(limit)) && !present(limit)'
    jobOf(pod): lookup("Job", pod.namespace, pod.metadata.ownerReferences[0].name)
    jobIndex(pod): either(pod.metadata.annotations["batch.kubernetes.io/job-completion-index"], "")
    redid(retry, pod, kill): retry.status.phase == "Succeeded" && age(retry) < age(kill) + duration("1s") && jobIndex(retry) == jobIndex(pod)
    succeededLater(job, pod, kill): condition(job, "Complete").status == "True" || !collected(job) && seen(related(job, "Pod")).exists(retry, redid(retry, pod, kill))
cases:

  - id: container-oom-killed
    summary: A container is killed for running out of memory.
    verified: [lab]
    refines: ["container-crash-*", container-create-failed, "probe-*", pod-sandbox-failed]
    explains:
      - container-oom-in-kernel-log via same-node
      - container-oom-in-kernel-log via same-cluster where !known(pod.nodeName) || !known(nodeOf(symptom).name)
    about: pod
    as: kill
    any:
      - message: [container init was OOM-killed, OOMKilled]
        from: [state, last-state, event]
        where: '!deniesKill(self) && !searchesForKills(self) && killMatters(pod, self)'
        shows: the container was killed for lack of memory
      # Between two kills, a container runs and may even be ready.
      - message: OOMKilled
        from: last-state
        current: 15m
        where: container(pod, self.container).status.restartCount >= 2
        shows: the container was killed for lack of memory
    let:
      atStart: kill.text.contains("container init")
      victim: either(container(pod, kill.container), onlyItem(seen(containers(pod))))
      limit: victim.spec.resources.limits.memory
    also:
      - where: present(limit)
        cite: victim.spec.resources.limits.memory
        shows: its memory limit
    adjust:
      - severity: info if pod.status.phase == "Failed" && pod.metadata.ownerReferences[0].kind == "Job" && succeededLater(jobOf(pod), pod, kill)
        because: A later try of the Job has succeeded.
      - severity: info if kill.source == "last-state" && victim.status.ready == true && victim.status.restartCount < 2 && size(containers(pod)) > 1
        because: That happened once, and the container is ready again.
    title: >-
      {{workload(pod)}} is OOM-killed[[{{if atStart}} as it starts]][[ in container {{victim.name}}]][[, at its memory limit of {{limit}}]]
    cause: >-
      [[{{if atStart}}The memory limit is too low even for the runtime to set the container up, so the kernel kills it before its program runs.
      Check the limit's unit: m means thousandths of a byte, Mi mebibytes.
      ||{{if hasNoLimit(victim, limit)}}The container ran out of memory and the kernel killed it. It has no limit of its own, so it was the node,
      or the pod as a whole, that had none left.
      ||{{if known(limit)}}The container needs more memory than its limit allows, so the kernel kills it.
      ||The container ran out of memory and the kernel killed it, at its own memory limit if it has one.]]
    resolution:
      - use: edit-pod-template
        text: Raise the container's memory request and limit, or find why it needs more than before.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)

  - id: container-oom-in-kernel-log
    summary: The kernel's log shows a process killed at its cgroup's memory limit.
    message: 'Memory cgroup out of memory: Kill<*> process <pid> (<program...>)'
    about: node
    current: 15m
    # The kernel's buffer has no dates, and reaches back to the last boot.
    where: cluster.pasted || known(age(self))
    shows: the kernel kills a process at a memory limit
    per: [program]
    title: "Process {{program}} is OOM-killed at its memory limit[[ on {{node}}]]"
    cause: >-
      The cgroup in which {{program}} ran was out of memory, so the kernel killed the process.
      On a Kubernetes node that is usually a container at its memory limit; the node itself need not be short of memory.
    resolution:
      - text: Find the pod's UID and the container's id in the cgroup's path.
        runOn: node
        command: sudo journalctl -k | grep oom_memcg
      - text: Find that pod, and raise its memory limit or find why it needs more than before.
        command: kubectl get pods -A -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name,UID:.metadata.uid
