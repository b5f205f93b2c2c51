package game

import (
	"context"
	"slices"

	"hackenbush/engine/dyadic"
)

// A Thermograph shows the stops of a game as it is cooled. Each wall is a list
// of corners from the bottom up. It starts at temperature 0, at that player's
// stop, and ends where the walls meet and the mast starts. For a game that is
// not hot, that is one point.
type Thermograph struct {
	Left, Right []Corner
}

// A Corner is a point on a wall of a [Thermograph].
type Corner struct {
	Value, Temperature dyadic.Number
}

// Thermograph returns the thermograph of g.
func (g Game) Thermograph(ctx context.Context) (Thermograph, error) {
	return calculate(ctx, func(c *Calculator) Thermograph {
		t := c.thermograph(g.node())
		return Thermograph{t[left].corners(left), t[right].corners(right)}
	})
}

// Mean returns the number that many copies of g are worth, each.
func (g Game) Mean(ctx context.Context) (dyadic.Number, error) {
	return calculate(ctx, func(c *Calculator) dyadic.Number { return c.mast(g.node()).Value })
}

// Temperature returns how urgent it is to move in g: the cooling at which it
// freezes to its mean. The number m/2^k has temperature −1/2^k.
func (g Game) Temperature(ctx context.Context) (dyadic.Number, error) {
	return calculate(ctx, func(c *Calculator) dyadic.Number { return c.mast(g.node()).Temperature })
}

// A thermograph holds each wall as its own player sees it, so Right's is negated.
type thermograph [2]wall

// A wall is a function of the temperature from 0 up, as straight pieces in order.
type wall []piece

type piece struct {
	from  dyadic.Number // the temperature at which it starts
	value dyadic.Number // there
	slope int           // 0 or −1
}

func (p piece) at(t dyadic.Number) piece {
	if p.slope != 0 {
		p.value = p.value.Sub(t.Sub(p.from))
	}
	p.from = t
	return p
}

func (w wall) corners(s side) []Corner {
	corners := make([]Corner, len(w))
	for i, p := range w {
		corners[i] = Corner{s.toward(p.value), p.from}
	}
	return corners
}

// then continues w with p, which replaces any piece that starts at the same temperature.
func (w wall) then(p piece) wall {
	if len(w) > 0 && w[len(w)-1].from == p.from {
		w = w[:len(w)-1]
	}
	if len(w) > 0 && w[len(w)-1].slope == p.slope {
		return w
	}
	return append(w, p)
}

func (c *Calculator) mast(g *node) Corner {
	if g.isNumber() {
		x := g.compact.number
		return Corner{x, one.Neg().Shift(-x.Exponent())}
	}
	w := c.thermograph(g)[left]
	return Corner{w[len(w)-1].value, w[len(w)-1].from}
}

func (c *Calculator) thermograph(g *node) *thermograph {
	if !g.isHot() {
		x := g.stops[left].number()
		return &thermograph{{{value: x}}, {{value: x.Neg()}}}
	}
	if known, ok := c.graphs[g]; ok {
		return known
	}
	c.checkContext()
	var scaffolds thermograph
	for _, s := range bothSides {
		for _, option := range g.options[s] {
			scaffolds[s] = highest(scaffolds[s], taxed(c.thermograph(option)[s.other()]))
		}
	}
	t := scaffolds.cutAtMast()
	if c.graphs == nil {
		c.graphs = map[*node]*thermograph{}
	}
	c.graphs[g] = t
	const pieceSize = 72
	c.charge(memoEntrySize + pieceSize*int64(len(t[left])+len(t[right])))
	return t
}

// taxed turns the opponent's wall of an option into what the mover gets, less the temperature.
func taxed(w wall) wall {
	result := make(wall, len(w))
	for i, p := range w {
		result[i] = piece{p.from, p.value.Neg().Sub(p.from), -1 - p.slope}
	}
	return result
}

// spans calls visit for each range of temperatures in which both walls are
// straight, until it returns false. The last range has no end.
func spans(v, w wall, visit func(p, q piece, end *dyadic.Number) bool) {
	var from dyadic.Number
	for {
		var end *dyadic.Number
		for _, rest := range [2]wall{v[1:], w[1:]} {
			if len(rest) > 0 && (end == nil || rest[0].from.Cmp(*end) < 0) {
				end = &rest[0].from
			}
		}
		if !visit(v[0].at(from), w[0].at(from), end) || end == nil {
			return
		}
		from = *end
		if len(v) > 1 && v[1].from == from {
			v = v[1:]
		}
		if len(w) > 1 && w[1].from == from {
			w = w[1:]
		}
	}
}

func highest(v, w wall) wall {
	if v == nil {
		return w
	}
	var result wall
	spans(v, w, func(p, q piece, end *dyadic.Number) bool {
		if p.value.Cmp(q.value) < 0 {
			p, q = q, p
		}
		result = result.then(p)
		if crossing := p.from.Add(p.value.Sub(q.value)); p.slope < q.slope && (end == nil || crossing.Cmp(*end) < 0) {
			result = result.then(q.at(crossing))
		}
		return true
	})
	return result
}

// cutAtMast ends both scaffolds with a mast where they first meet.
func (t thermograph) cutAtMast() *thermograph {
	var feet [2]piece
	spans(t[left], t[right], func(p, q piece, end *dyadic.Number) bool {
		closing := -p.slope - q.slope
		if closing == 0 {
			return true
		}
		meeting := p.from.Add(p.value.Add(q.value).Shift(1 - closing))
		feet = [2]piece{p.at(meeting), q.at(meeting)}
		return end != nil && meeting.Cmp(*end) > 0
	})
	for s, foot := range feet {
		below := slices.DeleteFunc(t[s], func(p piece) bool { return p.from.Cmp(foot.from) >= 0 })
		t[s] = append(below, piece{from: foot.from, value: foot.value})
	}
	return &t
}
