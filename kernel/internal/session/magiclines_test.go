package session

import (
	"strings"
	"testing"
)

// FuzzSplitMagics checks that the code keeps its places, and that no cursor is out of range.
func FuzzSplitMagics(f *testing.F) {
	f.Add("\uFEFF// ½\r\n %time %value g := 1\r\n$ls")
	f.Add("$echo ½\n%cd\u00a0x\n%\nx := 7 % 2")
	f.Add("%İ")
	f.Fuzz(func(t *testing.T, code string) {
		calls, rest := splitMagics(code)
		if len(rest) != len(code) || len(calls) == 0 && rest != withoutMainLine(code) {
			t.Fatalf("the rest is %q", rest)
		}
		for i := range len(code) {
			if rest[i] != code[i] && (rest[i] != ' ' || code[i] == '\n') {
				t.Fatalf("the rest is %q", rest)
			}
		}
		for offset := range len(code) + 1 {
			if call, ok := magicAt(calls, offset); ok {
				if _, start, end := call.complete(offset); start > end || end > len(code) {
					t.Fatalf("completion replaces %d to %d", start, end)
				}
				if !strings.Contains(strings.Split(code, "\n")[call.line-1], call.source) {
					t.Fatalf("line %d is not %q", call.line, call.source)
				}
			}
		}
	})
}
