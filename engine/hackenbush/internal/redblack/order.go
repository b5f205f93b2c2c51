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
	cutSplit
	childishMove
	childishEnd
	featureKinds
)

// features lists indexes into the weights.
type features struct {
	count int
	list  [16]uint16
}

func (t *features) add(kind, value int) {
	t.list[t.count&15] = uint16(kind*featureValues + value)
	t.count++
}

// An effect is what a look ahead showed of a move.
type effect struct {
	folded, ownBound, theirBound uint8
	split                        uint8 // if the move leaves a limb, its size and whether it is on the root
}

func effectOf[S set](p player, q, next *question[S], before, after bounds) effect {
	if s := next.shape; !s.isBlock {
		return effect{split: uint8(2*(1+6*size(&s.limb)/size(&q.edges)) + bit(s.joint == next.root))}
	}
	shift := next.threshold + q.threshold
	quarters := func(x fixed) uint8 { return uint8(clamp(int(x>>(scale-2)), -12, 12) + 12) }
	return effect{
		folded:     uint8(2*min(size(&q.edges)-size(&next.edges), 8) + bit(next.root != q.root)),
		ownBound:   quarters(after[p&1] - before[p&1] + shift),
		theirBound: quarters(after[^p&1] - before[^p&1] - shift),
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

func (w *worker[S]) findComponents(pos *position[S], safe *[2]S) {
	c := &w.components
	for p := range safe {
		clear(c.grade[p][:64*len(pos.edges)])
		clear(c.name[p][:64*len(pos.edges)])
		owned := both(&pos.edges, &w.owned[p])
		for todo := without(&pos.vertices, &safe[p]); !isEmpty(&todo); {
			name, _ := firstOfBoth(&todo, &todo)
			edges, vertices := w.reach(name, &owned)
			removeAll(&todo, &vertices)
			var around S
			own, theirs := size(&edges), -size(&edges)
			for v := range members(vertices) {
				addAll(&around, &w.at[v])
				x := toward(p, w.loadOn(pos, v))
				own += int((max(x, 0) + fraction) >> scale)
				theirs += int(max(-x, 0) >> scale)
			}
			theirs += sizeOfBoth(&around, &pos.edges)
			grade := 1 + bit(own > 0)*(3+clamp(theirs-own, -2, 4))
			for v := range members(vertices) {
				c.grade[p][v], c.name[p][v] = uint8(grade), name+1
			}
		}
	}
}

// order sorts moves by score. Under ordinary rules it needs the components.
func (w *worker[S]) order(p player, q *question[S], moves []move, expected bool) {
	// A loser must try every move anyway, so their history counts for less.
	historyWeight := 60 + 240*bit(expected)
	// The weights are fitted on proofs from an empty table, so they undervalue
	// moves whose work is shared with other lines.
	const familiarWeight, splitWeight = 25, 50
	if w.onChoice != nil {
		w.onChoice(p, q, moves)
	}
	var t features
	for i, m := range moves {
		w.describe(p, q, m, &t)
		m.score = int16(int(w.history[p&1][m.at])*historyWeight/fullHistory + familiarWeight*bit(m.familiar))
		m.score += int16(splitWeight * bit(m.effect.split != 0 && !w.childish))
		for _, feature := range t.list[:t.count] {
			m.score += w.weights[feature]
		}
		for ; i > 0 && moves[i-1].score < m.score; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
}

func (w *worker[S]) describe(p player, q *question[S], m move, t *features) {
	c := &w.components
	t.count = 0
	p &= 1
	if w.childish {
		w.describeChildish(p, q, m, t)
		return
	}
	degrees := func(v index) (own, theirs int) {
		for i := range len(q.edges) {
			around := w.at[v][i] & q.edges[i]
			own += bits.OnesCount64(around & w.owned[p][i])
			theirs += bits.OnesCount64(around &^ w.owned[p][i])
		}
		return own, min(theirs, 3)
	}
	switch v := index(m.at); {
	case m.at < inLoad:
		ends := w.ends[v]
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
		if m.effect.split != 0 {
			t.add(cutSplit, int(m.effect.split))
			return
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
