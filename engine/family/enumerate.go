package family

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
)

// figures returns an unnumbered family of figures.
func figures(title string, size int, build func(i int) (hackenbush.Figure, error)) Family {
	return Family{title: title, size: size, member: func(i int) (Row, error) {
		f, err := build(i)
		return Row{Position: position.Of(position.Figure{Figure: f})}, err
	}}
}

func sized(things string, sticks int) string {
	if sticks == 1 {
		return things + " of 1 stick"
	}
	return fmt.Sprintf("%s of %d sticks", things, sticks)
}

// palette checks a choice of colours, drops repeats, and supplies black and red for none.
func palette(colors []game.Color) ([]game.Color, error) {
	if len(colors) == 0 {
		return []game.Color{game.Black, game.Red}, nil
	}
	var distinct []game.Color
	for _, c := range colors {
		if !slices.Contains(distinct, c) {
			distinct = append(distinct, c)
		}
	}
	_, err := hackenbush.Stalk(distinct...)
	return distinct, err
}

// Stalks returns every stalk of this length in the given colours, or in black and red if none are given.
func Stalks(length int, colors ...game.Color) (Family, error) {
	if err := checkSizes(size{"length", length, 0}); err != nil {
		return Family{}, err
	}
	stalk, err := hackenbush.Stalk(slices.Repeat([]game.Color{game.Black}, length)...)
	if err != nil {
		return Family{}, err
	}
	f, err := Colorings(stalk, colors...)
	f.title = fmt.Sprintf("Stalks of length %d", length)
	return f, err
}

// Colorings returns every way to paint the shape's sticks in the given colours, or in black and red
// if none are given. The last stick changes fastest. Mirror images are not merged.
func Colorings(shape hackenbush.Figure, colors ...game.Color) (Family, error) {
	colors, err := palette(colors)
	if err != nil {
		return Family{}, err
	}
	count := 1
	for range shape.Len() {
		if count *= len(colors); count > MaxRows {
			return Family{}, fmt.Errorf("%d sticks in %d colours: %w", shape.Len(), len(colors), errTooMany)
		}
	}
	return figures(sized("Colourings", shape.Len()), count, func(i int) (hackenbush.Figure, error) {
		edges := shape.Edges()
		for e := len(edges) - 1; e >= 0; e-- {
			edges[e].Color = colors[i%len(colors)]
			i /= len(colors)
		}
		return repaint(shape, edges)
	}), nil
}

// Random returns a figure of so many sticks in the given colours, or in black and red if none are
// given. About a third of its sticks close a cycle. A seed gives the same figure in every release.
func Random(seed int64, sticks int, colors ...game.Color) (hackenbush.Figure, error) {
	f, err := Randoms(seed, 1, sticks, colors...)
	if err != nil {
		return hackenbush.Figure{}, err
	}
	p, err := f.Member(0)
	figure, _ := p.Figure()
	return figure, err
}

// Randoms returns count figures like those of [Random]. A larger count only adds figures at the end.
func Randoms(seed int64, count, sticks int, colors ...game.Color) (Family, error) {
	colors, err := palette(colors)
	if err != nil {
		return Family{}, err
	}
	if err := checkSizes(size{"number of figures", count, 0}, size{"number of sticks", sticks, 0}); err != nil {
		return Family{}, err
	}
	if count > MaxRows {
		return Family{}, errTooMany
	}
	return figures(sized("Random figures", sticks), count, func(i int) (hackenbush.Figure, error) {
		// Only the generator's raw stream is used, since that is fixed by its definition.
		source := rand.NewPCG(uint64(seed), uint64(i))
		below := func(n int) int { return int(source.Uint64() % uint64(n)) }
		edges := make([]hackenbush.Edge, sticks)
		vertices := 1
		for e := range edges {
			u, v := below(vertices), vertices
			if vertices > 2 && below(3) == 0 {
				v = (u + 1 + below(vertices-1)) % vertices
			} else {
				vertices++
			}
			edges[e] = hackenbush.Edge{U: u, V: v, Color: colors[below(len(colors))]}
		}
		return hackenbush.New(edges...)
	}), nil
}
