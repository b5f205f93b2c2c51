package hb

import (
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
)

func wantResult(t *testing.T, got Verdict, want mime.Result, asked ...any) {
	t.Helper()
	shown, _ := got.bundle()
	if mime.ReadVerdict(shown[mime.Verdict]) != want || got.Correct != (want == mime.Correct) {
		t.Errorf("%v should be %s, and gets %q", asked, want, got)
	}
}

// answers lists what is typed, with " ; " between the answers.
func answers(list string) []string { return strings.Split(list, " ; ") }

func TestCheckValueWantsTheValueWorkedOut(t *testing.T) {
	for _, c := range []struct {
		question     any
		right, wrong string
	}{
		{Fig("lrr"), "1/4 ; ¼ ; 2/8 ; 1 / 4 ; 0.25 ; 0,25 ; x = 1/4. ; a quarter ; Um quarto. ; 1/2² ; 2^(-2)", "positive ; A wins ; draw ; {0|1/2} ; 1/2 - 1/4 ; 1/2"},
		{Fig("llr"), "3/2 ; 1 1/2 ; 1½ ; 1,5", "1 + 1 - 1/2 ; -3/2"},
		{Fig("l + r"), "0 ; zero", "second player ; {|} ; 1 - 1"},
		{"{1|5}", "2 ; +2", "{1|5} ; <1 | 5> ; {1|5} + 0 ; {1|} ; ({1|5}) ; 3"},
		{"{5|1}", "{5|1} ; <5 | 1> ; 3 ± 2", "{5, 4|1} ; {4|0} + 1 ; {1|5}"},
		{Childish(Arch(3, 3)), "+-1 ; {1|-1}", "fuzzy ; 0"},
		{Fig("gl + gl"), "^^ ; ⇑ ; ^2", "^* + ^* ; 2"},
		{Fig("lr + g"), "1/2* ; 1/2 + *", "1/2"},
		{"{0|*}", "^", "{0|*}"},
		{Nim(1, 2), "*3", "3 ; *1 + *2 ; {0,*,*2|0,*,*2}"},
		{"(ω + 2) × ε", "1 + 2/w ; 2ε + 1", "(ω + 2) × ε ; (w+2)/w ; ε(2) + ω × ε"},
		{"1 + ω", "w + 1", "1+w"},
		{"ω × 2", "2w ; 2 × ω", "w + w"},
		{"ω × ω", "w^2 ; ω²", "w * w"},
		{"temperature({7|2})", "5/2 ; 2.5", "temperature({7|2}) ; temperature({5|0}) ; (7-2)/2 ; 5"},
	} {
		for _, answer := range answers(c.right) {
			wantResult(t, CheckValue(c.question, answer), mime.Correct, c.question, answer)
		}
		for _, answer := range answers(c.wrong) {
			if CheckValue(c.question, answer).Correct {
				t.Errorf("%q passes for %v", answer, c.question)
			}
		}
	}
	f := Fig("lrr")
	wantResult(t, CheckValue(f, Frac(1, 4)), mime.Correct)
	wantResult(t, CheckValue(f, f), mime.Wrong)
	wantResult(t, CheckValue(f, Positive), mime.Wrong)
	wantResult(t, CheckValue(f, "lrr"), mime.Unreadable)
	wantResult(t, CheckValue(f, "?"), mime.Blank)
}

func TestEveryPrintedValuePassesForItself(t *testing.T) {
	for _, g := range slices.Concat(GamesBornBy(2), Stalks(4, Black, Red, Green).Values(), []Game{Value("w/2 - 1/3 + 3/w"), Value("√ω"), Value("Tiny(2)")}) {
		for _, answer := range []string{g.ASCII(), g.Unicode()} {
			wantResult(t, CheckValue(g, answer), mime.Correct, answer)
		}
	}
}

