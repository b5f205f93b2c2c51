package tablefile

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hackenbush/engine/family"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
)

// spreadsheetDigits is how many digits of a number a spreadsheet keeps.
const spreadsheetDigits = 15

// csv quotes all text, which encoding/csv cannot be made to do: spreadsheets also split at a bare semicolon.
func (w *writer) csv() string {
	if w.isGrid {
		return w.gridCSV()
	}
	headings := show.Headings(w.language, w.table)
	parameters, valueAt := len(w.table.Parameters()), slices.Index(w.table.Headings(), family.ValueColumn)
	hasDecimal := make([]bool, len(headings))
	firstAdded := len(headings) - len(w.table.Columns())
	if valueAt >= 0 { // misère play has none
		hasDecimal[valueAt] = true
	}
	if len(w.table.Columns()) > 0 {
		for entries := range w.rows {
			for k := firstAdded; k < len(entries); k++ {
				hasDecimal[k] = hasDecimal[k] || entries[k].IsValue && !isCount(w.spell(entries[k]))
			}
		}
	}
	var cells []string
	for k, heading := range headings {
		cells = append(cells, textCell(heading))
		if k == valueAt {
			cells = append(cells, textCell("decimal"))
		} else if hasDecimal[k] {
			cells = append(cells, textCell(heading+" (decimal)"))
		}
	}
	var page strings.Builder
	// Without a byte order mark, spreadsheets guess another encoding.
	page.WriteString("\uFEFF" + bareIfPlain(cells) + "\r\n")
	for entries := range w.rows {
		cells = cells[:0]
		for k, e := range entries {
			f, isFloat := 0.0, false
			if k >= firstAdded && !e.IsValue {
				f, isFloat = e.Float()
			}
			switch text := w.spell(e); {
			case isFloat && !math.IsInf(f, 0) && !math.IsNaN(f):
				cells = append(cells, floatCell(f))
			case !e.IsValue:
				cells = append(cells, textCell(text))
			case k < parameters && len(text) <= spreadsheetDigits:
				cells = append(cells, strings.Replace(text, "−", "-", 1))
			default:
				cells = append(cells, exactCell(text))
			}
			if hasDecimal[k] {
				cells = append(cells, decimalCell(e))
			}
		}
		page.WriteString(strings.Join(cells, ",") + "\r\n")
	}
	return page.String()
}

func (w *writer) gridCSV() string {
	cells := w.headings()
	cells[0] = textCell(cells[0])
	var page strings.Builder
	page.WriteString("\uFEFF" + strings.Join(cells, ",") + "\r\n")
	for entries := range w.rows {
		for k, e := range entries {
			switch text := w.spell(e); {
			case k == 0:
				cells[k] = strings.Replace(text, "−", "-", 1)
			case e.IsValue:
				cells[k] = exactCell(text)
			default:
				cells[k] = textCell(text)
			}
		}
		page.WriteString(strings.Join(cells, ",") + "\r\n")
	}
	return page.String()
}

// bareIfPlain joins the header with no quotes around plain words: a reader that keeps the byte order
// mark would not know a quote after it for one.
func bareIfPlain(cells []string) string {
	cells = slices.Clone(cells)
	for k, cell := range cells {
		if word := strings.Trim(cell, `"`); len(word) == len(cell)-2 && !strings.ContainsAny(word, `",; `) {
			cells[k] = word
		}
	}
	return strings.Join(cells, ",")
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isCount(text string) bool { return isDigits(text) && len(text) <= spreadsheetDigits }

var slashInFraction = regexp.MustCompile(`(\d)/(\d)`)

// exactCell writes a value's Unicode notation so that it reads back, and no spreadsheet converts it.
func exactCell(text string) string {
	if isCount(text) {
		return text
	}
	if digits := strings.TrimPrefix(text, "−"); isDigits(digits) && !isCount(digits) {
		text += "⁄1"
	}
	if strings.ContainsAny(text, "ωε") { // no date, and its slashes may be divisions
		return quoted(text)
	}
	var spelt strings.Builder
	for _, r := range text {
		if '¼' <= r && r <= '¾' || '⅐' <= r && r <= '⅞' {
			spelt.WriteString(norm.NFKD.String(string(r)))
		} else {
			spelt.WriteRune(r)
		}
	}
	return quoted(slashInFraction.ReplaceAllString(spelt.String(), "$1⁄$2"))
}

// decimalCell gives a real number to the precision of a float, whatever its size, and nothing for other entries.
func decimalCell(e family.Entry) string {
	if !e.IsValue {
		return ""
	}
	return decimal(e.Value)
}

func decimal(v value.Value) string {
	r, ok := v.Rat()
	if !ok {
		return ""
	}
	if f, _ := r.Float64(); r.Sign() == 0 || 1e-300 < math.Abs(f) && math.Abs(f) < 1e300 {
		return floatCell(f)
	}
	// Converting all the digits of such a number takes far longer than taking its logarithm.
	var mantissa big.Float
	twos := new(big.Float).SetPrec(64).SetRat(r).MantExp(&mantissa)
	leading, _ := mantissa.Float64()
	tens := float64(twos)*math.Log10(2) + math.Log10(math.Abs(leading))
	whole := math.Floor(tens)
	return withoutPoint(strconv.FormatFloat(math.Copysign(math.Pow(10, tens-whole), leading), 'f', 6, 64), int(whole))
}

func floatCell(f float64) string {
	if f == math.Trunc(f) && math.Abs(f) < 1e15 {
		return strconv.FormatFloat(f, 'f', 0, 64)
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', -1, 64), "e")
	tens, _ := strconv.Atoi(exponent) // as just written
	return withoutPoint(mantissa, tens)
}

// withoutPoint writes 1.25 × 10⁻¹ as 125e-3, which is the same number in every country.
// Where the point groups thousands, a spreadsheet reads 0.125 as 125.
func withoutPoint(mantissa string, tens int) string {
	whole, fraction, _ := strings.Cut(mantissa, ".")
	return whole + fraction + "e" + strconv.Itoa(tens-len(fraction))
}

// convertible matches text that a spreadsheet may take for a formula, an error, a truth value, a number,
// a date or a time. It also matches text that starts with the apostrophe that guards those.
var convertible = regexp.MustCompile(`(?i)^[\s\p{Z}\p{Cf}]*(?:[-+=@#'＝＋－＠−]|(?:true|false)\s*$|` +
	dateLike + `*\d` + dateLike + `*$)`)

const dateLike = `(?:[-−+\d\s\p{Z}\p{Sc}.,:/%()etz]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*)`

func textCell(text string) string {
	if text == "" {
		return ""
	}
	if convertible.MatchString(text) {
		text = "'" + text
	}
	return quoted(text)
}

func quoted(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }
