package pattern

import (
	"fmt"
	"slices"
	"strings"
)

// mostChoices bounds the patterns that one source stands for.
const mostChoices = 200

// CompileChoices returns the patterns that a source stands for, in the order written.
// In it "<a|b>" is either text. A choice may be empty, and may hold placeholders and further choices.
func CompileChoices(source string) ([]*Pattern, error) {
	var patterns []*Pattern
	for pending := []string{source}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		before, choices, after := cutChoices(next)
		if slices.Contains(choices, "*") {
			return nil, fmt.Errorf("pattern %q: in a choice too, any text is written <*>", source)
		}
		for i := len(choices) - 1; i >= 0; i-- {
			pending = append(pending, before+choices[i]+after)
		}
		if len(patterns)+len(pending) > mostChoices {
			return nil, fmt.Errorf("pattern %q stands for more than %d patterns: use <*> in place of a choice", source, mostChoices)
		}
		if choices == nil {
			compiled, err := Compile(next)
			if err != nil {
				return nil, err
			}
			patterns = append(patterns, compiled)
		}
	}
	return patterns, nil
}

// cutChoices takes source apart at its first "<a|b>". It gives no choices where there is none.
func cutChoices(source string) (before string, choices []string, after string) {
	var opened, start, depth int
	for at := 0; at < len(source); at++ {
		switch c := source[at]; {
		case strings.HasPrefix(source[at:], "<<"):
			at++
		case c == '<':
			if depth++; depth == 1 {
				opened, start = at, at+1
			}
		case c == '|' && depth == 1:
			choices, start = append(choices, source[start:at]), at+1
		case c == '>' && depth > 0:
			if depth--; depth == 0 && choices != nil {
				return source[:opened], append(choices, source[start:at]), source[at+1:]
			}
		}
	}
	return source, nil, ""
}
