package graphtext

import (
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
)

// IsComment is true of a line that an edge list or DOT passes over.
func IsComment(line string) bool {
	line = typed.Trim(line)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%") || strings.HasPrefix(line, "/*")
}

// GoesOn reports whether a line opens an edge list or DOT that goes on below it.
func GoesOn(line string) bool {
	if isDOT(line) {
		return strings.Count(line, "{") == 0 || strings.Count(line, "{") > strings.Count(line, "}")
	}
	_, isHeader := readHeader(line)
	return isHeader || len(line) < 200 && len(fields(line, 0)) == 3 && isEdgeList(line) && strings.Count(line, "[") >= strings.Count(line, "]") && !strings.HasSuffix(typed.Trim(line), "]")
}

// lines yields each line that has words and is no comment, with its offset.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			line := text[at:]
			if end := strings.IndexAny(line, "\r\n"); end >= 0 {
				line = line[:end]
			}
			if strings.ContainsFunc(line, isWordRune) && !IsComment(line) && !yield(at, line) {
				return
			}
			at += len(line) + 1
		}
	}
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// field matches a quoted name, a comment, or a word. A minus belongs to a
// number only where it could not join two vertices, as it does in 0-1 and 0 - 1.
var field = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(#[[:xdigit:]]{6}\b)|(?:#|//).*|(?:^|[\s,;(\[])(-\d+)|([\pL\pN_]+(?:\.\d+)?)`)

// fields returns the words of a line whatever parts them, less the key in {'color': 'red'} or color=red.
func fields(line string, offset int) (words []word) {
	for _, m := range field.FindAllStringSubmatchIndex(line, -1) {
		for i := 2; i < len(m); i += 2 {
			if m[i] < 0 {
				continue
			}
			if text := typed.Trim(line[m[i]:m[i+1]]); columnKinds[strings.ToLower(text)] != colorColumn {
				words = append(words, word{text, offset + m[i]})
			}
		}
	}
	return words
}

// isEdgeList is true of a text with a heading, or that opens with two vertices and a colour.
// Figure notation may look so too, as "l r r" does, and then it is that.
func isEdgeList(text string) bool {
	const reach = 2000
	text = text[:min(len(text), reach)]
	if _, _, ok := findHeader(text); ok {
		return true
	}
	for _, line := range lines(text) {
		words := fields(line, 0)
		if len(words) < 2 || strings.Contains(line, "+") {
			return false
		}
		_, first := number(words[0].text)
		_, second := number(words[1].text)
		if opensWithVertices := first && second && !strings.ContainsAny(line, "/|*^"); opensWithVertices || len(words) < 3 {
			return opensWithVertices
		}
		_, endsInColor := colorOf(words[2].text)
		_, startsWithColor := colorOf(words[0].text)
		_, third := number(words[2].text)
		if startsWithColor && second && third && !strings.ContainsAny(line, "(:{<=/*^") {
			return true
		}
		_, err := hackenbush.Parse(line)
		isCall := strings.HasPrefix(typed.Trim(line[min(len(line), words[0].at+len(words[0].text)):]), "(")
		return endsInColor && !isCall && !strings.ContainsAny(line, "/*^") && (first && second || err != nil && hasGround(text))
	}
	return false
}

func hasGround(text string) bool {
	for _, line := range lines(text) {
		if slices.ContainsFunc(fields(line, 0), func(w word) bool { return w.text == "0" || groundName.MatchString(w.text) }) {
			return true
		}
	}
	return false
}

func (g *graph) readEdgeList() error {
	if h, at, ok := findHeader(g.text); ok {
		return g.readTable(h, at)
	}
	for at, line := range lines(g.text) {
		words := fields(line, at)
		for edgeWords := range slices.Chunk(words, 3) {
			if len(edgeWords) < 3 {
				return g.errorf(edgeWords[0].at, "an edge is two vertices and a colour, as in 0 1 red; for more columns, put a heading such as from,to,colour,label above")
			}
			_, last := colorOf(edgeWords[2].text)
			if _, first := colorOf(edgeWords[0].text); first && !last {
				edgeWords = []word{edgeWords[1], edgeWords[2], edgeWords[0]}
			}
			if err := g.addWords(edgeWords[0], edgeWords[1], edgeWords[2], ""); err != nil {
				return err
			}
		}
	}
	return nil
}

var brokenNumber = regexp.MustCompile(`^-\d|^\d+[.,]\d`)

func (g *graph) addWords(from, to, colorName word, label string) error {
	for _, vertex := range []word{from, to} {
		if _, ok := number(vertex.text); vertex.text == "" || !ok && brokenNumber.MatchString(vertex.text) {
			return g.errorf(vertex.at, "%.30q is not a vertex: that is a whole number from 0, the ground, or a name", vertex.text)
		}
	}
	color, err := g.color(colorName)
	if err != nil {
		return err
	}
	return g.add(edge{from, to, color, label})
}

type columnKind uint8

const (
	otherColumn columnKind = iota
	fromColumn
	toColumn
	colorColumn
	labelColumn
)

var columnKinds = func() map[string]columnKind {
	kinds := map[string]columnKind{}
	for kind, headings := range map[columnKind]string{
		fromColumn:  "from source src u start tail node1 vertex1 v1 de origem",
		toColumn:    "to target dst v end head node2 vertex2 v2 para destino",
		colorColumn: "color colour cor",
		labelColumn: "label name rótulo rotulo nome",
	} {
		for heading := range strings.FieldsSeq(headings) {
			kinds[heading] = kind
		}
	}
	return kinds
}()

// A header says what parts the cells of a table, which is 0 for spaces, and where its columns are.
type header struct {
	separator rune
	columns   map[columnKind]int
	repeated  string // a heading that names the same column as another
}

func (h header) cells(line string) []string {
	if h.separator == 0 {
		return strings.FieldsFunc(line, typed.IsBlank)
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(line, "\uFEFF")))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = h.separator, true, h.separator != '\t'
	cells, _ := reader.Read() // with lazy quotes, any line is a record
	return cells
}

func readHeader(line string) (h header, ok bool) {
	const longest = 1000
	if len(line) > longest || strings.ContainsAny(line, "{[") {
		return h, false
	}
	if i := strings.IndexAny(line, ",;\t|"); i >= 0 {
		h.separator = rune(line[i])
	}
	h.columns = map[columnKind]int{}
	for i, cell := range h.cells(line) {
		kind := columnKinds[strings.ToLower(strings.ReplaceAll(typed.Trim(cell), " ", ""))]
		if _, seen := h.columns[kind]; seen && kind != otherColumn && kind != labelColumn {
			h.repeated = cell
		} else if !seen {
			h.columns[kind] = i
		}
	}
	has := func(kind columnKind) bool { _, ok := h.columns[kind]; return ok }
	return h, has(fromColumn) && has(toColumn)
}

// findHeader looks past a title, and returns the offset of the header's end.
func findHeader(text string) (h header, end int, ok bool) {
	const titleLines = 5
	tried := 0
	for at, line := range lines(text) {
		if h, ok = readHeader(line); ok {
			return h, at + len(line), true
		}
		if tried++; tried > titleLines {
			break
		}
	}
	return h, 0, false
}

func (g *graph) readTable(h header, start int) error {
	if h.repeated != "" {
		return g.errorf(start, "the column %.30q is given twice", h.repeated)
	}
	if _, ok := h.columns[colorColumn]; !ok {
		return g.errorf(start, `the edges need a column with the heading "colour"`)
	}
	for at, line := range lines(g.text[start:]) {
		cells := h.cells(line)
		cell := func(kind columnKind) word {
			i, ok := h.columns[kind]
			if !ok || i >= len(cells) {
				return word{"", start + at}
			}
			return word{typed.Trim(cells[i]), start + at + max(0, strings.Index(line, cells[i]))}
		}
		if err := g.addWords(cell(fromColumn), cell(toColumn), cell(colorColumn), cell(labelColumn).text); err != nil {
			return err
		}
	}
	if g.edges == nil {
		return g.errorf(start, "there are no edges below this heading")
	}
	return nil
}
