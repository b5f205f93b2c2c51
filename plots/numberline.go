package plots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/drawing"
)

const maxRiders = 4096

// NumberLine draws up to 4,096 positions of a table over their values. A value
// that is not a real number gets a hollow marker, at its stops or past the end
// of the line. Many stalks are pressed together; other figures that do not fit
// go on to further lines.
func NumberLine(ctx context.Context, t family.Table, palette Palette) (Picture, error) {
	if t.Len() > maxRiders {
		return Picture{}, fmt.Errorf("a number line carries at most %d positions, not %d: filter them, or draw a histogram", maxRiders, t.Len())
	}
	var riders []drawing.Rider
	for _, row := range t.Rows() {
		if row.Problem == "" {
			riders = append(riders, drawing.Rider{Position: row.Position, Name: row.Name, Value: row.Value, Spot: chart.Locate(row.Value)})
		}
	}
	if len(riders) == 0 {
		return Picture{}, errors.New("a number line needs at least one position with a value")
	}
	if err := sortRiders(ctx, riders); err != nil {
		return Picture{}, err
	}
	line, err := drawing.NumberLine(ctx, riders, palette.inks())
	if err != nil {
		return Picture{}, err
	}
	v := voiceOf(ctx)
	alt := v.Say("A number line with a position worth %s", chart.Label(riders[0].Value))
	if len(riders) > 1 {
		alt = v.Say("A number line with %d positions, from %s to %s", len(riders), chart.Label(riders[0].Value), chart.Label(riders[len(riders)-1].Value))
	}
	if missing := t.Len() - len(riders); missing > 0 {
		note := v.Say("Left out for want of a value: %d of %d", missing, t.Len())
		line, alt = drawing.Captioned(line, note, true), alt+". "+note
	}
	return sketched(line, plotMargin, alt)
}

// sortRiders puts equal values together. Games have no total order, so they go
// by the middle of their stops, and then by the side of it that they lie on.
func sortRiders(ctx context.Context, riders []drawing.Rider) error {
	type key struct {
		middle     surreal.Number
		side, seen int
	}
	keys := map[value.Value]key{}
	for _, r := range riders {
		if _, ok := keys[r.Value]; ok {
			continue
		}
		k := key{seen: len(keys)}
		var isNumber bool
		if k.middle, isNumber = r.Value.Surreal(); !isNumber {
			sum := new(big.Rat).Add(r.Spot.Low, r.Spot.High)
			k.middle = surreal.FromRat(sum.Quo(sum, big.NewRat(2, 1)))
			order, err := r.Value.Compare(ctx, value.OfSurreal(k.middle))
			if err != nil {
				return err
			}
			k.side = map[game.Order]int{game.Less: -1, game.Confused: 1, game.Greater: 2}[order]
		}
		keys[r.Value] = k
	}
	slices.SortStableFunc(riders, func(a, b drawing.Rider) int {
		x, y := keys[a.Value], keys[b.Value]
		return cmp.Or(x.middle.Cmp(y.middle), cmp.Compare(x.side, y.side), cmp.Compare(x.seen, y.seen))
	})
	return nil
}
