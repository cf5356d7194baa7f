// Package crash finds the container that keeps a pod from working, and the lines of its log that tell why.
package crash

import (
	"slices"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/facts/container"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/fact"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/memo"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

const (
	// recentExit is how long after an exit a running container still counts as crashing. The kubelet's longest back-off is five minutes.
	recentExit = 15 * time.Minute
	// recentFailure is how long a pod that has failed for good is of interest.
	recentFailure = 6 * time.Hour
	// startingTime is how long a new pod may wait for what it needs.
	startingTime = 2 * time.Minute
)

// Failure is the container that keeps a pod from working.
type Failure struct {
	Container string           `fact:"container,unknown" doc:"The container's name."`
	Spec      fact.Field       `fact:"spec" api:"core.Container" doc:"Its entry in the pod's spec."`
	How       string           `fact:"how" doc:"How it fails, for a sentence, such as 'keeps crashing'."`
	Exited    bool             `fact:"exited" doc:"Whether it ended, and is not just unready."`
	ExitCode  *int64           `fact:"exitCode,unknown" doc:"The code of its last exit."`
	Restarts  int64            `fact:"restarts,unknown" doc:"How often it was restarted."`
	Settings  []string         `fact:"settings,absent" doc:"The Secrets and ConfigMaps of its environment."`
	Error     *model.Message   `fact:"error,absent" doc:"The line of its log that tells why."`
	LastLines []*model.Message `fact:"lastLines,unknown" doc:"The last lines of its log."`

	pod *model.Object
	// status is nil where the input does not show the pod's containers.
	status model.Fields
	// words are the lines that tell why, and last the final lines of the log, both oldest first.
	words, last []*model.Message
}

// Judge finds failures, each once. It is not safe for concurrent use.
type Judge struct {
	Graph    *graph.Graph
	failures memo.Map[*model.Object, *Failure]
}

// FailingPods returns the pods that have a Failure, those in a crash loop that are ready for the moment included.
func (j *Judge) FailingPods(cluster *model.Cluster) []*model.Object {
	backedOff := map[*model.Object]bool{}
	var pods []*model.Object
	for _, message := range cluster.Messages {
		if message.Reason != "BackOff" || len(message.About) == 0 || !message.About[0].Is("Pod") {
			continue
		}
		if pod := cluster.Resolve(message.About[0]); pod != nil && pod.Health != model.Unhealthy && !pod.Gone && !backedOff[pod] {
			backedOff[pod], pods = true, append(pods, pod)
		}
	}
	for _, pod := range cluster.OfKind("Pod") {
		if pod.Health == model.Unhealthy {
			pods = append(pods, pod)
		}
	}
	if cluster.Pasted && len(pods) == 0 {
		pods = podsOfPastedLogs(cluster)
	}
	return slices.DeleteFunc(pods, func(pod *model.Object) bool { return j.Failure(pod) == nil })
}

// Failure returns the first failing container whose log tells why, or else the first. It may be nil.
func (j *Judge) Failure(pod *model.Object) *Failure {
	return j.failures.Get(pod, func() *Failure {
		found := findFailure(j.Graph, pod)
		if found != nil {
			found.describe()
		}
		return found
	})
}

func findFailure(links *graph.Graph, pod *model.Object) *Failure {
	failures := failingContainers(links, pod)
	for _, f := range failures {
		if f.read(links); len(f.words) > 0 && f.Exited == failures[0].Exited {
			return f
		}
	}
	if len(failures) == 0 {
		return nil
	}
	// An OOM kill speaks for itself, so another container's exit is the one to look into.
	unexplained := slices.IndexFunc(failures, func(f *Failure) bool {
		return f.Exited && model.String(f.status, "lastState", "terminated", "reason") != "OOMKilled" &&
			model.String(f.status, "state", "terminated", "reason") != "OOMKilled"
	})
	return failures[max(0, unexplained)]
}

// failingContainers lists those that exited before those that are only not ready.
func failingContainers(links *graph.Graph, pod *model.Object) []*Failure {
	fields := pod.Fields()
	phase := model.String(fields, "status", "phase")
	if pod.Deleted.Known() || pod.Gone || phase == "Failed" && slices.ContainsFunc(links.Owners(pod), hasMovedOn) {
		return nil
	}
	statuses := model.ContainerStatuses(fields)
	if len(statuses) == 0 && pod.Health != model.Healthy && phase != "Pending" && !pod.Shows(model.Path{"status", "containerStatuses"}) {
		return []*Failure{{pod: pod, Exited: pod.Cluster.Pasted || phase == "Failed"}}
	}
	var exited, unready []*Failure
	for _, item := range statuses {
		f := &Failure{pod: pod, Container: model.String(item, "name"), status: model.Map(item)}
		switch f.Exited = hasExited(pod, f.status, phase); {
		case f.Exited:
			exited = append(exited, f)
		case pod.Health == model.Unhealthy && f.status["ready"] != true && model.Dig(item, "state", "running") != nil && !youngerThan(pod, pod.Created, startingTime):
			unready = append(unready, f)
		}
	}
	return append(exited, unready...)
}

// hasMovedOn reports whether a failed pod is only a remnant: any owner but an unfinished Job has replaced it or done without.
func hasMovedOn(owner *model.Object) bool { return !owner.Is("Job") || owner.Health == model.Healthy }

func hasExited(pod *model.Object, status model.Fields, phase string) bool {
	if model.String(status, "state", "waiting", "reason") == "CrashLoopBackOff" {
		return true
	}
	if end := model.Map(status, "state", "terminated"); end != nil {
		return end["reason"] != "Completed" && (phase != "Failed" || !olderThan(pod, model.StampOf(end["finishedAt"]), recentFailure))
	}
	end := model.Map(status, "lastState", "terminated")
	if end == nil || model.Dig(status, "state", "waiting") != nil {
		return false
	}
	restarts := model.Int(status, "restartCount")
	// A node's reboot restarts containers too, but after a long run, and with no known reason.
	longRun := olderThan(pod, pod.Created, time.Duration(min(restarts, 1<<20))*2*recentExit)
	if started := model.StampOf(end["startedAt"]); started.Known() {
		longRun = olderThan(pod, started, 2*recentExit)
	}
	if longRun || end["reason"] == "Unknown" {
		return false
	}
	if pod.Health == model.Healthy || status["ready"] == true {
		return restarts >= 3 && youngerThan(pod, model.StampOf(end["finishedAt"]), recentExit/3)
	}
	return restarts >= 2 && !olderThan(pod, model.StampOf(end["finishedAt"]), recentExit)
}

// youngerThan and olderThan are both false where the time is not known.
func youngerThan(pod *model.Object, stamp model.Stamp, span time.Duration) bool {
	age, known := pod.Cluster.Age(stamp)
	return known && age < span
}

func olderThan(pod *model.Object, stamp model.Stamp, span time.Duration) bool {
	age, known := pod.Cluster.Age(stamp)
	return known && age > span
}

func (f *Failure) exitCode() (int64, bool) {
	for _, state := range []string{"state", "lastState"} {
		if code, ok := model.Dig(f.status, state, "terminated", "exitCode").(int64); ok {
			return code, true
		}
	}
	return 0, false
}

// ranSince reports whether the container has had a whole failed run long after a log of it ended.
func (f *Failure) ranSince(log *model.Log, all []*model.Log) bool {
	if log.Newest.LongBefore(model.StampOf(model.Dig(f.status, "lastState", "terminated", "startedAt"))) {
		return true
	}
	return model.Dig(f.status, "state", "waiting") != nil &&
		slices.ContainsFunc(all, func(other *model.Log) bool { return !other.Previous && log.Newest.LongBefore(other.Newest) })
}

// read fills in what the container's log says. The log of a run that ended comes first.
func (f *Failure) read(links *graph.Graph) {
	const sigkill, sigterm = 137, 143
	code, _ := f.exitCode()
	logs := container.Logs(links, f.pod, f.Container)
	for _, log := range logs {
		if log.Previous && (!f.Exited && f.status != nil || f.ranSince(log, logs)) {
			continue
		}
		lines := spokenLines(log)
		if f.last == nil {
			f.last = lastOf(lines, 3)
		}
		// What a container said last before it was killed from outside is chance.
		if (f.Exited || log.Previous) && code != sigkill && code != sigterm || !f.Exited && f.status != nil && endsInTrace(log, lines) {
			f.words = finalErrors(lines)
		} else {
			f.words = repeatedErrors(log, lines)
		}
		if len(f.words) > 0 && !f.Exited && olderThan(f.pod, f.words[len(f.words)-1].Time, recentExit) {
			f.words = nil
		}
		if len(f.words) > 0 {
			f.last = lastOf(f.words, 3)
			return
		}
	}
}

// Says reports whether a message is among the errors that ended the container, or that it repeats while it is not ready. f may be nil.
func (f *Failure) Says(message *model.Message) bool {
	return f != nil && message != nil && slices.ContainsFunc(f.words, func(word *model.Message) bool {
		return word.File == message.File && word.Line == message.Line
	})
}

func (f *Failure) how() string {
	switch {
	case model.String(f.pod.Fields(), "status", "phase") == "Failed":
		return "has failed"
	case f.status == nil:
		return "fails"
	case f.Exited:
		return "keeps crashing"
	}
	return "is not ready"
}

// describe fills in the fields that only rules read.
func (f *Failure) describe() {
	if f.Container == "" {
		f.Spec = container.Hidden.Spec
	} else if found := container.Find(container.List(f.pod), f.Container); found != nil {
		f.Spec = found.Spec
	}
	if code, ok := f.exitCode(); ok {
		f.ExitCode = &code
	}
	f.How, f.Settings, f.Restarts = f.how(), settingsOf(f.Spec.Content()), max(0, model.Int(f.status, "restartCount"))
	f.Error, f.LastLines = tellingLine(quotable(f.words)), quotable(f.last)
}

// settingsOf names the Secrets and ConfigMaps that a container's environment is read from.
func settingsOf(spec model.Fields) []string {
	var names []string
	add := func(kind, name string) {
		if name != "" && !slices.Contains(names, kind+" "+name) {
			names = append(names, kind+" "+name)
		}
	}
	for _, source := range [][2]string{{"Secret", "secret"}, {"ConfigMap", "configMap"}} {
		for _, item := range model.List(spec, "envFrom") {
			add(source[0], model.String(item, source[1]+"Ref", "name"))
		}
		for _, item := range model.List(spec, "env") {
			add(source[0], model.String(item, "valueFrom", source[1]+"KeyRef", "name"))
		}
	}
	return names
}
