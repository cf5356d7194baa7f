// Package rule is the rule file format: its types, its loader and its checks.
// docs/rule-format.md is its reference.
package rule

import (
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
)

// FormatVersion is the newest version of the format that this release reads.
const FormatVersion = 2

// Rule is one diagnosis.
type Rule struct {
	Version int  `yaml:"version"`
	ID      Word `yaml:"id"`
	// Summary says in a line what the rule finds, for lists of rules.
	Summary string `yaml:"summary"`
	// Tags name the groups that the rule belongs to, besides its Area.
	Tags Words `yaml:"tags"`
	// Verified says where the rule's wording was checked.
	Verified Words `yaml:"verified"`
	Severity Word  `yaml:"severity"`
	// Confidence caps the findings of a rule whose signs never amount to proof.
	Confidence Word `yaml:"confidence"`
	// Side is where the evidence must have been read, unless a clause says otherwise.
	Side Word `yaml:"side"`
	// Preflight makes the rule a check before an upgrade, which gives no finding in a diagnosis.
	Preflight *Preflight `yaml:"preflight"`
	// Pick is how the rule's family chooses among its cases.
	Pick Word `yaml:"pick"`
	// NarrowedTo says to what a row of a table is limited. Such a row beats a general one with the same sign.
	NarrowedTo string `yaml:"narrowedTo"`
	// Symptom marks a rule that describes a state rather than a cause. Any
	// finding that the state depends on explains it without listing it.
	Symptom  bool          `yaml:"symptom"`
	Refines  Words         `yaml:"refines"`
	Explains []Explanation `yaml:"explains"`
	// A finding folds under one that Breaks what it Needs.
	Breaks []Dependency `yaml:"breaks"`
	Needs  []Dependency `yaml:"needs"`
	// Sitewide makes one finding of all those that were read in one cluster, whichever guest they are about, unless a text in Per differs.
	Sitewide bool `yaml:"sitewide"`

	When   []*Clause `yaml:"when"`
	Unless []*Clause `yaml:"unless"`
	// Until are signs of recovery. Once the rule is loaded they stand at the end of Unless, marked with Ends.
	Until   []*Clause `yaml:"until"`
	Confirm []*Clause `yaml:"confirm"`
	Also    []*Clause `yaml:"also"`
	Suspect []*Clause `yaml:"suspect"`
	// Grace is how long a new subject, or a new fault, is only starting.
	Grace Window `yaml:"grace"`

	// Subject is the variable that holds the object at fault; by default the first object bound.
	Subject Word `yaml:"subject"`
	// Per tells findings apart; by default there is one for each workload of the subject.
	Per []*Expr `yaml:"per"`
	// Objects are named by the finding besides those in variables.
	Objects []*Expr      `yaml:"objects"`
	Adjust  []Adjustment `yaml:"adjust"`

	Title      *Template   `yaml:"title"`
	Cause      *Template   `yaml:"cause"`
	AppliesTo  string      `yaml:"appliesTo"`
	Resolution []Step      `yaml:"resolution"`
	References []Reference `yaml:"references"`
	// Example has texts that must each give the rule's finding when pasted.
	Example Words `yaml:"example"`

	// File is the name of the rule's file, and GuardLines has the line in it of each Unless clause.
	File       string
	GuardLines []int
	// Family is nil for a rule that stands alone. Rank is the place among its cases.
	Family *Family
	Rank   int

	file    *File
	library *Library
}

// Preflight is what a check has besides the keys of a rule. The rule's When says what fails it.
type Preflight struct {
	// OK is the title of a check that passes.
	OK *Template `yaml:"ok"`
	// If leaves the check out where it is false.
	If *Expr `yaml:"if"`
	// Requires must all be true for the check to pass. Where one is not, its request is what to collect.
	Requires []*Clause `yaml:"requires"`
	// Findings selects the ordinary rules whose findings fail the check too.
	Findings Words `yaml:"findings"`
}

// Family is the rules that are the cases of one file.
type Family struct{ File string }

// The ways in which a family chooses among the cases that hold for one subject. Without any, each gives a finding.
const (
	PickAll       = "all"       // each gives a finding
	PickFirst     = "first"     // the first that is written
	PickLatest    = "latest"    // the one whose message was said last, and of those the first
	PickInnermost = "innermost" // of all the families that pick so, the one whose sign ends an error
)

// IsRow reports whether the rule is a row in a table of faults.
func (r *Rule) IsRow() bool { return r.Pick.Text == PickInnermost }

// Source returns the text of the rule's file.
func (r *Rule) Source() []byte { return r.file.Source }

// Tests returns the text of the rule's test file, which for a case of a family is named after its id.
func (r *Rule) Tests() ([]byte, error) {
	if r.Family != nil {
		return r.file.ReadBeside(r.ID.Text + ".txtar")
	}
	return r.file.ReadBeside(TestFile(filepath.Base(r.File)))
}

// TagPrefix makes a selector of a tag.
const TagPrefix = "tag:"

// Is reports whether a selector names the rule. That is a glob of ids, or TagPrefix and a glob of tags and areas.
func (r *Rule) Is(selector string) bool {
	if glob, ok := strings.CutPrefix(selector, TagPrefix); ok {
		return expr.Like(r.Area(), glob) || slices.ContainsFunc(r.Tags, func(tag Word) bool { return expr.Like(tag.Text, glob) })
	}
	return expr.Like(r.ID.Text, selector)
}

