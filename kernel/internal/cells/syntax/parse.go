package syntax

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
)

// Cell is a parsed cell.
type Cell struct {
	// Items are its ast.Decl and ast.Stmt nodes, in order.
	Items []ast.Node
	// Names are those that the items declare.
	Names []string
	// IsProgram is set if it begins with "package main".
	IsProgram bool
}

// Token is a token with its offset in the text.
type Token struct {
	Kind   token.Token
	Text   string
	Offset int
}

// Scan returns the tokens of a cell, comments included, and its first lexical fault.
func Scan(source *Source) ([]Token, *Error) {
	var (
		tokens []Token
		fault  *Error
		s      scanner.Scanner
	)
	file := token.NewFileSet().AddFile("", -1, len(source.Text))
	s.Init(file, []byte(source.Text), func(at token.Position, message string) {
		if fault == nil {
			open := message == "raw string literal not terminated" || message == "comment not terminated"
			fault = &Error{Place{source, at.Offset}, message, open}
		}
	}, scanner.ScanComments)
	for {
		pos, kind, text := s.Scan()
		if kind == token.EOF {
			return tokens, fault
		}
		if text == "" {
			text = kind.String()
		}
		tokens = append(tokens, Token{kind, text, file.Offset(pos)})
	}
}

var closers = map[token.Token]token.Token{token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE}

// Opens reports whether t is an opening bracket.
func (t Token) Opens() bool { return closers[t.Kind] != token.ILLEGAL }

// Closes reports whether t is a closing bracket.
func (t Token) Closes() bool {
	return t.Kind == token.RPAREN || t.Kind == token.RBRACK || t.Kind == token.RBRACE
}

// Closer returns the bracket that closes t.
func (t Token) Closer() string { return closers[t.Kind].String() }

// sentences cuts a cell at its outermost semicolons, and leaves out whatever is inside brackets.
func sentences(source *Source) ([][]Token, *Error) {
	tokens, fault := Scan(source)
	if fault != nil {
		return nil, fault
	}
	var all [][]Token
	var current, open []Token
	for _, t := range tokens {
		if t.Closes() {
			if len(open) == 0 {
				return nil, &Error{Place: Place{source, t.Offset}, Message: fmt.Sprintf("this %s closes nothing", t.Text)}
			}
			if last := open[len(open)-1]; last.Closer() != t.Text {
				line, _, _ := Place{source, last.Offset}.Line()
				message := fmt.Sprintf("expected %s to close the %s on line %d, found %s", last.Closer(), last.Text, line, t.Text)
				return nil, &Error{Place: Place{source, t.Offset}, Message: message}
			}
			open = open[:len(open)-1]
		}
		switch {
		case len(open) > 0 || t.Kind == token.COMMENT:
		case t.Kind != token.SEMICOLON:
			current = append(current, t)
		case current != nil:
			all, current = append(all, append(current, t)), nil
		}
		if t.Opens() {
			open = append(open, t)
		}
	}
	if len(open) > 0 {
		last := open[len(open)-1]
		return nil, &Error{Place{source, last.Offset}, fmt.Sprintf("this %s is never closed: expected %s", last.Text, last.Closer()), true}
	}
	if current != nil {
		all = append(all, append(current, Token{Kind: token.EOF, Offset: len(source.Text)}))
	}
	return all, nil
}

func begins(sentence []Token, kinds ...token.Token) bool {
	for i, kind := range kinds {
		if i >= len(sentence) || sentence[i].Kind != kind {
			return false
		}
	}
	return true
}

// declares reports whether a sentence belongs at package level. Once statements
// have begun, a variable is declared in its turn among them.
func declares(sentence []Token, afterStatement bool) bool {
	switch sentence[0].Kind {
	case token.IMPORT, token.TYPE, token.CONST:
		return true
	case token.VAR:
		return !afterStatement
	}
	return begins(sentence, token.FUNC, token.IDENT) || begins(sentence, token.FUNC, token.LPAREN, token.RPAREN, token.IDENT, token.LPAREN)
}

// Parse parses a cell. Its error is an [*Error].
func (f *Files) Parse(source *Source) (*Cell, error) {
	all, fault := sentences(source)
	if fault != nil {
		return nil, fault
	}
	cell, start := &Cell{}, 0
	if len(all) > 0 && begins(all[0], token.PACKAGE, token.IDENT, token.SEMICOLON) {
		cell.IsProgram, start, all = all[0][1].Text == "main", min(all[0][2].Offset+1, len(source.Text)), all[1:]
	}
	for afterStatement := false; len(all) > 0; {
		isDeclaration, n := declares(all[0], afterStatement), 1
		afterStatement = afterStatement || !isDeclaration
		for n < len(all) && declares(all[n], afterStatement) == isDeclaration {
			n++
		}
		end := len(source.Text)
		if n < len(all) {
			end = min(all[n-1][len(all[n-1])-1].Offset+1, end)
		}
		if isDeclaration && all[0][0].Kind != token.IMPORT {
			// Go wants imports first in a file, so a later one starts a new piece.
			for i := n - 1; i > 0; i-- {
				if all[i][0].Kind == token.IMPORT {
					n, end = i, all[i][0].Offset
				}
			}
		} else if isDeclaration {
			for i := n - 1; i > 0; i-- {
				if all[i][0].Kind != token.IMPORT {
					n, end = i, all[i-1][len(all[i-1])-1].Offset+1
				}
			}
		}
		items, err := f.parsePiece(piece{source: source, start: start, end: end}, isDeclaration)
		if err != nil {
			return nil, err
		}
		cell.Items, start, all = append(cell.Items, items...), end, all[n:]
	}
	for _, item := range cell.Items {
		for _, name := range Declared(item) {
			cell.Names = append(cell.Names, name.Name)
		}
	}
	return cell, nil
}

func (f *Files) parsePiece(p piece, isDeclaration bool) ([]ast.Node, error) {
	prefix, suffix := "package main\n", "\n"
	if !isDeclaration {
		prefix, suffix = "package main\nfunc _() {\n", "\n}"
	}
	text := p.source.Text[p.start:p.end]
	if rest, ok := strings.CutPrefix(text, "\uFEFF"); ok {
		p.start, text = p.end-len(rest), rest
	}
	p.prefix = len(prefix)
	file, err := parser.ParseFile(f.Set, p.source.Name, prefix+text+suffix, parser.ParseComments)
	if faults := (scanner.ErrorList{}); errors.As(err, &faults) {
		return nil, p.fault(faults[0])
	}
	f.pieces.Store(f.Set.File(file.FileStart), p)
	var items []ast.Node
	if isDeclaration {
		for _, decl := range file.Decls {
			items = append(items, decl)
		}
		return items, nil
	}
	for _, statement := range file.Decls[0].(*ast.FuncDecl).Body.List {
		if _, empty := statement.(*ast.EmptyStmt); !empty {
			items = append(items, statement)
		}
	}
	return items, nil
}

// fault rewords a parser's error that is about the text added after the piece.
func (p piece) fault(e *scanner.Error) *Error {
	fault := &Error{Place: p.place(e.Pos.Offset), Message: e.Msg}
	if fault.Place.Offset == len(p.source.Text) {
		fault.Unfinished = !strings.Contains(e.Msg, "found newline")
		fault.Place.Offset = len(strings.TrimRight(p.source.Text, " \t\r\n"))
		fault.Message = strings.NewReplacer("found '}'", "found the end of the cell", "found 'EOF'", "found the end of the cell").Replace(e.Msg)
	}
	return fault
}
