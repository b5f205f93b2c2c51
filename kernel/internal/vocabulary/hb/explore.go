package hb

import (
	"encoding/base64"
	"fmt"
	"maps"

	"hackenbush/engine/game"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/explore"
)

// A Slider shows a function's result for the number that you choose.
type Slider struct{ shown mime.Bundle }

// String gives the slider's range and its first result.
func (s Slider) String() string { return s.shown[mime.Text] }

func (s Slider) bundle() (mime.Bundle, error) { return maps.Clone(s.shown), nil }

// Explore shows a slider from first to last, and under it whatever your function
// returns for that number. To show several things, return them in a []any.
//
//	Explore(1, 10, func(n int) any { return []any{Ladder(n), Value(Ladder(n))} })
func Explore(first, last int, result func(n int) any) Slider {
	if result == nil {
		failf("Explore needs a function, such as func(n int) any { return Ladder(n) }")
	}
	return Slider{must(explore.Bundle(first, last, language.Get(), func(n int) (explore.Result, error) { return explored(result(n), true) }))}
}

// explored shows a result as HTML that needs no front end's help.
func explored(result any, mayBeList bool) (all explore.Result, err error) {
	if list, ok := result.([]any); ok && mayBeList {
		for i, item := range list {
			one, err := explored(item, false)
			if err != nil {
				return all, err
			}
			if i > 0 {
				all.Text += "\n"
			}
			all.Text, all.HTML = all.Text+one.Text, all.HTML+"<div>"+one.HTML+"</div>"
		}
		return all, nil
	}
	shown, err := Render(result)
	text, hasText := shown[mime.Text]
	if !hasText {
		text = shortened(fmt.Sprint(result))
	}
	image := func(mediaType string) string {
		return fmt.Sprintf(`<img alt="" style="max-width:100%%" src="data:%s;base64,%s">`, mediaType, base64.StdEncoding.EncodeToString([]byte(shown[mediaType])))
	}
	page := `<pre style="white-space:pre-wrap">` + show.Escape(text) + "</pre>"
	switch p, _ := fromLibrary(result); {
	case shown[mime.HTML] != "":
		page = shown[mime.HTML]
	case shown[mime.SVG] != "":
		page = image(mime.SVG)
	case shown[mime.PNG] != "":
		page = image(mime.PNG)
	case p != nil:
		unicode, _ := Value(p).v.Brief(game.Unicode, 2000)
		page = `<p style="font-size:1.25em">` + show.Escape(unicode) + "</p>"
	}
	return explore.Result{Text: text, HTML: page}, err
}
