package rule

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
)

// selfDecoding is a value of the format that is not just a struct, a list or a Go scalar.
type selfDecoding interface {
	decode(node *yamlNode, defined *expr.Definitions) error
}

// decodeInto fills what target points to. Unlike the YAML library, it gives expressions their
// definitions, takes a lone item for a list of one, and answers a wrong key or shape with what to write.
func decodeInto(target any, node *yamlNode, defined *expr.Definitions) error {
	switch {
	case node.Kind == yaml.AliasNode:
		return errorAt(node.Line, "YAML aliases are not supported; put text that starts with * in quotes")
	case node.null:
		return errorAt(node.Line, "a value is missing here")
	}
	if own, ok := target.(selfDecoding); ok {
		return own.decode(node, defined)
	}
	switch value := reflect.ValueOf(target).Elem(); value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		return decodeInto(value.Interface(), node, defined)
	case reflect.Struct:
		return decodeKeys(value, node, defined)
	case reflect.Slice:
		items := itemsOf(node)
		value.Set(reflect.MakeSlice(value.Type(), len(items), len(items)))
		for i, item := range items {
			if err := decodeInto(value.Index(i).Addr().Interface(), item, defined); err != nil {
				return err
			}
		}
		return nil
	case reflect.String:
		var word Word
		err := word.decode(node, defined)
		value.SetString(word.Text)
		return err
	case reflect.Bool:
		if node.Value == "true" && !node.isText {
			value.SetBool(true)
			return nil
		}
	case reflect.Int:
		if len(node.Value) == 1 && node.Value[0]-'0' <= 9 && !node.isText {
			value.SetInt(int64(node.Value[0] - '0'))
			return nil
		}
	}
	// The library knows the rarer ways to write these, but is slow to start.
	return node.full().Decode(target)
}

func decodeKeys(value reflect.Value, node *yamlNode, defined *expr.Definitions) error {
	keys := Keys(value.Type())
	if node.Kind != yaml.MappingNode {
		return errorAt(node.Line, "`key: value` pairs are wanted here, of these keys: %s", strings.Join(keys, ", "))
	}
	var seen uint64
	for key, item := range pairs(node) {
		field := slices.Index(keys, key.Value)
		switch {
		case field < 0:
			return unknownKey(key, keys)
		case seen&(1<<field) != 0:
			return errorAt(key.Line, "the key %q is already defined", key.Value)
		}
		seen |= 1 << field
		if err := decodeInto(value.Field(field).Addr().Interface(), item, defined); err != nil {
			return err
		}
	}
	return nil
}

var keysOfType sync.Map

// Keys returns the YAML keys of one of the format's struct types, whose fields with a key must come first.
func Keys(of reflect.Type) []string {
	if known, ok := keysOfType.Load(of); ok {
		return known.([]string)
	}
	var keys []string
	for field := range of.Fields() {
		if key := field.Tag.Get("yaml"); key != "" {
			keys = append(keys, key)
		}
	}
	keysOfType.Store(of, keys)
	return keys
}

// inKeyOrder returns a rule's keys in the order of the format.
func inKeyOrder(root *yamlNode) *yamlNode {
	ordered := &yamlNode{Kind: yaml.MappingNode}
	for _, key := range Keys(reflect.TypeFor[Rule]()) {
		if value := valueOf(root, key); value != nil {
			ordered.Content = append(ordered.Content, scalar(key), value)
		}
	}
	return ordered
}
