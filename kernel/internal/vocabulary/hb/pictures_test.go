package hb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/vocabulary/running"
	"hackenbush/plots"
)

func lettering(p Picture) []string {
	var texts []string
	for _, match := range regexp.MustCompile(`<text[^>]*>([^<]*)`).FindAllSubmatch(must(p.Encode("svg")), -1) {
		texts = append(texts, string(match[1]))
	}
	slices.Sort(texts)
	return texts
}

func TestPicturesCarryTheirTexts(t *testing.T) {
	for _, c := range []struct {
		picture Picture
		want    string
	}{
		{Draw(Fig("lrr")), ""},
		{Draw(Fig("lrr"), ShowValues), "0 1 ½"},
		{Draw(Fig("lrr + g"), ShowValues), "1∗ ¼ ½∗ ∗"},
		{Draw(Childish(Fig("lr")), ShowValues), "1 childish"},
		{Draw(Label(Fig("l + nim(1) + rr"), "a", "", "c"), ShowNumbers, DrawOption{}), "+ + 1 1 a c nim"},
		{Draw(Fig(strings.Repeat("g", 3000)), ShowValues, ShowBest), "3,000 green Too big to draw: 3,000 sticks"},
		{SideBySide(Fig("l"), "one", Draw(Fig("r"), Caption("two")), []Position{Int(3)}, "three"), "3 one three two"},
	} {
		if got := strings.Join(lettering(c.picture), " "); got != c.want {
			t.Errorf("%s has the texts %q, want %q", c.picture.Alt, got, c.want)
		}
	}
}

func TestShowBestPrefersWinningMoves(t *testing.T) {
	for text, want := range map[string]string{
		"lrr":        "[black 0 red 2]",
		"ggg + g":    "[black 1 red 1]",
		"nim(3,4,5)": "[black nim(1,4,5) red nim(1,4,5)]",
	} {
		var o plots.Options
		ShowBest.apply(Fig(text).Library(), &o)
		var got []string
		for _, move := range o.Marked {
			got = append(got, move.Player.String(), move.Name)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s has the marks %v, want %s", text, got, want)
		}
	}
}

func TestLabelsAndPlacesSurviveJSON(t *testing.T) {
	f := Place(Place(Label(Fig("l(r;g)"), "1", "1′"), 1, 0, 1), 2, -1.5, 2)
	var back position.Position
	if err := json.Unmarshal(must(json.Marshal(f)), &back); err != nil {
		t.Fatal(err)
	}
	if TikZ(back) != TikZ(f) || TikZ(f) == TikZ(Label(Fig("l(r;g)"), "1", "1′")) {
		t.Errorf("read back as\n%s\nfrom\n%s", TikZ(back), TikZ(f))
	}
}

func TestThePaletteBelongsToTheNotebook(t *testing.T) {
	isBlue := func(options ...DrawOption) bool {
		return strings.Contains(TikZ(Draw(Fig("l"), options...)), "blue stick")
	}
	end := running.Begin(t.Context(), running.NewSettings(), nil)
	SetPalette(BlueAndRed)
	if !isBlue() || isBlue(UsePalette(BlackAndRed)) {
		t.Error("the palette is not followed")
	}
	end()
	defer running.Begin(t.Context(), running.NewSettings(), nil)()
	if isBlue() {
		t.Error("the palette reached another notebook")
	}
}

func TestAnInterruptStopsTheThumbnails(t *testing.T) {
	figures, list := RandomFigures(1, 3, 8), []Position{Fig("lr")}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	defer running.Begin(ctx, running.NewSettings(), nil)()
	if _, err := Render(list); !errors.Is(err, context.Canceled) {
		t.Errorf("a list of positions gives the error %v", err)
	}
	if page := fmt.Sprint(must(Render(figures))); strings.Contains(page, "<img") || !strings.Contains(page, "<table") {
		t.Errorf("the table is %s", page)
	}
}

func TestDiagramsTakePositionsAndTexts(t *testing.T) {
	for want, picture := range map[string]Picture{
		"A number line with 8 positions, from −3 to 3": NumberLine(Stalks(3)),
		"A number line with 7 positions, from −1 to 5": NumberLine(Stalks(1), Fig("lr"), "5", []string{"*"}, []Game{Int(2)}, []Position{Nim(2)}),
		"day 3, with the path to 1/4 and to 1/3":       BirthdayTree(3, Fig("lrr"), "1/3"),
		"{1 | 5} = 2":                                  SimplicityLine("1", Int(5)),
		"{ | −1/2} = −1":                               SimplicityLine(nil, "-1/2"),
		"Chart: Thermograph of {4 | −2}":               plots.Frame(Thermograph(Childish(Arch(6, 4)))),
	} {
		if !strings.Contains(picture.Alt, want) {
			t.Errorf("got %q, want %q", picture.Alt, want)
		}
	}
}

func TestBadPicturesFailTheCell(t *testing.T) {
	f := Fig("lr")
	for want, call := range map[string]func(){
		"this Position is nil":             func() { Draw(nil) },
		"no stick 2 to mark":               func() { Draw(f, Mark(2)) },
		"this position has none":           func() { Draw(Nim(3), ShowValues) },
		"more labels (3) than sticks (2)":  func() { Label(f, "a", "b", "c") },
		"vertex 9 is given a place":        func() { Place(f, 9, 0, 1) },
		"under the ground":                 func() { Place(f, 1, 0, -1) },
		"is not finite":                    func() { Place(f, 1, math.NaN(), 1) },
		"Place takes a figure":             func() { Place(Nim(3), 1, 0, 1) },
		"would lose the places":            func() { Place(Sum(Place(f, 1, 0, 2), f), 2, 0, 1) },
		"from 1 to 400 pictures, not 0":    func() { SideBySide() },
		`write Fig("lr")`:                  func() { SideBySide("lr") },
		`caption "b" must come straight`:   func() { SideBySide(f, "a", "b") },
		"argument 2 is none of these":      func() { SideBySide(f, 3) },
		"at most 400 pictures":             func() { SideBySide(slices.Repeat([]Position{f}, 5000)) },
		"TikZ takes a position":            func() { TikZ(Thermograph("+-1")) },
		"the palettes are":                 func() { SetPalette(7) },
		"at least one position":            func() { NumberLine() },
		"0.5 is a Go number":               func() { NumberLine(0.5) },
		"no finite game has the value":     func() { Thermograph("w") },
		"the simplicity rule chooses a nu": func() { SimplicityLine("1", "0") },
	} {
		if err := fail.Try(call); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}
