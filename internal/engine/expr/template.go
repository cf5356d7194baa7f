package expr

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/common/types"

	"github.com/tkg-analyze/tkg-analyze/internal/text/redact"
)

// Template is text with {{expression}} in it. A part in [[double brackets]] is
// left out unless all its values are known, and [[this||that]] gives the first
// alternative whose values are. A {{if test}} in it must be true too. Any other value that is not known prints as a <placeholder>.
type Template struct {
	source  string
	defined *Definitions
	once    sync.Once
	parts   []part
	err     error
}

// part is one of: plain text, an expression, or alternatives.
type part struct {
	text string
	expr *Expr
	// isTest marks an expression that prints nothing, but must be true.
	isTest       bool
	alternatives [][]part
}

// Template returns the template for source, which is parsed when first used. Its expressions may use d's names.
func (d *Definitions) Template(source string) *Template {
	return &Template{source: strings.TrimSpace(source), defined: d}
}

func (t *Template) parse() ([]part, error) {
	t.once.Do(func() { t.parts, _, t.err = t.defined.parseParts(t.source, false) })
	return t.parts, t.err
}

// String returns the template as written.
func (t *Template) String() string { return t.source }

// parseParts reads to the end, or within brackets to the next "||" or "]]", and returns the rest.
func (d *Definitions) parseParts(source string, bracketed bool) (parts []part, rest string, err error) {
	marks := []string{"{{", "[["}
	if bracketed {
		marks = append(marks, "||", "]]")
	}
	for {
		at, mark := len(source), ""
		for _, candidate := range marks {
			if found := strings.Index(source[:min(len(source), at+1)], candidate); found >= 0 && found < at {
				at, mark = found, candidate
			}
		}
		if at > 0 {
			parts = append(parts, part{text: source[:at]})
		}
		source = source[at:]
		switch mark {
		case "{{":
			inner, after, closed := strings.Cut(source[2:], "}}")
			if !closed {
				return nil, "", errors.New("a {{ is not closed with }}")
			}
			inner, isTest := strings.CutPrefix(strings.TrimLeft(inner, " "), "if ")
			if isTest && !bracketed {
				return nil, "", errors.New("put {{if …}} and its text in [[double brackets]]")
			}
			parts, source = append(parts, part{expr: d.Expr(inner), isTest: isTest}), after
		case "[[":
			var choice part
			if choice, source, err = d.parseAlternatives(source); err != nil {
				return nil, "", err
			}
			parts = append(parts, choice)
		default:
			return parts, source, nil
		}
	}
}

func (d *Definitions) parseAlternatives(source string) (choice part, rest string, err error) {
	for !strings.HasPrefix(source, "]]") {
		if source == "" {
			return part{}, "", errors.New("a [[ is not closed with ]]")
		}
		var alternative []part
		if alternative, source, err = d.parseParts(source[2:], true); err != nil {
			return part{}, "", err
		}
		// So that each alternative with a test can have its own line.
		if last := len(alternative) - 1; last > 0 && alternative[0].isTest && strings.HasPrefix(source, "||") {
			alternative[last].text = strings.TrimRight(alternative[last].text, " ")
		}
		choice.alternatives = append(choice.alternatives, alternative)
	}
	return choice, source[2:], nil
}

// Names compiles the template and returns the variables that it reads.
func (t *Template) Names() ([]string, error) { return t.names((*Expr).Names) }

// Check is Names that also judges constants, as Expr.Check does.
func (t *Template) Check() ([]string, error) { return t.names((*Expr).Check) }

func (t *Template) names(of func(*Expr) ([]string, error)) ([]string, error) {
	_, err := t.parse()
	var names []string
	for _, e := range t.Exprs() {
		more, fault := of(e)
		names, err = append(names, more...), cmp.Or(err, fault)
	}
	return names, err
}

// Exprs returns the template's expressions; none if it does not parse.
func (t *Template) Exprs() []*Expr {
	var exprs []*Expr
	for parts, _ := t.parse(); len(parts) > 0; parts = parts[1:] {
		for _, alternative := range parts[0].alternatives {
			parts = append(slices.Clip(parts), alternative...)
		}
		if parts[0].expr != nil {
			exprs = append(exprs, parts[0].expr)
		}
	}
	return exprs
}

// Style is how a template's values are written.
type Style uint8

// The styles of a rendering.
const (
	Plain    Style = iota
	Sentence       // a leading "pod x" gets a capital
	Shell          // each value is quoted for where it stands in a POSIX command
)

// Render fills the template in. It is complete if no placeholder was needed.
func (t *Template) Render(scope Scope, bindings *Bindings, style Style) (text string, complete bool, err error) {
	parts, err := t.parse()
	if err != nil {
		return t.source, false, err
	}
	out := rendering{scope: scope, bindings: bindings, style: style}
	text, complete = out.write("", parts, false)
	return text, complete, out.err
}

type rendering struct {
	scope    Scope
	bindings *Bindings
	style    Style
	err      error
}

// write appends parts to text. Within brackets, an entity without a name counts as not known.
func (r *rendering) write(text string, parts []part, bracketed bool) (string, bool) {
	complete := true
	for _, next := range parts {
		text += next.text
		for _, alternative := range next.alternatives {
			if longer, whole := r.write(text, alternative, true); whole {
				text = longer
				break
			}
		}
		if next.isTest {
			truth, err := next.expr.Test(r.scope, r.bindings)
			if r.err = errors.Join(r.err, err); truth != True {
				return text, false
			}
		} else if next.expr != nil {
			value, known := r.value(text, next.expr, bracketed)
			text, complete = text+value, complete && known
		}
	}
	return text, complete
}

func (r *rendering) value(before string, e *Expr, bracketed bool) (string, bool) {
	value, err := e.Eval(r.scope, r.bindings)
	r.err = errors.Join(r.err, err)
	text := Format(value)
	entity, _ := value.(Entity)
	switch {
	case value == types.String("") && !bracketed && mayChooseNothing(e):
		return "", true
	case text == "", bracketed && entity != nil && !entity.Named():
		return placeholder(e), false
	case r.style == Shell:
		// Quoting would hide a credential from the masking of the whole command.
		if quoted, usable := quoteForShell(before, redact.Text(text)); usable {
			return quoted, true
		}
		return placeholder(e), false
	case r.style == Sentence && (before == "" || strings.HasSuffix(before, ". ")) && e.defined.language().startsWithNoun(text):
		return strings.ToUpper(text[:1]) + text[1:], true
	}
	return text, true
}

// startsWithNoun reports whether text starts with a noun or an article, and not with a name, whose case must stay.
func (l *Language) startsWithNoun(text string) bool {
	word, _, spaced := strings.Cut(text, " ")
	return spaced && (word == "a" || word == "an" || slices.Contains(l.nouns, word))
}
