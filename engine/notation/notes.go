package notation

import (
	"context"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/typed"
	"hackenbush/engine/value"
)

// WithNotes returns a context that passes notes to listen, on the goroutine that
// reads. Where a text has two likely readings, value notation and figure notation
// keep to the documented one, and a note of one line gives the other and how to
// write it. A nil listen drops the notes, as a context does at first.
func WithNotes(ctx context.Context, listen func(note string)) context.Context {
	return typed.WithNotes(ctx, listen)
}

type note struct {
	format string
	args   []any
}

// notef keeps a note until the whole text has been read. One of each kind is enough.
func (p *parser) notef(format string, args ...any) {
	if !slices.ContainsFunc(p.notes, func(n note) bool { return n.format == format }) {
		p.notes = append(p.notes, note{format, args})
	}
}

func (p *parser) sendNotes() {
	p.noteDecimalCommas()
	p.noteDate()
	for _, n := range p.notes {
		typed.Notef(p.ctx, n.format, n.args...)
	}
}

// excerpt returns some of the text for a message. It takes no longer for a vast stretch.
func (p *parser) excerpt(from, to int) string {
	return shortened(strings.TrimSpace(string(p.text[from:min(to, from+100)])))
}

// noteProduct looks at an ASCII * that is about to be read as a product, after
// the operand that began at start.
func (p *parser) noteProduct(start int) {
	digits := p.pastSpace(p.at + 1)
	if !isDigit(p.char(digits)) {
		return
	}
	spaceBefore, spaceAfter := p.char(p.at-1) == ' ', digits > p.at+1
	left, count := p.excerpt(start, p.at), p.excerpt(digits, p.past(digits, plainDigits))
	lopsided := spaceBefore && !spaceAfter && !strings.ContainsAny(left, "wωε")
	afterGame := !spaceAfter && (isOneOf(p.previous(), "}⟩") || tinyCall.MatchString(left))
	if lopsided || !spaceBefore && (p.infinitesimalEnd == p.at || afterGame) {
		p.notef("%[1]s was read as the product %[2]s × %[3]s. To add star %[3]s, write %[2]s + *%[3]s.",
			p.excerpt(start, p.past(digits, plainDigits)), left, count)
	}
}

var tinyCall = regexp.MustCompile(`(?i)^[tm]iny\(`)

// noteRoot looks at the ^ of a power: nobody raises to 1, so w^1/2 was meant as a root.
func (p *parser) noteRoot(at int) {
	if p.hasAt(at, "^1/") && isDigit(p.char(at+len("^1/"))) {
		p.notef("^1/%[1]s was read as the power 1, divided by %[1]s. For a root, write ^(1/%[1]s).", p.excerpt(at+len("^1/"), p.past(at+len("^1/"), plainDigits)))
	}
}

// noteNumberEnd looks at what follows the number that began at start, for
// spacing that suggests another reading: 1 ^2, 2^ -3 and 2* -3.
func (p *parser) noteNumberEnd(start int) {
	sign := p.pastSpace(p.at)
	if !isOneOf(p.char(sign), "^*") || sign == p.at && p.char(sign+1) != ' ' || len(p.notes) > 0 {
		return
	}
	for start > 0 && isOneOf(p.text[start-1], plainDigits+"/") { // back from a denominator
		start--
	}
	number, after := p.excerpt(start, p.at), p.pastSpace(sign+1)
	digits := p.excerpt(min(after, len(p.text)), p.past(min(after+1, len(p.text)), plainDigits))
	switch negative := after > sign+1 && p.char(after) == '-' && isDigit(p.char(after+1)); {
	case sign > p.at && p.char(sign) == '^' && isDigit(p.char(sign+1)):
		p.notef("%[1]s ^%[2]s was read as a power. To add %[2]s ups, write %[1]s + ^%[2]s.", number, digits)
	case sign == p.at && negative && p.char(sign) == '^':
		p.notef("%[1]s^ %[2]s was read as %[1]s + ↑ − %[3]s. For a power, write %[1]s^(%[2]s).", number, digits, digits[1:])
	case sign == p.at && negative:
		p.notef("%[1]s* %[2]s was read as %[1]s + ∗ − %[3]s. For a product, write %[1]s * %[2]s.", number, digits, digits[1:])
	}
}

// noteDenominator looks at a unit that directly follows a fraction with a slash, as in 1/2w.
func (p *parser) noteDenominator(number expr) {
	f, ok := number.(*fraction)
	if !ok || p.char(f.place()) != '/' || !p.unitAt(p.at) || p.wordAt(p.at) == "" {
		return
	}
	above, below, unit := p.excerpt(f.above.place(), f.place()), p.excerpt(f.place()+1, p.at), p.wordAt(p.at)
	p.notef("%[1]s/%[2]s%[3]s was read as (%[1]s/%[2]s) × %[3]s. To divide by %[2]s%[3]s, write %[1]s/(%[2]s%[3]s).", above, below, unit)
}

