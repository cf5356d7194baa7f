package placement

import (
	"fmt"
	"slices"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/memo"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// Rollout is a young pod that waits for its predecessor to stop, which is no fault.
const Rollout Constraint = "rollout"

// handover is how long a new pod may wait for an old one to stop before that is a fault.
const handover = 10 * time.Minute

// Placement is why a pod has no node. Its Room is set for a lack of resources.
type Placement struct {
	Verdict
	Room
	Settled bool `fact:"settled,unknown" doc:"True, or unknown where the input leaves another cause open."`
}

// Judge looks at every node, and so does it once for all the pods that ask alike. It is not safe for concurrent use.
type Judge struct {
	Graph    *graph.Graph
	placed   memo.Map[demand, *Placement]
	stopping memo.Map[*model.Object, bool]
}

type demand struct {
	cluster      *model.Cluster
	pod, message string
}

// Place judges the scheduler's message about a pod.
func (j *Judge) Place(pod *model.Object, message string) *Placement {
	volumes := j.Graph.Related(pod, "PersistentVolume")
	found := j.placed.Get(demand{pod.Cluster, demandOf(pod, volumes), message}, func() *Placement {
		nodes := keep(pod.Cluster.OfKind("Node"), func(node *model.Object) bool { return node.Is("Node") })
		verdict := Explain(message, pod, volumes, nodes)
		found := &Placement{Verdict: verdict, Settled: verdict.Rival == "" && verdict.Constraint != SelectorOrAffinity}
		if verdict.Constraint == Resources {
			found.Room = Measure(verdict.Detail, pod, verdict.Nodes)
		}
		return found
	})
	if found.Constraint.Exclusive() && j.replacesSibling(pod) {
		return &Placement{Verdict: Verdict{Constraint: Rollout}}
	}
	return found
}

func (j *Judge) replacesSibling(pod *model.Object) bool {
	workload := j.Graph.Workload(pod)
	return pod.Created.Known() && pod.Created.Age(pod.Cluster.Now) < handover && j.stopping.Get(workload, func() bool {
		return slices.ContainsFunc(j.Graph.Pods(workload), func(sibling *model.Object) bool { return sibling.Deleted.Known() })
	})
}

// demandOf prints all that Explain and Measure read of a pod and its volumes.
func demandOf(pod *model.Object, volumes []*model.Object) string {
	spec := model.Map(pod.Fields(), "spec")
	demand := []any{
		pod.Form, pod.Shows(model.Path{"spec", "nodeSelector"}),
		spec["nodeSelector"], model.Dig(spec, "affinity", "nodeAffinity"), spec["tolerations"], spec["overhead"], spec["resources"],
	}
	for _, list := range []string{"initContainers", "containers"} {
		for _, container := range model.List(spec, list) {
			demand = append(demand, list, model.Dig(container, "resources", "requests"), model.Dig(container, "restartPolicy"))
		}
	}
	for _, volume := range volumes {
		demand = append(demand, model.Dig(volume.Fields(), "spec", "nodeAffinity"))
	}
	return fmt.Sprintf("%#v", demand)
}
