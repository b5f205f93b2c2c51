package notation_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/cases"
	"hackenbush/engine/loopy"
	"hackenbush/engine/notation"
)

func TestLoopyCases(t *testing.T) {
	for _, c := range cases.Read[struct{ Input, Printed string }](t, "misere-and-loopy.jsonl") {
		for _, text := range []string{c.Input, c.Printed} {
			if got, err := notation.Evaluate(t.Context(), text, nil); text != "" && got.String() != c.Printed {
				t.Errorf("%s gives %v, %v; want %s", text, got, err, c.Printed)
			}
		}
	}
}

func TestLoopyAndMisereNotation(t *testing.T) {
	for _, c := range [][2]string{
		{"on + on", "on"}, {"on - on", "dud"}, {"on - 1000", "on"}, {"over + under", "over & under"}, {"1/2 - over", "1/2under"},
		{"{on|off}", "+-on"}, {"{on|0}", "{on|0}"}, {"upon*", "^[on]*"}, {"upon + *3 + 2", "2^[on]*3"}, {"-uponth + *", "v<on>*"},
		{"2 * over", "over"}, {"over + Tiny(on)", "over"}, {"{3||3|off}", "3Tiny(on)"}, {"+-(2over)", "+-(2over)"},
		{"b{{|b}|}", "1 & 0"}, {"2 & 1 + 1", "3 & 2"}, {"(1+*2) & 0", "(1+*2) & 0"}, {"{on||2|1}", "{on||2|1}"},
		{"onside(2 & 1) + 1/2", "5/2"}, {"offside(dud)", "off"}, {"ON", "on"},
		{"over > ^", "true"}, {"over < 1/1024", "true"}, {"upon > ^[9]", "true"}, {"upon || *", "true"}, {"dud = on + off", "true"}, {"dud || 0", "true"},
		{"outcome(over)", "positive"}, {"outcome(dud)", "draw"}, {"outcome(1 & 0)", "draw if Black starts, black if Red starts"},
		{"*[[2],0]", "*[2#0]"}, {"*[2] + *[2]", "*[2[2]]"}, {"*[2] + *[2] = *[0]", "false"}, {"*[1] + *[1]", "*[0]"}, {"genus(*[2#0])", "1^20"},
		{"0 & 1", "column 3: no game has these sides"},
		{"{pass + 1|}", "column 2: pass can only be a whole option"},
		{"a{{a|} + 1|}", "column 4: a can only be a whole option"},
		{"mean(over)", "column 1: this is not defined for loopy games"},
		{"over + 1/3", "column 9: a loopy game has finitely many positions"},
		{"onside(a{0,{1|1,{*,{1*|1*,a}|*}}|0})", "not a stopper"},
		{"*[2] < *[3]", "column 6: misère forms have no order"},
		{"*[2] + 1", "column 8: expected a misère form"},
		{"*[2x]", "column 4: expected ,"},
	} {
		got, err := notation.Evaluate(t.Context(), c[0], nil)
		if err == nil && got.String() != c[1] || err != nil && (len(c[1]) < 12 || !strings.Contains(err.Error(), c[1])) {
			t.Errorf("%s gives %v, %v; want %s", c[0], got, err, c[1])
		}
	}
	if _, err := notation.Value(t.Context(), "over"); !errors.Is(err, game.ErrLoopy) {
		t.Errorf("over as a short value gives %v", err)
	}
}

func TestLoopyWordsLeaveUsersTheirNames(t *testing.T) {
	names := notation.Names{}
	var last notation.Result
	for _, line := range []string{"on := 2", "pass := 1", "{pass|on} + on"} {
		var err error
		if last, err = names.Run(t.Context(), line); err != nil {
			t.Fatal(err)
		}
	}
	if last.String() != "7/2" {
		t.Errorf("got %v", last)
	}
}

func randomLoopy(r *rand.Rand, leaves []loopy.Value) *loopy.Form {
	forms := make([]*loopy.Form, 1+r.IntN(5))
	for i := range forms {
		forms[i] = &loopy.Form{}
	}
	for i, f := range forms {
		for _, side := range []*[]*loopy.Form{&f.Left, &f.Right} {
			for range 1 + r.IntN(5)/3 {
				*side = append(*side, []*loopy.Form{forms[r.IntN(len(forms))], forms[(i+1)%len(forms)], {Value: leaves[r.IntN(len(leaves))]}, {}}[r.IntN(4)])
			}
		}
	}
	return forms[0]
}

func TestLoopyValuesReadBack(t *testing.T) {
	r, ctx := rand.New(rand.NewPCG(1, 2)), t.Context()
	var leaves []loopy.Value
	for text := range strings.FieldsSeq("0 * 1 1* *2 *3 1+*2 1/2 ^ +-1 {2|1} on over upon upon* uponth Tiny(on) upon+*2 a{0,{1|1,{*,{1*|1*,a}|*}}|0}") {
		v, err := notation.Loopy(ctx, text)
		if err != nil {
			t.Fatal(err)
		}
		leaves = append(leaves, v, v.Neg())
	}
	for i := range 500 {
		v, err := randomLoopy(r, leaves).Solve(ctx)
		if i%2 == 0 {
			v, err = leaves[r.IntN(len(leaves)-2)].Add(ctx, leaves[r.IntN(len(leaves)-2)])
		}
		if err != nil {
			t.Fatal(err)
		}
		text, _ := v.Format(ctx, game.Style(i%3))
		back, err := notation.Loopy(ctx, text)
		if order, _ := back.Compare(ctx, v); err != nil || order != game.Equal {
			t.Fatalf("%s reads back as %v, %v", text, back, err)
		}
	}
}
