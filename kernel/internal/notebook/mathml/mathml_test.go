package mathml

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var layoutOnly = regexp.MustCompile(`</?(math|mrow|mspace)[^>]*>| [a-z]+="[^"]*"`)

func TestStructure(t *testing.T) {
	for tex, want := range map[string]string{
		`\tfrac12`:                              `<mfrac><mn>1</mn><mn>2</mn></mfrac>`,
		`{10 \over x}`:                          `<mfrac><mn>10</mn><mi>x</mi></mfrac>`,
		`2^10`:                                  `<msup><mn>2</mn><mn>1</mn></msup><mn>0</mn>`,
		`G^L_1`:                                 `<msubsup><mi>G</mi><mn>1</mn><mi>L</mi></msubsup>`,
		`\sqrt[3]\omega`:                        `<mroot><mi>ω</mi><mn>3</mn></mroot>`,
		`\{0 \mid -1\}`:                         `<mo>{</mo><mn>0</mn><mo>∣</mo><mo>−</mo><mn>1</mn><mo>}</mo>`,
		`\left\{\,\middle|\right.`:              `<mo>{</mo><mo>|</mo><mo></mo>`,
		`a \not= b`:                             `<mi>a</mi><mo>≠</mo><mi>b</mi>`,
		`\mathbb{Z}`:                            `<mi>ℤ</mi>`,
		`\text{<b>}`:                            `<mtext>&lt;b&gt;</mtext>`,
		`\overset{a}{b}\underset cd`:            `<mover><mi>b</mi><mi>a</mi></mover><munder><mi>d</mi><mi>c</mi></munder>`,
		`\text{n\~ao \'e f\'{\i}sica, a\c{c}o}`: "<mtext>não\u00a0é\u00a0física,\u00a0aço</mtext>",
		`\label{a}x\\y\label{b}\\\eqref{b}`: `<mtable><mtr><mtd><mi>x</mi></mtd><mtd><mtext>(1)</mtext></mtd></mtr><mtr><mtd><mi>y</mi></mtd><mtd><mtext>(2)</mtext></mtd></mtr>` +
			`<mtr><mtd><mtext>(</mtext><mtext>2</mtext><mtext>)</mtext></mtd></mtr></mtable>`,
		`\sum_i`:                             `<munder><mo>∑</mo><mi>i</mi></munder>`,
		"1 % a comment\n":                    `<mn>1</mn>`,
		`\newcommand{\half}[1]{#1/2}\half x`: `<mi>x</mi><mo>/</mo><mn>2</mn>`,
		`\begin{matrix}1&2\\3\end{matrix}`:   `<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd><mtd></mtd></mtr></mtable>`,
	} {
		markup, err := new(Typesetter).Typeset(tex, false)
		if got := layoutOnly.ReplaceAllString(markup, ""); err != nil || got != want {
			t.Errorf("%s gives %s, %v; want %s", tex, got, err, want)
		}
	}
}

func TestSignsWithOneOperandGetNoSpace(t *testing.T) {
	for tex, spaces := range map[string]int{`1-2`: 2, `-1`: 0, `1*`: 0, `\{*\}`: 0, `x=-1`: 2, `2^{n-1}`: 0, `\left\{4\middle|-2\right\}`: 0} {
		if markup, _ := new(Typesetter).Typeset(tex, false); strings.Count(markup, "<mspace") != spaces {
			t.Errorf("%s should have %d spaces: %s", tex, spaces, markup)
		}
	}
}

func TestFaultsGiveTheSourceBack(t *testing.T) {
	for tex, cause := range map[string]string{
		`\nosuch`:                 `\nosuch is not known`,
		`\frac{1}`:                "an argument is missing",
		`\color{nosuch}x`:         "the colour nosuch",
		`\eqref{later}`:           `\label{later}`,
		`{1`:                      "} is missing",
		`1}`:                      "} closes nothing",
		`\left( 1`:                `\right is missing`,
		`\begin{matrix}1\end{x}`:  `\end{matrix} is missing`,
		`\def\a{\a\a}\a`:          "without end",
		strings.Repeat("{", 9999): "too deeply",
	} {
		markup, err := new(Typesetter).Typeset(tex, false)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(markup, tex) {
			t.Errorf("%.40s gives %.80s, %v; want its source and %q", tex, markup, err, cause)
		}
	}
}

func TestMacrosLastFromFormulaToFormula(t *testing.T) {
	var typesetter Typesetter
	if _, err := typesetter.Typeset(`\DeclareMathOperator{\mex}{mex}`, false); err != nil {
		t.Fatal(err)
	}
	if markup, err := typesetter.Typeset(`\mex S`, true); err != nil || !strings.Contains(markup, ">mex</mo>") || !strings.Contains(markup, `display="block"`) {
		t.Errorf("got %s, %v", markup, err)
	}
}

func TestFind(t *testing.T) {
	for text, want := range map[string][]string{
		`$a$ and $$b$$`:                {"a", "b"},
		`\(a\) \[b\]`:                  {"a", "b"},
		`from $5 to $10`:               nil,
		`R$ 5 ou R$ 10, $5-$10`:        nil,
		`$\ast$2, $-$1, $2*$3, $2 $ 3`: {`\ast`, "-", "2*", "2 "},
		`see \eqref{a}`:                {`\eqref{a}`},
		`\$a\$`:                        nil,
		"$a\n\nb$":                     nil,
		`$\text{if $x$}$`:              {`\text{if $x$}`},
		`\begin{align}a\end{align} b`:  {`\begin{align}a\end{align}`},
		`\begin{align}a`:               nil,
	} {
		var got []string
		for _, f := range Find(text, false) {
			got = append(got, f.TeX)
		}
		if !slices.Equal(got, want) {
			t.Errorf("found %q in %q, want %q", got, text, want)
		}
	}
}

func TestMissedFormulasAreExplained(t *testing.T) {
	for text, missed := range map[string]bool{
		"$$\na\n\nb\n$$": true, `\begin{align}a`: true, `so \(\frac12\)`: true, `\[ 2^n \]`: true,
		`$$a$$ \[1\] \$$ $5`: false, `\\(\frac12\\)`: false, `$\begin{matrix}a\\[2pt]\end{matrix}$`: false,
	} {
		if err := Missed(text, Find(text, true)); (err != nil) != missed {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzTypeset(f *testing.F) {
	for _, seed := range []string{`$\frac{a}{b}^2$`, `\color{"><b}x`, `\left<\big|\right>`, `\begin{array}{lc}a&b\\\hline\end{array}`, `\def\a#1{#1#1}\a\text{$x$}`} {
		f.Add(seed)
	}
	notXML := regexp.MustCompile(`[\x00-\x1f\x{fffe}\x{ffff}]`)
	f.Fuzz(func(t *testing.T, tex string) {
		for _, formula := range append(Find(tex, true), Find(tex, false)...) {
			if !strings.Contains(tex[formula.Start:formula.End], formula.TeX) {
				t.Fatalf("%+v is not in its place", formula)
			}
		}
		markup, _ := new(Typesetter).Typeset(tex, false)
		decoder := xml.NewDecoder(strings.NewReader(notXML.ReplaceAllString(strings.ToValidUTF8(markup, " "), " ")))
		for {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				t.Fatalf("%v in %s", err, markup)
			}
			if start, ok := token.(xml.StartElement); ok && start.Name.Local[0] != 'm' && start.Name.Local != "code" {
				t.Fatalf("<%s> got into %s", start.Name.Local, markup)
			}
		}
	})
}
