package diagnose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/fold"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/rule"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/reason"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/timing"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
	"github.com/tkg-analyze/tkg-analyze/internal/text/redact"
)

// named is how an error names an object. The kind is left out, since a Machine and its VM share their name and their trouble.
type named struct {
	cluster         *model.Cluster
	namespace, name string
}

// reasons has the errors that name each object, wherever they stand.
type reasons map[named][]*model.Message

func findReasons(clusters []*model.Cluster) reasons {
	all := reasons{}
	add := func(message *model.Message) {
		if len(message.About) > 0 && message.About[0].Name != "" && message.Complains() && !isNormalWait(message) {
			key := named{message.Cluster, message.About[0].Namespace, message.About[0].Name}
			all[key] = append(all[key], message)
		}
	}
	for _, cluster := range clusters {
		for _, log := range cluster.Logs {
			for _, group := range log.Errors {
				add(group.Example)
			}
		}
		for _, message := range cluster.Messages {
			if message.Log == nil && message.Source != model.FromLastState && (!isStatus(message) || tellsOfFailure(message)) {
				add(message)
			}
		}
	}
	return all
}

func givesReason(message *model.Message) bool {
	return errorchain.Layered(message.Text).Specificity() >= errorchain.OwnReason
}

// newest returns the latest error that names a finding's subject, gives a reason and still goes on, or nil.
// For a bare finding, which says nothing of why, an event's known reason is enough.
func (all reasons) newest(g *fold.Group, isBare bool) (newest *model.Message) {
	subject := g.Matches[0].Subject
	messages := all[named{subject.Cluster, subject.Namespace, subject.Name}]
	// A summary gives way to a condition that says why.
	saysWhy := slices.ContainsFunc(subject.Messages, func(m *model.Message) bool { return reason.Of(m).Verdict == reason.Fault })
	for _, message := range messages {
		// What a namesake complains of is no proof of a cause.
		if !g.Rule.Symptom && message.Log == nil && message.Subject() != subject {
			continue
		}
		if saysWhy && message.Source == model.FromCondition && reason.Of(message).Verdict == reason.Summary {
			continue
		}
		// A node is named by whatever fails on it.
		if subject.Is("Node") && message.Log != nil || newest != nil && !message.After(newest) {
			continue
		}
		if (givesReason(message) || isBare && message.Source == model.FromEvent && reason.Of(message).Verdict == reason.Fault) && timing.Judge(message, timing.Series{}).State == timing.Ongoing {
			newest = message
		}
	}
	return newest
}

// explain adds to a finding the reason that its rule did not look for. A symptom's title gets it too, and so does a row's.
func (all reasons) explain(finding *report.Finding, g *fold.Group) {
	if finding.Severity == report.Info || finding.Confidence == report.Possible {
		return
	}
	var own *model.Message
	for _, citation := range g.Matches[0].Citations {
		if own == nil && citation.Message != nil && (g.Rule.IsRow() || citation.Message.Complains() && givesReason(citation.Message)) {
			own = citation.Message
		}
	}
	switch {
	case g.Rule.IsRow():
		finding.Title = withError(finding.Title, " (", own, ")")
	case own == nil:
		if newest := all.newest(g, !strings.Contains(finding.Title, ": ")); newest != nil {
			addReason(finding, newest, "the newest error that names it")
		}
	case g.Rule.Symptom && !strings.Contains(finding.Title, ": ") && len(errorchain.Layered(own.Text).Layers) > 2:
		finding.Title = withError(finding.Title, ": ", own, "")
	}
}

func addReason(finding *report.Finding, message *model.Message, shows string) {
	evidence := evidenceOf(message.Place.Quote(), message, nil)
	if evidence.Shows = shows; !slices.ContainsFunc(finding.Evidence, func(e report.Evidence) bool { return e.File == evidence.File && e.Line == evidence.Line }) {
		finding.Evidence = append(finding.Evidence, evidence)
	}
	if finding.IsSymptom() {
		// What the title has after a colon says less than the reason does.
		statement, _, hasDetail := strings.Cut(finding.Title, ": ")
		if longer := withError(statement, ": ", message, ""); longer != statement {
			finding.Title = longer
		}
		if told := reason.Of(message); told.Verdict == reason.Fault && !strings.Contains(finding.Cause, told.Means) {
			if !hasDetail && errorchain.Layered(message.Text).Specificity() < errorchain.KnownReason && len(statement)+len(told.Means) < longestTitle-len(": ") {
				finding.Title = withError(statement+": "+told.Means, " (", message, ")")
			}
			finding.Cause += " The reason " + redact.Text(message.Reason) + " means that " + told.Means + "."
			finding.Resolution = append(finding.Resolution, report.Step{Text: told.Next})
		}
	}
}

