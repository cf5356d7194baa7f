package rule

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/text/pattern"
)

// The types of this file are the format's scalars. Each keeps its line, so that a check can point at it.

// lineError is a fault at a line of the rule file.
type lineError struct {
	line    int
	message string
}

func (e *lineError) Error() string { return fmt.Sprintf("%d: %s", e.line, e.message) }

func errorAt(line int, format string, args ...any) error {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

// Word is a plain string.
type Word struct {
	Text string
	Line int
}

func (w *Word) decode(node *yamlNode, _ *expr.Definitions) error {
	if node.Kind != yaml.ScalarNode {
		return errorAt(node.Line, "one piece of text is wanted here; put it in quotes if it starts with { or [, or holds \": \"")
	}
	*w = Word{node.Value, node.Line}
	return nil
}

// Words is a list of words.
type Words []Word

// Has reports whether text is one of the words.
func (w Words) Has(text string) bool {
	return slices.ContainsFunc(w, func(word Word) bool { return word.Text == text })
}

// Expr is a CEL expression.
type Expr struct {
	*expr.Expr
	Line int
}

func (e *Expr) decode(node *yamlNode, defined *expr.Definitions) error {
	if node.Kind == yaml.ScalarNode && yaml.Style(node.Style)&yaml.TaggedStyle != 0 {
		return errorAt(node.Line, "put an expression that starts with ! in quotes")
	}
	var word Word
	err := word.decode(node, defined)
	*e = Expr{defined.Expr(word.Text), word.Line}
	return err
}

// Template is text with {{expressions}}.
type Template struct {
	*expr.Template
	Line int
}

func (t *Template) decode(node *yamlNode, defined *expr.Definitions) error {
	var word Word
	err := word.decode(node, defined)
	*t = Template{defined.Template(word.Text), word.Line}
	return err
}

// Pattern is a message pattern.
type Pattern struct {
	*pattern.Pattern
	Line int
}

// Patterns are alternatives, with their choices written out.
type Patterns []Pattern

func (p *Patterns) decode(node *yamlNode, defined *expr.Definitions) error {
	var words Words
	if err := decodeInto(&words, node, defined); err != nil {
		return err
	}
	for _, word := range words {
		compiled, err := pattern.CompileChoices(word.Text)
		if err != nil {
			return errorAt(word.Line, "%v", err)
		}
		for _, choice := range compiled {
			*p = append(*p, Pattern{choice, word.Line})
		}
	}
	return nil
}

// Let binds a name to the value of an expression.
type Let struct {
	Name  Word
	Value *Expr
}

// Lets are bindings in the order written, so that one may use an earlier one.
type Lets []Let

func (l *Lets) decode(node *yamlNode, defined *expr.Definitions) error {
	if node.Kind != yaml.MappingNode {
		return errorAt(node.Line, "let takes `name: expression` pairs")
	}
	for pair := range slices.Chunk(node.Content, 2) {
		let := Let{Name: Word{pair[0].Value, pair[0].Line}, Value: &Expr{}}
		if err := let.Value.decode(pair[1], defined); err != nil {
			return err
		}
		*l = append(*l, let)
	}
	return nil
}

// Window is how long before the collection a message still counts.
type Window time.Duration

func (w *Window) decode(node *yamlNode, _ *expr.Definitions) error {
	span, err := time.ParseDuration(node.Value)
	if node.Value == "any" {
		span, err = math.MaxInt64, nil
	}
	if err != nil || span <= 0 {
		return errorAt(node.Line, "a duration such as 2h or 90m, or `any`, is wanted here")
	}
	*w = Window(span)
	return nil
}

// Current is how a message must bear on the present: its error goes on, or it was said within a window.
type Current struct {
	Ongoing bool
	Window  Window
}

func (c *Current) decode(node *yamlNode, _ *expr.Definitions) error {
	if c.Ongoing = node.Value == "ongoing"; !c.Ongoing && c.Window.decode(node, nil) != nil {
		return errorAt(node.Line, "`current` takes `ongoing`, a duration such as 2h or 90m, or `any`")
	}
	return nil
}

// decode lets a bare id stand for {rule: id}.
func (e *Explanation) decode(node *yamlNode, defined *expr.Definitions) error {
	if node.Kind == yaml.ScalarNode {
		return e.Rule.decode(node, defined)
	}
	return decodeKeys(reflect.ValueOf(e).Elem(), node, defined)
}
