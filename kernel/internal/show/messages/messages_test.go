package messages

import (
	"testing"

	"hackenbush/engine/game"
)

const Portuguese Language = "pt"

func TestArgumentsAreNotFilledInAgain(t *testing.T) {
	if got := Portuguese.Say(cuts, game.Red, "{0}"); got != "Vermelho corta {0}" {
		t.Error(got)
	}
}

func TestParseLanguage(t *testing.T) {
	for name, want := range map[string]Language{"EN": English, "pt_BR": Portuguese, " Português ": Portuguese} {
		if got, err := ParseLanguage(name); got != want || err != nil {
			t.Errorf("%q: %v, %v", name, got, err)
		}
	}
	if _, err := ParseLanguage("fr"); err == nil {
		t.Error("fr was accepted")
	}
}

func TestOutcomesReadBack(t *testing.T) {
	answers := map[string]game.Outcome{"The first player wins.": game.Fuzzy, "Red always wins": game.Negative, "quem começa vence": game.Fuzzy}
	for outcome := range outcomes {
		for _, l := range []Language{English, Portuguese} {
			word, _ := l.Outcome(outcome)
			answers[word] = outcome
		}
	}
	for answer, want := range answers {
		if got, ok := ReadOutcome(answer); !ok || got != want {
			t.Errorf("%q: %v, %v", answer, got, ok)
		}
	}
}
