package sketch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// mostSticks is more than fit on the paper.
const mostSticks = 400

// A drawing is what the editor holds: a figure, and perhaps sticks that do not reach the ground.
type drawing struct {
	Sticks   []stick            `json:"sticks"`
	At       map[int][2]float64 `json:"at"`
	Childish bool               `json:"childish"`
}

type stick struct {
	U     int        `json:"u"`
	V     int        `json:"v"`
	Color game.Color `json:"color"`
	Label string     `json:"label"`
	Foot  float64    `json:"foot"`
	Falls bool       `json:"falls"`
}

// drawingOf stands the figures of a position side by side, each as its picture shows it.
func drawingOf(p position.Position) (drawing, error) {
	whole, ok := p.Figure()
	switch {
	case !ok:
		return drawing{}, errors.New("a sketch holds finitely many sticks under one rule, and this position has something else: for a number, start from its StalkOf")
	case whole.Len() > mostSticks:
		return drawing{}, fmt.Errorf("a sketch holds at most %d sticks, and this figure has %d", mostSticks, whole.Len())
	}
	d := drawing{Sticks: []stick{}, At: map[int][2]float64{}, Childish: whole.IsChildish()}
	right := math.Inf(-1)
	for i, term := range p.Terms() {
		f, _ := term.(position.Figure)
		places, feet := plots.Places(f.Figure)
		shift := 0.0
		if i > 0 {
			shift = right + 1.5 - leftmost(places, feet)
		}
		for j, own := range f.Edges() {
			e := whole.Edge(len(d.Sticks)) // with the sum's vertex numbers
			s := stick{U: e.U, V: e.V, Color: e.Color, Label: f.Label(j)}
			for _, names := range [][2]int{{own.U, e.U}, {own.V, e.V}} {
				if at := places[names[0]]; names[0] != 0 {
					d.At[names[1]], right = [2]float64{rounded(at.X + shift), rounded(at.Y)}, max(right, at.X+shift)
				} else {
					s.Foot, right = rounded(feet[j]+shift), max(right, feet[j]+shift)
				}
			}
			d.Sticks = append(d.Sticks, s)
		}
	}
	return d, nil
}

func leftmost(places map[int]hackenbush.Point, feet map[int]float64) float64 {
	left := math.Inf(1)
	for _, p := range places {
		left = min(left, p.X)
	}
	for _, x := range feet {
		left = min(left, x)
	}
	return left
}

// rounded keeps the Go that the editor writes short. Adding 0 turns −0 into 0.
func rounded(x float64) float64 { return math.Round(x*100)/100 + 0 }

// figure returns what stands, and for each of its edges the index of its stick.
func (d drawing) figure() (f hackenbush.Figure, indexes []int, err error) {
	if len(d.Sticks) > mostSticks {
		return f, nil, fmt.Errorf("a sketch holds at most %d sticks, and this figure has %d", mostSticks, len(d.Sticks))
	}
	var edges []hackenbush.Edge
	var labels []string
	places, feet := map[int]hackenbush.Point{}, map[int]float64{}
	for i, s := range d.Sticks {
		if s.Color < game.Black || s.Color > game.Green {
			return f, nil, fmt.Errorf("stick %d has no colour", i)
		}
		for _, v := range []int{s.U, s.V} {
			switch at, placed := d.At[v]; {
			case v != 0 && !placed:
				return f, nil, fmt.Errorf("vertex %d has no place", v)
			case s.Falls:
			case v == 0:
				feet[len(edges)] = s.Foot
			default:
				places[v] = hackenbush.Point{X: at[0], Y: at[1]}
			}
		}
		if !s.Falls {
			edges, labels, indexes = append(edges, hackenbush.Edge{U: s.U, V: s.V, Color: s.Color}), append(labels, s.Label), append(indexes, i)
		}
	}
	if f, err = hackenbush.New(edges...); err != nil {
		return f, nil, err
	}
	if f, err = f.WithChildish(d.Childish).WithLabels(labels); err != nil {
		return f, nil, err
	}
	if f, err = f.WithPlaces(places); err != nil {
		return f, nil, err
	}
	f, err = f.WithFeet(feet)
	return f, indexes, err
}

// encode writes the figure's own JSON. If some sticks fall, the whole drawing
// follows under a key that other readers pass over.
func (d drawing) encode(f hackenbush.Figure) ([]byte, error) {
	data, err := f.MarshalJSON()
	if err != nil || f.Len() == len(d.Sticks) {
		return append(data, '\n'), err
	}
	whole, err := json.Marshal(d)
	return fmt.Appendf(bytes.TrimSuffix(data, []byte("}")), ",\"sketch\":%s}\n", whole), err
}

// decode reads a file that holds the position p. The figure in it has the last
// word, as someone may have edited it.
func decode(data []byte, p position.Position) (drawing, error) {
	var file struct{ Sketch *drawing }
	if stored, ok := p.Figure(); ok && json.Unmarshal(data, &file) == nil && file.Sketch != nil {
		if f, _, err := file.Sketch.figure(); err == nil && f == stored {
			return *file.Sketch, nil
		}
	}
	return drawingOf(p)
}
