package volumefit

import (
	"fmt"

	"github.com/tkg-analyze/tkg-analyze/internal/facts/fact"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/memo"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// Fit is why no existing volume fits a claim.
type Fit struct {
	fact.Gap
	Misfit
	Request fact.Field `fact:"request" api:"core.PersistentVolumeClaimSpec" doc:"The claim's spec, or that of the template which it was made from."`
}

// Judge looks at every volume, and so does it once for all the claims that ask alike. It is not safe for concurrent use.
type Judge struct {
	Graph    *graph.Graph
	misfits  memo.Map[demand, Misfit]
	reserved memo.Map[*model.Cluster, map[string]bool]
}

type demand struct {
	cluster *model.Cluster
	// reserving is the claim, if some volume is reserved for it.
	reserving *model.Object
	request   string
}

// Fit is nil where a provisioner serves the claim or it waits for its first pod, and hidden where volumes were not listed.
func (j *Judge) Fit(claim *model.Object) *Fit {
	hidden := &Fit{Gap: fact.Gap{Hidden: true}}
	if !claim.Shows(model.Path{"spec", "storageClassName"}) {
		return hidden
	}
	static, deferred := Static(claim)
	if !static || model.String(claim.Fields(), "status", "phase") != "Pending" || deferred && len(j.Graph.Pods(claim)) == 0 {
		return nil
	}
	volumes := claim.Cluster.OfKind("PersistentVolume")
	if _, listed := claim.Cluster.Listed(model.RefTo("PersistentVolume", "", ""), ""); !listed && len(volumes) == 0 {
		return hidden
	}
	fit := &Fit{}
	fit.Request.Object, fit.Request.Path = RequestOf(claim)
	fit.Misfit = j.misfit(Claim{Object: claim, Request: fit.Request.Content()}, volumes)
	// Under a deferring class it is the pod that may be at fault, so only a proven obstacle counts.
	if deferred && fit.Obstacle == Hidden {
		return nil
	}
	return fit
}

func (j *Judge) misfit(claim Claim, volumes []*model.Object) Misfit {
	if named := model.String(claim.Fields(), "spec", "volumeName"); named != "" {
		return Explain(claim, claim.Cluster.Named("PersistentVolume", named))
	}
	like := demand{cluster: claim.Cluster, request: fmt.Sprintf("%#v", []any{claim.Form, classOf(claim.Object), claim.Fields()["spec"], claim.Request})}
	if j.reservations(claim.Cluster)[claim.Name] {
		like.reserving = claim.Object
	}
	return j.misfits.Get(like, func() Misfit { return Explain(claim, volumes) })
}

// reservations returns the names of the claims that a cluster's volumes are kept for.
func (j *Judge) reservations(cluster *model.Cluster) map[string]bool {
	return j.reserved.Get(cluster, func() map[string]bool {
		names := map[string]bool{}
		for _, volume := range cluster.OfKind("PersistentVolume") {
			if model.String(volume.Fields(), "status", "phase") != "Released" {
				names[model.String(volume.Fields(), "spec", "claimRef", "name")] = true
			}
		}
		return names
	})
}
