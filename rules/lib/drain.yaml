version: 2
define:
  expressions:
    # Whether a Machine's deletion has taken longer than a normal drain.
    deletionOverdue(machine): age(machine.metadata.deletionTimestamp) > duration("15m")
  clauses:
    # The deletion of `machine` has taken more than 15 minutes.
    deletion-overdue:
      - where: deletionOverdue(machine)
        shows: deletion began {{age(machine.metadata.deletionTimestamp)}} before the collection
    # Binds such a Machine.
    overdue-machine:
      - use: deletion-overdue
        object: unhealthy Machine
    # Every deletion waits for a while. This one has waited too long, by the Machine or by the message in `report`.
    deletion-has-lasted:
      - any:
          - use: deletion-overdue
          - message: deletion in progress since more than 15m
            about: machine
            shows: the deletion has taken more than 15 minutes
          - where: '!known(age(machine.metadata.deletionTimestamp)) && (cluster.pasted || report.span > duration("15m"))'
    # A hook can hold a deletion for long before its drain begins.
    drain-began-lately:
      - where: deletionOverdue(machine) && age(machine.status.deletion.nodeDrainStartTime) <= duration("15m")
    # The controller reports a drain every 20 seconds, so an older line is overtaken.
    drain-report-overtaken:
      - where: report.source == "log" && !cluster.pasted && age(report) > duration("5m")
    # Confirms a wait by the Machine itself.
    machine-is-deleting:
      - where: deleting(machine)
        request: {use: machine-deletion-request}
    # Older releases of Cluster API name no pods in the condition of a Machine.
    drain-names-no-pods:
      - absent:
          message: "Drain not completed yet"
          about: machine
          from: condition
  parts:
    # Asks for the Machine that is being deleted.
    machine-deletion-request:
      use: machine-request
      what: the Machine, which shows how long its deletion has taken
    # Cluster API's page on how a Machine is deleted.
    machine-deletion-manual:
      - title: "Cluster API: Machine deletion process"
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/machine_deletions.md
    # A rule about the drain of `machine`, which must have begun a while ago.
    drain-fault:
      severity: critical
      unless: {use: drain-began-lately}
      per: [machine]
      # How Cluster API names one pod or several in its report of a drain.
      $pods: <Pod <ns>/<podName>|Pods <ns>/<podName>, <*>>
  steps:
    # Follows a deletion to its end.
    watch-machine-go:
      - text: Watch the Machine until it is deleted.
        runOn: supervisor
        command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -w
