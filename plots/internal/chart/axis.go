package chart

import (
	"math"
	"math/big"

	"gonum.org/v1/plot"
)

// A Scale turns exact numbers into a plot's coordinates, and coordinates into exact ticks.
type Scale interface {
	plot.Ticker
	// Place returns the coordinate of r. It is infinite if the scale has no room for r.
	Place(r *big.Rat) float64
	// Apply gives an axis the scale's range and ticks, and a label for the quantity.
	Apply(axis *plot.Axis, quantity string, v Voice)
}

// Linear is an even scale. For everyday numbers the coordinate is the number itself. Otherwise it is
// (number − origin) / 2^exponent, so that no float overflows and close numbers stay apart.
type Linear struct {
	Whole    bool // ticks fall on whole numbers only
	across   bool // the labels stand side by side
	origin   *big.Rat
	exponent int
	min, max float64
}

// Extent returns the least and greatest of the numbers, or 0 and 0.
func Extent(numbers []*big.Rat) (low, high *big.Rat) {
	low, high = new(big.Rat), new(big.Rat)
	for i, r := range numbers {
		if i == 0 || r.Cmp(low) < 0 {
			low = r
		}
		if i == 0 || r.Cmp(high) > 0 {
			high = r
		}
	}
	return low, high
}

// magnitude is log₂|r|, for r of any size but 0.
func magnitude(r *big.Rat) float64 {
	var mantissa big.Float
	exponent := new(big.Float).SetPrec(64).SetRat(r).MantExp(&mantissa)
	leading, _ := mantissa.Float64()
	return float64(exponent) + math.Log2(math.Abs(leading))
}

// FitValues returns a linear scale that holds the numbers, and ends on ticks.
func FitValues(numbers []*big.Rat) Linear {
	low, high := Extent(numbers)
	if low.Cmp(high) == 0 {
		low, high = Extent([]*big.Rat{low, new(big.Rat)})
	}
	s := fit(low, high)
	s.Whole = s.exponent == 0
	for _, r := range numbers {
		s.Whole = s.Whole && r.IsInt()
	}
	if s.min == s.max {
		s.min, s.max = -1, 1
	}
	step := s.step(s.max - s.min)
	s.min, s.max = step*math.Floor(s.min/step), step*math.Ceil(s.max/step)
	return s
}

// FitParameter returns a linear scale for the whole numbers from low to high, with a margin at each end.
func FitParameter(low, high int, margin float64) Linear {
	s := fit(Int(low), Int(high))
	if low == high {
		margin = max(margin, 0.5)
		if low > 1e9 || low < -1e9 {
			s = Linear{origin: Int(low)}
		}
	}
	s.Whole, s.across, s.min, s.max = true, true, s.min-margin, s.max+margin
	return s
}

// Int returns n as a fraction.
func Int(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }

func fit(low, high *big.Rat) Linear {
	var s Linear
	if span := new(big.Rat).Sub(high, low); span.Sign() > 0 {
		size := magnitude(span)
		if low.Sign() != 0 && magnitude(low) > size+20 {
			s.origin = low
		}
		if size < -20 || size > 40 {
			s.exponent = int(size)
		}
	}
	s.min, s.max = s.Place(low), s.Place(high)
	return s
}

// Place implements [Scale].
func (s Linear) Place(r *big.Rat) float64 {
	if s.origin != nil {
		r = new(big.Rat).Sub(r, s.origin)
	}
	f := new(big.Float).SetPrec(64).SetRat(r)
	place, _ := f.SetMantExp(f, -s.exponent).Float64()
	return place
}

// Number returns the exact number at a finite coordinate.
func (s Linear) Number(place float64) *big.Rat {
	r := scaled(place, s.exponent)
	if s.origin != nil {
		r.Add(r, s.origin)
	}
	return r
}

func scaled(x float64, exponent int) *big.Rat {
	r, _ := new(big.Float).SetMantExp(big.NewFloat(x), exponent).Rat(nil)
	return r
}

// Apply implements [Scale].
func (s Linear) Apply(axis *plot.Axis, quantity string, v Voice) {
	axis.Min, axis.Max, axis.Tick.Marker = s.min, s.max, s
	axis.Label.Text = s.Heading(quantity, v)
}

// Heading names the quantity, and the number from which the ticks count if that is not 0.
func (s Linear) Heading(quantity string, v Voice) string {
	if s.origin == nil {
		return quantity
	}
	return v.Say("%s, counted from %s", quantity, Fraction(s.origin))
}

