package changes

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report/reportdiff"
	"github.com/tkg-analyze/tkg-analyze/internal/text/excerpt"
	"github.com/tkg-analyze/tkg-analyze/internal/workbench/browse"
)

//go:embed churn.txt
var churnTable string

type churning struct {
	skipped, perNode map[string]bool
	fields, status   []string
}

var churn = sync.OnceValue(func() churning {
	words := map[string][]string{}
	for line := range strings.Lines(churnTable) {
		if fields := strings.Fields(line); len(fields) > 0 {
			words[fields[0]] = append(words[fields[0]], fields[1:]...)
		}
	}
	set := func(names []string) map[string]bool {
		found := map[string]bool{}
		for _, name := range names {
			found[name] = true
		}
		return found
	}
	return churning{set(words["skipped"]), set(words["per-node"]), words["field"], words["status"]}
})

func ignored(field string) bool {
	if rest, ok := strings.CutPrefix(field+".", "status."); ok {
		return !slices.ContainsFunc(churn().status, func(kept string) bool { return strings.HasPrefix(kept+".", rest) })
	}
	return slices.ContainsFunc(churn().fields, func(start string) bool {
		return field == start || strings.ContainsAny(start[len(start)-1:], "./") && strings.HasPrefix(field, start)
	})
}

// side is a value within an object, and its path there. A missing one is nil.
type side struct {
	value any
	path  model.Path
}

// children returns a map's values or a list's items by their labels, such as ".image" and "[web]".
// An item goes by its name, so that a new one does not change those after it.
func (s side) children() map[string]side {
	found := map[string]side{}
	below := func(key string) model.Path { return append(slices.Clip(s.path), key) }
	switch content := s.value.(type) {
	case map[string]any:
		for key, value := range content {
			found["."+key] = side{value, below(key)}
		}
	case []any:
		for i, item := range content {
			own, _ := item.(string)
			label := "[" + cmp.Or(model.String(item, "name"), model.String(item, "key"), flagName(own), strconv.Itoa(i)) + "]"
			for found[label].value != nil {
				label = label[:len(label)-1] + "+]"
			}
			found[label] = side{item, below(strconv.Itoa(i))}
		}
	}
	return found
}

func flagName(argument string) string {
	if name, _, _ := strings.Cut(argument, "="); strings.HasPrefix(name, "--") && !strings.ContainsAny(name, " \n") {
		return name
	}
	return ""
}

// fields compares all of two objects but their churn and conditions.
func (c *comparison) fields(was, now *model.Object, wasFields, nowFields model.Fields) {
	c.partly = c.partly || was.Form != now.Form
	masked := func(object *model.Object) func() model.Fields {
		return sync.OnceValue(func() model.Fields { return browse.Mask(true).Fields(object) })
	}
	w := walk{comparison: c, was: was, now: now, maskedWas: masked(was), maskedNow: masked(now)}
	w.compare("", side{value: wasFields}, side{value: nowFields})
}

// walk goes through two printings of an object. It compares what they hold, and shows that masked.
type walk struct {
	*comparison
	was, now             *model.Object
	maskedWas, maskedNow func() model.Fields
}

func (w walk) compare(field string, a, b side) {
	if field != "" && ignored(field[1:]) || reflect.DeepEqual(a.value, b.value) {
		return
	}
	before, after := a.children(), b.children()
	// A map that appears is opened, so that its churn is left out. A list's item appears as a whole.
	if opens := len(before) > 0 && len(after) > 0 || (isEmpty(a.value) || isEmpty(b.value)) && !strings.HasSuffix(field, "]"); opens && len(before)+len(after) > 0 {
		labels := slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)))
		slices.Sort(labels)
		for _, label := range slices.Compact(labels) {
			w.compare(field+label, before[label], after[label])
		}
		return
	}
	if w.differs(a, b) {
		earlier, later := shown(w.maskedWas(), a), shown(w.maskedNow(), b)
		if earlier, later = firstDifference(earlier, later); earlier == later {
			later += " (another value)"
		}
		object, path := w.now, b.path
		if b.value == nil {
			object, path = w.was, a.path
		}
		w.add(kindOf(w.now, field), object, path, strings.TrimPrefix(field, "."), earlier, later)
	}
}

func (w walk) differs(a, b side) bool {
	switch {
	case isTime(a.value) || isTime(b.value), isEmpty(a.value) && isEmpty(b.value):
		return false
	case w.was.Form != w.now.Form:
		// Forms differ in their defaults, in how they write lists, and in the types of their values.
		return isScalar(a.value) && isScalar(b.value) && plain(a.value) != plain(b.value)
	case a.value == nil:
		return w.was.Shows(b.path)
	case b.value == nil:
		return w.now.Shows(a.path)
	}
	return true
}

func plain(value any) string {
	return strings.ToLower(strings.Join(strings.Fields(fmt.Sprint(value)), " "))
}

func isTime(value any) bool { return model.StampOf(value).Known() }

func isScalar(value any) bool {
	kind := reflect.ValueOf(value).Kind()
	return value != nil && kind != reflect.Map && kind != reflect.Slice
}

func isEmpty(value any) bool { return !isScalar(value) && len(side{value: value}.children()) == 0 }

func kindOf(object *model.Object, field string) reportdiff.ChangeKind {
	switch {
	case object.Is("Node"):
		return reportdiff.NodeChange
	case strings.HasSuffix(field, ".image"), strings.HasSuffix(field, ".imageName"):
		return reportdiff.ImageChange
	case strings.HasSuffix(field, ".versionSelection.constraints"), strings.HasSuffix(field, ".topology.version"):
		return reportdiff.VersionChange
	}
	return reportdiff.SpecChange
}

// shown writes the masked value at a side's path.
func shown(masked model.Fields, s side) string {
	if s.value == nil {
		return ""
	}
	return cmp.Or(format(model.Dig(masked, s.path...)), `""`)
}

func format(value any) string {
	var parts []string
	switch content := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(content)) {
			if !isTime(content[key]) {
				parts = append(parts, key+": "+format(content[key]))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range content {
			parts = append(parts, format(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return fmt.Sprint(value)
}

const longestValue = 200

// firstDifference cuts two texts to the first line in which they differ.
func firstDifference(a, b string) (string, string) {
	for a != b {
		lineA, restA, _ := strings.Cut(a, "\n")
		lineB, restB, _ := strings.Cut(b, "\n")
		if lineA != lineB || restA == "" && restB == "" {
			break
		}
		a, b = restA, restB
	}
	first := func(text string) string {
		line, _, _ := strings.Cut(text, "\n")
		return excerpt.Middle(strings.TrimSpace(line), longestValue)
	}
	return first(a), first(b)
}
