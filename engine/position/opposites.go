package position

import "slices"

// leastCancelled is the size from which a part is worth matching with its negative.
const leastCancelled = 12

// withoutOpposites drops each pair of parts of which one is the other with the
// players swapped: the second player wins such a pair by copying. Terms that
// lose no part stay as they are.
func withoutOpposites(terms []Term) []Term {
	total := 0
	for _, term := range terms {
		if mayCancel(term) {
			total += min(term.size(), 2*leastCancelled)
		}
	}
	if total < 2*leastCancelled {
		return terms
	}
	type place struct{ term, part int }
	waiting := map[string][]place{}
	parts := make([][]Term, len(terms))
	for i, term := range terms {
		if !mayCancel(term) {
			continue
		}
		if parts[i], _ = term.parts(); len(terms) == 1 && len(parts[i]) < 2 { // after an error, solving it says why
			return terms
		}
		for j, part := range parts[i] {
			if part.size() < leastCancelled {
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
