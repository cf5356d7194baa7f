package rule

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Format 2 is expanded to plain rules before it is decoded. Nodes are shared, and so never changed.

const (
	// insertHere marks where, in a list of a part or family, the items of its user go.
	insertHere = "insert-here"
	// deepestUse ends a circle of parts.
	deepestUse = 20
)

// joinedLists are the keys whose lists are joined. For any other key the user's value replaces the part's or family's.
var joinedLists = []string{
	"tags", "verified", "refines", "explains", "breaks", "needs", "when", "unless", "until", "confirm", "also", "suspect",
	"objects", "adjust", "resolution", "references", "message",
}

// values are what the $names of a part or family stand for.
type values map[string]*yamlNode

// expandFile returns each rule of a file.
func (l *Library) expandFile(root *yamlNode) ([]*yamlNode, error) {
	cases := valueOf(root, "cases")
	common, err := l.expand(without(root, "cases", "define"), 0)
	if err != nil {
		return nil, err
	}
	if cases == nil {
		whole, err := finish(common)
		return []*yamlNode{whole}, err
	}
	if cases.Kind != yaml.SequenceNode || len(cases.Content) == 0 {
		return nil, errorAt(cases.Line, "`cases` takes a list of rules; start each with \"- id:\"")
	}
	roots := make([]*yamlNode, len(cases.Content))
	for i, own := range cases.Content {
		if own, err = l.expand(own, 0); err != nil {
			return nil, err
		}
		if roots[i], err = finish(merge(common, own)); err != nil {
			return nil, err
		}
	}
	return roots, nil
}

// finish puts in the values that a rule's $keys give, and writes out its short forms.
func finish(root *yamlNode) (*yamlNode, error) {
	given, rest := cutValues(root)
	for name, value := range given {
		given[name] = fill(value, given)
	}
	whole, err := tidy(fill(rest, given))
	if err != nil {
		return nil, err
	}
	return longhand(whole)
}

// tidy removes the marks of insertHere, and refuses a $name that nothing gave.
func tidy(node *yamlNode) (_ *yamlNode, err error) {
	if name, ok := wholeName(node); ok {
		return nil, errorAt(node.Line, "nothing gives $%s; add `$%[1]s: VALUE` to the case or beside the `use`", name)
	}
	tidied := rebuild(node, func(child *yamlNode) (*yamlNode, bool) {
		if err != nil || child.Value == insertHere && node.Kind == yaml.SequenceNode {
			return nil, false
		}
		child, err = tidy(child)
		return child, false
	})
	return tidied, err
}

// expand replaces each `use` in and under node.
func (l *Library) expand(node *yamlNode, depth int) (_ *yamlNode, err error) {
	node = rebuild(node, func(child *yamlNode) (*yamlNode, bool) {
		if err != nil {
			return nil, false
		}
		isUse := valueOf(child, "use") != nil
		child, err = l.expand(child, depth)
		return child, isUse && node.Kind == yaml.SequenceNode
	})
	if err != nil || valueOf(node, "use") == nil {
		return node, err
	}
	var used *yamlNode
	for _, call := range itemsOf(valueOf(node, "use")) {
		body, err := l.instance(call, node, depth)
		if err == nil {
			used, err = overlay(used, body, call.Line)
		}
		if err != nil {
			return nil, err
		}
	}
	own := without(node, "use")
	if !isRule(used) && !isRule(own) {
		// A rule keeps its values, since a case may yet replace them.
		_, own = cutValues(own)
	}
	if len(own.Content) == 0 {
		return used, nil
	}
	return overlay(used, own, node.Line)
}

func isRule(node *yamlNode) bool { return holds(node, "version", "id", "when", "severity") }

// instance returns a part for one call of it. All its lines are the call's, so that a fault points into the user's file.
func (l *Library) instance(call, user *yamlNode, depth int) (*yamlNode, error) {
	name, args := splitCall(call.Value)
	found, err := l.find(name, call.Line)
	switch {
	case err != nil:
		return nil, err
	case depth == deepestUse:
		return nil, errorAt(call.Line, "%s uses itself", name)
	case len(args) != len(found.params):
		return nil, errorAt(call.Line, "%s takes %d arguments, not %d: write %[1]s(%[4]s)", name, len(found.params), len(args), strings.Join(found.params, ", "))
	}
	body, own := atLine(found.body, call.Line), values{}
	// A part that is a rule, or a rule's own clause, keeps its values, since a case may yet replace them.
	if !isRule(body) && (!isRule(user) || !hasType(body)) {
		given, _ := cutValues(user)
		own, body = cutValues(body)
		maps.Copy(own, given)
	}
	for i, param := range found.params {
		own[param] = &yamlNode{Kind: yaml.ScalarNode, Value: args[i], Line: call.Line}
	}
	return l.expand(fill(body, own), depth+1)
}

