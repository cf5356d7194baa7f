package kubeexpr

import (
	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/text/errorchain"
)

// Scope is the cluster that expressions are evaluated for. It is not safe for concurrent use.
type Scope struct {
	expr.Opaque
	Cluster *model.Cluster
	Graph   *graph.Graph
	// Chains may be nil.
	Chains *errorchain.Cache
	// Lead is nil until all other rules have been evaluated.
	Lead *model.Message
	// UpgradeTo is empty outside a check.
	UpgradeTo string
	read      Place
	held      []Place
	// remembered holds results by a key of each analysis's own type, as a context holds values.
	remembered map[any]any
}

// remember returns what compute gave for key, which it asks once for all the rules of a cluster.
func remember[K comparable, T any](s *Scope, key K, compute func() T) T {
	result, known := s.remembered[key].(T)
	if !known {
		if result = compute(); s.remembered == nil {
			s.remembered = map[any]any{}
		}
		s.remembered[key] = result
	}
	return result
}

// Place is a field of an object.
type Place struct {
	Object *model.Object
	Path   model.Path
}

// LastRead returns the last field that the latest evaluation read and found.
// For a test that held, that is the field which settled it.
func (s *Scope) LastRead() Place { return s.read }

// Variable implements expr.Scope.
func (s *Scope) Variable(name string) Value {
	if name == "cluster" {
		return clusterRecord(s.Cluster, s.UpgradeTo)
	}
	return expr.Unknown
}

// Start implements expr.Scope.
func (s *Scope) Start() { s.read = Place{} }

// Read implements expr.Scope.
func (s *Scope) Read(value Value) {
	if place := PlaceOf(value); place.Object != nil {
		s.read = place
	}
}

// Mark implements expr.Scope.
func (s *Scope) Mark() { s.held = append(s.held, s.read) }

// Unmark implements expr.Scope.
func (s *Scope) Unmark(goBack bool) {
	last := len(s.held) - 1
	if goBack {
		s.read = s.held[last]
	}
	s.held = s.held[:last]
}

// Bound returns the object that a variable holds, or nil.
func Bound(bindings *expr.Bindings, name string) *model.Object {
	value, _ := bindings.Get(name)
	return ObjectOf(value)
}

// clusterFact is the variable `cluster`.
type clusterFact struct {
	ID            string     `fact:"id,unknown" doc:"What the report calls the cluster."`
	Name          string     `fact:"name,unknown" doc:"Its name."`
	Namespace     string     `fact:"namespace,unknown" doc:"Its namespace on the Supervisor or management cluster."`
	Role          model.Role `fact:"role,unknown" doc:"guest, supervisor or management."`
	Version       version    `fact:"version,unknown" doc:"Its release. Compare it with versionIn."`
	TargetVersion version    `fact:"targetVersion,unknown" doc:"The release that it is asked to have."`
	UpgradeTo     version    `fact:"upgradeTo,unknown" doc:"In a preflight check, the version given to --to, such as v1.32 or v1.32.3."`
	Pasted        bool       `fact:"pasted" doc:"Whether it is known only from pasted text."`
}

// version is a release in any of its spellings.
type version string

func clusterRecord(c *model.Cluster, upgradeTo string) Value {
	return valueOf(&clusterFact{c.ID, c.Name, c.Namespace, c.Role, version(c.Version), version(c.TargetVersion), version(upgradeTo), c.Pasted})
}
