package position_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
)

// readAloud returns a position in figure notation, or its error, and its notes.
func readAloud(ctx context.Context, text string) (read, notes string) {
	p, err := position.Parse(notation.WithNotes(ctx, func(note string) { notes += note }), text)
	if err != nil {
		return err.Error(), notes
	}
	return p.String(), notes
}

// pasted gives each text as figure notation, or a part of its error.
var pasted = map[string]string{
	"0 1 L\n1 2 R\n1 3 G": "l(r;g)",
	"\uFEFF# a tree\r\n0,1,blue\r\n\r\n1,2,Red # top\r\n": "lr",
	"0-1 black; 1-2 red":                                           "lr",
	"0 -- 1: L, 1 -> 2: R":                                         "lr",
	"L 0 1\nR 1 2":                                                 "lr",
	"0.0\t1.0\tl\n1.0\t2.0\tr":                                     "lr",
	`[[0,1,"L"],[1,2,"R"]]`:                                        "lr",
	"[(0, 1, 'blue'),\n (1, 2, 'red')]":                            "lr",
	"0 1 {'color': 'blue'}\n1 2 {'color': '#ff0000'}":              "lr",
	"ground a blue\na b red":                                       "lr",
	"ground1 top blue\nground2 top red":                            "(l:A;r:A)",
	"My figure\n\n,Colour,From,To,weight\n0,blue,0,1,9\n1,red,1,2": "lr",
	"de;para;cor\nchão;\"a b\";preto\n\"a b\";c;vermelho\n;;":      "lr",
	"| u | v | color |\n|---|---|---|\n| 0 | 1 | green |":          "g",
	"0 1 L\n1 2":      "line 2, column 1: an edge is two vertices and a colour",
	"0 1 L\n1 2 pink": `line 2, column 5: "pink" is not a colour`,
	"0 1 L\n1 -2 R":   `"-2" is not a vertex`,
	"1 2 L\n2 3 R":    "no vertex is the ground",
	"0 a L\nx y R":    "line 2, column 1: the edge from x to y does not reach the ground",
	"graph { 0 -- 1 [color=blue]; 1 -- 2 [color=red] }":                                                               "lr",
	"// x\nDigraph \"G\" {\n rankdir=BT; node [shape=point]\n edge [color=\"red3\"] /* y */\n ground -> a -> {b c} }": "r(r;r)",
	"graph { 0 -- a:n; subgraph s { edge [color=darkgreen] a -- b } b -- c [color=red] 0 -- c [style=invis] }":        "lgr",
	"strict graph { 0 -- 1 [color=blue]; 1 -- 0 [color=red] }":                                                        "r",
	"graph { childish=true; p, q [ground=true]; p -- x -- q [color=\"#1f77b4\"] }":                                    "childish(:All:A)",
	"graph { 0 -- 1 }":                               "column 9: the edge from 0 to 1 has no colour",
	"graph { 0 -- 1 [color=blue]; 1 -- 2 }":          "the edge from 1 to 2 has no colour",
	"graph { 0 -- 1 [color=\"red:blue\"] }":          `"red:blue" is not a colour`,
	"graph { 0 -- 1 [color=red]":                     "ends too soon: expected }",
	"graph { 0 -- 1 [color=red] } graph { }":         "a text holds only one",
	`{"edges":[[0,2,"L"],[1,2,"R"]],"ground":[0,1]}`: "(l:A;r:A)",
	`{"edges":[[1,0,"L"],[0,2,"R"]],"Ground":1}`:     "lr",
	`{"edges":[[0,1,"L"]],"ground":"a"}`:             `"ground" must be a vertex`,
	`{"sum":["lr"],"childish":true}`:                 "childish(lr)",
	"{\"edges\":[]}\n{\"edges\":[]}":                 "line 2, column 1: a second JSON object",
	"${+}{-}{-}$":                                    "lrr",
	"l r r\nl x":                                     `"x" is not a colour`,
	"nim(0, 1, r)":                                   "not a whole number of counters",
	"G = {0|1}":                                      `"=" is not a colour`,
	"from,to,color\n":                                "there are no edges",
	"from,to\n0,1":                                   `the heading "colour"`,
	"1/2":                                            "a value stands in a figure as value(1/2)",
}

