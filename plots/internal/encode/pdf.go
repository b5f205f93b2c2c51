package encode

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/typeset"
)

type pdfWriter struct {
	*fpdf.Fpdf
	height float64
	fonts  map[*opentype.Font]string
	images int
	alpha  uint8
}

// PDF writes the scene as one page, with the glyphs that it uses embedded.
func (s *Scene) PDF(title string) ([]byte, error) {
	w := pdfWriter{
		Fpdf:   fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: rounded(s.width), Ht: rounded(s.height)}}),
		height: s.height,
		fonts:  map[*opentype.Font]string{},
		alpha:  0xff,
	}
	// A fixed date and order make equal pictures equal files.
	w.SetCreationDate(time.Unix(0, 0).UTC())
	w.SetModificationDate(time.Unix(0, 0).UTC())
	w.SetCatalogSort(true)
	w.SetTitle(strings.Map(basicPlane, typeset.Clean(title)), true)
	w.SetAutoPageBreak(false, 0)
	w.AddPage()
	w.SetLineCapStyle("butt")
	w.SetLineJoinStyle("round")
	for _, m := range s.marks {
		switch m := m.(type) {
		case shape:
			w.shape(m)
		case label:
			w.label(m)
		case bitmap:
			w.bitmap(m)
		}
	}
	var out bytes.Buffer
	err := w.Output(&out)
	return out.Bytes(), err
}

// basicPlane replaces the characters that fpdf cannot encode.
func basicPlane(r rune) rune {
	if r > 0xffff {
		return '\ufffd'
	}
	return r
}

func (w *pdfWriter) place(p point) (x, y float64) { return rounded(p.x), rounded(w.height - p.y) }

func (w *pdfWriter) ink(c color.NRGBA, set func(r, g, b int)) {
	set(int(c.R), int(c.G), int(c.B))
	if c.A != w.alpha {
		w.SetAlpha(float64(c.A)/0xff, "Normal")
		w.alpha = c.A
	}
}

func (w *pdfWriter) shape(m shape) {
	if len(m.path) == 0 {
		return
	}
	style := "F"
	if m.width == 0 {
		w.ink(m.color, w.SetFillColor)
	} else {
		style = "D"
		w.ink(m.color, w.SetDrawColor)
		w.SetLineWidth(rounded(m.width))
		w.SetDashPattern(m.dashes, m.offset)
	}
	for _, s := range m.path {
		x, y := w.place(s.to)
		switch s.verb {
		case moveTo:
			w.MoveTo(x, y)
		case lineTo:
			w.LineTo(x, y)
		case curveTo:
			x1, y1 := w.place(s.c1)
			x2, y2 := w.place(s.c2)
			w.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
		case closePath:
			w.ClosePath()
		case circle:
			w.Circle(x, y, rounded(s.radius), style)
			return
		}
	}
	w.DrawPath(style)
}

func (w *pdfWriter) label(m label) {
	var along vg.Point
	for _, run := range typeset.Runs(m.face, m.text) {
		name := w.embed(run.Face)
		if name == "" || run.Missing || strings.Map(basicPlane, run.Text) != run.Text {
			w.shape(shape{path: flatten(run.Outline(along), m.frame()), color: m.color})
		} else {
			x, y := w.place(m.frame().apply(along))
			w.ink(m.color, w.SetFillColor)
			w.ink(m.color, w.SetTextColor)
			w.SetFont(name, "", rounded(run.Face.Font.Size.Points()))
			w.TransformBegin()
			w.TransformRotate(rounded(m.angle*180/math.Pi), x, y)
			w.Text(x, y, run.Text)
			w.TransformEnd()
		}
		along.X += run.Width()
	}
}

// embed returns the document's name for a font, or "" if it is not TrueType.
func (w *pdfWriter) embed(face font.Face) string {
	name, seen := w.fonts[face.Face]
	if !seen {
		var source bytes.Buffer
		if _, err := face.Face.WriteSourceTo(nil, &source); err == nil && bytes.HasPrefix(source.Bytes(), []byte{0, 1, 0, 0}) {
			name = fmt.Sprint("font", len(w.fonts))
			w.AddUTF8FontFromBytes(name, "", source.Bytes())
		}
		w.fonts[face.Face] = name
	}
	return name
}

func (w *pdfWriter) bitmap(m bitmap) {
	eightBit := image.NewNRGBA(m.image.Bounds()) // fpdf reads no deeper PNG
	draw.Draw(eightBit, eightBit.Rect, m.image, eightBit.Rect.Min, draw.Src)
	var data bytes.Buffer
	w.SetError(png.Encode(&data, eightBit))
	w.images++
	name, options := fmt.Sprint("image", w.images), fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	w.RegisterImageOptionsReader(name, options, &data)
	x, y := w.place(point{m.min.x, m.max.y})
	w.ink(color.NRGBA{A: 0xff}, w.SetFillColor)
	w.ImageOptions(name, x, y, m.max.x-m.min.x, m.max.y-m.min.y, false, options, 0, "")
}
