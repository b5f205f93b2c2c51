package surreal

import (
	"encoding/binary"
	"fmt"
	"slices"
)

const (
	maxRuns  = 1 << 20
	maxBlock = 100_000 // signs in a repeating block
)

var (
	errTooManyRuns = fmt.Errorf("%w: the sign expansion changes sign more than %d times", ErrTooLarge, maxRuns)
	errLongBlock   = fmt.Errorf("%w: the repeating block is more than %d signs long", ErrTooLarge, maxBlock)
)

// A run is one sign, 1 or -1, repeated an ordinal number of times.
type run struct {
	sign   int
	length form
}

func (r run) equal(s run) bool { return r.sign == s.sign && r.length.cmp(s.length) == 0 }

// A part is a run or, if loop is set, runs repeated ω times.
type part struct {
	run
	loop []run
}

// total counts one sign in one turn of a loop.
func (p part) total(sign int) (count form) {
	for _, r := range p.loop {
		if r.sign == sign {
			count = count.then(r.length)
		}
	}
	return count
}

// An expansion is a sign expansion unpacked for arithmetic. Built through its
// add methods it is unique: every run is as long as it can be, and every loop
// is as short, and starts as early, as whole runs allow.
type expansion []part

func (e *expansion) addRun(r run) {
	if len(r.length) == 0 {
		return
	}
	if n := len(*e) - 1; n >= 0 && (*e)[n].sign == r.sign {
		(*e)[n].length = (*e)[n].length.then(r.length)
		return
	}
	*e = append(*e, part{run: r})
}

// addLoop repeats block, whose runs alternate in sign, ω times.
func (e *expansion) addLoop(block []run) {
	first, last := block[0], block[len(block)-1]
	if len(block) == 1 {
		e.addRun(run{first.sign, first.length.forever()})
		return
	}
	if first.sign == last.sign {
		e.addRun(first)
		block = slices.Concat(block[1:len(block)-1], []run{{last.sign, last.length.then(first.length)}})
	}
	block = shortestPeriod(block)
	e.addRun(block[0])
	start := 1
	for len(*e) > 0 {
		previous := (start + len(block) - 1) % len(block)
		if !(*e)[len(*e)-1].equal(block[previous]) {
			break
		}
		*e, start = (*e)[:len(*e)-1], previous
	}
	*e = append(*e, part{loop: slices.Concat(block[start:], block[:start])})
}

func shortestPeriod(block []run) []run {
	for n := 2; n < len(block); n += 2 {
		if len(block)%n == 0 && slices.EqualFunc(block[n:], block[:len(block)-n], run.equal) {
			return block[:n]
		}
	}
	return block
}

func (e *expansion) add(parts expansion) {
	for _, p := range parts {
		if p.loop != nil {
			e.addLoop(p.loop)
		} else {
			e.addRun(p.run)
		}
	}
}

// runsOf groups a string of + and - into runs.
func runsOf(signs string) []run {
	var runs []run
	for start, end := 0, 0; start < len(signs); start = end {
		for end < len(signs) && signs[end] == signs[start] {
			end++
		}
		sign := 1
		if signs[start] == '-' {
			sign = -1
		}
		runs = append(runs, run{sign, ordinal(end - start)})
	}
	return runs
}

func (e *expansion) addSigns(signs string) {
	for _, r := range runsOf(signs) {
		e.addRun(r)
	}
}

// times returns e with every sign multiplied by sign.
func (e expansion) times(sign int) expansion {
	if sign > 0 {
		return e
	}
	result := make(expansion, len(e))
	for i, p := range e {
		result[i].run = run{-p.sign, p.length}
		for _, r := range p.loop {
			result[i].loop = append(result[i].loop, run{-r.sign, r.length})
		}
	}
	return result
}

// A reader takes signs off the front of an expansion.
type reader struct {
	parts expansion
	turn  int  // the current run of the loop in parts[0]
	used  form // how much of the current run is gone
}

