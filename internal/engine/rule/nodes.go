package rule

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/text/tree"
)

// yamlNode is a yaml.Node in less than half the memory, since every run loads some fifty thousand.
type yamlNode struct {
	Value   string
	Content []*yamlNode
	Line    int
	Kind    yaml.Kind
	Style   uint8
	// isText marks a string, whatever it looks like. settled marks a node in and under which there is nothing to expand.
	null, isText, settled bool
}

// settle works out whether anything in a new node is still to be expanded.
func (n *yamlNode) settle() *yamlNode {
	n.settled = n.Value != "use" && n.Value != insertHere && !strings.Contains(n.Value, "$") &&
		!slices.ContainsFunc(n.Content, func(child *yamlNode) bool { return !child.settled })
	return n
}

func compact(full *yaml.Node) *yamlNode {
	n := &yamlNode{Kind: full.Kind, Style: uint8(full.Style), Value: full.Value, Line: full.Line, null: full.Tag == "!!null", isText: full.Tag == "!!str"}
	for _, child := range full.Content {
		n.Content = append(n.Content, compact(child))
	}
	return n.settle()
}

func (n *yamlNode) full() *yaml.Node {
	full := &yaml.Node{Kind: n.Kind, Style: yaml.Style(n.Style), Value: n.Value, Line: n.Line}
	if n.isText {
		full.Tag = "!!str"
	}
	for _, child := range n.Content {
		full.Content = append(full.Content, child.full())
	}
	return full
}

// pairs yields the keys and values of a mapping, and nothing for any other node.
func pairs(node *yamlNode) iter.Seq2[*yamlNode, *yamlNode] {
	return func(yield func(key, value *yamlNode) bool) {
		for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
			if !yield(node.Content[i], node.Content[i+1]) {
				return
			}
		}
	}
}

// valueOf returns the value of a key in a mapping, or nil.
func valueOf(node *yamlNode, name string) *yamlNode {
	for key, value := range pairs(node) {
		if key.Value == name {
			return value
		}
	}
	return nil
}

// itemsOf returns the items of a list; any other node is a list of one.
func itemsOf(node *yamlNode) []*yamlNode {
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yamlNode{node}
}

func scalar(text string) *yamlNode { return &yamlNode{Kind: yaml.ScalarNode, Value: text} }

// without returns a mapping less some keys.
func without(node *yamlNode, names ...string) *yamlNode {
	if node.Kind != yaml.MappingNode || len(names) == 0 {
		return node
	}
	rest := &yamlNode{Kind: yaml.MappingNode, Line: node.Line, Content: make([]*yamlNode, 0, len(node.Content))}
	for key, value := range pairs(node) {
		if !slices.Contains(names, key.Value) {
			rest.Content = append(rest.Content, key, value)
		}
	}
	return rest
}

// only returns a mapping of those keys of a node. It stands at the first of them.
func only(node *yamlNode, names ...string) *yamlNode {
	kept := &yamlNode{Kind: yaml.MappingNode, Line: node.Line}
	for key, value := range pairs(node) {
		if slices.Contains(names, key.Value) {
			kept.Content = append(kept.Content, key, value)
			kept.Line = kept.Content[0].Line
		}
	}
	return kept
}

// with returns a mapping in which a key has that value.
func with(node *yamlNode, name string, value *yamlNode) *yamlNode {
	changed := &yamlNode{Kind: yaml.MappingNode, Line: node.Line, Content: slices.Clone(node.Content)}
	for i := 0; i < len(changed.Content); i += 2 {
		if changed.Content[i].Value == name {
			changed.Content[i+1] = value
			return changed
		}
	}
	changed.Content = append(changed.Content, scalar(name), value)
	return changed
}

// holds reports whether a mapping has any of those keys.
func holds(node *yamlNode, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return valueOf(node, name) != nil })
}

// mapping returns a mapping of one key, at the line of its value.
func mapping(name string, value *yamlNode) *yamlNode {
	return &yamlNode{Kind: yaml.MappingNode, Line: value.Line, Content: []*yamlNode{scalar(name), value}}
}

