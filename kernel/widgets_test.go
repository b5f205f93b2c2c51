package kernel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hackenbush/kernel/internal/testing/chromium"
)

var widgetCells = []string{
	"s := Sketch()\ns",
	`"it is " + s.Figure().String() + ", worth " + Value(s.Figure()).String()`,
	`Play(Sample("castle"))`,
	"Explore(1, 300, func(n int) any {\n\tif n == 3 { return Fig(\"stalk(\") }\n\tfor n == 4 {}\n\treturn []any{Ladder(n), Value(Nim(n))}\n})",
}

const figureThree = "it is lrr, worth 1/4"

func TestWidgetsInJupyterLab(t *testing.T) {
	t.Parallel()
	w := withCells(t, append(slices.Clone(widgetCells), `Sketch("kept.json")`)...)
	lab := chromium.OpenLab(t, binary(t), w.folder)
	command := func(name, args string) {
		t.Helper()
		chromium.Eval[bool](lab.Tab, fmt.Sprintf("jupyterapp.commands.execute(%q, {%s}).then(() => true)", name, args))
	}
	runCell := func(index int) {
		t.Helper()
		chromium.Eval[int](lab.Tab, fmt.Sprint("jupyterapp.shell.currentWidget.content.activeCellIndex = ", index))
		command("notebook:run-cell", "")
	}
	lab.Resize(1280, 2600)
	lab.OpenNotebook("try.ipynb")
	lab.RunAll()
	first, kept := shown(".hb-sketch"), ".jp-Cell:last-child .hb-sketch"
	drawFigureThree(lab.Tab, first)
	runCell(1)
	lab.WaitForText(chromium.Outputs, figureThree)
	drawFigureThree(lab.Tab, kept)
	if file := string(w.read(t, "kept.json")); !strings.Contains(file, `[[0,1,"L"],[1,2,"R"],[2,3,"R"]]`) {
		t.Errorf("the file holds %s", file)
	}

	// The browser forgets the drawing, so after a reload it can only come from the kernel.
	command("docmanager:save", "")
	chromium.Eval[bool](lab.Tab, "(localStorage.clear(), true)")
	lab.Reload()
	lab.WaitForText(first+" [role=status]", "Value: ¼")
	lab.Wait(fmt.Sprintf("document.querySelector(%q)?.querySelectorAll('[data-stick]').length === 3", first))
	playTheCastle(t, lab.Tab)
	slide(t, lab.Tab, func() { command("notebook:interrupt-kernel", "") })
	lab.Screenshot("widgets-lab")
	command("apputils:change-theme", `theme: "JupyterLab Dark"`)
	lab.Wait(`document.body.dataset.jpThemeLight === "false" && !document.getElementById("jupyterlab-splash")`)
	lab.Screenshot("widgets-lab-dark")

	// With its kernel gone, an output says so and still draws. The file and the browser bring drawings back.
	chromium.Eval[bool](lab.Tab, "jupyterapp.shell.currentWidget.sessionContext.restartKernel().then(() => true)")
	lab.WaitForText(first, "values need the kernel")
	lab.Drag(onPaper(lab.Tab, first, 3, 0, 3, 1)...)
	lab.Reload()
	lab.Wait(fmt.Sprintf("document.querySelector(%q)?.querySelectorAll('[data-stick]').length === 4", first))
	if text := lab.Text(chromium.Outputs); strings.Contains(text, "model not found") || strings.Contains(text, "Error displaying") {
		t.Errorf("the saved notebook shows:\n%s", text)
	}
	lab.OpenNotebook("try.ipynb")
	runCell(4)
	lab.WaitForText(kept+" [role=status]", "Value: ¼")
	runCell(0)
	lab.WaitForText(first+" [role=status]", "Value: 0")
	lab.Click(first + " [name=restore]")
	lab.WaitForText(first+" [role=status]", "Value: 5/4")
}

