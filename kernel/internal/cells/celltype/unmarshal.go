package celltype

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/cells/mem"
)

// JSONOptions are the settings of a json.Decoder.
type JSONOptions struct{ UseNumber, DisallowUnknownFields bool }

// FromJSON returns a compiled value to decode into in place of x. It decodes
// one level at a time, and leaves each level's parsing to encoding/json.
func FromJSON(x any, options JSONOptions) any {
	if FirstBoxed(x) == nil {
		return x
	}
	v := ValueOf(x)
	if v.Type.Kind() != reflect.Pointer || v.Target().Address == nil {
		return &decoding{fatal: &json.InvalidUnmarshalError{Type: v.Type.described()}}
	}
	return &decoding{JSONOptions: options, target: v.Target()}
}

type decoding struct {
	JSONOptions
	target Value
	// As in encoding/json, a method's error is fatal, but a value of the wrong type does not stop the rest.
	fatal, first error
	// within is the innermost struct, and path the fields that lead to what is being decoded.
	within *Type
	path   []string
}

// jsonText is a valid JSON value, and its offset in the input.
type jsonText struct {
	data   []byte
	offset int64
}

func (d *decoding) UnmarshalJSON(data []byte) error {
	if d.fatal == nil {
		d.value(jsonText{data: data}, d.target)
	}
	return cmp.Or(d.fatal, d.first)
}

// members yields the keys and values of an object, or the values of an array.
func (d *decoding) members(text jsonText) iter.Seq2[jsonText, jsonText] {
	return func(yield func(key, value jsonText) bool) {
		decoder := json.NewDecoder(bytes.NewReader(text.data))
		_, _ = decoder.Token() // the text is valid, so nothing here can fail
		for d.fatal == nil && decoder.More() {
			var key jsonText
			if start := decoder.InputOffset(); text.data[0] == '{' {
				_, _ = decoder.Token()
				start += int64(bytes.IndexByte(text.data[start:], '"'))
				key = jsonText{text.data[start:decoder.InputOffset()], text.offset + start}
			}
			var value json.RawMessage
			_ = decoder.Decode(&value)
			if !yield(key, jsonText{value, text.offset + decoder.InputOffset() - int64(len(value))}) {
				return
			}
		}
	}
}

func (t jsonText) unquoted() (s string) {
	_ = json.Unmarshal(t.data, &s) // it is known to be a string
	return s
}

// placed adds to a mismatch the field in which it happened.
func (d *decoding) placed(err error) error {
	if mismatch, ok := err.(*json.UnmarshalTypeError); ok && d.within != nil { //nolint:errorlint // encoding/json does not unwrap either
		mismatch.Struct = cmp.Or(mismatch.Struct, d.within.described().Name())
		mismatch.Field = strings.TrimSuffix(strings.Join(d.path, ".")+"."+mismatch.Field, ".")
	}
	return err
}

// plain decodes into a compiled value that stands in for one of type t.
func (d *decoding) plain(text jsonText, into reflect.Value, t *Type) bool {
	decoder := json.NewDecoder(bytes.NewReader(text.data))
	if d.UseNumber {
		decoder.UseNumber()
	}
	if d.DisallowUnknownFields {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(into.Addr().Interface())
	switch mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err); {
	case err == nil:
		return true
	case isMismatch:
		if mismatch.Offset += text.offset; mismatch.Type == into.Type() {
			mismatch.Type = t.described()
		}
	case !strings.HasPrefix(err.Error(), "json: "):
		d.fatal = err
	}
	d.first = cmp.Or(d.first, d.placed(err))
	return false
}

// mismatch records that the text, which is not null, cannot be a t.
func (d *decoding) mismatch(text jsonText, t *Type) {
	var nothingFits chan int
	d.plain(text, reflect.ValueOf(&nothingFits).Elem(), t)
}

func addressOf(v Value) mem.Pointer { return mem.Of(&v.Address) }

// allocate makes a nil pointer point to a new variable.
func (v Value) allocate() {
	if v.Target().Address == nil {
		*mem.At[mem.Pointer](v.Address, 0) = v.Type.Elem().New().Address
	}
}

// usesMethod reports whether a cell's type decodes itself, and if so lets it.
func (d *decoding) usesMethod(text jsonText, v Value) bool {
	if method, ok := methodOn[func([]byte) error](v, true, "UnmarshalJSON"); ok {
		d.fatal = d.placed(method(text.data))
		return true
	}
	method, ok := methodOn[func([]byte) error](v, true, "UnmarshalText")
	switch {
	case !ok || text.data[0] == 'n':
		return false
	case text.data[0] == '"':
		d.fatal = d.placed(method([]byte(text.unquoted())))
	default:
		d.mismatch(text, v.Type)
	}
	return true
}