// withDefaults returns a mapping with those keys of another that it lacks.
func withDefaults(node, defaults *yamlNode) *yamlNode {
	for key, value := range pairs(defaults) {
		if valueOf(node, key.Value) == nil {
			node = with(node, key.Value, value)
		}
	}
	return node
}

func list(items ...*yamlNode) *yamlNode { return &yamlNode{Kind: yaml.SequenceNode, Content: items} }

// rebuild returns node with each unsettled item or value replaced by what change gives: nil removes it, and
// with spread its items take its place. It is node itself where nothing changes.
func rebuild(node *yamlNode, change func(child *yamlNode) (changed *yamlNode, spread bool)) *yamlNode {
	if node.settled {
		return node
	}
	keys := 0
	if node.Kind == yaml.MappingNode {
		keys = 1
	}
	rebuilt := node
	for i := keys; i < len(node.Content); i += 1 + keys {
		changed, spread := node.Content[i], false
		if !changed.settled {
			changed, spread = change(changed)
		}
		if rebuilt == node && (spread || changed != node.Content[i]) {
			rebuilt = &yamlNode{Kind: node.Kind, Style: node.Style, Line: node.Line}
			rebuilt.Content = append(make([]*yamlNode, 0, len(node.Content)), node.Content[:i-keys]...)
		}
		switch {
		case rebuilt == node || changed == nil:
		case spread:
			rebuilt.Content = append(rebuilt.Content, itemsOf(changed)...)
		default:
			rebuilt.Content = append(append(rebuilt.Content, node.Content[i-keys:i]...), changed)
		}
	}
	if rebuilt != node {
		rebuilt.settle()
	}
	return rebuilt
}

// atLine copies a node as if all of it stood on one line.
func atLine(node *yamlNode, line int) *yamlNode {
	moved := *node
	moved.Line, moved.Content = line, make([]*yamlNode, len(node.Content))
	for i, child := range node.Content {
		moved.Content[i] = atLine(child, line)
	}
	return &moved
}

// nodeBuilder makes the YAML library's nodes without its parser.
type nodeBuilder struct {
	text string
	// line is the one that offset at of text is in.
	at, line int
	// children is a stack of the content of the nodes that are being made.
	children []*yamlNode
}

var parsers = sync.Pool{New: func() any { return new(tree.Parser) }}

// quickRoot returns the root of text, or nil.
func quickRoot(text string) *yamlNode {
	parser := parsers.Get().(*tree.Parser)
	defer parsers.Put(parser)
	value, err := parser.YAML(text)
	if err != nil || value == nil {
		return nil
	}
	return (&nodeBuilder{text: text, line: 1}).convert(value)
}

func (b *nodeBuilder) convert(value tree.Tree) *yamlNode {
	root := value.Root()
	var node *yamlNode
	first := len(b.children)
	switch root.Kind {
	case tree.Map:
		node = b.add(yaml.MappingNode, "", root.Start)
		for entry := range value.Children() {
			key, child := b.add(yaml.ScalarNode, entry.Root().Key, entry.Root().Start).settle(), b.convert(entry)
			b.children = append(b.children, key, child)
		}
	case tree.List:
		node = b.add(yaml.SequenceNode, "", root.Start)
		for item := range value.Children() {
			child := b.convert(item)
			b.children = append(b.children, child)
		}
	default:
		node = b.add(yaml.ScalarNode, root.Text, root.From)
		node.isText = root.Kind == tree.String
		node.null = !node.isText && (root.Text == "" || root.Text == "~" || root.Text == "null")
	}
	node.Content, b.children = append(node.Content, b.children[first:]...), b.children[:first]
	return node.settle()
}

// add makes the node that stands at an offset, which must not lie before the last one's.
func (b *nodeBuilder) add(kind yaml.Kind, value string, at int) *yamlNode {
	b.at, b.line = at, b.line+strings.Count(b.text[b.at:at], "\n")
	return &yamlNode{Kind: kind, Value: value, Line: b.line}
}