// peek returns what is left of the current run; at the end its sign is 0.
func (r *reader) peek() run {
	if len(r.parts) == 0 {
		return run{}
	}
	current := r.parts[0].run
	if r.inLoop() {
		current = r.parts[0].loop[r.turn]
	}
	return run{current.sign, current.length.after(r.used)}
}

func (r *reader) inLoop() bool { return len(r.parts) > 0 && r.parts[0].loop != nil }

// take drops n signs of the current run.
func (r *reader) take(n form) {
	switch {
	case n.cmp(r.peek().length) < 0:
		r.used = r.used.then(n)
	case r.inLoop():
		r.used, r.turn = nil, (r.turn+1)%len(r.parts[0].loop)
	default:
		r.skipPart()
	}
}

func (r *reader) skipPart() { *r = reader{parts: r.parts[1:]} }

// takePart drops and returns what is left of the current run or loop.
func (r *reader) takePart() expansion {
	rest := expansion{{run: r.peek()}}
	if loop := r.parts[0].loop; loop != nil {
		rest = append(rest, part{loop: slices.Concat(loop[r.turn+1:], loop[:r.turn+1])})
	}
	r.skipPart()
	return rest
}

func (r *reader) rest() expansion {
	if len(r.parts) == 0 {
		return nil
	}
	return append(r.takePart(), r.parts...)
}

// skipCommon drops the signs with which both readers begin, and counts the
// pluses among them.
func skipCommon(a, b *reader) (pluses form) {
	for {
		if a.inLoop() && b.inLoop() && a.turn+b.turn+len(a.used)+len(b.used) == 0 &&
			slices.EqualFunc(a.parts[0].loop, b.parts[0].loop, run.equal) {
			pluses = pluses.then(a.parts[0].total(1).forever())
			a.skipPart()
			b.skipPart()
			continue
		}
		x, y := a.peek(), b.peek()
		if x.sign == 0 || x.sign != y.sign {
			return pluses
		}
		n := shorter(x.length, y.length)
		a.take(n)
		b.take(n)
		if x.sign > 0 {
			pluses = pluses.then(n)
		}
	}
}

func shorter(a, b form) form {
	if a.cmp(b) < 0 {
		return a
	}
	return b
}

// signs packs a result that is within the limits.
func (e expansion) signs() (Signs, error) {
	if len(e) > maxRuns {
		return Signs{}, errTooManyRuns
	}
	var used size
	for _, p := range e {
		for _, r := range append([]run{p.run}, p.loop...) {
			if _, plain := r.length.upTo(maxBits); !plain {
				if err := used.admit(r.length, 0); err != nil {
					return Signs{}, err
				}
			}
		}
	}
	return e.pack(), nil
}

func (e expansion) pack() Signs {
	var data []byte
	for _, p := range e {
		data = binary.AppendUvarint(data, uint64(len(p.loop)))
		if p.loop == nil {
			data = p.appendTo(data)
		}
		for _, r := range p.loop {
			data = r.appendTo(data)
		}
	}
	return Signs{string(data)}
}

// appendTo writes the sign and a small length as one count; a length of 0
// means that a whole form follows.
func (r run) appendTo(data []byte) []byte {
	n, small := r.length.upTo(maxBits)
	data = binary.AppendUvarint(data, uint64(2*n+(r.sign+1)/2))
	if !small {
		data = r.length.appendTo(data)
	}
	return data
}

func (d *decoder) run() run {
	code := d.count()
	r := run{code%2*2 - 1, ordinal(code / 2)}
	if len(r.length) == 0 {
		r.length = d.form()
	}
	return r
}

func (s Signs) expansion() expansion {
	var e expansion
	for d := decoder(s.packed); len(d) > 0; {
		var p part
		for range d.count() {
			p.loop = append(p.loop, d.run())
		}
		if p.loop == nil {
			p.run = d.run()
		}
		e = append(e, p)
	}
	return e
}
