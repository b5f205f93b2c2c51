package tally

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hackenbush/engine/dyadic"
)

// onBlack is the rule for a stick: (x + n) / 2^(n−1), for the least n ≥ 1 with x + n > 1.
func onBlack(x dyadic.Number) dyadic.Number {
	n := 1
	for x.Add(dyadic.Int(int64(n-1))).Sign() <= 0 {
		n++
	}
	return x.Add(dyadic.Int(int64(n))).Shift(1 - n)
}

func TestTalliesAgreeWithNumbers(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		var tallies []*Tally
		var numbers []dyadic.Number
		for range 400 {
			top := len(tallies) - 1
			switch choice := r.IntN(12); {
			case top < 0 || choice == 0:
				x := dyadic.Int(r.Int64N(400) - 200).Shift(-r.IntN(3) * r.IntN(70))
				tallies, numbers = append(tallies, Of(x)), append(numbers, x)
			case choice == 1 && top > 0:
				tallies[top-1], numbers[top-1] = tallies[top].Plus(tallies[top-1]), numbers[top].Add(numbers[top-1])
				tallies, numbers = slices.Delete(tallies, top, top+1), slices.Delete(numbers, top, top+1)
			case choice == 2:
				places, newPlaces := r.IntN(tallies[top].Places()+1), 3+r.IntN(100)
				head, x := numbers[top].Shift(places).Floor().Shift(-places), dyadic.Int(r.Int64N(99)-49).Shift(-3)
				if got := tallies[top].Head(places); got != head {
					t.Fatalf("%v to %d places is %v, not %v", numbers[top], places, head, got)
				}
				tallies[top].ReplaceHead(places, x, newPlaces)
				numbers[top] = x.Add(numbers[top].Sub(head).Shift(places - newPlaces))
			case choice%2 == 0:
				tallies[top].OnBlack()
				numbers[top] = onBlack(numbers[top])
			default:
				tallies[top].OnRed()
				numbers[top] = onBlack(numbers[top].Neg()).Neg()
			}
			if top = len(tallies) - 1; tallies[top].Number() != numbers[top] {
				t.Fatalf("the tally is %v, want %v", tallies[top].Number(), numbers[top])
			}
		}
	}
}
