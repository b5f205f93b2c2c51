// Package typeset measures and outlines text so that no character comes out
// blank: what a font lacks is taken from DejaVu Sans, and what that lacks too
// is shown as a box holding its code.
package typeset

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

var fallback = sync.OnceValue(func() *opentype.Font {
	face, err := opentype.Parse(dejavusans.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return face
})

// Clean makes one line of text safe to set in any format. A tab becomes a
// space, and other control characters are spelt out as Go would escape them.
func Clean(line string) string {
	var clean strings.Builder
	for _, r := range line {
		switch {
		case r == '\t', r == '\n', r == '\u2028', r == '\u2029':
			clean.WriteByte(' ')
		case r == '\ufeff':
		case unicode.IsControl(r):
			fmt.Fprintf(&clean, `\x%02x`, r)
		case r == 0xfffe, r == 0xffff:
			clean.WriteRune(unicode.ReplacementChar)
		default:
			clean.WriteRune(r)
		}
	}
	return clean.String()
}

// Shorten cuts text to at most limit characters, the last being an ellipsis.
func Shorten(text string, limit int) string {
	count, cut := 0, 0
	for i := range text {
		if count++; count == limit {
			cut = i
		} else if count > limit {
			return text[:cut] + "…"
		}
	}
	return text
}

// A Run is a stretch of a line that one font sets.
type Run struct {
	Face    font.Face
	Text    string
	Missing bool // no font has it; Text is then a single character
}

// Runs splits a clean line by the font that has each character.
func Runs(face font.Face, line string) []Run {
	spare := font.Face{Font: font.Font{Typeface: "DejaVu", Variant: "Sans", Size: face.Font.Size}}
	var runs []Run
	start := 0
	for i, r := range line {
		run := Run{Face: face}
		if !has(face.Face, r) || isScript(r) {
			spare.Face = fallback()
			run = Run{Face: spare, Missing: !has(spare.Face, r)}
		}
		last := len(runs) - 1
		if last < 0 || run.Missing || runs[last].Missing || runs[last].Face.Face != run.Face.Face {
			runs, last, start = append(runs, run), last+1, i
		}
		runs[last].Text = line[start : i+len(string(r))]
	}
	return runs
}

// isScript reports raised and lowered characters. Liberation has only some, so
// all come from the fallback, and an exponent is set evenly.
func isScript(r rune) bool {
	return r == '¹' || r == '²' || r == '³' || '⁰' <= r && r <= '₎'
}

func has(face *opentype.Font, r rune) bool {
	index, err := face.GlyphIndex(nil, r)
	return err == nil && index != 0
}

// Width returns how far the run advances.
func (r Run) Width() vg.Length {
	if r.Missing {
		return r.Face.Font.Size
	}
	var buffer sfnt.Buffer
	var width vg.Length
	for _, c := range r.Text {
		_, advance := glyph(&buffer, r.Face, c)
		width += advance
	}
	return width
}

// Width returns how far a clean line advances.
func Width(face font.Face, line string) vg.Length {
	var width vg.Length
	for _, run := range Runs(face, line) {
		width += run.Width()
	}
	return width
}

// glyph finds a character and its advance; one that cannot be read has none.
func glyph(buffer *sfnt.Buffer, face font.Face, r rune) (sfnt.GlyphIndex, vg.Length) {
	em := fixed.Int26_6(face.Face.UnitsPerEm())
	index, _ := face.Face.GlyphIndex(buffer, r)
	advance, _ := face.Face.GlyphAdvance(buffer, index, em, imagefont.HintingNone)
	return index, face.Font.Size * vg.Length(advance) / vg.Length(em)
}

// Outline returns the shape of a clean line whose baseline starts at a point.
func Outline(face font.Face, at vg.Point, line string) vg.Path {
	var path vg.Path
	for _, run := range Runs(face, line) {
		path = append(path, run.Outline(at)...)
		at.X += run.Width()
	}
	return path
}

// Outline returns the shape of the run, with its baseline starting at a point.
func (r Run) Outline(at vg.Point) vg.Path {
	if r.Missing {
		return codeBox(r.Face, at, []rune(r.Text)[0])
	}
	var buffer sfnt.Buffer
	var path vg.Path
	em := fixed.Int26_6(r.Face.Face.UnitsPerEm())
	scale := r.Face.Font.Size / vg.Length(em)
	place := func(p fixed.Point26_6) vg.Point {
		return vg.Point{X: at.X + scale*vg.Length(p.X), Y: at.Y - scale*vg.Length(p.Y)}
	}
	for _, c := range r.Text {
		index, advance := glyph(&buffer, r.Face, c)
		segments, err := r.Face.Face.LoadGlyph(&buffer, index, em, nil)
		if err != nil {
			path = append(path, codeBox(r.Face, at, c)...)
		}
		for _, s := range segments {
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(place(s.Args[0]))
			case sfnt.SegmentOpLineTo:
				path.Line(place(s.Args[0]))
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(place(s.Args[0]), place(s.Args[1]))
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(place(s.Args[0]), place(s.Args[1]), place(s.Args[2]))
			}
		}
		at.X += advance
	}
	return path
}

// codeBox is a frame, one em wide, around two rows of hexadecimal digits.
func codeBox(face font.Face, at vg.Point, r rune) vg.Path {
	em := face.Font.Size
	point := func(x, y vg.Length) vg.Point { return vg.Point{X: at.X + x*em, Y: at.Y + y*em} }
	path := vg.Rectangle{Min: point(0.04, -0.14), Max: point(0.96, 0.84)}.Path()
	path.Move(point(0.09, -0.09)) // the hole runs the other way round
	path.Line(point(0.09, 0.79))
	path.Line(point(0.91, 0.79))
	path.Line(point(0.91, -0.09))
	path.Close()

	code := fmt.Sprintf("%04X", r)
	if len(code) == 5 {
		code = "0" + code
	}
	small := font.Face{Font: font.Font{Size: 0.38 * em}, Face: fallback()}
	for i, digits := range []string{code[len(code)/2:], code[:len(code)/2]} {
		row := Run{Face: small, Text: digits}
		start := point(0.5, 0.02+0.38*vg.Length(i))
		start.X -= row.Width() / 2
		path = append(path, row.Outline(start)...)
	}
	return path
}
