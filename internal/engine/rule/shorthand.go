package rule

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The short forms of version 2 are written out here, so that the matcher knows only the long ones.

var (
	// clauseKeys are those that a rule can have for its first clause. Its `side` and `let` are the whole rule's.
	clauseKeys = slices.DeleteFunc(slices.Concat(Keys(reflect.TypeFor[Clause]()), []string{"if"}), func(key string) bool { return key == "side" || key == "let" })
	// ruleKeys are all that a rule can have once it is expanded.
	ruleKeys = slices.Concat(Keys(reflect.TypeFor[Rule]()), clauseKeys, []string{"let"})
	// sharedKeys are what an `any` gives to its alternatives, by their type.
	sharedKeys = map[string][]string{
		"message": {"about", "by", "from", "current", "as"},
		"object":  {"health", "as"},
	}
	// phrases are how the value of a key can hold other keys, as in `object: unhealthy Pod as agent`. Each group is named after its key.
	phrases = map[string]*regexp.Regexp{
		"object":     regexp.MustCompile(`^(?:(?P<health>\S+) )?(?P<object>\S+)(?: named (?P<name>\S+))?(?: in (?P<namespace>\S+))?(?: of (?P<of>\w+))?(?: as (?P<as>\w+))?$`),
		"each":       regexp.MustCompile(`(?s)^(?P<each>.+) as (?P<as>\w+)$`),
		"rule":       regexp.MustCompile(`(?s)^(?P<rule>\S+)(?: via (?P<via>\S+))?(?: where (?P<where>.+))?$`),
		"capability": regexp.MustCompile(`(?s)^(?P<capability>\S+) if (?P<if>.+)$`),
		"severity":   regexp.MustCompile(`(?s)^(?P<severity>\S+) if (?P<if>.+)$`),
	}
	// entryKeys say for which key a bare text stands in these lists.
	entryKeys = map[string]string{"explains": "rule", "breaks": "capability", "needs": "capability", "adjust": "severity"}
)

// ownMessage is the variable of a rule's own message, unless `as` names another.
const ownMessage = "message"

// longhand returns an expanded rule with its short forms written out.
func longhand(root *yamlNode) (*yamlNode, error) {
	for key := range pairs(root) {
		if !slices.Contains(ruleKeys, key.Value) {
			return nil, errorAt(key.Line, "unknown key %q; %s", key.Value, suggest(key.Value, ruleKeys))
		}
	}
	root = withDefaults(root, with(only(root), "severity", scalar("warning")))
	var when []*yamlNode
	if own := only(root, clauseKeys...); len(own.Content) > 0 {
		if stray := without(own, "if", "where", "shows", "cite", "request"); len(stray.Content) > 0 && !hasType(own) {
			key := stray.Content[0]
			return nil, errorAt(key.Line, "`%s` stands among the rule's keys, so it needs `message`, `object`, `each` or `any` there; or move it into a clause", key.Value)
		}
		when = append(when, nameMessages(shareKeys(longPhrases(own))))
	}
	if listed := valueOf(root, "when"); listed != nil {
		when = append(when, itemsOf(listed)...)
	}
	if lets := only(root, "let"); len(lets.Content) > 0 {
		when = append(when, lets)
	}
	if root = without(without(root, clauseKeys...), "let"); when != nil {
		root = with(root, "when", list(when...))
	}
	if check := valueOf(root, "preflight"); check != nil {
		root = with(root, "preflight", longLists(check, "requires"))
	}
	for name, key := range entryKeys {
		root = mapItems(root, name, func(entry *yamlNode) []*yamlNode { return []*yamlNode{longPhrases(keyed(entry, key))} })
	}
	return longLists(root, "when", "suspect", "unless", "until", "confirm", "also"), nil
}

// longLists writes out the clauses under those keys of a rule or clause.
func longLists(holder *yamlNode, keys ...string) *yamlNode {
	for _, key := range keys {
		holder = mapItems(holder, key, func(item *yamlNode) []*yamlNode {
			steps := longClause(keyed(item, "where"))
			if len(steps) == 1 || key == "when" || key == "suspect" || key == "all" {
				return steps
			}
			// In the other lists each item stands for itself.
			for i := range steps {
				steps[i] = without(steps[i], "request")
			}
			return []*yamlNode{with(only(item, "request"), "all", list(steps...))}
		})
	}
	return holder
}

// longClause returns a clause, after the `if` and before the `let` that stood beside it.
func longClause(item *yamlNode) (steps []*yamlNode) {
	if test := valueOf(item, "if"); test != nil {
		steps = append(steps, with(only(test), "where", test))
		if item = without(item, "if"); len(item.Content) == 0 {
			return steps
		}
	}
	clause := longLists(shareKeys(longPhrases(item)), "any", "all")
	if absent := valueOf(clause, "absent"); absent != nil {
		clause = with(clause, "absent", longPhrases(absent))
	}
	if lets := only(clause, "let"); len(lets.Content) > 0 && hasType(clause) {
		return append(steps, without(clause, "let"), lets)
	}
	return append(steps, clause)
}

// hasType reports whether a clause is more than a `where` or a `let`.
func hasType(clause *yamlNode) bool {
	return len(only(clause, "object", "message", "each", "any", "all", "absent").Content) > 0
}

// mapItems returns a mapping in whose list of that name each item is replaced by what change gives.
func mapItems(holder *yamlNode, name string, change func(item *yamlNode) []*yamlNode) *yamlNode {
	written := valueOf(holder, name)
	if written == nil || written.null {
		return holder
	}
	var items []*yamlNode
	for _, item := range itemsOf(written) {
		items = append(items, change(item)...)
	}
	return with(holder, name, list(items...))
}

// keyed takes a bare text for the value of a key.
func keyed(item *yamlNode, key string) *yamlNode {
	if item.Kind != yaml.ScalarNode || item.null {
		return item
	}
	return with(only(item), key, item)
}

// longPhrases gives each part of a phrase its own key, unless a case or a `use` has given that key.
func longPhrases(item *yamlNode) *yamlNode {
	for key, value := range pairs(item) {
		phrase := phrases[key.Value]
		if phrase == nil || !strings.Contains(value.Value, " ") {
			continue
		}
		for group, words := range phrase.FindStringSubmatch(value.Value) {
			name, part := phrase.SubexpNames()[group], *value
			if part.Value = words; name == key.Value || name != "" && words != "" && valueOf(item, name) == nil {
				item = with(item, name, &part)
			}
		}
	}
	return item
}

// shareKeys moves the keys that stand beside an `any` to each alternative that can have them and lacks them.
// A key that none can have stays, and is refused by the check.
func shareKeys(clause *yamlNode) *yamlNode {
	var moved []string
	shared := mapItems(clause, "any", func(alternative *yamlNode) []*yamlNode {
		for _, kind := range []string{"message", "object"} {
			if valueOf(alternative, kind) != nil {
				moved = append(moved, sharedKeys[kind]...)
				alternative = withDefaults(longPhrases(alternative), only(clause, sharedKeys[kind]...))
			}
		}
		return []*yamlNode{alternative}
	})
	return without(shared, moved...)
}

// nameMessages binds ownMessage in a clause, or in each of its alternatives, that is a message without `as`.
func nameMessages(clause *yamlNode) *yamlNode {
	if valueOf(clause, "message") != nil {
		return withDefaults(clause, with(only(clause), "as", scalar(ownMessage)))
	}
	return mapItems(clause, "any", func(alternative *yamlNode) []*yamlNode { return []*yamlNode{nameMessages(alternative)} })
}
