// Package footprint measures the states of users' games, which are kept as map keys.
package footprint

import (
	"errors"
	"fmt"
	"reflect"
)

// Of estimates the bytes of a state, and refuses one that cannot be a map key.
func Of[S comparable](state S) (int64, error) {
	v := reflect.ValueOf(&state).Elem()
	behind, err := bytesBehind(v)
	return int64(v.Type().Size()) + behind, err
}

func bytesBehind(v reflect.Value) (int64, error) {
	switch v.Kind() {
	case reflect.String:
		return int64(v.Len()), nil
	case reflect.Interface:
		if !v.IsNil() {
			behind, err := bytesBehind(v.Elem())
			return int64(v.Elem().Type().Size()) + behind, err
		}
	case reflect.Struct:
		return total(v.NumField(), v.Field)
	case reflect.Array:
		if kind := v.Type().Elem().Kind(); kind > reflect.Uintptr {
			return total(v.Len(), v.Index)
		}
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		if !v.Equal(v) {
			return 0, errors.New("a state holds NaN, so it is not equal to itself")
		}
	case reflect.Slice, reflect.Map, reflect.Func:
		return 0, fmt.Errorf("a state holds a %s, which cannot be compared: use an array, a string or a struct", v.Type())
	}
	return 0, nil
}

func total(count int, item func(int) reflect.Value) (bytes int64, err error) {
	for i := range count {
		behind, err := bytesBehind(item(i))
		if err != nil {
			return 0, err
		}
		bytes += behind
	}
	return bytes, nil
}

// Holds reports whether a type is of one of these kinds, or has a field or an element that is.
func Holds(t reflect.Type, kinds ...reflect.Kind) bool {
	for _, kind := range kinds {
		if t.Kind() == kind {
			return true
		}
	}
	switch t.Kind() {
	case reflect.Array:
		return Holds(t.Elem(), kinds...)
	case reflect.Struct:
		for field := range t.Fields() {
			if Holds(field.Type, kinds...) {
				return true
			}
		}
	}
	return false
}
