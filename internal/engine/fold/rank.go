package fold

import (
	"cmp"
	"slices"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/match"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/timing"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// Onset returns when the group's fault began: when the first of its matches did.
func (g *Group) Onset() timing.Onset {
	if g.onset == nil {
		g.onset = &timing.Onset{}
		for _, m := range g.Matches {
			*g.onset = g.onset.With(m.Onset())
		}
	}
	return *g.onset
}

// Chronic reports whether the fault, and all that it explains, has been there for so long that it is hardly today's trouble.
func (g *Group) Chronic() bool {
	old := func(part *Group) bool {
		age, known := readIn(part.Matches[0]).Age(part.Onset().At)
		return known && age > timing.Chronic
	}
	return old(g) && !slices.ContainsFunc(g.Symptoms, func(symptom *Group) bool { return symptom.Onset().At.Known() && !old(symptom) })
}

// stops counts the objects that g and its symptoms are about, but for those that are healthy.
func (g *Group) stops() int {
	if g.stopped == nil {
		g.stopped = new(0)
		for _, part := range append([]*Group{g}, g.Symptoms...) {
			for _, subject := range objectsOf(part, "") {
				if subject.Health != model.Healthy {
					*g.stopped++
				}
			}
		}
	}
	return *g.stopped
}

func (g *Group) unsettled() bool {
	return !slices.ContainsFunc(g.Matches, func(m *match.Match) bool { return !m.Unsettled })
}

// reportOrder puts the asserted before the possible, a fault before a note, and what was supplied before what
// was not. Then come what is worse, what is not chronic, what stops something, a cause before a bare symptom,
// what stops more, and what began later.
func reportOrder(a, b *Group) int {
	return cmp.Or(
		falseFirst(a.Certainty() == match.Possible, b.Certainty() == match.Possible),
		falseFirst(a.Severity == Info, b.Severity == Info),
		falseFirst(!a.Cluster.Supplied, !b.Cluster.Supplied),
		cmp.Compare(b.Severity, a.Severity),
		falseFirst(a.chronic, b.chronic),
		falseFirst(a.stops() == 0, b.stops() == 0),
		falseFirst(a.Rule.Symptom, b.Rule.Symptom),
		falseFirst(a.Rule.IsRow(), b.Rule.IsRow()),
		falseFirst(a.unsettled(), b.unsettled()),
		cmp.Compare(b.stops(), a.stops()),
		cmp.Compare(b.Certainty(), a.Certainty()),
		b.Onset().At.At.Compare(a.Onset().At.At),
		cmp.Compare(a.Rule.ID.Text, b.Rule.ID.Text),
		cmp.Compare(a.ID, b.ID),
	)
}

func rank(roots []*Group) {
	for _, root := range roots {
		root.chronic = root.Chronic()
	}
	slices.SortFunc(roots, reportOrder)
}

// leadWithSuspicion moves a possible cause to the front where it would explain all that is proved.
func (f *folder) leadWithSuspicion(roots []*Group) {
	proved := slices.IndexFunc(roots, func(g *Group) bool { return g.Certainty() == match.Possible || g.Severity == Info })
	if proved <= 0 {
		return
	}
	for i, suspicion := range roots {
		if suspicion.Certainty() == match.Possible && suspicion.Severity > Info && !suspicion.Rule.Symptom {
			explained := f.wouldExplain(suspicion)
			if !slices.ContainsFunc(roots[:proved], func(g *Group) bool { return !explained[g.ID] }) {
				copy(roots[1:], roots[:i])
				roots[0] = suspicion
				return
			}
		}
	}
}