func TestWidgetsOnALivePage(t *testing.T) {
	t.Parallel()
	tab := chromium.Open(t)
	w := withCells(t, append(slices.Clone(widgetCells[:3]), `Explore(1, 300, func(n int) any { return Value(Nim(n)) })`,
		`CheckFigure("1/4", "?")`, `CheckMoves(Label(Fig("lrr + r"), "1", "1′", "2"), Red, "?")`)...)
	w.env = nil // the browser's kernel is cached in the real home folder
	w.run(t, binary(t), "run", "try.ipynb", "--live", "-o", "try.html")
	cell := func(n int) string { return fmt.Sprintf("section.cell:nth-of-type(%d) ", n) }
	tab.Visit(w.path("try.html"))
	tab.Click(cell(1) + ".output .primary")
	drawFigureThree(tab, cell(1))
	tab.Click(cell(2) + ".run")
	tab.WaitForText(cell(2)+".output", figureThree)

	// A reload ends the kernel too. The next cell must still get the drawing.
	tab.Reload()
	tab.Wait("document.querySelector('body.live') && document.querySelectorAll('[data-stick]').length === 3")
	tab.Click(cell(2) + ".run")
	tab.WaitForText(cell(2)+".output", figureThree)
	tab.Click(cell(3) + ".output .primary")
	playTheCastle(t, tab)

	tab.Click(cell(5) + ".pointer")
	tab.Wait(fmt.Sprintf("document.querySelector(%q)", cell(5)+".hb-paper"))
	check := func(n int, answer, result string) {
		t.Helper()
		tab.Wait(fmt.Sprintf("document.querySelector(%q).value === %q", cell(n)+".field input", answer))
		tab.Click(cell(n) + ".field button")
		tab.Wait(fmt.Sprintf("document.querySelector(%q).dataset.result === %q", cell(n), result))
	}
	tab.Drag(onPaper(tab, cell(5), 2, 0, 2, 1)...)
	check(5, "l", "wrong")
	tab.Click(cell(5) + "[name=red]")
	tab.Drag(onPaper(tab, cell(5), 2, 1, 2, 2)...)
	tab.Drag(onPaper(tab, cell(5), 2, 2, 2, 3)...)
	check(5, "lrr", "correct")
	if text := tab.Text(cell(5) + ".hb-sketch"); strings.Contains(text, "Value") {
		t.Errorf("the editor of an exercise gives values away: %s", text)
	}
	tab.Click(cell(6) + ".pointer")
	tab.Wait(fmt.Sprintf("document.querySelector(%q)", cell(6)+"[data-piece]"))
	pick := func(name string) { tab.Drag(tab.Hover(cell(6) + fmt.Sprintf("[aria-label='stick %s']", name))) }
	pick("2")
	check(6, "2", "wrong")
	pick("1′")
	check(6, "1′, 2", "correct")

	tab.Focus(".hb-explore [type=range]")
	tab.Type(kb.End)
	tab.WaitForText(".hb-result", "300")
	tab.Screenshot("widgets-live")
	tab.Prefer("dark")
	tab.Phone()
	tab.Screenshot("widgets-live-phone")
	chromium.Eval[bool](tab, `!!(window.confirm = () => true)`)
	if left := chromium.Eval[string](tab, `[...document.querySelectorAll("button")].find(b => b.textContent === "Start over").click(), localStorage["hackenbush-sketches-1"]`); left != "[]" {
		t.Errorf("starting over keeps the drawings %s", left)
	}
	if thrown := tab.Exceptions(); thrown != nil {
		t.Errorf("scripts failed: %q", thrown)
	}
}

// onPaper takes an x and a y for each point of a sketch, in stick lengths.
func onPaper(tab *chromium.Tab, sketch string, coordinates ...float64) []chromium.Point {
	var points []chromium.Point
	for xy := range slices.Chunk(coordinates, 2) {
		points = append(points, chromium.Point{X: 56 * xy[0], Y: -56 * xy[1]})
	}
	return tab.Locate(sketch+" .hb-paper", points...)
}

// drawFigureThree draws the first lesson's stalk of one black stick and two red ones, and sees each value.
func drawFigureThree(tab *chromium.Tab, sketch string) {
	for height, value := range []string{"0", "1", "½"} {
		tab.WaitForText(sketch+" [role=status]", "Value: "+value+" ")
		tab.Drag(onPaper(tab, sketch, 2, float64(height), 2, float64(height+1))...)
		tab.Click(sketch + " [name=red]")
	}
	tab.Click(sketch + " [name=cuts]")
	tab.WaitForText(sketch+" [role=status]", "Value: ¼")
	tab.WaitForText(sketch+" .hb-paper text", "½")
}

// playTheCastle plays a figure of 30 sticks to its end. It is worth −9/8, so Black must lose.
func playTheCastle(t *testing.T, tab *chromium.Tab) {
	t.Helper()
	chromium.Eval[bool](tab, `(real => !!(window.matchMedia = query => real(query.replace("reduce)", "no-preference)"))))(matchMedia.bind(window))`) // no pauses
	open := shown(`.hb-play [data-piece][tabindex="0"]`)
	for {
		tab.Wait(fmt.Sprintf("document.querySelector(%q)", open+", .hb-review [data-done]"))
		if tab.Count(open) == 0 {
			break
		}
		if tab.Count(shown(".hb-play [data-piece]")) == 30 {
			tab.Click(shown("[name=hint]"))
			tab.WaitForText(".hb-play [role=status]", "No move wins")
		}
		tab.Drag(tab.Hover(open))
	}
	if text := tab.Text(shown(".hb-play")); !strings.Contains(text, "so Red wins") || !strings.Contains(text, "−9/8") || !strings.Contains(text, "Black had no winning move") {
		t.Errorf("the game ends with:\n%s", text)
	}
}

// slide moves the slider over a result, an error, and a loop that must be interrupted or left.
func slide(t *testing.T, tab *chromium.Tab, interrupt func()) {
	t.Helper()
	tab.Focus(shown(".hb-explore [type=range]"))
	tab.Type(kb.ArrowRight)
	tab.WaitForText(".hb-result", "∗2")
	tab.Type(kb.ArrowRight)
	tab.WaitForText(".hb-explore .hb-error", "stalk(")
	tab.Type(kb.ArrowRight)
	tab.Wait(`jupyterapp.shell.currentWidget.sessionContext.session.kernel.status === "busy"`)
	interrupt()
	tab.WaitForText(".hb-explore .hb-error", "interrupted")
	tab.Type(kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight)
	tab.WaitForText(".hb-result", "∗5")
}
