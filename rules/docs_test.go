package rules_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/kubeexpr"
	"github.com/tkg-analyze/tkg-analyze/internal/engine/rule"
)

var update = flag.Bool("update", false, "rewrite the pages under docs/ that are made from the rules")

const generated = "<!-- Made by `make docs`. Do not edit. -->\n"

func checkPage(t *testing.T, file, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if have, err := os.ReadFile(file); err != nil || string(have) != want {
		t.Errorf("%s is out of date; run `make docs` (%v)", file, err)
	}
}

func cell(text string) string {
	return strings.NewReplacer("|", `\|`, "\n", " ").Replace(strings.TrimSpace(text))
}

func TestDocsIndexTheRules(t *testing.T) {
	all := slices.Clone(builtIn(t).Rules())
	slices.SortStableFunc(all, func(a, b *rule.Rule) int { return cmp.Compare(a.Area(), b.Area()) })
	var page strings.Builder
	fmt.Fprintf(&page, "%s# Rule index\n\nThe %d built-in rules. A *symptom* is reported by itself only where no cause explains it.\n", generated, len(all))
	for i, r := range all {
		if i == 0 || r.Area() != all[i-1].Area() {
			fmt.Fprintf(&page, "\n## %s\n\n| Rule | Severity | Finds |\n|---|---|---|\n", r.Area())
		}
		severity := r.Severity.Text
		if r.Symptom {
			severity += ", symptom"
		}
		fmt.Fprintf(&page, "| [%s](../rules/%s) | %s | %s |\n", r.ID.Text, strings.TrimPrefix(r.File, rule.BuiltInPrefix), severity, strings.ReplaceAll(cell(r.Summary), "<", "&lt;"))
	}
	checkPage(t, "../docs/rule-index.md", page.String())
}

func TestDocsListTheFunctions(t *testing.T) {
	var page strings.Builder
	page.WriteString(generated + "# Functions\n\nWhat a rule's [expressions](rule-format.md#expressions) can call besides CEL's own, as `f(a, b)` or `a.f(b)`.\n" +
		"Unless it says otherwise, a function of something absent is absent, and of something unknown is unknown.\n\n| Function | Gives |\n|---|---|\n")
	var results strings.Builder
	for _, function := range kubeexpr.Language.Functions() {
		fmt.Fprintf(&page, "| `%s` | %s |\n", function.Signature(), cell(function.Doc))
		if function.Gives != nil {
			result, _ := function.Gives(make([]expr.Argument, len(function.Params)))
			if item := result.Items(); item != nil {
				listFields(&results, "Each of `"+function.Signature()+"`", item)
			} else if result != kubeexpr.MessageType {
				listFields(&results, "`"+function.Signature()+"`", result)
			}
		}
	}
	page.WriteString("\n## Fields\n\nObjects have the [fields of the API](rule-format.md). Other values have these, and no others.\n")
	listFields(&page, "`cluster`", kubeexpr.ClusterType)
	listFields(&page, "A message", kubeexpr.MessageType)
	page.WriteString(results.String())
	checkPage(t, "../docs/rule-functions.md", page.String())
}

func TestDocsListTheLibrary(t *testing.T) {
	var page strings.Builder
	page.WriteString(generated + "# Rule library\n\nThe names that every rule of version 2 can [use](rule-format.md#sharing).\n")
	files, _ := filepath.Glob("lib/*.yaml")
	for _, file := range files {
		var library struct{ Define yaml.Node }
		text, err := os.ReadFile(file)
		if err := cmp.Or(err, yaml.Unmarshal(text, &library)); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&page, "\n## [%s](../rules/%s)\n\n| Name | Section | Is |\n|---|---|---|\n", strings.TrimSuffix(filepath.Base(file), ".yaml"), filepath.ToSlash(file))
		for section := range slices.Chunk(library.Define.Content, 2) {
			for entry := range slices.Chunk(section[1].Content, 2) {
				if entry[0].HeadComment == "" {
					t.Errorf("%s: say in a comment above %s what it is", file, entry[0].Value)
				}
				fmt.Fprintf(&page, "| `%s` | %s | %s |\n", entry[0].Value, section[0].Value, cell(strings.ReplaceAll(entry[0].HeadComment, "# ", "")))
			}
		}
	}
	checkPage(t, "../docs/rule-library.md", page.String())
}

// listFields writes a section for a type whose fields are described.
func listFields(page *strings.Builder, title string, t *expr.Type) {
	if rows := fieldRows("", t); rows != "" {
		fmt.Fprintf(page, "\n### %s\n\n| Field | Holds |\n|---|---|\n%s", title, rows)
	}
}

func fieldRows(prefix string, t *expr.Type) (rows string) {
	if t == nil || t.Fields == nil {
		return ""
	}
	for _, member := range t.Fields() {
		if member.Doc != "" {
			rows += fmt.Sprintf("| `%s%s` | %s |\n", prefix, member.Name, cell(member.Doc))
			if member.Type != kubeexpr.MessageType {
				rows += fieldRows(prefix+member.Name+".", member.Type)
			}
		}
	}
	return rows
}

const schemaFile = "../docs/rule.schema.json"

func TestTheSchemaAcceptsEveryRule(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range builtIn(t).Rules() {
		var document map[string]any
		if err := cmp.Or(yaml.Unmarshal(r.Source(), &document), schema.Validate(document)); err != nil {
			t.Errorf("%s: %v", r.File, err)
		}
	}
}

func TestTheSchemaHasTheFormatsKeys(t *testing.T) {
	type definition struct{ Properties map[string]json.RawMessage }
	var schema struct {
		Defs map[string]definition `json:"$defs"`
	}
	text, err := os.ReadFile(schemaFile)
	if err := cmp.Or(err, json.Unmarshal(text, &schema)); err != nil {
		t.Fatal(err)
	}
	for _, part := range []reflect.Type{
		reflect.TypeFor[rule.Rule](), reflect.TypeFor[rule.Clause](), reflect.TypeFor[rule.Request](), reflect.TypeFor[rule.Step](),
		reflect.TypeFor[rule.Explanation](), reflect.TypeFor[rule.Adjustment](), reflect.TypeFor[rule.Reference](), reflect.TypeFor[rule.Dependency](),
		reflect.TypeFor[rule.Preflight](),
	} {
		have := slices.Sorted(maps.Keys(schema.Defs[strings.ToLower(part.Name())].Properties))
		// These are gone once a file is expanded.
		have = slices.DeleteFunc(have, func(key string) bool { return slices.Contains([]string{"use", "define", "cases"}, key) })
		want := rule.Keys(part)
		if part.Name() == "Rule" {
			// A rule can have the keys of its first clause.
			want = slices.Concat(want, rule.Keys(reflect.TypeFor[rule.Clause]()))
		}
		if want = slices.Compact(slices.Sorted(slices.Values(want))); !slices.Equal(have, want) {
			t.Errorf("%s: the schema has %q, the format %q", part.Name(), have, want)
		}
	}
}
