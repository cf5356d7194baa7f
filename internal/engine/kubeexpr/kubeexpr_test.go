package kubeexpr_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/kubeexpr"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/graph"
	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/tools/testinput"
)

// pods is one pod in each form, bound as full, described and row.
const pods = `$ kubectl get pod full -o yaml
apiVersion: v1
kind: Pod
metadata:
  name: full
  namespace: shop
  creationTimestamp: "2026-05-04T08:00:00Z"
  labels:
    app: web
spec:
  nodeName: worker-a
  containers:
  - name: app
    image: registry.example:5000/shop/web:1.2
status:
  phase: Running
  conditions:
  - type: Ready
    status: "False"
$ kubectl describe pod described
Name:         described
Namespace:    shop
Node:         worker-a/192.0.2.1
Labels:       app=web
Status:       Running
Containers:
  app:
    Image:          web:1.2
    State:          Running
    Ready:          True
    Restart Count:  4
Events:       <none>
$ kubectl get pods -n shop row
NAME   READY   STATUS             RESTARTS      AGE
row    0/1     CrashLoopBackOff   7 (40s ago)   15m
`

func setUp(t testing.TB) (*kubeexpr.Scope, *expr.Bindings) {
	t.Helper()
	cluster := testinput.Cluster(t, pods)
	bindings := (*expr.Bindings)(nil).With("nameless", kubeexpr.Object(cluster.Resolve(model.RefTo("Pod", "", "")))).With("missing", expr.Absent)
	for _, pod := range cluster.OfKind("Pod") {
		bindings = bindings.With(pod.Name, kubeexpr.Object(pod))
	}
	return &kubeexpr.Scope{Cluster: cluster, Graph: graph.New()}, bindings
}

func TestThreeOutcomes(t *testing.T) {
	scope, bindings := setUp(t)
	for want, sources := range map[expr.Truth][]string{
		expr.True: {
			`full.metadata.labels.app == "web"`, `"app" in full.metadata.labels`, `full.spec.a.b.c != 1`, `!full.spec.hostNetwork`,
			`size(full.metadata.finalizers) == 0`, `full.spec.volumes.all(v, false)`, `full.spec.priority.or(3) == 3`, `!missing`,
			`described.spec.affinity.x == 1 || true`, `containers(described)[0].status.restartCount == 4`,
			`containers(row).exists(c, c.status.state.waiting.reason == "CrashLoopBackOff")`,
			`age(full) == duration("2h")`, `age(row) == duration("15m")`, `!healthy(row)`, `either(nameless.name, "x") == "x"`,
			`imageRef(container(full, "app").spec.image).registry == "registry.example:5000"`, `imageRef("web").tag == "latest"`,
			`versionIn("v1.29.7---vmware.1", ">=1.29 <1.30")`, `quantity("1Gi") > quantity("1G")`, `inCIDR("10.1.2.3:53", "10.0.0.0/8")`,
			`without([1, 2, 3], [2]) == [1, 3]`, `capture("port 80 is taken", "port <n> is").n == "80"`, `"a-b-c".like("x|a*c")`,
		},
		expr.False: {
			`full.spec.a.b.c == 1`, `full.spec.priority > 1`, `full.spec.hostname.startsWith("a")`, `has(full.spec.affinity)`,
			`full.spec.volumes.exists(v, true)`, `"x" in full.metadata.annotations`, `missing == 1`, `present(condition(full, "Other"))`,
			`described.spec.affinity.x == 1 && false`, `known(described.spec.affinity)`, `"3.10.1".like("3.10")`, `"ab".like("ab*b")`,
		},
		expr.Undecided: {
			`size(described.metadata.finalizers) > 0`, `has(described.spec.affinity)`, `!(described.spec.affinity.x == 1)`,
			`described.spec.affinity.x != 1`, `row.spec.containers.exists(c, true)`, `containers(row).all(c, !c.init)`,
			`condition(row, "PodScheduled").status == "True"`, `nameless.name == "x"`, `healthy(nameless)`, `unbound == 1`,
			`versionIn("####", ">=1.29")`, `inCIDR("##.#", "10.0.0.0/8")`, `quantity("1e99999999") > 0.0`,
		},
	} {
		for _, source := range sources {
			if got, err := kubeexpr.Base.Expr(source).Test(scope, bindings); got != want || err != nil {
				t.Errorf("%s: %v, %v; want %v", source, got, err, want)
			}
		}
	}
}

func TestTheFieldThatSettledATestIsKnown(t *testing.T) {
	scope, bindings := setUp(t)
	if _, err := kubeexpr.Base.Expr(`full.status.phase == "Running" && full.spec.containers.exists(c, either(c.image, c.name).contains("web"))`).Test(scope, bindings); err != nil {
		t.Fatal(err)
	}
	read := scope.LastRead()
	if quote := read.Object.Content.Quote(read.Path); quote.Line != 14 {
		t.Errorf("got %+v, want the image's line", quote)
	}
}

