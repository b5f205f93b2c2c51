package shape

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/cells/fail"
)

// MarshalJSON serves for a box that encoding/json meets inside a compiled value.
func (b Box) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // the outer encoder does it, if it is to be done
	err := encoder.Encode(ForJSON(b))
	return out.Bytes(), err
}

// ForJSON returns a compiled value that encodes as x would.
func ForJSON(x any) any {
	if Boxed(x) == nil {
		return x
	}
	return encodable(ValueOf(x), false, 0)
}

type (
	jsonMethod func() ([]byte, error)
	textMethod func() ([]byte, error)
)

func (f jsonMethod) MarshalJSON() ([]byte, error) { return f() }
func (f textMethod) MarshalText() ([]byte, error) { return f() }

// methodOn finds a method of v or, if it is addressable, of the pointer to it.
func methodOn[F any](v Value, addressable bool, name string) (method F, ok bool) {
	if addressable && Has[F](v.Type.Pointer(), name) {
		return MethodOf[F](v.Type.Pointer().Load(addressOf(v)), name)
	}
	if v.Type.Kind() == reflect.Interface || v.Type.Kind() == reflect.Pointer && v.Target().Address == nil {
		return method, false
	}
	return MethodOf[F](v.Interface(), name)
}

func encodable(v Value, addressable bool, depth int) any {
	if depth > maxNesting {
		fail.Fail(errEndless)
	}
	value := v.Reflect()
	if v.Type.Exact && addressable {
		return value.Addr().Interface()
	} else if v.Type.Exact {
		return v.Interface()
	}
	if method, ok := methodOn[func() ([]byte, error)](v, addressable, "MarshalJSON"); ok {
		return jsonMethod(method)
	}
	if method, ok := methodOn[func() ([]byte, error)](v, addressable, "MarshalText"); ok {
		return textMethod(method)
	}
	switch kind := value.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface) && value.IsNil():
		return nil
	case kind == reflect.Interface:
		return encodable(ValueOf(v.Interface()), false, depth+1)
	case kind == reflect.Pointer:
		return encodable(v.Target(), true, depth+1)
	case kind == reflect.Slice && v.Type.Elem().Kind() == reflect.Uint8 && !v.Type.Elem().hasAny("MarshalJSON", "MarshalText"):
		return value.Bytes()
	case kind == reflect.Slice || kind == reflect.Array:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = encodable(v.Index(i), addressable || kind == reflect.Slice, depth+1)
		}
		return list
	case kind == reflect.Map:
		return encodableMap(v, depth)
	case kind == reflect.Struct:
		return encodableStruct(v, addressable, depth)
	}
	return value.Interface()
}

func (t *Type) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return t.Method(name) != nil || t.pointer != nil && t.pointer.Method(name) != nil
	})
}

func encodableMap(v Value, depth int) any {
	object := map[string]any{}
	for _, entry := range v.Entries() {
		key := entry.Key.Reflect()
		var name string
		switch text, hasText := MethodOf[func() ([]byte, error)](entry.Key.Interface(), "MarshalText"); {
		case key.Kind() == reflect.String:
			name = key.String()
		case hasText:
			data, err := text()
			if name = string(data); err != nil {
				return jsonMethod(func() ([]byte, error) { return nil, err })
			}
		case key.CanInt() || key.CanUint():
			name = fmt.Sprintf("%d", key.Interface())
		default:
			return v.Reflect().Interface() // which encoding/json refuses
		}
		object[name] = encodable(entry.Value, false, depth+1)
	}
	return object
}

func encodableStruct(v Value, addressable bool, depth int) any {
	var fields []reflect.StructField
	var values []any
	for _, field := range jsonFields(v.Type) {
		part, reached := field.in(v, false)
		if !reached || field.has("omitempty") && isEmpty(part.Reflect()) || field.has("omitzero") && isZero(part) {
			continue
		}
		value, options := encodable(part, addressable, depth+1), ""
		of := reflect.TypeFor[any]()
		if field.has("string") && value != nil {
			of, options = reflect.TypeOf(value), "string"
		}
		fields, values = append(fields, field.mirror(len(fields), of, options)), append(values, value)
	}
	object := reflect.New(reflect.StructOf(fields)).Elem()
	for i, value := range values {
		if value != nil {
			object.Field(i).Set(reflect.ValueOf(value))
		}
	}
	return object.Interface()
}

func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Array, reflect.Map, reflect.Slice, reflect.String:
		return v.Len() == 0
	case reflect.Struct, reflect.Func, reflect.Chan:
		return false
	}
	return v.IsZero()
}

func isZero(v Value) bool {
	if method, ok := methodOn[func() bool](v, true, "IsZero"); ok {
		return method()
	}
	return v.Reflect().IsZero()
}

// jsonField is a field of a struct, or of one embedded in it, as encoding/json sees it.
type jsonField struct {
	name    string
	tagged  bool
	options []string
	path    []Field
}

func (f jsonField) has(option string) bool { return slices.Contains(f.options, option) }

func (f jsonField) mirror(i int, of reflect.Type, options string) reflect.StructField {
	return reflect.StructField{Name: "F" + strconv.Itoa(i), Type: of, Tag: reflect.StructTag("json:" + strconv.Quote(f.name+","+options))}
}

// in finds the field in v. It fails at a nil embedded pointer, unless it may allocate.
func (f jsonField) in(v Value, allocate bool) (Value, bool) {
	for _, step := range f.path {
		if v.Type.Kind() == reflect.Pointer {
			if allocate {
				v.allocate()
			}
			if v = v.Target(); v.Address == nil {
				return v, false
			}
		}
		v = v.Field(step)
	}
	return v, true
}

// jsonFields applies Go's rule that the shallowest of several fields of one name wins, and a tagged one among those.
func jsonFields(t *Type) []jsonField {
	all := allJSONFields(t, nil, map[*Type]bool{})
	rank := func(f jsonField) int {
		if f.tagged {
			return 2 * len(f.path)
		}
		return 2*len(f.path) + 1
	}
	var visible []jsonField
	for i, field := range all {
		hidden := false
		for j, other := range all {
			hidden = hidden || i != j && other.name == field.name && rank(other) <= rank(field)
		}
		if !hidden {
			visible = append(visible, field)
		}
	}
	return visible
}

func allJSONFields(t *Type, path []Field, within map[*Type]bool) []jsonField {
	if within[t] {
		return nil
	}
	within[t] = true
	defer delete(within, t)
	var all []jsonField
	for _, field := range t.Fields() {
		tag, inner := field.Tag.Get("json"), field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		parts, here := strings.Split(tag, ","), append(slices.Clip(path), field)
		switch embeds := field.Embedded && inner.Kind() == reflect.Struct; {
		case tag == "-" || !field.Exported && !embeds:
		case embeds && parts[0] == "":
			all = append(all, allJSONFields(inner, here, within)...)
		default:
			all = append(all, jsonField{cmp.Or(parts[0], field.Name), parts[0] != "", parts[1:], here})
		}
	}
	return all
}
