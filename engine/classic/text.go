package classic

import (
	"strings"
	"unicode"

	"hackenbush/engine/internal/typed"
)

// readRows reads a board of at most limit squares, each one of some letters in
// either case. Rows end at "|" or at a line break, and blanks do not count.
func readRows(text, letters, meaning string, limit int) (rows []string, err error) {
	var row []byte
	count, barred := 0, false
	for at, r := range text + "\n" {
		switch letter := unicode.ToLower(r); {
		case r == '|' && barred:
			return nil, typed.Errorf(text, at, "row %d is empty", len(rows)+1)
		case r == '|' || r == '\n' || r == '\r':
			if barred = r == '|'; len(row) == 0 {
				continue
			}
			if len(rows) > 0 && len(row) != len(rows[0]) {
				return nil, typed.Errorf(text, at, "row %d has length %d, but row 1 has length %d: all rows must be equally long", len(rows)+1, len(row), len(rows[0]))
			}
			rows, row = append(rows, string(row)), nil
		case typed.IsBlank(r):
		case r == '…' && strings.Contains(letters, "."): // word processors make it of three points
			row, count, barred = append(row, "..."...), count+3, false
		case strings.ContainsRune(letters, letter):
			row, count, barred = append(row, byte(letter)), count+1, false
		default:
			return nil, typed.Errorf(text, at, "%q cannot be square %d of row %d: %s", string(r), len(row)+1, len(rows)+1, meaning)
		}
		if count > limit {
			return nil, typed.Errorf(text, at, "the board is too large: it may have at most %d squares", limit)
		}
	}
	return rows, nil
}

// readBoard returns a board's frame, and the squares that hold each of its letters.
func readBoard(text, letters, meaning string) (f frame, sets map[byte]squares, err error) {
	rows, err := readRows(text, letters, meaning, maxSquares)
	if len(rows) == 0 {
		return frame{}, nil, err
	}
	sets = map[byte]squares{}
	for i, letter := range []byte(strings.Join(rows, "")) {
		sets[letter] = sets[letter].or(square(i))
	}
	return frame{int32(len(rows)), int32(len(rows[0]))}, sets, nil
}

// write gives each square the letter of the first set that has it, or else the last letter.
func (f frame) write(letters string, sets ...squares) string {
	var text strings.Builder
	for i := range f.area() {
		if i > 0 && i%int(f.columns) == 0 {
			text.WriteByte('|')
		}
		kind := 0
		for kind < len(sets) && !sets[kind].has(i) {
			kind++
		}
		text.WriteByte(letters[kind])
	}
	return text.String()
}

// maxRow is the length of the longest board that is one row.
const maxRow = 1000

// readRow is readRows for a game that has only one.
func readRow(text, letters, meaning string) (string, error) {
	rows, err := readRows(text, letters, meaning, maxRow)
	if len(rows) > 1 {
		start := typed.SkipBlanks(text, 0)
		return "", typed.Errorf(text, start+strings.IndexAny(text[start:], "|\r\n"), "this game has one row: to play in several, add them with Sum or +")
	}
	return strings.Join(rows, ""), err
}
