package cells

import (
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

var elision = regex.Lazy(`(?i)^(?:#\s*)?[\[(<]?\s*(?:[.…][.… ]*|[-.… ]*(?:snip+(?:ed)?|(?:(?:\d+ )?(?:more )?(?:output|lines?|rows?) )?(?:truncated|omitted))[-.… ]*)\s*[\])>]?,?$`)

// IsElision reports whether a line is a person's mark for lines that were left out, such as "..." or "<snip>".
func IsElision(line string) bool {
	const longest = 60
	line = strings.TrimSpace(line)
	// Most lines have a colon, and no mark does.
	return line != "" && line != "." && len(line) < longest && strings.IndexByte(".[(<-#\xe2sStToO", line[0]) >= 0 &&
		!strings.Contains(line, ":") && elision.MatchString(line)
}

// StartsElided also accepts a line that goes on after such a mark, and the ":" of a pager.
func StartsElided(line string) bool {
	start := strings.TrimLeft(line, " \t[(<")
	return strings.HasPrefix(start, "..") || strings.HasPrefix(start, "…") || start == ":" || IsElision(line)
}
