package hb

import (
	"maps"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/vocabulary/running"
	"hackenbush/plots"
)

// A Picture is a drawing with a size. As a cell's result it is shown, and Save
// writes it to a file. Its Width and Height are in points, 72 to the inch.
type Picture = plots.Picture

// A Palette gives the players their colours: BlackAndRed or BlueAndRed.
type Palette = plots.Palette

const (
	// BlackAndRed is the palette that a notebook starts with.
	BlackAndRed = plots.BlackAndRed
	// BlueAndRed is the palette of the books, in which Black's sticks are blue.
	BlueAndRed = plots.BlueAndRed
)

var palette running.Setting[Palette]

// SetPalette chooses the colours of all later pictures in this notebook.
//
//	SetPalette(BlueAndRed)
func SetPalette(p Palette) {
	if p != BlackAndRed && p != BlueAndRed {
		failf("the palettes are BlackAndRed and BlueAndRed")
	}
	palette.Set(p)
}

func drawOptions() plots.Options {
	return plots.Options{Palette: palette.Get(), Words: language.Get().Sprintf}
}

// thumbnail returns a small picture as an HTML element. Once the cell is
// interrupted it fails, so that no table or list of them holds the cell up.
func thumbnail(p position.Position) (string, error) {
	if err := cell().Context.Err(); err != nil {
		return "", err
	}
	picture, err := plots.Draw(p, plots.Options{Palette: palette.Get(), Words: language.Get().Sprintf, Small: true})
	if err != nil {
		return "", err
	}
	return show.Image(picture)
}

// A DrawOption adds something to the picture that Draw makes: ShowNumbers,
// ShowValues, ShowBest, a Caption, a Mark, or UsePalette.
type DrawOption struct {
	apply func(position.Position, *plots.Options)
}

var (
	// ShowNumbers writes beside each stick the number by which Cut knows it, unless it has a label.
	//
	//	Draw(f, ShowNumbers)
	ShowNumbers = DrawOption{func(_ position.Position, o *plots.Options) { o.Numbers = true }}
	// ShowValues writes beside each stick the value that is left when it is cut.
	//
	//	Draw(Fig("lrr"), ShowValues)
	ShowValues = DrawOption{showValues}
	// ShowBest highlights each player's best moves. If some of those win, it highlights only them.
	//
	//	Draw(Nim(3, 4, 5), ShowBest)
	ShowBest = DrawOption{showBest}
)

// Caption writes a text under the picture.
//
//	Draw(f, Caption("Figure 1"))
func Caption(text string) DrawOption {
	return DrawOption{func(_ position.Position, o *plots.Options) { o.Caption = text }}
}

// Mark highlights sticks, by the numbers that Cut knows them by.
//
//	Draw(f, Mark(0, 2))
func Mark(edges ...int) DrawOption {
	edges = slices.Clone(edges)
	return DrawOption{func(p position.Position, o *plots.Options) {
		sticks := p.Sticks()
		for _, edge := range edges {
			if edge < 0 || edge >= sticks {
				failf("there is no stick %d to mark: this position has %d, counted from 0", edge, sticks)
			}
			o.Marked = append(o.Marked, position.Move{Edge: edge})
		}
	}}
}

// UsePalette colours one picture; SetPalette colours all.
//
//	Draw(f, UsePalette(BlueAndRed))
func UsePalette(p Palette) DrawOption {
	return DrawOption{func(_ position.Position, o *plots.Options) { o.Palette = p }}
}

// Draw returns the picture of a position, with any options. A position alone in
// a cell shows the same picture with none.
//
//	Draw(Fig("l(r;rl)"), ShowValues, ShowBest, Caption("A tree"))
func Draw(p Position, options ...DrawOption) Picture {
	drawn, o := unwrap(p), drawOptions()
	for _, option := range options {
		if option.apply != nil {
			option.apply(drawn, &o)
		}
	}
	return must(plots.Draw(drawn, o))
}

// solvedMoves returns each player's moves with their values, or none if the picture could not show them.
func solvedMoves(p position.Position) (sides [][]position.Option) {
	if !plots.CanDraw(p) {
		return nil
	}
	c := cell()
	for _, player := range []Color{Black, Red} {
		sides = append(sides, must(c.Solver.Options(c.Context, p, player)))
	}
	return sides
}

func showValues(p position.Position, o *plots.Options) {
	if p.Sticks() == 0 && len(p.Terms()) > 0 {
		failf("ShowValues writes beside the sticks of finite figures, and this position has none: try ShowBest or Explain")
	}
	o.Notes = map[int]string{}
	for _, option := range slices.Concat(solvedMoves(p)...) {
		if option.Edge >= 0 {
			o.Notes[option.Edge], _ = option.Value.Brief(game.Unicode, 26)
		}
	}
}

