package rule

import (
	"errors"
	"slices"
	"strings"
)

var (
	severities = []string{"critical", "warning", "info"}
	sides      = []string{"guest", "supervisor", "management", "any"}
	places     = []string{"cluster", "supervisor", "management", "guest", "node", "vcenter"}
	// findingNames are the variables that a finding's texts have besides those of the clauses.
	findingNames = []string{"every", "subjects", "symptoms", "confidence"}
)

// checker gathers a rule's faults. bound is the variables in scope, in order.
type checker struct {
	faults []error
	bound  []string
	// line is where to point for a fault that has no line of its own.
	line    int
	version int
}

func (k *checker) fail(line int, format string, args ...any) {
	if line == 0 {
		line = k.line
	}
	k.faults = append(k.faults, errorAt(line, format, args...))
}

// Check compiles the whole rule and returns all that is wrong with it, a line
// each. set has the rules that it may explain or refine.
func (r *Rule) Check(set *Set) error {
	k := &checker{bound: []string{"cluster"}, line: max(1, r.ID.Line), version: r.Version}
	k.header(r)
	k.preflight(r, set)
	k.clauses(r.Suspect)
	suspected := k.bound
	k.bound = []string{"cluster"}
	k.clauses(r.When)
	k.scoped(func() {
		for _, clause := range r.Unless {
			k.scoped(func() { k.clause(clause) })
		}
	})
	k.clauses(r.Confirm)
	k.clauses(r.Also)
	k.requests(r)
	k.olderKeys(r)
	k.bound = slices.Concat(k.bound, suspected)
	k.variable(r.Subject)
	for _, e := range slices.Concat(r.Per, r.Objects) {
		k.expr(e)
	}
	k.links(r, set)
	k.dependencies(r, set)
	for _, name := range k.bound {
		if r.Version > 1 && isConstant(name) {
			k.fail(0, "%q cannot name a variable, since names with a capital letter are kept for tables", name)
		}
	}
	k.bound = append(k.bound, findingNames...)
	k.texts(r)
	for i, fault := range k.faults {
		k.faults[i] = inFile(r.File, fault)
	}
	if r.Version > 1 {
		k.faults = append(k.faults, r.WrongNames()...)
	}
	return errors.Join(k.faults...)
}

func (k *checker) header(r *Rule) {
	if r.Version < 1 {
		k.fail(1, "add `version: %d`", FormatVersion)
	}
	if !ValidID(r.ID.Text) {
		k.fail(r.ID.Line, "give an `id` of lower-case letters, digits and hyphens")
	}
	if r.Severity.Text == "" {
		k.fail(0, "add `severity`: critical, warning or info")
	}
	k.oneOf(r.Severity, severities)
	for _, source := range r.Verified {
		k.oneOf(source, []string{"article", "upstream", "case", "lab"})
	}
	k.oneOf(r.Pick, []string{PickAll, PickFirst, PickLatest, PickInnermost})
	if r.IsRow() && len(r.When) > 0 && r.When[0].Message == nil {
		k.fail(r.Pick.Line, "a rule that picks the innermost starts with a `message` clause")
	}
	k.oneOf(r.Side, sides)
	k.oneOf(r.Confidence, []string{"confirmed", "likely", "possible"})
	if len(r.When) == 0 || r.Title == nil || r.Cause == nil {
		k.fail(0, "a rule needs a clause, `title` and `cause`")
	}
}

func (k *checker) olderKeys(r *Rule) {
	for clause := range r.Clauses() {
		if clause.If != nil {
			k.fail(clause.If.Line, "`if` in a clause needs `version: 2`")
		}
		if r.Version > 1 && (clause.Within != 0 || clause.EvenIfHealthy) {
			k.fail(clause.line(), "version 2 has `current` in place of `within` and `evenIfHealthy`; see docs/time.md")
		}
	}
}

