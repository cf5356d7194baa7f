package request

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/kinds"
	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

//go:embed readonly.txt
var readOnlyTable string

// readOnly matches a stage of a pipeline, written as the table says.
var readOnly = sync.OnceValue(func() *regex.Regexp {
	var forms []string
	for line := range strings.Lines(readOnlyTable) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			if line[0] == '|' {
				line = `\` + line
			}
			forms = append(forms, strings.ReplaceAll(line, "NAME", `\w[\w.:,@-]*`))
		}
	}
	return regex.Lazy("^(?:" + strings.Join(forms, "|") + ")$")
})

// token is the next separator or word. It knows only the syntax that expands nothing, a log's path with
// "*" and a <placeholder>, so what a shell makes of a command is what is checked.
var token = regex.Lazy(`^ *([|;]|/var/log/[\w*./-]+|(?:[\w./:@+=,%-]|'[^']*'|\\'|<[a-z][a-z0-9-]*>)+)`)

// pipeline is one command, as the words of its stages. They keep their quotes.
type pipeline [][]string

// parse splits a command at ";" and "|". It reports false for any other syntax of the shell.
func parse(command string) ([]pipeline, bool) {
	if strings.ContainsFunc(command, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return nil, false
	}
	pipelines := []pipeline{{nil}}
	for rest := strings.TrimSpace(command); rest != ""; {
		match := token.FindStringSubmatch(rest)
		if match == nil {
			return nil, false
		}
		switch last := &pipelines[len(pipelines)-1]; match[1] {
		case ";":
			pipelines = append(pipelines, pipeline{nil})
		case "|":
			*last = append(*last, nil)
		default:
			(*last)[len(*last)-1] = append((*last)[len(*last)-1], match[1])
		}
		rest = rest[len(match[0]):]
	}
	return pipelines, true
}

// String spaces the words as they were checked.
func (p pipeline) String() string {
	stages := make([]string, len(p))
	for i, words := range p {
		stages[i] = strings.Join(words, " ")
	}
	return strings.Join(stages, " | ")
}

var (
	quoted      = regex.Lazy(`'[^']*'|\\'`)
	placeholder = regex.Lazy(`<[a-z][a-z0-9-]*>`)
)

func isOpen(word string) bool { return strings.Contains(quoted.ReplaceAllString(word, ""), "<") }

// open reports whether a name is still to be filled in.
func (p pipeline) open() bool { return slices.ContainsFunc(slices.Concat(p...), isOpen) }

func unquote(word string) string {
	return quoted.ReplaceAllStringFunc(word, func(part string) string {
		if part == `\'` {
			return "'"
		}
		return part[1 : len(part)-1]
	})
}

// safe reports whether the pipeline only reads, and reads no Secret.
func (p pipeline) safe() bool {
	for i, stage := range p {
		var words []string
		if i > 0 {
			words = []string{"|"}
		}
		for _, word := range stage {
			words = append(words, strings.ReplaceAll(placeholder.ReplaceAllString(unquote(word), "name"), " ", "_"))
		}
		if !readOnly().MatchString(strings.Join(words, " ")) || listsObjects(words) && holdsCredentials(words[2]) {
			return false
		}
	}
	return true
}

func listsObjects(words []string) bool {
	return len(words) > 2 && words[0] == "kubectl" && (words[1] == "get" || words[1] == "describe")
}

// holdsCredentials includes ConfigMaps, in which older Supervisors keep a node's user data.
func holdsCredentials(list string) bool {
	return slices.ContainsFunc(strings.Split(list, ","), func(name string) bool {
		bare, _, _ := strings.Cut(strings.ToLower(name), ".")
		kind, _ := kinds.Lookup(bare)
		return kind.Name == "Secret" || kind.Name == "ConfigMap"
	})
}

// widened lists all the objects of a kind, where the name or namespace of the wanted one is not known.
func (p pipeline) widened() pipeline {
	words := p[0]
	if !listsObjects(words) || isOpen(words[2]) {
		return p
	}
	words = slices.Clone(words)
	at := slices.Index(words[:len(words)-1], "-n")
	anywhere := at >= 0 && isOpen(words[at+1])
	if anywhere {
		words = slices.Replace(words, at, at+2, "-A")
	}
	// kubectl does not look for a name in all namespaces.
	for len(words) > 3 && !strings.HasPrefix(words[3], "-") && (anywhere || isOpen(words[3])) {
		words = slices.Delete(words, 3, 4)
	}
	return append(pipeline{words}, p[1:]...)
}
