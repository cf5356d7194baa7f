package expr

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"
)

// Holder is a value with fields. Embed Opaque to make one.
type Holder interface {
	Value
	// Field returns what `holder.name` gives.
	Field(scope Scope, name string) Value
	// String is how a sentence prints the value.
	String() string
}

// Entity is a Holder with an identity, which Go's == compares.
type Entity interface {
	Holder
	// Key differs between entities that count as different in a list.
	Key() string
	// Named reports whether String says which one it is.
	Named() bool
}

// Map is a Holder whose keys a loop can go through.
type Map interface {
	Holder
	Keys() []Value
}

func field(scope Scope, holder, key Value) Value {
	switch held := holder.(type) {
	case Holder:
		name, _ := key.(types.String)
		return held.Field(scope, string(name))
	case traits.Mapper:
		if value, ok := held.Find(key); ok {
			return value
		}
	case traits.Lister:
		items, _ := Items(held)
		if index, ok := key.(types.Int); ok && index >= 0 && int(index) < len(items) {
			return items[index]
		}
	}
	return Absent
}
