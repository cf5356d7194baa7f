package browse

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
	"github.com/tkg-analyze/tkg-analyze/internal/text/logline"
)

// ErrorQuery narrows the errors.
type ErrorQuery struct {
	Scope
	Window
	Source string `json:"source,omitempty" jsonschema:"only the workloads and units whose name holds this text"`
}

// Errors are the patterns of the lines that complain, the most frequent first.
type Errors struct {
	Errors []ErrorGroup `json:"errors"`
	// TrendFrom and TrendUntil bound the time that each Trend divides evenly.
	TrendFrom  time.Time `json:"trendFrom,omitzero"`
	TrendUntil time.Time `json:"trendUntil,omitzero"`
	Notes
}

// ErrorGroup is the errors of one workload or unit that differ only in their variable parts.
type ErrorGroup struct {
	Count int `json:"count"`
	// First and Last have the year 0 where the input gives none.
	First   time.Time `json:"first,omitzero"`
	Last    time.Time `json:"last,omitzero"`
	Trend   [8]int    `json:"trend"`
	Cluster string    `json:"cluster"`
	Source  string    `json:"source"`
	// Pattern has "<*>" for each variable part. Example is the last such line.
	Pattern string `json:"pattern"`
	Example Line   `json:"example"`
}

const (
	// mostPatterns bounds what is kept of one log, and longestExample of one line.
	mostPatterns, longestExample = 2000, 2000
	// longestTrend keeps one old log from squeezing all recent errors into the last step.
	longestTrend = 4 * time.Hour
)

// Errors reads all logs again, and groups every line that complains.
func (b *Bench) Errors(ctx context.Context, query ErrorQuery) (Errors, error) {
	return answer(ctx, b, query, func(ticket *model.Ticket, query ErrorQuery) (Errors, error) {
		place, err := query.query(ticket)
		if err != nil {
			return Errors{}, err
		}
		within, err := query.period()
		if err != nil {
			return Errors{}, err
		}
		logs := logsOf(ticket, place, func(*model.Log) bool { return true })
		found, links := Errors{Notes: notesOn(ticket.Problems)}, graph.New()
		from, until := trendSpan(logs, within)
		tallies := make([]*errorTally, len(logs))
		for i, log := range logs {
			tallies[i] = &errorTally{log: log, within: within, from: from, until: until, source: query.Source, mask: b.Mask()}
			if log.Owner != nil {
				tallies[i].workload = links.Workload(log.Owner).FullName()
			}
		}
		if err := scanLogs(ctx, b.reader, logs, func(i int) logReader { return tallies[i].begin() }); err != nil {
			return Errors{}, err
		}
		found.add(tallies)
		switch {
		case len(logs) == 0:
			found.note("The input holds no logs there. tkg-analyze timeline lists the events.")
		case len(found.Errors) == 0:
			found.note("No line of the logs there tells of an error.")
		default:
			found.TrendFrom, found.TrendUntil = logs[0].shown(from), logs[0].shown(until)
		}
		return found, nil
	})
}

// trendSpan returns the part of a period that the logs cover, up to longestTrend where the period has no start.
func trendSpan(logs []placedLog, within period) (from, until time.Time) {
	var now time.Time
	for _, log := range logs {
		if !log.Newest.Known() {
			continue
		}
		if oldest := log.date(withoutZone(log, log.Oldest), within); from.IsZero() || oldest.Before(from) {
			from = oldest
		}
		until, now = latest(until, log.date(withoutZone(log, log.Newest), within)), latest(now, log.home.Now)
	}
	if !within.until.IsZero() && within.until.Before(until) {
		until = within.until
	}
	switch {
	case until.IsZero():
		return from, until
	case within.since > 0:
		from = latest(from, now.Add(-within.since))
	case within.from.IsZero():
		from = latest(from, until.Add(-longestTrend))
	}
	return latest(from, within.from), until
}

