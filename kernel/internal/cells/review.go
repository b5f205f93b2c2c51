package cells

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"hackenbush/kernel/internal/cells/scope"
	"hackenbush/kernel/internal/cells/syntax"
)

// Code is a cell as the type checker saw it. After a fault, Info has gaps.
type Code struct {
	// Source is the whole cell, and Items are its declarations and statements.
	Source string
	Items  []ast.Node
	Info   *types.Info

	files *syntax.Files
}

// Text returns a node as it was typed, on one line.
func (c Code) Text(node ast.Node) string {
	text := c.files.Text(node.Pos(), node.End())
	if strings.Contains(text, "\n") {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}

// A Refusal is a reason not to run a cell that Go would accept.
type Refusal = scope.Error

// reviewed checks a cell, and lets the configuration have its say.
func (s *Session) reviewed(source *syntax.Source, parsed *syntax.Cell) (*scope.Cell, error) {
	cell, err := s.scope.Check(parsed)
	code := Code{source.Text, parsed.Items, cell.Info, s.files}
	if err != nil {
		fault, at := s.compileError(source, err), token.NoPos
		if placed, ok := errors.AsType[*scope.Error](err); ok {
			at = placed.Pos
		}
		if s.config.Advise != nil {
			fault.Advise(s.config.Advise(code, at, fault.Message))
		}
		return nil, fault
	}
	if s.config.Review != nil {
		if err := s.config.Review(code); err != nil {
			s.scope.Rollback()
			return nil, s.compileError(source, err)
		}
	}
	return cell, nil
}