func TestTemplates(t *testing.T) {
	scope, bindings := setUp(t)
	for _, c := range []struct {
		style        expr.Style
		source, want string
	}{
		{expr.Sentence, `{{full}} is {{age(full)}} old. {{nameless}} is not`, "Pod shop/full is 2h old. A pod is not"},
		{expr.Plain, `a[[ on {{full.nodeName}}]][[ on {{nameless.nodeName}}]]`, "a on worker-a"},
		{expr.Plain, `[[{{if 1 > 2}}no ||{{if missing.name == "a"}}no ||{{if 2 > 1}}yes ||no]].[[{{if true}} Kept ]]`, "yes. Kept "},
		{expr.Plain, `[[{{nameless}}||[[{{missing}}||{{true || false}}]]]]`, "true"},
		{expr.Plain, `{{[1, 2, 2]}}; {{[1, 2, 3, 4, 5]}}; {{plural([row], "pod")}}`, "1 and 2; 1, 2, 3 and 2 more; 1 pod"},
		{expr.Shell, `get {{nameless.name}} -n {{workload(nameless).namespace}} {{full.name}}`, "get <nameless-name> -n <namespace> full"},
		{expr.Shell, `a {{"x y"}} 'b{{"'"}}' "c{{"$d"}}"`, `a 'x y' 'b'\''' "c"'$d'""`},
		{expr.Shell, `rm {{"--all"}} {{"a\nb"}} {{"web-####"}}`, "rm <all> <a-b> <web>"},
		{expr.Shell, `{{either(nameless.name, missing.name)}} {{missing.kind.lowerAscii()}} {{name}}`, "<nameless-name> <missing-kind> <name>"},
		{expr.Shell, `{{nodeOf(nameless).name}} {{missing.spec.claimRef.name}} {{related(nameless, "Service")[0].name}}`, "<node-name> <claim-name> <service-name>"},
		{expr.Shell, `{{missing.split("/")[0]}} {{shorten(missing.volumeID, 9)}} {{ns}}`, "<missing> <volume-id> <namespace>"},
		{expr.Plain, `fails{{false ? ": " + full.name : ""}}`, "fails"},
	} {
		if got, _, err := kubeexpr.Base.Template(c.source).Render(scope, bindings, c.style); got != c.want || err != nil {
			t.Errorf("%s: %q, %v; want %q", c.source, got, err, c.want)
		}
	}
}

func FuzzTemplate(f *testing.F) {
	f.Add(`[[{{full.spec.containers.map(c, c.name)}}||x]] {{row.status["phase"]}} {{ {"a": 1}.a }}`)
	scope, bindings := setUp(f)
	f.Fuzz(func(t *testing.T, source string) {
		template := kubeexpr.Base.Template(source)
		_, checkErr := template.Names()
		if text, _, err := template.Render(scope, bindings, expr.Plain); checkErr == nil && err == nil && !strings.ContainsAny(source, "{[") && text != strings.TrimSpace(source) {
			t.Errorf("plain text %q became %q", source, text)
		}
	})
}

func TestFactsShowWhatAZeroStandsFor(t *testing.T) {
	scope, bindings := setUp(t)
	for source, want := range map[string]expr.Truth{
		`present(imageRef("web").digest)`:        expr.False,
		`present(pulledImage("all is well"))`:    expr.False,
		`present(container(full, "other"))`:      expr.False,
		`present(container(full, "app").status)`: expr.False,
		`container(full, "app").init == false`:   expr.True,
		`text(containers(full)) == "app"`:        expr.True,
		`present(container(row, "other"))`:       expr.Undecided,
		`present(cluster.targetVersion)`:         expr.Undecided,
	} {
		if got, err := kubeexpr.Base.Expr(source).Test(scope, bindings); got != want || err != nil {
			t.Errorf("%s: %v, %v; want %v", source, got, err, want)
		}
	}
}

// A misspelt `api` tag would give a type without fields, and so refuse every rule that reads one.
func TestDeclaredResultsHaveFields(t *testing.T) {
	var check func(path string, result *expr.Type)
	check = func(path string, result *expr.Type) {
		if result = cmp.Or(result.Items(), result); result == nil || result.Fields == nil || result == expr.Scalar {
			return
		}
		if len(result.Fields()) == 0 {
			t.Errorf("%s: %s has no fields", path, result.Name)
		}
		for _, member := range result.Fields() {
			if member.Doc != "" {
				check(path+"."+member.Name, member.Type)
			}
		}
	}
	for _, function := range kubeexpr.Language.Functions() {
		if function.Gives != nil {
			result, _ := function.Gives(make([]expr.Argument, len(function.Params)))
			check(function.Name, result)
		}
	}
}
