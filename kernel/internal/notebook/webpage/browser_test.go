package webpage

import (
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/markup"
	"hackenbush/kernel/internal/testing/chromium"
)

const sampler = `# The simplicity rule

A game is worth the *simplest* number between its options, so $\{0 \mid \tfrac12\} = \tfrac14$ but
$\{1 \mid 5\} = 2$. Beyond the numbers lie $\uparrow\!* = \{0, * \mid 0\}$, $\pm 1$ and $\sqrt\omega - \varepsilon^2$.

- A sum can be long: $1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13 + 14 = 105$.

$$\operatorname{mex} S = \min\left\{ n \in \mathbb{N} \;\middle|\; n \notin S \right\}, \qquad
\sum_{k=1}^{\infty} \frac{(-1)^{k+1}}{2^k} = \frac12 - \frac14 + \frac18 - \frac1{16} + \cdots = \frac13$$

\begin{align} G + H &= \{ G^L + H,\ G + H^L \mid G^R + H,\ G + H^R \} \\ -G &= \{ -G^R \mid -G^L \} \end{align}

| Figure | Options | Value | Who wins when Black starts | Who wins when Red starts |
|---|---|---|---|---|
| ` + "`lrr`" + ` | $\{0|\frac12\}$ | $\frac14$ | Black | Black |

> **Predict.** Is a_very_long_name_that_no_phone_could_ever_fit_on_one_line_of_its_screen positive?

## Exercises
`

func TestAPageStaysLegibleOnAPhoneInTheDarkAndOnPaper(t *testing.T) {
	chart := `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="60" viewBox="0 0 6000 600"><text y="200" font-size="125">n</text></svg>`
	page, err := Render(notebook(
		prose(`$\color{black}{x}$ <div class="alert alert-info">Tip</div>`),
		code("chart", shown(mime.HTML, `<img alt="chart" src="`+markup.DataURI(mime.SVG, []byte(chart))+`">`)),
		prose(strings.Repeat("|heading", 30)+"|\n"+strings.Repeat("|-", 30)+"|"),
	), Options{})
	if err != nil {
		t.Fatal(err)
	}
	tab := chromium.Open(t)
	tab.Show(page)
	tab.Prefer("dark")
	tab.Phone()
	holds := func(what, condition string) {
		if !chromium.Eval[bool](tab, "(one => "+condition+")(selector => document.querySelector(selector))") {
			t.Error(what)
		}
	}
	holds("a label is smaller than 10 pixels", `one("img").width * 125 / 6000 >= 10`)
	holds("black ink is lost in the dark", `getComputedStyle(one("mi")).color.startsWith("oklch(0.8")`)
	holds("an alert has no box", `getComputedStyle(one(".alert")).borderLeftWidth !== "0px"`)
	tab.Resize(660, 900)
	tab.AsPrinted()
	holds("paper cuts a table off", `document.documentElement.scrollWidth <= 660 && one("th:last-child").getBoundingClientRect().right <= 661`)
}

func TestAPageFitsAPhoneAndWorksOffline(t *testing.T) {
	page, err := Render(notebook(
		prose(sampler),
		code(`t := Tabulate(1, 12, func(n int) Position { return Sum(Kayles(n), Fig("lrr")) }) // both ends`, shown(mime.SVG, square)),
		code("fmt.Println(wide)", ipynb.Output{Type: ipynb.Stream, Name: "stdout", Text: strings.Repeat("1234567890 ", 20)}),
		code("Value(0.5)", ipynb.Output{Type: ipynb.Failure, Name: "error", Text: "a Go number is not a game"}),
		code("script", shown(mime.HTML, `<p>waiting</p><script>document.currentScript.previousSibling.textContent = "it ran"</script>`)),
		tagged("solution", code(`Fig("lrl")`, shown(mime.LaTeX, `$\frac34$`))),
	), Options{Warn: func(message string) { t.Error(message) }})
	if err != nil {
		t.Fatal(err)
	}
	tab := chromium.Open(t)
	tab.Show(page)
	expect(t, tab.Text("main"), "it ran", `not Fig("lrl")`)
	tab.Click("summary")
	expect(t, tab.Text("main"), `Fig("lrl")`)
	if n := tab.Pictures("main"); n != 1 {
		t.Errorf("%d pictures, want 1", n)
	}
	if !chromium.Eval[bool](tab, `((top, bottom) => top.bottom <= bottom.top)(...[...document.querySelector("mfrac").children].map(e => e.getBoundingClientRect()))`) {
		t.Error("a fraction is not typeset")
	}
	tab.Screenshot("sampler")
	tab.Printout("sampler")
	tab.Prefer("dark")
	tab.Phone()
	tab.Screenshot("sampler-phone")
}
