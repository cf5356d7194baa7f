// Package fault reads an error as an engineer does: who failed, doing what,
// against which peer, with which innermost fault, and whether it matters.
package fault

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/facts/crash"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/reason"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/timing"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
)

// longestReason leaves room in a title for who failed.
const longestReason = 110

// TellingSize is the length from which a fault's words are hardly those that any program could say.
const TellingSize = 28

// Error is a message, read as an error.
type Error struct {
	Subject  *model.Object `fact:"subject,absent" doc:"The object that the error names, or else its writer."`
	Who      *model.Object `fact:"who,absent" doc:"The workload of the subject, or the subject itself."`
	Program  string        `fact:"program,absent" doc:"The unit or program that wrote it."`
	Doing    string        `fact:"doing,absent" doc:"What failed, such as \"create session\"."`
	Peer     string        `fact:"peer" doc:"The other side, in words: \"vCenter vc01\", an address, or \"the server\"."`
	PeerKind string        `fact:"peerKind" doc:"Its kind in internal/facts/fault/peers.yaml, or the empty string."`
	Host     string        `fact:"host,absent" doc:"The peer's name or address."`
	Address  string        `fact:"address,unknown" doc:"The peer's host and port."`
	Reason   string        `fact:"reason" doc:"The innermost fault, with as much around it as fits a title."`
	Key      string        `fact:"key" doc:"What the errors of one fault have in common: the peer, a fault that is worded too well to be chance, or else who fails."`
	Matters  bool          `fact:"matters" doc:"Whether it is worth a finding by itself: it was pasted, it is why its pod fails, it is about something unhealthy, or a controller keeps failing on an object."`
}

// Read reads a message as an error. chain is that of its text.
func Read(crashes *crash.Judge, message *model.Message, chain errorchain.Chain) *Error {
	writer := writerOf(crashes.Graph, message)
	read := &Error{Doing: chain.Doing, Host: chain.Peer.Host, Reason: chain.Decisive(longestReason), Matters: matters(crashes, message, writer)}
	if who := cmp.Or(message.Subject(), writer); who != nil && who.Name != "" {
		read.Subject, read.Who = who, crashes.Graph.Workload(who)
	}
	if read.Program = message.Component; message.Log != nil && !message.Cluster.Pasted {
		read.Program = cmp.Or(message.Component, message.Log.Container, message.Log.Name)
	}
	if read.Host != "" && chain.Peer.Port != 0 {
		read.Address = net.JoinHostPort(read.Host, strconv.Itoa(chain.Peer.Port))
	}
	switch read.Key = read.Host; {
	case read.Host != "":
	case len(chain.Fault.Text) >= TellingSize || read.Who == nil:
		read.Key = chain.Fault.Text
	default:
		read.Key = read.Who.FullName()
	}
	kind := kindOf(chain.Peer, message.Text)
	read.PeerKind, read.Peer = kind.Kind, kind.describe(chain.Peer, cmp.Or(read.Address, read.Host))
	return read
}

// writerOf returns who wrote a line. A file that is named only after a workload is taken for that of its least healthy pod.
func writerOf(links *graph.Graph, line *model.Message) *model.Object {
	writer := line.Writer()
	if writer == nil || writer.Is("Pod") || len(links.Pods(writer)) == 0 {
		return writer
	}
	return slices.MaxFunc(links.Pods(writer), func(a, b *model.Object) int { return cmp.Compare(a.Health, b.Health) })
}

func matters(crashes *crash.Judge, message *model.Message, writer *model.Object) bool {
	subject := message.Subject()
	if writer != nil && writer.Is("Pod") {
		if failure := crashes.Failure(writer); failure != nil && (subject == nil || subject == writer) {
			return failure.Says(message)
		}
	}
	switch {
	case message.Source == model.FromLastState:
		return false
	case message.Source == model.FromText, message.Cluster.Pasted:
		// A person chose it, so it is enough that its writer does not call it routine.
		return (message.Complains() || message.Level != model.LevelInfo) && !timing.CalmedDown(message)
	case !message.Complains(), isStarting(crashes.Graph, message):
		return false
	case message.Source == model.FromCondition && reason.IsLastingFault(message):
		return true
	case message.Log == nil:
		return subject == nil || subject.Health != model.Healthy && !hasEnded(subject) || message.Source == model.FromEvent && timing.Lasts(message)
	case subject != nil && subject != writer && !subject.Is("Node"):
		return subject.Health == model.Unhealthy && !hasEnded(subject) || isReconcilerError(message) && timing.Lasts(message)
	case writer != nil && writer.Health != model.HealthUnknown:
		return writer.Health == model.Unhealthy && !hasEnded(writer) || isReconcilerError(message) && timing.Lasts(message)
	}
	// Nothing shows how the writer is, so the error must have ended it, or go on and on.
	return message.Level == model.LevelError && (timing.IsLastWord(message) || timing.Lasts(message) && (writer != nil || isReconcilerError(message)))
}

// isStarting reports whether an error is so new, or about something so new, that it may pass by itself.
func isStarting(links *graph.Graph, message *model.Message) bool {
	const grace = 5 * time.Minute
	subject := message.Subject()
	if message.Source == model.FromCondition && message.Time.Known() && message.Cluster.Clock != model.ClockNone && message.Time.Age(message.Cluster.Now) < 2*grace {
		return true
	}
	return subject != nil && timing.Starting(links, subject, grace)
}

// hasEnded reports whether an object is a pod that will not run again, or is on its way out.
func hasEnded(object *model.Object) bool {
	return object.Is("Pod") && (object.Deleted.Known() || model.String(object.Fields(), "status", "phase") == "Failed")
}

// isReconcilerError reports whether a controller fails to bring an object about, and does not only grumble.
func isReconcilerError(message *model.Message) bool {
	subject := message.Subject()
	return message.Level == model.LevelError &&
		(subject != nil && subject != message.Writer() && !subject.Is("Pod") && !subject.Is("Node") || strings.Contains(strings.ToLower(message.Text), "reconcil"))
}
