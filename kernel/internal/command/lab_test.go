package command

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLabInPortugueseCopiesAndOpensThatCourse(t *testing.T) {
	lessons := filepath.Join(bareMachine(t), defaultLessons)
	if code, said := invoke(t, "lab", "--lang", "pt-BR"); code != 0 || !strings.HasSuffix(said, "hackenbush-em-portugues.html\n") {
		t.Fatalf("exit %d:\n%s", code, said)
	}
	copied, _ := filepath.Glob(filepath.Join(lessons, "*.ipynb"))
	if !slices.Contains(copied, filepath.Join(lessons, "licao-02-somas.ipynb")) || slices.Contains(copied, filepath.Join(lessons, "02-sums.ipynb")) {
		t.Errorf("it copied %q", copied)
	}
	if code, said := invoke(t, "lab", "--lang", "fr"); code != exitUsage || !strings.Contains(said, `"pt" for Portuguese`) {
		t.Errorf("exit %d:\n%s", code, said)
	}
}