// Tick returns the tick for r, which counts from where [Linear.Heading] says.
func (s Linear) Tick(r *big.Rat) plot.Tick {
	at := s.Place(r)
	if s.origin != nil {
		r = new(big.Rat).Sub(r, s.origin)
	}
	return plot.Tick{Value: at, Label: Fraction(r)}
}

// step returns the distance between ticks: a round whole number, or else a power of two.
func (s Linear) step(span float64) float64 {
	least := span / 8
	if s.exponent != 0 || least < 1 && !s.Whole {
		return math.Exp2(math.Ceil(math.Log2(least)))
	}
	return roundStep(least)
}

// roundStep returns the first of 1, 2, 5, 10, 20, … that reaches least.
func roundStep(least float64) float64 {
	decade := math.Pow10(max(0, int(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*decade >= least {
			return factor * decade
		}
	}
	return 10 * decade
}

// Ticks implements [plot.Ticker].
func (s Linear) Ticks(low, high float64) []plot.Tick {
	step := s.step(0.8 * (high - low)) // rounding the ends out to ticks added up to two
	switch {
	case s.across && max(-low, high) >= 1e5:
		step = s.step(1.5 * (high - low))
	case s.Whole && s.exponent == 0 && high-low <= 13:
		step = 1
	}
	return ticks(low, high, step, func(at float64) string { return Fraction(scaled(at, s.exponent)) })
}

// ticks labels the multiples of step. Whatever range a user sets, it ends and gives finite ticks.
func ticks(low, high, step float64, label func(at float64) string) []plot.Tick {
	var marks []plot.Tick
	for i := range 16 {
		at := (math.Ceil(low/step) + float64(i)) * step
		if !(at <= high) || math.IsInf(at, 0) {
			break
		}
		marks = append(marks, plot.Tick{Value: at, Label: label(at)})
	}
	return marks
}

// Log is a logarithmic scale for the numbers of one sign. The coordinate of 2^k is k, and that of −2^k is −k.
type Log struct {
	sign     int
	min, max float64
}

// FitLog returns the logarithmic scale that holds most of the numbers, or false if they are all 0.
func FitLog(numbers []*big.Rat) (Log, bool) {
	balance := 0
	for _, r := range numbers {
		balance += r.Sign()
	}
	s := Log{sign: 1, min: math.Inf(1), max: math.Inf(-1)}
	if balance < 0 {
		s.sign = -1
	}
	for _, r := range numbers {
		if at := s.Place(r); !math.IsInf(at, 0) {
			s.min, s.max = min(s.min, at), max(s.max, at)
		}
	}
	if s.min > s.max {
		return s, false
	}
	step := roundStep(max(1, (s.max-s.min)/10))
	s.min, s.max = step*math.Floor(s.min/step), step*math.Ceil(s.max/step)
	if s.min == s.max {
		s.min, s.max = s.min-1, s.max+1
	}
	return s, true
}

// Place implements [Scale].
func (s Log) Place(r *big.Rat) float64 {
	if r.Sign() != s.sign {
		return math.Inf(-s.sign)
	}
	return float64(s.sign) * magnitude(r)
}

// Apply implements [Scale].
func (s Log) Apply(axis *plot.Axis, quantity string, v Voice) {
	axis.Min, axis.Max, axis.Tick.Marker = s.min, s.max, s
	axis.Label.Text = v.Say("%s (log scale)", quantity)
}

// Ticks implements [plot.Ticker].
func (s Log) Ticks(low, high float64) []plot.Tick {
	low, high = max(low, -1e15), min(high, 1e15)
	plain := max(-low, high) <= 12
	return ticks(low, high, roundStep(max(1, (high-low)/12)), func(at float64) string {
		var text string
		switch k := s.sign * int(at); {
		case plain || k == 0:
			text = Fraction(scaled(1, k))
		case k < 0:
			text = "1/" + power(-k)
		default:
			text = power(k)
		}
		if s.sign < 0 {
			return "−" + text
		}
		return text
	})
}

// Squashed reports whether numbers of one sign spread so widely that a linear axis would press half of
// them against 0.
func Squashed(numbers []*big.Rat) bool {
	signs := map[int]int{}
	sizes := map[float64]bool{}
	largest := math.Inf(-1)
	for _, r := range numbers {
		if signs[r.Sign()]++; r.Sign() != 0 {
			size := magnitude(r)
			sizes[size], largest = true, max(largest, size)
		}
	}
	small := 0
	for size := range sizes {
		if size <= largest-5 {
			small++
		}
	}
	return min(signs[1], signs[-1]) == 0 && signs[0] <= 1 && small >= 2 && 2*small >= len(sizes)
}
