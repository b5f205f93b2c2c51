package family

import (
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/position"
)

// Boards returns what build makes of every board of a size whose squares hold
// these letters. Rows are joined by "|", and the last square changes fastest.
func Boards(letters string, rows, columns int, build func(board string) (position.Position, error)) (Family, error) {
	var alphabet []rune
	for _, letter := range letters {
		if !slices.Contains(alphabet, letter) {
			alphabet = append(alphabet, letter)
		}
	}
	const mostSquares = 1 << 12
	switch {
	case len(alphabet) == 0:
		return Family{}, errors.New(`give the letters that a square can hold, such as ".xo"`)
	case min(rows, columns) < 1 || rows > mostSquares/columns:
		return Family{}, fmt.Errorf("a board has at least one row and one column, and at most %d squares, so it cannot be %d by %d", mostSquares, rows, columns)
	}
	count := 1
	for range rows * columns {
		if count *= len(alphabet); count > MaxRows {
			return Family{}, fmt.Errorf("there are %d^%d such boards, and a table may have at most %d rows", len(alphabet), rows*columns, MaxRows)
		}
	}
	title := fmt.Sprintf("Boards of %d × %d", rows, columns)
	return Family{title: title, size: count, member: func(i int) (Row, error) {
		board := make([]rune, rows*(columns+1)-1)
		for at := range slices.Backward(board) {
			if board[at] = '|'; at%(columns+1) < columns {
				board[at], i = alphabet[i%len(alphabet)], i/len(alphabet)
			}
		}
		p, err := build(string(board))
		return Row{Position: p}, err
	}}, nil
}
