package kernel_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hackenbush/kernel/internal/testing/chromium"
)

// withCells returns a workplace that holds the notebook "try.ipynb", not yet run. A cell with a blank is an exercise.
func withCells(t *testing.T, sources ...string) workplace {
	t.Helper()
	w, cells := newWorkplace(t), []map[string]any{}
	for _, source := range sources {
		tags := []string{}
		if strings.Contains(source, `"?"`) {
			tags = append(tags, "exercise")
		}
		cells = append(cells, map[string]any{"cell_type": "code", "source": source, "metadata": map[string]any{"tags": tags}, "outputs": []any{}, "execution_count": nil})
	}
	metadata := map[string]any{"kernelspec": map[string]string{"name": "hackenbush", "display_name": "Hackenbush"}}
	content, err := json.Marshal(map[string]any{"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})
	check(t, err)
	w.write(t, "try.ipynb", content)
	return w
}

func withGameAndProof(t *testing.T) workplace {
	t.Helper()
	return withCells(t, `Play(Fig("lr + lr + r"))`, `Explain(Fig("lrr + lrr + rl"))`)
}

func TestPlayAndProofInAnExportedPage(t *testing.T) {
	t.Parallel()
	tab, w := chromium.Open(t), withGameAndProof(t)
	w.run(t, binary(t), "run", "try.ipynb", "-o", "try.html")
	tab.Show(w.read(t, "try.html"))
	playToTheEnd(t, tab)
	unfoldTheProof(t, tab)
	tab.Screenshot("try-page")
	if thrown := tab.Exceptions(); thrown != nil {
		t.Errorf("scripts failed: %q", thrown)
	}
}

func TestPlayAndProofInJupyterLab(t *testing.T) {
	t.Parallel()
	w := withGameAndProof(t)
	w.run(t, binary(t), "run", "try.ipynb", "-o", "try.ipynb")
	lab := chromium.OpenLab(t, binary(t), w.folder)
	lab.Resize(1280, 1600)
	lab.OpenNotebook("try.ipynb")

	// Untrusted, the game is a picture and the proof still unfolds.
	lab.Wait(fmt.Sprintf("document.querySelector(%q)", shown(".hb-play img")))
	if pictures, pieces := lab.Pictures(shown(".hb-play")), lab.Count(shown("[data-piece]")); pictures != 1 || pieces != 0 {
		t.Errorf("untrusted, the game has %d pictures and %d pieces to click", pictures, pieces)
	}
	unfoldTheProof(t, lab.Tab)

	lab.RunAll()
	playToTheEnd(t, lab.Tab)
	unfoldTheProof(t, lab.Tab)
	lab.Screenshot("try-lab")

	// After a click on the board, letters are not commands, and saving and running still are.
	lab.Click(shown("[name=again]"))
	lab.Drag(lab.Hover(shown(`[data-piece][tabindex="0"]`)))
	lab.Type("ddb")
	if cells := lab.Count(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell"); cells != 2 {
		t.Errorf("the keys of the game left the notebook with %d cells", cells)
	}
	lab.Wait("jupyterapp.shell.currentWidget.model.dirty")
	lab.Press(chromedp.ModifierCtrl, "s")
	lab.Wait("!jupyterapp.shell.currentWidget.model.dirty")
	lab.Press(chromedp.ModifierShift, kb.Enter)
	lab.WaitForText(".jp-InputPrompt", "[3]")
}

// shown narrows a CSS selector to the outputs of a page, or of JupyterLab's open notebook.
func shown(selector string) string {
	return ":is(.output, " + chromium.Outputs + ") " + selector
}

// playToTheEnd plays the zero game ½ + ½ − 1 with the mouse, then with the keyboard.
// We are Black and start, so we must lose.
func playToTheEnd(t *testing.T, tab *chromium.Tab) {
	t.Helper()
	board, open := fmt.Sprintf("document.querySelector(%q)", shown(".hb-play")), shown(`[data-piece][tabindex="0"]`)
	play := func(move func()) {
		t.Helper()
		for moves := 0; ; moves++ {
			tab.Wait(fmt.Sprintf("%s?.dataset.winner || document.querySelector(%q)", board, open))
			if tab.Count(open) == 0 {
				break
			}
			if moves == 2 {
				t.Fatal("Black has made two moves with two sticks, and still has one")
			}
			move()
		}
		if status := tab.Text(shown("[role=status]")); !strings.Contains(status, "so Red wins") {
			t.Errorf("the game ends with %q", status)
		}
	}
	play(func() { tab.Drag(tab.Hover(open)) })

	tab.Focus(shown("[name=again]"))
	tab.Type(kb.Enter)
	tab.Wait(fmt.Sprintf("document.querySelector(%q)", open))
	tab.Focus(shown("[name=opponent]"))
	tab.Type(kb.Tab)
	play(func() { tab.Type(kb.ArrowRight + kb.Enter) })
}

func unfoldTheProof(t *testing.T, tab *chromium.Tab) {
	t.Helper()
	const opening = "If Red starts"
	proof := shown("div > details:last-of-type:not(details *)")
	if text := tab.Text(proof); text == "" || strings.Contains(text, opening) {
		t.Fatalf("folded, the proof reads %q", text)
	}
	tab.Click(proof + " > summary")
	first := tab.Text(proof)
	if !strings.Contains(first, opening) {
		t.Fatalf("unfolded, the proof reads %q", first)
	}
	tab.Click(proof + " details > summary")
	if deeper := tab.Text(proof); len(deeper) <= len(first) {
		t.Errorf("a second level adds nothing to %q", first)
	}
}
