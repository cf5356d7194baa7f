package fact

import (
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

// Table returns a function that decodes an embedded YAML file when it is first
// called. A fault in the file is one in the program, so it panics.
func Table[T any](text string) func() *T {
	return sync.OnceValue(func() *T {
		table, decoder := new(T), yaml.NewDecoder(strings.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(table); err != nil {
			panic(err)
		}
		return table
	})
}

// Words matches any of a list of regular expressions, in any case.
type Words struct{ *regex.Regexp }

// UnmarshalYAML implements yaml.Unmarshaler.
func (w *Words) UnmarshalYAML(node *yaml.Node) (err error) {
	var alternatives []string
	if err = node.Decode(&alternatives); err == nil {
		w.Regexp, err = regex.Compile("(?i)" + strings.Join(alternatives, "|"))
	}
	return err
}
