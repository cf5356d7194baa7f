// Package reason tells what the reason of a condition or a Warning event means: a fault or a normal wait, and where to look next.
package reason

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/facts/timing"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// Verdict says how much a reason matters. reasons.tsv explains the words, and rules test them.
type Verdict string

// The verdicts.
const (
	Fault   Verdict = "fault"
	Wait    Verdict = "wait"
	State   Verdict = "state"
	Summary Verdict = "summary"
)

const (
	// settling is how long a controller may report a fault that its next try clears.
	settling = 10 * time.Minute
	// longestWait is how long a normal step may take.
	longestWait = 30 * time.Minute
)

// Meaning is what a reason says. It is zero for one that the table lacks.
type Meaning struct {
	Verdict Verdict `fact:"verdict,absent" doc:"fault; wait, which is a fault only if it lasts; state, which only informs; or summary, which gives way to another condition."`
	Means   string  `fact:"means,absent" doc:"The meaning, as a clause."`
	Next    string  `fact:"next,absent" doc:"Where to look next, as a sentence."`
}

type row struct {
	Meaning
	kinds, types, words string
}

//go:embed reasons.tsv
var tableFile string

// anyReason is the key of the rows that go by a condition's type alone.
const anyReason = "*"

var rowsByReason = sync.OnceValue(func() map[string][]*row {
	rows := map[string][]*row{}
	var kinds, next string
	for line := range strings.Lines(tableFile) {
		columns := append(strings.Split(strings.TrimSpace(line), "\t"), "", "")
		switch first := columns[0]; {
		case first == "" || first[0] == '#':
		case first == "@":
			kinds, next = columns[1], columns[2]
		default:
			r := &row{Meaning{Verdict(columns[2]), columns[3], strings.TrimPrefix(cmp.Or(columns[4], next), "-")}, kinds, first, columns[5]}
			for reason := range strings.SplitSeq(columns[1], ",") {
				rows[reason] = append(rows[reason], r)
			}
		}
	}
	return rows
})

func anyOf(list string, holds func(string) bool) bool {
	return slices.ContainsFunc(strings.Split(list, ","), holds)
}

// hasUsualGroup tells Cluster API's Cluster from a database operator's.
func hasUsualGroup(object model.Ref) bool {
	return object.Group == "" || object.Is(object.Kind) || object.Group == model.RefTo(object.Kind, "", "").Group
}

// Lookup returns the meaning of a reason on an object. conditionType is "event" for an event's.
func Lookup(object model.Ref, conditionType, reason, text string) Meaning {
	fitsKind := func(kind string) bool {
		return kind == "*" || object.Kind == kind && hasUsualGroup(object) || strings.Contains(kind, ".") && strings.HasSuffix(object.Group, kind)
	}
	fitsType := func(glob string) bool {
		matched, _ := path.Match(glob, conditionType)
		return matched
	}
	for _, r := range slices.Concat(rowsByReason()[reason], rowsByReason()[anyReason]) {
		if anyOf(r.kinds, fitsKind) && anyOf(r.types, fitsType) && anyOf(r.words, func(words string) bool { return strings.Contains(text, words) }) {
			return r.Meaning
		}
	}
	return Meaning{}
}

// Of returns the meaning of an event, a condition or a status.
func Of(message *model.Message) Meaning {
	if message.Log != nil || len(message.About) == 0 || message.Container != "" && message.Source != model.FromEvent {
		return Meaning{}
	}
	conditionType := message.Type
	if message.Source == model.FromEvent {
		conditionType = "event"
	}
	return Lookup(message.About[0], conditionType, message.Reason, message.Text)
}

// hasLasted reports whether a condition or a repeated event is known to have stood for longer than some time.
func hasLasted(message *model.Message, least time.Duration) bool {
	since := message.Time
	if message.Source == model.FromEvent {
		since = message.First
	}
	age, known := message.Cluster.Age(since)
	return known && age > least
}

// IsNormal reports whether a message only informs, or tells of a wait that is not known to be overdue.
func IsNormal(message *model.Message) bool {
	verdict := Of(message).Verdict
	return verdict == State || verdict == Wait && !hasLasted(message, longestWait)
}

// IsLastingFault reports whether a message tells of a fault that has stood for a while and goes on, however healthy its subject looks.
func IsLastingFault(message *model.Message) bool {
	if Of(message).Verdict != Fault || !message.Complains() || !hasLasted(message, settling) {
		return false
	}
	subject := message.Subject()
	return (subject == nil || !subject.Gone && !subject.Deleted.Known()) && timing.Judge(message, timing.Series{}).State == timing.Ongoing
}
