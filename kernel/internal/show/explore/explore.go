// Package explore shows a slider, and under it a function's result for the number chosen.
package explore

import (
	"embed"
	"fmt"
	"time"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/widget"
)

//go:embed slider.js slider.css
var sources embed.FS

var script = widget.Script[setup]{Class: "hb-explore", Words: messages.ExploreWords, Sources: sources, Files: []string{"slider.js", "slider.css"}}

// With no kernel to ask, the page gets the first results, until one of these is spent.
const (
	mostStored      = 100
	mostStoredBytes = 200 << 10
	mostStoringTime = 5 * time.Second
)

// farthest keeps every number exact in JavaScript, and within an int on any machine.
const farthest = 1_000_000_000

type setup struct {
	First  int      `json:"first"`
	Last   int      `json:"last"`
	Stored []string `json:"stored"` // as HTML, from First on
}

// A Result is what is shown for one number.
type Result struct{ Text, HTML string }

// Bundle shows the slider. It calls result for first at once, and for other numbers as they are needed.
func Bundle(first, last int, language messages.Language, result func(n int) (Result, error)) (mime.Bundle, error) {
	switch {
	case first > last:
		return nil, fmt.Errorf("a slider goes up from its first number to its last, and %d is more than %d", first, last)
	case first < -farthest || last > farthest:
		return nil, fmt.Errorf("a slider's numbers lie between %d and %d", -farthest, farthest)
	}
	opening, err := result(first)
	if err != nil {
		return nil, err
	}
	link := widget.Open(func(r struct{ N int }) (string, error) {
		shown, err := result(min(max(first, r.N), last))
		return shown.HTML, err
	})
	s, size, began := setup{first, last, []string{opening.HTML}}, len(opening.HTML), time.Now()
	for n := first + 1; link == nil && n <= last && len(s.Stored) < mostStored && time.Since(began) < mostStoringTime; n++ {
		shown, err := result(n)
		if err != nil {
			return nil, err
		}
		if size += len(shown.HTML); size > mostStoredBytes {
			break
		}
		s.Stored = append(s.Stored, shown.HTML)
	}
	page, err := script.HTML(widget.Output[setup]{
		Setup: s, Language: language, Link: link, Still: opening.HTML, Invitation: messages.RunToExplore, NeedsKernel: len(s.Stored) <= last-first,
	})
	return mime.Bundle{mime.Text: language.Say(messages.SliderOver, first, last, opening.Text), mime.HTML: page}, err
}
