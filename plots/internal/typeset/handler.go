package typeset

import (
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Setter is a canvas whose FillString does its own font fallback.
type Setter interface {
	SetsAllCharacters()
}

// Handler is gonum's plain text handler with font fallback and cleaning.
// On a canvas that is not a [Setter] it draws text beyond ASCII as outlines, so
// a plot saved by gonum itself has no blanks either.
type Handler struct{ text.Plain }

// Lines splits text into clean lines.
func (h Handler) Lines(txt string) []string {
	lines := h.Plain.Lines(strings.ReplaceAll(txt, "\r\n", "\n"))
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return lines
}

// Box returns the extent of one line.
func (h Handler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	face := h.Fonts.Lookup(f, f.Size)
	extents := face.Extents()
	return Width(face, Clean(line)), extents.Ascent, extents.Descent
}

// Draw sets text where gonum's plain handler would.
func (h Handler) Draw(c vg.Canvas, txt string, style text.Style, at vg.Point) {
	if txt == "" {
		return
	}
	face := h.Fonts.Lookup(style.Font, style.Font.Size)
	c.SetColor(style.Color)
	if style.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Translate(at)
		c.Rotate(style.Rotation)
		at = vg.Point{}
	}
	lines := h.Lines(txt)
	bottom := at.Y + style.Height(txt)*vg.Length(style.YAlign) - face.Extents().Ascent
	for i, line := range lines {
		start := vg.Point{
			X: at.X + vg.Length(style.XAlign)*Width(face, line),
			Y: bottom + vg.Length(len(lines)-i)*style.Font.Size,
		}
		Fill(c, face, start, line)
	}
}

// Fill sets a clean line in the canvas's colour, from a point on its baseline.
func Fill(c vg.Canvas, face font.Face, at vg.Point, line string) {
	if isSetter(c) || !strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
		c.FillString(face, at, line)
		return
	}
	c.Fill(Outline(face, at, line))
}

func isSetter(c vg.Canvas) bool {
	switch c := c.(type) {
	case draw.Canvas:
		return isSetter(c.Canvas)
	case *draw.Canvas:
		return isSetter(c.Canvas)
	case Setter:
		return true
	}
	return false
}
