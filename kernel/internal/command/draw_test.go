package command

import (
	"strings"
	"testing"
)

func TestDrawWritesTheFormatOfTheEnding(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, mark := range map[string]string{"a.svg": "<svg", "a.PNG": "\x89PNG", "a.pdf": "%PDF", "a.tex": `\begin{tikzpicture}`} {
		typeIn(t, "", "draw", "l(r;g) + kayles(3)", "-o", name).expect(t, 0, "")
		if !strings.Contains(contentOf(t, name), mark) {
			t.Errorf("%s has no %q", name, mark)
		}
	}
}

func TestDrawReadsEveryFormOfAFigure(t *testing.T) {
	t.Chdir(t.TempDir())
	drawn := func(stdin string, args ...string) string {
		typeIn(t, stdin, append([]string{"draw", "-o", "a.svg"}, args...)...).expect(t, 0, "")
		return contentOf(t, "a.svg")
	}
	plain := drawn("", "rl")
	if drawn("", "--", "-+") != plain || drawn("", "-+") != plain || drawn("", "--+") != drawn("", "rrl") ||
		drawn("\uFEFF{\r\n\"edges\": [[0,1,\"R\"], [1,2,\"L\"]]\r\n}\r\n", "--file", "-") != plain || drawn("", "-") != drawn("", "r") {
		t.Error("one figure has two pictures")
	}
	for _, flag := range []string{"--numbers", "--palette=blue", "--caption=half"} {
		if drawn("", "rl", flag) == plain {
			t.Errorf("%s changes nothing", flag)
		}
	}
}

func TestAFailedDrawingChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	putFile(t, "a.svg", "old")
	typeIn(t, "", "draw", "lxr", "-o", "a.svg").expect(t, exitFailed, "", "column 2", "    lxr\n     ^")
	typeIn(t, "", "draw", "lr", "-o", "none/a.svg").expect(t, exitFailed, "", "the folder none does not exist")
	typeIn(t, "\n", "draw", "--file", "-", "-o", "a.svg").expect(t, exitFailed, "", "it is empty")
	if expectFiles(t, ".", "a.svg"); contentOf(t, "a.svg") != "old" {
		t.Error("the old picture is lost")
	}
}
