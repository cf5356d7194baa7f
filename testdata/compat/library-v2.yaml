# Uses the parts of the library that no built-in rule uses.
version: 2
cause: The ledger says why.
cases:
  - id: compat-library-error
    use: ongoing-error
    $signs: the ledger has no journal
    $about: pod
    $shows: the ledger says so
    title: "{{pod}} fails: {{failure.text}}"
    example: 'E0504 10:00:00.000000 1 main.go:9] "Stopping" err="the ledger has no journal" pod="billing/ledger-0"'
  - id: compat-library-sign
    $signs: the ledger has no store
    $where: ~
    $shows: the ledger says so
    when:
      - use: sign-about-subject
    title: "{{subject}} fails: {{said.text}}"
    example: 'E0504 10:00:00.000000 1 main.go:9] "Stopping" err="the ledger has no store" pod="billing/ledger-0"'