// overlay adds a list to a list, or keys to a mapping or to the one item of a list.
func overlay(base, own *yamlNode, line int) (*yamlNode, error) {
	switch {
	case base == nil:
		return own, nil
	case base.Kind == yaml.SequenceNode && own.Kind == yaml.SequenceNode:
		return joinLists(base, own), nil
	case own.Kind == yaml.MappingNode && len(itemsOf(base)) == 1 && itemsOf(base)[0].Kind == yaml.MappingNode:
		return merge(itemsOf(base)[0], own), nil
	}
	return nil, errorAt(line, "what is used here is a list, so no key can stand beside `use`, except a $name")
}

// merge gives a part or family the keys of its user. Both their `where` and `if` tests must hold, and `~` removes a key.
func merge(base, own *yamlNode) *yamlNode {
	base, own = longPhrases(base), longPhrases(own)
	merged := &yamlNode{Kind: yaml.MappingNode, Line: own.Line, Content: make([]*yamlNode, 0, len(base.Content)+len(own.Content))}
	for key, value := range pairs(base) {
		if valueOf(own, key.Value) == nil {
			merged.Content = append(merged.Content, key, value)
		}
	}
	for key, value := range pairs(own) {
		switch earlier := valueOf(base, key.Value); {
		case earlier == nil:
		case value.null && value.Value == "~" && !strings.HasPrefix(key.Value, "$"):
			continue
		case key.Value == "let" && value.Kind == yaml.MappingNode && isRule(own):
			value = &yamlNode{Kind: yaml.MappingNode, Line: value.Line, Content: slices.Concat(earlier.Content, value.Content)}
		case slices.Contains(joinedLists, key.Value):
			value = joinLists(earlier, value)
		case key.Value == "where" || key.Value == "if":
			value = &yamlNode{Kind: yaml.ScalarNode, isText: true, Value: "(" + earlier.Value + ") && (" + value.Value + ")", Line: value.Line}
		}
		merged.Content = append(merged.Content, key, value)
	}
	return merged
}

func joinLists(base, own *yamlNode) *yamlNode {
	items := itemsOf(base)
	at := slices.IndexFunc(items, func(item *yamlNode) bool { return item.Value == insertHere })
	if at < 0 {
		at = len(items)
	}
	return &yamlNode{Kind: yaml.SequenceNode, Line: own.Line, Content: slices.Concat(items[:at], itemsOf(own), items[at:])}
}

// cutValues parts a mapping into its $keys and the rest.
func cutValues(node *yamlNode) (values, *yamlNode) {
	given := values{}
	var keys []string
	for key, value := range pairs(node) {
		if name, ok := strings.CutPrefix(key.Value, "$"); ok {
			given[name], keys = value, append(keys, key.Value)
		}
	}
	return given, without(node, keys...)
}

// nameSize measures the $name that text starts with, or gives 0. A name is a small letter, then letters and digits.
func nameSize(text string) int {
	if len(text) < 2 || text[0] != '$' || text[1] < 'a' || text[1] > 'z' {
		return 0
	}
	after := strings.TrimLeftFunc(text[1:], func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' })
	return len(text) - len(after)
}

// wholeName returns the name of a scalar that is nothing but a $name.
func wholeName(node *yamlNode) (string, bool) {
	if node.Value == "" || nameSize(node.Value) != len(node.Value) {
		return "", false
	}
	return node.Value[1:], true
}

// fill puts values in. A list that stands for an item gives its items, and a null removes the item or key.
func fill(node *yamlNode, given values) *yamlNode {
	if name, ok := wholeName(node); ok && given[name] != nil {
		return given[name]
	}
	if !node.settled && strings.Contains(node.Value, "$") {
		filled := *node
		filled.Value = fillText(node.Value, given)
		return filled.settle()
	}
	return rebuild(node, func(child *yamlNode) (*yamlNode, bool) {
		filled := fill(child, given)
		_, named := wholeName(child)
		if named && filled.null {
			return nil, false
		}
		return filled, named && node.Kind == yaml.SequenceNode
	})
}

// fillText leaves a $name that is not given, since it may be a shell's.
func fillText(text string, given values) string {
	pieces := make([]string, 0, 8)
	for at := strings.IndexByte(text, '$'); at >= 0; at = strings.IndexByte(text, '$') {
		end := at + max(1, nameSize(text[at:]))
		switch value := given[text[at+1:end]]; {
		case value == nil || value.Kind != yaml.ScalarNode || end == at+1:
			pieces = append(pieces, text[:end])
		case value.null:
			pieces = append(pieces, text[:at])
		default:
			pieces = append(pieces, text[:at], value.Value)
		}
		text = text[end:]
	}
	return strings.Join(append(pieces, text), "")
}