// withError puts the decisive part of an error after a title, where enough of it fits.
func withError(title, before string, message *model.Message, after string) string {
	const least = 30
	room := longestTitle - utf8.RuneCountInString(title+before+after)
	chain := errorchain.Layered(redact.Text(message.Text))
	if room < min(least, len(chain.Fault.Text)) || strings.Contains(title, chain.Fault.Text) {
		return title
	}
	if after != "" {
		// Beside a meaning the fault alone is enough, and one that is cut or full of syntax adds nothing.
		if utf8.RuneCountInString(chain.Fault.Text) > room || strings.ContainsAny(chain.Fault.Text, `{}\`) {
			return title
		}
		room = min(room, max(utf8.RuneCountInString(chain.Fault.Text), 2*least))
	}
	return title + before + chain.Decisive(room) + after
}

// isStrong reports whether a lead is more than a line that sounds bad. A person who pastes an error asks about it, even if it gives no reason.
func (l *lead) isStrong() bool {
	said := l.example
	if said.Cluster.Pasted && said.Log != nil && said.Level == model.LevelError {
		return errorchain.Layered(said.Text).Specificity() > errorchain.Noise
	}
	return said.Complains() && givesReason(said) && l.strength >= strongLead
}

// The rules that tell of the strongest lead: one whose reason is in the table of reasons, and any other.
const (
	reportedFault = "fault-reported"
	unknownError  = "error-unknown"
)

// followLead makes use of the strongest unexplained error where no cause was found. In a paste, which is about
// one problem, it is the reason of a bare symptom. Where there is none, or only the fault of a warning, it is a finding of its own.
func (w writer) followLead(set *rule.Set, leads []*lead, roots []*fold.Group, findings []report.Finding) []report.Finding {
	if len(findings) == 0 || findings[0].Severity == report.Info {
		if reported := w.reportedFault(set, leads); len(reported) > 0 {
			return append(reported, findings...)
		}
	}
	r, err := set.Find(unknownError)
	if err != nil || len(leads) == 0 || !leads[0].isStrong() || w.matcher.Dismissed(leads[0].example) {
		return findings
	}
	strongest := leads[0].example
	if len(findings) > 0 && findings[0].Severity != report.Info {
		first, root := &findings[0], roots[0]
		switch sign := root.Matches[0].Sign(); {
		case !strongest.Cluster.Pasted || root.Cluster != strongest.Cluster:
			return findings
		case !givesReason(strongest):
			return findings
		case first.IsSymptom() && !strings.Contains(first.Title, ": "):
			addReason(first, strongest, "the strongest error beside it")
			return findings
		case !root.Rule.IsRow() || sign.Level != model.LevelWarning || sign.Log == nil || strongest.Level == model.LevelWarning:
			return findings
		}
	}
	return append(each(fold.Gather(w.matcher, w.matcher.MatchesWithLead(r, strongest)), w.finding), findings...)
}

// reportedFault words the first lead whose reason is a lasting fault, unless a stronger lead goes before it.
func (w writer) reportedFault(set *rule.Set, leads []*lead) []report.Finding {
	r, err := set.Find(reportedFault)
	at := slices.IndexFunc(leads, func(l *lead) bool { return reason.IsLastingFault(l.example) || l.strength >= strongLead })
	if err != nil || at < 0 {
		return nil
	}
	if message := leads[at].example; reason.IsLastingFault(message) && !w.matcher.Dismissed(message) && !hasOwnRule(set, message) {
		return each(fold.Gather(w.matcher, w.matcher.MatchesWithLead(r, message)), w.finding)
	}
	return nil
}

// hasOwnRule reports whether a rule was written for a message. If that rule gave no finding, it knew better.
func hasOwnRule(set *rule.Set, message *model.Message) bool {
	return slices.ContainsFunc(set.Rules(), func(r *rule.Rule) bool {
		return !r.IsRow() && r.Preflight == nil && rule.LookFor(r.Clauses(), message.Text)
	})
}
