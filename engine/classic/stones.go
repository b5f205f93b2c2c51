package classic

import (
	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// stones is a board with pieces of both players on it.
type stones struct {
	black, red, filled squares
	frame
}

// stonesReader reads boards of some of the letters ".xo#".
func stonesReader(letters, meaning string) func(string) (stones, error) {
	return func(text string) (stones, error) {
		f, sets, err := readBoard(text, letters, meaning)
		return stones{sets['x'], sets['o'], sets['#'], f}, err
	}
}

var parseStones = stonesReader(".xo", `write "x" for a black stone, "o" for a red one and "." for a free square`)

func (s stones) String() string         { return s.write("xo#.", s.black, s.red, s.filled) }
func (s stones) diagram() rules.Diagram { return rules.Rows(s.String()) }
func (s stones) swapped() stones        { return stones{s.red, s.black, s.filled, s.frame} }
func (s stones) count() int             { return s.black.or(s.red).count() }

func (s stones) free() squares {
	return firstSquares(s.area()).without(s.black.or(s.red).or(s.filled))
}

// forEither makes the moves of both players from those of Black.
func forEither(blackMoves func(stones) []stones) func(stones, game.Color) []stones {
	return func(s stones, player game.Color) []stones {
		if player == game.Black {
			return blackMoves(s)
		}
		moves := blackMoves(s.swapped())
		for i, move := range moves {
			moves[i] = move.swapped()
		}
		return moves
	}
}

// part returns one region on a board of its own, no taller than wide, as the
// least of its mirror images. If walled, the squares outside it are filled.
func (s stones) part(region squares, walled bool) stones {
	w, black, red := s.around(region), s.black.and(region), s.red.and(region)
	blacks, reds := w.views(black), w.views(red)
	var walls [4]squares
	if walled {
		walls = w.views(firstSquares(maxSquares).without(region))
	}
	if w.rows > w.columns {
		turned := stones{w.transposed(blacks[0]), w.transposed(reds[0]), w.transposed(walls[0]), frame{w.columns, w.rows}}
		w = window{turned.frame, 0, int(turned.columns)}
		blacks, reds, walls = w.views(turned.black), w.views(turned.red), w.views(turned.filled)
	}
	least := stones{blacks[0], reds[0], walls[0], w.frame}
	for i := 1; i < len(blacks); i++ {
		if view := (stones{blacks[i], reds[i], walls[i], w.frame}); view.less(least) {
			least = view
		}
	}
	return least
}

func (s stones) less(t stones) bool {
	switch {
	case s.black != t.black:
		return s.black.less(t.black)
	case s.red != t.red:
		return s.red.less(t.red)
	}
	return s.filled.less(t.filled)
}

// A heading is a way across a board: the first four are along its sides.
type heading uint8

const (
	north heading = iota
	east
	south
	west
	sides    = 4
	headings = 8
)

// step moves each square once toward a heading. It may leave the board at the bottom.
func (f frame) step(s squares, h heading) squares {
	if h >= sides {
		s, h = f.step(s, h-sides), (h+1)%sides
	}
	switch h {
	case north:
		return f.north(s)
	case east:
		return f.east(s)
	case south:
		return f.south(s)
	}
	return f.west(s)
}
