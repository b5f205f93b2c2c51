package solve

import (
	"slices"
	"sync"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/redblack"
	"hackenbush/engine/hackenbush/internal/tally"
)

// A Bound is one end of the range in which a value is proved to lie.
type Bound = redblack.Bound

// Bounds holds what has been proved about a figure. It is safe for concurrent use.
type Bounds struct {
	mutex sync.Mutex
	ends  [2]Bound
}

// NewBounds returns the bounds of any figure with that many edges.
func NewBounds(edges int) *Bounds {
	n := dyadic.Int(int64(edges))
	return &Bounds{ends: [2]Bound{{Number: n.Neg()}, {Number: n}}}
}

// Range returns the lower bound and the upper bound.
func (b *Bounds) Range() (low, high Bound) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.ends[black], b.ends[red]
}

// narrow notes that the value is at least as good for p as the bound.
func (b *Bounds) narrow(p player, bound Bound) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if gain := p.toward(bound.Number.Sub(b.ends[p].Number)).Sign(); gain > 0 || gain == 0 && bound.Strict {
		b.ends[p] = bound
	}
}

// A listener is told each bound that is proved for a player. It may be nil.
type listener func(player, Bound)

// besideJungle returns a listener for a mountain that tells l of the whole figure.
// An infinitesimal cannot take a number past a strict bound. Any other bound is
// eased by an amount that is small and easy to read.
func (l listener) besideJungle() listener {
	return func(p player, bound Bound) {
		if !bound.Strict {
			bound = Bound{Number: bound.Number.Sub(p.toward(dyadic.Int(1).Shift(-10))), Strict: true}
		}
		l(p, bound)
	}
}

// through returns a listener for the core of r that tells l of the whole, if r
// makes the whole a rising function of the core.
func (l listener) through(r *reduction) listener {
	top, ok := r.rest.Number()
	if l == nil || !ok || slices.ContainsFunc(r.spine, func(s stick) bool { return s.color == game.Green || !isNumber(s.beside) }) {
		return nil
	}
	return func(p player, bound Bound) {
		x := bound.Number.Add(top)
		for _, s := range slices.Backward(r.spine) {
			t := tally.Of(x)
			putOn(s.color, t)
			beside, _ := s.beside.Number()
			x = t.Number().Add(beside)
		}
		l(p, Bound{Number: x, Strict: bound.Strict})
	}
}

// count returns a lower and an upper bound for g. Each player is given only the
// moves that the other cannot take away, and the other all of theirs. It leaves
// in f what each player's own edges join to the root.
func (f *frame) count(g *piece, pause func(int)) (bounds [2]int64) {
	for _, p := range players {
		joined := f.joined[p].Reset(g.vertices)
		f.joined[p] = joined
		var moves int64
		for i, e := range g.edges {
			graph.Pace(i, pause)
			if e.Color != p.color() {
				moves--
			} else if !g.childish {
				joined.Join(e.U, e.V)
			}
		}
		for i, e := range g.edges {
			graph.Pace(i, pause)
			if e.Color == p.color() && !g.childish && f.isSafe(p, e.U) {
				moves++
			}
		}
		for v, load := range g.loads {
			if worth := wholeWorth(p, load); worth < 0 || f.isSafe(p, int32(v)) {
				moves += worth
			}
		}
		bounds[p] = moves * p.sign()
	}
	return bounds
}

func (f *frame) isSafe(p player, v int32) bool { return f.joined[p].Find(v) == 0 }

// wholeWorth returns an integer that is at most g, as p sees both.
func wholeWorth(p player, g game.Game) int64 {
	if g == (game.Game{}) {
		return 0
	}
	stop := p.toward(p.other().stop(g))
	worth, _ := stop.Floor().Scaled(0)
	if stop.IsInt() && !isNumber(g) {
		worth--
	}
	return worth
}
