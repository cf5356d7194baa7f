package rule

import (
	"regexp"
	"slices"
	"strings"
)

// glob is a name in a phrase: one word, but for the spaces in its {{expressions}}.
const glob = `(?:\{\{.*?\}\}|\S)+`

// phrases are how the value of a key can hold other keys, as in `object: unhealthy Pod as agent`. Each group is named after its key.
var phrases = map[string]*regexp.Regexp{
	"object":     phrase(`(?:(?P<health>\S*healthy) )?(?P<object>\S+)(?: named (?P<name>` + glob + `))?(?: in (?P<namespace>` + glob + `))?(?: of (?P<of>\S+))?(?: as (?P<as>\S+))?`),
	"each":       phrase(`(?P<each>.+) as (?P<as>\$?\w+)`),
	"rule":       phrase(`(?P<rule>\S+)(?: via (?P<via>\S+))?(?: where (?P<where>.+))?`),
	"capability": phrase(`(?P<capability>\S+) if (?P<if>.+)`),
	"severity":   phrase(`(?P<severity>\S+) if (?P<if>.+)`),
}

func phrase(form string) *regexp.Regexp {
	return regexp.MustCompile(`(?s)^` + strings.ReplaceAll(form, " ", `\s+`) + `\s*$`)
}

// longPhrases gives each part of a phrase its own key. A key that the item has already is then there twice, which decoding refuses.
func longPhrases(item *yamlNode) *yamlNode {
	for key, value := range pairs(item) {
		form := phrases[key.Value]
		// Only an adjustment's severity takes a test.
		if form == nil || !strings.Contains(value.Value, " ") || key.Value == "severity" && len(without(item, "severity", "if", "because").Content) > 0 {
			continue
		}
		for group, words := range form.FindStringSubmatch(value.Value) {
			name, part := *key, *value
			switch name.Value, part.Value = form.SubexpNames()[group], words; {
			case name.Value == key.Value:
				item = with(item, key.Value, &part)
			case name.Value != "" && words != "":
				item = &yamlNode{Kind: item.Kind, Line: item.Line, Content: slices.Concat(item.Content, []*yamlNode{&name, &part})}
			}
		}
	}
	return item
}
