package kernel_test

import (
	"fmt"
	"testing"

	"hackenbush/kernel/internal/testing/chromium"
)

const usersBoardGame = `
import "strings"
apart := Define(Rules[string]{
	Picture: func(row string) string { return row },
	Moves: func(row string, player Color) (next []string) {
		own, other := "x", "o"
		if player == Red {
			own, other = other, own
		}
		for i, square := range row {
			if square == '.' && !strings.HasSuffix(row[:i], other) && !strings.HasPrefix(row[i+1:], other) {
				next = append(next, row[:i]+own+row[i+1:])
			}
		}
		return next
	},
})
Play(apart("........."))`

// These games have too many positions for a table in the page, so the kernel is the referee.
func TestBoardsArePlayedInJupyterLab(t *testing.T) {
	t.Parallel()
	plays := []string{`Play(Domineering(Board(4, 4)))`, usersBoardGame, `Play(Sum(Amazons("x..|..o"), Snort("L-.-.-."), TopplingDominoes("lre"), Cutcake(2, 2)))`}
	w := withCells(t, append(plays, `Tabulate2(1, 5, 1, 5, func(m, n int) Position { return Domineering(Board(m, n)) })`)...)
	lab := chromium.OpenLab(t, binary(t), w.folder)
	lab.Resize(1100, 2600)
	lab.OpenNotebook("try.ipynb")
	lab.RunAll()
	lab.WaitForText(chromium.Outputs+" th[scope=row]", "1")
	chromium.Eval[bool](lab.Tab, `(real => !!(window.matchMedia = query => real(query.replace("reduce)", "no-preference)"))))(matchMedia.bind(window))`) // no pauses
	for i := range plays {
		play := fmt.Sprintf(".jp-Cell[data-windowed-list-index='%d'] .hb-play ", i)
		open, button := play+`[data-piece][tabindex="0"]`, play+"[name=move]"
		for click := 0; ; click++ {
			lab.Wait(fmt.Sprintf("document.querySelector(%q)", open+", "+button+", "+play+".hb-review [data-done]"))
			if click > 200 {
				t.Fatalf("game %d does not end:\n%s", i, lab.Text(play))
			} else if lab.Count(button) > 0 {
				lab.Click(button)
			} else if count := lab.Count(open); count > 0 {
				piece := chromium.Eval[string](lab.Tab, fmt.Sprintf("document.querySelectorAll(%q)[%d].dataset.piece", open, click%count))
				lab.Drag(lab.Hover(play + "[data-piece='" + piece + "']"))
			} else {
				break
			}
		}
		lab.WaitForText(play+"[role=status]", "cannot move")
	}
	lab.Screenshot("boards-lab")
}
