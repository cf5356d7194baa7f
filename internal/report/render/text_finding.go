package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

func (t *textReport) title(indent int, f report.Finding, s style) {
	label := strings.ToUpper(string(f.Severity))
	if f.Confidence == report.Possible {
		label += "?"
	}
	title := f.Title
	// A headline, which is bold, has the time on its next line.
	if f.Chronic && s != bold {
		title += " (chronic)"
	}
	t.item(indent, severityStyle(f.Severity), label+"  ", s, title)
}

func (t *textReport) headline(f report.Finding) {
	t.gap()
	t.title(0, f, bold)
	cluster := ""
	if len(t.report.Clusters) > 1 {
		cluster = f.Cluster
	}
	t.prose(0, faint, joinKnown(" · ", standing(t.report, f), f.Rule, cluster))
	if names := sufferers(f); names != nil {
		n := t.limit(len(names), shownSufferers)
		t.prose(2, normal, "On "+strings.Join(names[:n], ", "))
		t.more(2, len(names)-n)
	}
}

func (t *textReport) fullFinding(f report.Finding) {
	t.headline(f)
	t.explain(f)
}

// explain writes all that stands below a finding's headline.
func (t *textReport) explain(f report.Finding) {
	t.gap()
	t.prose(2, normal, f.Cause)
	if f.AppliesTo != "" {
		t.prose(2, faint, "Known in: "+f.AppliesTo)
	}
	if t.section("Evidence", len(f.Evidence)) {
		n := t.limit(len(f.Evidence), shownEvidence)
		for _, e := range f.Evidence[:n] {
			t.evidence(4, e)
		}
		t.more(4, len(f.Evidence)-n)
	}
	if t.section("It explains", len(f.Symptoms)) {
		t.symptoms(f)
	}
	if t.section(collectHeading(f), len(f.Missing)) {
		t.requests(4, f.Missing)
	}
	if t.section(fixHeading(f), len(f.Resolution)) {
		t.steps(f.Resolution)
	}
	if t.section("See", len(f.References)) {
		for _, r := range f.References {
			t.prose(4, normal, r.Title)
			if r.URL != "" {
				t.verbatim(6, faint, r.URL)
			}
		}
	}
}

func fixHeading(f report.Finding) string {
	if f.Confidence == report.Possible {
		return "Fix, once it is confirmed"
	}
	return "Fix"
}

func (t *textReport) shortFinding(f report.Finding) {
	t.shortened = true
	t.headline(f)
	if len(f.Evidence) > 0 {
		t.evidence(2, f.Evidence[0])
	}
	if len(f.Symptoms) > 0 {
		t.prose(2, normal, "It explains "+expr.Plural(len(f.Symptoms), "symptom")+".")
	}
}

// section starts a part of a finding, if it has any items.
func (t *textReport) section(name string, items int) bool {
	if items > 0 {
		t.gap()
		t.prose(2, bold, name)
	}
	return items > 0
}

func (t *textReport) evidence(indent int, e report.Evidence) {
	t.item(indent, normal, "- ", normal, caption(e))
	for _, line := range quoteLines(e.Text) {
		t.quote(indent+2, line)
	}
	t.verbatim(indent+2, faint, location(e))
}

// longestQuote is the longest line of input that stays whole where the width is not known.
const longestQuote = 120

// quote writes a line of input. A very long one goes on under a dotted bar, unless the report is verbose.
func (t *textReport) quote(indent int, line string) {
	if t.Verbose || len(line) <= cmp.Or(max(0, t.Width-indent-2), longestQuote) {
		t.verbatim(indent, normal, "│ "+line)
		return
	}
	bar := "│ "
	for _, part := range wrap(line, t.width()-indent-2) {
		t.verbatim(indent, normal, bar+part)
		bar = "┆ "
	}
}

func (t *textReport) symptoms(f report.Finding) {
	n, shown := t.limit(len(f.Symptoms), shownSymptoms), 0
	walk(chain(f), 0, func(s report.Symptom, depth int) {
		if shown++; shown > n {
			return
		}
		indent := 4 + 2*min(depth, 8)
		t.item(indent, normal, "→ ", normal, s.Title)
		if t.Verbose {
			for _, e := range s.Evidence {
				t.evidence(indent+2, e)
			}
		}
	})
	t.more(4, len(f.Symptoms)-n)
}

func (t *textReport) requests(indent int, requests []report.Request) {
	for _, r := range requests {
		t.item(indent, normal, "- ", normal, r.What)
		t.placedCommand(indent+2, place(r.RunOn, r.Target), r.Command)
	}
}

func (t *textReport) steps(steps []report.Step) {
	for i, s := range steps {
		label := fmt.Sprintf("%d. ", i+1)
		indent := 4 + len(label)
		t.item(4, normal, label, normal, s.Text)
		if note := changeNote(s); note != "" {
			t.prose(indent, yellow, note)
		}
		if s.SupportOnly {
			t.prose(indent, red, supportOnlyNote)
		}
		t.item(indent, yellow, "Risk: ", normal, s.Risk)
		t.placedCommand(indent, place(s.RunOn, s.Target), s.Command)
	}
}

// placedCommand says where to run a command in a shell comment, which is harmless if pasted with it.
func (t *textReport) placedCommand(indent int, where, command string) {
	if where != "" {
		t.verbatim(indent, faint, "# "+where)
	}
	t.command(indent, command)
}
