package mime

import (
	"strings"
	"testing"
)

func TestAFoldHoldsTheRichestForm(t *testing.T) {
	for want, b := range map[string]Bundle{
		"<b>x</b>":                    {Text: "x", HTML: "<b>x</b>", SVG: "<svg/>"},
		"<p>$1&lt;2$</p>":             {Text: "true", LaTeX: "$1<2$"},
		`image/png;base64,iVBORw==">`: {PNG: "\x89PNG"},
		"<pre>&lt;b&gt;</pre>":        {Text: "<b>"},
	} {
		if got := b.Folded("Show"); !strings.HasSuffix(got[HTML], want+"</details>") || got[Text] != b[Text] || got.Folded("Show")[HTML] != got[HTML] {
			t.Errorf("%q folds to %q", b, got)
		}
	}
	if wiped := (Bundle{Text: ""}).Folded("Show"); wiped.Size() != 0 {
		t.Errorf("a wiped display leaves %q", wiped)
	}
}
