// Package heap has the impartial games played on heaps of counters: Nim, Kayles,
// Grundy's game, subtraction games, and every other octal or hexadecimal game.
//
// The value of a heap is a nimber. Where the periodicity theorem proves that the
// values repeat, a heap of any size answers at once.
package heap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/internal/typed"
)

const (
	maxDigits  = 256     // of an octal code
	maxAmounts = 1 << 12 // in a subtraction set
	maxAmount  = 1 << 20
	hexDigits  = "0123456789ABCDEF"
)

// Rules say what may be taken from a heap. Rules are comparable, and the zero
// value is Nim.
type Rules struct {
	code    string // of an octal game, such as "0.137", with no trailing zeros
	amounts list   // of a subtraction game, ascending
	unequal bool   // a split must leave heaps of different sizes
}

// Nim returns the rules under which any number of counters may be taken from one heap.
func Nim() Rules { return Rules{} }

// Kayles returns the rules under which one pin, or two neighbours, may be
// knocked out of a row: the octal game 0.77.
func Kayles() Rules { return Rules{code: "0.77"} }

// Grundy returns the rules of Grundy's game, in which a move splits a heap into
// two of different sizes.
func Grundy() Rules { return Rules{code: "4.0", unequal: true} }

// Octal returns the rules with a code such as "0.137". The nth digit after the
// point says what taking n counters may leave: the sum of 1 for nothing, 2 for
// one heap, 4 for two heaps and 8 for three, as a hexadecimal digit. A 4, 8 or C
// before the point allows a heap to be split with nothing taken.
func Octal(code string) (Rules, error) {
	code = typed.Trim(code)
	whole, digits, found := strings.Cut(strings.Replace(strings.ToUpper(code), "·", ".", 1), ".")
	splitsOnly := slices.Contains([]string{"", "0", "4", "8", "C"}, whole)
	if !found && !splitsOnly || whole+digits == "" {
		return Rules{}, fmt.Errorf("%.40q is not an octal code: write a point and digits, as in 0.137", code)
	}
	if whole == "" {
		whole = "0"
	}
	if !splitsOnly {
		return Rules{}, fmt.Errorf("the octal code %.40q must have 0 or 4 before the point, or 8 or C if it is hexadecimal", code)
	}
	for i, digit := range digits {
		if !strings.ContainsRune(hexDigits, digit) {
			return Rules{}, fmt.Errorf("digit %d of the octal code %.40q is %q, but the digits go from 0 to 7, or to F if it is hexadecimal", i+1, code, digit)
		}
	}
	if digits = strings.TrimRight(digits, "0"); digits == "" {
		digits = "0"
	}
	if len(digits) > maxDigits {
		return Rules{}, fmt.Errorf("the octal code has %d digits, and the limit is %d", len(digits), maxDigits)
	}
	return Rules{code: whole + "." + digits}, nil
}

// Subtraction returns the rules under which a move takes one of these amounts from a heap.
func Subtraction(amounts ...int) (Rules, error) {
	amounts = slices.Compact(slices.Sorted(slices.Values(amounts)))
	switch {
	case len(amounts) == 0:
		return Rules{}, errors.New("a subtraction game needs at least one amount to take")
	case len(amounts) > maxAmounts:
		return Rules{}, fmt.Errorf("the subtraction game has %d amounts, and the limit is %d", len(amounts), maxAmounts)
	case amounts[0] < 1:
		return Rules{}, fmt.Errorf("a move cannot take %d counters: each amount must be 1 or more", amounts[0])
	case slices.Max(amounts) > maxAmount:
		return Rules{}, fmt.Errorf("a move cannot take %d counters: the limit is %d", slices.Max(amounts), maxAmount)
	}
	return Rules{amounts: listOf(amounts)}, nil
}

// String returns "nim", "kayles", "grundy", or a text such as "octal(0.137)" or "subtraction({1,3,4})".
func (r Rules) String() string {
	name, argument := r.written()
	if argument == "" {
		return name
	}
	return name + "(" + argument + ")"
}

func (r Rules) written() (name, argument string) {
	switch {
	case r == Nim():
		return "nim", ""
	case r == Kayles():
		return "kayles", ""
	case r == Grundy():
		return "grundy", ""
	case r.code == "":
		return "subtraction", "{" + r.amounts.String() + "}"
	}
	return "octal", r.code
}

// Splits reports whether a move can leave several heaps, so that a heap is best seen as a row.
func (r Rules) Splits() bool { return strings.ContainsAny(r.code, hexDigits[4:]) }

// A take is an amount that may be taken, and what it may leave.
type take struct {
	amount                int
	none, one, two, three bool
	unequal               bool
}

// takes lists the rules by ascending amount. It is not for Nim.
func (r Rules) takes() []take {
	var takes []take
	for _, amount := range r.amounts.ints() {
		takes = append(takes, take{amount: amount, none: true, one: true})
	}
	for amount, digit := range strings.Replace(r.code, ".", "", 1) {
		if bits := strings.IndexRune(hexDigits, digit); bits > 0 {
			takes = append(takes, take{amount, bits&1 != 0, bits&2 != 0, bits&4 != 0, bits&8 != 0, r.unequal})
		}
	}
	return takes
}

// A list holds integers that are not negative, in a form that is comparable.
type list string

const entryBytes = 8

func listOf(ints []int) list {
	packed := make([]byte, 0, entryBytes*len(ints))
	for _, n := range ints {
		packed = binary.LittleEndian.AppendUint64(packed, uint64(n))
	}
	return list(packed)
}

func (l list) ints() []int {
	ints := make([]int, len(l)/entryBytes)
	for i := range ints {
		ints[i] = l.at(i)
	}
	return ints
}

func (l list) at(i int) int {
	return int(binary.LittleEndian.Uint64([]byte(l[entryBytes*i:][:entryBytes])))
}

func (l list) String() string {
	var texts []string
	for _, n := range l.ints() {
		texts = append(texts, strconv.Itoa(n))
	}
	return strings.Join(texts, ",")
}
