package cells_test

import (
	"fmt"
	"os"
	"sort"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
)

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func sieve(n int) (primes int) {
	crossed := make([]bool, n)
	for i := 2; i < n; i++ {
		if !crossed[i] {
			primes++
			for j := 2 * i; j < n; j += i {
				crossed[j] = true
			}
		}
	}
	return primes
}

func tally(n int) int {
	type point struct{ x, y int }
	seen := map[point]int{}
	for i := range n {
		seen[point{i % 100, i % 7}]++
	}
	return len(seen)
}

func sorted(n int) int {
	var list []int
	for i := range n {
		list = append(list, i*7919%n)
	}
	sort.Slice(list, func(i, j int) bool { return list[i] < list[j] })
	return list[1]
}

// BenchmarkWork runs each of the functions above as a cell and compiled.
func BenchmarkWork(b *testing.B) {
	source, err := os.ReadFile("bench_test.go")
	if err != nil {
		b.Fatal(err)
	}
	_, functions, _ := strings.Cut(string(source), ")\n")
	functions, _, _ = strings.Cut(functions, "// BenchmarkWork")
	for _, work := range []struct {
		name     string
		compiled func(int) int
		size     int
	}{{"fib", fib, 29}, {"sieve", sieve, 1_000_000}, {"tally", tally, 1_000_000}, {"sorted", sorted, 100_000}} {
		b.Run(work.name+"/cell", func(b *testing.B) {
			n := newNotebook(b, cells.Config{})
			n.mustRun(b, `import "sort"`+"\n"+functions)
			want := work.compiled(work.size)
			for b.Loop() {
				if got := n.mustRun(b, fmt.Sprintf("%s(%d)", work.name, work.size)).Value; got != want {
					b.Fatalf("got %v, want %d", got, want)
				}
			}
		})
		b.Run(work.name+"/compiled", func(b *testing.B) {
			for b.Loop() {
				work.compiled(work.size)
			}
		})
	}
}

// BenchmarkCell times a short cell in a new notebook, and in one that is full of declarations.
func BenchmarkCell(b *testing.B) {
	for _, earlier := range []int{0, 5000} {
		n := newNotebook(b, cells.Config{})
		n.mustRun(b, `import "fmt"`)
		for i := range earlier {
			n.mustRun(b, fmt.Sprintf("type T%d struct{ n int }; func (t T%[1]d) String() string { return fmt.Sprint(t.n) }; v%[1]d := T%[1]d{}; v%[1]d", i))
		}
		for name, code := range map[string]string{
			"sum":    "x := 1; x + 1",
			"method": "type P struct{}; func (P) String() string { return fmt.Sprint(1) }; P{}",
		} {
			b.Run(fmt.Sprintf("%s/after %d", name, earlier), func(b *testing.B) {
				for b.Loop() {
					n.mustRun(b, code)
				}
			})
		}
	}
}
