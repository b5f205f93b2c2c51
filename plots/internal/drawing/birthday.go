package drawing

import (
	"math"
	"slices"

	"hackenbush/engine/dyadic"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/linework"
)

// A Path leads down the birthday tree.
type Path struct {
	Signs    string // as many as are drawn
	End, Day string // the number it leads to and its birthday, if the signs do not get there
}

const dayHeight = 42

// A birth is a number in the tree.
type birth struct {
	signs      string
	label      *linework.Sketch
	parent, at point
}

// BirthdayTree draws the numbers born by a day, each under the one it is born
// from, and follows some paths, which come in order, on past that day.
func BirthdayTree(days int, paths []Path, palette Palette, v chart.Voice) *linework.Sketch {
	onPath := map[string]bool{}
	for _, p := range paths {
		for i := range len(p.Signs) + 1 {
			onPath[p.Signs[:i]] = true
		}
	}
	leaves := math.Exp2(float64(days))
	across := leaves * max(21, min(400/leaves, 110)) / 4 // from a number to those born from it
	s := &linework.Sketch{}
	places := map[string]point{}
	day := 0
	for row := []birth{{label: birthLabel("", paths)}}; len(row) > 0; day, across = day+1, max(across/2, 5) {
		spreadOut(row)
		var next []birth
		for _, b := range row {
			s.Add(b.label, b.at)
			if places[b.signs] = b.at; day > 0 {
				palette.stick(s, signColor(b.signs[day-1]), 1.2, b.parent-11i, b.at+11i)
				if onPath[b.signs] {
					s.Line(halo(6), b.parent-11i, b.at+11i)
				}
			}
			for i, signs := range []string{b.signs + "-", b.signs + "+"} {
				if day < days || onPath[signs] {
					next = append(next, birth{signs, birthLabel(signs, paths), b.at, b.at + complex(across*float64(2*i-1), -dayHeight)})
				}
			}
		}
		row = next
	}
	pathEnds(s, paths, places, -dayHeight*float64(day), v)
	left := s.Box().Left - 14
	for d := range day {
		s.TextBeside(asideFont, complex(left, -dayHeight*float64(d)), -1, v.Say("day %v", d))
	}
	return s
}

func birthLabel(signs string, paths []Path) *linework.Sketch {
	x, _ := dyadic.FromSigns(signs) // they are only + and -
	label := number(smallFont, chart.Fraction(x.Rat()))
	if slices.Contains(paths, Path{Signs: signs}) {
		return boxed(label)
	}
	return label
}

// spreadOut keeps the labels of a row off each other.
func spreadOut(row []birth) {
	wishes, widths := make([]float64, len(row)), make([]float64, len(row))
	for i, b := range row {
		wishes[i], widths[i] = real(b.at), 2*max(-b.label.Box().Left, b.label.Box().Right)
	}
	for i, x := range apart(wishes, widths, math.Inf(-1), math.Inf(1)) {
		row[i].at = complex(x, imag(row[i].at))
	}
}

// pathEnds draws, in a last row, the numbers whose paths are too long to follow.
func pathEnds(s *linework.Sketch, paths []Path, places map[string]point, y float64, v chart.Voice) {
	var row []birth
	for _, p := range paths {
		if p.End != "" {
			label := boxed(number(smallFont, p.End))
			label.Text(asideFont, -20i, v.Say("day %v", p.Day))
			label.Reserve(label.Box().Grown(2))
			row = append(row, birth{label: label, parent: places[p.Signs], at: complex(real(places[p.Signs]), y)})
		}
	}
	spreadOut(row)
	dotted := axisPen
	dotted.Name, dotted.Width, dotted.Dash, dotted.Gap = "skipped days", 1.2, 1.2, 2.8
	for _, b := range row {
		s.Add(b.label, b.at)
		s.Line(dotted, b.parent-12i, b.at+13i)
	}
}
