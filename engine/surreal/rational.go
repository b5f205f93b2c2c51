package surreal

import (
	"math/big"
	"strings"
)

// Berlekamp's rule gives the signs of a positive real number: a plus for each
// unit of its whole part, then +- for the point, then its binary digits with
// + for 1 and - for 0, leaving out the final 1 if the digits end.

var (
	digitsToSigns = strings.NewReplacer("1", "+", "0", "-")
	signsToDigits = strings.NewReplacer("+", "1", "-", "0")
)

func isDyadic(r *big.Rat) bool {
	return r.IsInt() || int(r.Denom().TrailingZeroBits()) == r.Denom().BitLen()-1
}

func wholeNumber(n *big.Int) form { return rational(new(big.Rat).SetInt(n)) }

// rationalBirthday is the length of the sign expansion of r.
func rationalBirthday(r *big.Rat) form {
	if !isDyadic(r) {
		return omega
	}
	days := new(big.Int).Abs(r.Num())
	if places := r.Denom().BitLen() - 1; places > 0 {
		days.Rsh(days, uint(places)).Add(days, big.NewInt(int64(places+1)))
	}
	return wholeNumber(days)
}

// rationalSigns expands the absolute value of r.
func rationalSigns(r *big.Rat) (expansion, error) {
	denominator := r.Denom()
	whole, fraction := new(big.Int).QuoRem(new(big.Int).Abs(r.Num()), denominator, new(big.Int))
	var e expansion
	e.addRun(run{1, wholeNumber(whole)})
	if r.IsInt() {
		return e, nil
	}
	twos := denominator.TrailingZeroBits()
	odd := new(big.Int).Rsh(denominator, twos)
	period, err := binaryPeriod(odd)
	if err != nil {
		return nil, err
	}
	fraction.Lsh(fraction, uint(period)).Quo(fraction, odd)
	// A leading 1, dropped again, keeps the leading zeros.
	digits := digitsToSigns.Replace(fraction.SetBit(fraction, int(twos)+period, 1).Text(2)[1:])
	if period == 0 {
		e.addSigns("+-" + digits[:twos-1])
	} else {
		e.addSigns("+-" + digits[:twos])
		e.addLoop(runsOf(digits[twos:]))
	}
	return e, nil
}

// binaryPeriod is the number of digits that repeat in 1/odd, or 0 for 1/1.
func binaryPeriod(odd *big.Int) (int, error) {
	if odd.BitLen() == 1 {
		return 0, nil
	}
	remainder := big.NewInt(1)
	for period := 1; period <= maxBlock; period++ {
		if remainder.Lsh(remainder, 1).Cmp(odd) > 0 {
			remainder.Sub(remainder, odd)
		}
		if remainder.BitLen() == 1 {
			return period, nil
		}
	}
	return 0, errLongBlock
}

// rational evaluates finite runs that begin with a plus and may end in a loop.
func (e expansion) rational() (*big.Rat, error) {
	r := reader{parts: e}
	first := r.peek().length
	r.take(first)
	if len(r.parts) == 0 {
		return first[0].coefficient, nil
	}
	r.take(one)
	var start, block []run
	for _, p := range r.rest() {
		if block = p.loop; block == nil {
			start = append(start, p.run)
		}
	}
	fraction, places, err := binaryDigits(start)
	if err != nil {
		return nil, err
	}
	tail := big.NewRat(1, 2)
	if block != nil {
		digits, period, err := binaryDigits(block)
		if err != nil {
			return nil, err
		}
		nines := new(big.Int).Lsh(big.NewInt(1), period)
		tail.SetFrac(digits, nines.Sub(nines, big.NewInt(1)))
	}
	tail.Add(tail, new(big.Rat).SetInt(fraction))
	tail.Quo(tail, new(big.Rat).SetInt(new(big.Int).Lsh(big.NewInt(1), places)))
	return tail.Add(tail, new(big.Rat).Sub(first[0].coefficient, big.NewRat(1, 1))), nil
}

func binaryDigits(runs []run) (digits *big.Int, count uint, err error) {
	signs, ok := spell(runs, maxBits)
	if !ok {
		return nil, 0, errTooManyBits
	}
	digits, _ = new(big.Int).SetString("0"+signsToDigits.Replace(signs), 2)
	return digits, uint(len(signs)), nil
}

// spell writes runs sign by sign, if that takes at most limit signs.
func spell(runs []run, limit int) (string, bool) {
	var text strings.Builder
	for _, r := range runs {
		n, ok := r.length.upTo(limit - text.Len())
		if !ok {
			return "", false
		}
		text.WriteString(strings.Repeat(r.symbol(), n))
	}
	return text.String(), true
}

func (r run) symbol() string {
	if r.sign < 0 {
		return "-"
	}
	return "+"
}
