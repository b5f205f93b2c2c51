// Package play makes a position playable in a page. The page knows no rules: it
// shows scenes, and asks who wins. A small game brings all the answers with it, in
// a table or an album, and for any other the kernel is the referee.
package play

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"

	"hackenbush/engine/explain"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/widget"
	"hackenbush/kernel/internal/vocabulary/running"
	"hackenbush/plots"
)

//go:embed *.js *.css
var sources embed.FS

var script = widget.Script[setup]{Class: "hb-play", Words: messages.PlayWords, Sources: sources,
	Files: []string{"table.js", "sources.js", "board.js", "chooser.js", "review.js", "game.js", "play.css"}}

var errTooBig = errors.New("the game does not fit in a page")

// A setup is all that the script needs.
type setup struct {
	Opening *scene `json:"opening,omitempty"` // unless there is an album; with a table, it has no moves
	Table   *table `json:"table,omitempty"`
	Album   *album `json:"album,omitempty"`
	Rule    string `json:"rule"`
}

// Bundle shows p as a picture, which turns into a game where scripts may run.
func Bundle(ctx context.Context, p position.Position, judge Judge, language messages.Language, drawing plots.Options) (mime.Bundle, error) {
	if judge.normal {
		p = withPieces(p)
	}
	if p.Sticks() > mostSticks {
		return nil, fmt.Errorf("this position has %d sticks, and Play takes at most %d: BestMoves and Value go further", p.Sticks(), mostSticks)
	}
	first := newStage(p)
	moves, err := first.moves(ctx)
	if err != nil {
		return nil, err
	}
	opening, err := first.scene(moves, drawing)
	if err != nil {
		return nil, err
	}
	out := widget.Output[setup]{Language: language, Invitation: messages.RunToPlay}
	// Only in a browser is the link sure to work. Jupyter may lack anywidget, and then the table is all there is.
	out.Setup, err = inPage(ctx, first, opening, judge, drawing, runtime.GOOS == "js")
	if errors.Is(err, errTooBig) {
		r := &referee{judge, drawing, []step{{stage: first, moves: moves}}, map[position.Position]int{p: 0}}
		out.Link = widget.Open(func(q request) (answer, error) { return r.answer(running.Get().Context, q) })
		out.NeedsKernel, out.Setup = true, setup{Opening: &opening}
	} else if err != nil {
		return nil, err
	}
	out.Setup.Rule = judge.Rule
	if out.Still, err = first.image(drawing); err != nil {
		return nil, err
	}
	page, err := script.HTML(out)
	return mime.Bundle{mime.Text: language.Say(messages.GameOn, p), mime.HTML: page}, err
}

func newStage(p position.Position) stage {
	names := explain.Named(p).Labels()
	for edge := range names {
		names[edge] = cmp.Or(names[edge], strconv.Itoa(edge))
	}
	return stage{p, plots.Arrange(p), names}
}

// inPage puts the whole game into the setup, or fails with errTooBig.
func inPage(ctx context.Context, first stage, opening scene, judge Judge, drawing plots.Options, hurry bool) (s setup, err error) {
	if judge.normal && opening.Image == "" && onlySticksAndCounters(first.position) {
		opening.Moves, s.Opening = nil, &opening
		if s.Table, err = newTable(ctx, first.position, opening.Pieces, hurry); !errors.Is(err, errTooBig) {
			return s, err
		}
	}
	a, err := newAlbum(ctx, first, judge, drawing)
	return setup{Album: a}, err
}

func onlySticksAndCounters(p position.Position) bool {
	return !slices.ContainsFunc(p.Terms(), func(term position.Term) bool {
		_, isFigure := term.(position.Figure)
		_, isHeaps := term.(position.Heaps)
		return !isFigure && !isHeaps
	})
}

// mostForAValue is the most sticks or counters that stand for a bare value.
const mostForAValue = 60

// withPieces turns a bare number into its stalk, and a nimber into a Nim heap.
// Other values are played by their options.
func withPieces(p position.Position) (sum position.Position) {
	for _, term := range p.Terms() {
		playable := position.Of(term)
		if v, bare := playable.Bare(); bare {
			if n, ok := explain.Nimber(v); ok && 0 < n && n <= mostForAValue {
				heaps, _ := heap.New(heap.Nim(), int(n)) // the size is in range
				playable = position.Of(position.Heaps{Heaps: heaps})
			} else if signs, err := v.Signs(); err == nil {
				if f, finite := position.Stalk(signs).Figure(); finite && f.Len() <= mostForAValue {
					playable = position.Of(position.Figure{Figure: f})
				}
			}
		}
		sum = position.Sum(sum, playable)
	}
	return sum
}
