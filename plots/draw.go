package plots

import (
	"errors"
	"fmt"
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/drawing"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A Palette gives the players their colours. In each, Black's sticks are
// solid, red ones double and green ones dashed.
type Palette uint8

// The palettes.
const (
	BlackAndRed Palette = iota
	BlueAndRed          // as in the books
)

// Color returns the ink of a stick or a player.
func (p Palette) Color(c game.Color) color.NRGBA { return p.inks().Color(c) }

func (p Palette) inks() drawing.Palette { return drawing.Palette{Blue: p == BlueAndRed} }

// Options say how to draw a position. The zero value is the plain picture.
type Options struct {
	Palette Palette
	Small   bool            // a thumbnail, for tables and trees
	Numbers bool            // write its number beside each stick that has no label
	Notes   map[int]string  // more to write beside sticks, by their numbers
	Marked  []position.Move // moves to highlight; in each heap, only the first
	Caption string

	Vertices bool // write its number in each vertex
	Words    Words
}

func (o Options) style() drawing.Style {
	return drawing.Style{Palette: o.Palette.inks(), Voice: chart.Voice(o.Words), Small: o.Small, Numbers: o.Numbers, Vertices: o.Vertices, Notes: o.Notes, Marked: o.Marked}
}

// Draw returns the picture of a position. Past 2,000 sticks or 400 terms it
// shows a summary in words; so does a thumbnail past 300 sticks or 40 terms.
func Draw(p position.Position, o Options) (Picture, error) {
	return Layout{drawing.Arrange(p, o.Small)}.Draw(o)
}

// CanDraw reports whether Draw shows a position itself, and not a summary.
func CanDraw(p position.Position) bool { return drawing.Fits(p) }

// A Layout is a position whose sticks have their places, so that it can be
// drawn move after move without anything jumping. It is immutable, and the zero
// value is the bare ground.
type Layout struct{ layout drawing.Layout }

// Arrange finds a place for each stick of a position.
func Arrange(p position.Position) Layout { return Layout{drawing.Arrange(p, false)} }

// After returns the layout once one of its position's moves is made. The sticks
// that are gone stay as faint lines.
func (l Layout) After(move position.Move) (Layout, error) {
	next, err := l.layout.After(move)
	return Layout{next}, err
}

// Draw returns the picture of the position.
func (l Layout) Draw(o Options) (Picture, error) {
	return o.captioned(l.layout.Stage(o.style()).Flat(), l.layout.Describe(o.style()))
}

func (o Options) captioned(s *linework.Sketch, alt string) (Picture, error) {
	if o.Caption != "" {
		alt = chart.Words(o.Caption, 100) + ": " + alt
	}
	return sketched(drawing.Captioned(s, o.Caption, o.Small), o.margin(), alt)
}

// Captioned returns a drawing with a text under it. It does not take a chart, which has a title.
func (p Picture) Captioned(caption string) (Picture, error) {
	if p.sketch == nil {
		return Picture{}, fmt.Errorf("the picture to be captioned %w", errNotADrawing)
	}
	return Options{Caption: caption}.captioned(p.sketch, p.Alt)
}

func (o Options) margin() float64 {
	if o.Small {
		return 3
	}
	return plotMargin
}

// sketched puts a drawing on paper of its own size.
func sketched(s *linework.Sketch, margin float64, alt string) (Picture, error) {
	var page linework.Sketch
	page.Add(s, 0)
	page.Reserve(s.Box().Grown(margin))
	p := theme.New()
	p.HideAxes()
	p.X.Padding, p.Y.Padding = 0, 0
	p.Add(&page)
	picture := Picture{Plot: p, Width: vg.Length(page.Box().Width()), Height: vg.Length(page.Box().Height()), Alt: alt, sketch: s}
	if _, _, err := picture.size(); err != nil {
		return Picture{}, err
	}
	return picture, nil
}

var errNotADrawing = errors.New("is a chart, or is empty, and not a drawing such as Draw makes")

// Row stands drawings side by side on one level, and goes on to another line
// when one is full. It does not take charts.
func Row(pictures ...Picture) (Picture, error) {
	const most = 400
	if len(pictures) == 0 || len(pictures) > most {
		return Picture{}, fmt.Errorf("a row holds from 1 to %d pictures, not %d", most, len(pictures))
	}
	drawings, alts := make([]*linework.Sketch, len(pictures)), make([]string, len(pictures))
	for i, p := range pictures {
		if p.sketch == nil {
			return Picture{}, fmt.Errorf("picture %d of the row %w", i, errNotADrawing)
		}
		drawings[i], alts[i] = p.sketch, p.Alt
	}
	return sketched(drawing.Row(drawings), plotMargin, typeset.Shorten(strings.Join(alts, "; "), 400))
}