// digitsRound returns the two whole numbers that touch a comma, if they are all
// that it stands between.
func (p *parser) digitsRound(comma int) (before, after string, ok bool) {
	from, to := comma, p.past(comma+1, plainDigits)
	for from > 0 && isDigit(p.text[from-1]) {
		from--
	}
	if from == comma || to == comma+1 || isOneOf(p.char(to), "/.") || from > 0 && isOneOf(p.text[from-1], "/._v"+arrows+stars) {
		return "", "", false
	}
	return p.excerpt(from, comma), p.excerpt(comma+1, to), true
}

// noteDecimalCommas looks at the commas between options. A list such as
// {0,1|2,3} is far more common than a decimal comma, so it takes a sign of one.
func (p *parser) noteDecimalCommas() {
	var half []any      // a pair such as 1,5, which is a list if any other pair must be
	var tenths []string // of the pairs such as 0,3
	isList := false
	for _, comma := range p.commas {
		before, after, ok := p.digitsRound(comma)
		inRow := p.inRowOfNumbers(comma)
		if !inRow && before == "0" && len(after) == 1 {
			tenths = append(tenths, after)
		}
		switch {
		case !ok:
		case len(after) == 3 && after[0] == '0' && before != "0":
			p.notef("%[1]s,%[2]s was read as two options. For one number, write %[1]s%[2]s or %[1]s.%[2]s.", before, after)
		case len(after) > 1 && after[0] == '0', !inRow && looksDecimal(before, after):
			p.notef(decimalCommaNote, before, after)
		case !inRow && after == "5" && before != "4" && before != "5":
			half = []any{before, after}
		default:
			isList = true
		}
	}
	if len(p.commas) == 2 && len(tenths) == 2 && tenths[0] < tenths[1] && tenths[1] > "2" { // as in {0,3|0,4}
		p.notef(decimalCommaNote, "0", tenths[1])
	}
	if half != nil && !isList && !slices.Contains(p.text, '.') {
		p.notef(decimalCommaNote, half...)
	}
}

const decimalCommaNote = "%[1]s,%[2]s was read as two options, %[1]s and %[2]s. For one number, write %[1]s.%[2]s."

// inRowOfNumbers is true of both commas in 1,3,5.
func (p *parser) inRowOfNumbers(comma int) bool {
	const reach = 60
	from, to := comma, comma
	for from > max(0, comma-reach) && isOneOf(p.text[from-1], plainDigits+",") {
		from--
	}
	for to < comma+reach && isOneOf(p.char(to), plainDigits+",") {
		to++
	}
	return strings.Count(strings.Trim(string(p.text[from:to]), ","), ",") > 1
}

// looksDecimal is true of 0,33 and of dyadic numbers such as 1,25 and 2,375.
func looksDecimal(before, after string) bool {
	n, ok := new(big.Int).SetString(after, 10)
	isDyadic := ok && n.Mod(n, toThe(5, len(after))).Sign() == 0
	return len(before) < len(after) && (isDyadic || before == "0" && !strings.HasSuffix(after, "0"))
}

var date = regexp.MustCompile(`(?:^|[^\d/.^*-])((\d{1,4})([/-])(\d\d?)([/-])(\d{1,4}))(?:$|[^\d/.^*-])`)

// noteDate finds what a spreadsheet makes of a fraction: 1/2/2026 or 2026-01-02.
func (p *parser) noteDate() {
	const longest = 1000
	if len(p.text) > longest {
		return
	}
	m := date.FindStringSubmatch(string(p.text))
	if m == nil || m[3] != m[5] {
		return
	}
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	first, second, year := m[2], m[4], m[6]
	if len(first) == 4 {
		first, second, year = m[4], m[6], m[2]
	}
	padded := len(first) == 2 && first[0] == '0' || len(second) == 2 && second[0] == '0'
	isYear := 1900 <= number(year) && number(year) <= 2100 || len(year) == 2 && (padded || m[3] == "/" && number(year) > 20 && number(year)%32 != 0)
	if least, most := min(number(first), number(second)), max(number(first), number(second)); isYear && 1 <= least && least <= 12 && most <= 31 {
		p.notef("%s was worked out as arithmetic, but it looks like a date. If a spreadsheet made it from a fraction such as %d/%d, format the column as text and type that again.",
			m[1], least, most)
	}
}

// noteDot speaks where Conway's product, which a dot stands for, may not be Norton's.
func (e evaluator) noteDot(g, u value.Value) {
	_, shortG := g.Game()
	_, shortU := u.Game()
	if r, ok := g.Rat(); !shortG || !shortU || ok && r.IsInt() || g.IsNumber() && u.IsNumber() {
		return
	}
	if r, ok := u.Rat(); ok && r.Cmp(big.NewRat(1, 1)) == 0 || !g.IsNumber() && !u.IsNumber() && u.Outcome() != game.Positive {
		return
	}
	typed.Notef(e.ctx, "%[1]s·%[2]s was read as Conway's product, %[1]s × %[2]s. For Norton's product, which the books write with a dot, write norton(%[1]s, %[2]s).", brief(g), brief(u))
}