func (d *decoding) value(text jsonText, v Value) {
	kind, begins := v.Type.Kind(), text.data[0]
	switch {
	case leftToJSON[json.Unmarshaler, encoding.TextUnmarshaler](v):
		d.plain(text, v.Reflect(), v.Type)
	case kind != reflect.Pointer && d.usesMethod(text, v):
	case begins == 'n':
		if kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface {
			v.Reflect().SetZero()
		}
	case kind == reflect.Pointer:
		v.allocate()
		d.value(text, v.Target())
	case kind == reflect.Interface:
		d.held(text, v)
	case begins == '[' && (kind == reflect.Array || kind == reflect.Slice):
		d.list(text, v)
	case begins == '{' && kind == reflect.Map:
		d.entries(text, v)
	case begins == '{' && kind == reflect.Struct:
		d.fields(text, v)
	default:
		d.plain(text, v.Reflect(), v.Type)
	}
}

// held decodes into the pointer that an interface holds, or else replaces what it holds.
func (d *decoding) held(text jsonText, v Value) {
	if x := v.Interface(); x != nil && TypeOf(x).Kind() == reflect.Pointer {
		if target := ValueOf(x).Target(); target.Address != nil && target.Address != v.Address {
			d.value(text, target)
			return
		}
	}
	if len(v.Type.demands) > 0 {
		d.mismatch(text, v.Type)
	} else {
		d.plain(text, v.Reflect(), v.Type)
	}
}

// list decodes over the elements that are there, as encoding/json does.
func (d *decoding) list(text jsonText, v Value) {
	list, n := v.Reflect(), 0
	for _, item := range d.members(text) {
		if list.Kind() == reflect.Slice && n == list.Len() {
			list.Grow(1)
			list.SetLen(n + 1)
		}
		if n < list.Len() {
			d.value(item, v.Index(n))
			n++
		}
	}
	switch {
	case d.fatal != nil:
	case list.Kind() == reflect.Array:
		list.Slice(n, list.Len()).Clear()
	case n == 0:
		list.Set(reflect.MakeSlice(list.Type(), 0, 0))
	default:
		list.SetLen(n)
	}
}

func (d *decoding) entries(text jsonText, v Value) {
	m, sample := v.Reflect(), v.Type.Key().New().Reflect()
	isText := sample.Kind() == reflect.String || v.Type.Key().hasAny("UnmarshalText")
	if !isText && !sample.CanInt() && !sample.CanUint() {
		d.mismatch(text, v.Type)
		return
	}
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	for name, item := range d.members(text) {
		key, elem := v.Type.Key().New(), v.Type.Elem().New()
		switch d.value(item, elem); {
		case d.fatal != nil:
		case key.Type.hasAny("UnmarshalText"):
			d.value(name, key)
		case isText:
			key.Reflect().SetString(name.unquoted())
		case !setInteger(key.Reflect(), name.unquoted()):
			d.first = cmp.Or(d.first, d.placed(&json.UnmarshalTypeError{Value: "number " + name.unquoted(), Type: key.Type.described(), Offset: name.offset + 1}))
			continue
		}
		if d.fatal == nil {
			v.put(key, elem)
		}
	}
}

func setInteger(v reflect.Value, digits string) bool {
	if v.CanInt() {
		n, err := strconv.ParseInt(digits, 10, v.Type().Bits())
		v.SetInt(n)
		return err == nil
	}
	n, err := strconv.ParseUint(digits, 10, v.Type().Bits())
	v.SetUint(n)
	return err == nil
}

func (d *decoding) fields(text jsonText, v Value) {
	fields, within, path := jsonFields(v.Type), d.within, slices.Clip(d.path)
	defer func() { d.within, d.path = within, path }()
	for key, item := range d.members(text) {
		name := key.unquoted()
		i := slices.IndexFunc(fields, func(f jsonField) bool { return f.name == name })
		if i < 0 {
			i = slices.IndexFunc(fields, func(f jsonField) bool { return strings.EqualFold(f.name, name) })
		}
		if i < 0 {
			if d.DisallowUnknownFields {
				d.first = cmp.Or(d.first, fmt.Errorf("json: unknown field %q", name))
			}
			continue
		}
		field := fields[i]
		d.within, d.path = v.Type, path
		for _, embedded := range field.path[:len(field.path)-1] {
			d.path = append(d.path, embedded.Name)
		}
		d.path = append(d.path, field.name)
		if part, _ := field.in(v, true); field.isQuoted() && item.data[0] != 'n' {
			d.quoted(item, part)
		} else {
			d.value(item, part)
		}
	}
}

// quoted decodes a field whose tag says that it is written inside a string.
func (d *decoding) quoted(text jsonText, v Value) {
	what := "unquoted value"
	if text.data[0] == '"' {
		if inner := []byte(text.unquoted()); json.Valid(inner) {
			d.value(jsonText{inner, text.offset}, v)
			return
		}
		what = strconv.Quote(text.unquoted())
	}
	d.first = cmp.Or(d.first, fmt.Errorf("json: invalid use of ,string struct tag, trying to unmarshal %s into %s", what, v.Type.Name))
}
