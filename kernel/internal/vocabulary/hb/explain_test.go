package hb

import (
	"fmt"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
)

func wantParts(t *testing.T, got fmt.Stringer, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got.String(), part) {
			t.Errorf("%q is missing from:\n%v", part, got)
		}
	}
}

func foundingArch() Position { return Label(Fig("(l:A;r:Arl)"), "1", "1′", "2′", "2") }

func TestExplainNamesTheRule(t *testing.T) {
	wantParts(t, Explain(Fig("lrr")), "cut 1: 1 (dominated)", "cut 2: ½ (best)", "{0 | ½} = ¼")
	wantParts(t, Explain("{1|5}"), "{1 | 5} = 2", "not their average, 3")
	wantParts(t, Explain("{*|*}"), "the mex, is 0")
	wantParts(t, Explain(Fig("gl + g")), "Black’s option ↑∗ is reversible", "{0 | ∗} = ↑")
	wantParts(t, Explain("{3|1}"), "switch")
	wantParts(t, Explain("{0,1,2,...|}"), "for ever", "ω")
	wantParts(t, Explain("1/3"), "+--(+-)^w")
	wantParts(t, Explain(Nim(3, 4, 5)), "nim-sum", "= 2   0 1 0", "Either player’s options", "nim(1,4,5): 0 (wins)")
	wantParts(t, Explain(Kayles(1000000011)), "too many options")
	wantParts(t, Explain(Fig("")), "Nobody can move")
}

func TestProofFollowsTheFoundingLesson(t *testing.T) {
	wantParts(t, Proof(foundingArch()),
		"Black cuts 1; Red cuts 1′. Nothing is left.",
		"Black cuts 2; Red cuts 2′; Black cuts 1; Red cuts 1′.",
		"Red cuts 2′; Black cuts 1; Red cuts 1′.",
		"negative")
}

func TestProofSaysWhereInASumEachMoveIs(t *testing.T) {
	wantParts(t, Proof(Kayles(4)), "Black moves to kayles(1,1); Red moves to kayles(1); Black takes all of kayles(1).")
	wantParts(t, Proof(Sum(Kayles(1), Kayles(2))), "Black moves from kayles(2) to kayles(1); Red takes all of kayles(1)")
	wantParts(t, Proof(Sum(Value("*"), Value("1/2"))), "Black moves from ∗ to 0; Red moves from ½ to 1")
	wantParts(t, Explain(Sum(Kayles(1), Kayles(2))), "Black moves from kayles(2) to kayles(1)")
}

func TestExplanationsStaySmallAndKeepLabelsAsText(t *testing.T) {
	page := Explain(Label(Fig("lrlr(lr;rl;g)"), "<b>$x$")).shown[mime.HTML]
	if len(page) > 200_000 || strings.Contains(page, "<b>") || strings.Contains(page, "<span>$</span>x$") || !strings.Contains(page, "<details") {
		t.Errorf("the page has %d bytes: %.300s", len(page), page)
	}
}

func TestGameTreeSaysWhenItIsCut(t *testing.T) {
	if small := GameTree(Fig("lrr")).String(); strings.Contains(small, "cut short") {
		t.Error(small)
	}
	wantParts(t, GameTree(Fig("lrlr + ggl")), "cut short")
	wantParts(t, GameTree(Fig("lr + lr + r"), Red), "Red starts and Black wins")
}

func TestVerdicts(t *testing.T) {
	f := Fig("lrr")
	for i, c := range []struct {
		got     Verdict
		correct bool
		part    string
	}{
		{Check(f, "2/8"), true, "¼"},
		{Check(f, Frac(1, 4)), true, "¼"},
		{Check(f, "Black wins"), true, "positive"},
		{Check(f, Zero), false, "with Black starting"},
		{Check(f, "1/2"), false, "Red still wins"},
		{Check(f, "-1"), false, "Counting"},
		{Check(f, "draw"), false, "no draws"},
		{Check(f, "1/"), false, "cannot be read"},
		{Check(f, " ? "), false, "No answer yet"},
		{Check(f, nil), false, "No answer yet"},
		{Check("{1|5}", "{1 | 5}"), false, "question again"},
		{Check("{5|1}", "{5|1}"), true, "{5 | 1}"},
		{Check(f, "{0|1/2}"), true, "¼"},
		{Check("{1|5}", "3"), false, "average"},
		{CheckFigure("3/8", Fig("lrrl")), true, "⅜"},
		{CheckFigure("3/8", "lr + rlll"), true, "⅜"},
		{CheckFigure("3/8", Frac(3, 8)), false, "sticks alone"},
		{CheckFigure("3/8", Stalk()), false, "No answer yet"},
		{CheckFigure("3/8", "lxr"), false, "column 2"},
		{CheckFigure("3/8", Fig("lr")), false, "more than ⅜"},
		{CheckFigure(Fuzzy, Fig("g")), true, "whoever starts wins"},
		{CheckMoves(foundingArch(), Red, "2'"), true, "all of Red’s"},
		{CheckMoves(foundingArch(), Red, BestMoves(foundingArch(), Red)), true, "all of Red’s"},
		{CheckMoves(foundingArch(), Black, "none"), true, "no winning move"},
		{CheckMoves(foundingArch(), Black, ""), false, "No answer yet"},
		{CheckMoves(foundingArch(), Red, 0, 1), false, "0 is not a move"},
		{CheckMoves(Fig("r + r"), Red, "0 1"), true, "all of"},
		{CheckMoves(Nim(3, 4, 5), Black, "nim(1, 4, 5)"), true, "all of"},
		{CheckMoves(Nim(3, 4, 5), Black, 1.5), false, "cannot be read"},
	} {
		if c.got.Correct != c.correct {
			t.Errorf("row %d: %v", i, c.got)
		}
		wantParts(t, c.got, c.part)
	}
}

func TestHelpKeepsTheSolutionBack(t *testing.T) {
	for _, guess := range []string{"", "0", "1/2", "-3/8", "5/16", "*", "1/3", "x", "zero", "fuzzy"} {
		if help := Check(Fig("lrrl"), guess).String(); strings.Contains(help, "⅜") || strings.Contains(help, " 3/8") {
			t.Errorf("%q: %s", guess, help)
		}
	}
}

func TestAFaultInTheQuestionFailsTheCell(t *testing.T) {
	for part, ask := range map[string]func(){
		"Frac":   func() { Check(Fig("lr"), 0.5) },
		"column": func() { CheckFigure("3/", nil) },
		"nil":    func() { CheckMoves(nil, Red) },
		"Proof":  func() { Explain(Zero) },
	} {
		if err := fail.Try(ask); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: %v", part, err)
		}
	}
}

func TestPortuguese(t *testing.T) {
	SetLanguage("pt-BR")
	defer SetLanguage("en")
	wantParts(t, Explain(foundingArch()), "Opções de Preto", "Vermelho corta 1′. Não sobra nada.")
	wantParts(t, Check(foundingArch(), "negativo"), "Correto")
}
