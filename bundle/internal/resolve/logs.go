package resolve

import (
	"cmp"
	"path"
	"slices"
	"sync"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// collectLogs sets the cluster's Logs, with their owners and nodes. Its Objects must be final.
func (s *site) collectLogs() {
	for _, source := range s.sources {
		for _, log := range source.Facts.Logs {
			log.Owner = s.ownerOf(source, log)
			if log.Owner != nil {
				log.Namespace = cmp.Or(log.Namespace, log.Owner.Namespace)
			}
			log.Node = s.nodes.logNode(source, log)
			if s.history.pastLog(source, log) {
				continue
			}
			if log.Owner != nil && log.Owner.Is("Pod") {
				log.Pod = log.Owner.Name
			}
			s.cluster.Logs = append(s.cluster.Logs, log)
		}
	}
	markEarlierRuns(s.cluster.Logs)
}

// markEarlierRuns marks the logs that a later run's stands beside, as 2.log beside 3.log.
func markEarlierRuns(logs []*model.Log) {
	latest := map[string]int{}
	for _, log := range logs {
		if folder, _ := path.Split(log.File); log.Run > latest[folder] {
			latest[folder] = log.Run
		}
	}
	for _, log := range logs {
		folder, _ := path.Split(log.File)
		log.Previous = log.Previous || log.Pod != "" && log.Run < latest[folder]
	}
}

// nodeUnits are the logs of a node that a workload could be named like.
var nodeUnits = []string{"kubelet", "containerd", "docker", "crio", "kernel", "journal", "syslog", "messages", "cloud-init"}

func (s *site) ownerOf(source *source, log *model.Log) *model.Object {
	if log.Pod != "" {
		return s.cluster.Resolve(model.Ref{Kind: "Pod", Namespace: log.Namespace, Name: log.Pod})
	}
	if log.Node == "" && !s.pasted && len(source.Facts.Objects) == 0 && slices.Contains(namelessLogs, log.Name) {
		return s.onlyFailingPodIn(path.Dir(log.File))
	}
	if log.Name == "" || log.Node != "" || slices.Contains(nodeUnits, log.Name) {
		return nil
	}
	if pods := s.namesakes(log, "Pod"); len(pods) == 1 {
		return pods[0]
	}
	if folders := source.folders(); len(folders) > 1 && s.nodes.named(folders[len(folders)-1]) != "" {
		return nil
	}
	if workloads := s.namesakes(log, "Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"); len(workloads) == 1 {
		return workloads[0]
	}
	return nil
}

// namelessLogs are what people call a pod's log when they save it beside its describe.
var namelessLogs = []string{"", "log", "logs", "pod", "container", "previous", "pod-logs", "pod_logs", "kubectl-logs", "kubectl_logs"}

// onlyFailingPodIn returns the cluster's one pod that is printed in full, if it is unhealthy and printed in that folder.
func (s *site) onlyFailingPodIn(folder string) *model.Object {
	var only *model.Object
	for _, pod := range s.cluster.OfKind("Pod") {
		if pod.Form < model.Describe {
			continue
		}
		if only != nil {
			return nil
		}
		only = pod
	}
	if only == nil || only.Health != model.Unhealthy || path.Dir(only.File) != folder {
		return nil
	}
	return only
}

// namesakes returns the objects of some kinds that a log's file is named after.
func (s *site) namesakes(log *model.Log, kinds ...string) []*model.Object {
	var found []*model.Object
	for _, kind := range kinds {
		for _, object := range s.cluster.Named(kind, log.Name) {
			if object.Is(kind) && !differ(object.Namespace, log.Namespace) {
				found = append(found, object)
			}
		}
	}
	return found
}

// finishLogs completes the lines that were kept of each log, and adds the hits to the cluster's Messages.
func (s *site) finishLogs() {
	for _, log := range s.cluster.Logs {
		s.date(&log.Oldest, log.Zone)
		s.date(&log.Newest, log.Zone)
		for _, message := range keptLines(log) {
			s.completeLine(log, message)
			s.tenants.claimMentioned(message)
		}
		tail, once := log.Tail, new(sync.Once)
		log.Tail = func() []*model.Message {
			if tail == nil {
				return nil
			}
			once.Do(func() {
				for _, message := range tail() {
					s.completeLine(log, message)
				}
			})
			return tail()
		}
	}
	dropCopiedLines(s.cluster.Logs)
	for _, log := range s.cluster.Logs {
		s.cluster.Messages = append(s.cluster.Messages, log.Hits...)
	}
}

// keptLines returns a log's hits and its examples of errors.
func keptLines(log *model.Log) []*model.Message {
	lines := slices.Clip(log.Hits)
	for _, pattern := range log.Errors {
		if pattern.Example != nil {
			lines = append(lines, pattern.Example)
		}
	}
	return lines
}

func (s *site) completeLine(log *model.Log, message *model.Message) {
	// One line can be a hit, an example and a part of the tail.
	if message.Cluster != nil {
		return
	}
	message.Log = log
	message.Container = cmp.Or(message.Container, log.Container)
	if node := s.nodes.canonical(message.Node); node != "" {
		message.Node = node
	} else if message.Node == "" || !s.pasted {
		message.Node = cmp.Or(log.Node, message.Node)
	}
	s.complete(message, log.Zone)
	s.tenants.assign(message)
}

// dropCopiedLines keeps one of each hit and error where a log was collected
// twice: a pod's from the API and from its node, or a unit's alone and within
// the whole journal. The copy that reaches furthest counts.
func dropCopiedLines(logs []*model.Log) {
	logs = slices.Clone(logs)
	slices.SortStableFunc(logs, func(a, b *model.Log) int {
		return cmp.Or(b.Newest.At.Compare(a.Newest.At), compareBool(b.Newest.Precision == model.Exact, a.Newest.Precision == model.Exact))
	})
	hits, errors := copies{}, copies{}
	for _, log := range logs {
		log.Hits = slices.DeleteFunc(log.Hits, func(hit *model.Message) bool { return hits.seen(log, hit.Text, hit) })
		log.Errors = slices.DeleteFunc(log.Errors, func(e model.ErrorPattern) bool {
			return e.Example != nil && errors.seen(log, e.Pattern, e.Example)
		})
	}
}

// copies has the log in which each line was first seen.
type copies map[lineKey]*model.Log

type lineKey struct {
	pod        *model.Object
	previous   bool
	node, text string
	second     int64
}

// seen records a line of log, and reports whether another copy of that log had it.
func (c copies) seen(log *model.Log, text string, line *model.Message) bool {
	var key lineKey
	switch {
	case log.Pod != "":
		key = lineKey{pod: log.Owner, previous: log.Previous, text: text}
	case line.Node != "" && line.Time.Known():
		key = lineKey{node: line.Node, text: text, second: line.Time.At.Unix()}
	default:
		return false
	}
	first := c[key]
	if first == nil {
		c[key] = log
		return false
	}
	if log.Pod == "" {
		return first.File != log.File
	}
	// The files in one folder are a container's runs and rotations.
	return !differ(first.Container, log.Container) && path.Dir(first.File) != path.Dir(log.File)
}
