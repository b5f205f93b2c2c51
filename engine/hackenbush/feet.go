package hackenbush

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
)

// Feet returns, by edge number, the x at which edges are drawn to meet the
// ground. It is nil if none was chosen. All these ends are the one vertex 0, so
// its place alone could not tell them apart.
func (f Figure) Feet() map[int]float64 {
	if f.feet == "" {
		return nil
	}
	feet := map[int]float64{}
	for edge, p := range unpackPlaces(f.feet) {
		feet[edge] = p.X
	}
	return feet
}

// WithFeet returns f with feet chosen for some or all of its edges on the ground.
func (f Figure) WithFeet(feet map[int]float64) (Figure, error) {
	places, edges := map[int]Point{}, map[int]bool{}
	for _, i := range slices.Sorted(maps.Keys(feet)) {
		switch x := feet[i]; {
		case i < 0 || i >= f.Len():
			return Figure{}, fmt.Errorf("edge %d is given a foot, but the figure has %s, counted from 0", i, edgeCount(f.Len()))
		case min(f.Edge(i).U, f.Edge(i).V) != 0:
			return Figure{}, fmt.Errorf("edge %d is given a foot, but it does not touch the ground", i)
		case math.IsNaN(x) || math.IsInf(x, 0):
			return Figure{}, fmt.Errorf("the foot of edge %d, at %g, is not finite", i, x)
		}
		places[i], edges[i] = Point{X: feet[i]}, true
	}
	f.feet = packPlaces(places, edges)
	return f, nil
}

// feetWithout packs the feet of the edges that stay when one is cut. No other edge on the ground can fall.
func (f Figure) feetWithout(cut int) string {
	if f.feet == "" {
		return ""
	}
	feet, kept, edges := unpackPlaces(f.feet), map[int]Point{}, map[int]bool{}
	next := 0
	for i, stands := range f.standingWithout(cut) {
		if stands {
			if p, ok := feet[i]; ok {
				kept[next], edges[next] = p, true
			}
			next++
		}
	}
	return packPlaces(kept, edges)
}

func (f Figure) readFeet(raw json.RawMessage) (Figure, error) {
	if raw == nil {
		return f, nil
	}
	feet, ok := readIndexed[float64](raw)
	if !ok {
		return Figure{}, errors.New(`"feet" must give edges on the ground an x, as in {"0":-0.5}`)
	}
	return f.WithFeet(feet)
}
