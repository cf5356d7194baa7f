package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/reason"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/timing"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
	"github.com/tkg-analyze/tkg-analyze/internal/text/redact"
)

const (
	mostUnexplained = 20
	longestPattern  = 240
	// longestLead is the length up to which the first lead is quoted whole.
	longestLead = 1600
	// strongLead is the strength from which a lead is more than a line that sounds bad.
	strongLead = 8
	// pickedLines is the length below which a person picked each line of a paste, whatever its age.
	pickedLines = 30
)

// lead is a group of like errors from one source that no finding accounts for.
type lead struct {
	report.Unexplained
	// example is the strongest of the group.
	example  *model.Message
	strength int
}

// leads gathers the unexplained errors of a ticket.
type leads struct {
	known accounted
	links *graph.Graph
	list  []*lead
	byKey map[[3]string]*lead
}

// findLeads returns the recent errors, Warning events and failing statuses that no match accounts for, the strongest first.
func findLeads(clusters []*model.Cluster, known accounted, links *graph.Graph) []*lead {
	all := leads{known: known, links: links, byKey: map[[3]string]*lead{}}
	for _, cluster := range clusters {
		for _, log := range cluster.Logs {
			for _, group := range log.Errors {
				all.add(group.Example, log.Owner, cmp.Or(group.Example.Component, log.Name, log.File), group.Pattern)
			}
		}
		for _, message := range cluster.Messages {
			switch {
			case isNormalWait(message):
			case message.Source == model.FromEvent && message.Complains():
				all.add(message, message.Subject(), cmp.Or(message.Component, "events"), message.Text)
			case isStatus(message) && tellsOfFailure(message):
				all.add(message, message.Subject(), "status", message.Text)
			}
		}
	}
	slices.SortStableFunc(all.list, func(a, b *lead) int { return cmp.Or(b.strength-a.strength, b.Count-a.Count) })
	return all.list[:min(len(all.list), mostUnexplained)]
}

func unexplained(leads []*lead) []report.Unexplained {
	listed := each(leads, (*lead).worded)
	if len(listed) > 0 {
		example := leads[0].example
		if whole := wholeEvidence(example.Place.Quote(), example); len(whole.Text) <= longestLead {
			listed[0].Evidence[0] = whole
		}
	}
	return listed
}

// isNormalWait reports whether a message has the reason of a normal step, and no known fault beside it.
func isNormalWait(message *model.Message) bool {
	return message.Complains() && reason.IsNormal(message) && errorchain.Layered(message.Text).Specificity() < errorchain.KnownReason
}

// tellsOfFailure tells a failing condition or state from a normal wait.
func tellsOfFailure(status *model.Message) bool {
	if reason.IsLastingFault(status) {
		return true
	}
	subject := status.Subject()
	if subject != nil && (subject.Health == model.Healthy || subject.Gone) {
		return false
	}
	wanted := errorchain.Trouble | errorchain.Fault
	if status.Status == "True" {
		wanted |= errorchain.Doubt
	}
	return errorchain.SignsIn(status.Text).Any(wanted)
}

// add counts a message, which from wrote or is about. from may be nil.
func (all *leads) add(message *model.Message, from *model.Object, source, shape string) {
	// A person's line that ends in a colon introduces an error, and is none.
	heading := message.Source == model.FromText && strings.HasSuffix(message.Text, ":") && !strings.Contains(message.Text, ": ")
	picked := message.Log != nil && message.Cluster.Pasted && message.Log.LastLine-message.Log.FirstLine < pickedLines
	state := timing.Judge(message, timing.Series{}).State
	if heading || state == timing.Recovered && (!picked || message.Superseded) {
		return
	}
	var node *model.Object
	if from != nil && from.Name != "" {
		node, source = all.links.Node(from), all.links.Workload(from).FullName()
	}
	chain := errorchain.Layered(message.Text)
	if all.known.covers(message, chain, node) {
		return
	}
	key := [3]string{message.Cluster.ID, source, shape}
	if isStatus(message) {
		key = [3]string{message.Tenant.ID, "", errorchain.Shape(chain.Fault.Text)}
	}
	l, strength := all.byKey[key], strengthOf(message, chain, from, state)
	if l == nil {
		l = &lead{Unexplained: report.Unexplained{Cluster: message.Cluster.ID, Source: source, Pattern: shape}, example: message, strength: strength}
		all.byKey[key], all.list = l, append(all.list, l)
	}
	if strength > l.strength {
		l.example, l.strength, l.Source = message, strength, source
	}
	l.Count += max(1, message.Count)
	for _, stamp := range []model.Stamp{message.First, message.Time} {
		l.seenAt(message.Cluster.Date(stamp))
	}
}

