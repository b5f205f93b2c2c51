package redblack

import "math/bits"

// Moves are tried in order of score, which is a sum of weights: one for each
// of the move's features. The weights affect speed alone.
type weights [featureKinds * featureValues]int16

const featureValues = 64

// The kinds of feature.
const (
	cutOwnComponent = iota
	cutTheirComponent
	cutDegrees
	cutLoad
	cutFolded
	cutOwnBound
	cutTheirBound
	loadOwnComponent
	loadTheirComponent
	loadSize
	loadDegrees
	thresholdStep
	featureKinds
)

// features lists indexes into the weights.
type features struct {
	count int
	index [16]uint16
}

func (t *features) add(kind, value int) {
	t.index[t.count&15] = uint16(kind*featureValues + value)
	t.count++
}

// An effect is what a look ahead showed of a move.
type effect struct{ folded, ownBound, theirBound uint8 }

func effectOf(p player, q, next *question, before, after bounds) effect {
	shift := next.threshold + q.threshold
	quarters := func(x fixed) uint8 { return uint8(clamp(int(x>>(scale-2)), -12, 12) + 12) }
	return effect{
		uint8(2*min(bits.OnesCount64(q.edges&^next.edges), 8) + bit(next.root != q.root)),
		quarters(after[p&1] - before[p&1] + shift),
		quarters(after[^p&1] - before[^p&1] - shift),
	}
}

func clamp(x, low, high int) int { return min(max(x, low), high) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// A component is a set of vertices that one player's edges join. Its grade is 0 if
// it holds the root, 1 if the player has no move there, and then rises with
// the time that the player has to make those moves.
type components struct{ grade, name [2][MaxEdges]uint8 }

const grades = 9

func (w *worker) findComponents(pos *position, safe [2]uint64, c *components) {
	for p := range safe {
		for todo := pos.vertices &^ safe[p]; todo != 0; {
			name := first(todo)
			edges, vertices := w.reach(name, pos.edges&w.owned[p])
			todo &^= vertices
			var around uint64
			own, theirs := bits.OnesCount64(edges), 0
			for rest := vertices; rest != 0; rest &= rest - 1 {
				around |= w.at[first(rest)]
				x := toward(p, w.loadOn(pos, first(rest)))
				own += int((max(x, 0) + fraction) >> scale)
				theirs += int(max(-x, 0) >> scale)
			}
			theirs += bits.OnesCount64(around & pos.edges &^ edges)
			grade := 1 + bit(own > 0)*(3+clamp(theirs-own, -2, 4))
			for rest := vertices; rest != 0; rest &= rest - 1 {
				c.grade[p][first(rest)], c.name[p][first(rest)] = uint8(grade), uint8(name+1)
			}
		}
	}
}

func (w *worker) order(p player, q *question, safe [2]uint64, moves []move, expected bool) {
	// A loser must try every move anyway, so their history counts for less.
	historyWeight := 60 + 240*bit(expected)
	const familiarWeight = 25
	if w.onChoice != nil {
		w.onChoice(p, q, moves)
	}
	var c components
	w.findComponents(&q.position, safe, &c)
	var t features
	for i, m := range moves {
		w.describe(p, q, &c, m, &t)
		m.score = int16(int(w.history[p&1][m.at])*historyWeight/fullHistory + familiarWeight*bit(m.familiar))
		for _, index := range t.index[:t.count] {
			m.score += w.weights[index]
		}
		for ; i > 0 && moves[i-1].score < m.score; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
}

func (w *worker) describe(p player, q *question, c *components, m move, t *features) {
	t.count = 0
	p &= 1
	degrees := func(v int) (own, theirs int) {
		around := w.at[v] & q.edges
		return bits.OnesCount64(around & w.owned[p]), min(bits.OnesCount64(around&^w.owned[p]), 3)
	}
	switch v := int(m.at & 63); {
	case m.at < inLoad:
		ends := [2]int{int(w.ends[v][0] & 63), int(w.ends[v][1] & 63)}
		grade := int(c.grade[p][ends[0]])
		safe := bit(grade == 0)
		t.add(cutOwnComponent, grade)
		inside := bit(c.name[1-p][ends[0]] == c.name[1-p][ends[1]])
		for _, v := range ends {
			t.add(cutTheirComponent, (2*inside+safe)*grades+int(c.grade[1-p][v]))
			own, theirs := degrees(v)
			own = min(own-1, 2)
			if v == q.root {
				t.add(cutDegrees, 24+4*own+theirs)
				continue
			}
			t.add(cutDegrees, 12*safe+4*own+theirs)
			t.add(cutLoad, 7*(4*safe+2*bit(own == 0)+bit(own+theirs == 1))+loadClass(toward(p, w.loadOn(&q.position, v))))
		}
		t.add(cutFolded, int(m.effect.folded))
		t.add(cutOwnBound, 25*safe+int(m.effect.ownBound))
		t.add(cutTheirBound, 25*safe+int(m.effect.theirBound))
	case m.at < inThreshold:
		x := toward(p, w.loads[v])
		own, theirs := degrees(v)
		t.add(loadOwnComponent, grades*stepClass(x)+int(c.grade[p][v]))
		t.add(loadTheirComponent, grades*bit(x > 0)+int(c.grade[1-p][v]))
		t.add(loadSize, 5*stepClass(x)+clamp(int(x>>scale), -2, 2)+2)
		t.add(loadDegrees, 12*bit(x > 0)+4*min(own, 2)+theirs)
	default:
		t.add(thresholdStep, stepClass(-q.threshold))
	}
}

// stepClass returns the binary places of a move in x, up to 5.
func stepClass(x fixed) int { return min(scale-bits.TrailingZeros64(uint64(step(x))), 5) }

// loadClass ranks x among −1, 0 and 1, from 0 to 6.
func loadClass(x fixed) int { return clamp(int(x>>scale)+int((x+fraction)>>scale), -3, 3) + 3 }
