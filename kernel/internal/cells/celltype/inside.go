package celltype

import "reflect"

// FirstBoxed returns the type of a cell's value that is x, or is in an interface inside x, or nil.
func FirstBoxed(x any) *Type {
	if x == nil || Boxed(x) != nil {
		return Boxed(x)
	}
	return ValueOf(x).BoxInside()
}

// BoxInside returns the type of a cell's value in an interface near the surface of v, or nil.
func (v Value) BoxInside() *Type { return v.boxInside(0) }

func (v Value) boxInside(depth int) *Type {
	const depthSearched = 8
	if depth > depthSearched || v.Type.Exact && !holds(v.Type.Go, reflect.Interface, 0) {
		return nil
	}
	var parts []Value
	switch v.Type.Kind() {
	case reflect.Interface:
		x := v.Interface()
		if x == nil || Boxed(x) != nil {
			return Boxed(x)
		}
		parts = append(parts, ValueOf(x))
	case reflect.Pointer:
		if target := v.Target(); target.Address != nil {
			parts = append(parts, target)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Reflect().Len() {
			parts = append(parts, v.Index(i))
		}
	case reflect.Map:
		for _, entry := range v.Entries() {
			parts = append(parts, entry.Key, entry.Value)
		}
	case reflect.Struct:
		for _, field := range v.Type.Fields() {
			if field.Exported {
				parts = append(parts, v.Field(field))
			}
		}
	}
	for _, part := range parts {
		if t := part.boxInside(depth + 1); t != nil {
			return t
		}
	}
	return nil
}

// holds reports whether a value of type t may have one of the wanted kind near its surface.
func holds(t reflect.Type, wanted reflect.Kind, depth int) bool {
	const depthSearched = 6
	switch kind := t.Kind(); {
	case kind == wanted || depth > depthSearched:
		return kind == wanted
	case kind == reflect.Map:
		return holds(t.Key(), wanted, depth+1) || holds(t.Elem(), wanted, depth+1)
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Pointer && depth == 0:
		return holds(t.Elem(), wanted, depth+1)
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if holds(field.Type, wanted, depth+1) {
				return true
			}
		}
	}
	return false
}
