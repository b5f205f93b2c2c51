package hb

import "hackenbush/engine/family"

// Grid sets a table of two parameters out as a grid of its values, as the books
// do, also in plain text and when it is saved as .md, .tex, .html or .csv.
//
//	Tabulate2(1, 4, 1, 8, Cutcake).Grid()
func (t Table) Grid() Table { return Table{must(t.t.WithLayout(family.AsGrid))} }

// List gives each position a row of its own, with its picture, where the table would show as a grid.
func (t Table) List() Table { return Table{must(t.t.WithLayout(family.AsList))} }
