package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

// PreflightForms lists the forms that WritePreflight accepts.
func PreflightForms() []string { return []string{"text", "json", "request"} }

// WritePreflight shows the checks before an upgrade in the named form.
func WritePreflight(w io.Writer, form string, preflight *report.Preflight, options Options) error {
	switch form {
	case "text":
		return writePreflightText(w, preflight, options)
	case "json":
		return JSON(w, preflight)
	case "request":
		var requests []report.Request
		for _, check := range preflight.Checks {
			requests = append(requests, check.Missing...)
		}
		return writeRequest(w, preflight.Anonymized, requests)
	}
	return unknownForm(form, PreflightForms())
}

var statusStyles = map[report.CheckStatus]style{report.Blocks: red, report.Risk: yellow, report.Unchecked: blue, report.OK: green}

// writePreflightText lists each cluster's checks, and then tells more of those that failed.
func writePreflightText(w io.Writer, preflight *report.Preflight, options Options) error {
	t := &textReport{terminal: terminal{Options: options}}
	for _, problem := range preflight.Problems[:t.limit(len(preflight.Problems), shownEvidence)] {
		t.item(0, yellow, "Note: ", normal, problem.File+": "+problem.Reason)
	}
	t.more(0, len(preflight.Problems)-t.limit(len(preflight.Problems), shownEvidence))
	for _, cluster := range preflight.Clusters {
		checks := slices.DeleteFunc(slices.Clone(preflight.Checks), func(c report.Check) bool { return c.Cluster != cluster.ID })
		t.gap()
		t.prose(0, bold, clusterName(cluster)+", from "+cmp.Or(cluster.Version, "an unknown version")+" to "+preflight.TargetVersion)
		t.prose(0, normal, preflightVerdict(checks))
		t.gap()
		for _, check := range checks {
			t.checkTitle(check, normal)
			if check.Status == report.Unchecked {
				for _, request := range check.Missing {
					t.placedCommand(statusWidth, place(request.RunOn, request.Target), request.Command)
				}
			}
			if check.Status == report.OK && t.Verbose {
				for _, e := range check.Evidence {
					t.verbatim(statusWidth, faint, location(e))
				}
			}
		}
		for _, check := range checks {
			if check.Status == report.Blocks || check.Status == report.Risk {
				t.failedCheck(check)
			}
		}
	}
	if slices.ContainsFunc(preflight.Checks, func(c report.Check) bool { return c.Status == report.Unchecked }) {
		t.gap()
		t.prose(0, faint, "Add -o request for a script that collects what is unchecked.")
	}
	return t.flush(w)
}

const statusWidth = len("UNCHECKED  ")

func (t *textReport) checkTitle(check report.Check, s style) {
	t.item(0, statusStyles[check.Status], fmt.Sprintf("%-*s", statusWidth, strings.ToUpper(string(check.Status))), s, check.Title)
}

func (t *textReport) failedCheck(check report.Check) {
	t.gap()
	t.checkTitle(check, bold)
	t.prose(statusWidth, faint, joinKnown(" · ", string(check.Confidence), check.Rule))
	t.explain(report.Finding{
		Confidence: check.Confidence, Cause: check.Cause, Evidence: check.Evidence,
		Missing: check.Missing, Resolution: check.Resolution, References: check.References,
	})
}

func preflightVerdict(checks []report.Check) string {
	counts := map[report.CheckStatus]int{}
	for _, check := range checks {
		counts[check.Status]++
	}
	verdict := "No check found an obstacle"
	switch {
	case counts[report.Blocks] > 0:
		verdict = "Do not upgrade yet"
	case counts[report.Unchecked] > 0:
		verdict = "Nothing is known to block, but not all was checked"
	case counts[report.Risk] > 0:
		verdict = "Nothing blocks, but there are risks"
	}
	return fmt.Sprintf("%s: %d blocking, %s, %d unchecked, %d ok.", verdict, counts[report.Blocks], expr.Plural(counts[report.Risk], "risk"), counts[report.Unchecked], counts[report.OK])
}
