package redact

import (
	"slices"
	"strings"
)

// callPasswords finds the passwords of calls such as NetworkCredential("bob", "pw").
// It is a pass of its own, since a key before the call hides the call's name from the scan of words.
func callPasswords(line string) (spans []span) {
	for open := 0; ; open++ {
		next := strings.IndexByte(line[open:], '(')
		if next < 0 {
			return spans
		}
		open += next
		function := strings.TrimSuffix(line[:open], "]::new")
		if !slices.ContainsFunc(known().calls, func(name string) bool { return strings.HasSuffix(function, name) }) {
			continue
		}
		comma := open + 1 + strings.IndexAny(ahead(line, open+1), ",()")
		if line[comma] != ',' {
			continue
		}
		if password := quotedArgument.read(line, skip(line, comma+1, isSpace)); password.found() {
			spans, open = append(spans, password), password.end-1
		}
	}
}
