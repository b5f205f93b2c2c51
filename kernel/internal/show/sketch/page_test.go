package sketch

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/testing/chromium"
)

// An editor is a sketch in a page with no kernel.
type editor struct {
	*chromium.Tab
	t *testing.T
}

func open(t *testing.T) editor {
	tab := chromium.Open(t)
	tab.Show([]byte(`<!doctype html><meta charset="utf-8"><body style="font:15px sans-serif">` + must(must(New(position.Position{}, Options{})).Bundle())[mime.HTML]))
	t.Cleanup(func() {
		if thrown := tab.Exceptions(); len(thrown) > 0 {
			t.Error(thrown)
		}
	})
	return editor{tab, t}
}

// at takes an x and a y for each point, in stick lengths.
func (e editor) at(coordinates ...float64) []chromium.Point {
	var points []chromium.Point
	for i := 0; i < len(coordinates); i += 2 {
		points = append(points, chromium.Point{X: 56 * coordinates[i], Y: -56 * coordinates[i+1]})
	}
	return e.Locate(".hb-paper", points...)
}

// expect compares the Go that the editor would copy, with "f = " and the line ends left out.
func (e editor) expect(want string) {
	e.t.Helper()
	code := chromium.Eval[string](e.Tab, `document.querySelector("textarea").value`)
	if got := strings.NewReplacer("f := ", "", "f = ", " ", "f, ", "", "\n", "", "\t", "").Replace(strings.TrimSuffix(code, "f")); got != want {
		e.t.Fatalf("the drawing is\n%s\nand not\n%s", got, want)
	}
}

func TestEveryToolWithTheMouse(t *testing.T) {
	e := open(t)
	e.Drag(e.at(1.05, 0.1, 1.04, 0.97)...)
	e.Click("[name=red]")
	e.Drag(e.at(1.1, 1.1, 2, 2)...)
	e.Drag(e.at(2, 2, 1, 1)...)
	e.Drag(e.at(2, 2, 2.5, 3, 2.1, 2)...)
	e.Drag(e.at(4, 1, 4, 2)...)
	e.WaitForText(".hb-aside", "One stick does not reach the ground")
	e.WaitForText(".hb-aside", "values need the kernel")
	e.expect("Graph(Edge(0, 1, Black),Edge(1, 2, Red),Edge(2, 1, Red),Edge(2, 2, Red),) Place(1, 1, 1) Place(2, 2, 2)")

	e.Click("[name=green]")
	e.Drag(e.at(4, 1.5)...)
	e.Click("[name=label]")
	e.Drag(e.at(1, 0.5)...)
	e.Wait(`document.activeElement.name === "text"`)
	e.Type(`a"1` + kb.Enter)
	e.Screenshot("sketch-tools")
	e.Click("[name=move]")
	e.Drag(e.at(4, 1, 3, 0)...)
	e.Drag(e.at(1, 0, 0.5, 0)...)
	e.Click("[name=erase]")
	e.Drag(e.at(1.33, 1.67)...)
	e.Click("[name=childish]")
	const whole = `Graph(Edge(0, 1, Black),Edge(2, 1, Red),Edge(2, 2, Red),Edge(0, 4, Green),) Label("a\"1") Place(1, 1, 1) Place(2, 2, 2) Place(4, 4, 2) PlaceFoot(0, 0.5) PlaceFoot(3, 3)`
	e.expect(whole + " Childish(f)")

	e.Click("[name=clear]")
	e.expect("Graph() Childish(f)")
	e.Press(chromedp.ModifierCtrl, "z")
	e.Click("[name=undo]")
	e.expect(whole)
	e.Click("[name=redo]")
	e.Reload()
	e.expect(whole + " Childish(f)")
	e.Click("[name=copy]")
	e.WaitForText(".hb-aside", "into a cell")
}

func TestDrawingWithTheKeyboardAlone(t *testing.T) {
	e := open(t)
	up := kb.ArrowUp + kb.ArrowUp
	e.Type(strings.Repeat(kb.Tab, 7) + kb.Enter + up + kb.Enter + "2" + kb.Enter + up + kb.Enter + "3" + kb.Enter + kb.Enter)
	e.expect("Graph(Edge(0, 1, Black),Edge(1, 2, Red),Edge(2, 2, Green),) Place(1, 2, 1) Place(2, 2, 2)")
	e.Type("6nnnn")
	e.WaitForText("[aria-live]", "stick Red")
	e.Screenshot("sketch-keys")
	e.Type(kb.Enter)
	e.expect("Graph(Edge(0, 1, Black),) Place(1, 2, 1)")
}

func TestTwoViewsShareOneDrawing(t *testing.T) {
	e := open(t)
	e.Drag(e.at(1, 0, 1, 1)...)
	e.Drag(chromium.Point{X: 1200, Y: 10})
	// This is what a second tab would store.
	chromium.Eval[bool](e.Tab, `(name => {
		const [kept] = JSON.parse(localStorage[name]);
		kept.time++;
		kept.drawing.sticks[0].color = 3;
		return !!(localStorage[name] = JSON.stringify([kept]));
	})("hackenbush-sketches-1")`)
	e.Drag(e.at(1, 1, 1, 2)...)
	e.expect("Graph(Edge(0, 1, Green),Edge(1, 2, Black),) Place(1, 1, 1) Place(2, 1, 2)")
}

func TestDrawingWithAFinger(t *testing.T) {
	e := open(t)
	e.Phone()
	e.Swipe(e.at(1, 0.2, 1.3, 0.6, 1.5, 1)...)
	e.Swipe(e.at(2, 0)...)
	e.Swipe(e.at(1.7, 1.2)...)
	e.expect("Graph(Edge(0, 1, Black),Edge(0, 1, Black),) Place(1, 1.5, 1) PlaceFoot(0, 1) PlaceFoot(1, 2)")
	e.Screenshot("sketch-phone")
}
