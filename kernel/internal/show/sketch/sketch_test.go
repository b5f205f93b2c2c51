package sketch

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
)

var solver = position.NewSolver(hackenbush.Options{})

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fig(t *testing.T, text string) position.Position { return must(position.Parse(t.Context(), text)) }

// half is a falling stick, and the stalk lr.
var half = drawing{
	Sticks: []stick{{U: 3, V: 4, Color: game.Green, Falls: true}, {V: 1, Color: game.Black, Foot: -0.5, Label: "a"}, {U: 1, V: 2, Color: game.Red}},
	At:     map[int][2]float64{1: {0, 1}, 2: {0, 2}, 3: {2, 1}, 4: {2, 2}},
}

func TestAnAnswerIsAboutWhatStands(t *testing.T) {
	s := must(New(position.Position{}, Options{}))
	got := must(s.answer(t.Context(), solver, request{version{half, 5}, 600, true, true}))
	want := answer{Text: "lr", Value: "Value: ½", Winner: "Black wins, whoever starts.", Notes: map[int]string{1: "0", 2: "1"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if behind := must(s.answer(t.Context(), solver, request{})); behind.Newer == nil || !reflect.DeepEqual(*behind.Newer, version{half, 5}) {
		t.Errorf("an editor that is behind gets %+v", behind)
	}
}

func TestAHardFigureGetsBounds(t *testing.T) {
	grid := position.Of(position.Figure{Figure: must(family.Grid(7, 7))})
	s := must(New(grid, Options{}))
	got := must(s.answer(t.Context(), solver, request{s.latest, 0.01, true, true}))
	if !got.Unfinished || !strings.Contains(got.Value, " value ") {
		t.Errorf("got %+v", got)
	}
}

func TestAFileKeepsAllOfADrawing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "half.json")
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, _ = must(Open(t.Context(), path, Options{})).answer(interrupted, solver, request{version: version{half, 1}, Value: true})
	saved := string(must(os.ReadFile(path)))
	for _, text := range []string{saved, "\uFEFF" + strings.ReplaceAll(saved, ",", ",\r\n") + "\r\n"} {
		must(0, os.WriteFile(path, []byte(text), 0o600))
		if again := must(Open(t.Context(), path, Options{})); !reflect.DeepEqual(again.latest.Drawing, half) || again.Position() != fig(t, saved) {
			t.Errorf("%s opens as %+v", text, again.latest.Drawing)
		}
	}
	must(0, os.WriteFile(path, []byte(strings.Replace(saved, `"R"`, `"L"`, 1)), 0o600))
	if edited := must(Open(t.Context(), path, Options{})).Position(); edited.String() != "ll" {
		t.Errorf("edited by hand, it opens as %v", edited)
	}
}

func TestAFileThatIsNoSketchIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.json")
	for text, part := range map[string]string{`{"edges":[[0,1,"L"]`: "ends too soon", `{"sum":["nim(3)"]}`: "something else", `{"rows":[]}`: "cannot open"} {
		must(0, os.WriteFile(path, []byte(text), 0o600))
		if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), part) || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: %v", text, err)
		}
	}
	if _, err := Open(t.Context(), filepath.Join(path+"s", "dog.json"), Options{}); err == nil || !strings.Contains(err.Error(), "does not exist") {
		t.Errorf("with no folder: %v", err)
	}
}

func TestAnyFigureCanBeTheStart(t *testing.T) {
	var starts []position.Position
	for _, text := range []string{"", "lrr", "(l:A;r:Arl) + l:A(r:A;g) + g", "childish(lr + r)", `{"edges":[[0,0,"L"],[7,0,"R"],[7,7,"G"]]}`} {
		starts = append(starts, fig(t, text))
	}
	for _, p := range starts {
		s := must(New(p, Options{}))
		want, _ := p.Figure()
		got, _ := s.Position().Figure()
		places := map[hackenbush.Point]bool{}
		for _, at := range got.Places() {
			places[at] = at.Y > 0
		}
		if _, vertices := want.Dense(); !reflect.DeepEqual(got.Edges(), want.Edges()) || got.IsChildish() != want.IsChildish() || len(places) != vertices-1 {
			t.Errorf("%v became %v, at %v", p, got, got.Places())
		}
		if again := must(New(s.Position(), Options{})).Position(); again != s.Position() {
			t.Errorf("%v moves when it is sketched again", p)
		}
	}
}
