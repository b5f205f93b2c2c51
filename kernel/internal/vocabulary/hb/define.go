package hb

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hackenbush/engine/position"
	"hackenbush/engine/rules"
	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/vocabulary/running"
)

// namedGames are the user's games that figure notation reads in this notebook.
var namedGames running.Setting[[]rules.Notation]

// RulesOfAny are Rules that have forgotten the type of their states.
//
//cells:hidden
type RulesOfAny struct {
	Name      string
	Impartial bool
	Moves     func(any, Color) []any
	Breaks    func(any, Color) [][]any
	Split     func(any) []any
	Picture   func(any) string
	Read      func(string) any
}

// DefineOfAny is the compiled half of Define, which cells instantiate from source.
//
//cells:hidden
func DefineOfAny(r RulesOfAny) func(state any) Position {
	if r.Moves == nil && r.Breaks == nil {
		failf("the rules have no moves: give Moves, a function from a state and a player to the states that they can move to")
	}
	g := rules.Game[any]{
		Name: strings.ToLower(r.Name), Impartial: r.Impartial, Moves: r.Moves, Breaks: r.Breaks,
		Format: func(state any) string { return fmt.Sprint(state) },
		Parse:  func(text string) (any, error) { return attempt(func() any { return r.Read(text) }) },
		// Any cell may declare again a function or a variable on which the rules rest.
		Version: running.CellsRun.Get,
	}
	if r.Split != nil {
		g.Split = func(parts []any, state any) []any { return append(parts, r.Split(state)...) }
	}
	if r.Picture != nil {
		g.Diagram = func(state any) rules.Diagram { return rules.Rows(r.Picture(state)) }
	}
	defined := rules.Define(g)
	if g.Name != "" {
		must(g.Name, position.CheckName(g.Name))
		others := slices.DeleteFunc(slices.Clone(namedGames.Get()), func(old rules.Notation) bool { return old.Name() == g.Name })
		namedGames.Set(append(others, defined))
	}
	return func(state any) Position {
		s := defined.At(state)
		return wrap(position.At(must(s, s.Check())))
	}
}

// ReadState reads a string, or the whole numbers of a state in order, as fmt.Sprint prints them.
//
//cells:hidden
func ReadState(text string, pointer any) {
	_, plain := celltype.Unbox(pointer)
	state := reflect.ValueOf(plain).Elem()
	if state.Kind() == reflect.String {
		state.SetString(strings.ReplaceAll(text, "\r\n", "\n"))
		return
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{}[],", r) })
	fields := wholeFields(state)
	if len(words) != len(fields) {
		failf("a state of this game has %d whole numbers, and %.40q has %d", len(fields), text, len(words))
	}
	for i, field := range fields {
		if n, err := strconv.ParseInt(words[i], 10, field.Type().Bits()); field.CanInt() && err == nil {
			field.SetInt(n)
		} else if n, err := strconv.ParseUint(words[i], 10, field.Type().Bits()); field.CanUint() && err == nil {
			field.SetUint(n)
		} else {
			failf("%.40q is not a whole number that a state of this game can hold", words[i])
		}
	}
}

// wholeFields lists the whole numbers in a value, each ready to be set.
func wholeFields(v reflect.Value) (fields []reflect.Value) {
	switch {
	case v.CanInt() || v.CanUint():
		return []reflect.Value{reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()} // also if it is not exported
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			fields = append(fields, wholeFields(v.Index(i))...)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fields = append(fields, wholeFields(v.Field(i))...)
		}
	default:
		failf("this game needs Read in its Rules, to turn text back into a state")
	}
	return fields
}
