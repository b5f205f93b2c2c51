// Package play makes a position playable in a page. Clicks cannot reach the
// kernel, so the page gets the rules as a script and the outcomes as a table.
package play

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

var (
	//go:embed rules.js
	rulesScript string
	//go:embed board.js
	boardScript string

	// Every output carries the script, so its comments and indentation stay behind.
	padding = regexp.MustCompile(`(?m)^\s*(//.*\n\s*)*`)
	// These would end the script's element early.
	inScript = strings.NewReplacer("</", `<\/`, "<!", `\u003c!`)
)

type piece struct {
	Term    int    `json:"term"`
	Edge    int    `json:"edge"`
	Heap    int    `json:"heap"`
	Counter int    `json:"counter"`
	Name    string `json:"name"`
	SVG     string `json:"svg"`
	Path    string `json:"path"`
}

// A setup is all that the script needs.
type setup struct {
	table
	Width    int               `json:"width"`
	Height   int               `json:"height"`
	Backdrop string            `json:"backdrop"`
	Pieces   []piece           `json:"pieces"`
	Words    map[string]string `json:"words"`
}

// Bundle shows p as a picture, which turns into a game where scripts may run.
func Bundle(ctx context.Context, p position.Position, language messages.Language, drawing plots.Options) (mime.Bundle, error) {
	bundle, err := build(ctx, p, language, drawing)
	switch {
	case errors.Is(err, errTooBig):
		return nil, errors.New(language.Say(messages.TooBigToPlay))
	case errors.Is(err, errUnplayable):
		return nil, errors.New(language.Say(messages.Unplayable))
	}
	return bundle, err
}

func build(ctx context.Context, p position.Position, language messages.Language, drawing plots.Options) (mime.Bundle, error) {
	p, err := withPieces(p)
	if err != nil {
		return nil, err
	}
	layout := plots.Arrange(p)
	board, err := layout.Board(drawing)
	if err != nil {
		return nil, errTooBig
	}
	s := setup{Width: board.Width, Height: board.Height, Backdrop: board.Backdrop, Pieces: pieces(p, board), Words: language.PlayWords()}
	if s.table, err = newTable(ctx, p); err != nil {
		return nil, err
	}
	picture, err := layout.Draw(drawing)
	if err != nil {
		return nil, err
	}
	image, err := show.Image(picture)
	if err != nil {
		return nil, err
	}
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(s); err != nil {
		return nil, err
	}
	return mime.Bundle{
		mime.Text: language.Say(messages.GameOn, p),
		mime.HTML: fmt.Sprintf(`<div class="hb-play" lang="%s">%s<p style="opacity:0.75"><small>%s</small></p></div><script>(() => {%s%s`+"\nstart(%s)})()</script>",
			language.Tag(), image, show.Escape(language.Say(messages.RunToPlay)),
			padding.ReplaceAllString(rulesScript, ""), padding.ReplaceAllString(boardScript, ""), inScript.Replace(data.String())),
	}, nil
}

// withPieces turns a bare number into its stalk, and a nimber into a Nim heap.
func withPieces(p position.Position) (position.Position, error) {
	var sum position.Position
	for _, term := range p.Terms() {
		playable := position.Of(term)
		if v, bare := term.(position.Value); bare {
			var err error
			if playable, err = piecesWorth(v); err != nil {
				return position.Position{}, err
			}
		}
		sum = position.Sum(sum, playable)
	}
	return sum, nil
}

func piecesWorth(v position.Value) (position.Position, error) {
	const most = 1000 // far more than can be drawn
	if n, ok := explain.Nimber(v.Value); ok && n > 0 {
		heaps, err := heap.New(heap.Nim(), int(min(n, most)))
		return position.Of(position.Heaps{Heaps: heaps}), err
	}
	signs, err := v.Signs()
	if _, short := v.Game(); err != nil || !short {
		return position.Position{}, errUnplayable
	}
	stalk := position.Stalk(signs)
	if _, finite := stalk.Figure(); !finite {
		return position.Position{}, errTooBig
	}
	return stalk, nil
}

func pieces(p position.Position, board plots.Board) []piece {
	var labels []string
	for _, term := range p.Terms() {
		f, _ := term.(position.Figure)
		labels = append(labels, f.Labels()...)
	}
	list := []piece{}
	for _, b := range board.Pieces {
		next := piece{Term: b.Term, Edge: b.Edge, Heap: b.Heap, Counter: b.Counter, SVG: b.SVG, Path: b.Path}
		if b.Edge >= 0 {
			next.Name = labels[b.Edge]
		}
		list = append(list, next)
	}
	return list
}
