package chart

import (
	"fmt"
	"slices"

	"hackenbush/engine/family"
)

// A Voice is fmt.Sprintf in the reader's language. A nil one speaks English.
type Voice func(format string, args ...any) string

// Say writes a label.
func (v Voice) Say(format string, args ...any) string {
	if v == nil {
		return fmt.Sprintf(format, args...)
	}
	return v(format, args...)
}

// Word writes a label that has no arguments.
func (v Voice) Word(english string) string {
	if v == nil {
		return english
	}
	return v(english)
}

// Quantity names what a table's values are. A heading of the user's own stays as it is.
func (v Voice) Quantity(t family.Table) string {
	ours := []family.Measure{family.ValueColumn, family.Birthday, family.Temperature, family.AtomicWeight, "count"}
	if !slices.Contains(ours, family.Measure(t.Quantity())) {
		return t.Quantity()
	}
	return v.Word(t.Quantity())
}
