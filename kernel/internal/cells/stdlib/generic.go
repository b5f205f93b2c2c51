package stdlib

import (
	"embed"
	"hash/maphash"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/registry"
)

// generic holds source for the generic parts of the standard library. A file's
// name is its package's path, with "_" for "/".
//
//go:embed generic/*.go.txt
var generic embed.FS

// helpers are the functions that those files declare without bodies.
var helpers = map[string]map[string]any{
	"slices":       {"sortPlain": sortPlain, "sortedOrder": sortedOrder},
	"iter":         {"coroutine": coroutine},
	"math/rand/v2": {"below": rand.Uint64N},
	"unique":       {"canonical": canonical},
	"hash/maphash": {"hashOf": maphash.Comparable[any]},
	"reflect":      {"typeBehind": typeBehind},
}

func init() {
	files, _ := generic.ReadDir("generic") // it is embedded
	for _, file := range files {
		source, _ := generic.ReadFile("generic/" + file.Name()) // likewise
		path := strings.ReplaceAll(strings.TrimSuffix(file.Name(), ".go.txt"), "_", "/")
		registry.Lay(path, registry.Overlay{Source: string(source), Helpers: helpers[path]})
	}
}

// sortPlain sorts the commonest slices without interpreting a comparison, and reports whether it did.
func sortPlain(list any) bool {
	switch list := unboxed(list).(type) {
	case []int:
		slices.Sort(list)
	case []float64:
		slices.Sort(list)
	case []string:
		slices.Sort(list)
	default:
		return false
	}
	return true
}

// sortedOrder sorts the indexes below n. Go's own sort does it, so equal elements end up where they would there.
func sortedOrder(n int, stable bool, compare func(i, j int) int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	if stable {
		slices.SortStableFunc(order, compare)
	} else {
		slices.SortFunc(order, compare)
	}
	return order
}

// coroutine is iter.Pull without values, which the interpreted side passes in variables.
func coroutine(body func(pause func() bool)) (resume func() bool, stop func()) {
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		body(func() bool { return yield(struct{}{}) })
	})
	return func() bool {
		_, more := next()
		return more
	}, stop
}

var handles sync.Map

// canonical returns the first pointer that was offered for a value.
func canonical(value, pointer any) any {
	first, _ := handles.LoadOrStore([2]any{celltype.TypeOf(pointer), value}, pointer)
	return first
}

func typeBehind(pointer any) reflect.Type {
	t := celltype.TypeOf(pointer).Elem()
	if !t.Exact {
		refuseReflection("reflect", "TypeFor", t, "")
	}
	return t.Go
}
