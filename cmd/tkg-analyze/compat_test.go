package main

import (
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tkg-analyze/tkg-analyze/analyzers"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/kubeexpr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/report/batch"
	"github.com/tkg-analyze/tkg-analyze/internal/report/reportdiff"
)

var (
	update = flag.Bool("update", false, "add the new names to testdata/compat/names.txt")
	compat = filepath.Join(root, "testdata", "compat")
)

func TestStoredReportsOpenWhole(t *testing.T) {
	// The second has the optional parts: status, history and articles.
	for _, file := range []string{"report-v1.json", "report-v1-extended.json"} {
		var stored, rendered map[string]any
		if err := json.Unmarshal(read(t, compat, file), &stored); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(call{in: compat}.output(t, "render", "-o", "json", file)), &rendered); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(stored, rendered); diff != "" {
			t.Errorf("%s: %s", file, diff)
		}
		for _, form := range []string{"text", "markdown", "html"} {
			holds(t, call{in: compat}.output(t, "render", "-o", form, file), "is paused")
		}
	}
}

func TestStoredRulesStillWork(t *testing.T) {
	holds(t, call{in: compat}.output(t, "rules", "test", "rule-v1.yaml"), "2 passed, 0 failed")
	holds(t, call{in: compat}.output(t, "rules", "test", "--mutate", "rule-v2.yaml", "table-v2.yaml"), "4 passed, 0 failed", "1 of 1 guards")
	holds(t, call{in: compat}.output(t, "rules", "test", "short-v2.yaml", "library-v2.yaml"), "4 passed, 0 failed")
}

func TestPromisedNames(t *testing.T) {
	set, err := loadRules(nil)
	if err != nil {
		t.Fatal(err)
	}
	current := slices.Concat(commandNames(newRootCommand()), goNames(t, "analyzers", "bundle", "rules"),
		jsonNames("report", reflect.TypeFor[analyzers.Report]()), jsonNames("diff", reflect.TypeFor[reportdiff.Diff]()),
		jsonNames("preflight", reflect.TypeFor[report.Preflight]()),
		jsonNames("batch.tickets[]", reflect.TypeFor[batch.Ticket]()), jsonNames("batch.groups[]", reflect.TypeFor[batch.Group]()))
	for _, id := range set.IDs() {
		current = append(current, "rule "+id)
	}
	for _, function := range kubeexpr.Language.Functions() {
		current = append(current, "function "+function.Signature())
	}
	// A team's rule files use the library's names.
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\| (\\w+) \\|").FindAllStringSubmatch(string(read(t, root, "docs", "rule-library.md")), -1) {
		current = append(current, "library "+row[2]+" "+row[1])
	}

	file := filepath.Join(compat, "names.txt")
	promised := strings.FieldsFunc(string(read(t, file)), func(r rune) bool { return r == '\n' })
	if *update {
		promised = slices.Compact(slices.Sorted(slices.Values(append(promised, current...))))
		write(t, file, []byte(strings.Join(promised, "\n")+"\n"))
	}
	for _, name := range promised {
		if !slices.Contains(current, name) {
			t.Errorf("%q is gone, and scripts may depend on it", name)
		}
	}
	for _, name := range current {
		if !slices.Contains(promised, name) {
			t.Errorf("%q is new; if it is here to stay, run `make docs`", name)
		}
	}
}

func commandNames(cmd *cobra.Command) []string {
	names := []string{"command " + cmd.CommandPath()}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		names = append(names, "flag "+cmd.CommandPath()+" --"+f.Name)
		if f.Shorthand != "" {
			names = append(names, "flag "+cmd.CommandPath()+" -"+f.Shorthand)
		}
	})
	for _, child := range cmd.Commands() {
		names = append(names, commandNames(child)...)
	}
	return names
}

func jsonNames(path string, of reflect.Type) []string {
	if of.Kind() == reflect.Slice {
		return jsonNames(path+"[]", of.Elem())
	}
	var names []string
	if of.Kind() == reflect.Struct {
		for field := range of.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				names = append(append(names, "json "+path+"."+key), jsonNames(path+"."+key, field.Type)...)
			}
		}
	}
	return names
}

// goNames returns what the public packages export: declarations, methods and struct fields.
func goNames(t *testing.T, packages ...string) []string {
	var names []string
	for _, name := range packages {
		files, _ := filepath.Glob(filepath.Join(root, name, "*.go"))
		if name == "analyzers" {
			// Its types are aliases of these.
			files = append(files, filepath.Join(root, "internal", "report", "report.go"))
		}
		for _, file := range slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, "_test.go") }) {
			parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for _, exported := range exportsOf(parsed) {
				names = append(names, "go "+name+"."+exported)
			}
		}
	}
	return names
}

func exportsOf(file *ast.File) []string {
	var names []string
	add := func(owner string, identifiers ...*ast.Ident) {
		for _, identifier := range identifiers {
			if identifier.IsExported() && (owner == "" || ast.IsExported(owner)) {
				names = append(names, strings.TrimPrefix(owner+"."+identifier.Name, "."))
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch declared := node.(type) {
		case *ast.FuncDecl:
			receiver := ""
			if declared.Recv != nil {
				receiver = strings.TrimPrefix(types.ExprString(declared.Recv.List[0].Type), "*")
			}
			add(receiver, declared.Name)
			return false
		case *ast.ValueSpec:
			add("", declared.Names...)
		case *ast.TypeSpec:
			add("", declared.Name)
			if fields, ok := declared.Type.(*ast.StructType); ok {
				for _, field := range fields.Fields.List {
					add(declared.Name.Name, field.Names...)
				}
			}
		}
		return true
	})
	return names
}
