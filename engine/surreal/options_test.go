package surreal

import "testing"

func TestANumberIsTheSimplestBetweenItsHighestCuts(t *testing.T) {
	d, unpatterned := newDice(13), 0
next:
	for range rounds(1000) {
		s := d.signs()
		var bounds [2][]Bound
		for side, sign := range []int{1, -1} {
			var terms []Number
			for n := range 7 {
				if cut, _, ok := s.Cut(sign, n); ok {
					terms = append(terms, must(cut.Number()))
				}
			}
			if terms != nil {
				bound, err := Progression(t.Context(), terms[2:]...)
				if err != nil { // as with ω, √ω, √√ω, …
					unpatterned++
					continue next
				}
				bounds[side] = []Bound{bound}
			}
		}
		if x := must(Simplest(t.Context(), bounds[0], bounds[1])); x != must(s.Number()) {
			t.Fatalf("the cuts of %v give %v", s, x)
		}
	}
	if unpatterned > rounds(300) {
		t.Errorf("the cuts of %d stalks have no pattern", unpatterned)
	}
}
