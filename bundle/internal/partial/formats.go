package partial

import (
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tkg-analyze/tkg-analyze/bundle/internal/cells"
	"github.com/tkg-analyze/tkg-analyze/bundle/internal/collector"
	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

// isValues reports whether a line is output, and not kubectl's error or warning.
func isValues(line string) bool {
	return strings.TrimSpace(line) != "" && collector.Judge(line) == collector.Output && !notOutput.MatchString(line)
}

var notOutput = regex.Lazy(`^\s*(?:error:|Warning:|[EWI]\d{4} |No resources found)`)

// template is a jsonpath or Go template, turned around to read what it printed.
type template struct {
	// over is the list that the template ranges over, if it does.
	over   []step
	fields [][]step
	form   *regex.Regexp
}

var action = regex.Lazy(`\{+-? *(.*?) *-?\}+`)

// parseTemplate returns nil for a template with anything but fields, text and one range around them all.
func parseTemplate(text string) *template {
	var parsed template
	var form string
	literal := func(text string) {
		text = strings.NewReplacer(`\n`, "\n", `\t`, " ", "\t", " ").Replace(text)
		form += strings.ReplaceAll(regexp.QuoteMeta(text), " ", `(?:[ \t]+|$)`)
	}
	for at := action.FindStringSubmatchIndex(text); at != nil; at = action.FindStringSubmatchIndex(text) {
		literal(text[:at[0]])
		inner := text[at[2]:at[3]]
		text = text[at[1]:]
		if over, ranges := strings.CutPrefix(inner, "range "); ranges {
			if parsed.over != nil || len(parsed.fields) > 0 {
				return nil
			}
			if parsed.over, form = parsePath(strings.TrimSuffix(over, "[*]")), ""; parsed.over == nil {
				return nil
			}
		} else if inner == "end" {
			text = ""
		} else if strings.HasPrefix(inner, `"`) || strings.HasPrefix(inner, `'`) {
			literal(strings.Trim(inner, `"'`))
		} else if path := parsePath(inner); path != nil && !strings.HasSuffix(form, "(.*?)") {
			parsed.fields, form = append(parsed.fields, path), form+"(.*?)"
		} else {
			return nil
		}
	}
	literal(text)
	var err error
	// Records that do not stand on lines of their own cannot be told apart.
	if parsed.form, err = regex.Compile(`(?m)^` + strings.Trim(form, "\n") + `[ \t%]*$`); err != nil || len(parsed.fields) == 0 ||
		parsed.over != nil && !strings.HasPrefix(form, "\n") && !strings.HasSuffix(form, "\n") {
		return nil
	}
	return &parsed
}

func readTemplate(lines []string, text string) []record {
	parsed, start := parseTemplate(text), slices.IndexFunc(lines, isValues)
	if parsed == nil || start < 0 {
		return nil
	}
	end := start
	for end < len(lines) && isValues(lines[end]) {
		end++
	}
	output := strings.Join(lines[start:end], "\n")
	if len(parsed.fields) == 1 && parsed.over == nil && (output == "{" || output == "[" || strings.HasPrefix(output, "{\n") || strings.HasPrefix(output, "[\n")) {
		path, _ := withinItem(parsed.fields[0])
		return []record{{{path, output, start}}}
	}
	var records []record
	at, counted := start, 0
	for index, match := range parsed.form.Plain().FindAllStringSubmatchIndex(output, -1) {
		ofItems := len(parsed.over) == 1 && parsed.over[0].key == "items"
		if ofItems || index == 0 {
			records = append(records, nil)
		}
		for field, path := range parsed.fields {
			from, to := match[2+2*field], match[3+2*field]
			at, counted = at+strings.Count(output[counted:from], "\n"), from
			if parsed.over != nil && !ofItems {
				path = slices.Concat(parsed.over, []step{{index: index}}, path)
			}
			path, isItem := withinItem(path)
			// With a line for each item, as jq prints them, nothing says whose a value is.
			if isItem && parsed.over == nil && match[1] < len(output) {
				return nil
			}
			records[len(records)-1] = append(records[len(records)-1], value{path, output[from:to], at})
		}
		if parsed.over == nil {
			break
		}
	}
	return records
}

var columnGap = regex.Lazy(`\s{2,}|\t`)

func readColumns(lines []string, columns string) []record {
	var titles []string
	var paths [][]step
	for column := range strings.SplitSeq(columns, ",") {
		title, path, _ := strings.Cut(column, ":")
		titles, paths = append(titles, title), append(paths, parsePath(path))
	}
	var records []record
	for at, line := range lines {
		row := columnGap.Plain().Split(strings.TrimSpace(line), len(paths))
		if len(row) < len(paths) {
			row = strings.Fields(line)
		}
		if !isValues(line) || len(row) != len(paths) {
			if len(records) > 0 {
				break
			}
			continue
		}
		if slices.Equal(row, titles) {
			continue
		}
		var values record
		for index, cell := range row {
			values = append(values, value{paths[index], cell, at})
		}
		records = append(records, values)
	}
	return records
}

//go:embed keys.txt
var keysFile string

// keyPaths has the path for each key of keys.txt, in lower case.
var keyPaths = sync.OnceValue(func() map[string][]step {
	paths := map[string][]step{}
	for line := range strings.Lines(keysFile) {
		if path := parsePath(strings.TrimSpace(line)); path != nil {
			paths[strings.ToLower(path[len(path)-1].key)] = path
		}
	}
	return paths
})

// readKeys reads the lines that grep has left of YAML, JSON or describe. They are of one
// object, unless the lines that name the objects were kept too.
func readKeys(lines []string, named bool) []record {
	records, seen := []record{nil}, map[string]bool{}
	byName := !named && namesObjects(lines)
	for at, line := range lines {
		key, text := cutKey(line)
		path := keyPaths()[key]
		switch {
		case key == "name" && byName:
			records, seen, path = append(records, nil), map[string]bool{}, parsePath("metadata.name")
		case path == nil || text == "" || text[0] == '|' || text[0] == '>':
			continue
		case byName && path[0].key == "metadata":
			continue // it may stand above its object's name
		case seen[key]:
			return nil
		}
		seen[key] = true
		records[len(records)-1] = append(records[len(records)-1], value{path, text, at})
	}
	if byName {
		return records[1:]
	}
	return records
}

// namesObjects reports whether there are names, all as deep as each other. Names at several depths include those of other things.
func namesObjects(lines []string) bool {
	depths := map[int]bool{}
	for _, line := range lines {
		if key, _ := cutKey(line); key == "name" {
			depths[cells.Indent(strings.TrimLeft(line, "0123456789:"))] = true
		}
	}
	return len(depths) == 1
}

// cutKey returns a line's key, in lower case and without spaces, and its value without quotes.
func cutKey(line string) (key, text string) {
	// grep -n puts a number in front.
	key, text, _ = strings.Cut(strings.TrimLeft(line, "0123456789: \t"), ":")
	text = strings.TrimSuffix(strings.TrimSpace(text), ",")
	if unquoted, err := strconv.Unquote(text); err == nil {
		text = unquoted
	}
	return strings.ToLower(strings.ReplaceAll(strings.Trim(key, `"`), " ", "")), text
}