func TestWhatOtherProgramsWriteIsRead(t *testing.T) {
	for text, want := range pasted {
		got, notes := readAloud(t.Context(), text)
		if isError := strings.Contains(want, " "); isError && !strings.Contains(got, want) || !isError && got != want || notes != "" {
			t.Errorf("%s\n got %s %s\nwant %s", text, got, notes, want)
		}
	}
}

func TestSignsInLaTeXReadBack(t *testing.T) {
	for _, number := range []string{"3/8", "-1/3", "w", "w^2 - w + 1", "sqrt(w)", "w^w", "1/w"} {
		signs, err := notation.Evaluate(t.Context(), "signs("+number+")", nil)
		if err != nil {
			t.Fatal(err)
		}
		text, _ := signs.Format(t.Context(), game.LaTeX)
		want, _ := readAloud(t.Context(), signs.String())
		if got, _ := readAloud(t.Context(), text); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
}

func TestAFigureWithASecondLikelyReadingGetsANote(t *testing.T) {
	for text, want := range map[string]string{
		"BR, BR, R":                           `"BR" and "BR" were joined`,
		"lr\tlrr":                             "were joined",
		"l\r\nlrr\r\n":                        "were joined",
		"lr lr":                               "were joined",
		"+-, +--":                             "were joined",
		"blue red, red":                       "were joined",
		"lr + r\nl + r":                       `"r" and "l" were joined`,
		"lr\n(l;r)":                           "were joined",
		"octal(0,137,9)":                      "For the code 0.137",
		"nim(1,000)":                          "write 1000",
		"r + value({0,25|1})":                 "write 0.25",
		`{"edges":[[0,1,"L"]],"misere":true}`: `"misere" was ignored`,
		`{"edges":[[0,1,"L"]],"rules":"Childish"}`:          `"rules" was ignored`,
		`{"edges":[[0,1,"L"]],"roots":[0,1]}`:               `"roots" was ignored`,
		`{"edges":[[0,1,"L"]],"sum":["r"]}`:                 `"sum" was ignored`,
		`{"sum":[{"edges":[],"is_childish":true}]}`:         `"is_childish" was ignored`,
		`{"sum":["lr"],"ground":[1]}`:                       `"ground" was ignored`,
		"digraph { edge [color=red] 0 -> 1 -> 0 }":          "read as two sticks",
		`{"edges":[[0,1,"L"]],"options":{"childish":true}}`: `"options" was ignored`,
		`{"edges":[[0,1,"L"]],"floor":[0,1]}`:               `"floor" was ignored`,
		"graph { misere=true; 0 -- 1 [color=blue] }":        "misere was ignored",
		"graph { root=1; 0 -- 1 [color=blue] }":             "root was ignored",
		"graph { root=0; 0 -- 1 [color=blue] }":             "",
		"ground 0 red":                                      "Vertex 0 was read as above the ground",
		"l, r, r":                                           "",
		"black red red":                                     "",
		"l\nr\nr":                                           "",
		"+ - -":                                             "",
		"lr +\n lr":                                         "",
		"ll (lr; rl)":                                       "",
		"nim(1,100) + octal(0.137,9) + octal(4,3)":          "",
		`{"edges":[],"misere":false,"rules":"normal","name":"a","value":"0","background":"red","round":2}`: "",
	} {
		if read, notes := readAloud(t.Context(), text); !strings.Contains(notes, want) || want == "" && (notes != "" || strings.Contains(read, "column")) {
			t.Errorf("%q reads as %s with the note %q, want %q", text, read, notes, want)
		}
	}
}

func FuzzPasted(f *testing.F) {
	for text := range pasted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ctx, cancel := context.WithTimeout(game.WithBudget(t.Context(), 1<<22), time.Second)
		defer cancel()
		position.SpansLines(text)
		p, err := position.Parse(ctx, text)
		if placed, ok := err.(interface{ Caret() string }); ok && !strings.HasSuffix(placed.Caret(), "^") {
			t.Fatalf("a misshapen error: %v", err)
		}
		if f, ok := p.Figure(); err == nil && ok {
			back, err := position.Parse(t.Context(), p.String())
			if g, _ := back.Figure(); err != nil || g.Len() != f.Len() {
				t.Fatalf("%s reads back as %s, %v", p, back, err)
			}
		}
	})
}
