package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

// The wording that the forms share. Results are not yet escaped for any form.

const (
	supportOnlyNote    = "For Broadcom Support only."
	changesNote        = "This step makes a change."
	secondHand         = "known only from another cluster's input"
	problemsHeading    = "Not everything could be checked"
	historyHeading     = "Over by now"
	unexplainedHeading = "Recent errors that no finding explains"
)

func meaning(confidence report.Confidence) string {
	switch confidence {
	case report.Confirmed:
		return "the input proves it"
	case report.Likely:
		return "the telling sign is there, but a check that would settle it was not collected"
	case report.Possible:
		return "the symptoms fit, but the telling sign was not collected"
	}
	return ""
}

// collectHeading stands over what a finding asks for, which settles nothing once it is confirmed.
func collectHeading(f report.Finding) string {
	if f.Confidence == report.Confirmed {
		return "To learn more, collect"
	}
	return "To be sure, collect"
}

func madeBy(diagnosis *report.Report) string {
	return joinKnown(" ", diagnosis.Tool.Name, diagnosis.Tool.Version)
}

func collected(c report.Cluster) string {
	if c.CollectedAt.IsZero() {
		return ""
	}
	return "collected " + minuteOf(c.CollectedAt)
}

// caption says what a piece of evidence shows, how often and when.
func caption(e report.Evidence) string {
	switch seen := occurrence(e); {
	case seen == "":
		return e.Shows
	case e.Shows == "":
		return "seen " + seen
	default:
		return e.Shows + " (" + seen + ")"
	}
}

func moreAlike(p alike) string {
	if p.More == 0 {
		return ""
	}
	return fmt.Sprintf("(and %d more like it)", p.More)
}

func minuteOf(t time.Time) string { return timeIn(t, "2006-01-02 15:04 UTC") }
func secondOf(t time.Time) string { return timeIn(t, "2006-01-02 15:04:05 UTC") }

func timeIn(t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(layout)
}

// span says a length of time in its largest unit, or its two largest while the first is small.
func span(length time.Duration) string {
	switch minutes := int(length / time.Minute); {
	case minutes < 1:
		return "under a minute"
	case minutes < 60:
		return fmt.Sprintf("%dm", minutes)
	case minutes < 10*60 && minutes%60 > 0:
		return fmt.Sprintf("%dh%dm", minutes/60, minutes%60)
	case minutes < 48*60:
		return fmt.Sprintf("%dh", minutes/60)
	default:
		return expr.Plural(minutes/(24*60), "day")
	}
}

// collectedAt returns when a cluster was collected, or the zero time.
func collectedAt(diagnosis *report.Report, id string) time.Time {
	if at := slices.IndexFunc(diagnosis.Clusters, func(c report.Cluster) bool { return c.ID == id }); at >= 0 {
		return diagnosis.Clusters[at].CollectedAt
	}
	return time.Time{}
}

// lasting says for how long a fault has been there, or "".
func lasting(diagnosis *report.Report, f report.Finding) string {
	switch now := collectedAt(diagnosis, f.Cluster); {
	case f.Since.IsZero() && f.Chronic:
		return "chronic"
	case f.Since.IsZero():
		return ""
	case now.IsZero():
		return "since " + minuteOf(f.Since)
	case f.Chronic:
		return "chronic, for " + span(now.Sub(f.Since))
	default:
		return "for " + span(now.Sub(f.Since))
	}
}

// standing says how sure and how deep a finding is, and for how long the fault has been there.
func standing(diagnosis *report.Report, f report.Finding) string {
	sure := string(f.Confidence)
	if f.IsSymptom() {
		sure += " symptom"
	}
	return joinKnown(" · ", sure, lasting(diagnosis, f))
}

// ended tells of a fault that is over, in a line.
func ended(diagnosis *report.Report, r report.Recovered) string {
	if now := collectedAt(diagnosis, r.Cluster); !now.IsZero() && !r.Last.IsZero() {
		return "Until " + span(now.Sub(r.Last)) + " before the collection: " + r.Title
	}
	return "Earlier: " + r.Title
}

// conclusion is the answer in a sentence or two.
func conclusion(diagnosis *report.Report) string {
	g := groupFindings(diagnosis)
	if len(g.answers()) == 0 && len(diagnosis.Articles) > 0 && diagnosis.Articles[0].IsStrong() {
		return "No rule found a cause, but an article fits: " + diagnosis.Articles[0].Title
	}
	if len(g.answers()) == 0 {
		return "No cause was found."
	}
	switch first := g.answers()[0]; {
	case first.Confidence == report.Possible:
		return "Suspected, not proved: " + first.Title
	case first.IsSymptom():
		return "The cause was not found. The symptom: " + first.Title
	case first.Confidence == report.Likely:
		return "Likely cause: " + first.Title
	default:
		return "Cause: " + first.Title
	}
}

// joinKnown joins the parts that are not empty.
func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}

func versions(c report.Cluster) string {
	if c.TargetVersion == "" || c.TargetVersion == c.Version {
		return c.Version
	}
	return cmp.Or(c.Version, "?") + " → " + c.TargetVersion
}

