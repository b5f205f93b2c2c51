package hb

import (
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
)

func TestExplanationsFollowWhatWasTyped(t *testing.T) {
	for text, parts := range map[string][]string{
		"1/2 <= 1":     {"½ ≤ 1 is true.", "½ has the left option 0. Is 1 ≤ 0? No.", "0 has no left option to check."},
		"1 <= 1/2":     {"1 ≤ ½ is false.", "the right option 1 refutes 1 ≤ ½"},
		"1 >= 1/2":     {"1 ≥ ½ is true.", "means ½ ≤ 1"},
		"* || 0":       {"∗ ∥ 0 is true.", "both false"},
		"1 != 1":       {"1 ≠ 1 is false."},
		"{-1|1} = {|}": {"{−1 | 1} = { | } is true.", "{−1 | 1} has the left option −1."},
		"{1|0}":        {"{1 | 0} is not a number: its left option 1 is at least its right option 0."},
		"{{0|0}|}":     {"it is built from {0 | 0}"},
		"1/2 + 1/2":    {"{0 + ½, ½ + 0 | 1 + ½, ½ + 1}", "1 + ½ = 3/2", "{½ | 3/2} = 1"},
		"2 - 1":        {"2 − 1 = 2 + (−1)", "{1 + (−1) | 2 + 0}"},
		"-{0|1}":       {"{−1 | −0}", "{−1 | 0} = −½"},
		"1/2 × 2":      {"{0 × 2 + ½ × 1 − 0 × 1 | 1 × 2 + ½ × 1 − 1 × 1}", "Right: 2 + ½ − 1 = 3/2"},
		"(1+1) × 1/2":  {"First, 1 + 1 = 2"},
		"w > 1000000":  {"ω has the left option 1000000.", "Black moves from ω to 1000000"},
		"w - 1 < w":    {"ω − 1 < ω is true.", "the right option ω refutes ω ≤ ω − 1"},
		"w/2 + w/2":    {"ω/2 = {0, 1, 2, … | ω, ω − 1, ω − 2, …}", "3ω/2 − 1"},
		"w":            {"ω = {0, 1, 2, … | }", "exceeds every whole number"},
		"1/(w+1)":      {"ε − ε² + ε³ − ε⁴ + …", "−1/(ω² + ω) remains"},
		"*999 + 1":     {"left out"},
	} {
		wantParts(t, Explain(text), parts...)
	}
}

func TestProofsPlayTheParts(t *testing.T) {
	wantParts(t, Proof("1/2 + 1/2 - 1"), "lr + lr + r", "whoever starts loses")
	wantParts(t, Proof("1/2 < 1"), "lr + r", "Red wins")
	wantParts(t, Proof("{-1|1}"), "Black moves from {−1 | 1} to −1; Red moves from −1 to 0.")
	wantParts(t, Proof("w/2 + w/2 = w"), "Black moves from ω/2 to 2; Red moves from ω/2 to ω − 2.", "whoever starts loses")
	wantParts(t, Proof(Sum(StalkOf("w"), Fig("rrr"))), "Black moves from ω to 3")
}

func TestWorkingsAreBoundedAndSaySo(t *testing.T) {
	for _, text := range []string{"1000 <= 1001", "171/256 × 85/64", "*9 + *7 + ^", "w/3 × w/3", "1/99991 + 1/99989", "(w+1)^(40) × (w-1)^(40)", "√ω + w^w = w^w + √ω", strings.Repeat("1/2 + ", 20) + "1"} {
		e := Explain(text)
		if size := len(e.shown[mime.HTML]); size > 300<<10 || !strings.Contains(e.shown[mime.HTML], "left out") {
			t.Errorf("%s takes %d bytes:\n%v", text, size, e)
		}
	}
}

func TestCreation(t *testing.T) {
	wantParts(t, Creation(2), "Pairs of sets: 64. Well formed: 20. Different numbers: 7. New: 4.", "½ (new): {0 | 1}, {−1, 0 | 1}")
}
