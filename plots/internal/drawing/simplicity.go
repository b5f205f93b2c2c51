package drawing

import (
	"math"
	"math/big"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

const (
	simplicityWidth = 380
	farOff          = 34 // how far past the end of the scale a distant bound stands
	leastGap        = 7  // between a bound and the chosen number, however close they are
)

// A window is the part of the line around a number, measured from it in steps of 1/2^k.
type window struct {
	centre    dyadic.Number
	low, high float64
}

// steps returns where a bound lies. A game counts as its stop on one side.
func (w window) steps(bound value.Value, side float64) float64 {
	spot := chart.Locate(bound)
	r := spot.Low
	if side > 0 {
		r = spot.High
	}
	if r == nil {
		return math.Inf(int(side))
	}
	offset := new(big.Float).SetPrec(64).SetRat(new(big.Rat).Sub(r, w.centre.Rat()))
	steps, _ := offset.SetMantExp(offset, w.centre.Exponent()).Float64()
	return steps
}

func (w window) across(steps float64) float64 {
	return simplicityWidth * (steps - w.low) / (w.high - w.low)
}

// SimplicityLine shades what lies between two bounds, either of which may be nil, and marks
// the number chosen there. Older numbers have taller ticks, so the chosen one stands out.
func SimplicityLine(lower, upper *value.Value, chosen value.Value, palette Palette) *linework.Sketch {
	s := &linework.Sketch{}
	bounds := []struct {
		value  *value.Value
		player game.Color
		side   float64
	}{{lower, game.Black, -1}, {upper, game.Red, 1}}
	g, isShort := chosen.Game()
	centre, isDyadic := g.Number()
	toScale := isShort && isDyadic
	w := window{centre, -1.2, 1.2}
	if toScale && centre.IsInt() {
		w.low, w.high = -2.2, 2.2
		for _, v := range []*value.Value{lower, upper, {}} { // with 0, if they are near
			if v != nil && math.Abs(w.steps(*v, 1)) <= 7 {
				w.low, w.high = min(w.low, w.steps(*v, 1)-0.7), max(w.high, w.steps(*v, 1)+0.7)
			}
		}
	}
	middle, top := w.across(0), 26.0
	if toScale {
		top = w.ticks(s)
	}
	ends, shade := []float64{-8, simplicityWidth + 8}, []float64{-8, simplicityWidth + 8}
	for i, b := range bounds {
		if b.value == nil {
			continue
		}
		x := w.across(0.7 * b.side)
		if steps := w.steps(*b.value, b.side); !toScale {
			axisBreak(s, w.across(0.35*b.side))
		} else if w.low <= steps && steps <= w.high {
			x = middle + b.side*max(leastGap, b.side*(w.across(steps)-middle))
		} else {
			axisBreak(s, ends[i]+2*b.side)
			x = ends[i] + b.side*farOff
			ends[i] = x + 16*b.side
		}
		shade[i] = x
		ink := palette.Color(b.player)
		ring(s, linework.Pen{Color: ink}, complex(x, 0), 3.4)
		label := number(linework.Font{Size: plainFont.Size, Color: ink}, chart.Label(*b.value))
		clear := max(b.side*(x-middle), label.Box().Width()/2+3)
		s.Add(label, complex(middle+b.side*clear-label.Box().Middle(), -19))
	}
	axis(s, ends[0], ends[1])
	s.Line(halo(9), complex(shade[0], 0), complex(shade[1], 0))
	at := complex(middle, 0)
	s.Line(linework.Pen{Name: "chosen", Layer: stickLayer, Color: theme.Ink, Width: 1.8}, at, at+complex(0, top))
	s.Disc(jointPen, at, 3)
	s.Add(boxed(number(linework.Font{Size: 12, Color: theme.Ink}, chart.Label(chosen))), at+complex(0, top+14))
	return s
}

// ticks draws the numbers near the centre, and returns how tall the centre's own tick is to be.
func (w window) ticks(s *linework.Sketch) float64 {
	type tick struct {
		number  dyadic.Number
		quarter int
		younger float64 // than the centre, in days
	}
	var ticks []tick
	var oldest, youngest float64
	for quarter := int(math.Ceil(4 * w.low)); float64(quarter) <= 4*w.high; quarter++ {
		x := w.centre.Add(dyadic.Int(int64(quarter)).Shift(-2 - w.centre.Exponent()))
		days, _ := new(big.Int).Sub(x.Birthday(), w.centre.Birthday()).Float64()
		days = max(days, -8) // the far older all look alike
		ticks, oldest, youngest = append(ticks, tick{x, quarter, days}), min(oldest, days), max(youngest, days)
	}
	height := func(days float64) float64 {
		age := (youngest - days) / (youngest - oldest)
		return 4 + 44*age*math.Sqrt(age)
	}
	for _, t := range ticks {
		if t.quarter == 0 {
			continue
		}
		foot := complex(w.across(float64(t.quarter)/4), 0)
		tip := foot + complex(0, height(t.younger))
		s.Line(axisPen, foot, tip)
		label := number(asideFont, chart.Fraction(t.number.Rat()))
		room := w.across(1) - w.across(0)
		if !w.centre.IsInt() && t.quarter%2 == 0 && label.Box().Width() < room/3 || t.quarter%4 == 0 && label.Box().Width() < room-4 {
			s.Add(label, tip+complex(0, 2-label.Box().Bottom))
		}
	}
	return height(0)
}

// boxed highlights a label.
func boxed(label *linework.Sketch) *linework.Sketch {
	box := label.Box().Grown(1.5)
	box.Left, box.Right = box.Left-1.5, box.Right+1.5
	label.Line(halo(0), box.Corners()...)
	return label
}
