package pattern_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tkg-analyze/tkg-analyze/internal/text/pattern"
)

func TestChoicesAreWrittenOutInOrder(t *testing.T) {
	for source, want := range map[string][]string{
		"plain <name> a|b":                  {"plain <name> a|b"},
		"<a|b> and <c|d>":                   {"a and c", "a and d", "b and c", "b and d"},
		"failed<: <why...>|>":               {"failed: <why...>", "failed"},
		"quota <q><, used <u><, of <n>|>|>": {"quota <q>, used <u>, of <n>", "quota <q>, used <u>", "quota <q>"},
		"x <<a|b> y":                        {"x <<a|b> y"},
		"a -> <b|c>":                        {"a -> b", "a -> c"},
	} {
		patterns, err := pattern.CompileChoices(source)
		var have []string
		for _, p := range patterns {
			have = append(have, p.String())
		}
		if err != nil || !slices.Equal(have, want) {
			t.Errorf("%s gives %q, %v", source, have, err)
		}
	}
}

func TestFaultyChoicesAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat("x<a|b>", 100): "more than 200 patterns",
		"any <*|b>":                   "any text is written <*>",
		"open <a|b":                   "is not closed",
		"<a|>":                        "no literal text",
	} {
		if _, err := pattern.CompileChoices(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s gives %v, want %s", source, err, want)
		}
	}
}
