package kubeexpr

import (
	"slices"
	"time"

	"cel.dev/cel-go/common/types"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

// onObject makes a Function of one whose first argument is an object.
func onObject(name string, params []string, doc string, call func(s *Scope, object *model.Object, rest []Value) Value) expr.Function {
	return expr.Function{Name: name, Params: params, Doc: doc, Call: func(s expr.Scope, args []Value) Value {
		object := ObjectOf(args[0])
		if object == nil {
			return expr.WrongType(name, args[0])
		}
		return call(s.(*Scope), object, args[1:])
	}}
}

var objectFunctions = []expr.Function{
	{
		Name: "age", Params: []string{"x"}, Call: inScope(age),
		Doc: "How long before the collection a time stamp, an object's creation or a message lies. Negative for the future.",
	},
	onObject("healthy", []string{"object"}, "Whether an object is ready, bound or finished.",
		func(_ *Scope, object *model.Object, _ []Value) Value {
			if object.Health == model.HealthUnknown {
				return expr.Unknown
			}
			return expr.Bool(object.Health == model.Healthy)
		}),
	onObject("collected", []string{"object"}, "Whether the object itself was read, and not just named by something else.",
		func(_ *Scope, object *model.Object, _ []Value) Value {
			return expr.Bool(object.Form != model.Mentioned)
		}),
	onObject("gone", []string{"object"}, "Whether an object that something names is missing from the list of its kind.",
		func(_ *Scope, object *model.Object, _ []Value) Value {
			if object.Form == model.Mentioned && !object.Gone {
				return expr.Unknown
			}
			return expr.Bool(object.Gone)
		}),
	{
		Name: "lookup", Params: []string{"kind", "namespace", "name"}, Lenient: true, Call: inScope(lookupObject), Gives: givesKind(0, false),
		Doc: "The object of that name, collected or only named. The namespace is `\"\"` for a cluster-scoped kind.",
	},
	giving("any.Condition", onObject("condition", []string{"object", "type"}, "The condition of that type, from either generation of Cluster API's lists.", condition)),
	giving("[]any.Condition", onObject("conditions", []string{"object"}, "Every condition that is not in its normal state, such as Ready=False or DiskPressure=True.", abnormalConditions)),
	judge("workload", []string{"object"}, "A pod's Deployment or other controller, a Machine's MachineDeployment or control plane, else the object itself.",
		func(s *Scope, object *model.Object, _ []Value) *model.Object { return s.Graph.Workload(object) }),
	giving("Node", onObject("nodeOf", []string{"object"}, "The node of a pod, node fact, Machine or VM.",
		func(s *Scope, object *model.Object, _ []Value) Value { return Object(s.Graph.Node(object)) })),
	{
		Name: "related", Params: []string{"object", "kind"}, NamedBy: "kind", Call: inScope(related), Gives: givesKind(1, true),
		Doc: "The collected objects of a kind that are linked to the object, as `of` finds them.",
	},
	{
		Name: "objects", Params: []string{"kind"}, Call: inScope(objectsOfKind), Gives: givesKind(0, true),
		Doc: "The cluster's collected objects of a kind. Prefer a clause, which uses indexes, for kinds with many objects.",
	},
	{
		Name: "selects", Params: []string{"selector", "object"}, Call: inScope(selects),
		Doc: "Whether a label selector matches a pod, a workload's pods, or another object's labels.",
	},
}

func age(s *Scope, args []Value) Value {
	home := s.Cluster
	var stamp model.Stamp
	switch held := args[0].(type) {
	case types.Duration:
		return held
	case objectValue:
		home, stamp = held.object.Cluster, held.object.Created
	case messageValue:
		home, stamp = held.message.Cluster, held.message.Time
		// Without a clock, a line can still be older than the end of its log. A status has nothing to go by.
		if stamp.Known() && (held.message.Log != nil || home.Clock != model.ClockNone) {
			return expr.Duration(stamp.Age(home.Now))
		}
	case types.String:
		// The two sides are collected at different times, and the stamp was read just now.
		if s.read.Object != nil {
			home = s.read.Object.Cluster
		}
		stamp = model.StampOf(string(held))
	default:
		return expr.WrongType("age", held)
	}
	if least, long := home.LeastAge(stamp); long {
		return expr.Duration(least.Round(time.Second))
	}
	if age, known := home.Age(stamp); known {
		return expr.Duration(age.Round(time.Second))
	}
	return expr.Unknown
}

func lookupObject(s *Scope, args []Value) Value {
	if !expr.IsKnown(args[2]) {
		return args[2]
	}
	ref := model.RefTo(expr.Format(args[0]), expr.Format(args[1]), expr.Format(args[2]))
	return Object(s.Cluster.Home(ref.Kind).Resolve(ref))
}

func related(s *Scope, args []Value) Value {
	object := ObjectOf(args[0])
	if object == nil {
		return expr.WrongType("related", args[0])
	}
	return Objects(s.Graph.Related(object, model.RefTo(expr.Format(args[1]), "", "").Kind))
}

func objectsOfKind(s *Scope, args []Value) Value {
	ref := model.RefTo(expr.Format(args[0]), "", "")
	home := s.Cluster.Home(ref.Kind)
	return Objects(slices.DeleteFunc(slices.Clone(home.Describing(ref.Kind, s.Cluster, home)), func(object *model.Object) bool {
		return !model.SameGroup(object.Ref, ref)
	}))
}

func condition(s *Scope, object *model.Object, rest []Value) Value {
	for place, fields := range model.Conditions(object.Fields()) {
		if fields["type"] == expr.Format(rest[0]) {
			s.read = Place{object, place.Path()}
			return located(s.read, fields)
		}
	}
	if object.Shows(model.Path{"status", "conditions"}) {
		return expr.Absent
	}
	return expr.Unknown
}

func abnormalConditions(_ *Scope, object *model.Object, _ []Value) Value {
	var items []Value
	for place, fields := range model.Conditions(object.Fields()) {
		if model.Abnormal(model.String(fields, "type"), model.String(fields, "status")) {
			items = append(items, located(Place{object, place.Path()}, fields))
		}
	}
	if !object.Shows(model.Path{"status", "conditions"}) {
		items = append(items, expr.Unknown)
	}
	return expr.List(items)
}

func selects(_ *Scope, args []Value) Value {
	selector := FieldsOf(args[0])
	object := ObjectOf(args[1])
	if selector == nil || object == nil {
		return types.NewErr("selects takes a selector and an object")
	}
	labels := graph.PodLabels(object)
	if labels == nil {
		labels = object.Labels
	}
	if labels == nil && !object.Shows(model.Path{"metadata", "labels"}) {
		return expr.Unknown
	}
	return expr.Bool(graph.Selects(selector, labels))
}
