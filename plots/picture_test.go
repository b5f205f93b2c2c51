package plots_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots"
)

var formats = []string{"svg", "png", "pdf"}

func encoded(t testing.TB, p plots.Picture, format string) []byte {
	t.Helper()
	data, err := p.Encode(format)
	if err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return data
}

// svgTexts checks that a picture is well-formed XML, and returns its pieces of text.
func svgTexts(t testing.TB, p plots.Picture) []string {
	t.Helper()
	svg := encoded(t, p, "svg")
	var texts []string
	inText := false
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatalf("%v in %s", err, svg)
		}
		if data, ok := token.(xml.CharData); ok && inText {
			texts = append(texts, string(data))
		}
		start, ok := token.(xml.StartElement)
		inText = ok && start.Name.Local == "text"
	}
}

func raster(t testing.TB, p plots.Picture) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(encoded(t, p, "png")))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func linePlot(t testing.TB, ys ...float64) *plot.Plot {
	t.Helper()
	points := make(plotter.XYs, len(ys))
	for i, y := range ys {
		points[i] = plotter.XY{X: float64(i), Y: y}
	}
	line, dots, err := plotter.NewLinePoints(points)
	if err != nil {
		t.Fatal(err)
	}
	line.Dashes = []vg.Length{3, 2}
	p := plot.New()
	p.Add(plotter.NewGrid(), line, dots)
	return p
}

func logarithmic(p *plot.Plot) *plot.Plot {
	p.Y.Scale, p.Y.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
	return p
}

func small(p *plot.Plot) plots.Picture { return plots.Picture{Plot: p, Width: 160, Height: 100} }

func TestAwkwardRangesGetLabelledAxes(t *testing.T) {
	for name, p := range map[string]*plot.Plot{
		"no data":           linePlot(t),
		"one point":         linePlot(t, 3),
		"constant 1e17":     linePlot(t, 1e17, 1e17),
		"constant largest":  linePlot(t, math.MaxFloat64, math.MaxFloat64),
		"±1e308":            linePlot(t, -1e308, 1e308),
		"neighbours":        linePlot(t, 1e16, 1e16+2),
		"denormal":          linePlot(t, 0, 5e-324),
		"log of ones":       logarithmic(linePlot(t, 1, 1)),
		"log 2 to 8":        logarithmic(linePlot(t, 2, 8)),
		"log of everything": logarithmic(linePlot(t, 5e-324, 1e308)),
		"log of nothing":    logarithmic(linePlot(t)),
	} {
		t.Run(name, func(t *testing.T) {
			p.HideX()
			before := p.Y.Min
			if labels := svgTexts(t, small(p)); len(labels) < 2 || len(labels) > 12 || labels[0] == labels[1] {
				t.Errorf("the y axis is labelled %q", labels)
			}
			encoded(t, small(p), "png")
			if p.Y.Min != before {
				t.Errorf("encoding changed the plot's range from %g to %g", before, p.Y.Min)
			}
		})
	}
}

type plotterFunc func(draw.Canvas)

func (f plotterFunc) Plot(c draw.Canvas, _ *plot.Plot) { f(c) }

func drawnBy(f plotterFunc) *plot.Plot {
	p := plot.New()
	p.HideAxes()
	p.Add(f)
	return p
}

