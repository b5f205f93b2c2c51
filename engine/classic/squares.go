package classic

import "math/bits"

// maxSquares is the size of the largest board.
const maxSquares = 128

// squares is a set of a board's squares, which are numbered row by row from the top left.
type squares struct{ low, high uint64 }

var none squares

func square(i int) squares { return squares{1, 0}.up(i) }

// firstSquares returns the squares numbered below n.
func firstSquares(n int) squares { return squares{^uint64(0), ^uint64(0)}.down(maxSquares - n) }

func (s squares) and(t squares) squares     { return squares{s.low & t.low, s.high & t.high} }
func (s squares) or(t squares) squares      { return squares{s.low | t.low, s.high | t.high} }
func (s squares) without(t squares) squares { return squares{s.low &^ t.low, s.high &^ t.high} }
func (s squares) has(i int) bool            { return s.down(i).low&1 != 0 }
func (s squares) count() int                { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s squares) less(t squares) bool       { return s.high < t.high || s.high == t.high && s.low < t.low }

// up adds n to the number of each square.
func (s squares) up(n int) squares {
	if n >= 64 {
		return squares{0, s.low << uint(n-64)}
	}
	return squares{s.low << (n & 63), s.high<<(n&63) | s.low>>1>>(^n&63)}
}

// down takes n from the number of each square.
func (s squares) down(n int) squares {
	if n >= 64 {
		return squares{s.high >> uint(n-64), 0}
	}
	return squares{s.low>>(n&63) | s.high<<1<<(^n&63), s.high >> (n & 63)}
}

// lowest returns the first square alone.
func (s squares) lowest() squares {
	if s.low != 0 {
		return squares{s.low & -s.low, 0}
	}
	return squares{0, s.high & -s.high}
}

// first returns the number of the first square.
func (s squares) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// end returns one more than the number of the last square.
func (s squares) end() int {
	if s.high != 0 {
		return 64 + bits.Len64(s.high)
	}
	return bits.Len64(s.low)
}

// reversed turns a board of n squares half way round.
func (s squares) reversed(n int) squares {
	if n <= 64 {
		return squares{bits.Reverse64(s.low) >> uint(64-n), 0}
	}
	return squares{bits.Reverse64(s.high), bits.Reverse64(s.low)}.down(maxSquares - n)
}

// each yields the squares one at a time.
func (s squares) each(yield func(squares) bool) {
	for ; s != none && yield(s.lowest()); s = s.without(s.lowest()) {
	}
}

// A frame is the shape of a board. Its fields are small enough to be hashed as one word.
type frame struct{ rows, columns int32 }

// pastFirstColumn has, for each number of columns, the squares with one to their left.
var pastFirstColumn = func() (table [maxSquares + 1]squares) {
	for columns := 1; columns <= maxSquares; columns++ {
		table[columns] = firstSquares(maxSquares)
		for i := 0; i < maxSquares; i += columns {
			table[columns] = table[columns].without(square(i))
		}
	}
	return table
}()

func (f frame) area() int { return int(f.rows * f.columns) }

// These move each square one step. A step south may leave the board.
func (f frame) north(s squares) squares { return s.down(int(f.columns)) }
func (f frame) south(s squares) squares { return s.up(int(f.columns)) }
func (f frame) east(s squares) squares  { return s.up(1).and(pastFirstColumn[f.columns]) }
func (f frame) west(s squares) squares  { return s.and(pastFirstColumn[f.columns]).down(1) }

// beside returns the squares that share a side with one of s.
func (f frame) beside(s squares) squares {
	return f.north(s).or(f.south(s)).or(f.east(s)).or(f.west(s))
}

// region returns the squares of within that are joined by their sides to its first.
func (f frame) region(within squares) squares {
	for found := within.lowest(); ; {
		grown := f.beside(found).and(within).or(found)
		if grown == found || grown == within {
			return grown
		}
		found = grown
	}
}

// transposed swaps rows and columns.
func (f frame) transposed(s squares) (t squares) {
	for one := range s.each {
		i := int32(one.first())
		t = t.or(square(int(i%f.columns*f.rows + i/f.columns)))
	}
	return t
}

// A window is a rectangle within a board.
type window struct {
	frame
	corner, stride int // its first square, and the columns of the board
}

// around returns the smallest window that holds s, which is not empty.
func (f frame) around(s squares) window {
	stride := int(f.columns)
	top := s.first() / stride
	row, used, rows := firstSquares(stride), none, int32(0)
	for s = s.down(top * stride); s != none; s = s.down(stride) {
		used = used.or(s.and(row))
		rows++
	}
	return window{frame{rows, int32(used.end() - used.first())}, top*stride + used.first(), stride}
}

// views returns what the window shows of s: as it is, upside down, turned half
// way round, and mirrored.
func (w window) views(s squares) [4]squares {
	var upright, flipped squares
	columns := int(w.columns)
	mask := firstSquares(columns)
	s = s.down(w.corner)
	for at := 0; at < w.area(); at += columns {
		row := s.and(mask)
		upright, flipped, s = upright.or(row.up(at)), flipped.up(columns).or(row), s.down(w.stride)
	}
	return [4]squares{upright, flipped, upright.reversed(w.area()), flipped.reversed(w.area())}
}
