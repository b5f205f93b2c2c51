package position

import (
	"encoding/binary"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

// A partTable numbers the parts that come up in plain play, and asks for the
// moves of each once. It knows nothing of values, so it serves misère and loopy play.
type partTable struct {
	a       *allowance.Allowance
	all     []part
	terms   map[Term]int
	figures map[string]int // by their text, so that labels and vertex numbers do not tell them apart
}

type part struct {
	term   Term
	listed [2]bool
	moves  [2][]partSet // Black's and Red's
}

// A partSet is a sum of parts: their numbers, sorted, in a string that can be a map key.
type partSet string

func setOf(ids ...int) partSet {
	slices.Sort(ids)
	text := make([]byte, 0, 32)
	for _, id := range ids {
		text = binary.AppendUvarint(text, uint64(id))
	}
	return partSet(text)
}

func (s partSet) ids() (ids []int) {
	for text := []byte(s); len(text) > 0; {
		id, size := binary.Uvarint(text)
		ids, text = append(ids, int(id)), text[size:]
	}
	return ids
}

func (t *partTable) of(p Position) partSet { return t.split(p.normal().Terms()...) }

func (t *partTable) split(terms ...Term) partSet {
	if t.terms == nil {
		t.terms, t.figures = map[Term]int{}, map[string]int{}
	}
	var ids []int
	for _, term := range terms {
		if several, isSum := term.(sum); isSum {
			ids = append(ids, t.of(several.Position).ids()...)
			continue
		}
		for _, term := range allowance.Must(term.parts()) {
			if f, isFigure := term.(Figure); !isFigure {
				ids = append(ids, number(t, t.terms, term, term))
			} else if f.Len() > 0 {
				ids = append(ids, number(t, t.figures, f.text(), term))
			}
		}
	}
	return setOf(ids...)
}

func number[K comparable](t *partTable, numbers map[K]int, key K, term Term) int {
	const bytesPerPart = 256
	id, seen := numbers[key]
	if !seen {
		f, _ := term.(Figure)
		t.a.Spend(bytesPerPart + 2*bytesPerEdge*f.Len())
		id = len(t.all)
		numbers[key], t.all = id, append(t.all, part{term: term})
	}
	return id
}

// moves returns what a player's moves in one part leave, sorted and each once.
func (t *partTable) moves(id int, player game.Color) []partSet {
	side := player - game.Black
	if !t.all[id].listed[side] {
		f, _ := t.all[id].term.(Figure)
		limit := game.Budget(t.a.Context) / int64(bytesPerMove+bytesPerEdge*f.Len())
		var left []partSet
		for _, move := range allowance.Must(t.all[id].term.moves(t.a.Context, player, limit)) {
			t.a.Spend(32)
			left = append(left, t.split(move.Result))
		}
		slices.Sort(left)
		t.all[id].listed[side], t.all[id].moves[side] = true, slices.Compact(left)
	}
	return t.all[id].moves[side]
}

// Moves returns what a player's moves in a sum leave. It implements [game.Ruleset].
func (t *partTable) Moves(set partSet, player game.Color) (next []partSet) {
	ids := set.ids()
	if len(ids) == 1 {
		return t.moves(ids[0], player)
	}
	for i, id := range ids {
		if i > 0 && id == ids[i-1] {
			continue
		}
		for _, left := range t.moves(id, player) {
			t.a.Step()
			next = append(next, setOf(slices.Concat(ids[:i], ids[i+1:], left.ids())...))
		}
	}
	return next
}
