package hb

// Sorted returns a list of values or positions from the least to the greatest. Each comes after
// every one that is less than it, so two neighbours may be confused. Equal ones keep their order.
//
//	Sorted([]Game{Int(3), Frac(1, 3), Int(-1)})  // [-1 1/3 3]
func Sorted[P Position](list []P) []P {
	positions := make([]Position, len(list))
	for i, p := range list {
		positions[i] = p
	}
	sorted := make([]P, len(list))
	for i, from := range OrderByValue(positions) {
		sorted[i] = list[from]
	}
	return sorted
}
