package anonymize

import (
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

var (
	cutForm   = regex.Lazy(`[\w.:@-]*…[\w.:@-]*`)
	keptForm  = regex.Lazy(`\b(?:kube|vmware|tkg|tanzu)-system\b|\bsha256:[0-9a-f]+|\bv\d+\.\d+\.\d+(?:(?:[+_]|---)vmware\.\d+)?|\[redacted\]`)
	emailForm = regex.Lazy(`[a-z0-9][\w.+-]*(?:@|%40)((?:[a-z0-9-]+\.)+([a-z]{2,}))\b`)
	macForm   = regex.Lazy(`\b[0-9a-f]{2}(?::[0-9a-f]{2}){5,}\b|\b[0-9a-f]{2}(?:-[0-9a-f]{2}){5}\b`)
	ipv6Form  = regex.Lazy(`[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*`)
	ipv4Form  = regex.Lazy(`\d+(?:\.\d+){3,}|\b\d{1,3}(?:-\d{1,3}){3}\b`)
	hostForm  = regex.Lazy(`[a-z0-9][a-z0-9-]*(?:\.[a-z0-9][a-z0-9-]*)*`)
)

// edit is one string being anonymized. Each byte is claimed by the first rule that wants it.
type edit struct {
	*replacer
	// folded is the string in lower case with its escapes blanked, byte for byte.
	folded  string
	claimed []bool
	changes []change
}

type change struct {
	start, end     int
	kind, original string
}

func (r *replacer) text(s string) string {
	s = dropCutWords(s)
	e := edit{replacer: r, folded: fold(s), claimed: make([]bool, len(s))}
	e.inputFolders()
	e.logins()
	e.each(emailForm, e.email)
	e.each(macForm, e.mac)
	e.each(ipv6Form, e.ipv6)
	e.each(hostForm, e.host)
	e.each(ipv4Form, e.ipv4)
	e.names(keptForm)
	slices.SortFunc(e.changes, func(a, b change) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, c := range e.changes {
		out.WriteString(s[done:c.start] + r.token(c.kind, c.original))
		done = c.end
	}
	return out.String() + s[done:]
}

// dropCutWords removes the word on each side of a cut: half a name cannot be recognised.
func dropCutWords(s string) string {
	return cutForm.ReplaceAllStringFunc(s, func(words string) string {
		if before, _, _ := strings.Cut(words, "…"); strings.HasPrefix(before, "sha256:") {
			return before + "…"
		}
		return "…"
	})
}

// lower changes only ASCII letters, so that offsets stay the same.
func lower(s string) string {
	b := []byte(s)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] = c + 'a' - 'A'
		}
	}
	return string(b)
}

var escapes = regex.Lazy(`\\u00[0-9a-f]{2}|%(?:2[0-9a-f]|3[a-f]|5[bd])|\x1b\[[0-9;]*m`)

// fold blanks the escapes whose last letter would otherwise seem to begin the next word.
func fold(s string) string {
	return escapes.ReplaceAllStringFunc(lower(s), func(escape string) string { return strings.Repeat(" ", len(escape)) })
}

func (e *edit) each(pattern *regex.Regexp, visit func(start, end int)) {
	for _, match := range pattern.FindAllStringIndex(e.folded, -1) {
		visit(match[0], match[1])
	}
}

// claim takes a range that is still free. With a kind it becomes a token; without, it is kept.
func (e *edit) claim(start, end int, kind, original string) {
	if slices.Contains(e.claimed[start:end], true) {
		return
	}
	for i := start; i < end; i++ {
		e.claimed[i] = true
	}
	if kind != "" {
		e.changes = append(e.changes, change{start, end, kind, original})
	}
}

func (e *edit) alnumAt(i int) bool {
	return i >= 0 && i < len(e.folded) && ('a' <= e.folded[i] && e.folded[i] <= 'z' || '0' <= e.folded[i] && e.folded[i] <= '9')
}

// afterEscape reports whether i follows \n or \t, which may as well be a Windows path's "\" and a letter.
func (e *edit) afterEscape(i int) bool {
	return i >= 2 && e.folded[i-2] == '\\' && strings.ContainsAny(e.folded[i-1:i], "nrt")
}

// names replaces known names wherever they stand between punctuation, the
// longest first, unless they are a mere part of something that is kept.
func (e *edit) names(kept *regex.Regexp) {
	keptUntil := make([]int, len(e.folded))
	e.each(kept, func(start, end int) {
		for i := start; i < end; i++ {
			keptUntil[i] = end
		}
	})
	for start := range len(e.folded) {
		if e.claimed[start] || e.alnumAt(start-1) && !e.afterEscape(start) {
			continue
		}
		for end := min(len(e.folded), start+e.longest); end > max(start, keptUntil[start]); end-- {
			if name := e.folded[start:end]; !e.alnumAt(end) && e.kinds[name] != "" {
				e.claimName(start, end, name)
				break
			}
		}
	}
}

// claimName takes a known name, along with any address that was recognised inside it.
func (e *edit) claimName(start, end int, name string) {
	e.changes = slices.DeleteFunc(e.changes, func(c change) bool { return start <= c.start && c.end <= end })
	for _, c := range e.changes {
		if start < c.start && c.start < end {
			end = c.start // the rest is already part of another token
		}
	}
	clear(e.claimed[start:end])
	e.claim(start, end, e.kinds[name], name)
}
