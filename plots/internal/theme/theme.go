// Package theme holds the colours and type that all pictures share.
//
// Pictures are drawn on white paper of their own, so black sticks are black on
// a dark page too.
package theme

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/typeset"
)

// The colours. Blue, Red, Green, Gold and Purple stay apart under the common
// kinds of colour blindness.
var (
	Paper  = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	Ink    = color.NRGBA{0x22, 0x22, 0x22, 0xff} // text and black sticks
	Muted  = color.NRGBA{0x66, 0x66, 0x66, 0xff} // axes and lesser text
	Faint  = color.NRGBA{0xdd, 0xdd, 0xdd, 0xff} // grid lines
	Blue   = color.NRGBA{0x11, 0x66, 0xbb, 0xff}
	Red    = color.NRGBA{0xdd, 0x33, 0x22, 0xff}
	Green  = color.NRGBA{0x11, 0x99, 0x66, 0xff}
	Gold   = color.NRGBA{0xee, 0xaa, 0x00, 0xff} // what is marked
	Purple = color.NRGBA{0x88, 0x44, 0xaa, 0xff}
	Earth  = color.NRGBA{0xaa, 0x88, 0x55, 0xff} // the ground
)

// Sizes of type.
const (
	TitleSize vg.Length = 13
	LabelSize vg.Length = 11
	SmallSize vg.Length = 9.5
)

// Tint mixes a colour with paper: strength 1 is the colour, 0 is paper.
func Tint(c color.NRGBA, strength float64) color.NRGBA {
	mix := func(v uint8) uint8 { return 255 - uint8(float64(255-v)*strength+0.501) }
	return color.NRGBA{mix(c.R), mix(c.G), mix(c.B), c.A}
}

// Text returns the style of text of a size, in ink, aligned left and bottom.
// It sets any character, and spells control characters out.
func Text(size vg.Length) text.Style {
	return text.Style{
		Color:   Ink,
		Font:    font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		Handler: typeset.Handler{Plain: text.Plain{Fonts: font.DefaultCache}},
	}
}

// New returns an empty plot in the theme.
func New() *plot.Plot {
	p := plot.New()
	restyle := func(style *text.Style, size vg.Length) {
		themed := Text(size)
		themed.XAlign, themed.YAlign = style.XAlign, style.YAlign
		*style = themed
	}
	p.TextHandler = Text(LabelSize).Handler
	restyle(&p.Title.TextStyle, TitleSize)
	restyle(&p.Legend.TextStyle, SmallSize)
	p.Title.Padding = 6
	p.Legend.Padding = 2
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, LabelSize)
		restyle(&axis.Tick.Label, SmallSize)
		axis.Label.Padding = 4
		axis.LineStyle = draw.LineStyle{Color: Muted, Width: 0.6}
		axis.Tick.LineStyle = axis.LineStyle
		axis.Tick.Length = 4
	}
	return p
}
