// Package resolve turns what each file says into clusters: which files are
// whose, on which node and when they were collected, which printing of an object
// counts, and which guest a Supervisor's objects describe.
package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// File is what one file says.
type File struct {
	// Path is the citation form, with "!/" before each step into an archive.
	Path string
	// Input indexes Options.Inputs.
	Input int
	// Pasted marks a transcript, prose or a short excerpt that a person gave.
	Pasted bool
	Facts  model.Facts
}

// Options are the arguments of the run.
type Options struct {
	Inputs []string
	// At overrides the collection time, unless it is zero.
	At time.Time
}

// Clusters resolves files, which are sorted by input and then path, and takes
// ownership of their facts. The order is that of [model.Ticket]. There is no
// cluster if no file has any fact.
func Clusters(files []File, options Options) []*model.Cluster {
	var sites []*site
	for _, group := range groupFiles(sourcesOf(files, options.Inputs)) {
		sites = append(sites, newSite(group, options))
	}
	clusters := joinGuests(sites)
	for _, site := range sites {
		site.assignTenants()
		site.finishLogs()
		// The logs' tails keep the site alive, but need not keep the printings that lost.
		site.sources, site.traits = nil, nil
	}
	assignVersions(clusters)
	assignIDs(clusters, sites)
	slices.SortStableFunc(clusters, func(a, b *model.Cluster) int {
		return cmp.Or(compareBool(b.Role.Manages(), a.Role.Manages()), cmp.Compare(a.ID, b.ID))
	})
	return clusters
}

// site is a supplied cluster while it is being resolved.
type site struct {
	*group
	cluster *model.Cluster
	nodes   *locator
	history history
	// tenants is nil unless the cluster manages others.
	tenants *tenants
}

func newSite(group *group, options Options) *site {
	slices.SortFunc(group.sources, func(a, b *source) int { return cmp.Compare(a.order, b.order) })
	cluster := &model.Cluster{
		Namespace: group.name.namespace,
		Name:      group.name.name,
		Role:      group.role(),
		Supplied:  true,
		Pasted:    group.pasted,
	}
	for _, source := range group.sources {
		if source.input != "" && !slices.Contains(cluster.Inputs, source.input) {
			cluster.Inputs = append(cluster.Inputs, source.input)
		}
	}
	s := &site{group: group, cluster: cluster, nodes: newLocator(group.sources)}
	s.nodes.placeFacts(group.sources)
	dateSnapshots(group.sources)
	s.history = newHistory(group.sources)
	s.collectObjects()
	s.collectLogs()
	cluster.Now, cluster.Clock = s.collectionTime(options.At)
	if cluster.Clock == model.ClockNone && !cluster.Pasted {
		past := s.readings(nil).past
		cluster.NotBefore = newestUntil(past, plausibleUntil(past))
	}
	s.findZones()
	s.collectMessages()
	return s
}

// assignIDs names each cluster, and numbers those that would share a name.
func assignIDs(clusters []*model.Cluster, sites []*site) {
	labels := map[*model.Cluster]string{}
	for _, site := range sites {
		labels[site.cluster] = site.label
	}
	taken := map[string]bool{}
	for _, cluster := range clusters {
		name := cmp.Or(model.Ref{Namespace: cluster.Namespace, Name: cluster.Name}.FullName(), labels[cluster], "cluster")
		if cluster.Role.Manages() {
			name = string(cluster.Role)
		} else if cluster.Pasted && len(clusters) > 1 {
			name = cmp.Or(labels[cluster], "cluster")
		}
		cluster.ID = name
		for number := 2; taken[cluster.ID]; number++ {
			cluster.ID = name + "-" + strconv.Itoa(number)
		}
		taken[cluster.ID] = true
	}
}

// compareBool orders false before true.
func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// set is a set of names.
type set map[string]struct{}

func (s set) has(name string) bool {
	_, ok := s[name]
	return ok
}

// add ignores the empty name.
func (s *set) add(name string) {
	if name == "" {
		return
	}
	if *s == nil {
		*s = set{}
	}
	(*s)[name] = struct{}{}
}

func (s *set) addAll(more set) {
	for name := range more {
		s.add(name)
	}
}

// shared counts the names that are in both sets.
func (s set) shared(other set) int {
	if len(other) < len(s) {
		s, other = other, s
	}
	count := 0
	for name := range s {
		if other.has(name) {
			count++
		}
	}
	return count
}

// only returns the name of a set that holds exactly one, or "".
func (s set) only() string {
	if len(s) == 1 {
		for name := range s {
			return name
		}
	}
	return ""
}
