package play

import (
	"context"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/plots"
)

// What an album may hold.
const (
	mostPages      = 400
	mostAlbumBytes = 200 << 10
)

// An album has a page for every position of a small game, of any kind and under any judge.
type album struct {
	Pages  []page   `json:"pages"`
	Tags   []string `json:"tags"` // what backdrops are made of
	Pieces []piece  `json:"pieces"`
}

// A page is a scene, with numbers for what many scenes share.
type page struct {
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Backdrop []int  `json:"backdrop"`
	Pieces   []int  `json:"pieces"`
	Moves    []move `json:"moves"`
	Next     []int  `json:"next"` // the page after each move
	Place    int    `json:"place"`
	Worth    worth  `json:"worth"`
}

// A numbering numbers things in the order in which it meets them.
type numbering[T comparable] struct {
	all     []T
	numbers map[T]int
}

func (n *numbering[T]) of(thing T) int {
	if _, known := n.numbers[thing]; !known {
		if n.numbers == nil {
			n.numbers = map[T]int{}
		}
		n.numbers[thing] = len(n.all)
		n.all = append(n.all, thing)
	}
	return n.numbers[thing]
}

// reachable numbers the positions that play can reach. It draws nothing, so a refusal is quick.
func reachable(ctx context.Context, start position.Position) (*numbering[position.Position], error) {
	places := &numbering[position.Position]{}
	for i := places.of(start); i < len(places.all); i++ {
		for _, player := range players {
			next, err := places.all[i].Next(ctx, player)
			if err != nil {
				return nil, err
			}
			for _, p := range next {
				if places.of(p) >= mostPages {
					return nil, errTooBig
				}
			}
		}
	}
	return places, nil
}

func newAlbum(ctx context.Context, start stage, judge Judge, drawing plots.Options) (*album, error) {
	places, err := reachable(ctx, start.position)
	if err != nil {
		return nil, err
	}
	var backdrops, tags numbering[string]
	pieces := numbering[piece]{all: []piece{}}
	// One position can have several pictures, as dominoes can cover the same squares in several ways.
	var pictures numbering[[2]int]
	var stages []stage
	size := 0
	pageOf := func(s stage) (int, error) {
		board, err := s.layout.Board(drawing)
		if err != nil || size > mostAlbumBytes {
			return 0, errTooBig
		}
		number := pictures.of([2]int{places.of(s.position), backdrops.of(board.Backdrop)})
		if number == len(stages) {
			stages, size = append(stages, s), size+3*strings.Count(board.Backdrop, ">")+4*len(board.Pieces)+100
		}
		return number, nil
	}
	if _, err := pageOf(start); err != nil {
		return nil, err
	}
	a := &album{}
	for i := 0; i < len(stages); i++ {
		moves, err := stages[i].moves(ctx)
		if err != nil {
			return nil, err
		}
		s, err := stages[i].scene(moves, drawing)
		if err != nil {
			return nil, err
		}
		p := page{Width: s.Width, Height: s.Height, Pieces: []int{}, Moves: s.Moves, Next: make([]int, len(moves)), Place: places.of(stages[i].position)}
		for tag := range strings.SplitAfterSeq(s.Backdrop, ">") {
			if _, known := tags.numbers[tag]; !known {
				size += len(tag)
			}
			p.Backdrop = append(p.Backdrop, tags.of(tag))
		}
		for _, piece := range s.Pieces {
			if _, known := pieces.numbers[piece]; !known {
				size += len(piece.SVG) + len(piece.Path) + 50
			}
			p.Pieces = append(p.Pieces, pieces.of(piece))
		}
		for j, m := range moves {
			next, err := stages[i].after(m)
			if size += 30 + len(s.Moves[j].Name); err == nil {
				p.Next[j], err = pageOf(next)
			}
			if err != nil {
				return nil, err
			}
		}
		a.Pages = append(a.Pages, p)
	}
	for i := range a.Pages {
		if a.Pages[i].Worth, err = judge.worth(ctx, stages[i].position); err != nil {
			return nil, err
		}
	}
	a.Tags, a.Pieces = tags.all, pieces.all
	return a, nil
}
