package cells_test

import (
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
)

const toExplore = `import ("fmt"; "strings"; "slices"; "time"; "sync")
// Point is a place.
type Point struct {
	// X is across.
	X, Yards int
	sync.Mutex
}
// Moved returns the next point.
func (p *Point) Moved() *Point { return p }
// origin is where it starts.
func origin() *Point { return nil }
type Box[T any] struct{ Held T }
const limit = 1 << 3
größe, points := 1, map[string][]Point{}`

// atCursor takes the mark ‸ out of code, and returns where it was.
func atCursor(code string) (string, int) {
	return strings.Replace(code, "‸", "", 1), strings.Index(code, "‸")
}

func TestComplete(t *testing.T) {
	n := newNotebook(t, cells.Config{})
	n.mustRun(t, toExplore)
	for typed, want := range map[string]string{
		"ori‸":                          "origin",
		"1 + grö‸ + 2":                  "größe",
		"strings.ToU‸":                  "ToUpper ToUpperSpecial",
		"strings.toupperS‸":             "ToUpperSpecial",
		"origin().M‸":                   "Moved Mutex",
		"origin().‸":                    "Lock Moved Mutex TryLock Unlock X Yards",
		"origin().Moved().\n\tY‸":       "Yards",
		`points["a"][0].Y‸`:             "Yards",
		"time.Now().Add(1).Wee‸":        "Weekday",
		"Box[Point]{}.Held.Y‸":          "Yards",
		"slices.Clone([]Point{})[0].Y‸": "Yards",
		"fmt.Println(origin().Y‸, 1)":   "Yards",
		"Point{Ya‸":                     "Yards",
		"[]Point{{X: 1, Ya‸":            "Yards",
		"fresh := origin()\nfresh.Y‸":   "Yards",
		"for _, item := range points[\"\"] {\n\tif item.Y‸": "Yards",
		"func f(length int) int {\n\treturn leng‸\n}":       "length",
		"func (q Point) Area() int { return q.Y‸":           "Yards",
		"switch v := any(1).(type) {\ncase Point:\n\tv.Y‸":  "Yards",
		"go func() { origin().Y‸":                           "Yards",
		"broken := := 1\norigin().Y‸":                       "Yards",
		"import \"math\"\nmath.Sqrt2‸":                      "Sqrt2",
		"var p Poi‸":                                        "Point",
		"fallth‸":                                           "fallthrough",
		`import "text/ta‸`:                                  "text/tabwriter",
		"import (\n\t\"fmt\"\n\t\"container/h‸\"\n)":        "container/heap",
		`"ori‸`:           "",
		"// ori‸":         "",
		"1.‸":             "",
		"nothing.‸":       "",
		"time.Now().wal‸": "",
	} {
		code, cursor := atCursor(typed)
		matches, start, end := n.Complete(code, cursor)
		if !slices.Equal(matches, strings.Fields(want)) || end != cursor || !strings.HasPrefix(strings.ToLower(want), strings.ToLower(code[start:end])) && want != "" {
			t.Errorf("%q completes %q to %q, want %q", typed, code[start:end], matches, want)
		}
	}
	if n.Declared("fresh") || n.Declared("math") {
		t.Error("completing declared a name")
	}
}

func TestInspect(t *testing.T) {
	n := newNotebook(t, cells.Config{})
	n.mustRun(t, toExplore)
	for typed, want := range map[string]string{
		"ori‸gin()":                      "func origin() *Point\n\norigin is where it starts.",
		"origin(‸":                       "func origin() *Point",
		"origin().Moved()‸":              "Moved returns the next point.",
		"strings.Repeat(\"(\", ‸":        "func Repeat(s string, count int) string",
		"fmt.Println(len(points), 1, ‸)": "func Println(",
		"Point‸":                         "Point is a place.\n\nMethods:\n\tLock()",
		"origin().X‸":                    "field X int\n\nX is across.",
		"points‸":                        "var points map[string][]Point",
		"limit‸":                         "= 8",
		"slices.Sort‸":                   "func Sort[S ~[]E, E cmp.Ordered](x S)",
		"strings‸":                       `import "strings"`,
		"append(‸":                       "append(list, items...)",
		"local := 1.5\nlocal‸":           "var local float64",
		"nothing‸":                       "",
		"‸":                              "",
	} {
		text, found := n.Inspect(atCursor(typed))
		if found != (want != "") || !strings.Contains(text, want) {
			t.Errorf("%q is described as %q, want %q", typed, text, want)
		}
	}
}

func TestIsComplete(t *testing.T) {
	for want, all := range map[cells.Completeness][]string{
		cells.Complete:   {"", "x := 1", "nothing()", "func f() {\n}", "// note", "import \"fmt\"\nfmt.Println()"},
		cells.Incomplete: {"func f() {", "x := 1 +", "f(1,", "s := `a", "/* note", "x.", "[]int{1,\n", "x :="},
		cells.Invalid:    {"}", "x := := 1", `s := "a`, "f(1]", "1 2"},
	} {
		for _, code := range all {
			if got, _ := cells.IsComplete(code); got != want {
				t.Errorf("%q is %s, want %s", code, got, want)
			}
		}
	}
	if _, indent := cells.IsComplete("for {\n\tif true {"); indent != "\t\t" {
		t.Errorf("the indent is %q, want two tabs", indent)
	}
}

// FuzzUnfinishedCode checks that no text makes checking, completing or inspecting panic, or declare anything.
func FuzzUnfinishedCode(f *testing.F) {
	for _, seed := range []string{toExplore, "x := origin().", "func (p Point) X() {}", "type T[P any] struct{ T[*P] }; goto l; l: x := 1", "package main;func main(){"} {
		f.Add(seed, len(seed))
	}
	n := newNotebook(f, cells.Config{})
	n.mustRun(f, toExplore)
	f.Fuzz(func(t *testing.T, code string, cursor int) {
		if err := n.Check("fuzz", code); err != nil && strings.Contains(err.Error(), "cells cannot run this") {
			t.Error(err)
		}
		cells.IsComplete(code)
		n.Inspect(code, cursor)
		if _, start, end := n.Complete(code, cursor); start < 0 || start > end || end > len(code) {
			t.Errorf("completion replaces %d:%d of %d bytes", start, end, len(code))
		}
		if err := n.Check("after", "_ = origin().Moved().X + größe"); err != nil || n.Declared("x") {
			t.Errorf("the notebook has changed: %v", err)
		}
	})
}