func TestHintsFitTheQuestion(t *testing.T) {
	tower := EndlessStalk(Stalk(), Stalk(Black))
	for hint, got := range map[string]Verdict{
		"too high. The temperature is the tax": CheckValue("temperature({7|2})", "5"),
		"too low. The mean is":                 CheckValue("{7|2}", "5/2", "mean"),
		"too low. Count the days":              Check("Birthday(3/8)", "3"),
		"count the flowers":                    CheckValue(Flower(1, 4, Black), "4", "Atomic weight"),
		"Correct. The atomic weight is 1.":     CheckValue(Flower(1, 4, Black), "1", "atomic weight"),
		"Correct. The value is 3.":             CheckValue("mean({2|0}) + mean({3|1})", "3"),
		"a star before its size":               CheckValue(Kayles(1203), "8"),
		"equal powers of two cancel":           CheckValue(Nim(1, 3), "*4"),
		"least size":                           CheckValue(Kayles(4), "*4"),
		"no number fits":                       CheckValue(Childish(Arch(6, 4)), "{-2|4}"),
		"strictly between":                     CheckValue("{1/4|1}", "1"),
		"the average":                          CheckValue("{1|5}", "3"),
		"Counting the sticks":                  CheckValue(Fig("lr"), "0"),
		"less than any positive fraction":      CheckValue(EndlessStalk(Stalk(Black), Stalk(Red)), "0"),
		"halving is for finite stalks":         CheckValue(Stack(tower, Fig("rrr")), "w - 7/8"),
		"by how much":                          CheckValue(Fig("lr"), "positive"),
		"The question is who wins":             CheckOutcome(Fig("lr"), "1/2"),
		"with Black starting":                  CheckOrder("*", "0", "="),
		"with Red starting":                    CheckOrder("*", "0", ">"),
		"more than one case":                   CheckOrder("0", "1", "<="),
		"lead to ⅝, which is too high":         CheckSigns("3/8", "+-+-"),
	} {
		wantParts(t, got, hint)
	}
}

func TestOutcomesInTheLessonsWords(t *testing.T) {
	said := map[string]string{
		"l":     "positive ; A wins ; Player A wins, whoever starts. ; B loses ; > 0 ; Preto vence, não importa quem comece ; A vence",
		"r":     "B wins ; Red wins, whoever starts ; o jogador B ganha ; NEGATIVO",
		"l + r": "zero ; 0 ; whoever starts loses ; the second player ; quem comeca perde ; o segundo a jogar",
		"g":     "fuzzy ; whoever starts wins ; confuso ; vence quem começa",
	}
	for figure := range said {
		for other, list := range said {
			for _, answer := range answers(list) {
				wantResult(t, CheckOutcome(Fig(figure), answer), map[bool]mime.Result{true: mime.Correct, false: mime.Wrong}[figure == other], figure, answer)
			}
		}
	}
	wantResult(t, Check(Fig("r"), "B wins"), mime.Correct)
	wantResult(t, CheckOutcome(Fig("r"), "-1"), mime.Wrong)
	wantResult(t, CheckOutcome(Fig("r"), "positive or negative"), mime.Unreadable)
}

func TestCheckOrderPassesOneAnswer(t *testing.T) {
	said := map[Order]string{Less: "< ; less than ; menor do que", Equal: "= ; they are equal ; iguais", Greater: "> ; maior", Confused: "|| ; confused with"}
	for _, g := range []string{"0", "*", "^", "1/2", "w"} {
		for _, h := range []string{"0", "*", "^"} {
			for order, list := range said {
				for _, answer := range answers(list) {
					if CheckOrder(g, h, answer).Correct != (Compare(g, h) == order) {
						t.Errorf("%s %s %s gets %q", g, answer, h, CheckOrder(g, h, answer))
					}
				}
			}
		}
	}
	wantResult(t, CheckOrder(Fig("lrr"), Fig("lr"), Less), mime.Correct)
	wantResult(t, CheckOrder("0", "1", "1"), mime.Unreadable)
}

