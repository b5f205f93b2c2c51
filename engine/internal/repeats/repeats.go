// Package repeats finds where the end of a sequence repeats itself.
package repeats

// Matches returns, for each shift p > 0, how many of the last values equal
// those p places before them. It is the Z algorithm, run from the end.
func Matches[T comparable](values []T) []int32 {
	last := len(values) - 1
	matches := make([]int32, len(values))
	for p, from, to := 1, 0, 0; p <= last; p++ {
		length := 0
		if p < to {
			length = min(to-p, int(matches[p-from]))
		}
		for p+length <= last && values[last-length] == values[last-p-length] {
			length++
		}
		if p+length > to {
			from, to = p, p+length
		}
		matches[p] = int32(length)
	}
	return matches
}
