package command

import (
	"regexp"
	"strings"
	"testing"
)

func TestSolveReadsAGraphOverSeveralLinesAsOneFigure(t *testing.T) {
	for input, want := range map[string]string{
		"0 1 L\n1 2 R\n": "1/2",
		"# half\r\n\r\nfrom,to,color\r\n0,1,blue\r\n1,2,red\r\n":      "1/2",
		"graph {\n  0 -- 1 [color=blue]\n  1 -- 2 [color=red]\n}\n":   "1/2",
		"[(0, 1, 'L'),\n (1, 2, 'R')]\n":                              "1/2",
		"[[0,1,\"L\"]]\ngraph { 0 -- 1 [color=red] }\n0 1 L; 1 2 R\n": "1 -1 1/2",
		"lr\n0 1 L\nr\n": "1/2 1 -1",
	} {
		got := typeIn(t, input, "solve")
		var values []string
		for _, m := range regexp.MustCompile(`"value":"(.*?)"`).FindAllStringSubmatch(got.stdout, -1) {
			values = append(values, m[1])
		}
		if strings.Join(values, " ") != want || got.stderr != "" {
			t.Errorf("%q gives %s%s", input, got.stdout, got.stderr)
		}
	}
}

func TestNotesAndForeignTextAreReportedOnStandardError(t *testing.T) {
	for _, c := range [][3]string{
		{"value", "1\n{0,25|1}\n", "hackenbush: line 2: note: 0,25 was read as two options"},
		{"solve", "lr\tlrr\n", `hackenbush: line 1: note: "lr" and "lrr" were joined`},
		{"solve", "\n0 1 L\n\n1 2 pink\n", `hackenbush: line 4, column 5: "pink" is not a colour`},
		{"solve", "{\"name\":\"c\xe3o\",\"edges\":[]}\n", "hackenbush: line 1: this is not UTF-8 text"},
		{"value", "1\x00/\x002\x00", "hackenbush: line 1: this is not UTF-8 text"},
	} {
		if got := typeIn(t, c[1], c[0]); !strings.HasPrefix(got.stderr, c[2]) {
			t.Errorf("%s of %q says %q", c[0], c[1], got.stderr)
		}
	}
}
