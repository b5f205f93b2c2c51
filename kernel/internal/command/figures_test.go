package command

import (
	"os"
	"path/filepath"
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

func TestATitleMayStandAboveTheHeadingOfAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "edges.csv")
	for content, want := range map[string]int{"My figure (2026)\r,,\rsep=;\rfrom;to;colour\r0;1;red\r": 1, "lxr\nblack red\nr\n": 3} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := typeIn(t, "", "solve", path).lines(); len(got) != want || !strings.Contains(got[want-1], `"value":"-1"`) {
			t.Errorf("%q gives %q", content, got)
		}
	}
}
