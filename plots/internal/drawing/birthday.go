package drawing

import (
	"strconv"

	"hackenbush/engine/dyadic"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/sketch"
)

// A Path leads down the birthday tree.
type Path struct {
	Signs    string // as many as are drawn
	End, Day string // the number it leads to and its birthday, if the signs do not get there
}

const dayHeight = 42

type birthdayTree struct {
	sketch  sketch.Sketch
	palette Palette
	days    int
	paths   []Path
	onPath  map[string]bool
	leaf    float64 // the room for each number of the last full day
}

// BirthdayTree draws the numbers born by a day, each under the one it is born
// from, and follows some paths on past that day.
func BirthdayTree(days int, paths []Path, palette Palette) *sketch.Sketch {
	t := &birthdayTree{palette: palette, days: days, paths: paths, onPath: map[string]bool{}, leaf: max(21, 400/float64(int(1)<<days))}
	deepest := days
	for _, p := range paths {
		deepest = max(deepest, len(p.Signs))
		for i := range len(p.Signs) + 1 {
			t.onPath[p.Signs[:i]] = true
		}
	}
	t.leaf = min(t.leaf, 110)
	t.grow("", 0)
	left := t.sketch.Box().Left - 14
	for day := range deepest + 1 {
		t.sketch.TextBeside(asideFont, complex(left, -dayHeight*float64(day)), -1, "day "+strconv.Itoa(day))
	}
	return &t.sketch
}

func (t *birthdayTree) grow(signs string, at point) {
	x, _ := dyadic.FromSigns(signs) // they are only + and -
	label := number(smallFont, chart.Fraction(x.Rat()))
	ends := 0.0
	for _, p := range t.paths {
		switch {
		case p.Signs != signs:
		case p.End == "":
			label = boxed(number(smallFont, chart.Fraction(x.Rat())))
		default:
			ellipsis(&t.sketch, at-20i, 3.5i)
			end, place := boxed(number(smallFont, p.End)), at-complex(0, dayHeight+28*ends)
			t.sketch.Add(end, place)
			t.sketch.TextBeside(asideFont, place+complex(end.Box().Right+5, 0), 1, "day "+p.Day)
			ends++
		}
	}
	t.sketch.Add(label, at)
	// Past the last full day only paths go on, and their steps shrink so that they keep their order.
	across := t.leaf * float64(int(1)<<t.days) / float64(int(4)<<len(signs))
	if len(signs) >= t.days {
		across = max(across, 5)
		if t.onPath[signs+"-"] && t.onPath[signs+"+"] {
			across = max(across, 20)
		}
	}
	for i, sign := range []byte("-+") {
		next := signs + string(sign)
		if len(next) > t.days && !t.onPath[next] {
			continue
		}
		to := at + complex(across*float64(2*i-1), -dayHeight)
		from, end := at-11i, to+11i
		t.palette.stick(&t.sketch, signColor(sign), 1.2, from, end)
		if t.onPath[next] {
			t.sketch.Line(halo(6), from, end)
		}
		t.grow(next, to)
	}
}
