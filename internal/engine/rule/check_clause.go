package rule

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/kubeexpr"
	"github.com/tkg-analyze/tkg-analyze/internal/text/pattern"
)

// reservedNames are CEL's reserved words and the format's own variables.
var reservedNames = append(strings.Fields(`as break const continue else false for function if import in let loop
	namespace null package return true var void while self cluster symptom`), findingNames...)

// line returns a line of the clause.
func (c *Clause) line() int {
	line := c.Object.Line
	for _, e := range []*Expr{c.Each, c.Where} {
		if e != nil {
			line = cmp.Or(line, e.Line)
		}
	}
	for _, p := range c.Message {
		line = cmp.Or(line, p.Line)
	}
	for _, let := range c.Let {
		line = cmp.Or(line, let.Name.Line)
	}
	for _, child := range c.Children() {
		line = cmp.Or(line, child.line())
	}
	return line
}

func (k *checker) clauses(clauses []*Clause) {
	for _, clause := range clauses {
		k.clause(clause)
	}
}

func (k *checker) bind(name string, line int) {
	identifier := name != "" && !unicode.IsDigit(rune(name[0])) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if !identifier || slices.Contains(reservedNames, name) {
		k.fail(line, "%q cannot name a variable; choose another name (for an object, with `as`)", name)
	}
	if !slices.Contains(k.bound, name) {
		k.bound = append(k.bound, name)
	}
}

func (k *checker) clause(c *Clause) {
	k.shape(c)
	k.oneOf(c.Side, sides)
	switch {
	case c.Object.Text != "":
		k.objectClause(c)
	case c.Message != nil:
		k.messageClause(c)
	case c.Each != nil:
		k.expr(c.Each)
	case c.Absent != nil:
		// Its variables stay in scope for `shows` and `request` only, where they are unknown.
		k.clause(c.Absent)
	}
	k.clauses(slices.Concat(c.Any, c.All))
	for _, let := range c.Let {
		k.expr(let.Value)
		k.bind(let.Name.Text, let.Name.Line)
	}
	if c.As.Text != "" && c.Object.Text == "" {
		k.bind(c.As.Text, c.As.Line)
	}
	var self []string
	if c.Object.Text != "" || c.Message != nil || c.Each != nil {
		self = []string{"self"}
	}
	k.expr(c.Where, self...)
	k.expr(c.Cite, self...)
}

// shape refuses a clause that is of two types, or has the keys of another type.
func (k *checker) shape(c *Clause) {
	types := 0
	for _, present := range []bool{c.Object.Text != "", c.Message != nil, c.Each != nil, c.Let != nil, c.Any != nil, c.All != nil, c.Absent != nil} {
		if present {
			types++
		}
	}
	switch {
	case types > 1 || types == 0 && c.Where == nil:
		k.fail(c.line(), "a clause has exactly one of object, message, each, let, any, all and absent, or only `where`")
	case c.Object.Text == "" && (c.Of.Text != "" || c.Name != nil || c.Namespace != nil || c.Health.Text != ""):
		k.fail(c.line(), "of, name, namespace and health belong to an `object` clause")
	case c.Message == nil && (c.About.Text+c.By.Text+c.Component+c.After.Text != "" || c.From != nil || c.Within != 0 || c.EvenIfHealthy || c.Latest):
		k.fail(c.line(), "about, by, from, component, within, evenIfHealthy, latest and after belong to a `message` clause")
	case c.Object.Text == "" && c.Message == nil && c.Each == nil && (c.As.Text != "" || c.AtLeast != 0):
		k.fail(c.line(), "as and atLeast belong to an `object`, `message` or `each` clause")
	}
}

func (k *checker) objectClause(c *Clause) {
	if k.version > 1 && strings.Contains(c.Object.Text, " ") {
		k.fail(c.Object.Line, "write `object` as [HEALTH] KIND [named NAME] [in NAMESPACE] [of VARIABLE] [as VARIABLE], in this order")
		return
	}
	k.variable(c.Of)
	k.templates(c.Name, c.Namespace)
	k.oneOf(c.Health, []string{"healthy", "unhealthy", "not-healthy"})
	if c.TestsVariable() {
		if !slices.Contains(k.bound, c.Object.Text) {
			k.fail(c.Object.Line, "nothing binds %q before this; write a kind as the API does, such as Pod", c.Object.Text)
		}
	}
	k.bind(c.Variable(), c.Object.Line)
}

func (k *checker) messageClause(c *Clause) {
	k.variable(c.After)
	for _, source := range c.From {
		k.oneOf(source, append(slices.Clone(kubeexpr.SourceNames), FromTail))
	}
	if c.ReadsTail() && (len(c.From) > 1 || !slices.Contains(k.bound, c.By.Text)) {
		k.fail(c.line(), "`from: tail` stands alone, and needs `by` with a pod that is already bound")
	}
	if about := c.About; about.Text != "" && !slices.Contains(k.bound, about.Text) {
		if _, ok := KindOfVariable(about.Text); !ok {
			k.fail(about.Line, "`about` takes a bound variable, a kind in lower case such as pod or machine, or `subject`")
		}
		k.bind(about.Text, about.Line)
	}
	if c.By.Text != "" {
		k.bind(c.By.Text, c.By.Line)
	}
	for _, p := range c.Message {
		if !c.ReadsTail() && len(p.Literal()) < pattern.MinLiteral {
			k.fail(p.Line, "the message needs %d characters in a row without a placeholder, quote or backslash; quote more of it", pattern.MinLiteral)
		}
		for _, name := range p.Names() {
			k.bind(name, p.Line)
		}
	}
}