func TestImpossiblePlotsAreRefused(t *testing.T) {
	notANumber := linePlot(t, 1, 2)
	notANumber.X.Max = math.NaN()
	for want, picture := range map[string]plots.Picture{
		"the plot is nil":                      plots.Frame(nil),
		"not made by plot.New":                 plots.Frame(&plot.Plot{}),
		"y axis is logarithmic, but reaches 0": plots.Frame(logarithmic(linePlot(t, 0, 1))),
		"x axis runs from 0 to NaN":            plots.Frame(notANumber),
		"cannot be -1 by 270 points":           {Plot: plot.New(), Width: -1},
		"cannot be 1e+09 by 270 points":        {Plot: plot.New(), Width: 1e9},
		"cannot draw the plot: broken":         plots.Frame(drawnBy(func(draw.Canvas) { panic("broken") })),
		"more than 4 million points": plots.Frame(drawnBy(func(c draw.Canvas) {
			for {
				c.Fill(nil)
			}
		})),
	} {
		if _, err := picture.Encode("svg"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
	if _, err := plots.Frame(plot.New()).Encode("gif"); err == nil || !strings.Contains(err.Error(), `not as "gif"`) {
		t.Errorf("gif: got error %v", err)
	}
}

func TestWildCoordinatesAreTamed(t *testing.T) {
	p := small(drawnBy(func(c draw.Canvas) {
		for _, dash := range []vg.Length{1e-9, -1, 2, vg.Length(math.NaN())} {
			style := draw.LineStyle{Color: color.Black, Width: 1, Dashes: []vg.Length{dash}}
			c.StrokeLine2(style, 0, 0, 1e300, 1e299)
			c.StrokeLine2(style, 5, 5, vg.Length(math.NaN()), vg.Length(math.Inf(1)))
		}
		c.Pop()
	}))
	for _, format := range formats {
		if data := encoded(t, p, format); format == "svg" && (len(data) > 1000 || bytes.Contains(data, []byte("NaN"))) {
			t.Errorf("got %s", data)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	p := plot.New()
	p.HideAxes()
	p.Title.Text = "<b>&amp; $x$ \"q\" \x00\x1b\xff ↑∗ 中 😀"
	picture := plots.Frame(p)
	if got, want := svgTexts(t, picture), `<b>&amp; $x$ "q" \x00\x1b� ↑∗ 中 😀`; len(got) != 1 || got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if svg := encoded(t, picture, "svg"); !bytes.Contains(svg, []byte("DejaVu Serif,serif")) {
		t.Errorf("no fallback font is named in %s", svg)
	}
	encoded(t, picture, "pdf")
}

func TestEveryCharacterLeavesItsOwnInk(t *testing.T) {
	seen := map[string]rune{}
	for _, r := range " ∗⇑⇓↑↓′√εω⁄⁰¹⁹⁻₀₉⅓⅕⅒⟨∥⧾⧿±−×…中文😀\x01" {
		p := plot.New()
		p.HideAxes()
		p.Title.Text = string(r)
		pixels := string(encoded(t, plots.Picture{Plot: p, Width: 40, Height: 40}, "png"))
		if other, ok := seen[pixels]; ok {
			t.Errorf("%q looks the same as %q", r, other)
		}
		seen[pixels] = r
	}
}

func TestEncodingRepeatsItself(t *testing.T) {
	build := func() plots.Picture {
		p := linePlot(t, 1, 4, 2)
		p.Title.Text, p.Y.Label.Text = "⇑∗ and ½", "value"
		p.Add(plotter.NewImage(image.NewGray16(image.Rect(0, 0, 2, 2)), 0, 1, 1, 2))
		return small(p)
	}
	for _, format := range formats {
		first := encoded(t, build(), format)
		for range 3 {
			if !bytes.Equal(first, encoded(t, build(), format)) {
				t.Fatalf("two %s files of one plot differ", format)
			}
		}
	}
}

func TestBitmapsStayUpright(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 1, 2))
	img.SetGray(0, 1, color.Gray{Y: 200})
	page := raster(t, small(drawnBy(func(c draw.Canvas) { c.DrawImage(c.Rectangle, img) })))
	size := page.Bounds().Size()
	for y, want := range map[int]uint8{size.Y / 4: 0, size.Y * 3 / 4: 200} {
		if got := color.GrayModel.Convert(page.At(size.X/2, y)).(color.Gray).Y; got != want {
			t.Errorf("row %d has grey %d, want %d", y, got, want)
		}
	}
}
