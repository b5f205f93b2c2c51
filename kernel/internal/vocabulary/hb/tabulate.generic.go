package hb

// Tabulate returns a table of what build gives for each n from first to last, both included.
// Build returns a Position or a Game. A row that fails says so, and the others stand. After an
// interrupt, LastTable has the finished rows.
//
//	Tabulate(1, 12, Kayles)
//	Tabulate(0, 6, func(n int) Position { return Arch(1, n) })
func Tabulate[P Position](first, last int, build func(n int) P) Table {
	if positions, ok := any(build).(func(int) Position); ok || build == nil {
		return TabulatePositions(first, last, positions)
	}
	return TabulatePositions(first, last, func(n int) Position { return build(n) })
}

// Tabulate2 is Tabulate for two parameters: it has a row for each m with each n.
//
//	Tabulate2(1, 6, 1, 6, func(m, n int) Position { return Childish(Arch(m, n)) })
func Tabulate2[P Position](firstM, lastM, firstN, lastN int, build func(m, n int) P) Table {
	if positions, ok := any(build).(func(int, int) Position); ok || build == nil {
		return Tabulate2Positions(firstM, lastM, firstN, lastN, positions)
	}
	return Tabulate2Positions(firstM, lastM, firstN, lastN, func(m, n int) Position { return build(m, n) })
}
