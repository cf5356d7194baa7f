package browse

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

// foldConditions keeps one of the conditions of an object that changed at once: the first warning, or else the first.
func foldConditions(entries []Entry) []Entry {
	var folded []Entry
	for len(entries) > 0 {
		first := entries[0]
		together := 1
		for first.What == "condition" && together < len(entries) && entries[together].What == first.What &&
			entries[together].Time.Equal(first.Time) && entries[together].File == first.File && entries[together].Line == first.Line {
			together++
		}
		kept := entries[max(0, slices.IndexFunc(entries[:together], func(e Entry) bool { return e.Warning }))]
		kept.More = together - 1
		folded, entries = append(folded, kept), entries[together:]
	}
	return folded
}

var repeatNote = regex.Lazy(`^\((first|last) of \d+\) `)

// foldNormal makes one entry of each long run without a warning, and names what the run holds most.
func foldNormal(entries []Entry) []Entry {
	const shortestRun, mostNamed = 4, 4
	var folded []Entry
	for len(entries) > 0 {
		run := entries
		if end := slices.IndexFunc(entries, func(e Entry) bool { return e.Warning }); end >= 0 {
			run = entries[:max(1, end)]
		}
		if entries = entries[len(run):]; len(run) < shortestRun {
			folded = append(folded, run...)
			continue
		}
		counts, cluster := map[string]int{}, run[0].Cluster
		for _, entry := range run {
			word, _, _ := strings.Cut(repeatNote.ReplaceAllString(entry.Text, ""), " ")
			if counts[strings.TrimSuffix(word, ":")]++; entry.Cluster != cluster {
				cluster = ""
			}
		}
		words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
		if len(words) > mostNamed {
			words = append(words[:mostNamed], "…")
		}
		text := fmt.Sprintf("%d normal entries: %s", len(run), strings.Join(words, ", "))
		folded = append(folded, Entry{Time: run[0].Time, Cluster: cluster, What: "normal", Text: text})
	}
	return folded
}
