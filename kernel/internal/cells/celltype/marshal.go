package celltype

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hackenbush/kernel/internal/cells/fail"
)

// MarshalJSON serves for a box that encoding/json meets inside a compiled value.
func (b Box) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // the outer encoder does it, if it is to be done
	err := ToJSON(b, encoder.Encode)
	return out.Bytes(), err
}

// ToJSON calls encode on a compiled value that encodes as x would. Its error names the cell's types.
func ToJSON(x any, encode func(any) error) error {
	if FirstBoxed(x) == nil {
		return encode(x)
	}
	e := &mirroring{onPath: map[Value]bool{}}
	mirror := e.value(ValueOf(x), false, 0)
	if e.err != nil {
		return e.err
	}
	err := encode(mirror)
	if failed, ok := errors.AsType[*json.MarshalerError](err); ok && failed.Type.PkgPath() == reflect.TypeFor[Box]().PkgPath() && e.called != nil {
		failed.Type = e.called.described()
	}
	return err
}

// mirroring copies a value into compiled types.
type mirroring struct {
	err    error
	called *Type          // whose method was called last
	onPath map[Value]bool // the references being followed, once they are many
}

// depthBeforeCycles is where the search for a cycle begins, so that other values need not pay for it.
const depthBeforeCycles = 1000

// leftToJSON reports whether encoding/json can be given v itself: it is compiled, and either
// holds nothing of a cell's or has a method of the interface A or B.
func leftToJSON[A, B any](v Value) bool {
	if !v.Type.Exact {
		return false
	}
	pointer := reflect.PointerTo(v.Type.Go)
	return pointer.Implements(reflect.TypeFor[A]()) || pointer.Implements(reflect.TypeFor[B]()) || v.BoxInside() == nil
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

func (e *mirroring) unsupported(t *Type) any {
	e.err = &json.UnsupportedTypeError{Type: t.described()}
	return nil
}

func (e *mirroring) method(v Value, addressable bool, name string) (func() ([]byte, error), bool) {
	method, ok := methodOn[func() ([]byte, error)](v, addressable, name)
	return func() ([]byte, error) {
		e.called = v.Type
		return method()
	}, ok
}

func (e *mirroring) value(v Value, addressable bool, depth int) any {
	value := v.Reflect()
	if depth > depthBeforeCycles && blind[value.Kind()] != nil && !value.IsNil() {
		reference := Value{v.Type, value.UnsafePointer()}
		if e.onPath[reference] {
			e.err = &json.UnsupportedValueError{Str: "encountered a cycle via " + v.Type.Name}
		}
		e.onPath[reference] = true
		defer delete(e.onPath, reference)
	}
	switch isCompiled := leftToJSON[json.Marshaler, encoding.TextMarshaler](v); {
	case e.err != nil:
		return nil
	case depth > maxNesting:
		fail.Fail(errTooDeep)
	case isCompiled && addressable:
		return value.Addr().Interface()
	case isCompiled:
		return v.Interface()
	}
	if method, ok := e.method(v, addressable, "MarshalJSON"); ok {
		return jsonMethod(method)
	}
	if method, ok := e.method(v, addressable, "MarshalText"); ok {
		return textMethod(method)
	}
	switch kind := value.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface) && value.IsNil():
		return nil
	case kind == reflect.Interface:
		return e.value(ValueOf(v.Interface()), false, depth+1)
	case kind == reflect.Pointer:
		return e.value(v.Target(), true, depth+1)
	case kind == reflect.Slice && v.Type.Elem().Kind() == reflect.Uint8 && !v.Type.Elem().hasAny("MarshalJSON", "MarshalText"):
		return value.Bytes()
	case kind == reflect.Slice || kind == reflect.Array:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = e.value(v.Index(i), addressable || kind == reflect.Slice, depth+1)
		}
		return list
	case kind == reflect.Map:
		return e.entries(v, depth)
	case kind == reflect.Struct:
		return e.fields(v, addressable, depth)
	case kind == reflect.Func || kind == reflect.Chan || value.CanComplex():
		return e.unsupported(v.Type)
	}
	return value.Interface()
}

func (t *Type) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		if t.Exact {
			return reflect.New(t.Go).MethodByName(name).IsValid()
		}
		return t.Method(name) != nil || t.pointer != nil && t.pointer.Method(name) != nil
	})
}

func (e *mirroring) entries(v Value, depth int) any {
	if key := v.Type.Key().New().Reflect(); key.Kind() != reflect.String && !key.CanInt() && !key.CanUint() && !v.Type.Key().hasAny("MarshalText") {
		return e.unsupported(v.Type)
	}
	object := map[string]any{}
	for _, entry := range v.Entries() {
		var name string
		switch text, hasText := MethodOf[func() ([]byte, error)](entry.Key.Interface(), "MarshalText"); {
		case entry.Key.Type.Kind() == reflect.String:
			name = entry.Key.Reflect().String()
		case hasText:
			data, err := text()
			if name = string(data); err != nil {
				e.err = fmt.Errorf("json: encoding error for type %q: %q", v.Type.Name, err.Error())
			}
		case plainTypes[entry.Key.Type.Kind()] == nil:
			return e.unsupported(v.Type)
		default:
			name = fmt.Sprintf("%d", entry.Key.Reflect().Interface())
		}
		object[name] = e.value(entry.Value, false, depth+1)
	}
	return object
}

func (e *mirroring) fields(v Value, addressable bool, depth int) any {
	var fields []reflect.StructField
	var values []any
	for _, field := range jsonFields(v.Type) {
		part, reached := field.in(v, false)
		if !reached || field.has("omitempty") && isEmpty(part.Reflect()) || field.has("omitzero") && isZero(part) {
			continue
		}
		value, options := e.value(part, addressable || field.isBehindPointer(), depth+1), ""
		of := reflect.TypeFor[any]()
		if field.isQuoted() && value != nil {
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

// isQuoted reports whether the field is a plain value that its tag puts inside a string.
func (f jsonField) isQuoted() bool {
	t := f.path[len(f.path)-1].Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return f.has("string") && plainTypes[t.Kind()] != nil
}

func (f jsonField) isBehindPointer() bool {
	return slices.ContainsFunc(f.path[:len(f.path)-1], func(step Field) bool { return step.Type.Kind() == reflect.Pointer })
}

func isBarredInName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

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

func jsonFields(t *Type) []jsonField {
	t.jsonOnce.Do(func() { t.json = visibleJSONFields(t) })
	return t.json
}

// visibleJSONFields applies Go's rule that the shallowest of several fields of one name wins, and a tagged one among those.
func visibleJSONFields(t *Type) []jsonField {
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
		if strings.ContainsFunc(parts[0], isBarredInName) {
			parts[0] = ""
		}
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