// ValidID reports whether id may name a rule.
func ValidID(id string) bool {
	return id != "" && id[0] != '-' && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func (k *checker) requests(r *Rule) {
	for _, clause := range r.Confirm {
		if clause.Request == nil {
			k.fail(clause.line(), "add a `request` to this confirm clause, to say what to collect where it is unknown")
		}
	}
	if r.Suspect != nil && !slices.ContainsFunc(r.When, func(c *Clause) bool { return c.Request != nil }) {
		k.fail(r.Suspect[0].line(), "a rule with `suspect` needs a `request` on the `when` clause that may be unknown")
	}
	for clause := range r.Clauses() {
		if request := clause.Request; request != nil && (request.What == nil || request.Command == nil) {
			k.fail(clause.line(), "a request needs `what` and `command`")
		}
	}
}

func (k *checker) preflight(r *Rule, set *Set) {
	check := r.Preflight
	if check == nil {
		return
	}
	if check.OK == nil {
		k.fail(0, "add `ok` under `preflight`, to say what is true where the check passes")
	}
	if r.Suspect != nil || r.Severity.Text == "info" {
		k.fail(0, "a check is `critical` (it blocks) or `warning` (a risk), and has no `suspect`")
	}
	if !slices.ContainsFunc(slices.Collect(r.Clauses()), func(c *Clause) bool { return c.Request != nil }) {
		k.fail(0, "give one of the check's clauses a `request`, to say what to collect where it cannot be checked")
	}
	k.templates(check.OK)
	k.expr(check.If)
	for _, clause := range check.Requires {
		k.scoped(func() { k.clause(clause) })
	}
	for _, id := range check.Findings {
		k.exists(id, set)
	}
}

func (k *checker) exists(id Word, set *Set) {
	if !slices.ContainsFunc(set.rules, func(known *Rule) bool { return known.Is(id.Text) }) {
		k.fail(id.Line, "there is no rule %q; %s", id.Text, suggest(id.Text, set.IDs()))
	}
}

func (k *checker) links(r *Rule, set *Set) {
	for _, id := range r.Refines {
		if k.exists(id, set); id.Text == r.ID.Text {
			k.fail(id.Line, "a rule cannot refine itself; name the general rule")
		}
	}
	for _, explanation := range r.Explains {
		k.exists(explanation.Rule, set)
		k.oneOf(explanation.Via, append([]string{ViaNode, ViaNamespace, ViaCluster, ViaGuests}, k.bound[1:]...))
		k.expr(explanation.Where, "symptom")
	}
}

func (k *checker) texts(r *Rule) {
	k.templates(r.Title, r.Cause)
	for _, adjustment := range r.Adjust {
		if adjustment.If == nil || adjustment.Severity.Text == "" {
			k.fail(adjustment.Severity.Line, "an adjustment needs `if` and `severity`")
		}
		k.expr(adjustment.If)
		k.oneOf(adjustment.Severity, severities)
		k.templates(adjustment.Because)
	}
	for _, step := range r.Resolution {
		if step.Text == nil {
			k.fail(0, "each step of the resolution needs `text`")
		}
		k.templates(step.Text, step.Target, step.Command)
		if step.Text != nil && strings.Contains(step.Risk, "{{") {
			k.fail(step.Text.Line, "`risk` is plain text; move the {{expression}} into the step's `text`")
		}
		k.oneOf(step.RunOn, places)
		k.expr(step.If)
	}
	for clause := range r.Clauses() {
		k.templates(clause.Shows)
		if request := clause.Request; request != nil {
			k.templates(request.What, request.Target, request.Command)
			k.oneOf(request.RunOn, places)
		}
	}
	for _, reference := range r.References {
		if reference.Title == "" {
			k.fail(0, "each reference needs a `title`")
		}
	}
}

func (k *checker) oneOf(word Word, choices []string) {
	if word.Text != "" && !slices.Contains(choices, word.Text) {
		k.fail(word.Line, "%q is not allowed here; %s", word.Text, suggest(word.Text, choices))
	}
}

// scoped runs check and then forgets the variables that it bound.
func (k *checker) scoped(check func()) {
	outer := slices.Clip(k.bound)
	check()
	k.bound = outer
}

func (k *checker) variable(name Word) {
	if name.Text != "" && !slices.Contains(k.bound, name.Text) {
		k.fail(name.Line, "nothing binds %q before this; %s", name.Text, suggest(name.Text, k.bound))
	}
}

func (k *checker) names(line int, names []string, err error, extra ...string) {
	if err != nil {
		k.fail(line, "%v", err)
	}
	for _, name := range names {
		if !slices.Contains(extra, name) {
			k.variable(Word{name, line})
		}
	}
}

func (k *checker) expr(e *Expr, extra ...string) {
	if e != nil {
		names, err := e.Check()
		k.names(e.Line, names, err, extra...)
	}
}

func (k *checker) templates(templates ...*Template) {
	for _, template := range templates {
		if template != nil {
			names, err := template.Check()
			k.names(template.Line, names, err)
		}
	}
}
