package rule

import (
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"
)

// The short forms of version 2 are written out here, so that the matcher knows only the long ones.

var (
	// shortKeys are those of a clause that a rule can have itself. Its `side` is the whole rule's.
	shortKeys = slices.DeleteFunc(slices.Clone(Keys(reflect.TypeFor[Clause]())), func(key string) bool { return key == "side" })
	// ruleKeys are all that a rule can have once it is expanded.
	ruleKeys = slices.Concat(Keys(reflect.TypeFor[Rule]()), shortKeys)
	// sharedKeys are what an `any` gives to its alternatives, by their type.
	sharedKeys = map[string][]string{
		"message": {"about", "by", "from", "current", "as"},
		"object":  {"health", "as"},
		"each":    {"as"},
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
			return nil, unknownKey(key, ruleKeys)
		}
	}
	root = withDefaults(root, mapping("severity", scalar("warning")))
	if short := only(root, shortKeys...); len(short.Content) > 0 {
		when, err := longWhen(short, valueOf(root, "when"))
		if err != nil {
			return nil, err
		}
		root = with(without(root, shortKeys...), "when", when)
	}
	if check := valueOf(root, "preflight"); check != nil {
		root = with(root, "preflight", longLists(check, "requires"))
	}
	for name, key := range entryKeys {
		root = mapItems(root, name, func(entry *yamlNode) []*yamlNode { return []*yamlNode{longPhrases(keyed(entry, key))} })
	}
	return longLists(root, "when", "suspect", "unless", "until", "confirm", "also"), nil
}

// longWhen returns a rule's own clause, the clauses that it lists, which may be nil, and its own `let`.
func longWhen(short, listed *yamlNode) (*yamlNode, error) {
	var when []*yamlNode
	if own := without(short, "let"); len(own.Content) > 0 {
		if stray := without(own, "if", "where", "shows", "cite", "request"); len(stray.Content) > 0 && !hasType(own) {
			key := stray.Content[0]
			return nil, errorAt(key.Line, "`%s` stands among the rule's keys, so it needs `message`, `object`, `each` or `any` there; or move it into a clause", key.Value)
		}
		when = append(when, nameMessages(longPhrases(own)))
	}
	if listed != nil {
		when = append(when, itemsOf(listed)...)
	}
	if holds(short, "let") {
		when = append(when, only(short, "let"))
	}
	return list(when...), nil
}

// longLists writes out the clauses under those keys of a rule or clause.
func longLists(holder *yamlNode, keys ...string) *yamlNode {
	for _, key := range keys {
		holder = mapItems(holder, key, func(item *yamlNode) []*yamlNode {
			if key == "when" || key == "suspect" || key == "all" {
				return longSteps(item)
			}
			return []*yamlNode{longClause(item)}
		})
	}
	return holder
}

// longClause is longSteps for a place that takes just one clause.
func longClause(item *yamlNode) *yamlNode {
	steps := longSteps(item)
	if len(steps) == 1 {
		return steps[0]
	}
	for i := range steps {
		steps[i] = without(steps[i], "request")
	}
	return with(only(item, "request"), "all", list(steps...))
}

// longSteps returns a clause, after the `if` and before the `let` that stood beside it.
func longSteps(item *yamlNode) (steps []*yamlNode) {
	clause := longLists(shareKeys(longPhrases(keyed(item, "where"))), "any", "all")
	if absent := valueOf(clause, "absent"); absent != nil {
		clause = with(clause, "absent", longClause(absent))
	}
	if test := valueOf(clause, "if"); test != nil && !repeatsKey(clause) {
		if clause = without(clause, "if"); !hasType(clause) && !holds(clause, "where", "let") {
			return []*yamlNode{with(clause, "where", test)}
		}
		steps = append(steps, mapping("where", test))
	}
	if holds(clause, "let") && hasType(clause) {
		return append(steps, without(clause, "let"), only(clause, "let"))
	}
	return append(steps, clause)
}

// repeatsKey reports a fault that must be left as it is, for decoding to refuse.
func repeatsKey(item *yamlNode) bool {
	for key, value := range pairs(item) {
		if valueOf(item, key.Value) != value {
			return true
		}
	}
	return false
}

// hasType reports whether a clause is more than a `where` or a `let`.
func hasType(clause *yamlNode) bool {
	return holds(clause, "object", "message", "each", "any", "all", "absent")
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
	// Every run loads every built-in rule, and most lists have no short form.
	if written.Kind == yaml.SequenceNode && slices.Equal(items, written.Content) {
		return holder
	}
	return with(holder, name, list(items...))
}

// keyed takes a bare text for the value of a key.
func keyed(item *yamlNode, key string) *yamlNode {
	if item.Kind != yaml.ScalarNode || item.null {
		return item
	}
	return mapping(key, item)
}

// shareKeys moves the keys that stand beside an `any` to each alternative that can have them and lacks them.
// A key that none can have stays, and is refused by the check.
func shareKeys(clause *yamlNode) *yamlNode {
	if valueOf(clause, "any") == nil || repeatsKey(clause) {
		return clause
	}
	var moved []string
	shared := mapItems(clause, "any", func(alternative *yamlNode) []*yamlNode {
		alternative = longPhrases(alternative)
		keys := sharableBy(alternative)
		moved = append(moved, keys...)
		return []*yamlNode{withDefaults(alternative, only(clause, keys...))}
	})
	return without(shared, moved...)
}

// sharableBy returns the keys that a clause can take from an `any` around it.
func sharableBy(clause *yamlNode) (keys []string) {
	for key, value := range pairs(clause) {
		keys = append(keys, sharedKeys[key.Value]...)
		if key.Value == "any" {
			for _, alternative := range itemsOf(value) {
				keys = append(keys, sharableBy(alternative)...)
			}
		}
	}
	return keys
}

// nameMessages binds ownMessage in a clause, or in each of its alternatives, that is a message without `as`.
func nameMessages(clause *yamlNode) *yamlNode {
	if valueOf(clause, "message") != nil {
		return withDefaults(clause, mapping("as", scalar(ownMessage)))
	}
	clause = shareKeys(clause)
	return mapItems(clause, "any", func(alternative *yamlNode) []*yamlNode { return []*yamlNode{nameMessages(alternative)} })
}
