// Package redact masks credentials in text. Everything but the credential stays
// byte for byte, so that what is left of a quoted line can be found with grep.
// Mask a line before cutting it: a cut can part a value from the key that reveals it.
package redact

import (
	"slices"
	"strings"
)

const mask = "[redacted]"

// span is the half-open byte range of a credential. The zero span is "none".
type span struct{ start, end int }

func (s span) found() bool { return s.end > s.start }

// Text replaces each credential in s with "[redacted]". It is idempotent.
func Text(s string) string {
	if !strings.Contains(s, "\n") {
		s = maskEscapedLines(s)
		return maskLine(apply(s, new(pair).values(s)))
	}
	return strings.Join(Lines(strings.Split(s, "\n")), "\n")
}

// maskLine masks what a line reveals by itself. Masking can change how the rest
// of a line reads, so it repeats until nothing more is found.
func maskLine(line string) string {
	const maxPasses = 8
	for range maxPasses {
		masked := apply(line, find(line))
		if masked == line {
			break
		}
		line = masked
	}
	return line
}

// find visits each word once and asks what the word reveals.
func find(line string) []span {
	var spans []span
	for i := 0; i < len(line); {
		if !isWordByte(line[i]) {
			i += max(1, escapeLen(line, i))
			continue
		}
		word := span{start: i}
		for i < len(line) && isWordByte(line[i]) {
			i++
		}
		word.end = i
		if s := revealedBy(line, word); s.found() {
			spans = append(spans, s)
			i = max(i, s.end)
		}
	}
	if strings.Contains(line, `"Secret`) {
		spans = append(spans, inlineSecretData(line)...)
	}
	return slices.Concat(spans, flattenedValues(line), callPasswords(line))
}

func revealedBy(line string, word span) span {
	if s := byShape(line, word); s.found() {
		return s
	}
	if s := byIntroducer(line, word); s.found() {
		return s
	}
	if s := inForm(line, word); s.found() {
		return s
	}
	if s := asKey(line, word); s.found() {
		return s
	}
	if at(line, word.end) == ':' {
		return bareLogin(line, word.end)
	}
	return span{}
}

// maskEscapedLines masks a document that a string holds with its line ends escaped, as it would the document itself.
func maskEscapedLines(line string) string {
	first := strings.Index(line, `\n`)
	if first < 0 {
		return line
	}
	last := strings.LastIndex(line, `\n`)
	if first == last && at(line, last+len(`\n`)) == '"' {
		return line
	}
	escape := line[skipBack(line, first, func(c byte) bool { return c == '\\' }) : first+len(`\n`)]
	start := strings.LastIndexByte(line[:first], '"') + 1
	end := skip(line, last, func(c byte) bool { return c != '"' })
	end = max(last+len(`\n`), skipBack(line, end, func(c byte) bool { return c == '\\' }))
	lines := strings.Split(line[start:end], escape)
	masked := make([]string, len(lines))
	var stream Stream
	for i, text := range lines {
		masked[i] = stream.line(text, true)
		Revise(masked[:i], text)
	}
	masked[0] = lines[0] // it may begin in the middle of a sentence
	return line[:start] + strings.Join(masked, escape) + line[end:]
}

func apply(line string, spans []span) string {
	if len(spans) == 0 {
		return line
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, s := range spans {
		if s.start >= done {
			out.WriteString(line[done:s.start])
			out.WriteString(mask)
		}
		done = max(done, s.end)
	}
	out.WriteString(line[done:])
	return out.String()
}
