package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestANewRulePassesItsTestsAndFires(t *testing.T) {
	in := call{in: t.TempDir()}
	in.output(t, "rules", "new", "team-first", "--dir", "team")
	in.output(t, "rules", "new", "team-second", "--dir", "team")
	holds(t, in.output(t, "rules", "test", "team"), "4 passed, 0 failed")
	holds(t, in.output(t, "rules", "list", "--rules", "team"), "team-first own warning", "vks-clusterbootstrap-paused addons critical")
	holds(t, in.run(t, "rules", "new", "team-first", "--dir", "team").stderr, "exists already")

	in.stdin = "team-first: licence L-7 has expired\n"
	if diff := cmp.Diff([]string{"team-first likely"}, alarms(in.report(t, "--rules", "team", "-"))); diff != "" {
		t.Error(diff)
	}
}

func TestAnOwnRuleReplacesTheBuiltInOne(t *testing.T) {
	own := filepath.Join(t.TempDir(), "own.yaml")
	builtIn := call{}.output(t, "rules", "show", "vks-password-runner-pause-mismatch")
	write(t, own, []byte(strings.Replace(builtIn, "severity: warning", "severity: critical", 1)))
	holds(t, call{in: twoFaults}.output(t, "--rules", own, "guest.tgz"), "CRITICAL update-node-password-runner")
}

const smallRule = `
-- r.yaml --
version: 1
id: team-widget
severity: warning
when:
  - message: the widget is <state>
title: The widget is {{state}}
cause: It is.
`

func TestRuleTestsFail(t *testing.T) {
	const match, lookalike = "-- match/paste.txt --\nthe widget is bent\n", "-- lookalike/paste.txt --\nthe gadget is bent\n"
	for want, tests := range map[string]string{
		"needs a match case and a lookalike case": match,
		"gave 0 findings, want 1":                 strings.ReplaceAll(match, "widget", "gadget") + lookalike,
		"gave 1 finding, want 0":                  match + strings.ReplaceAll(lookalike, "gadget", "widget"),
		"unexpected finding":                      match + lookalike + "Cannot evict pod as it would violate the pod's disruption budget\n",
		`title: want "broken"`:                    match + lookalike + "-- match/want --\ntitle: broken\n",
		"in a folder whose name":                  match + lookalike + "-- match/../../x --\n",
	} {
		in := call{in: folderOf(t, smallRule)}
		write(t, filepath.Join(in.in, "r.txtar"), []byte(tests))
		got := in.run(t, "rules", "test", ".")
		if holds(t, got.stdout, want); got.status != exitFailed {
			t.Errorf("%s: exit %d", want, got.status)
		}
	}
}

func TestAWrongRuleIsRefusedWithItsLine(t *testing.T) {
	for want, change := range map[string][2]string{
		`r.yaml:3: unknown key "severty"; did you mean "severity"?`:   {"severity", "severty"},
		`r.yaml:3: "fatal" is not allowed here; use one of: critical`: {"warning", "fatal"},
		`r.yaml:5: the message needs 8 characters`:                    {"the widget is <state>", "is <state>"},
		`r.yaml:5: `: {"<state>", "<state"},
		`r.yaml:6: nothing binds "stat" before this; did you mean`:     {"{{state}}", "{{stat}}"},
		`r.yaml:6: there is no function shout()`:                       {"{{state}}", "{{shout(state)}}"},
		`r.yaml:6: like takes 2 arguments`:                             {"{{state}}", "{{like(state)}}"},
		`r.yaml:6: a [[ is not closed`:                                 {"{{state}}", "[[{{state}}"},
		`r.yaml:6: Syntax error`:                                       {"title:", "    where: state ==\ntitle:"},
		`r.yaml:6: put an expression that starts with ! in quotes`:     {"title:", "    where: !state == 1\ntitle:"},
		`r.yaml:5: of, name, namespace and health belong`:              {"title:", "    health: healthy\ntitle:"},
		`r.yaml:4: there is no rule "node-not-redy"; did you mean "no`: {"when:", "explains: [node-not-redy]\nwhen:"},
		"r.yaml:5: `key: value` pairs are wanted here":                 {"- message:", "-"},
		`r.yaml:1: the rule is of format version 3`:                    {"version: 1", "version: 3\nfuture: true"},
	} {
		got := call{in: folderOf(t, strings.Replace(smallRule, change[0], change[1], 1)), stdin: "x"}.run(t, "--rules", "r.yaml", "-")
		if holds(t, got.stderr, want); got.status != exitUnusable {
			t.Errorf("%s: exit %d", want, got.status)
		}
	}
}

func TestARuleThatFailsCostsOnlyItself(t *testing.T) {
	const ten = "[0,1,2,3,4,5,6,7,8,9]"
	for want, where := range map[string]string{
		"no such overload": "state + 1 > 2",
		"cost limit":       strings.Repeat(ten+".all(x, ", 9) + "true" + strings.Repeat(")", 9),
	} {
		in := call{in: folderOf(t, strings.Replace(smallRule, "title:", "    where: '"+where+"'\ntitle:", 1))}
		in.stdin = "the widget is bent\nCannot evict pod as it would violate the pod's disruption budget\n"
		report := in.report(t, "--rules", "r.yaml", "-")
		if problems := report.Coverage.Problems; len(problems) != 1 || !strings.Contains(problems[0].Reason, want) || len(alarms(report)) != 1 {
			t.Errorf("%s: problems %v, findings %q", want, problems, alarms(report))
		}
	}
}

func TestRulesExplain(t *testing.T) {
	holds(t, call{in: example}.output(t, "rules", "explain", "vks-clusterbootstrap-paused", "."),
		"ns-dev/tkc-dev-02 (guest): does not fire", "bootstrap.spec.paused is false",
		"ns-prod/tkc-prod-01 (guest): fires, confirmed", "Paused: true")
	holds(t, call{in: example}.output(t, "rules", "explain", "vks-clusterbootstrap-paused", "guest.tgz"), "when unknown", "not all were collected")
	holds(t, call{in: healthy}.output(t, "rules", "explain", "vks-password-runner-pause-mismatch", "guest.tgz"), "does not fire", "its log went on without it")
	holds(t, call{in: example}.output(t, "rules", "explain", "image-pull-not-found", "."), "In the report it is folded under vks-clusterbootstrap-paused.")
	holds(t, call{in: example}.output(t, "rules", "explain", "image-pull-failed", "."), "In the report it is replaced by image-pull-not-found.")
}

func TestCompletion(t *testing.T) {
	holds(t, call{}.output(t, "__complete", "rules", "show", "vks-cluster"), "vks-clusterbootstrap-paused")
	holds(t, call{}.output(t, "__complete", "-o", ""), "text json markdown html")
}
