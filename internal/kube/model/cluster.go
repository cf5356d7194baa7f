package model

import (
	"slices"
	"sort"
	"sync"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/kinds"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/memo"
)

// Role is what a cluster is for.
type Role string

// The roles of a Cluster.
const (
	RoleUnknown    Role = "unknown"
	RoleSupervisor Role = "supervisor"
	RoleManagement Role = "management"
	RoleGuest      Role = "guest"
)

// Manages reports whether clusters of this role hold other clusters' Machines.
func (r Role) Manages() bool { return r == RoleSupervisor || r == RoleManagement }

// Clock says where a cluster's Now comes from, weakest first.
type Clock uint8

// The sources of Cluster.Now.
const (
	ClockNone    Clock = iota // Now only anchors ages and yearless stamps; it is no real date
	ClockPath                 // a stamp in a directory's name
	ClockLog                  // the newest log time with a zone
	ClockObjects              // the newest lease, heartbeat or event
	ClockFlag                 // --at
)

// Cluster is one Kubernetes cluster of the ticket.
type Cluster struct {
	// ID is unique in the ticket: "namespace/name" for a guest, "supervisor" for a Supervisor.
	ID string
	// Namespace and Name are those of a guest's Cluster object, where known.
	Namespace, Name string
	Role            Role
	// Supplied is false for a guest that is known only from its Supervisor.
	Supplied bool
	// Pasted marks pasted text without a bundle around it. Its messages were
	// chosen by a person, and often name no object or node.
	Pasted bool
	// Manager is a guest's Supervisor or management cluster, where supplied.
	Manager                *Cluster
	Version, TargetVersion string
	// Now is the collection time; it is never zero.
	Now   time.Time
	Clock Clock
	// NotBefore is set for a collection without a clock: the newest time in its objects. It was collected then or later.
	NotBefore time.Time
	// Inputs are the arguments that this cluster's files came from.
	Inputs []string

	// Objects are distinct, and sorted by kind, group, namespace, name and node.
	Objects  []*Object
	Listings []Listing
	Logs     []*Log
	// Messages are those of Objects, without repeats, and the Hits of Logs.
	Messages []*Message

	indexOnce sync.Once
	byKind    map[string][]*Object
	byName    map[nameKey][]*Object
	// listings are by kind and namespace.
	listings map[nameKey][]Listing

	// byTenant has, for a kind, the places in OfKind of the objects that describe each cluster.
	byTenant memo.Map[string, map[*Cluster][]int]

	mentionedLock sync.Mutex
	mentioned     map[Ref]*Object
}

type nameKey struct{ kind, name string }

// index is built on first use, so Objects and Listings must be final by then.
func (c *Cluster) index() {
	c.indexOnce.Do(func() {
		c.byKind = map[string][]*Object{}
		c.byName = map[nameKey][]*Object{}
		c.listings = map[nameKey][]Listing{}
		c.mentioned = map[Ref]*Object{}
		for _, object := range c.Objects {
			c.byKind[object.Kind] = append(c.byKind[object.Kind], object)
			if !object.Is("Event") {
				key := nameKey{object.Kind, object.Name}
				c.byName[key] = append(c.byName[key], object)
			}
		}
		for _, listing := range c.Listings {
			key := nameKey{listing.Kind, listing.Namespace}
			c.listings[key] = append(c.listings[key], listing)
		}
	})
}

// OfKind returns the objects of a kind, in any group.
func (c *Cluster) OfKind(kind string) []*Object {
	c.index()
	return c.byKind[kind]
}

// Describing returns those of OfKind, or of Objects for the kind "*", whose Tenant is one of some clusters.
// It spares each of many guests a search through all the others' objects. Tenants must be final by then.
func (c *Cluster) Describing(kind string, tenants ...*Cluster) []*Object {
	objects := c.Objects
	if kind != "*" {
		objects = c.OfKind(kind)
	}
	if len(objects) == 0 {
		return nil
	}
	byTenant := c.byTenant.Get(kind, func() map[*Cluster][]int {
		built := map[*Cluster][]int{}
		for place, object := range objects {
			built[object.Tenant] = append(built[object.Tenant], place)
		}
		return built
	})
	var places []int
	for _, tenant := range tenants {
		if len(byTenant[tenant]) == len(objects) {
			return objects
		}
		places = append(places, byTenant[tenant]...)
	}
	slices.Sort(places)
	var found []*Object
	for _, place := range slices.Compact(places) {
		found = append(found, objects[place])
	}
	return found
}

