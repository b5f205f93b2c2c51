package surreal

import "math/big"

// Cut returns what is left of the stalk s when its highest stick of one sign, 1
// or -1, is cut: the best option of Black, or of Red. If no such stick is the
// highest, endless is set, and n = 0, 1, 2, … give ever higher cuts, which in the
// end pass every other. If there is no such stick, or n is past the limits, ok is false.
func (s Signs) Cut(sign, n int) (left Signs, endless, ok bool) {
	e := s.expansion()
	for len(e) > 0 && e[len(e)-1].loop == nil && e[len(e)-1].sign != sign {
		e = e[:len(e)-1]
	}
	if len(e) == 0 || n < 0 || sign != 1 && sign != -1 {
		return Signs{}, false, false
	}
	top, e := e[len(e)-1], e[:len(e)-1]
	if top.loop == nil {
		e.addRun(run{sign, top.length.earlier(n)})
		endless = len(top.length[len(top.length)-1].exponent) > 0
	} else {
		if endless = true; e.repeat(top.turn(), integer(int64(n))) != nil {
			return Signs{}, true, false
		}
		if top.loop[0].sign != sign {
			e.addRun(top.loop[0])
		}
	}
	left, err := e.signs()
	return left, endless, err == nil
}

// earlier returns the ordinal before x or, if x is a limit, the n-th of a sequence that climbs to it.
func (x form) earlier(n int) form {
	exponent := x[len(x)-1].exponent
	before := x.sub(power(exponent))
	switch {
	case len(exponent) == 0:
		return before
	case len(exponent[len(exponent)-1].exponent) > 0:
		return before.add(power(exponent.earlier(n)))
	}
	return before.add(rational(big.NewRat(int64(n), 1)).times(power(exponent.sub(one))))
}
