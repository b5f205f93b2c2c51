package plots

import (
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"

	"hackenbush/plots/internal/typeset"
)

// TextHandler returns gonum's plain handler of text, with a second font for the
// characters that the first lacks, such as ∗ and ⇑. [Picture.Encode] uses it
// anyway; assign it to plot.DefaultTextHandler for plots that gonum itself saves.
func TextHandler() text.Handler {
	return typeset.Handler{Plain: text.Plain{Fonts: font.DefaultCache}}
}
