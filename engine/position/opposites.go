package position

import "slices"

// leastCancelled is the size from which a part is worth matching with its negative.
const leastCancelled = 12

// withoutOpposites drops each pair of parts of which one is the other with the
// players swapped: the second player wins such a pair by copying. Terms that
// lose no part stay as they are.
func withoutOpposites(terms []Term) []Term {
	paired := pairedSizes(terms)
	if len(paired) == 0 {
		return terms
	}
	type place struct{ term, part int }
	waiting := map[string][]place{}
	parts := make([][]Term, len(terms))
	for i, term := range terms {
		if !mayCancel(term) {
			continue
		}
		parts[i], _ = term.parts() // after an error, solving the term says why
		for j, part := range parts[i] {
			if !paired[part.size()] {
				continue
			}
			if opposite := spelling(part.neg()); len(waiting[opposite]) > 0 {
				other := waiting[opposite][0]
				waiting[opposite] = waiting[opposite][1:]
				parts[i][j], parts[other.term][other.part] = nil, nil
			} else {
				own := spelling(part)
				waiting[own] = append(waiting[own], place{i, j})
			}
		}
	}
	var kept []Term
	for i, term := range terms {
		if slices.Contains(parts[i], nil) {
			kept = append(kept, Of(parts[i]...).Terms()...)
		} else {
			kept = append(kept, term)
		}
	}
	return kept
}

// pairedSizes returns the sizes that several parts have. It is much quicker than to spell them out.
func pairedSizes(terms []Term) (paired map[int]bool) {
	if len(terms) == 1 && terms[0].size() < 2*leastCancelled {
		return nil
	}
	var sizes []int
	for _, term := range terms {
		if !mayCancel(term) {
			continue
		}
		if f, ok := term.(Figure); ok {
			for _, group := range f.Components() {
				sizes = append(sizes, len(group))
			}
			continue
		}
		parts, _ := term.parts()
		for _, part := range parts {
			sizes = append(sizes, part.size())
		}
	}
	slices.Sort(sizes)
	paired = map[int]bool{}
	for i := 1; i < len(sizes); i++ {
		if sizes[i] == sizes[i-1] && sizes[i] >= leastCancelled {
			paired[sizes[i]] = true
		}
	}
	return paired
}

// mayCancel leaves out bare values, which need no search, and games in which play might not end.
func mayCancel(term Term) bool {
	switch t := term.(type) {
	case Figure, Heaps:
		return t.size() >= leastCancelled
	case Custom:
		return t.state.Concurrent() && t.state.Readable() && !t.state.Loopy() && t.size() >= leastCancelled
	}
	return false
}

// spelling is the same text for parts that are alike.
func spelling(part Term) string {
	if board, ok := part.(Custom); ok {
		return Of(customs(board.state.Parts())...).String()
	}
	return part.text()
}