func (l *lead) seenAt(at time.Time) {
	if at.After(l.Last) {
		l.Last = at
	}
	if !at.IsZero() && (l.First.IsZero() || at.Before(l.First)) {
		l.First = at
	}
}

func (l *lead) worded() report.Unexplained {
	// Nothing varies in a line that stands once.
	if l.Count == 1 {
		l.Pattern = l.example.Text
	}
	l.Pattern, l.Source = expr.Shorten(l.Pattern, longestPattern), redact.Text(l.Source)
	l.Evidence = []report.Evidence{evidenceOf(l.example.Place.Quote(), l.example, nil)}
	return l.Unexplained
}

// bySpecificity is the start of a lead's strength. A reason outweighs a level, and noise all else.
var bySpecificity = [...]int{
	errorchain.Noise: -12, errorchain.Unspecific: 0, errorchain.WhatFailed: 2, errorchain.OwnReason: 6, errorchain.KnownReason: 7,
}

// strengthOf weighs how likely a message is to tell the cause of a ticket.
func strengthOf(message *model.Message, chain errorchain.Chain, from *model.Object, state timing.State) int {
	strength := bySpecificity[chain.Specificity()]
	add := func(points int, holds bool) {
		if holds {
			strength += points
		}
	}
	subject, log := message.Subject(), message.Log
	add(6, slices.ContainsFunc([]*model.Object{from, subject, unitOf(message)}, func(o *model.Object) bool { return o != nil && o.Health == model.Unhealthy }))
	add(1, len(chain.Layers) > 2)
	add(2, reason.IsLastingFault(message))
	add(-2, message.Source == model.FromCondition && chain.Specificity() < errorchain.KnownReason && reason.Of(message).Verdict == reason.Summary)
	add(-4, !message.Complains())
	add(-4, !message.Complains() && !errorchain.SignsIn(chain.Fault.Text).Any(errorchain.Trouble|errorchain.Doubt|errorchain.Fault|errorchain.Waiting))
	add(1, message.Level != model.LevelInfo)
	add(1, message.Level == model.LevelUnknown || log == nil)
	add(2, message.Level == model.LevelError)
	add(2, message.Fatal || strings.Contains(message.Text, "fatal "))
	// One plain sentence may be a person's.
	add(-2, message.Source == model.FromText && message.Level == model.LevelUnknown && message.Text == chain.Fault.Text && len(chain.Layers) == 1)
	add(2, state == timing.Ongoing && message.Count > 1)
	add(-2, state == timing.Recovered)
	if log == nil {
		return strength
	}
	const lastWords, lately = 3, 5 * time.Minute
	lines, dated := log.LastLine-log.FirstLine+1, message.Time.Known() && log.Newest.Known()
	add(2, log.Previous && log.LastLine-message.Line < lastWords)
	// What began after the log did is news.
	add(1, dated && message.First.At.Sub(log.Oldest.At) > lately || !dated && lines > 100 && message.FirstLine-log.FirstLine > lines/2)
	return strength
}

// unitOf returns the systemd unit whose log holds a line, if the ticket shows its status.
func unitOf(message *model.Message) *model.Object {
	if message.Log == nil || message.Log.Name == "" {
		return nil
	}
	for _, unit := range message.Cluster.Named("NodeUnit", message.Log.Name) {
		if unit.Node == message.Node || message.Cluster.Pasted {
			return unit
		}
	}
	return nil
}