func showBest(p position.Position, o *plots.Options) {
	for _, options := range solvedMoves(p) {
		canWin := slices.ContainsFunc(options, func(option position.Option) bool { return option.Wins })
		for _, option := range options {
			if option.Best && option.Wins == canWin {
				o.Marked = append(o.Marked, option.Move)
			}
		}
	}
}

// SideBySide draws positions and pictures in a row. A text after one of them is its caption.
//
//	SideBySide(Fig("lr"), "a half", Draw(Fig("lrr"), ShowValues), "a quarter")
func SideBySide(positionsAndCaptions ...any) Picture {
	var pictures []Picture
	captionable := false
	for i, item := range positionsAndCaptions {
		count := len(pictures)
		switch item := item.(type) {
		case string:
			if !captionable {
				failf("the caption %.40q must come straight after the one position or picture that it is for; to draw a figure from text, write Fig(%.40[1]q)", item)
			}
			pictures[count-1] = must(pictures[count-1].Captioned(item))
		case Picture:
			pictures = append(pictures, item)
		case []Picture:
			pictures = append(pictures, item...)
		case []Position:
			for _, p := range item[:min(len(item), mostSideBySide+1)] {
				pictures = append(pictures, Draw(p))
			}
		default:
			p, ok := fromLibrary(item)
			if !ok {
				failf("SideBySide takes positions, pictures from Draw and captions, and argument %d is none of these", i+1)
			}
			pictures = append(pictures, Draw(p))
		}
		if captionable = len(pictures) == count+1; len(pictures) > mostSideBySide {
			failf("SideBySide draws at most %d pictures: for more, make a table", mostSideBySide)
		}
	}
	return must(plots.Row(pictures...))
}

const mostSideBySide = 400

// TikZ returns a position or a drawing as code for LaTeX. Save writes the same to a file that ends in .tex.
//
//	fmt.Print(TikZ(Fig("lrr")))
func TikZ(positionOrPicture any) string {
	picture, ok := positionOrPicture.(Picture)
	if !ok {
		p, ok := fromLibrary(positionOrPicture)
		if !ok {
			failf(`TikZ takes a position such as Fig("lr"), or a picture from Draw; save a chart as .pdf`)
		}
		picture = Draw(p)
	}
	return string(must(picture.Encode("tikz")))
}

// Label names the sticks of a figure, in the order in which Cut counts them. The
// names show in pictures, lists of moves and explanations. "" gives no name.
//
//	Label(Fig("lr + r"), "1", "1′", "a")
func Label(figure Position, labels ...string) Position {
	return wrap(must(unwrap(figure).WithLabels(labels)))
}

// Place says where to draw one vertex of a figure: x across and y above the
// ground, in stick lengths. The other vertices find places around it. Placing
// vertex 0 makes all sticks meet the ground at that x. Edges lists the vertices.
//
//	f := Graph(Edge(0, 1, Black), Edge(1, 2, Red))
//	Place(Place(f, 1, 0, 1), 2, 1, 1)
func Place(figure Position, vertex int, x, y float64) Position {
	f := placeable(figure, "Place")
	if y < 0 {
		failf("vertex %d cannot stand at height %g, which is under the ground", vertex, y)
	}
	places := map[int]hackenbush.Point{}
	maps.Copy(places, f.Places())
	places[vertex] = hackenbush.Point{X: x, Y: y}
	return wrapFigure(must(f.WithPlaces(places)))
}

// PlaceFoot says at which x a stick meets the ground, so that a leg can slant.
// Place its upper end too.
//
//	PlaceFoot(Place(Fig("l"), 1, 0, 1), 0, -0.5)
func PlaceFoot(figure Position, stick int, x float64) Position {
	f := placeable(figure, "PlaceFoot")
	feet := map[int]float64{}
	maps.Copy(feet, f.Feet())
	feet[stick] = x
	return wrapFigure(must(f.WithFeet(feet)))
}

func placeable(figure Position, function string) hackenbush.Figure {
	p := unwrap(figure)
	f, ok := p.Figure()
	if !ok {
		failf("%s takes a figure: place the vertices of each figure first, and then add the rest", function)
	}
	for _, term := range p.Terms() {
		if own, _ := term.(position.Figure); own.Figure != f && own.Places() != nil {
			failf("%s would lose the places in this sum: place the vertices of each figure first, and then add them", function)
		}
	}
	return f
}
