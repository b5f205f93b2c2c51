package family

import (
	"fmt"
	"slices"
)

// A Layout says how a table of two parameters is set out. It is not saved with the table.
type Layout uint8

const (
	// Usual is a grid on screen if that loses nothing that was asked for, and otherwise a list.
	Usual Layout = iota
	// AsGrid has a row for each value of the first parameter, and a column for each of the second.
	AsGrid
	// AsList has a row for each position.
	AsList
)

// Layout returns how the table is to be set out.
func (t Table) Layout() Layout { return t.layout }

// WithLayout returns the table set out in another way.
func (t Table) WithLayout(layout Layout) (Table, error) {
	if layout == AsGrid {
		if _, err := t.Grid(); err != nil {
			return Table{}, err
		}
	}
	t.layout = layout
	return t, nil
}

// A Matrix holds the values of a table by its two parameters.
type Matrix struct {
	Ms, Ns []int // rising
	// Entries[i][j] is for Ms[i] and Ns[j]. It is empty if the table has no such
	// row, and holds the outcome of a position that has one but no value.
	Entries [][]Entry
	// Whole reports that the table has every entry, in this order, and no names or added columns.
	Whole bool
}

// Grid returns the values of a table of two parameters.
func (t Table) Grid() (Matrix, error) {
	if len(t.parameters) != 2 {
		return Matrix{}, fmt.Errorf("a grid needs a table over two parameters, as from Tabulate2, and this has %d", len(t.parameters))
	}
	var g Matrix
	for _, r := range t.rows {
		g.Ms, g.Ns = append(g.Ms, r.M), append(g.Ns, r.N)
	}
	g.Ms, g.Ns = slices.Compact(slices.Sorted(slices.Values(g.Ms))), slices.Compact(slices.Sorted(slices.Values(g.Ns)))
	if len(g.Ms) > MaxRows/max(1, len(g.Ns)) {
		return Matrix{}, fmt.Errorf("the grid would be %d by %d, and may have at most %d entries", len(g.Ms), len(g.Ns), MaxRows)
	}
	for range g.Ms {
		g.Entries = append(g.Entries, make([]Entry, len(g.Ns)))
	}
	g.Whole = len(t.rows) > 0 && len(t.rows) == len(g.Ms)*len(g.Ns) && len(t.columns) == 0 && !t.HasNames()
	for at, r := range t.rows {
		i, _ := slices.BinarySearch(g.Ms, r.M)
		j, _ := slices.BinarySearch(g.Ns, r.N)
		g.Entries[i][j], g.Whole = r.entry().tidy(), g.Whole && at == i*len(g.Ns)+j
		if outcome, known := r.Outcome(); known && r.Problem == inMisere {
			g.Entries[i][j] = Entry{Text: outcome.String()}
		}
	}
	return g, nil
}

// Label returns the entry that heads row i: its value of the first parameter.
func (g Matrix) Label(i int) Entry { return intEntry(int64(g.Ms[i])) }
