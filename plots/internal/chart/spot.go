// Package chart holds the axes and plotters from which the charts of tables are made.
package chart

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/typeset"
)

// A Kind says how a value stands to the real line, and so which marker it gets.
type Kind uint8

// The kinds, in the order of a legend.
const (
	Real    Kind = iota
	Near         // infinitely near a real number, but not one
	Hot          // somewhere between its stops
	Above        // past the top of the axis
	Below        // past the bottom of the axis
	Missing      // the row has no value
)

// A Spot is where a value lies. Low and High are nil unless it is Real, Near or Hot.
type Spot struct {
	Kind      Kind
	Low, High *big.Rat
}

// Locate returns the spot of a value: a game's stops, or a surreal number's real part.
func Locate(v value.Value) Spot {
	if r, ok := v.Rat(); ok {
		return Spot{Real, r, r}
	}
	if g, ok := v.Game(); ok {
		if g.LeftStop() == g.RightStop() {
			stop := g.LeftStop().Rat()
			return Spot{Near, stop, stop}
		}
		return Spot{Hot, g.RightStop().Rat(), g.LeftStop().Rat()}
	}
	x, _ := v.Surreal()
	lead := x.Terms()[0]
	switch {
	case lead.Exponent.Sign() < 0:
		return Spot{Near, new(big.Rat), new(big.Rat)}
	case lead.Exponent.Sign() == 0:
		return Spot{Near, lead.Coefficient, lead.Coefficient}
	case x.Sign() > 0:
		return Spot{Kind: Above}
	}
	return Spot{Kind: Below}
}

// labelLimit is the most characters in a label; a longer one ends in an ellipsis.
const labelLimit = 24

// Label writes a value exactly, in as little room as it can.
func Label(v value.Value) string {
	if r, ok := v.Rat(); ok {
		return Fraction(r)
	}
	text, _ := v.Brief(game.Unicode, labelLimit)
	return text
}

// Fraction writes a number exactly, using a power of two where that is much shorter: 3/16, 3/2¹⁰⁰, 1−1/2¹⁰⁰, 5×2⁶⁴.
// A number with no short form is given by its size, after a sign ≈.
func Fraction(r *big.Rat) string {
	minus := ""
	if r.Sign() < 0 {
		minus, r = "−", new(big.Rat).Neg(r)
	}
	top, bottom := r.Num(), r.Denom()
	twos, halves := top.TrailingZeroBits(), bottom.TrailingZeroBits()
	isDyadic := bottom.BitLen() == int(halves)+1
	whole := new(big.Int).Add(top, new(big.Int).Rsh(bottom, 1))
	whole.Quo(whole, bottom)
	rest := new(big.Int).Sub(top, new(big.Int).Mul(whole, bottom))
	switch odd := new(big.Int).Rsh(top, twos); {
	case isDyadic && halves > 12 && whole.Sign() > 0 && whole.BitLen() <= 20 && rest.BitLen() <= 4:
		if minus != "" { // the sign belongs to both terms
			rest.Neg(rest)
		}
		return minus + whole.String() + strings.Replace(fmt.Sprintf("%+d/", rest), "-", "−", 1) + power(int(halves))
	case odd.BitLen() <= 40 && isDyadic && halves > 16:
		return minus + odd.String() + "/" + power(int(halves))
	case odd.BitLen() <= 20 && r.IsInt() && twos > 30:
		return minus + strings.TrimPrefix(odd.String()+"×"+power(int(twos)), "1×")
	case top.BitLen()+bottom.BitLen() <= 3*labelLimit:
		return minus + r.RatString()
	}
	var mantissa big.Float
	exponent := new(big.Float).SetPrec(64).SetRat(r).MantExp(&mantissa)
	leading, _ := mantissa.Float64()
	if -10 < exponent && exponent < 20 {
		whole, _ := r.Float64()
		return "≈" + minus + strconv.FormatFloat(whole, 'f', 6, 64)
	}
	return "≈" + minus + strconv.FormatFloat(2*leading, 'f', 3, 64) + "×" + power(exponent-1)
}

var raised = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻")

func power(exponent int) string { return "2" + raised.Replace(strconv.Itoa(exponent)) }

// Words makes a user's text fit on one short line.
func Words(text string, limit int) string {
	return typeset.Clean(typeset.Shorten(text, limit))
}
