package hackenbush_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

func figureOf(t testing.TB, text string) hackenbush.Figure {
	t.Helper()
	f, err := hackenbush.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return f
}

// tangle has loops, parallel edges, sparse vertex numbers and edges in any order.
func tangle(t testing.TB, r *rand.Rand) hackenbush.Figure {
	vertices := []int{0}
	edges := make([]hackenbush.Edge, r.IntN(12))
	for i := range edges {
		u, v := vertices[r.IntN(len(vertices))], vertices[r.IntN(len(vertices))]
		if r.IntN(3) > 0 {
			v = r.IntN(1 << (4 + 30*r.IntN(2)))
			vertices = append(vertices, v)
		}
		if r.IntN(2) == 0 {
			u, v = v, u
		}
		edges[i] = hackenbush.Edge{U: u, V: v, Color: game.Black + game.Color(r.IntN(3))}
	}
	r.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	f, err := hackenbush.New(edges...)
	if err != nil {
		t.Fatal(err)
	}
	return f.WithChildish(r.IntN(2) == 0)
}

// fallingByDefinition spreads the ground's support until nothing changes.
func fallingByDefinition(f hackenbush.Figure, cut int) (falling []int) {
	reached := map[int]bool{0: true}
	for range f.Len() {
		for i, e := range f.Edges() {
			if i != cut && (reached[e.U] || reached[e.V]) {
				reached[e.U], reached[e.V] = true, true
			}
		}
	}
	for i, e := range f.Edges() {
		if i != cut && !reached[e.U] {
			falling = append(falling, i)
		}
	}
	return falling
}

func TestCutsFollowTheRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		f := tangle(t, r)
		for i, e := range f.Edges() {
			falling := fallingByDefinition(f, i)
			if got := f.Falling(i); !slices.Equal(got, falling) {
				t.Fatalf("%v: cutting %d drops %v, want %v", f, i, got, falling)
			}
			allowed := !f.IsChildish() || e.Color == game.Green || len(falling) == 0
			for _, player := range []game.Color{game.Black, game.Red} {
				want := allowed && e.Color != player.Opposite()
				if slices.Contains(f.Legal(player), i) != want {
					t.Fatalf("%v: may %v cut %d? want %v", f, player, i, want)
				}
			}
			after, err := f.Cut(i)
			if (err == nil) != allowed || allowed && after.Len() != f.Len()-1-len(falling) {
				t.Fatalf("%v: Cut(%d) = %v, %v", f, i, after, err)
			}
		}
	}
}

func TestTextReadsBackWithTheSameEdgesInOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		f := tangle(t, r)
		back := figureOf(t, f.String())
		if back.String() != f.String() || back.Len() != f.Len() || back.IsChildish() != f.IsChildish() {
			t.Fatalf("%v reads back as %v", f, back)
		}
		for i := range f.Len() {
			if back.Edge(i).Color != f.Edge(i).Color || !slices.Equal(back.Falling(i), f.Falling(i)) {
				t.Fatalf("%v: edge %d differs once read back", f.Edges(), i)
			}
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"":                      ".",
		"()":                    ".",
		"\uFEFF B r\tR\r\n":     "lrr",
		"Blue, RED, green":      "lrg",
		"preto vermelho":        "lr",
		"+ − –":                 "lrr",
		"{l}.{r};":              "lr",
		"((l;r);g)":             "(l;r;g)",
		"(;l)":                  "l",
		"(l:A;r:Arl)":           "(l:A;r:Arl)",
		":Geeee:G":              ":Agggg:A",
		":;l:;":                 ":Al:A",
		":al:A":                 "l",
		":bred:b":               ":Ar:A",
		":Gl;:Gr":               "(l;r)",
		"CHILDISH( +- )":        "childish(lr)",
		"e(ee:{w x};ee:{w x}e)": "g(gg:A;gg:Ag)",
	} {
		if got := figureOf(t, text).String(); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"lxr":          `column 2: "x" is not a colour`,
		"l\nrç":        `line 2, column 2: "ç" is not a colour`,
		"l(r;r":        `column 2: this "(" is never closed`,
		"childish(lr":  `column 9: this "(" is never closed`,
		"childish(lx)": `column 11: "x"`,
		"l)":           `column 2: this ")" closes nothing`,
		"l(r,r)":       `column 4: inside brackets, branches are separated by ";"`,
		"(l;r)e":       `column 6: only ";" or ")" can follow`,
		"l;r":          `column 2: what follows this ";" does not reach the ground`,
		";l":           `column 1: what follows`,
		"l;;":          `column 2: what follows`,
		"l:":           `column 2: ":" must be followed`,
		"l:A:B":        `column 4: ":" cannot come here`,
		":1l:12":       `column 6: "2" is not a colour; a vertex's name is one character`,
		"l:{top":       `column 3: this "{" is never closed`,
		"{lr}":         `column 1: "lr" is not a colour`,
		"l>r":          `have no direction`,
		"l-r":          `signs make a stalk only on their own`,
	} {
		if _, err := hackenbush.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %s", text, err, want)
		}
	}
}