func roleName(role string) string {
	switch role {
	case "supervisor":
		return "Supervisor"
	case "guest":
		return "Guest"
	case "management":
		return "Management"
	}
	return "Cluster"
}

// hasOwnName reports whether the cluster's ID says more than its role.
func hasOwnName(c report.Cluster) bool { return c.ID != c.Role && c.ID != "cluster" }

// clusterName is the cluster's role and, where that says more, its ID.
func clusterName(c report.Cluster) string {
	if !hasOwnName(c) {
		return roleName(c.Role)
	}
	return roleName(c.Role) + " " + c.ID
}

// place says where a command runs, as in "on the Supervisor".
func place(runOn, target string) string {
	if target == runOn {
		target = ""
	}
	switch {
	case runOn == "":
		return ""
	case runOn == "supervisor" && target == "":
		return "on the Supervisor"
	case runOn == "supervisor":
		return "on the Supervisor (" + target + ")"
	case runOn == "vcenter":
		return joinKnown(" ", "on vCenter", target)
	case runOn == "guest" || runOn == "management":
		runOn += " cluster"
	}
	switch {
	case target == "":
		return "on the " + runOn
	case strings.Contains(target, " "):
		return "on " + target
	}
	return "on " + runOn + " " + target
}

func location(e report.Evidence) string {
	switch {
	case e.Line == 0:
		return e.File
	case e.EndLine > e.Line:
		return fmt.Sprintf("%s:%d-%d", e.File, e.Line, e.EndLine)
	}
	return fmt.Sprintf("%s:%d", e.File, e.Line)
}

// occurrence says how often and when a line was seen.
func occurrence(e report.Evidence) string {
	often := ""
	switch {
	case strings.HasPrefix(e.Across, fmt.Sprintf("%d ", e.Count)):
		often = "for " + e.Across
	case e.Across != "":
		often = expr.Plural(e.Count, "time") + " over " + e.Across
	case e.Count > 1:
		often = expr.Plural(e.Count, "time")
	}
	return joinKnown(", ", often, secondOf(e.Time))
}

func objectName(o report.Object) string {
	return o.Kind + " " + joinKnown("/", o.Namespace, o.Name)
}

// verdict explains a report that names no cause; it is empty otherwise.
func verdict(diagnosis *report.Report) string {
	switch {
	case len(groupFindings(diagnosis).answers()) > 0:
		return ""
	case len(diagnosis.Clusters) == 0:
		return "No Kubernetes evidence was recognised in the input, so nothing was checked. " +
			"Supply a support bundle, a cluster-info dump, or the output of kubectl get, describe or logs."
	}
	text := "No known cause was found. The rules were checked against " + checked(diagnosis) +
		". A fault that no rule describes, or whose signs were not collected, would not show here."
	if len(diagnosis.Coverage.Problems) > 0 {
		text += " Part of the input could not be checked."
	}
	return text
}

func checked(diagnosis *report.Report) string {
	objects, kinds := 0, map[string]bool{}
	for _, c := range diagnosis.Clusters {
		for kind, n := range c.Objects {
			objects += n
			kinds[kind] = true
		}
	}
	files := "the messages in " + expr.Plural(diagnosis.Coverage.Files, "file")
	if objects == 0 {
		return files + ", which held no Kubernetes objects"
	}
	return expr.Plural(objects, "object") + " of " + expr.Plural(len(kinds), "kind") + " and " + files
}

// tally is the report in one line.
func tally(diagnosis *report.Report) string {
	g, coverage := groupFindings(diagnosis), diagnosis.Coverage
	parts := []string{expr.Plural(g.causes(), "cause")}
	if symptoms := len(g.Proved) - g.causes(); symptoms > 0 {
		parts[0] += ", " + expr.Plural(symptoms, "symptom")
	}
	if possible := len(g.Suspicion) + len(g.Possible); possible > 0 {
		parts = append(parts, fmt.Sprintf("%d possible", possible))
	}
	if len(g.Notes) > 0 {
		parts = append(parts, expr.Plural(len(g.Notes), "note"))
	}
	parts = append(parts, expr.Plural(coverage.Files, "file")+" read")
	if coverage.Unrecognised.Count > 0 {
		parts = append(parts, fmt.Sprintf("%d not recognised", coverage.Unrecognised.Count))
	}
	if len(coverage.Problems) > 0 {
		parts = append(parts, expr.Plural(len(coverage.Problems), "read problem"))
	} else {
		parts = append(parts, "none damaged")
	}
	if diagnosis.Anonymized {
		parts = append(parts, "anonymized")
	}
	return strings.Join(parts, " · ")
}

// changeNote warns of a step that changes something, and is empty for one that only looks.
func changeNote(s report.Step) string {
	switch {
	case s.UndoneBy != "":
		return changesNote + " The object is managed by " + s.UndoneBy + ", which can undo it. A change that must last belongs there."
	case s.Changes:
		return changesNote
	}
	return ""
}
