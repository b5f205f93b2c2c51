package stdlib

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/cells/celltype"
)

func (h *Host) formatting() substitutes {
	return substitutes{
		"fmt.Print":    func(a ...any) (int, error) { return io.WriteString(h.redirect(h.stdout), sprint(a...)) },
		"fmt.Println":  func(a ...any) (int, error) { return io.WriteString(h.redirect(h.stdout), Sprintln(a...)) },
		"fmt.Printf":   func(f string, a ...any) (int, error) { return io.WriteString(h.redirect(h.stdout), sprintf(f, a...)) },
		"fmt.Fprint":   func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(sprint(a...))) },
		"fmt.Fprintln": func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(Sprintln(a...))) },
		"fmt.Fprintf":  func(w io.Writer, f string, a ...any) (int, error) { return w.Write([]byte(sprintf(f, a...))) },
		"fmt.Append":   func(b []byte, a ...any) []byte { return append(b, sprint(a...)...) },
		"fmt.Appendln": func(b []byte, a ...any) []byte { return append(b, Sprintln(a...)...) },
		"fmt.Appendf":  func(b []byte, f string, a ...any) []byte { return append(b, sprintf(f, a...)...) },
		"fmt.Sprint":   sprint, "fmt.Sprintln": Sprintln, "fmt.Sprintf": sprintf,
		"fmt.Errorf": func(f string, a ...any) error {
			f, a = prepare(f, a, true)
			return fmt.Errorf(f, a...)
		},
		"fmt.Scan":   func(a ...any) (int, error) { return fmt.Fscan(h.redirect(h.stdin), adaptAll(scannable, a)...) },
		"fmt.Scanln": func(a ...any) (int, error) { return fmt.Fscanln(h.redirect(h.stdin), adaptAll(scannable, a)...) },
		"fmt.Scanf": func(f string, a ...any) (int, error) {
			return fmt.Fscanf(h.redirect(h.stdin), f, adaptAll(scannable, a)...)
		},
	}
}

// Sprintln is fmt.Sprintln for a cell's values.
func Sprintln(a ...any) string { return fmt.Sprintln(adaptAll(celltype.Printable, a)...) }

// sprint puts spaces between operands that are not strings, which fmt cannot see through a box.
func sprint(a ...any) string {
	return fmt.Sprint(adaptAll(func(x any) any {
		if t := celltype.Boxed(x); t != nil && t.Kind() == reflect.String {
			return fmt.Sprint(x)
		}
		return celltype.Printable(x)
	}, a)...)
}

func sprintf(format string, a ...any) string {
	format, a = prepare(format, a, false)
	return fmt.Sprintf(format, a...)
}

// prepare rewrites what fmt deals with before it looks for a Format method: %T, %p, %w, * and operands left over.
func prepare(format string, a []any, wraps bool) (string, []any) {
	prepared := adaptAll(celltype.Printable, a)
	if !slices.ContainsFunc(prepared, isBoxed) {
		return format, prepared
	}
	var rewritten strings.Builder
	next, inVerb, index := 0, false, -1 // index is where a [n] began
	for i, r := range format {
		switch special := next >= 0 && next < len(a) && isBoxed(prepared[next]); {
		case !inVerb:
			inVerb = r == '%'
		case r == '[':
			index = i
		case r == ']' && index >= 0:
			n, _ := strconv.Atoi(format[index+1 : i]) // fmt reports a bad index
			next = n - 1
		case r == '*':
			if special {
				_, prepared[next] = celltype.Unbox(a[next])
			}
			next++
		case r == '%':
			inVerb = false
		case !strings.ContainsRune("+-# .0123456789", r):
			if special && (r == 'T' || r == 'p' || r == 'w' && (!wraps || !isError(a[next]))) {
				r = map[rune]rune{'T': celltype.TypeVerb, 'p': celltype.AddressVerb, 'w': celltype.WrapVerb}[r]
			}
			next, inVerb = next+1, false
		}
		rewritten.WriteRune(r)
	}
	if index < 0 && !inVerb && next < len(a) {
		rewritten.WriteString(leftOver(a, next))
	}
	return rewritten.String(), prepared
}

// leftOver returns the format of fmt's complaint about the operands from first on.
func leftOver(a []any, first int) string {
	var parts []string
	for i := first; i < len(a); i++ {
		part := fmt.Sprintf("%%[%d]v", i+1)
		if a[i] != nil {
			part = celltype.TypeOf(a[i]).Name + "=" + part
		}
		parts = append(parts, part)
	}
	return "%%!(EXTRA " + strings.Join(parts, ", ") + ")"
}

func isBoxed(x any) bool { return celltype.Boxed(x) != nil }

func isError(x any) bool {
	_, ok := x.(error)
	return ok
}

type scanFunc func(fmt.ScanState, rune) error

func (f scanFunc) Scan(state fmt.ScanState, verb rune) error { return f(state, verb) }

func scannable(x any) any {
	if celltype.Boxed(x) == nil {
		return x
	}
	if scan, ok := celltype.MethodOf[func(fmt.ScanState, rune) error](x, "Scan"); ok {
		return scanFunc(scan)
	}
	return unboxed(x)
}
