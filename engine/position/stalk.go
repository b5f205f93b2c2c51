package position

import (
	"fmt"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/surreal"
)

// Stalk returns the stalk with a black stick for each plus and a red one for
// each minus: a Figure if it fits in one, and otherwise an Endless term.
func Stalk(signs surreal.Signs) Position {
	if !signs.IsFinite() {
		return Of(Endless{signs})
	}
	spelled := signs.Prefix(hackenbush.MaxEdges + 1)
	colors := make([]game.Color, len(spelled))
	for i := range colors {
		if colors[i] = game.Black; spelled[i] == '-' {
			colors[i] = game.Red
		}
	}
	f, err := hackenbush.Stalk(colors...)
	if err != nil { // too many sticks
		return Of(Endless{signs})
	}
	return Of(Figure{f})
}

// Signs reads p from the ground up. It must be empty, one stalk of black and
// red sticks, or a Value that is a number, which counts as its stalk.
func (p Position) Signs() (surreal.Signs, error) {
	terms := p.Terms()
	if len(terms) == 0 {
		return surreal.Signs{}, nil
	}
	if len(terms) > 1 {
		return surreal.Signs{}, fmt.Errorf("expected one stalk, but this is a sum of %d terms", len(terms))
	}
	switch t := terms[0].(type) {
	case Endless:
		return t.Signs, nil
	case Value:
		return t.Signs()
	case Figure:
		return t.signs()
	}
	return surreal.Signs{}, fmt.Errorf("%s is not a stalk", brief(terms[0]))
}

func (t Figure) signs() (surreal.Signs, error) {
	refuse := func(reason string) (surreal.Signs, error) {
		return surreal.Signs{}, fmt.Errorf("expected a stalk of black and red sticks, but %s %s", brief(t), reason)
	}
	if t.IsChildish() {
		return refuse("is played by childish rules")
	}
	edges, vertices := t.Dense()
	if vertices != len(edges)+1 {
		return refuse("has a cycle")
	}
	// The exclusive or of the edges at a vertex is the way on, once the way in is taken out.
	degree, ways := make([]int, vertices), make([]int, vertices)
	degree[0] = 1
	for i, e := range edges {
		if e.Color == game.Green {
			return refuse("has a green stick")
		}
		for _, v := range [...]int{e.U, e.V} {
			ways[v] ^= i
			if degree[v]++; degree[v] > 2 {
				return refuse("branches")
			}
		}
	}
	var signs strings.Builder
	at, way := 0, 0
	for range edges {
		way ^= ways[at]
		at = edges[way].U + edges[way].V - at
		if edges[way].Color == game.Black {
			signs.WriteByte('+')
		} else {
			signs.WriteByte('-')
		}
	}
	return surreal.ParseSigns(signs.String())
}
