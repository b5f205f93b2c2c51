package hb

import (
	"fmt"
	"strings"

	"hackenbush/engine/heap"
	"hackenbush/engine/position"
)

func heapsOf(rules heap.Rules, sizes ...int) Position {
	return wrap(position.Of(position.Heaps{Heaps: must(heap.New(rules, sizes...))}))
}

// Nim returns heaps of counters. A move takes any number of counters from one heap.
//
//	Value(Nim(3, 4, 5))  // *2
func Nim(sizes ...int) Position { return heapsOf(heap.Nim(), sizes...) }

// Kayles returns a row of pins. A move knocks down one pin, or two that stand
// next to each other. For several rows use Sum.
//
//	Value(Kayles(7))  // *2
func Kayles(pins int) Position { return heapsOf(heap.Kayles(), pins) }

// Grundy returns heaps of Grundy's game. A move splits one heap into two of different sizes.
//
//	Value(Grundy(13))  // *3
func Grundy(sizes ...int) Position { return heapsOf(heap.Grundy(), sizes...) }

// Octal returns heaps of the octal game with a code. The nth digit after the
// point says what taking n counters may leave: add 1 for nothing, 2 for one heap
// and 4 for two heaps. Kayles is "0.77". In a hexadecimal code such as "0.3F", add 8 for three heaps.
//
//	Value(Octal("0.137", 9))  // *3
func Octal(code string, sizes ...int) Position { return heapsOf(must(heap.Octal(code)), sizes...) }

// Subtraction returns heaps of counters. A move takes one of the amounts from one heap.
//
//	Value(Subtraction([]int{1, 2, 3}, 21))  // *
func Subtraction(amounts []int, sizes ...int) Position {
	return heapsOf(must(heap.Subtraction(amounts...)), sizes...)
}

// PartizanSubtraction returns a heap from which each player may take amounts of their own.
//
//	Value(PartizanSubtraction([]int{1, 3}, []int{2, 3}, 7))
func PartizanSubtraction(black, red []int, size int) Position {
	return classicGame("partizansubtraction", fmt.Sprintf("%s, %s, %d", inBraces(black), inBraces(red), size))
}

// AllBut returns a heap from which a move takes any amount but these.
//
//	Value(AllBut([]int{1}, 9))  // *4
func AllBut(barred []int, size int) Position {
	return classicGame("allbut", fmt.Sprintf("%s, %d", inBraces(barred), size))
}

func inBraces(amounts []int) string {
	return "{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(amounts), "[]"), " ", ",") + "}"
}

// Wythoff returns two heaps. A move takes any number of counters from one, or the same number from both.
//
//	Outcome(Wythoff(3, 5))  // zero
func Wythoff(m, n int) Position { return classicGame("wythoff", fmt.Sprintf("%d, %d", m, n)) }

// Cutcake returns a cake of m rows and n columns. Black cuts a piece between two
// columns, and Red between two rows.
//
//	Value(Cutcake(2, 8))  // 3
func Cutcake(m, n int) Position { return classicGame("cutcake", fmt.Sprintf("%d, %d", m, n)) }

// HeapSizes lists the size of every heap or row in a position.
//
//	HeapSizes(Sum(Nim(3, 4), Kayles(7)))  // [3 4 7]
func HeapSizes(p Position) []int {
	var sizes []int
	for _, heaps := range heapTerms(p, "HeapSizes") {
		sizes = append(sizes, heaps.Sizes()...)
	}
	return sizes
}

// HeapPeriod proves that the values of a heap game repeat, and says from which
// heap size (Start) and how often (Length). Give it any position of the game.
//
//	HeapPeriod(Kayles(1))  // period 12 from 71, proved
func HeapPeriod(p Position) Period {
	all := heapTerms(p, "HeapPeriod")
	if len(all) != 1 {
		failf("HeapPeriod takes one heap game, such as Kayles(1), and not a sum of %d", len(all))
	}
	period := must(all[0].Rules().Period(cell().Context))
	return Period{Start: period.Start, Length: period.Length, Proved: true}
}

func heapTerms(p Position, function string) []heap.Heaps {
	var all []heap.Heaps
	for _, term := range unwrap(p).Terms() {
		heaps, ok := term.(position.Heaps)
		if !ok {
			failf("%s takes heaps, such as Nim(3, 4, 5) or Kayles(7), and %.60s has something else", function, p)
		}
		all = append(all, heaps.Heaps)
	}
	return all
}
