# Uses every short form of format version 2.
version: 2
about: pod
shows: the ledger says so
unless: deleting(pod)
cases:
  - id: compat-short-journal
    if: cluster.pasted
    message: "the ledger <stops|has stopped>< with code <code>|>"
    let: {damaged: 'either(code, "") == "7"'}
    needs: disk if message.text.contains("write")
    explains: pod-not-ready via same-node where symptom.name.like("ledger-*")
    also:
      - object: unhealthy Pod named store-* in billing of pod as store
        let: {storeNode: nodeOf(store)}
      - each: containers(pod) as container
    adjust:
      - severity: critical if damaged
    per: cluster.id
    title: "{{pod}} stops[[{{if damaged}}: its journal is damaged]]"
    cause: The code says why.
    example: 'E0504 10:00:00.000000 1 main.go:9] "Stopping" err="the ledger has stopped with code 7" pod="billing/ledger-0"'
  - id: compat-short-locked
    about: ~
    shows: ~
    unless: ~
    by: pod
    any:
      - message: the ledger is locked
      - message: the ledger waits for its lock
    title: The ledger is locked
    cause: It waits for its store.
    example: 'E0504 10:00:00.000000 1 main.go:9] "Stopping" err="the ledger is locked"'
