// Package graphtext reads figures as other programs write graphs: as lists of
// edges, and in Graphviz's DOT language.
package graphtext

import (
	"context"
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
)

// Parse reads text if it has the look of an edge list or of DOT. If not, ok is false.
func Parse(ctx context.Context, text string) (f hackenbush.Figure, ok bool, err error) {
	g := &graph{ctx: ctx, text: text, grounds: map[string]bool{}}
	switch {
	case isDOT(text):
		err = g.readDOT()
	case isEdgeList(text):
		err = g.readEdgeList()
	default:
		return f, false, nil
	}
	if err == nil {
		f, err = g.figure()
	}
	return f, true, err
}

// A word is a piece of the text, less any quotes, and its offset.
type word struct {
	text string
	at   int
}

type edge struct {
	from, to word
	color    game.Color
	label    string
}

type graph struct {
	ctx      context.Context
	text     string
	edges    []edge
	grounds  map[string]bool // the vertices that the text marks as the ground
	childish bool
}

func (g *graph) errorf(at int, format string, args ...any) error {
	return typed.Errorf(g.text, at, format, args...)
}

func (g *graph) add(e edge) error {
	if len(g.edges) == hackenbush.MaxEdges {
		return g.errorf(e.from.at, "a figure can have at most %d edges", hackenbush.MaxEdges)
	}
	if g.edges = append(g.edges, e); len(g.edges)%4096 == 0 {
		return g.ctx.Err()
	}
	return nil
}

var shade = regexp.MustCompile(`^(?:dark|light|forest|lime|sea|royal|dodger|steel|sky|medium|navy)?(red|green|blue|black)[1-4]?$`)

// colorOf reads a colour as figure notation writes it, a shade of one, or its #rrggbb.
func colorOf(name string) (game.Color, bool) {
	const longest = 16
	if name = strings.ToLower(typed.Trim(name)); name == "" || len(name) > longest {
		return 0, false
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		rgb, err := hex.DecodeString(digits)
		if err != nil || len(rgb) < 3 {
			return 0, false
		}
		return colorOfRGB(int(rgb[0]), int(rgb[1]), int(rgb[2]))
	}
	if m := shade.FindStringSubmatch(name); m != nil {
		name = m[1]
	}
	if f, err := hackenbush.Parse(name); err == nil && f.Len() == 1 && name[0] >= 'a' && !strings.ContainsAny(name, ".:;, ") {
		return f.Edge(0).Color, true
	}
	return 0, false
}

func colorOfRGB(r, g, b int) (game.Color, bool) {
	const clear = 48 // by how much one channel must stand out
	switch {
	case max(r, g, b) < clear, b >= max(r, g)+clear:
		return game.Black, true
	case r >= 2*max(g, b) && r >= clear:
		return game.Red, true
	case g >= max(r, b)+clear:
		return game.Green, true
	}
	return 0, false
}

func (g *graph) color(name word) (game.Color, error) {
	color, ok := colorOf(name.text)
	if !ok {
		return 0, g.errorf(name.at, "%.30q is not a colour of Hackenbush: write black, blue or L for Left, red or R for Right, and green or G for either", name.text)
	}
	return color, nil
}

var groundName = regexp.MustCompile(`(?i)^(ground|gnd|root|ch[aã]o|solo)[ _]?\d*$`)

// number reads a vertex that is named by one. Some programs write every number with a decimal point.
func number(name string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(name, ".0"))
	return n, err == nil && n >= 0
}

// numbering returns the number of each vertex. Numbers stay as they are, if 0 is the ground and all are numbers.
func (g *graph) numbering() (map[string]int, error) {
	var names []string
	numbers, allNumbers, zero := map[string]int{}, true, ""
	for _, e := range g.edges {
		for _, name := range []string{e.from.text, e.to.text} {
			if _, seen := numbers[name]; seen {
				continue
			}
			n, isNumber := number(name)
			numbers[name], allNumbers, names = n, allNumbers && isNumber, append(names, name)
			if isNumber && n == 0 {
				zero = name
			} else if !isNumber && groundName.MatchString(name) {
				g.grounds[name] = true
			}
		}
	}
	switch {
	case len(g.grounds) == 0 && allNumbers && (zero != "" || names == nil):
		return numbers, nil
	case len(g.grounds) == 0 && zero == "":
		return nil, g.errorf(g.edges[0].from.at, `no vertex is the ground: call it 0, or "ground"`)
	case len(g.grounds) == 0:
		g.grounds[zero] = true
	case zero != "" && !g.grounds[zero]:
		typed.Notef(g.ctx, `Vertex 0 was read as above the ground, since another vertex is marked as that. To put it on the ground, call it "ground".`)
	}
	for i, name := range slices.DeleteFunc(names, func(name string) bool { return g.grounds[name] }) {
		numbers[name] = i + 1
	}
	for name := range g.grounds {
		numbers[name] = 0
	}
	return numbers, nil
}

func (g *graph) figure() (hackenbush.Figure, error) {
	numbers, err := g.numbering()
	if err != nil {
		return hackenbush.Figure{}, err
	}
	edges, labels := make([]hackenbush.Edge, len(g.edges)), make([]string, len(g.edges))
	for i, e := range g.edges {
		edges[i], labels[i] = hackenbush.Edge{U: numbers[e.from.text], V: numbers[e.to.text], Color: e.color}, e.label
	}
	f, err := hackenbush.New(edges...)
	if err == nil {
		return f.WithChildish(g.childish).WithLabels(labels)
	}
	if i := firstFloating(edges); i >= 0 {
		e := g.edges[i]
		err = g.errorf(e.from.at, "the edge from %.30s to %.30s does not reach the ground", e.from.text, e.to.text)
	}
	return f, err
}

// firstFloating lets an error give the place of an edge, and the names that its ends were given.
func firstFloating(edges []hackenbush.Edge) int {
	neighbours := map[int][]int{}
	for _, e := range edges {
		neighbours[e.U], neighbours[e.V] = append(neighbours[e.U], e.V), append(neighbours[e.V], e.U)
	}
	for reached := []int{0}; len(reached) > 0; reached = reached[1:] {
		v := reached[0]
		reached = append(reached, neighbours[v]...)
		delete(neighbours, v)
	}
	return slices.IndexFunc(edges, func(e hackenbush.Edge) bool { return neighbours[e.U] != nil })
}