// Named returns the objects of a kind and name, in any group and namespace.
func (c *Cluster) Named(kind, name string) []*Object {
	c.index()
	return c.byName[nameKey{kind, name}]
}

// InNamespace returns the objects of a kind that are in a namespace or show none.
func (c *Cluster) InNamespace(kind, namespace string) []*Object {
	var found []*Object
	for rest := c.OfKind(kind); len(rest) > 0; {
		group := rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Group > rest[0].Group })]
		found = slices.Concat(found, inNamespace(group, ""), inNamespace(group, namespace))
		rest = rest[len(group):]
	}
	return found
}

// inNamespace searches objects that are sorted by namespace.
func inNamespace(objects []*Object, namespace string) []*Object {
	objects = objects[sort.Search(len(objects), func(i int) bool { return objects[i].Namespace >= namespace }):]
	return objects[:sort.Search(len(objects), func(i int) bool { return objects[i].Namespace > namespace })]
}

// Find returns the object that ref names, or nil. Where ref or the object lacks
// a namespace, as in a table printed without -A, the name must be unambiguous.
func (c *Cluster) Find(ref Ref) *Object {
	named := c.Named(ref.Kind, ref.Name)
	if len(named) > 1 && ref.Namespace != "" && named[0].Group == named[len(named)-1].Group {
		// A name may recur in thousands of namespaces.
		named = slices.Concat(inNamespace(named, ""), inNamespace(named, ref.Namespace))
	}
	var loose []*Object
	for _, object := range named {
		switch {
		case !SameGroup(object.Ref, ref):
		case object.Namespace == ref.Namespace:
			return object
		case object.Namespace == "" || ref.Namespace == "":
			loose = append(loose, object)
		}
	}
	if len(loose) == 1 {
		return loose[0]
	}
	return nil
}

// Listed returns the narrowest listing that would hold an object like ref.
func (c *Cluster) Listed(ref Ref, node string) (Listing, bool) {
	c.index()
	for _, namespace := range []string{ref.Namespace, ""} {
		for _, listing := range c.listings[nameKey{ref.Kind, namespace}] {
			if listing.Covers(ref, node) {
				return listing, true
			}
		}
	}
	return Listing{}, false
}

// Resolve returns the object that ref names. If it was not read, that is a
// Mentioned object, the same one for every call with this ref.
func (c *Cluster) Resolve(ref Ref) *Object {
	if object := c.Find(ref); object != nil {
		return object
	}
	c.mentionedLock.Lock()
	defer c.mentionedLock.Unlock()
	object := c.mentioned[ref]
	if object == nil {
		_, listed := c.Listed(ref, "")
		object = &Object{Ref: ref, Cluster: c, Tenant: c, Gone: listed && ref.Name != "" && !c.Pasted}
		c.mentioned[ref] = object
	}
	return object
}

// Home returns the cluster that holds c's objects of a kind: its Manager for
// Machines and the like, otherwise c.
func (c *Cluster) Home(kind string) *Cluster {
	if known, _ := kinds.Lookup(kind); known.Managing && c.Manager != nil {
		return c.Manager
	}
	return c
}

// Date returns the real date of a stamp that was read in c, to the second, or
// the zero time where the input does not settle it.
func (c *Cluster) Date(stamp Stamp) time.Time {
	if !stamp.Known() || stamp.Precision != Exact && c.Clock == ClockNone {
		return time.Time{}
	}
	if stamp.Precision == Relative {
		stamp.At = c.Now.Add(-stamp.Ago)
	}
	return stamp.At.UTC().Truncate(time.Second)
}

// Age returns how long before the collection a stamp that was read in c lies, and whether the input settles that.
func (c *Cluster) Age(stamp Stamp) (age time.Duration, known bool) {
	if !stamp.Known() || stamp.Precision != Relative && c.Clock == ClockNone {
		return 0, false
	}
	return stamp.Age(c.Now), true
}

// longAge is the least age that still means "long ago" when the true one may be any greater.
const longAge = time.Hour

// LeastAge returns how old a stamp is at least, in a collection without a clock.
// It is false for a short age, since that would pass for "lately".
func (c *Cluster) LeastAge(stamp Stamp) (time.Duration, bool) {
	if stamp.Precision != Exact || c.NotBefore.IsZero() {
		return 0, false
	}
	age := stamp.Age(c.NotBefore)
	return age, age > longAge
}
