package command

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/notebook/mathml"
	"hackenbush/kernel/internal/testing/testenv"
)

func TestValueOfArguments(t *testing.T) {
	typeIn(t, "", "value", "<0|½>", "<0|½>=¼", "outcome(*)").expect(t, 0, "1/4\ntrue\nfuzzy\n")
	typeIn(t, "", "value", "--", "-1/2 + {1|5}").expect(t, 0, "3/2\n")
	typeIn(t, "", "value", "--format", "unicode", "{0|*}").expect(t, 0, "↑\n")
	typeIn(t, "", "value", "{0|1").expect(t, exitFailed, "", "column 5", "    {0|1\n        ^")
	if got := typeIn(t, "", "value", "1", "{", "2"); got.code != exitFailed || !regexp.MustCompile(`^1\nerror: .*\n2\n$`).MatchString(got.stdout) {
		t.Errorf("a bad one in the middle: %+v", got)
	}
}

func TestValueOfLines(t *testing.T) {
	typeIn(t, "\uFEFF{0|1}\r\n\r\n \t\r\n*2 + *3", "value").expect(t, 0, "1/2\n*\n")
	typeIn(t, "", "value").expect(t, 0, "")
	got := typeIn(t, "1\n\n1/0\n\xff\n2\n", "value")
	if !regexp.MustCompile(`^1\nerror: .*\nerror: .*\n2\n$`).MatchString(got.stdout) {
		t.Errorf("got %q", got.stdout)
	}
	got.expect(t, exitFailed, got.stdout, "line 3: ", "line 4: ")
}

func TestValuesPrintWhole(t *testing.T) {
	deep := strings.Repeat("{0,*|", 400) + "-1" + strings.Repeat("}", 400)
	printed := typeIn(t, deep, "value")
	typeIn(t, deep+" = "+printed.lines()[0], "value").expect(t, 0, "true\n")
}

func TestValueAnswersALineBeforeItNeedsTheNext(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stdin, ask := io.Pipe()
	defer ask.Close() //nolint:errcheck // never fails
	answers, stdout := io.Pipe()
	ended := make(chan int)
	go func() { ended <- Execute(ctx, []string{"value"}, stdin, stdout, io.Discard) }()
	reader := bufio.NewReader(answers)
	for n := range 3 {
		fmt.Fprintf(ask, "{%d|}\n", n)
		if got, _ := reader.ReadString('\n'); got != fmt.Sprintln(n+1) {
			t.Errorf("{%d|} is %q", n, got)
		}
	}
	if interrupt(); <-ended != exitFailed {
		t.Error("an interrupted command did not fail")
	}
}

// A typedCase is a row of the shared cases that holds notation.
type typedCase struct {
	Input, Figure *string
	Value, Error  string
}

var numberOrWord = regexp.MustCompile(`^(-?\d+(/\d+)?|true|false|zero|positive|negative|fuzzy|[+-]+)$`)

// expectValue wants numbers and words to the letter, and other games up to equality.
func expectValue(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want && (numberOrWord.MatchString(want) || typeIn(t, "("+got+") = ("+want+")", "value").stdout != "true\n") {
		t.Errorf("%s gives %s, want %s", what, got, want)
	}
}

func TestSharedValues(t *testing.T) {
	for _, file := range []string{"values.jsonl", "typed.jsonl", "surreals.jsonl"} {
		for _, row := range testenv.Cases[typedCase](t, file) {
			if row.Input == nil {
				continue
			}
			got := typeIn(t, "", "value", "--", *row.Input)
			if row.Error != "" {
				got.expect(t, exitFailed, "", "hackenbush: ")
				continue
			}
			expectValue(t, *row.Input, got.lines()[0]+got.stderr, row.Value)
			typeIn(t, *row.Input, "value").expect(t, 0, got.stdout)
			latex := typeIn(t, *row.Input, "value", "--format", "latex")
			if _, err := new(mathml.Typesetter).Typeset(latex.stdout, false); err != nil || latex.code != 0 {
				t.Errorf("a page cannot typeset %+v: %v", latex, err)
			}
		}
	}
}
