package drawing

import (
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/linework"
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
func combs(riders []Rider, palette Palette) []*linework.Sketch {
	count := (len(riders) + mostTeeth - 1) / mostTeeth
	var lines []*linework.Sketch
	for some := range slices.Chunk(riders, (len(riders)+count-1)/count) {
		lines = append(lines, comb(some, palette))
	}
	return lines
}

func comb(riders []Rider, palette Palette) *linework.Sketch {
	const rise = 80
	// A pitch in whole tenths of a point stays even in SVG.
	pitch := float64((10*lineWidth+len(riders)-1)/len(riders)) / 10
	width := pitch * float64(len(riders))
	spots, stalks, tallest := make([]chart.Spot, len(riders)), make([]hackenbush.Figure, len(riders)), 1
	for i, r := range riders {
		stalks[i], _ = r.Position.Figure()
		spots[i], tallest = r.Spot, max(tallest, stalks[i].Len())
	}
	s := &linework.Sketch{}
	line := newRuler(s, spots, width)
	labels, below := toothLabels(riders, pitch), 3.0
	for i, label := range labels {
		s.Add(label, complex(pitch*(float64(i)+0.5)-label.Box().Middle(), rise-16))
		below = 27
	}
	for i, spot := range spots {
		s.Line(thread(min(0.5, pitch/4)), complex(pitch*(float64(i)+0.5), rise-below), complex(line.mark(spot, max(1.1, min(pitch/5, 2))), 0))
	}
	var top linework.Sketch
	ground(&top, -4, width+4, true)
	unit := float64(min(15, 256/tallest))
	for level := range tallest {
		if pitch >= roomyPitch {
			teeth(&top, stalks, palette, level, unit, pitch)
		} else {
			bands(&top, stalks, palette, level, unit, pitch)
		}
	}
	s.Add(&top, rise*1i)
	return s
}

// toothLabels returns each stalk's value, or nil unless there is room for all.
func toothLabels(riders []Rider, pitch float64) []*linework.Sketch {
	var labels []*linework.Sketch
	for _, r := range riders {
		label := number(smallFont, chart.Label(r.Value))
		if label.Box().Width() > pitch-2 {
			return nil
		}
		labels = append(labels, label)
	}
	return labels
}

// roomyPitch is the least distance between stalks that leaves room for their usual strokes.
const roomyPitch = 5

// colorAt is 0 above the top of a stalk.
func colorAt(stalk hackenbush.Figure, level int) game.Color {
	if level >= stalk.Len() {
		return 0
	}
	return stalk.Edge(level).Color
}

// teeth draws each stalk's stick at one level.
func teeth(s *linework.Sketch, stalks []hackenbush.Figure, palette Palette, level int, unit, pitch float64) {
	for i, stalk := range stalks {
		if color := colorAt(stalk, level); color != 0 {
			top := complex(pitch*(float64(i)+0.5), unit*float64(level+1))
			palette.stick(s, color, 1.5, top-complex(0, unit), top)
			s.Disc(jointPen, top, 1.5)
		}
	}
}

// bands is teeth for stalks that touch, where neighbours of one colour run together.
func bands(s *linework.Sketch, stalks []hackenbush.Figure, palette Palette, level int, unit, pitch float64) {
	at := func(i int) point { return complex(pitch*float64(i), unit*(float64(level)+0.5)) }
	for from, to := 0, 1; from < len(stalks); to++ {
		color := colorAt(stalks[from], level)
		if to < len(stalks) && colorAt(stalks[to], level) == color {
			continue
		}
		if color != 0 {
			s.Line(linework.Pen{Name: palette.Name(color) + " sticks", Layer: stickLayer, Color: palette.Color(color), Width: unit - 0.8}, at(from), at(to))
		}
		from = to
	}
}
