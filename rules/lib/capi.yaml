version: 2
define:
  expressions:
    # Whether a failing condition only waits, or names no reason other than vCenter.
    mayWaitForVCenter(c): either(c.message, "").lowerAscii().like("|* of * completed|*vcenter*|*session*|*waiting*") && !either(c.reason, "").like("WaitingForNetwork*|WaitingForIP*")
    # The most telling field of a condition.
    conditionWords(c): 'known(c.message) ? c.message : known(c.reason) ? c.reason : c.status'
    # How long a condition has had its status.
    unchangedFor(c): age(c.lastTransitionTime)
    # An object's failing conditions. Those that only sum up the others say least, and come last.
    narrowConditionsFirst(object, summaries): summariesLast(conditions(object).filter(c, !c.type.like(summaries))) + conditions(object).filter(c, c.type.like(summaries))
    # Conditions, with those last whose reason only points to another.
    summariesLast(list): list.filter(item, meaning(item).verdict != "summary") + list.filter(item, meaning(item).verdict == "summary")
    # The meaning of a condition's reason, unless that only points to another condition.
    told(c): onlyIf(meaning(c).verdict != "summary", meaning(c))
    # For a title: a condition's message, or where that says nothing, the meaning of its reason.
    conditionDetail(c): >-
      known(c.message) && !c.message.like("|* of * completed") ? c.message : known(told(c).means) ? told(c).means + " (" + c.reason + ")" : c.reason
    # Whether a condition only informs, or tells of a normal step that has not lasted long.
    waitsNormally(c): meaning(c).verdict == "state" || meaning(c).verdict == "wait" && either(unchangedFor(c) <= duration("15m"), false)
    # Whether a Machine's condition waits for the cluster's infrastructure or control plane.
    waitsForCluster(c): c.type.like("Bootstrap*Ready|InfrastructureReady") && c.reason.like("WaitingForControlPlane*|WaitingForClusterInfrastructure*")
    # Whether a VM runs.
    poweredOn(vm): vm.status.powerState.like("PoweredOn|poweredOn")
    # Whether a VM is switched off.
    poweredOff(vm): vm.status.powerState.like("PoweredOff|poweredOff")
  clauses:
    # A table shows no reasons or times of conditions, but an object passes through these phases only once.
    stuck-in-phase(object, noun, phases):
      - all:
          - where: '!seen(conditions($object)).exists(c, known(c.reason) || known(c.lastTransitionTime)) && age($object) > duration("30m") && $object.status.phase.like("$phases")'
            shows: the $noun is still {{$object.status.phase}} after {{age($object)}}
          - let: {detail: '"still " + $object.status.phase + " after " + text(age($object))'}
  steps:
    # Where the table of reasons says to look, for a condition.
    look-next(condition):
      - text: "{{told($condition).next}}"
        if: known(told($condition).next)
  parts:
    # Asks for the Machine in `machine`. Give `what`.
    machine-request:
      runOn: supervisor
      command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -o yaml
    # Asks for the cluster's Cluster object. Give `what`.
    cluster-request:
      runOn: supervisor
      command: kubectl get cluster {{cluster.name}} -n {{cluster.namespace}} -o yaml
