package rule

import (
	"fmt"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/text/spelling"
)

// suggest says what to write in place of a word that is none of the choices.
func suggest(word string, choices []string) string {
	return suggestOr(word, choices, "`tkg-analyze rules list` shows the ids")
}

// suggestOr is suggest with the hint to give where the choices are too many to list.
func suggestOr(word string, choices []string, hint string) string {
	if near, ok := spelling.Nearest(word, choices); ok {
		return fmt.Sprintf("did you mean %q?", near)
	}
	const mostListed = 30
	if len(choices) > mostListed || len(choices) == 0 {
		return hint
	}
	return "use one of: " + strings.Join(choices, ", ")
}

func unknownKey(key *yamlNode, keys []string) error {
	return errorAt(key.Line, "unknown key %q; %s", key.Value, suggestOr(key.Value, keys, "docs/rule-format.md lists the keys"))
}
