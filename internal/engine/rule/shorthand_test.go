package rule_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"
)

const shortHead = "version: 2\nid: a\ntitle: T\ncause: C\n"

const shortLibrary = `version: 2
define:
  parts:
    sick: {object: unhealthy Pod as it}
    lower: {severity: info if pod.name == 'a'}
    named: {let: {n: pod.name}}
    web: {object: Pod, $n: web-0, name: $n}
`

func TestShortFormsAreWrittenOut(t *testing.T) {
	const pod = "when: [{object: Pod}]\n"
	for short, long := range map[string]string{
		"message: long enough\nabout: pod\nlet: {name: pod.name}\nwhen: old(pod)":                       "when: [{message: long enough, about: pod, as: message}, {where: old(pod)}, {let: {name: pod.name}}]",
		"if: cluster.pasted\nmessage: long enough\nas: said":                                            "when: [{where: cluster.pasted}, {message: long enough, as: said}]",
		"object: unhealthy Pod named a-*|b in kube-system as p":                                         "when: [{object: Pod, health: unhealthy, name: a-*|b, namespace: kube-system, as: p}]",
		"when: [{object: Node}, {object: Pod of node as q}]":                                            "when: [{object: Node}, {object: Pod, of: node, as: q}]",
		`each: '["x as y"] as word'`:                                                                    `when: [{each: '["x as y"]', as: word}]`,
		`each: '["x as y"]'`:                                                                            `when: [{each: '["x as y"]'}]`,
		"about: pod\nany: [{message: long enough}, {message: other words, about: node}, {object: Pod}]": "when: [{any: [{message: long enough, about: pod, as: message}, {message: other words, about: node, as: message}, {object: Pod}]}]",
		"object: Pod\nconfirm: {if: old(pod), object: Node, let: {n: node.name}, request: {what: W, command: C}}": pod +
			"confirm: [{request: {what: W, command: C}, all: [{where: old(pod)}, {object: Node}, {let: {n: node.name}}]}]",
		"object: Pod\nunless: {absent: {object: healthy Node}}":                                               pod + "unless: [{absent: {object: Node, health: healthy}}]",
		"object: Pod\nexplains: a via same-node where old(symptom)":                                           pod + "explains: [{rule: a, via: same-node, where: old(symptom)}]",
		"object: Pod\nadjust: {severity: info if old(pod), because: B}":                                       pod + "adjust: [{severity: info, if: old(pod), because: B}]",
		"about: pod\nlet: {a: pod.name}\nper: a\ncases: [{id: a, message: long enough, let: {b: a}, per: ~}]": "when: [{message: long enough, about: pod, as: message}, {let: {a: pod.name, b: a}}]",
		"object: Pod\nunless: {absent: old(pod)}":                                                             pod + "unless: [{absent: {where: old(pod)}}]",
		"object: Pod\nalso: {if: old(pod), shows: S}":                                                         pod + "also: [{where: old(pod), shows: S}]",
		"object: >\n  Pod  named {{ cluster.name }}-*\n":                                                      "when: [{object: Pod, name: '{{ cluster.name }}-*'}]",
		"name: a\nhealth: healthy\ncases: [{object: unhealthy Pod named b}]":                                  "when: [{object: Pod, health: unhealthy, name: b}]",
		"about: pod\nany: [{any: [{message: long enough}]}]":                                                  "when: [{any: [{any: [{message: long enough, about: pod, as: message}]}]}]",
		"as: x\nany: [{each: '[1]'}]":                                                                         "when: [{any: [{each: '[1]', as: x}]}]",
		// What stands beside `use` overrides one key of a phrase, and no other.
		"when: {use: sick, object: Node}":                 "when: [{object: Node, health: unhealthy, as: it}]",
		"object: Pod\nadjust: {use: lower, if: old(pod)}": pod + "adjust: [{severity: info, if: (pod.name == 'a') && (old(pod))}]",
		"when: {use: named, let: {n: '2'}}":               "when: [{let: {n: '2'}}]",
		"use: web\ncases: [{id: a, $n: other}]":           "when: [{object: Pod, name: other}]",
	} {
		set, err := load(t, shortHead+short, shortLibrary)
		if err != nil {
			t.Errorf("%s: %v", short, err)
			continue
		}
		var have, want map[string]any
		text, err := set.Rules()[0].Standalone()
		if err != nil || yaml.Unmarshal(text, &have) != nil || yaml.Unmarshal([]byte(shortHead+"severity: warning\n"+long), &want) != nil {
			t.Fatalf("%s: %v in\n%s", short, err, text)
		}
		if diff := cmp.Diff(want, have); diff != "" {
			t.Errorf("%s: %s", short, diff)
		}
	}
}

func TestAFaultyShortFormIsRefusedAtItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"mesage: long enough":                                    `a.yaml:5: unknown key "mesage"; did you mean "message"?`,
		"object: sick Pod":                                       "a.yaml:5: write `object` as [HEALTH] KIND [named NAME]",
		"object: healthy Pod\nhealth: unhealthy":                 `the key "health" is already defined`,
		"object: Pod\nif: 'true'\nif: 'false'":                   `a.yaml:7: the key "if" is already defined`,
		"about: pod\nabout: node\nany: [{message: long enough}]": `a.yaml:6: the key "about" is already defined`,
		"object: Pod\nseverity: info if old(pod)":                `a.yaml:6: "info if old(pod)" is not allowed here`,
		"object: Pod as p of node":                               "a.yaml:5: write `object` as [HEALTH] KIND [named NAME]",
		"object: Pod\nneeds: disk when old(pod)":                 "a.yaml:6: write `capability` as NAME [if TEST]",
		"object: Pod\nunless: old(pood)":                         `a.yaml:6: nothing binds "pood"`,
		"object: Pod\nobject: Node":                              `a.yaml:6: the key "object" is already defined`,
		"object: Pod\nunless:":                                   "a.yaml:6: a value is missing here",
		"about: pod\nany: [{object: Pod}]":                       "belong to a `message` clause",
		"about: pod\nwhen: [{message: some words}]":              "a.yaml:5: `about` stands among the rule's keys, so it needs `message`",
		"object: Pod\nshows: '{{if old(pod)}}old'":               "a.yaml:6: put {{if …}} and its text in [[double brackets]]",
	} {
		if _, err := load(t, shortHead+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
		}
	}
}
