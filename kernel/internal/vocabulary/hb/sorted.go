package hb

import (
	"hackenbush/engine/family"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/cells/fail"
)

// OrderByValue is the compiled half of Sorted. It returns the indices of the positions in their order.
//
//cells:hidden
func OrderByValue(positions []Position) (order []int) {
	var values []value.Value
	indices := map[value.Value][]int{}
	for i, p := range positions {
		v := Value(p).v
		if indices[v] = append(indices[v], i); len(indices[v]) == 1 {
			values = append(values, v)
		}
	}
	if err := family.SortValues(cell().Context, values); err != nil {
		fail.Fail(err)
	}
	for _, v := range values {
		order = append(order, indices[v]...)
	}
	return order
}