func TestDeepFiguresNeedNoStack(t *testing.T) {
	const depth = 100_000
	text := strings.Repeat("l(r;", depth) + "g" + strings.Repeat(")", depth)
	f := figureOf(t, text).WithChildish(true)
	if got := len(f.Legal(game.Red)); got != depth+1 {
		t.Errorf("Red has %d moves, want %d", got, depth+1)
	}
	if f.String() != "childish("+text+")" {
		t.Error("the figure prints differently")
	}
}

func TestNewErrors(t *testing.T) {
	for want, edge := range map[string]hackenbush.Edge{
		"edge 1, from vertex 2 to vertex 3, does not reach the ground": {U: 2, V: 3, Color: game.Red},
		"edge 1 has no colour":      {U: 0, V: 1},
		"edge 1 touches vertex -1":  {U: 0, V: -1, Color: game.Red},
		"but the highest vertex is": {U: 0, V: math.MaxInt, Color: game.Red},
	} {
		if _, err := hackenbush.New(hackenbush.Edge{V: 1, Color: game.Black}, edge); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: error %v, want %s", edge, err, want)
		}
	}
}

func TestLabelsAndPlacesFollowTheirEdges(t *testing.T) {
	var f hackenbush.Figure
	const stored = `{"version":1,"edges":[[0,1,"L"],[1,2,"R"],[0,7,"G"]],"childish":false,"labels":["1","","1′"],"at":{"2":[0,2],"7":[1.5,1]}}`
	if err := json.Unmarshal([]byte(stored), &f); err != nil {
		t.Fatal(err)
	}
	cut, _ := f.Cut(0)
	grafted, _ := figureOf(t, "l").Graft(1, cut.Neg(), figureOf(t, "r"))
	for want, figure := range map[string]hackenbush.Figure{
		stored: f,
		`{"version":1,"edges":[[0,7,"G"]],"childish":false,"labels":["1′"],"at":{"7":[1.5,1]}}`:        cut,
		`{"version":1,"edges":[[0,1,"L"],[1,2,"G"],[1,3,"R"]],"childish":false,"labels":["","1′",""]}`: grafted,
	} {
		if got, err := json.Marshal(figure); err != nil || string(got) != want {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
}

func TestJSONAsPeopleWriteIt(t *testing.T) {
	var f hackenbush.Figure
	err := f.UnmarshalJSON([]byte("\uFEFF{\r\n\"Edges\": [[0, 1.0, \"black\"],\r\n [1, 2, \"r\"]], \"name\": 3, \"labels\": null, \"CHILDISH\": true}"))
	if want := figureOf(t, "childish(lr)"); err != nil || f != want {
		t.Errorf("got %v, %v; want %v", f, err, want)
	}
}

func TestJSONErrors(t *testing.T) {
	for text, want := range map[string]string{
		`{"edges":[],"chidish":true}`:               `did you mean "childish"?`,
		`{"egdes":[]}`:                              `did you mean "edges"?`,
		`{"edge":[],"version":2}`:                   `format version 2`,
		`{"edges":[],"version":"1"}`:                `"version" must be a number`,
		`{"edges":[],"EDGES":[]}`:                   `given twice`,
		`{"name":"x"}`:                              `needs a list of edges`,
		`[]`:                                        `expected a JSON object`,
		`{"edges":[[0,1,"L"]`:                       `column 20: the JSON ends too soon`,
		`{"edges":[[0,1,L]]}`:                       `column 16: broken JSON`,
		`{"edges":[[0,1,"L"],[0,1]]}`:               `edge 1, [0,1]: an edge is two vertices and a colour`,
		`{"edges":[7]}`:                             `edge 0, 7: an edge is`,
		`{"edges":[[0,1.5,"L"]]}`:                   `a vertex is a whole number`,
		`{"edges":[[0,1,"LR"]]}`:                    `the colour must be`,
		`{"edges":[[1,2,"L"]]}`:                     `edge 0, from vertex 1 to vertex 2, does not reach`,
		`{"edges":[],"childish":"yes"}`:             `must be true or false`,
		`{"edges":[[0,1,"L"]],"labels":["a","b"]}`:  `a label for edge 1`,
		`{"edges":[[0,1,"L"]],"at":{"2":[0,0]}}`:    `vertex 2 is given a place`,
		`{"edges":[[0,1,"L"]],"at":[null,[0,0,0]]}`: `must give vertex 1 two numbers`,
	} {
		f := figureOf(t, "l")
		if err := f.UnmarshalJSON([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || f.String() != "l" {
			t.Errorf("%s: figure %v and error %v, want %s", text, f, err, want)
		}
	}
}

func FuzzFigureJSON(f *testing.F) {
	f.Add([]byte(`{"version":1,"edges":[[0,1,"L"],[1,1,"green"]],"childish":true,"labels":{"1":"a"},"at":[[0,0],[1,2]]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var figure, back hackenbush.Figure
		if figure.UnmarshalJSON(data) != nil {
			return
		}
		written, err := json.Marshal(figure)
		if err != nil || json.Unmarshal(written, &back) != nil || back != figure {
			t.Fatalf("%s is written as %s (%v), which does not read back", data, written, err)
		}
	})
}
