// Package changes tells how a cluster changed between two collections. It leaves out churn: pods,
// times and resource versions. What only one collection shows is not compared, and so is no change.
package changes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report/reportdiff"
	"github.com/tkg-analyze/tkg-analyze/internal/text/redact"
)

// Between returns the changes in the clusters that both tickets have, and notes on what could not be
// compared. others has the IDs of the clusters to leave out.
func Between(before, after *model.Ticket, others []string) (changes []reportdiff.Change, notes []string) {
	changes = []reportdiff.Change{}
	for _, later := range after.Clusters {
		at := slices.IndexFunc(before.Clusters, func(c *model.Cluster) bool { return c.ID == later.ID })
		switch {
		case slices.Contains(others, later.ID):
		case at < 0:
			notes = append(notes, "Only the later input has cluster "+later.ID+", so it was not compared.")
		default:
			c := comparison{before: before.Clusters[at], after: later, others: others, graph: graph.New(), unseen: map[string]bool{}}
			c.versions()
			c.objects()
			c.errors()
			changes, notes = append(changes, c.changes...), append(notes, c.notes()...)
		}
	}
	order := reportdiff.ChangeKinds()
	slices.SortStableFunc(changes, func(a, b reportdiff.Change) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return changes, notes
}

// comparison is that of one cluster.
type comparison struct {
	before, after *model.Cluster
	others        []string
	graph         *graph.Graph
	changes       []reportdiff.Change
	// unseen are the kinds of the objects that only one side was asked for.
	unseen map[string]bool
	// partly is set once an object was in different forms.
	partly bool
}

func (c *comparison) notes() (notes []string) {
	const mostKinds = 8
	if kinds := slices.Sorted(maps.Keys(c.unseen)); len(kinds) > 0 {
		if len(kinds) > mostKinds {
			kinds = append(kinds[:mostKinds], fmt.Sprintf("%d more", len(kinds)-mostKinds))
		}
		notes = append(notes, "In "+c.after.ID+", some objects were collected only once, and so not compared: "+strings.Join(kinds, ", ")+".")
	}
	if c.partly {
		notes = append(notes, "In "+c.after.ID+", some objects were collected in different forms, so only the fields that both have were compared.")
	}
	return notes
}

func (c *comparison) versions() {
	was, now := c.before, c.after
	if was.Version != now.Version && was.Version != "" && now.Version != "" {
		c.changes = append(c.changes, reportdiff.Change{Kind: reportdiff.VersionChange, Cluster: now.ID, Field: "version", Before: was.Version, After: now.Version})
	}
	if was.TargetVersion != now.TargetVersion && was.TargetVersion != "" && now.TargetVersion != now.Version && now.TargetVersion != "" {
		c.changes = append(c.changes, reportdiff.Change{Kind: reportdiff.VersionChange, Cluster: now.ID, Field: "wanted version", Before: was.TargetVersion, After: now.TargetVersion})
	}
}

func (c *comparison) objects() {
	for _, now := range c.after.Objects {
		if c.skips(now) {
			continue
		}
		if was := c.before.Find(now.Ref); was != nil {
			wasFields, nowFields := was.Peek(), now.Peek()
			c.fields(was, now, wasFields, nowFields)
			c.conditions(was, now, wasFields, nowFields)
		} else if c.wouldHave(c.before, now) {
			c.add(presenceKind(now), now, nil, "", "", reportdiff.Exists)
		}
	}
	for _, was := range c.before.Objects {
		if !c.skips(was) && c.after.Find(was.Ref) == nil && c.wouldHave(c.after, was) {
			c.add(presenceKind(was), was, nil, "", reportdiff.Exists, "")
		}
	}
}

// skips reports whether an object is churn, or is about a guest that is left out.
func (c *comparison) skips(object *model.Object) bool {
	owner := ""
	if len(object.Owners) > 0 {
		owner = object.Owners[0].Kind
	}
	switch {
	case object.IsFact(), object.Name == "", churn().skipped[object.Kind], churn().skipped[object.Kind+"/"+owner]:
		return true
	case object.Is("Pod"):
		// A workload stands for its pods. Nothing else does for a static pod or a bare one.
		workload := c.graph.Workload(object)
		return workload != object && !workload.Is("Node")
	}
	return slices.Contains(c.others, object.Tenant.ID)
}

// wouldHave reports whether a collection's lack of an object is worth telling.
func (c *comparison) wouldHave(cluster *model.Cluster, object *model.Object) bool {
	if object.Is("Pod") || churn().perNode[object.Kind] {
		return false
	}
	_, listed := cluster.Listed(object.Ref, "")
	if !listed {
		c.unseen[object.Kind] = true
	}
	return listed
}

func presenceKind(object *model.Object) reportdiff.ChangeKind {
	if object.Is("Node") || object.Kind == "Machine" {
		return reportdiff.NodeChange
	}
	return reportdiff.ObjectChange
}

func (c *comparison) add(kind reportdiff.ChangeKind, object *model.Object, path model.Path, field, before, after string) {
	change := reportdiff.Change{Kind: kind, Cluster: c.after.ID, Subject: nameOf(object), Field: redact.Text(field), Before: before, After: after}
	if object.Content != nil {
		quote := object.Content.Quote(path)
		change.File, change.Line = quote.File, quote.Line
	}
	c.changes = append(c.changes, change)
}

func nameOf(object *model.Object) string { return redact.Text(object.Kind + " " + object.FullName()) }

// conditions compares the status of each condition. One that comes or goes counts only while it is failing.
func (c *comparison) conditions(was, now *model.Object, wasFields, nowFields model.Fields) {
	if now.Is("Pod") {
		return
	}
	earlier, told := map[string]string{}, map[string]bool{}
	for _, condition := range model.Conditions(wasFields) {
		kind := model.String(condition, "type")
		earlier[kind] = cmp.Or(earlier[kind], model.String(condition, "status"))
	}
	count, whole := len(c.changes), was.Shows(model.Path{"status", "conditions"}) && was.Form == now.Form
	for place, condition := range model.Conditions(nowFields) {
		kind, status := model.String(condition, "type"), model.String(condition, "status")
		// Cluster API has some conditions in two lists.
		if before := earlier[kind]; !told[kind] && before != status && (before != "" || whole && model.Abnormal(kind, status)) {
			if reason := model.String(condition, "reason"); reason != "" && model.Abnormal(kind, status) {
				status += " (" + redact.Text(reason) + ")"
			}
			c.add(reportdiff.ConditionChange, now, place.Path(), kind, before, status)
		}
		told[kind] = true
	}
	for _, kind := range slices.Sorted(maps.Keys(earlier)) {
		if whole && !told[kind] && model.Abnormal(kind, earlier[kind]) {
			c.add(reportdiff.ConditionChange, now, nil, kind, earlier[kind], "")
		}
	}
	words := map[model.Health]string{model.Healthy: "healthy", model.Unhealthy: "unhealthy"}
	if len(c.changes) == count && was.Health != now.Health && words[was.Health] != "" && words[now.Health] != "" && was.Form == now.Form {
		c.add(reportdiff.ConditionChange, now, nil, "health", words[was.Health], words[now.Health])
	}
}
