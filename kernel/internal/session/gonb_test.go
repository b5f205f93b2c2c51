package session

import "testing"

func TestWhatIsASpecialCommand(t *testing.T) {
	for code, want := range map[string]struct {
		calls int
		rest  string
	}{
		"%%\none()":              {0, "  \none()"},
		"var x int\r\n%%\r\nx":   {0, "var x int\r\n  \r\nx"},
		"s := `\n%%\n`":          {0, "s := `\n%%\n`"},
		`$\uparrow > 0$`:         {0, `$\uparrow > 0$`},
		"$$\n\\frac12\n$$":       {0, "$$\n\\frac12\n$$"},
		"$mean({2|0})$ // one":   {0, "$mean({2|0})$ // one"},
		`$G = \{0 | \alpha\}$`:   {0, `$G = \{0 | \alpha\}$`},
		"$w":                     {1, "  "},
		"$echo $$":               {1, "        "},
		"$grep a$":               {1, "        "},
		"$$EDITOR x":             {1, "          "},
		"$(cd $HOME)\n$echo $$ ": {2, "           \n         "},
	} {
		if calls, rest := splitMagics(code); len(calls) != want.calls || rest != want.rest {
			t.Errorf("%q has %d commands, and leaves %q", code, len(calls), rest)
		}
	}
}
