package markup

import "testing"

func TestATitleKeepsTheMeaningOfItsFormulas(t *testing.T) {
	for tex, want := range map[string]string{
		`\{0 \mid \tfrac12\} < \omega`: "{0 ∣ 1/2} < ω",
		`1/2^n`:                        "1/2ⁿ",
		`\frac{1}{2^{n+1}}`:            "1/2ⁿ⁺¹",
		`\frac{a+b}{2n}`:               "(a + b)/(2n)",
		`1\frac12`:                     "1 1/2",
		`0.\overline{3}`:               `0.\overline{3}`,
		`\binom nk`:                    `\binom nk`,
		`\omega^{\omega/2} + x_1`:      "ω^(ω/2) + x₁",
		`\sqrt{\omega+1}`:              "√(ω + 1)",
		`\def\up{\uparrow}\up`:         "↑",
		`\nosuch`:                      `\nosuch`,
	} {
		var r Renderer
		if r.Prose("# $"+tex+"$", nil); r.Title != want {
			t.Errorf("%s gives %q, want %q", tex, r.Title, want)
		}
	}
}
