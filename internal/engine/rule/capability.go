package rule

import (
	"maps"
	"slices"
	"strings"
)

// Capability is something that one fault can break and another finding can need, such as the cluster's DNS.
type Capability struct {
	// Scope is how far a break reaches.
	Scope Word `yaml:"scope"`
	// Providers is a glob of "namespace/name" for the pods that provide it. A fault of theirs breaks it where none is healthy.
	Providers string `yaml:"providers"`
	// Signs and Ports are how an error shows that it needs the capability: by its words, or by failing to connect to a port.
	Signs Patterns `yaml:"signs"`
	Ports []int    `yaml:"ports"`
}

// The scopes of a Capability, narrowest first. A site is a cluster with its guests.
const (
	ScopeNode      = "node"
	ScopeNamespace = "namespace"
	ScopeCluster   = "cluster"
	ScopeSite      = "site"
)

var scopes = []string{ScopeNode, ScopeNamespace, ScopeCluster, ScopeSite}

// Dependency is an entry of breaks or needs.
type Dependency struct {
	Capability Word `yaml:"capability"`
	// Scope replaces that of the capability, in breaks.
	Scope Word `yaml:"scope"`
	// At is the object whose node or namespace is meant; by default the subject.
	At *Expr `yaml:"at"`
	// Name tells apart several things of one capability, such as webhooks. A break without one covers them all.
	Name *Expr `yaml:"name"`
	// Objects stands for Capability in needs: any fault of these objects explains the finding.
	Objects *Expr `yaml:"objects"`
	If      *Expr `yaml:"if"`
}

func (l *Library) addCapability(name, body *yamlNode) error {
	capability := &Capability{}
	if err := decodeInto(capability, body, nil); err != nil {
		return err
	}
	if !slices.Contains(scopes, capability.Scope.Text) {
		return errorAt(name.Line, "give %s a `scope`; %s", name.Value, suggest(capability.Scope.Text, scopes))
	}
	l.capabilities[name.Value] = capability
	return nil
}

// Capabilities returns those that the set's rules can name. A team's definition replaces a built-in one.
func (s *Set) Capabilities() map[string]*Capability { return s.capabilities() }

func (s *Set) gatherCapabilities() map[string]*Capability {
	all, seen := map[string]*Capability{}, map[*Library]bool{nil: true}
	var gather func(l *Library)
	gather = func(l *Library) {
		if !seen[l] {
			seen[l] = true
			gather(l.outer)
			maps.Copy(all, l.capabilities)
		}
	}
	for _, r := range s.rules {
		gather(r.library)
	}
	return all
}

func (k *checker) dependencies(r *Rule, set *Set) {
	names := slices.Sorted(maps.Keys(set.Capabilities()))
	for i, d := range slices.Concat(r.Breaks, r.Needs) {
		switch name := d.Capability; {
		case name.Text == "" && (d.Objects == nil || i < len(r.Breaks)):
			k.fail(0, "an entry of `breaks` names a `capability`, and one of `needs` a `capability` or `objects`")
		case strings.Contains(name.Text, " "):
			k.fail(name.Line, "write `capability` as NAME [if TEST]")
		case name.Text != "" && !slices.Contains(names, name.Text):
			k.fail(name.Line, "there is no capability %q; %s", name.Text, suggestOr(name.Text, names, "docs/rule-library.md lists them"))
		}
		k.oneOf(d.Scope, scopes)
		for _, e := range []*Expr{d.At, d.Name, d.Objects, d.If} {
			k.expr(e)
		}
	}
}
