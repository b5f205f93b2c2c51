package shape

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"hackenbush/kernel/internal/cells/mem"
)

// JSONOptions are the settings of a json.Decoder.
type JSONOptions struct{ UseNumber, DisallowUnknownFields bool }

// FromJSON returns a compiled value to decode into in place of x. It decodes
// one level at a time, and leaves each level's parsing to encoding/json.
func FromJSON(x any, options JSONOptions) any {
	if Boxed(x) == nil {
		return x
	}
	v := ValueOf(x)
	if v.Type.Kind() != reflect.Pointer || v.Target().Address == nil {
		return &decoding{err: renamed{&json.InvalidUnmarshalError{Type: v.Type.Go}, v.Type.Go, v.Type}}
	}
	return &decoding{JSONOptions: options, target: v.Target()}
}

type decoding struct {
	JSONOptions
	target Value
	// err is the first fault. As in encoding/json, a value of the wrong type does not stop the rest.
	err error
}

func (d *decoding) UnmarshalJSON(data []byte) error {
	if d.err == nil {
		d.value(data, d.target)
	}
	return d.err
}

// renamed is an error that names a cell's type where it would name the type standing in for it.
type renamed struct {
	error
	standIn reflect.Type
	actual  *Type
}

func (r renamed) Error() string {
	return strings.Replace(r.error.Error(), r.standIn.String(), r.actual.Name, 1)
}

func (r renamed) Unwrap() error { return r.error }

// plain decodes into a compiled value that stands in for one of type t.
func (d *decoding) plain(data []byte, into reflect.Value, t *Type) bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if d.UseNumber {
		decoder.UseNumber()
	}
	if d.DisallowUnknownFields {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(into.Addr().Interface())
	if err != nil && !t.Exact {
		err = renamed{err, into.Type(), t}
	}
	d.err = cmp.Or(d.err, err)
	return err == nil
}

func addressOf(v Value) mem.Pointer { return mem.Of(&v.Address) }

// allocate makes a nil pointer point to a new variable.
func (v Value) allocate() {
	if v.Target().Address == nil {
		*mem.At[mem.Pointer](v.Address, 0) = v.Type.Elem().New().Address
	}
}

func (d *decoding) value(data []byte, v Value) {
	kind, isNull := v.Type.Kind(), string(data) == "null"
	if v.Type.Exact {
		d.plain(data, v.Reflect(), v.Type)
		return
	}
	if kind != reflect.Pointer {
		if method, ok := methodOn[func([]byte) error](v, true, "UnmarshalJSON"); ok {
			d.err = cmp.Or(d.err, method(data))
			return
		}
		if method, ok := methodOn[func([]byte) error](v, true, "UnmarshalText"); ok && !isNull {
			if text := ""; d.plain(data, reflect.ValueOf(&text).Elem(), v.Type) {
				d.err = cmp.Or(d.err, method([]byte(text)))
			}
			return
		}
	}
	switch {
	case isNull && (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface):
		v.Reflect().SetZero()
	case isNull:
	case kind == reflect.Pointer:
		v.allocate()
		d.value(data, v.Target())
	case kind == reflect.Interface && len(v.Type.demands) > 0:
		var closed interface{ anyMethod() }
		d.plain(data, reflect.ValueOf(&closed).Elem(), v.Type)
	case kind == reflect.Array || kind == reflect.Slice && (v.Type.Elem().Kind() != reflect.Uint8 || data[0] == '['):
		d.list(data, v)
	case kind == reflect.Map:
		d.entries(data, v)
	case kind == reflect.Struct:
		d.fields(data, v)
	default:
		d.plain(data, v.Reflect(), v.Type)
	}
}

func (d *decoding) list(data []byte, v Value) {
	var items []json.RawMessage
	if !d.plain(data, reflect.ValueOf(&items).Elem(), v.Type) {
		return
	}
	list := v.Reflect()
	if list.SetZero(); list.Kind() == reflect.Slice {
		list.Set(reflect.MakeSlice(list.Type(), len(items), len(items)))
	}
	for i := range min(len(items), list.Len()) {
		d.value(items[i], v.Index(i))
	}
}

func (d *decoding) entries(data []byte, v Value) {
	var items map[string]json.RawMessage
	if !d.plain(data, reflect.ValueOf(&items).Elem(), v.Type) {
		return
	}
	m := v.Reflect()
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	for name, item := range items {
		key, elem := v.Type.Key().New(), v.Type.Elem().New()
		spelt, _ := json.Marshal(name) // a string always encodes
		if number := key.Reflect(); (number.CanInt() || number.CanUint()) && !key.Type.hasAny("UnmarshalText") {
			spelt = []byte(name)
		}
		d.value(spelt, key)
		d.value(item, elem)
		m.SetMapIndex(key.As(m.Type().Key()), elem.As(m.Type().Elem()))
	}
}

func (d *decoding) fields(data []byte, v Value) {
	fields := jsonFields(v.Type)
	mirror := make([]reflect.StructField, len(fields))
	for i, field := range fields {
		mirror[i] = field.mirror(i, reflect.TypeFor[json.RawMessage](), "")
	}
	items := reflect.New(reflect.StructOf(mirror)).Elem()
	d.plain(data, items, v.Type)
	for i, field := range fields {
		if items.Field(i).IsNil() {
			continue
		}
		part, _ := field.in(v, true)
		before, item := d.err, items.Field(i).Bytes()
		if quoted := ""; field.has("string") && json.Unmarshal(item, &quoted) == nil && quoted != "" {
			item = []byte(quoted)
		}
		d.value(item, part)
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](d.err); ok && before == nil {
			mismatch.Field = strings.TrimSuffix(field.name+"."+mismatch.Field, ".")
			if name, named := strings.CutPrefix(v.Type.Name, "main."); named && mismatch.Struct == "" {
				mismatch.Struct = name
			}
		}
	}
}
