package cells

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/kernel/internal/cells/scope"
	"hackenbush/kernel/internal/cells/syntax"
)

// Completeness says whether a console should run what has been typed, or wait for more.
type Completeness string

// The answers of [IsComplete], spelt as Jupyter spells them.
const (
	Complete   Completeness = "complete"
	Incomplete Completeness = "incomplete"
	Invalid    Completeness = "invalid"
)

// IsComplete judges syntax alone. For incomplete code it also gives the next line's indent.
func IsComplete(code string) (status Completeness, indent string) {
	source := &syntax.Source{Text: code}
	_, err := syntax.NewFiles().Parse(source)
	fault, failed := errors.AsType[*syntax.Error](err)
	switch {
	case !failed:
		return Complete, ""
	case !fault.Unfinished:
		return Invalid, ""
	}
	tokens, _ := syntax.Scan(source)
	return Incomplete, strings.Repeat("\t", len(unclosed(tokens)))
}

// unclosed returns the indexes of the brackets that are still open.
func unclosed(tokens []syntax.Token) []int {
	var open []int
	for i, t := range tokens {
		if t.Opens() {
			open = append(open, i)
		} else if t.Closes() && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	return open
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordAround returns the bounds of the name that touches the cursor.
func wordAround(code string, cursor int) (start, end int) {
	start = len(strings.TrimRightFunc(code[:cursor], isNameRune))
	return start, len(code) - len(strings.TrimLeftFunc(code[cursor:], isNameRune))
}

func clampCursor(code string, cursor int) int {
	cursor = min(max(cursor, 0), len(code))
	for cursor < len(code) && cursor > 0 && !utf8.RuneStart(code[cursor]) {
		cursor--
	}
	return cursor
}

// Complete returns what could replace code[start:end], the name being typed at the cursor. All are byte offsets.
func (s *Session) Complete(code string, cursor int) (matches []string, start, end int) {
	cursor = clampCursor(code, cursor)
	start, _ = wordAround(code, cursor)
	tokens, _ := syntax.Scan(&syntax.Source{Text: code[:cursor]})
	tokens = slices.DeleteFunc(tokens, func(t syntax.Token) bool { return t.Kind == token.SEMICOLON })
	var candidates []string
	switch last := len(tokens) - 1; {
	case last >= 0 && isInside(tokens[last], cursor):
		if tokens[last].Kind == token.STRING && isImportPath(tokens) {
			candidates, start = Imports(), tokens[last].Offset+1
		}
	default:
		s.explore(code, start, "_", func(found probe) { candidates = s.candidates(found) })
	}
	// Letter case is forgiven only if nothing begins with the very letters typed.
	for _, spelt := range []func(string) string{strings.Clone, strings.ToLower} {
		for _, candidate := range candidates {
			if strings.HasPrefix(spelt(candidate), spelt(code[start:cursor])) && candidate != "_" {
				matches = append(matches, candidate)
			}
		}
		if matches != nil {
			break
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches), start, cursor
}

// isInside reports whether the last token is a literal or comment that goes on to the cursor.
func isInside(last syntax.Token, cursor int) bool {
	return last.Offset+len(last.Text) >= cursor && last.Kind != token.IDENT && (last.Kind.IsLiteral() || last.Kind == token.COMMENT)
}

func isImportPath(tokens []syntax.Token) bool {
	before := len(tokens) - 2
	if open := unclosed(tokens); len(open) == 1 {
		before = open[0] - 1
	} else if before > 0 && tokens[before].Kind == token.IDENT {
		before--
	}
	return before >= 0 && tokens[before].Kind == token.IMPORT
}

var keywords = strings.Fields(`break case chan const continue default defer else fallthrough for func go goto if import
	interface map range return select struct switch type var`)

func (s *Session) candidates(found probe) []string {
	if found.selector != nil {
		return s.scope.MembersOf(found.info, found.selector.X)
	}
	names := slices.Concat(s.scope.Names(), keywords, scope.PackageNames())
	if found.name == nil {
		return names
	}
	for _, local := range found.info.Scopes {
		if local.Contains(found.name.Pos()) {
			names = append(names, local.Names()...)
		}
	}
	if found.literal != nil && found.info.TypeOf(found.literal) != nil {
		if fields, ok := found.info.TypeOf(found.literal).Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				if field.Exported() || field.Pkg() == s.scope.Package {
					names = append(names, field.Name())
				}
			}
		}
	}
	return names
}

// probe is a name in unfinished code, as the checker understands it.
type probe struct {
	info     *types.Info
	name     *ast.Ident        // nil if the code could not be read
	selector *ast.SelectorExpr // of which name is the second part
	literal  *ast.CompositeLit // the innermost that holds it
}

// explore checks the code before start, ended with name and whatever makes it
// parse, and calls look while the cell's own declarations are in scope.
func (s *Session) explore(code string, start int, name string, look func(probe)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.scope.Rollback()
	defer func() { _ = recover() }() // go/types may give up on code this broken, and then there is no answer
	lineStart := strings.LastIndexByte(code[:start], '\n') + 1
	for _, from := range []int{0, lineStart, operandStart(code, start)} {
		for _, text := range endings(code[from:start] + name) {
			source := &syntax.Source{Text: text}
			if parsed, err := s.files.Parse(source); err == nil {
				found := s.find(parsed, start-from)
				found.info = s.scope.Explore(parsed)
				look(found)
				return
			}
		}
	}
	if !strings.HasSuffix(code[:start], ".") {
		look(probe{})
	}
}

// operandStart returns where the chain of names and dots that ends at start begins.
func operandStart(code string, start int) int {
	return len(strings.TrimRightFunc(code[:start], func(r rune) bool { return r == '.' || isNameRune(r) }))
}

// endings returns ways to finish the text: its brackets are closed, and a header such as "if x" may get a body.
func endings(text string) []string {
	tokens, _ := syntax.Scan(&syntax.Source{Text: text})
	var closers []string
	for _, i := range slices.Backward(unclosed(tokens)) {
		closers = append(closers, tokens[i].Closer())
	}
	all := []string{text + strings.Join(closers, "")}
	for _, filler := range []string{" {}", "()", ":", ";; {}", "; {}"} {
		for i := range len(closers) + 1 {
			all = append(all, text+strings.Join(closers[:i], "")+filler+strings.Join(closers[i:], ""))
		}
	}
	return all
}

func (s *Session) find(parsed *syntax.Cell, offset int) probe {
	var found probe
	for _, item := range parsed.Items {
		ast.PreorderStack(item, nil, func(node ast.Node, stack []ast.Node) bool {
			name, ok := node.(*ast.Ident)
			if place, _ := s.files.Place(node.Pos()); !ok || place.Offset != offset {
				return true
			}
			found.name = name
			for _, outer := range stack {
				literal, _ := outer.(*ast.CompositeLit)
				found.literal = cmp.Or(literal, found.literal)
				if selector, ok := outer.(*ast.SelectorExpr); ok && selector.Sel == name {
					found.selector = selector
				}
			}
			return false
		})
	}
	return found
}
