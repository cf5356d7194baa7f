package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/report/reportdiff"
)

// DiffForms lists the forms that WriteDiff accepts.
func DiffForms() []string { return []string{"text", "json", "markdown"} }

// WriteDiff shows a comparison of two reports in the named form.
func WriteDiff(w io.Writer, form string, diff reportdiff.Diff, options Options) error {
	switch form {
	case "text":
		return writeDiffText(w, diff, options)
	case "json":
		return JSON(w, &diff)
	case "markdown":
		return writeDiffMarkdown(w, diff, options)
	}
	return unknownForm(form, DiffForms())
}

type outcome struct {
	name    string
	style   style
	entries []reportdiff.Entry
}

// outcomes leaves out findings of severity info: a harmless error is neither fixed nor a new fault.
func outcomes(diff reportdiff.Diff) []outcome {
	faults := func(entries []reportdiff.Entry) []reportdiff.Entry {
		return slices.DeleteFunc(slices.Clone(entries), func(e reportdiff.Entry) bool { return e.Severity == report.Info })
	}
	return []outcome{
		{"Fixed", green, faults(diff.Fixed)},
		{"Still there", yellow, faults(diff.StillThere)},
		{"New", red, faults(diff.New)},
		{"Not checked", blue, faults(diff.NotChecked)},
	}
}

func diffTally(diff reportdiff.Diff) string {
	var parts []string
	for _, o := range outcomes(diff) {
		parts = append(parts, fmt.Sprintf("%d %s", len(o.entries), strings.ToLower(o.name)))
	}
	if diff.Changes != nil {
		parts = append(parts, expr.Plural(len(diff.Changes), "change"))
	}
	return strings.Join(parts, " · ")
}

func paths(inputs []report.Input) string {
	var list []string
	for _, input := range inputs {
		list = append(list, input.Path)
	}
	return strings.Join(list, ", ")
}

func writeDiffText(w io.Writer, diff reportdiff.Diff, options Options) error {
	t := terminal{Options: options}
	t.verbatim(0, normal, "Before  "+paths(diff.Before), "After   "+paths(diff.After))
	t.gap()
	for _, caveat := range diff.Caveats {
		t.item(0, yellow, "Note: ", normal, caveat)
	}
	for _, o := range outcomes(diff) {
		t.gap()
		if len(o.entries) > 0 {
			t.prose(0, o.style, o.name)
		}
		for _, e := range o.entries {
			t.item(2, bold, strings.ToUpper(string(e.Severity))+"  ", normal, e.Title)
			t.verbatim(4, faint, joinKnown(" · ", string(e.Confidence), e.Rule, e.Cluster))
			t.prose(4, normal, e.Note)
		}
	}
	t.changes(diff)
	t.gap()
	t.verbatim(0, faint, diffTally(diff))
	return t.flush(w)
}

func writeDiffMarkdown(w io.Writer, diff reportdiff.Diff, options Options) error {
	var m markdown
	m.block("# What changed")
	m.block("- Before: "+codeSpan(paths(diff.Before)), "- After: "+codeSpan(paths(diff.After)))
	m.block(diffTally(diff))
	for _, caveat := range diff.Caveats {
		m.block("**Note:** " + inline(caveat))
	}
	for _, o := range outcomes(diff) {
		var items []string
		for _, e := range o.entries {
			facts := joinKnown(", ", string(e.Severity), string(e.Confidence), e.Rule, e.Cluster)
			items = append(items, "- "+joinKnown("; ", inline(e.Title)+" ("+inline(facts)+")", inline(e.Note)))
		}
		m.list("## "+o.name, items)
	}
	m.changes(diff, options.Verbose)
	return m.flush(w)
}
