package surreal

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// ParseSigns reads a sign expansion as [Signs.String] or [Signs.Unicode] writes
// it: signs, and signs or blocks in parentheses with ^ and a count. A count is a
// whole number, w (or ω), or an ordinal in parentheses such as (w^2+3w+1).
func ParseSigns(text string) (Signs, error) {
	p := signParser{text: []rune(strings.NewReplacer("−", "-", "–", "-", "ω", "w").Replace(text))}
	e, err := p.sequence()
	if err == nil && p.peek() != end {
		err = errors.New("expected + or -")
	}
	if err != nil {
		return Signs{}, fmt.Errorf("sign expansion, column %d: %w", p.at+1, err)
	}
	return e.signs()
}

type signParser struct {
	text  []rune
	at    int
	depth int
}

const end = -1

func (p *signParser) peek() rune {
	for ; p.at < len(p.text); p.at++ {
		if c := p.text[p.at]; !unicode.IsSpace(c) && c != '\uFEFF' {
			return c
		}
	}
	return end
}

func (p *signParser) accept(c rune) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

// inParentheses reads what follows an opening parenthesis.
func inParentheses[T any](p *signParser, read func() (T, error)) (result T, err error) {
	if p.depth++; p.depth > maxDepth+2 {
		return result, errTooDeep
	}
	if result, err = read(); err == nil && !p.accept(')') {
		err = errors.New("expected )")
	}
	p.depth--
	return result, err
}

func (p *signParser) sequence() (e expansion, err error) {
	for {
		var block expansion
		switch {
		case p.accept('+'):
			block.addRun(run{1, one})
		case p.accept('-'):
			block.addRun(run{-1, one})
		case p.accept('('):
			if block, err = inParentheses(p, p.sequence); err != nil {
				return nil, err
			}
		default:
			return e, nil
		}
		if !p.accept('^') {
			e.add(block)
		} else if times, err := p.count(); err != nil {
			return nil, err
		} else if err := e.repeat(block, times); err != nil {
			return nil, err
		}
		if len(e) > maxRuns {
			return nil, errTooManyRuns
		}
	}
}

func (p *signParser) count() (form, error) {
	switch {
	case p.accept('w'):
		return omega, nil
	case p.accept('('):
		return inParentheses(p, p.ordinal)
	}
	return p.digits(plainDigits)
}

func (p *signParser) digits(alphabet string) (form, error) {
	var digits []byte
	for p.peek(); p.at < len(p.text) && strings.ContainsRune(alphabet, p.text[p.at]); p.at++ {
		digits = append(digits, byte('0'+slices.Index([]rune(alphabet), p.text[p.at])))
		if len(digits) > maxBits/3 {
			return nil, errTooManyBits
		}
	}
	n, ok := new(big.Int).SetString(string(digits), 10)
	if !ok {
		return nil, errors.New("expected a count: a whole number, w, or an ordinal in parentheses")
	}
	return wholeNumber(n), nil
}

// ordinal reads a sum of terms such as 3w^2. As everywhere in value notation,
// the order of the terms does not matter.
func (p *signParser) ordinal() (sum form, err error) {
	for {
		coefficient, exponent := one, form(nil)
		if p.peek() != 'w' {
			if coefficient, err = p.digits(plainDigits); err != nil {
				return nil, err
			}
		}
		if p.accept('w') {
			switch exponent = one; {
			case p.accept('^'):
				exponent, err = p.count()
			case strings.ContainsRune(raisedDigits, p.peek()):
				exponent, err = p.digits(raisedDigits)
			}
			if err != nil {
				return nil, err
			}
		}
		sum = sum.add(coefficient.stretched(exponent))
		if err := sum.checkSize(); err != nil || !p.accept('+') {
			return sum, err
		}
	}
}

// repeat adds block to e the given number of times.
func (e *expansion) repeat(block expansion, times form) error {
	var runs []run
	for _, p := range block {
		if p.loop != nil {
			return errors.New("a block that already repeats both signs for ever cannot be repeated")
		}
		runs = append(runs, p.run)
	}
	if len(runs) == 0 {
		return errors.New("the repeating block is empty")
	}
	if len(runs) == 1 {
		endless, finite := times.splitAt(one)
		length := runs[0].length
		e.addRun(run{runs[0].sign, endless.stretched(length[0].exponent)})
		if len(finite) > 0 { // each copy but the last loses its smaller terms in the next
			e.addRun(run{runs[0].sign, finite.times(length[:1]).add(length[1:])})
		}
		return nil
	}
	if times.cmp(omega) == 0 {
		finite := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return !r.length.isFinite() })
		if _, ok := spell(finite, maxBlock); !ok || len(runs) > maxBlock {
			return errLongBlock
		}
		e.addLoop(runs)
		return nil
	}
	if !times.isFinite() {
		return errors.New("a block of both signs can be repeated w times at most; write it again to go further")
	}
	n, ok := times.upTo(maxRuns / len(runs))
	if !ok {
		return errTooManyRuns
	}
	for range n {
		e.add(block)
	}
	return nil
}
