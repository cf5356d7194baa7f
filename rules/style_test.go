package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/rule"
	"github.com/tkg-analyze/tkg-analyze/internal/workbench/ruletest"
)

func TestEveryGuardIsTested(t *testing.T) {
	t.Parallel()
	mutations, err := ruletest.Mutate(t.Context(), openPath, builtIn(t), builtIn(t).Rules())
	if err != nil || len(mutations) == 0 {
		t.Fatal(len(mutations), err)
	}
	for _, mutation := range mutations {
		if !mutation.Caught {
			t.Errorf("%s:%d: no case fails without this guard", mutation.File, mutation.Line)
		}
	}
}

// eachWritten visits every node of the rule files as they are written, with the key that it stands under.
func eachWritten(t *testing.T, visit func(file, key string, node *yaml.Node)) {
	files, _ := filepath.Glob("*/*.yaml")
	for _, file := range files {
		var root yaml.Node
		text, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(text, &root)
		}
		if err != nil {
			t.Fatal(err)
		}
		var walk func(key string, node *yaml.Node)
		walk = func(key string, node *yaml.Node) {
			visit(file, key, node)
			for i, child := range node.Content {
				if node.Kind != yaml.MappingNode || key == "let" || key == "expressions" {
					walk(key, child)
				} else if i%2 == 1 {
					walk(node.Content[i-1].Value, child)
				}
			}
		}
		walk("", &root)
	}
}

// expressionKeys hold an expression, or a phrase that ends in one.
var expressionKeys = strings.Fields("where $where if each cite let per objects expressions when unless until needs breaks explains rule capability severity")

var inTemplate = regexp.MustCompile(`(?s)\{\{.*?\}\}`)

func TestALongExpressionHasAName(t *testing.T) {
	const longest = 200
	eachWritten(t, func(file, key string, node *yaml.Node) {
		expressions := inTemplate.FindAllString(node.Value, -1)
		if slices.Contains(expressionKeys, key) {
			expressions = []string{node.Value}
		}
		for _, expression := range expressions {
			if size := len(strings.Join(strings.Fields(strings.Trim(expression, "{}")), " ")); size > longest {
				t.Errorf("%s:%d: an expression of %d characters; name its parts under `define`", file, node.Line, size)
			}
		}
	})
}

func TestNoLongClauseIsCopied(t *testing.T) {
	places := map[string]string{}
	eachWritten(t, func(file, key string, node *yaml.Node) {
		isRule := key == "" || key == "cases"
		if node.Kind != yaml.MappingNode || !isRule && !slices.Contains([]string{"when", "unless", "until", "confirm", "also", "suspect", "any", "all"}, key) {
			return
		}
		clause, lines := map[string]any{}, 0
		for pair := range slices.Chunk(node.Content, 2) {
			var value any
			if name := pair[0].Value; (!isRule || slices.Contains(rule.Keys(reflect.TypeFor[rule.Clause]()), name)) && pair[1].Decode(&value) == nil {
				clause[name], lines = value, lines+1+lastLine(pair[1])-pair[0].Line
			}
		}
		delete(clause, "shows")
		text, place := fmt.Sprint(clause), fmt.Sprintf("%s:%d", file, node.Line)
		if other := places[text]; other != "" && clause["use"] == nil && lines > 2 {
			t.Errorf("%s copies %s; name the clause in rules/lib", place, other)
		}
		places[text] = place
	})
}

func lastLine(node *yaml.Node) int {
	if len(node.Content) == 0 {
		return node.Line
	}
	return lastLine(node.Content[len(node.Content)-1])
}
