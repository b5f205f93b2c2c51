package drawing

import (
	"slices"

	"hackenbush/engine/position"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/sketch"
	"hackenbush/plots/internal/theme"
)

const (
	mostTeeth    = 1024 // stalks on one line
	longestTooth = 64
)

// isStalk reports one short stalk under ordinary rules, with its edges from the ground up.
func isStalk(p position.Position) bool {
	f, ok := p.Figure()
	if !ok || f.Len() > longestTooth || f.IsChildish() {
		return false
	}
	edges, _ := f.Dense()
	for i, e := range edges {
		if min(e.U, e.V) != i || max(e.U, e.V) != i+1 {
			return false
		}
	}
	return true
}

// combs draws stalks shoulder to shoulder, on as few lines as will hold them.
func combs(riders []Rider, palette Palette) []*sketch.Sketch {
	count := (len(riders) + mostTeeth - 1) / mostTeeth
	var lines []*sketch.Sketch
	for some := range slices.Chunk(riders, (len(riders)+count-1)/count) {
		lines = append(lines, comb(some, palette))
	}
	return lines
}

func comb(riders []Rider, palette Palette) *sketch.Sketch {
	const rise = 80
	// A pitch in whole tenths of a point stays even in SVG.
	pitch := float64((10*lineWidth+len(riders)-1)/len(riders)) / 10
	width := pitch * float64(len(riders))
	spots, tallest := make([]chart.Spot, len(riders)), 1
	for i, r := range riders {
		f, _ := r.Position.Figure()
		spots[i], tallest = r.Spot, max(tallest, f.Len())
	}
	unit := float64(min(15, 256/tallest))
	s := &sketch.Sketch{}
	line := newRuler(s, spots, width)
	var stalks sketch.Sketch
	ground(&stalks, -4, width+4, true)
	for i, r := range riders {
		x := pitch * (float64(i) + 0.5)
		tooth(&stalks, r.Position, palette, x, unit, pitch)
		s.Line(thread(min(0.5, pitch/5)), complex(x, rise-3), complex(line.mark(r.Spot, max(1.1, min(pitch/5, 2))), 0))
	}
	for level := 1; level < tallest && pitch < roomyPitch; level++ { // in place of joints
		y := complex(0, unit*float64(level))
		stalks.Line(sketch.Pen{Name: "level", Layer: jointLayer, Color: theme.Paper, Width: 0.8}, y, y+complex(width, 0))
	}
	s.Add(&stalks, rise*1i)
	return s
}

// roomyPitch is the least distance between stalks that leaves room for their usual strokes.
const roomyPitch = 5

func tooth(s *sketch.Sketch, p position.Position, palette Palette, x, unit, pitch float64) {
	f, _ := p.Figure()
	at := func(level int) point { return complex(x, unit*float64(level)) }
	for from, to := 0, 1; from < f.Len(); to++ {
		color := f.Edge(from).Color
		if pitch >= roomyPitch {
			s.Disc(jointPen, at(to), 1.5)
		}
		if to < f.Len() && f.Edge(to).Color == color {
			continue
		}
		if pitch >= roomyPitch {
			palette.stick(s, color, 1.5, at(from), at(to))
		} else {
			pen := sketch.Pen{Name: palette.Name(color) + " stick", Layer: stickLayer, Color: palette.Color(color), Width: max(min(pitch, 0.8), 0.65*pitch)}
			s.Line(pen, at(from), at(to))
		}
		from = to
	}
}