func TestCheckSigns(t *testing.T) {
	for x, list := range map[string]string{"3/8": "+--+ ; + − − + ; +, -, -, + ; +—+", "0": "none", "1/3": "+--(+-)^w ; +-(-+)^ω", "w - 1": "+^w-"} {
		for _, answer := range answers(list) {
			wantResult(t, CheckSigns(x, answer), mime.Correct, x, answer)
			wantResult(t, CheckSigns("5", answer), mime.Wrong, 5, answer)
		}
	}
	wantResult(t, CheckSigns("3/8", "3/8"), mime.Unreadable)
	wantResult(t, CheckSigns("0", ""), mime.Blank)
}

func TestADecimalCommaThatMayMarkThousands(t *testing.T) {
	wantResult(t, CheckValue("9/8", "1,125"), mime.Unreadable)
	SetLanguage("pt")
	defer SetLanguage("en")
	wantResult(t, CheckValue("9/8", "1,125"), mime.Correct)
	wantResult(t, Check(Fig("lrl"), "0,75"), mime.Correct)
}

func TestCheckMovesReadsThePicturesLabels(t *testing.T) {
	f := Label(Fig("lr + lr"), "1", "a", "2", "b")
	for _, answer := range answers("1 and 2 ; 1 e 2 ; sticks 1, 2. ; 2 1") {
		wantResult(t, CheckMoves(f, Black, answer), mime.Correct, answer)
	}
	wantResult(t, CheckMoves(f, Black, 1, 2), mime.Correct)
	wantResult(t, CheckMoves(f, Black, 0, 2), mime.Correct)
	wantResult(t, CheckMoves(Fig("l + r"), Red, ", and"), mime.Blank)
	wantParts(t, CheckMoves(f, Black, 1), "missing")
	wantResult(t, CheckMoves(Label(Fig("l + l"), "d", "e"), Black, "d e"), mime.Correct)
	wantResult(t, CheckMoves(Nim(1, 1, 1), Black, "nim(1, 1) or nim(1,1)"), mime.Correct)
	// Stick number 1 wins, and the stick with the label 1 does not.
	wantParts(t, CheckMoves(Label(Fig("ll + r"), "1", "2", "a"), Black, 1), "Correct", "label in quotes")
}

func TestPuzzles(t *testing.T) {
	for level, d := range difficulties {
		for _, sticks := range []int{d.fewest, 7, mostPuzzleSticks} {
			distinct := map[string]bool{}
			for seed := range 30 {
				p := Puzzle(seed, sticks, level)
				text := p.String()
				ring, fork := strings.Contains(text, ":"), strings.Contains(strings.TrimPrefix(text, "("), "(")
				if len(Edges(p)) != sticks || Value(p).Rat().IsInt() || ring != d.rings || !ring && fork != d.branches {
					t.Errorf("seed %d gives %s as a %s puzzle of %d sticks", seed, text, level, sticks)
				}
				distinct[text] = true
			}
			if sticks >= 7 && len(distinct) < 25 {
				t.Errorf("30 students get only %d %s puzzles of %d sticks", len(distinct), level, sticks)
			}
		}
	}
}

func TestChecksOfLoopyGames(t *testing.T) {
	wantResult(t, CheckOutcome("dud", "draw"), mime.Correct)
	wantResult(t, CheckOutcome("dud", "zero"), mime.Wrong)
	wantResult(t, CheckOutcome("on", "a draw"), mime.Wrong)
	wantResult(t, CheckOutcome("on", "Black wins"), mime.Correct)
	wantResult(t, CheckValue("on + off", "dud"), mime.Correct)
	wantResult(t, CheckValue("on + off", "on + off"), mime.Wrong)
	wantResult(t, CheckValue("on + off", "0"), mime.Wrong)
	wantResult(t, CheckValue(Fig("lr"), "over"), mime.Wrong)
	wantResult(t, Check(Fig("lr"), "on"), mime.Wrong)
	wantResult(t, CheckOrder("over", "^", ">"), mime.Correct)
}
