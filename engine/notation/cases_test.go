package notation_test

import (
	"errors"
	"testing"

	"hackenbush/engine/internal/cases"
	"hackenbush/engine/notation"
)

func TestSharedCases(t *testing.T) {
	type row struct{ Input, Figure, Value, Error string }
	for _, file := range []string{"values.jsonl", "typed.jsonl", "surreals.jsonl"} {
		t.Run(file, func(t *testing.T) {
			for _, c := range cases.Read[row](t, file) {
				if c.Figure != "" {
					continue
				}
				got, err := notation.Evaluate(t.Context(), c.Input, nil)
				if c.Error != "" {
					if _, ok := errors.AsType[*notation.Error](err); !ok {
						t.Errorf("%s = %v, %v; want an error: %s", c.Input, got, err, c.Error)
					}
					continue
				}
				if err != nil {
					t.Errorf("%s: %v", c.Input, err)
					continue
				}
				if got.String() == c.Value {
					continue
				}
				want, err := notation.Value(t.Context(), c.Value)
				if v, ok := got.Value(); err != nil || !ok || v.IsNumber() || v != want {
					t.Errorf("%s = %v, want %s (%v)", c.Input, got, c.Value, err)
				}
			}
		})
	}
}
