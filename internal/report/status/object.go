package status

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
)

// Word sums any object up in a word or two.
func Word(object *model.Object) string {
	fields := object.Peek()
	phase := firstAt(fields, "status.phase", "status.powerState")
	switch {
	case object.Is("Node"):
		return nodeWord(fields)
	case object.Deleted.Known():
		return "Deleting"
	case model.Dig(fields, "spec", "paused") == true:
		return "Paused"
	case object.Health == model.Healthy:
		return cmp.Or(phase, "Ready")
	case object.Health == model.Unhealthy && model.ConditionStatus(fields, "Ready") != "True" && phase != "Failed":
		return strings.TrimPrefix(phase+",NotReady", ",")
	}
	return phase
}

func nodeWord(node model.Fields) string {
	state := "NotReady"
	switch model.ConditionStatus(node, "Ready") {
	case "True":
		state = "Ready"
	case "":
		state = "Unknown"
	}
	if model.Dig(node, "spec", "unschedulable") == true {
		state += ",SchedulingDisabled"
	}
	return state
}

const longestTrouble = 200

// Trouble returns the most telling of an object's failing conditions and states, or "".
func Trouble(object *model.Object) string {
	if len(object.Messages) == 0 {
		return ""
	}
	best := slices.MaxFunc(object.Messages, func(a, b *model.Message) int { return cmp.Compare(weightOf(a), weightOf(b)) })
	if state := best.Type + "=" + best.Status; best.Type != "" && best.Text != state {
		return expr.Shorten(state+" "+best.Text, longestTrouble)
	}
	return expr.Shorten(best.Text, longestTrouble)
}

// weightOf prefers a container's present state to the conditions that follow from it, and a reason in words to none.
func weightOf(message *model.Message) int {
	weight := 0
	if strings.Contains(message.Text, ": ") {
		weight++
	}
	if soundsBad(message) {
		weight += 2
	}
	switch {
	case message.Source == model.FromLastState, message.Reason == "PodInitializing":
		weight -= 3
	case message.Container != "":
		weight += 3
	}
	return weight
}

func soundsBad(message *model.Message) bool {
	return message.Text != message.Type+"="+message.Status && errorchain.SignsIn(message.Text).Any(errorchain.Trouble|errorchain.Fault)
}

// Age counts from the collection time.
func Age(stamp model.Stamp, home *model.Cluster) string {
	age, known := home.Age(stamp)
	if !known {
		return model.Undated
	}
	return expr.FormatDuration(max(0, age))
}

func versionOf(object *model.Object) string {
	if version, ok := object.PeekSpec("version").(string); ok {
		return version
	}
	return firstAt(object.Peek(), "status.nodeInfo.kubeletVersion", "spec.template.spec.version", "spec.topology.version")
}

// needsAttention reports whether an object is unhealthy, is a paused part of a guest or its stopped VM,
// or is of a kind whose health is not known and tells of a failure.
func needsAttention(object *model.Object) bool {
	switch {
	case object.Is("Event") || slices.Contains(known().Ignored, object.Kind):
		return false
	case object.Health == model.Unhealthy:
		return true
	case object.Kind == "VirtualMachine" && object.Tenant != object.Cluster && strings.EqualFold(Word(object), "PoweredOff"):
		return true
	case object.Health == model.HealthUnknown && !object.Is("Pod") && slices.ContainsFunc(object.Messages, soundsBad):
		return !slices.Contains(known().GoodPhases, firstAt(object.Peek(), "status.phase"))
	}
	return isPaused(object)
}

func isPaused(object *model.Object) bool {
	return slices.Contains(known().Pausable, object.Kind) && object.PeekSpec("paused") == true
}
