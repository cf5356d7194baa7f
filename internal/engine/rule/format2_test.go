package rule_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/rule"
)

const library = `version: 2
define:
  clauses:
    said(who):
      $signs: default words
      message: $signs
      about: $who
      where: self.count > 1
    two:
      - where: "1 == 1"
      - where: "2 == 2"
    loop: [{use: loop}]
  steps:
    look(object):
      - text: Look at it.
        command: kubectl get pod {{$object.name}} -n $NAMESPACE
  parts:
    words: [first pattern, second pattern]
    pod-rule:
      severity: warning
      when:
        - message: $signs
          about: pod
          component: $component
      $component: ~
  expressions:
    old(x): age(x) > duration("1h")
`

func load(t *testing.T, files ...string) (*rule.Set, error) {
	t.Helper()
	folder := t.TempDir()
	for i, text := range append(files, library) {
		if err := os.WriteFile(filepath.Join(folder, string(rune('a'+i))+".yaml"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	rules, err := rule.ReadPaths([]string{folder}, &rule.Library{})
	if err != nil {
		return nil, err
	}
	set := rule.NewSet(rules)
	return set, set.Check(rules)
}

func TestAFamilyIsWrittenOut(t *testing.T) {
	set, err := load(t, `version: 2
use: pod-rule
pick: first
tags: pods
unless:
  - use: two
  - use: said(pod)
    $signs: [{use: words}, third pattern]
    where: old(self)
title: A title
cause: Because of $reason.
resolution: [insert-here, {use: look(pod)}]
cases:
  - id: one
    $signs: only these words
    $reason: rain
  - id: two
    tags: [more]
    severity: critical
    $signs: those words
    $component: kubelet
    $reason: snow
    resolution: [{text: First.}]
`)
	if err != nil {
		t.Fatal(err)
	}
	one, two := set.Rules()[0], set.Rules()[1]
	text, err := two.Standalone()
	if err != nil {
		t.Fatal(err)
	}
	want := `version: 2
id: two
tags:
  - pods
  - more
severity: critical
pick: first
when:
  - message: those words
    about: pod
    component: kubelet
unless:
  - where: "1 == 1"
  - where: "2 == 2"
  - message: [first pattern, second pattern, third pattern]
    about: pod
    where: (self.count > 1) && (old(self))
title: A title
cause: Because of snow.
resolution:
  - {text: First.}
  - text: Look at it.
    command: kubectl get pod {{pod.name}} -n $NAMESPACE
`
	if diff := cmp.Diff(want, string(text)); diff != "" {
		t.Error(diff)
	}
	if one.When[0].Component != "" || one.Family != two.Family || one.Pick.Text != rule.PickFirst || two.Rank != 1 {
		t.Errorf("the first case is %+v", one)
	}
	if !two.Is("tag:more") || one.Is("tag:more") || !one.Is("o*") {
		t.Error("a selector names the wrong rule")
	}
	if lesser := set.Without(rule.Guard{File: one.File, Line: 6}).Rules(); len(lesser[0].Unless) != 1 || len(lesser[1].Unless) != 1 || len(one.Unless) != 3 {
		t.Error("a guard of two clauses is not deleted from both cases, or is deleted from the original")
	}
}

func TestAFaultPointsIntoTheUsersFile(t *testing.T) {
	const head = "version: 2\nid: a\nseverity: info\ntitle: T\ncause: C\n"
	for text, want := range map[string]string{
		head + "when:\n  - use: sais":                                  `a.yaml:7: nothing defines "sais"; did you mean "said"?`,
		head + "when:\n  - use: said":                                  "a.yaml:7: said takes 1 arguments, not 0: write said(who)",
		head + "when:\n  - use: loop":                                  "a.yaml:7: loop uses itself",
		head + "when:\n  - use: two\n    as: x":                        "a.yaml:7: what is used here is a list",
		head + "use: pod-rule":                                         "a.yaml:6: nothing gives $signs",
		head + "when: [{use: two}]\nresolution: [{use: look(node)}]":   `a.yaml:7: nothing binds "node"`,
		head + "when: [{where: old()}]":                                "old takes 1 arguments",
		head + "when: [{let: {Old: '1'}}]":                             `"Old" cannot name a variable`,
		head + "pick: last\ncases: [{}]":                               `a.yaml:6: "last" is not allowed here; did you mean "latest"?`,
		head + "when: [{use: two}]\ncases: [{id: b}, {id: b}]":         `has the id "b" too`,
		head + "when: [{use: two}]\ntitle: U":                          `a.yaml:7: the key "title" is already defined`,
		head + "when: [{use: two}]\nverified: rumour":                  `"rumour" is not allowed here`,
		"version: 2\ndefine:\n  parts: {two: x}":                       `"two" is already defined`,
		"version: 1\nid: a\ntags: x":                                   "a.yaml:3: `tags` needs `version: 2`",
		head + "when: [{message: long enough, within: 2h}]":            "version 2 has `current` in place of `within`",
		"version: 1\nid: a\nmessage: x":                                "a.yaml:3: `message` needs `version: 2`",
		"version: 1\nid: a\nwhen: [{if: x}]":                           "a.yaml:3: `if` in a clause needs `version: 2`",
		"version: 3":                                                   "use a newer tkg-analyze",
		strings.Replace(head, "2", "1", 1) + "when: [{where: old(1)}]": "there is no function old()",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
		}
	}
}
