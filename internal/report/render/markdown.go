package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

// caseNote is a report in the order of a knowledge-base article.
type caseNote struct {
	markdown
	report *report.Report
	// findings are the causes, then the possible ones.
	findings []report.Finding
}

func writeMarkdown(w io.Writer, diagnosis *report.Report) error {
	g := groupFindings(diagnosis)
	n := caseNote{report: diagnosis, findings: g.answers()}
	n.block("# Case note")
	n.issue()
	n.environment()
	if len(n.findings) > 0 {
		n.block("## Cause")
		for i, f := range n.findings {
			n.cause(i, f)
		}
	}
	if slices.ContainsFunc(n.findings, func(f report.Finding) bool { return len(f.Resolution)+len(f.References) > 0 }) {
		n.block("## Resolution")
		for i, f := range n.findings {
			n.resolution(i, f)
		}
	}
	n.articles()
	n.requests()
	n.alsoSeen(g.Notes)
	n.block("---")
	n.block(inline(madeBy(diagnosis) + " · " + tally(diagnosis)))
	return n.flush(w)
}

func (n *caseNote) issue() {
	n.block("## Issue")
	n.block(inline(verdict(n.report)))
	var lines []string
	for i, f := range n.findings {
		label := fmt.Sprintf("%d. ", i+1)
		lines = append(lines, label+"**"+inline(rating(f))+":** "+inline(f.Title))
		walk(chain(f), 0, func(s report.Symptom, depth int) {
			lines = append(lines, strings.Repeat(" ", len(label)+2*depth)+"- "+inline(s.Title))
		})
	}
	n.block(lines...)
}

func rating(f report.Finding) string { return string(f.Severity) + ", " + string(f.Confidence) }

func (n *caseNote) environment() {
	supplied, described := splitClusters(n.report)
	var items []string
	for _, c := range supplied {
		items = append(items, "- "+inline(joinKnown(", ", clusterName(c), versions(c), collected(c)))+", from "+codeSpan(strings.Join(c.Inputs, ", ")))
		if state := joinKnown(" · ", append([]string{upgrading(n.report, c)}, vitals(n.report, c, false)...)...); state != "" {
			items = append(items, "  - "+inline(state))
		}
	}
	others := 0
	for _, c := range described {
		if slices.ContainsFunc(n.findings, func(f report.Finding) bool { return f.Cluster == c.ID }) {
			items = append(items, "- "+inline(joinKnown(", ", clusterName(c), versions(c), secondHand)))
		} else {
			others++
		}
	}
	if others > 0 {
		items = append(items, "- "+expr.Plural(others, "other cluster")+", "+secondHand)
	}
	for _, input := range n.report.Inputs {
		if input.SHA256 != "" {
			items = append(items, "- SHA-256 of "+codeSpan(input.Path)+": "+codeSpan(input.SHA256))
		}
	}
	n.list("## Environment", items)
	heading, newest := shortStatus(n.report)
	items = nil
	for _, line := range newest {
		items = append(items, "- "+inline(line))
	}
	n.list("**"+heading+"**", items)
	items = nil
	for _, p := range foldProblems(n.report.Coverage.Problems) {
		items = append(items, "- "+joinKnown(": ", codeSpan(p.File), inline(joinKnown(" ", p.Reason, moreAlike(p)))))
	}
	n.list("**"+problemsHeading+":**", items)
}

func (n *caseNote) heading(i int, f report.Finding) {
	if len(n.findings) > 1 {
		n.block(fmt.Sprintf("### %d. %s", i+1, inline(f.Title)))
	}
}

func (n *caseNote) cause(i int, f report.Finding) {
	n.heading(i, f)
	n.block(inline(f.Cause))
	facts := []string{"- Confidence: " + inline(joinKnown("; ", string(f.Confidence), meaning(f.Confidence))), "- Cluster: " + codeSpan(f.Cluster), "- Rule: " + codeSpan(f.Rule)}
	if f.IsSymptom() {
		facts = append(facts, "- This is a symptom. Its cause was not found.")
	}
	if since := lasting(n.report, f); since != "" {
		facts = append(facts, "- Time: "+inline(since))
	}
	if names := sufferers(f); names != nil {
		const mostNames = 50
		facts = append(facts, fmt.Sprintf("- On %d: %s", len(names), codeSpan(strings.Join(names[:min(len(names), mostNames)], ", "))))
	}
	if f.AppliesTo != "" {
		facts = append(facts, "- Known in: "+inline(f.AppliesTo))
	}
	n.block(facts...)
	for _, e := range f.Evidence {
		n.block("**Evidence:** " + joinKnown(", at ", inline(caption(e)), codeSpan(location(e))))
		n.fence(0, "text", quoteLines(e.Text))
	}
}

func (n *caseNote) resolution(i int, f report.Finding) {
	if len(f.Resolution)+len(f.References) == 0 {
		return
	}
	n.heading(i, f)
	if f.Confidence == report.Possible {
		n.block("This cause is not proved. Confirm it before taking these steps.")
	}
	for j, s := range f.Resolution {
		label := fmt.Sprintf("%d. ", j+1)
		parts := []string{inline(s.Text), runIt(s.RunOn, s.Target)}
		if note := changeNote(s); note != "" {
			parts = append(parts, "*"+inline(note)+"*")
		}
		if s.SupportOnly {
			parts = append(parts, "**"+supportOnlyNote+"**")
		}
		if s.Risk != "" {
			parts = append(parts, "**Risk:** "+inline(s.Risk))
		}
		n.block(label + joinKnown(" ", parts...))
		n.fence(len(label), "sh", plainLines(s.Command))
	}
	var items []string
	for _, r := range f.References {
		address := codeSpan(r.URL)
		if isWebAddress(r.URL) {
			address = "<" + r.URL + ">"
		}
		items = append(items, "- "+joinKnown(": ", inline(r.Title), address))
	}
	n.list("References:", items)
}

func runIt(runOn, target string) string {
	if runOn == "" {
		return ""
	}
	return "(" + inline(place(runOn, target)) + ")"
}

func (n *caseNote) requests() {
	var requests []report.Request
	for _, f := range n.findings {
		requests = append(requests, f.Missing...)
	}
	requests = append(requests, n.report.Coverage.Missing...)
	if len(requests) > 0 {
		n.block("## To request from the customer")
	}
	for i, r := range requests {
		if slices.Index(requests, r) == i {
			n.block("- " + joinKnown(" ", inline(r.What), runIt(r.RunOn, r.Target)))
			n.fence(2, "sh", plainLines(r.Command))
		}
	}
}

func (n *caseNote) alsoSeen(notes []report.Finding) {
	var items []string
	for _, f := range notes {
		items = append(items, "- "+inline(f.Title+" ("+string(f.Confidence)+")"))
	}
	n.list("## Also worth knowing", items)
	items = nil
	for _, r := range n.report.History {
		items = append(items, "- "+inline(ended(n.report, r)))
	}
	n.list("## "+historyHeading, items)
	items = nil
	const mostPatterns = 5
	for _, u := range n.report.Unexplained[:min(len(n.report.Unexplained), mostPatterns)] {
		item := "- " + joinKnown(" in ", expr.Plural(u.Count, "time"), codeSpan(u.Source)) + ": " + codeSpan(u.Pattern)
		if len(u.Evidence) > 0 {
			item += ", at " + codeSpan(location(u.Evidence[0]))
		}
		items = append(items, item)
	}
	n.list("## "+unexplainedHeading, items)
}
