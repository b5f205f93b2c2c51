// Package show turns results into the forms that front ends show. Its HTML
// uses inline styles and images with data addresses only, and sets no text
// colour, so that it survives an untrusted notebook and a dark theme.
package show

import (
	"context"

	"hackenbush/engine/game"
	"hackenbush/engine/loopy"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
)

const (
	// Typeset mathematics does not wrap, so only short values get it.
	typesetLimit = 120
	textLimit    = 2000
)

// Value shows a value, after the expression that it answers if that is not
// empty. The expression is in LaTeX.
func Value(l messages.Language, v value.Value, expression string) mime.Bundle {
	text, whole := v.Brief(game.ASCII, textLimit)
	if latex, fits := v.Brief(game.LaTeX, 10*typesetLimit); fits && len(text) <= typesetLimit {
		if expression != "" && expression != latex && len(expression) <= 5*typesetLimit {
			latex = expression + " = " + latex
		}
		if x, _ := v.Surreal(); x.IsEndless() && len(x.Series()) <= typesetLimit {
			latex += " = " + x.SeriesLaTeX()
		}
		return mime.Bundle{mime.Text: text, mime.LaTeX: `$\displaystyle ` + latex + `$`}
	}
	unicode, _ := v.Brief(game.Unicode, textLimit)
	page := `<p style="overflow-wrap:break-word">` + Escape(unicode) + `</p>`
	if !whole {
		notice := l.Sprintf("Shortened. Its method ASCII() gives the whole value.")
		text += "\n(" + notice + ")"
		page += aside(notice)
	}
	return mime.Bundle{mime.Text: text, mime.HTML: page}
}

// Loopy shows the value of a loopy game, typeset if it is short enough.
func Loopy(ctx context.Context, v loopy.Value) (mime.Bundle, error) {
	text, err := v.Format(ctx, game.ASCII)
	if err != nil || len(text) > typesetLimit {
		return mime.Bundle{mime.Text: text}, err
	}
	latex, err := v.Format(ctx, game.LaTeX)
	return mime.Bundle{mime.Text: text, mime.LaTeX: `$\displaystyle ` + latex + `$`}, err
}

// Word shows a bare word, and for the reader what it means.
func Word(word, shown, meaning string) mime.Bundle {
	return mime.Bundle{
		mime.Text: word,
		mime.HTML: `<p><strong>` + Escape(shown) + `</strong>: ` + Escape(meaning) + `</p>`,
	}
}

// Hint shows one quiet line beside a result.
func Hint(line string) mime.Bundle { return mime.Bundle{mime.Text: line, mime.HTML: aside(line)} }

func aside(line string) string {
	return `<p style="opacity:0.75"><small>` + Escape(line) + `</small></p>`
}
