package hb

import (
	"fmt"
	"strconv"
	"strings"

	"gonum.org/v1/plot"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	foreign "hackenbush/kernel/internal/vocabulary/display"
	"hackenbush/plots"
)

// Render returns the rich form of a cell's result, or nil if it has none.
//
//cells:hidden
func Render(result any) (mime.Bundle, error) {
	switch r := result.(type) {
	case interface{ bundle() (mime.Bundle, error) }:
		return r.bundle()
	case *plot.Plot:
		if r == nil {
			return nil, nil
		}
		return show.Picture(framed(r))
	case plots.Picture:
		return show.Picture(r)
	case OutcomeClass:
		return outcomeBundle(r), nil
	case Period:
		return periodBundle(r), nil
	case []Move:
		return show.Cards(language.Get(), len(r), func(i int) (show.Card, error) { return card(r[i].After, r[i].String(), r[i].caption()) })
	case []Position:
		return show.Cards(language.Get(), len(r), func(i int) (show.Card, error) { return card(r[i], fmt.Sprint(r[i]), strconv.Itoa(i)) })
	}
	if p, ok := fromLibrary(result); ok {
		return p.bundle()
	}
	return foreign.Bundle(result)
}

func (g Game) bundle() (mime.Bundle, error) { return show.Value(language.Get(), g.v, ""), nil }

func (t terms) bundle() (mime.Bundle, error) {
	picture, err := plots.Draw(t.p, drawOptions())
	if err != nil {
		return nil, err
	}
	bundle, err := show.Picture(picture)
	if err != nil {
		return nil, err
	}
	bundle[mime.Text] = shortened(t.String())
	return bundle, nil
}

func (m Move) bundle() (mime.Bundle, error) {
	bundle, err := Render([]Move{m})
	if err != nil {
		return nil, err
	}
	bundle[mime.Text] = shortened(m.String())
	return bundle, nil
}

func card(p Position, text, caption string) (show.Card, error) {
	if p == nil {
		return show.Card{Text: text, Image: "nil", Caption: caption}, nil
	}
	image, err := thumbnail(p.Library())
	return show.Card{Text: shortened(text), Image: image, Caption: caption}, err
}

func shortened(text string) string {
	const limit = 2000
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + language.Get().Sprintf("… (shortened; fmt.Println prints it whole)")
}

// periodBundle keeps the plain result, and adds the same in the reader's language.
func periodBundle(p Period) mime.Bundle {
	bundle := mime.Bundle{mime.Text: p.String()}
	if said := language.Get().InTable(p.String()); said != p.String() {
		bundle[mime.HTML] = "<p>" + show.Escape(said) + "</p>"
	}
	return bundle
}

func outcomeBundle(o OutcomeClass) mime.Bundle {
	word, meaning := language.Get().Outcome(o)
	return show.Word(o.String(), word, meaning)
}
