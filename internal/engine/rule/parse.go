package rule

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// File is a rule file whose YAML has been read. It holds a rule, a family of rules, or definitions alone.
type File struct {
	Name   string
	Source []byte
	// ReadBeside returns a file of the same folder. It may be nil.
	ReadBeside func(name string) ([]byte, error)

	root    *yamlNode
	version int
}

// Read reads a rule file's YAML.
func Read(name string, source []byte) (*File, error) {
	root, err := strictRoot(source)
	if err != nil {
		return nil, inFile(name, err)
	}
	return newFile(name, source, root)
}

// ReadChecked is Read for a file that Read is known to accept, such as a
// built-in one. It is several times as fast, and may overlook faults.
func ReadChecked(name string, source []byte) (*File, error) {
	if root := quickRoot(string(source)); root != nil {
		return newFile(name, source, root)
	}
	return Read(name, source)
}

func strictRoot(source []byte) (*yamlNode, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, errorAt(1, "the file is empty; `tkg-analyze rules new ID` writes a rule to start from")
	} else if err != nil {
		return nil, err
	}
	if decoder.Decode(&second) == nil && second.Content[0].Tag != "!!null" {
		return nil, errorAt(second.Line, "a file holds one rule or family; move this one to a file of its own")
	}
	return compact(document.Content[0]), nil
}

func newFile(name string, source []byte, root *yamlNode) (*File, error) {
	file := &File{Name: name, Source: source, root: root}
	if version := valueOf(root, "version"); version != nil && version.full().Decode(&file.version) == nil && file.version > FormatVersion {
		return nil, inFile(name, errorAt(root.Line, "the rule is of format version %d, and this release reads up to %d; use a newer tkg-analyze", file.version, FormatVersion))
	}
	return file, nil
}

// Rules returns the file's rules, with all that they use put in. It refuses what cannot be decoded; Check finds the rest.
func (f *File) Rules(shared *Library) ([]*Rule, error) {
	rules, err := f.decode(shared)
	if err != nil {
		return nil, inFile(f.Name, err)
	}
	return rules, nil
}

func (f *File) decode(shared *Library) ([]*Rule, error) {
	if f.version < 2 {
		if err := refuseNewerKeys(f.root); err != nil {
			return nil, err
		}
		r, err := f.rule(f.root, &Library{})
		return []*Rule{r}, err
	}
	if f.isLibrary() {
		return nil, nil
	}
	library, err := shared.with(f)
	if err != nil {
		return nil, err
	}
	var family *Family
	if valueOf(f.root, "cases") != nil {
		family = &Family{f.Name}
	}
	roots, err := library.expandFile(f.root)
	if err != nil {
		return nil, err
	}
	rules := make([]*Rule, len(roots))
	for i, root := range roots {
		if rules[i], err = f.rule(root, library); err != nil {
			return nil, err
		}
		rules[i].Family, rules[i].Rank = family, i
	}
	return rules, nil
}

func (f *File) rule(root *yamlNode, library *Library) (*Rule, error) {
	r := &Rule{File: f.Name, file: f, library: library}
	for _, key := range []string{"unless", "until"} {
		if guards := valueOf(root, key); guards != nil {
			for _, guard := range itemsOf(guards) {
				r.GuardLines = append(r.GuardLines, guard.Line)
			}
		}
	}
	if err := decodeInto(r, root, library.definitions()); err != nil {
		return nil, err
	}
	r.settleTime()
	return r, nil
}

// settleTime gives each message the `current` that its place in the rule implies.
func (r *Rule) settleTime() {
	var each func(clauses []*Clause, visit func(*Clause))
	each = func(clauses []*Clause, visit func(*Clause)) {
		for _, clause := range clauses {
			visit(clause)
			each(slices.Concat(clause.Any, clause.All), visit)
		}
	}
	unset := func(c *Clause) bool {
		return c.Message != nil && c.Current == Current{} && c.Within == 0 && !c.EvenIfHealthy
	}
	each(r.Until, func(c *Clause) {
		if c.Ends = true; unset(c) {
			c.Current.Window = math.MaxInt64
		}
	})
	r.Unless, r.Until = slices.Concat(r.Unless, r.Until), nil
	if r.Version > 1 && r.Severity.Text != "info" {
		each(r.When, func(c *Clause) { c.Current.Ongoing = c.Current.Ongoing || unset(c) })
	}
}

// newerKeys are the keys of a rule that version 1 lacks.
var newerKeys = append([]string{"use", "define", "cases", "pick", "narrowedTo", "tags", "verified", "example", "until", "grace", "breaks", "needs", "sitewide", "preflight"}, shortKeys...)

func refuseNewerKeys(root *yamlNode) error {
	for _, key := range newerKeys {
		if value := valueOf(root, key); value != nil {
			return errorAt(value.Line, "`%s` needs `version: 2`", key)
		}
	}
	return nil
}

// Parse returns the rules of a file that uses no library.
func Parse(name string, source []byte) ([]*Rule, error) {
	file, err := Read(name, source)
	if err != nil {
		return nil, err
	}
	return file.Rules(&Library{})
}

// Standalone returns the rule as a file of its own: a case of a family, what it
// uses and its default severity are written out. Only named expressions stay as they are.
func (r *Rule) Standalone() ([]byte, error) {
	if r.Family == nil && !bytes.Contains(r.file.Source, []byte("use:")) && valueOf(r.file.root, "severity") != nil {
		return r.file.Source, nil
	}
	root, err := strictRoot(r.file.Source)
	if err != nil {
		return nil, err
	}
	roots, err := r.library.expandFile(root)
	if err != nil {
		return nil, err
	}
	own := inKeyOrder(roots[r.Rank])
	if defined := valueOf(root, "define"); defined != nil {
		own.Content = append(own.Content, scalar("define"), defined)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(own.full()), encoder.Close())
	return text.Bytes(), err
}

// inFile gives every error the form "file:line: message".
func inFile(file string, err error) error {
	var located *lineError
	if errors.As(err, &located) {
		return fmt.Errorf("%s:%w", file, err)
	}
	message := strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:"))
	if strings.Contains(message, "did not find expected") || strings.Contains(message, "not allowed in this context") {
		message += `; put text in quotes if it starts with one of ! { [ * & or holds ": "`
	}
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		return fmt.Errorf("%s:%s", file, rest)
	}
	return fmt.Errorf("%s:1: %s", file, message)
}
