package notation_test

import (
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
)

func notesOn(t *testing.T, text string) (answer, notes string) {
	t.Helper()
	ctx := notation.WithNotes(t.Context(), func(note string) { notes += note })
	result, err := notation.Evaluate(ctx, text, nil)
	if err != nil {
		t.Errorf("%s: %v", text, err)
	}
	return result.String(), notes
}

func TestASecondLikelyReadingGetsANote(t *testing.T) {
	for text, want := range map[string][2]string{
		"↑ *2":           {"^^", "↑ *2 was read as the product ↑ × 2. To add star 2, write ↑ + *2."},
		"1 + 1/2 *3":     {"5/2", "write 1/2 + *3."},
		"*2*3":           {"*2", "write *2 + *3."},
		"^* 2":           {"^^", "write ^ + *2."},
		"1/2 ^3":         {"1/8", "write 1/2 + ^3."},
		"2^ -3":          {"-1^", "write 2^(-3)."},
		"2* -3":          {"-1*", "write 2 * -3."},
		"{1|-1}*2":       {"0", "write {1|-1} + *2."},
		"w^1/2":          {"w/2", "write ^(1/2)."},
		"{0,3|0,4}":      {"{3|0}", "write 0.4."},
		"1/2w":           {"w/2", "write 1/(2w)."},
		"{0,25|0,75}":    {"{25|0}", "0,25 was read as two options, 0 and 25. For one number, write 0.25."},
		"{0,5|1}":        {"{5|1}", "write 0.5."},
		"{-1,5|2,5}":     {"{5|2}", "write 2.5."},
		"{0|0,0625}":     {"*", "write 0.0625."},
		"{0,33|1}":       {"{33|1}", "write 0.33."},
		`\{1{,}25\mid\}`: {"26", "write 1.25."},
		"{1,000|}":       {"2", "write 1000 or 1.000."},
		"1/2/2026":       {"1/4052", "a fraction such as 1/2,"},
		"04/03/26":       {"2/39", "a fraction such as 3/4,"},
		"2026-01-02":     {"2023", "a fraction such as 1/2,"},
		"½·↑":            {read("½×↑").String(), "write norton(½, ↑)."},
		`\ast\cdot\up`:   {read("*×↑").String(), "write norton(∗, ↑)."},
	} {
		if answer, notes := notesOn(t, text); answer != want[0] || !strings.Contains(notes, want[1]) {
			t.Errorf("%s gives %s and the note %q, want %q", text, answer, notes, want)
		}
	}
}

func TestTheOnlyLikelyReadingGetsNoNote(t *testing.T) {
	for text := range strings.SplitSeq("{0,1|2,3};{1,2|4,5};{4,5|};{1,3,5|};{0, 5|};{10,20|30};{10,50|};{0,10|};{1,100|};{0,5/8|};{0.5,1,5|};{5,5*|0};{*2,5|};"+
		"heat(0,5);^ * 2;*2 * 3;2* 3;w *2;(1+2)*3;2^ 3;2 ^ 3;2^ - 1;1* - 1;1/2 w;½ω;8/4/2;1/2/3;1/2/32;10-2-3;2000-500-3;"+
		"2·↑;½·½;½×↑;*2·*3;↑·1;2·ω", ";") {
		if _, notes := notesOn(t, text); notes != "" {
			t.Errorf("%s: %s", text, notes)
		}
	}
}

func TestKnuthsRelationsAndPastedFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"1/2 ≱ 1": "true", "1 ≱ 1": "false", "* ≰ 0": "true", "0 !<= 1": "false", "{-1|1} ≡ 0": "true", "over ≰ 0": "true",
		`1 \not\geq 2`: "true", `1 \nleq 2`: "false", `1 \not= 1`: "false", `$\uparrow * 3$`: "^*3", `$\{0|1\}$.`: "1/2",
	} {
		if got := answer(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestWhatWePrintGetsNoNote(t *testing.T) {
	games := must(game.GamesBornBy(t.Context(), 3))
	for i := 0; i < len(games); i += 7 {
		g := must(games[i].Add(t.Context(), game.Int(5)))
		for _, style := range []game.Style{game.ASCII, game.Unicode, game.LaTeX} {
			text := must(g.Format(t.Context(), style))
			if _, notes := notesOn(t, text); notes != "" {
				t.Errorf("%s: %s", text, notes)
			}
		}
	}
}

func TestANameOfTheUsersBeatsASpelledOutSymbol(t *testing.T) {
	names := notation.Names{}
	must(names.Run(t.Context(), "up := 2"))
	if got := must(names.Run(t.Context(), "up + star")).String(); got != "2*" {
		t.Errorf("got %s", got)
	}
}

func TestEveryEchoInLaTeXReadsBack(t *testing.T) {
	for text, want := range transcript() {
		result, err := notation.Evaluate(t.Context(), text, nil)
		if echo := result.Echo(game.LaTeX); err == nil && answer(echo) != want {
			t.Errorf("%s is %s, but its echo %s is %s", text, want, echo, answer(echo))
		}
	}
}

func TestABackslashLostInAGoStringIsNamed(t *testing.T) {
	if got := answer("\frac{1}{2}"); !strings.Contains(got, "backquotes") {
		t.Errorf("got %s", got)
	}
}
