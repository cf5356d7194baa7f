package redact

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

//go:embed vocabulary.txt
var vocabularyText string

// row is a line of vocabulary.txt, which explains the roles.
type row struct{ role, entry, sample string }

func rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		for line := range strings.Lines(vocabularyText) {
			role, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
			entry, sample, _ := strings.Cut(strings.TrimSpace(rest), "  ")
			if role != "" && role != "#" && !yield(row{role, entry, strings.TrimSpace(sample)}) {
				return
			}
		}
	}
}

// vocabulary is the table, arranged so that most words of a line cost one look-up in an array.
type vocabulary struct {
	endings                                         [32][]ending // by last letter, the longest first
	forms                                           [32][]form   // by first letter
	same, about, switches, prose, hashes            []string
	references, vendors, encodedFiles, leads, calls []string
}

func bucket(c byte) byte { return c % 32 } // the same for both cases of a letter

var known = sync.OnceValue(func() *vocabulary {
	v := new(vocabulary)
	classes := map[string]keyClass{"password": password, "token": opaque, "encoded": encoded, "name": nameOrSecret, "plain": notSensitive}
	lists := map[string]*[]string{
		"same": &v.same, "about": &v.about, "switch": &v.switches, "prose": &v.prose, "hash": &v.hashes,
		"reference": &v.references, "vendor": &v.vendors, "file": &v.encodedFiles, "lead": &v.leads, "call": &v.calls,
	}
	arguments := map[string]argumentKind{"argument": anyArgument, "quoted": quotedArgument, "unusual": unusualArgument, "login": loginArgument}
	for r := range rows() {
		if class, ok := classes[r.role]; ok {
			last := bucket(r.entry[len(r.entry)-1])
			v.endings[last] = append(v.endings[last], newEnding(r.entry, class))
		} else if kind, ok := arguments[r.role]; ok {
			f := newForm(r.entry, kind)
			first := bucket(f.words[0][0])
			v.forms[first] = append(v.forms[first], f)
		} else {
			*lists[r.role] = append(*lists[r.role], r.entry)
		}
	}
	for _, endings := range v.endings {
		slices.SortStableFunc(endings, func(a, b ending) int { return b.rank() - a.rank() })
	}
	return v
})

func listed(list []string, word string) bool {
	return slices.ContainsFunc(list, func(entry string) bool { return len(entry) == len(word) && strings.EqualFold(entry, word) })
}
