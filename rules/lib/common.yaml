version: 2
define:
  expressions:
    # Whether an object is being deleted.
    deleting(object): has(object.metadata.deletionTimestamp)
    # Whether a node is Ready, with or without pressure.
    nodeReady(node): healthy(node) || condition(node, "Ready").status == "True"
    # The words of the first row whose pattern matches a text. Each row is [regular expression, words].
    firstMatch(rows, said, otherwise): >-
      rows.exists(row, said.matches(row[0])) ? rows.filter(row, said.matches(row[0]))[0][1] : otherwise
    # For rows with more fields than words: the first whose `sign`, a regular expression, matches the text, or absent.
    rowFor(table, text): table.filter(row, text.matches(row.sign))[0]
    # The value where the test holds, and else absent.
    onlyIf(test, value): '[value].filter(v, test)[0]'
    # The item of a list that has just one, and else absent.
    onlyItem(list): onlyIf(size(list) == 1, list[0])
    # What follows the last separator in a text, or all of it.
    afterLast(text, separator): text.split(separator)[size(text.split(separator)) - 1]
  parts:
    # A rule that rests on one message which is still being said, and binds it as `failure`.
    # Give $signs and $shows, and if need be $about, $by, $where and $current.
    ongoing-error:
      $about: ~
      $by: ~
      $where: ~
      $current: ~
      when:
        - message: $signs
          about: $about
          by: $by
          as: failure
          current: $current
          where: $where
          shows: $shows
    # A critical rule that gives one finding for the whole cluster.
    cluster-fault:
      severity: critical
      per: [cluster.id]
