// Package syntax parses cells, which mix declarations and statements, and maps
// positions back to what the user typed.
package syntax

import (
	"fmt"
	"go/token"
	"strings"
	"sync"
	"unicode/utf8"
)

// Source is the text of one cell.
type Source struct{ Name, Text string }

// Place is a byte offset in a cell. The zero Place is nowhere.
type Place struct {
	Source *Source
	Offset int
}

// Line returns the place's line number, that line's text, and the part of it before the place.
func (p Place) Line() (number int, text, before string) {
	head := p.Source.Text[:p.Offset]
	start := strings.LastIndexByte(head, '\n') + 1
	text, _, _ = strings.Cut(p.Source.Text[start:], "\n")
	return strings.Count(head, "\n") + 1, strings.TrimSuffix(text, "\r"), head[start:]
}

// Column counts characters, from 1.
func (p Place) Column() int {
	_, _, before := p.Line()
	return utf8.RuneCountInString(before) + 1
}

func (p Place) String() string {
	line, _, _ := p.Line()
	return fmt.Sprintf("%s:%d:%d", p.Source.Name, line, p.Column())
}

// Error is a fault in a cell's syntax.
type Error struct {
	Place   Place
	Message string
	// Unfinished is set when more text could mend it.
	Unfinished bool
}

func (e *Error) Error() string { return e.Place.String() + ": " + e.Message }

// Files holds the positions of everything parsed in one notebook. It is safe for concurrent use.
type Files struct {
	Set    *token.FileSet
	pieces sync.Map // *token.File to piece
}

// piece is a part of a cell, parsed behind a prefix that makes it a Go file.
type piece struct {
	source             *Source
	start, end, prefix int
}

func (p piece) place(offset int) Place {
	return Place{p.source, min(p.start+max(offset-p.prefix, 0), p.end)}
}

// NewFiles returns an empty set.
func NewFiles() *Files { return &Files{Set: token.NewFileSet()} }

// Place finds pos in its cell. It reports false for a position in library code.
func (f *Files) Place(pos token.Pos) (Place, bool) {
	file := f.Set.File(pos)
	found, ok := f.pieces.Load(file)
	if !ok {
		return Place{}, false
	}
	return found.(piece).place(file.Offset(pos)), true
}

// Text returns what was typed between two positions of one piece.
func (f *Files) Text(from, to token.Pos) string {
	start, ok := f.Place(from)
	end, _ := f.Place(to)
	if !ok || end.Source != start.Source {
		return ""
	}
	return start.Source.Text[start.Offset:end.Offset]
}
