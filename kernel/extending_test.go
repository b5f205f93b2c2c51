package kernel_test

import (
	"path/filepath"
	"slices"
	"testing"

	"hackenbush/kernel/internal/testing/testenv"
)

// TestExtendedKernel builds the kernel of docs/extending.md, and runs that page's cell in it.
func TestExtendedKernel(t *testing.T) {
	t.Parallel()
	fences, _ := readPage(t, filepath.Join(testenv.Root(t), "docs", "extending.md"))
	ofKind := func(kind string) fence {
		return fences[slices.IndexFunc(fences, func(f fence) bool { return f.kind == kind })]
	}
	runCells(t, newWorkplace(t), buildProgram(t, ofKind("go program")), []fence{ofKind("go"), {place: "more", text: `
dice.Usual.Sides = 8; dice.Usual // → {8}
1.0 / dice.Most // → 0.05
Value(Nim(dice.Usual.Sides)) // → *8
dice.Bets // → error: did you mean Best?
%imports example.org
// → example.org/dice`}})
}