// withoutZone turns a stamp of the ticket back into what the log says.
func withoutZone(log placedLog, stamp model.Stamp) model.Stamp {
	if stamp.Precision != model.Exact {
		stamp.At = stamp.At.Add(log.Zone)
	}
	return stamp
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// errorTally counts the errors of one log.
type errorTally struct {
	log              placedLog
	workload, source string
	within           period
	from, until      time.Time
	mask             Mask

	templater logline.Templater
	// groups are by writer and pattern, in the order of their first lines.
	byKey   map[string]*writersErrors
	groups  []*writersErrors
	key     []byte
	stamped logline.Line
	dropped int
}

type writersErrors struct {
	ErrorGroup
	writer string
}

func (t *errorTally) begin() *errorTally {
	t.byKey = map[string]*writersErrors{}
	return t
}

func (t *errorTally) add(number int, raw string) {
	line := logline.Split(raw)
	if line.IsLog {
		t.stamped = line
	}
	if !line.Complains() {
		return
	}
	at, source := t.log.date(t.stamped.Time(), t.within), cmp.Or(t.workload, t.log.unit(&line))
	template := t.templater.Of(&line)
	if len(template) == 0 || !t.log.holds(at, t.within) || !strings.Contains(source, t.source) {
		return
	}
	t.key = append(append(append(t.key[:0], line.Host...), source...), template...)
	group := t.byKey[string(t.key)]
	if group == nil {
		if len(t.groups) == mostPatterns {
			t.dropped++
			return
		}
		group = &writersErrors{ErrorGroup{Cluster: t.log.home.ID, Source: strings.Clone(source), Pattern: string(template)}, t.log.writer(&line)}
		t.byKey[string(t.key)], t.groups = group, append(t.groups, group)
	}
	one := ErrorGroup{Count: 1, First: t.log.shown(at), Last: t.log.shown(at), Example: Line{File: t.log.File, Number: number, Text: raw}}
	if steps := len(one.Trend); !at.IsZero() && !at.Before(t.from) {
		one.Trend[min(steps-1, int(at.Sub(t.from)/max(1, t.until.Sub(t.from)/time.Duration(steps))))] = 1
	}
	group.absorb(one)
}

// end masks what was kept. The example's credentials are found by what stands around them, which
// a pattern may have lost, so a pattern is made again from an example that has any.
func (t *errorTally) end() {
	for _, group := range t.groups {
		written := asWritten(group.Example.Text, false)
		masked := t.mask.Text(written)
		if masked != written {
			line := logline.Split(masked)
			group.Pattern = string(t.templater.Of(&line))
		}
		group.Pattern, group.Example.Text = t.mask.Text(group.Pattern), errorchain.Shorten(masked, longestExample)
	}
	t.byKey = nil
}

func (g *ErrorGroup) absorb(other ErrorGroup) {
	if g.Count == 0 || !other.Last.Before(g.Last) || g.Last.IsZero() {
		g.Last, g.Example = other.Last, other.Example
	}
	if g.First.IsZero() || !other.First.IsZero() && other.First.Before(g.First) {
		g.First = other.First
	}
	g.Count += other.Count
	for i, count := range other.Trend {
		g.Trend[i] += count
	}
}

// isCopyOf reports whether two files hold the same errors of one writer, as when a log was collected from the API and from its node.
func (g *writersErrors) isCopyOf(other *writersErrors) bool {
	const second = time.Second // a journal's stamps are often less exact than the program's own
	if g.Example.File == other.Example.File || g.Last.IsZero() || other.Last.IsZero() {
		return false
	}
	return !g.First.Truncate(second).After(other.Last) && !other.First.Truncate(second).After(g.Last)
}

// add sums the tallies up by source and pattern.
func (e *Errors) add(tallies []*errorTally) {
	var all []*writersErrors
	for _, t := range tallies {
		if all = append(all, t.groups...); t.dropped > 0 {
			e.note(fmt.Sprintf("%s has more than %d patterns; %d later errors are left out. Narrow the time to see them.", t.log.File, mostPatterns, t.dropped))
		}
	}
	slices.SortStableFunc(all, func(a, b *writersErrors) int { return b.Count - a.Count })
	counted, places := map[[3]string][]*writersErrors{}, map[[3]string]int{}
	for _, group := range all {
		own := [3]string{group.Cluster, group.writer, group.Pattern}
		if slices.ContainsFunc(counted[own], group.isCopyOf) {
			continue
		}
		counted[own] = append(counted[own], group)
		key := [3]string{group.Cluster, group.Source, group.Pattern}
		if at, seen := places[key]; seen {
			e.Errors[at].absorb(group.ErrorGroup)
		} else {
			places[key], e.Errors = len(e.Errors), append(e.Errors, group.ErrorGroup)
		}
	}
	for i, group := range e.Errors {
		if group.Count == 1 { // nothing varies in a line that stands once
			line := logline.Split(group.Example.Text)
			e.Errors[i].Pattern = line.Text()
		}
	}
	slices.SortStableFunc(e.Errors, func(a, b ErrorGroup) int { return cmp.Or(b.Count-a.Count, b.Last.Compare(a.Last)) })
}
