package explain

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
)

// Listing the options of n sticks solves n figures, and nobody reads thousands of them.
const mostMoves = 400

// listable reports whether p has few enough moves to go through.
func listable(p position.Position) bool { return p.Size() <= mostMoves }

// Named gives each stick a label of its own. A stick's number changes as others
// are cut, so a line of play needs these names. A stick with no label gets its
// number, with # before it if that is another's label. Sticks that share a label
// get a, b, c… after it, or 1, 2, 3… if it ends in a letter. A position with too
// many moves to go through is returned as it is.
func Named(p position.Position) position.Position {
	if !listable(p) {
		return p
	}
	labels := p.Labels()
	uses := map[string]int{}
	for _, label := range labels {
		uses[plainPrimes(label)]++
	}
	for edge, label := range labels {
		for try := 0; labels[edge] == label && (label == "" || uses[plainPrimes(label)] > 1); try++ {
			if name := otherName(label, edge, try); uses[plainPrimes(name)] == 0 {
				labels[edge], uses[plainPrimes(name)] = name, 1
			}
		}
	}
	if named, err := p.WithLabels(labels); err == nil {
		return named
	}
	return p
}

// otherName returns a different name at each try.
func otherName(label string, edge, try int) string {
	last, _ := utf8.DecodeLastRuneInString(label)
	switch {
	case label == "":
		return strings.Repeat("#", try) + strconv.Itoa(edge)
	case unicode.IsLetter(last):
		return label + strconv.Itoa(try+1)
	}
	return label + strings.Repeat("z", try/26) + string(rune('a'+try%26))
}

func valuedParts(ctx context.Context, solver *position.Solver, p position.Position) ([]Part, error) {
	pieces, err := p.Parts()
	if err != nil || len(pieces) < 2 || len(pieces) > mostMoves {
		return nil, err
	}
	parts := make([]Part, len(pieces))
	for i, piece := range pieces {
		parts[i].Position = piece
		if parts[i].Value, err = solver.Value(position.Aside(ctx, piece), piece); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// shape is the same text for positions that differ only in the order of their
// pieces, in empty heaps, or in labels. A board stays whole, as a move on it is
// not the same as its mirror image.
func shape(p position.Position) string {
	var texts []string
	for _, term := range p.Terms() {
		whole := position.Of(term)
		pieces, err := whole.Parts()
		if _, isBoard := term.(position.Custom); isBoard || err != nil {
			pieces = []position.Position{whole}
		}
		for _, piece := range pieces {
			texts = append(texts, piece.String())
		}
	}
	slices.Sort(texts)
	return strings.Join(texts, " + ")
}

// An identity tells moves apart as a player does: cuts by their stick, moves in
// heaps by what they leave, and any others by their term and its new state.
type identity struct {
	number int
	left   string
	result position.Term
}

func isNew(seen map[identity]bool, m position.Move) bool {
	id := identity{number: m.Term, result: m.Result}
	switch {
	case m.Edge >= 0:
		id = identity{number: m.Edge}
	case m.Heap != heap.Move{}:
		id = identity{number: -1, left: shape(m.After)}
	}
	known := seen[id]
	seen[id] = true
	return !known
}

// distinctMoves returns a player's moves, less those that repeat an earlier one.
func distinctMoves(ctx context.Context, p position.Position, player game.Color) ([]position.Move, error) {
	if !listable(p) {
		return nil, ErrTooManyMoves
	}
	moves, err := p.Moves(ctx, player)
	seen := map[identity]bool{}
	return slices.DeleteFunc(moves, func(m position.Move) bool { return !isNew(seen, m) }), err
}
