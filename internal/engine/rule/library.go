package rule

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/kubeexpr"
)

// Library is what rules can use by name. The zero value has nothing.
type Library struct {
	parts        map[string]part
	expressions  *expr.Definitions
	capabilities map[string]*Capability
	files        []*File
	// outer is asked for the names that this one lacks.
	outer *Library
}

// part is a named piece of YAML: clauses, steps, or anything else.
type part struct {
	params []string
	body   *yamlNode
}

// isLibrary reports whether the file holds definitions alone, which makes them every rule's.
func (f *File) isLibrary() bool {
	return f.version >= 2 && valueOf(f.root, "define") != nil && len(f.root.Content) == 4
}

// Extend returns l with the definitions of those files that hold nothing else.
func (l *Library) Extend(files []*File) (*Library, error) {
	extended := l.inner()
	var faults []error
	for _, file := range files {
		if file.isLibrary() {
			extended.files = append(extended.files, file)
			if err := extended.define(valueOf(file.root, "define")); err != nil {
				faults = append(faults, inFile(file.Name, err))
			}
		}
	}
	return extended, errors.Join(faults...)
}

// with returns l with the definitions that a rule's file has for itself.
func (l *Library) with(file *File) (*Library, error) {
	defined := valueOf(file.root, "define")
	if defined == nil {
		return l, nil
	}
	extended := l.inner()
	return extended, extended.define(defined)
}

func (l *Library) definitions() *expr.Definitions { return cmp.Or(l.expressions, kubeexpr.Base) }

func (l *Library) inner() *Library {
	return &Library{parts: map[string]part{}, capabilities: map[string]*Capability{}, expressions: &expr.Definitions{Named: map[string]expr.Definition{}, Outer: l.definitions()}, outer: l}
}

var sections = []string{"clauses", "steps", "parts", "expressions", "tables", "capabilities"}

func (l *Library) define(defined *yamlNode) error {
	if defined.Kind != yaml.MappingNode {
		return errorAt(defined.Line, "`define` takes these keys: %s", strings.Join(sections, ", "))
	}
	for section, entries := range pairs(defined) {
		if !slices.Contains(sections, section.Value) {
			return unknownKey(section, sections)
		}
		if entries.Kind != yaml.MappingNode {
			return errorAt(entries.Line, "`%s` takes `name: value` pairs", section.Value)
		}
		for signature, body := range pairs(entries) {
			if err := l.add(section.Value, signature, body); err != nil {
				return err
			}
		}
	}
	return nil
}

var identifier = regexp.MustCompile(`^[a-zA-Z]\w*$`)

func (l *Library) add(section string, signature, body *yamlNode) error {
	name, params := splitCall(signature.Value)
	_, isPart := l.parts[name]
	_, isExpression := l.expressions.Named[name]
	switch {
	case section == "capabilities":
		return l.addCapability(signature, body)
	case isPart || isExpression:
		return errorAt(signature.Line, "%q is already defined", name)
	case section != "expressions" && section != "tables":
		l.parts[name] = part{params, body}
	case !identifier.MatchString(name):
		return errorAt(signature.Line, "%q cannot stand in an expression; use letters and digits, as in drainStart", name)
	case len(params) == 0 && !isConstant(name):
		return errorAt(signature.Line, "a table, or an expression without arguments, starts with a capital letter, so that it can hide no variable: write %s", strings.ToUpper(name[:1])+name[1:])
	case section == "tables":
		l.expressions.Named[name] = expr.Definition{Source: literal(body)}
	default:
		var source Word
		if err := decodeInto(&source, body, nil); err != nil {
			return err
		}
		l.expressions.Named[name] = expr.Definition{Params: params, Source: source.Text}
	}
	return nil
}

// splitCall takes "name(a, b)" apart.
func splitCall(call string) (name string, args []string) {
	name, rest, _ := strings.Cut(call, "(")
	for arg := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(rest), ")"), ",") {
		if arg = strings.TrimSpace(arg); arg != "" {
			args = append(args, arg)
		}
	}
	return strings.TrimSpace(name), args
}

// literal writes a table as an expression. Whole numbers stay numbers, and all else is text.
func literal(node *yamlNode) string {
	var items []string
	switch node.Kind {
	case yaml.MappingNode:
		for key, value := range pairs(node) {
			items = append(items, literal(key)+": "+literal(value))
		}
		return "{" + strings.Join(items, ", ") + "}"
	case yaml.SequenceNode:
		for _, item := range node.Content {
			items = append(items, literal(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	if _, err := strconv.Atoi(node.Value); err == nil {
		return node.Value
	}
	return strconv.Quote(node.Value)
}

// find returns a part, or an error that suggests one.
func (l *Library) find(name string, line int) (part, error) {
	var names []string
	for at := l; at != nil; at = at.outer {
		if found, ok := at.parts[name]; ok {
			return found, nil
		}
	}
	for at := l; at != nil; at = at.outer {
		names = slices.AppendSeq(names, maps.Keys(at.parts))
	}
	slices.Sort(names)
	return part{}, errorAt(line, "nothing defines %q; %s", name, suggestOr(name, names, "docs/rule-library.md lists the names"))
}

// isConstant reports whether a name is of the kind that version 2 keeps for tables.
func isConstant(name string) bool { return name != "" && unicode.IsUpper(rune(name[0])) }
