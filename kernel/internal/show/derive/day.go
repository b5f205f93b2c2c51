package derive

import (
	"context"
	"fmt"
	"math/bits"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

const (
	lastDay     = 4
	lastFullDay = 2 // after it there are too many sets to give each a row
)

// A Day is all that can be made, by Conway's first rule, from the numbers born before it.
type Day struct {
	Old []value.Value // least first
	// Sets are the rows, as left sets, and the columns, as right sets. They are
	// all the sets of old numbers if Full, and otherwise those of at most one.
	Sets    [][]value.Value
	Full    bool
	Grid    [][]*Birth // nil where the pair is not well formed
	Numbers []*Birth   // least first
}

// A Birth is a number, with the forms of one day that are equal to it.
type Birth struct {
	Value value.Value
	IsNew bool
	Count int                // of all its forms
	Forms [][2][]value.Value // those in the grid
}

// Pairs counts all pairs of sets of old numbers.
func (d Day) Pairs() int64 { return 1 << (2 * len(d.Old)) }

// WellFormed counts the pairs that are numbers.
func (d Day) WellFormed() (count int) {
	for _, b := range d.Numbers {
		count += b.Count
	}
	return count
}

// Creation returns one day of the creation of the numbers.
func Creation(ctx context.Context, day int) (Day, error) {
	if day < 0 || day > lastDay {
		return Day{}, fmt.Errorf("the forms are shown for a day from 0 to %d, not %d: NumbersBornBy lists the numbers of later days", lastDay, day)
	}
	all, err := game.NumbersBornBy(ctx, day)
	if err != nil {
		return Day{}, err
	}
	d, births := Day{Full: day <= lastFullDay}, map[value.Value]*Birth{}
	for i, g := range all {
		b := &Birth{Value: value.OfGame(g), IsNew: i%2 == 0} // each gap gets one new number
		if d.Numbers, births[b.Value] = append(d.Numbers, b), b; !b.IsNew {
			d.Old = append(d.Old, b.Value)
		}
	}
	members := d.chooseSets()
	for row, left := range members {
		d.Grid = append(d.Grid, make([]*Birth, len(members)))
		for column, right := range members {
			greatest, least := bits.Len(left)-1, min(bits.TrailingZeros(right), len(d.Old))
			if greatest >= least {
				continue
			}
			v, err := value.Bracket(ctx, d.Sets[row], d.Sets[column])
			if err != nil {
				return Day{}, err
			}
			b, alike := births[v], 1
			if !d.Full { // any numbers below the greatest, and above the least, may join
				alike = 1 << (max(greatest, 0) + max(len(d.Old)-1-least, 0))
			}
			d.Grid[row][column], b.Count, b.Forms = b, b.Count+alike, append(b.Forms, [2][]value.Value{d.Sets[row], d.Sets[column]})
		}
	}
	return d, nil
}

// chooseSets fills in Sets, smallest first, and returns them with one bit for each old number.
func (d *Day) chooseSets() (members []uint) {
	for size := 0; size <= 1 || d.Full && size <= len(d.Old); size++ {
		for set := range uint(1) << len(d.Old) {
			if bits.OnesCount(set) != size {
				continue
			}
			var values []value.Value
			for i, v := range d.Old {
				if set>>i&1 == 1 {
					values = append(values, v)
				}
			}
			members, d.Sets = append(members, set), append(d.Sets, values)
		}
	}
	return members
}
