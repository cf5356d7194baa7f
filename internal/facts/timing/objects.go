package timing

import (
	"slices"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// delayAfter is how long after a message its object may still look healthy, if the message is the cause.
// An error that repeats goes on until the trouble shows.
func delayAfter(message *model.Message) time.Duration {
	if message.Count >= enoughRepeats {
		return 2 * time.Minute
	}
	return 10 * time.Minute
}

// isFailingSince reports whether an object is unhealthy, in a way that a message can bear on.
// A pod that has ended for good is history.
func isFailingSince(object *model.Object, message *model.Message) bool {
	return object.Health == model.Unhealthy && !wasHealthyAfter(object, message.Time, delayAfter(message)) &&
		(!object.Is("Pod") || model.String(object.Fields(), "status", "phase") != "Failed")
}

// wasHealthyAfter reports whether a pod's or node's present trouble began more than a margin after a moment.
func wasHealthyAfter(object *model.Object, moment model.Stamp, margin time.Duration) bool {
	return (object.Is("Pod") || object.Is("Node")) && moment.Before(troubleSince(object), margin)
}

// troubleSince returns when an unhealthy object's earliest failing condition began.
func troubleSince(object *model.Object) (since model.Stamp) {
	for _, message := range object.Messages {
		if message.Source == model.FromCondition && (!object.Is("Pod") || message.Type == "Ready" || message.Type == "PodScheduled") {
			since = earlier(since, message.Time)
		}
	}
	return since
}

func healthySince(object *model.Object) model.Stamp {
	for _, condition := range model.Conditions(object.Fields()) {
		if condition["type"] == "Ready" {
			return model.StampOf(condition["lastTransitionTime"])
		}
	}
	return model.Stamp{}
}

// unitRestartedAfter reports whether a journal line comes from an earlier run of a unit that now runs steadily.
func unitRestartedAfter(line *model.Message) bool {
	return slices.ContainsFunc(slices.Concat(line.Cluster.Named("NodeUnit", line.Component), line.Cluster.Named("NodeUnit", line.Log.Name)), func(unit *model.Object) bool {
		if unit.Node != line.Node {
			return false
		}
		since := model.StampOf(unit.Fields()["since"])
		return unit.Fields()["sub"] == "running" && since.Precision == model.Exact && line.Time.Known() &&
			since.At.Sub(line.Time.At) > time.Second && since.Age(line.Cluster.Now) > shortestPause/2
	})
}

func earlier(a, b model.Stamp) model.Stamp {
	if a.At.IsZero() || !b.At.IsZero() && b.At.Before(a.At) {
		return b
	}
	return a
}

// Onset is when a fault began.
type Onset struct {
	// At is the zero Stamp where nothing has a time.
	At model.Stamp
	// OrEarlier is set where the evidence starts with the fault already there, as in a log that was rotated.
	OrEarlier bool
}

// With returns the earlier of two onsets.
func (o Onset) With(other Onset) Onset {
	if earlier(o.At, other.At) == o.At {
		return o
	}
	return other
}

// ClearlyBefore reports whether o began too long before a cause to follow from it.
func (o Onset) ClearlyBefore(cause Onset) bool {
	if cause.OrEarlier {
		// Logs are rotated within hours, but what has been wrong for days has another cause.
		return o.At.Before(cause.At, Chronic)
	}
	return o.At.Before(cause.At, DefaultWindow)
}

// Chronic is the age from which a fault is something that people live with.
const Chronic = 24 * time.Hour

// OnsetOfMessage returns when a message was first said.
func OnsetOfMessage(message *model.Message) Onset {
	first := SeriesOf(message).First
	switch log := message.Log; {
	case log != nil:
		return Onset{first, message.Source == model.FromText || !log.Oldest.Before(first, lasting)}
	case message.Source == model.FromCondition:
		return Onset{At: first}
	}
	// Events expire, and a container's state is only that of its last run.
	return Onset{first, true}
}

// OnsetOfObject returns when an object's trouble began, if it has any.
func OnsetOfObject(object *model.Object) Onset {
	now := object.Cluster.Now
	dated := func(stamp model.Stamp) model.Stamp {
		if stamp.Precision == model.Relative {
			stamp.At = now.Add(-stamp.Ago)
		}
		return stamp
	}
	if object.Health != model.Unhealthy {
		return Onset{}
	}
	if object.Deleted.Known() {
		return Onset{At: dated(object.Deleted), OrEarlier: object.Deleted.Precision != model.Exact}
	}
	since := troubleSince(object)
	if !object.Is("Pod") {
		return Onset{At: since}
	}
	// Each crash sets Ready again, but the kubelet's back-off tells how long so many restarts take.
	for _, status := range model.ContainerStatuses(object.Fields()) {
		const quickRestarts = 6
		if restarts := model.Int(status, "restartCount"); restarts > quickRestarts && model.Dig(status, "state", "waiting", "reason") == "CrashLoopBackOff" {
			created, least := dated(object.Created), time.Duration(restarts-quickRestarts)*5*time.Minute
			if created.Known() && 2*least >= created.Age(now) {
				since = earlier(since, created)
			}
		}
	}
	return Onset{At: since}
}

// Starting reports whether an object is younger than grace, by whichever side shows
// its age, or is unhealthy only because pods or Machines that it is made of are so young.
func Starting(g *graph.Graph, object *model.Object, grace time.Duration) bool {
	young := func(o *model.Object) bool {
		created := o.Created
		if machine := g.Machine(o); !created.Known() && machine != nil && !o.Is("Pod") {
			o, created = machine, machine.Created
		}
		age, known := o.Cluster.Age(created)
		return known && age < grace
	}
	if young(object) || object.Is("Pod") || object.Is("Node") || object.Kind == "Machine" {
		return young(object)
	}
	members := g.Members(object)
	for _, awaited := range g.Awaited(object) {
		members = append(members, g.Pods(awaited)...)
	}
	failing := slices.DeleteFunc(members, func(o *model.Object) bool { return o.Health != model.Unhealthy || !o.Is("Pod") && o.Kind != "Machine" })
	return len(failing) > 0 && !slices.ContainsFunc(failing, func(o *model.Object) bool { return !young(o) })
}
