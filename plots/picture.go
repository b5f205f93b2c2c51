// Package plots draws positions, values and tables with gonum/plot, and writes
// any plot as SVG, PNG or PDF.
//
// Equal input gives equal bytes. Pictures lie on white paper of their own, so
// they read on a dark page too.
package plots

import (
	"errors"
	"fmt"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/encode"
	"hackenbush/plots/internal/linework"
)

const (
	defaultWidth  = 6.5 * vg.Inch
	defaultHeight = 3.75 * vg.Inch
	maxSide       = 200 * vg.Inch // the largest page that PDF allows
	plotMargin    = 8             // points of paper around a plot with axes or a title
)

// A Picture is a plot with a size and a description. Drawings of positions
// keep their proportions at any size.
type Picture struct {
	*plot.Plot
	Width, Height vg.Length // 0 is the default size of a chart
	Alt           string    // for those who cannot see it

	sketch *linework.Sketch // nil for a chart
}

// Frame gives any plot the default size of a chart, and describes it by its
// title and the labels of its axes.
func Frame(p *plot.Plot) Picture {
	picture := Picture{Plot: p, Width: defaultWidth, Height: defaultHeight, Alt: "A chart"}
	switch {
	case p == nil:
	case p.Title.Text != "":
		picture.Alt = "Chart: " + p.Title.Text
	case p.X.Label.Text != "" && p.Y.Label.Text != "":
		picture.Alt = fmt.Sprintf("A chart of %s against %s", p.Y.Label.Text, p.X.Label.Text)
	}
	return picture
}

// String returns the description of the picture.
func (p Picture) String() string { return p.Alt }

// Encode writes the picture as "svg", "png" or "pdf", or a drawing also as
// "tikz" (or "tex"). It leaves the plot unchanged. A plot that gonum cannot
// draw, such as one with 0 on a logarithmic axis, gives an error.
func (p Picture) Encode(format string) ([]byte, error) {
	name := strings.ToLower(strings.TrimPrefix(format, "."))
	if name == "tikz" || name == "tex" {
		if p.sketch == nil {
			return nil, errors.New("TikZ is for figures, trees and number lines: write a chart as svg, png or pdf")
		}
		return p.sketch.TikZ()
	}
	write, ok := map[string]func(*encode.Scene) ([]byte, error){
		"svg": func(s *encode.Scene) ([]byte, error) { return s.SVG(p.Alt) },
		"pdf": func(s *encode.Scene) ([]byte, error) { return s.PDF(p.Alt) },
		"png": (*encode.Scene).PNG,
	}[name]
	if !ok {
		return nil, fmt.Errorf("a picture can be written as svg, png, pdf or tikz, not as %q", format)
	}
	width, height, err := p.size()
	if err != nil {
		return nil, err
	}
	page := encode.New(width, height)
	if err := page.Draw(p.Plot, p.margin()); err != nil {
		return nil, fmt.Errorf("cannot draw the plot: %w", err)
	}
	return write(page)
}

// LaTeXText returns LaTeX that prints a line of text as it stands, as the labels of a TikZ picture do.
func LaTeXText(line string) string { return linework.TeXText(line) }

func (p Picture) size() (width, height vg.Length, err error) {
	if p.Plot == nil {
		return 0, 0, errors.New("there is nothing to draw: the plot is nil")
	}
	width, height = p.Width, p.Height
	if width == 0 {
		width = defaultWidth
	}
	if height == 0 {
		height = defaultHeight
	}
	if !(1 <= width && width <= maxSide && 1 <= height && height <= maxSide) {
		return 0, 0, fmt.Errorf("a picture cannot be %g by %g points: each side must be from 1 to %g", width, height, maxSide)
	}
	return width, height, nil
}

// margin is 0 for a bare drawing, which brings its own.
func (p Picture) margin() vg.Length {
	if p.Title.Text == "" && p.X.Width == 0 && p.Y.Width == 0 && p.X.Padding == 0 && p.X.Label.Text == "" {
		return 0
	}
	return plotMargin
}