// Area is the folder of a built-in rule, and "own" for any other.
func (r *Rule) Area() string {
	if file, builtIn := strings.CutPrefix(r.File, BuiltInPrefix); builtIn {
		return path.Dir(file)
	}
	return "own"
}

// Clauses yields every clause of the rule, nested ones included.
func (r *Rule) Clauses() iter.Seq[*Clause] {
	top := slices.Concat(r.When, r.Unless, r.Confirm, r.Also, r.Suspect)
	if r.Preflight != nil {
		top = append(top, r.Preflight.Requires...)
	}
	return Nested(top)
}

// Nested yields the clauses and all that they hold.
func Nested(top []*Clause) iter.Seq[*Clause] {
	return func(yield func(*Clause) bool) {
		for pending := slices.Clone(top); len(pending) > 0; pending = pending[1:] {
			if pending[0] == nil {
				continue
			}
			if !yield(pending[0]) {
				return
			}
			pending = append(pending, pending[0].Children()...)
		}
	}
}

// Clause is one test, which is true, false or unknown and may bind variables.
// It has one of Object, Message, Each, Let, Any, All and Absent, or only Where.
type Clause struct {
	// Object is a kind, kinds joined by "|", "*" for any custom kind, or a bound variable.
	Object  Word      `yaml:"object"`
	Message Patterns  `yaml:"message"`
	Each    *Expr     `yaml:"each"`
	Let     Lets      `yaml:"let"`
	Any     []*Clause `yaml:"any"`
	All     []*Clause `yaml:"all"`
	Absent  *Clause   `yaml:"absent"`

	// If is refused in version 1, and in version 2 it has become a clause of its own.
	If      *Expr `yaml:"if"`
	As      Word  `yaml:"as"`
	Side    Word  `yaml:"side"`
	Where   *Expr `yaml:"where"`
	AtLeast int   `yaml:"atLeast"`

	// For Object.
	Of        Word      `yaml:"of"`
	Name      *Template `yaml:"name"`
	Namespace *Template `yaml:"namespace"`
	Health    Word      `yaml:"health"`

	// For Message.
	About         Word    `yaml:"about"`
	By            Word    `yaml:"by"`
	From          Words   `yaml:"from"`
	Component     string  `yaml:"component"`
	Current       Current `yaml:"current"`
	Within        Window  `yaml:"within"`
	EvenIfHealthy bool    `yaml:"evenIfHealthy"`
	Latest        bool    `yaml:"latest"`
	After         Word    `yaml:"after"`

	Shows   *Template `yaml:"shows"`
	Cite    *Expr     `yaml:"cite"`
	Request *Request  `yaml:"request"`

	// Ends marks a clause of `until`.
	Ends bool
}

// Request is what to collect where a clause is unknown.
type Request struct {
	What    *Template `yaml:"what"`
	RunOn   Word      `yaml:"runOn"`
	Target  *Template `yaml:"target"`
	Command *Template `yaml:"command"`
}

// Step is one step of a resolution.
type Step struct {
	Text        *Template `yaml:"text"`
	RunOn       Word      `yaml:"runOn"`
	Target      *Template `yaml:"target"`
	Command     *Template `yaml:"command"`
	Risk        string    `yaml:"risk"`
	SupportOnly bool      `yaml:"supportOnly"`
	// Changes overrides what is worked out from the command and the text.
	Changes *bool `yaml:"changes"`
	// Tested marks a command that has cured the fault in the lab.
	Tested bool `yaml:"tested"`
	// If leaves the step out where it is false.
	If *Expr `yaml:"if"`
	// ForEach repeats the step for every match that gives another command or target.
	ForEach bool `yaml:"forEach"`
}

// Explanation names findings that fold under this rule's, and the link to follow.
type Explanation struct {
	// Rule is a selector; see Rule.Is.
	Rule Word `yaml:"rule"`
	// Via is one of the Via constants or a variable; by default the subject's own links.
	Via Word `yaml:"via"`
	// Where narrows the link by the other finding's subject, `symptom`.
	Where *Expr `yaml:"where"`
}

// The wider links of an Explanation.
const (
	ViaNode      = "same-node"
	ViaNamespace = "same-namespace"
	ViaCluster   = "same-cluster"
	ViaGuests    = "guests"
)

// Adjustment changes a finding's severity where a condition holds.
type Adjustment struct {
	If       *Expr `yaml:"if"`
	Severity Word  `yaml:"severity"`
	// Because is added to the cause.
	Because *Template `yaml:"because"`
}

// Reference is a source of the rule.
type Reference struct {
	Title string `yaml:"title"`
	URL   string `yaml:"url"`
}

// LookFor reports whether a pattern of the clauses, longer than a common word, matches text.
func LookFor(clauses iter.Seq[*Clause], text string) bool {
	const commonWord = len("NotReady: ")
	for clause := range clauses {
		for _, p := range clause.Message {
			if _, holds := p.Match(text); holds && len(p.Literal()) > commonWord {
				return true
			}
		}
	}
	return false
}
