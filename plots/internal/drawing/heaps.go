package drawing

import (
	"strconv"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// heaps draws rows where a move can split a heap, and piles otherwise. They are
// green, as either player may take from them.
func (p painter) heaps(stage *Stage, h heap.Heaps, term int) {
	sizes := h.Sizes()
	shown, x, gap := 0, 0.0, float64(p.pick(14, 7))
	for ; shown < len(sizes) && x < float64(p.pick(pageWidth, 150)); shown++ {
		one := p.heap(h.Rules(), sizes[shown], term, shown)
		box := one.Backdrop.Box()
		stage.add(one, complex(x-box.Left, 0))
		x += box.Width() + gap
	}
	if shown < len(sizes) {
		stage.Abridged = true
		stage.Backdrop.TextBeside(asideFont, complex(x, 8), 1, "… +"+strconv.Itoa(len(sizes)-shown))
	}
	stage.Backdrop.Reserve(linework.Box{Right: 4, Top: 12})
	if box := stage.Backdrop.Box(); !p.Small {
		stage.Backdrop.Text(asideFont, complex(box.Middle(), min(box.Bottom, p.groundBottom())-6), typeset.Shorten(h.Rules().String(), 40))
	}
}

// heap draws one heap. Of a long one it draws both ends, and always gives the size.
func (p painter) heap(rules heap.Rules, size, term, index int) *Stage {
	scale := float64(p.pick(10, 6)) / 10
	step, most := complex(0, 11*scale), p.pick(30, 9)
	if rules.Splits() {
		step, most = complex(13*scale, 0), p.pick(44, 14)
	}
	if p.Uncounted { // it is to be played, so every counter is wanted
		most = 64
	}
	stage := &Stage{Abridged: size > most}
	stage.Backdrop.Reserve(linework.Box{Left: -5 * scale, Right: 5 * scale})
	places := size
	const ends, skipped = 3, 2
	if stage.Abridged {
		places = 2*ends + skipped
		ellipsis(&stage.Backdrop, complex(0, 5.5*scale)+step*(ends+0.5), step*0.4)
	}
	from, to := p.markedCounters(term, index)
	for place := range places {
		counter := place
		if stage.Abridged && place >= ends {
			if counter += size - places; place < ends+skipped {
				continue
			}
		}
		foot := step * complex(float64(place), 0)
		s := &linework.Sketch{}
		spine := p.counter(s, rules, foot, scale)
		if from <= counter && counter < to {
			s.Line(halo(0), s.Box().Grown(1.6*scale).Corners()...)
		}
		stage.addPiece(Piece{Piece: position.Piece{Term: term, Edge: -1, Heap: index, Counter: counter, Spot: -1}, Sketch: s, Spine: spine})
	}
	if !p.Small && !p.Uncounted || stage.Abridged {
		stage.Backdrop.Text(p.font(), complex(stage.Backdrop.Box().Middle(), p.groundBottom()-7), strconv.Itoa(size))
	}
	return stage
}

// markedCounters returns the counters that the first marked move in a heap takes.
func (p painter) markedCounters(term, index int) (from, to int) {
	for _, m := range p.Marked {
		if m.Heap != (heap.Move{}) && m.Term == term && m.Heap.Heap == index {
			return m.Heap.Counters()
		}
	}
	return 0, 0
}

// counter stands a pin or a round counter on a point, and returns a line along its middle.
func (p painter) counter(s *linework.Sketch, rules heap.Rules, foot point, scale float64) []point {
	pen := linework.Pen{Name: "counter", Layer: stickLayer, Color: p.Color(game.Green)}
	at := func(x, y float64) point { return foot + complex(x*scale, y*scale) }
	if rules != heap.Kayles() {
		s.Disc(pen, at(0, 5.3), 5.1*scale)
		return []point{at(-1, 5.3), at(1, 5.3)}
	}
	// A pin is built of discs and lines, which SVG writes in a few bytes each.
	s.Disc(pen, at(0, 23), 2.9*scale)
	s.Disc(pen, at(0, 8), 4.7*scale)
	s.Line(pen, at(-2.6, 0), at(2.6, 0), at(4.6, 7), at(4.3, 9.9), at(0, 21), at(-4.3, 9.9), at(-4.6, 7))
	pen.Width = 3 * scale
	s.Line(pen, at(0, 14), at(0, 22))
	if !p.Small {
		s.Line(linework.Pen{Name: "collar", Layer: coreLayer, Color: theme.Paper, Width: 1}, at(-2, 17.6), at(2, 17.6))
	}
	return []point{at(0, 4), at(0, 22)}
}
