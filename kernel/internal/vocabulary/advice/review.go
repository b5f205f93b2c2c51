// Package advice tells a newcomer to Go what to write, in the words that they
// typed: after an error, and where Go reads mathematics as something else.
package advice

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/vocabulary/running"
)

// A kind is what a type is to the vocabulary.
type kind uint8

const (
	other kind = iota
	aGame
	aPosition
	anOrder
	anOutcome
	aColor
)

const vocabulary = "hackenbush/kernel/internal/vocabulary/hb"

var kinds = map[string]kind{
	vocabulary + ".Game": aGame, vocabulary + ".Position": aPosition,
	"hackenbush/engine/game.Order": anOrder, "hackenbush/engine/game.Outcome": anOutcome, "hackenbush/engine/game.Color": aColor,
}

type code struct{ cells.Code }

func (c code) kindOf(e ast.Expr) kind {
	if named, ok := types.Unalias(c.Info.TypeOf(e)).(*types.Named); ok && named.Obj().Pkg() != nil {
		return kinds[named.Obj().Pkg().Path()+"."+named.Obj().Name()]
	}
	return other
}

var decimal = regexp.MustCompile(`^\d+$`)

// literal returns the digits of a whole number that is written out in decimal, with any minus.
func literal(e ast.Expr) (string, bool) {
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return e.Value, decimal.MatchString(e.Value)
	case *ast.UnaryExpr:
		digits, ok := literal(e.X)
		return "-" + digits, ok && e.Op == token.SUB
	}
	return "", false
}

// isArithmetic is true of an expression that has only numbers and operators.
func isArithmetic(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return strings.Trim(e.Value, "0123456789.") == ""
	case *ast.UnaryExpr:
		return isArithmetic(e.X)
	case *ast.BinaryExpr:
		return e.Op != token.SHL && e.Op != token.SHR && isArithmetic(e.X) && isArithmetic(e.Y)
	}
	return false
}

var nimSum = regexp.MustCompile(`^\s*\d+(\s*\^\s*\d+){2,}\s*$`)

// IsLeftToNotation reports whether a cell is a constant that also reads as value
// notation. [Review] says nothing of it, since comparing the two results says more.
func IsLeftToNotation(cell string) bool {
	_, err := notation.Check(cell, nil)
	return err == nil && !nimSum.MatchString(cell)
}

// Review notes what Go reads otherwise than a mathematician would. It refuses a
// cell that would give the vocabulary a fraction which Go has rounded.
func Review(checked cells.Code) (err error) {
	c := code{checked}
	var notes []string
	for _, item := range c.Items {
		ast.PreorderStack(item, nil, func(node ast.Node, stack []ast.Node) bool {
			note := ""
			switch node := node.(type) {
			case *ast.BinaryExpr:
				note = c.noteOnOperator(node, stack)
			case *ast.SwitchStmt:
				note = c.noteOnSwitch(node)
			case *ast.CallExpr:
				if refusal := c.refuseRounded(node); refusal != nil && err == nil {
					err = refusal
				}
				note = c.noteOnConversion(node)
			}
			if note != "" {
				notes = append(notes, note)
			}
			return note == ""
		})
	}
	if err != nil || notes == nil || c.isConstant() && IsLeftToNotation(c.Text(c.Items[0])) {
		return err
	}
	for _, note := range notes {
		running.Get().Note(note)
	}
	return nil
}

func (c code) isConstant() bool {
	statement, ok := c.Items[0].(*ast.ExprStmt)
	return ok && len(c.Items) == 1 && c.Info.Types[statement.X].Value != nil
}

func (c code) noteOnOperator(e *ast.BinaryExpr, stack []ast.Node) string {
	x, y := c.kindOf(e.X), c.kindOf(e.Y)
	switch {
	case x == anOrder || x == anOutcome:
		return c.noteOnWordAsNumber(e, x)
	case x == aGame && y == aPosition || x == aPosition && y == aGame:
		return fmt.Sprintf("A figure is never == to a value, whatever it is worth. To compare what they are worth, write Value(%s) %s Value(%s).", c.Text(e.X), e.Op, c.Text(e.Y))
	case e.Op == token.XOR && !isChained(e, stack) && c.calledWith(stack) != "Nimber":
		return c.noteOnPower(e, c.calledWith(stack) != "")
	case e.Op == token.OR && !isChained(e, stack) && isArithmetic(e) && (standsAlone(stack) || !c.isFlag(e.X) || !c.isFlag(e.Y)):
		return fmt.Sprintf(`In Go, | is the bitwise or, so %s is %s. For the game, write Value("{%[1]s}").`, c.Text(e), c.Info.Types[e].Value)
	case c.isRounded(e):
		above, _ := literal(e.X)
		below, _ := literal(e.Y)
		return fmt.Sprintf("In Go, %s divides whole numbers and drops the remainder, so it is %s. For the exact value, write Frac(%s, %s), and for a float, %[3]s.0/%[4]s.",
			c.Text(e), c.Info.Types[e].Value, above, below)
	}
	return ""
}

// calledWith names the function whose argument a node is, or gives "".
func (c code) calledWith(stack []ast.Node) string {
	if call, ok := stack[len(stack)-1].(*ast.CallExpr); ok {
		return c.Text(call.Fun)
	}
	return ""
}

func standsAlone(stack []ast.Node) bool {
	_, ok := stack[len(stack)-1].(*ast.ExprStmt)
	return ok
}

// isChained is true of each operator in a nim-sum such as 3^4^5, or in a row of flags.
func isChained(e *ast.BinaryExpr, stack []ast.Node) bool {
	inner, _ := e.X.(*ast.BinaryExpr)
	outer, _ := stack[len(stack)-1].(*ast.BinaryExpr)
	return inner != nil && inner.Op == e.Op || outer != nil && outer.Op == e.Op
}

func (c code) isFlag(e ast.Expr) bool {
	n, exact := constant.Int64Val(constant.ToInt(c.Info.Types[e].Value))
	return exact && n > 0 && n&(n-1) == 0
}

// isRounded is true of 3/4, and not of 8/4 or n/2.
func (c code) isRounded(e ast.Expr) bool {
	quotient, ok := e.(*ast.BinaryExpr)
	if !ok || quotient.Op != token.QUO {
		return false
	}
	above, isAbove := literal(quotient.X)
	below, isBelow := literal(quotient.Y)
	if !isAbove || !isBelow {
		return false
	}
	whole := func(digits string) constant.Value {
		return constant.MakeFromLiteral(strings.TrimLeft(digits, "-"), token.INT, 0)
	}
	return constant.Sign(constant.BinaryOp(whole(above), token.REM, whole(below))) != 0
}

// noteOnPower speaks for 2^n, 5/2^6, n^2 and 3^4, but not for a nim-sum such as a^b or 3 ^ 5.
func (c code) noteOnPower(e *ast.BinaryExpr, isArgument bool) string {
	base, exponent := e.X, e.Y
	for inner, ok := base.(*ast.BinaryExpr); ok; inner, ok = base.(*ast.BinaryExpr) {
		base = inner.Y
	}
	for inner, ok := exponent.(*ast.BinaryExpr); ok; inner, ok = exponent.(*ast.BinaryExpr) {
		exponent = inner.X
	}
	b, plainBase := literal(base)
	n, plainExponent := literal(exponent)
	touches := base.End() == e.OpPos && exponent.Pos() == e.OpPos+1
	likely := plainBase && (b == "2" || b == "10" || b == "-1" || touches) || plainExponent && (n == "2" && !plainBase || touches && n == "3")
	switch {
	case !likely:
		return ""
	case isArithmetic(e) && (!isArgument || b != "2"):
		return fmt.Sprintf("In Go, ^ is the bitwise exclusive or (the nim-sum), so %s is %s. For the power, write Value(%q).",
			c.Text(e), c.Info.Types[e].Value, strings.ReplaceAll(strings.ReplaceAll(c.Text(e), " ", ""), "^", "**"))
	case b == "2":
		return fmt.Sprintf("In Go, ^ is the bitwise exclusive or (the nim-sum). For the power 2^%s, write (1 << %[1]s).", c.Text(exponent))
	}
	return fmt.Sprintf("In Go, ^ is the bitwise exclusive or (the nim-sum). For the power %s^%s, multiply, or write math.Pow(float64(%[1]s), float64(%[2]s)).", c.Text(base), c.Text(exponent))
}

const toSort = " To put values in order, write Sorted(list)."

// noteOnWordAsNumber is for an Order or an outcome that meets a number, or is ranked or added up.
func (c code) noteOnWordAsNumber(e *ast.BinaryExpr, k kind) string {
	word, op, number := e.X, e.Op, e.Y
	if isArithmetic(word) {
		word, op, number = e.Y, mirrored[op], e.X
	}
	// "<= Equal" does ask what it seems to, while ">= Equal" takes in Confused.
	ranksAgainstZero := c.Text(number) == "Equal" && (op == token.GTR || op == token.GEQ) || c.Text(number) == "Zero" && op != token.EQL && op != token.NEQ
	if !isArithmetic(number) && !ranksAgainstZero {
		return ""
	}
	if c.Text(number) == "1" && op == token.EQL {
		op = token.GTR
	}
	if k == anOutcome {
		return fmt.Sprintf("An outcome is Zero, Positive, Negative or Fuzzy, and not a number. In place of %s, write %s.",
			c.Text(e), test(c.Text(word), op, "Negative", "Zero", "Positive"))
	}
	note := fmt.Sprintf("A comparison gives Less, Equal, Greater or Confused, and not −1, 0 or 1, so %s does not compare the values. Write %s.",
		c.Text(e), test(c.Text(word), op, "Less", "Equal", "Greater"))
	if op != token.EQL && op != token.NEQ {
		note += toSort
	}
	return note
}

var mirrored = map[token.Token]token.Token{
	token.LSS: token.GTR, token.GTR: token.LSS, token.LEQ: token.GEQ, token.GEQ: token.LEQ, token.EQL: token.EQL, token.NEQ: token.NEQ,
}

// test writes "x op 0" for an x that is one of these words.
func test(x string, op token.Token, below, zero, above string) string {
	switch op {
	case token.LSS:
		return x + " == " + below
	case token.GTR:
		return x + " == " + above
	case token.LEQ:
		return fmt.Sprintf("%s == %s || %[1]s == %[3]s", x, below, zero)
	case token.GEQ:
		return fmt.Sprintf("%s == %s || %[1]s == %[3]s", x, above, zero)
	case token.NEQ:
		return x + " != " + zero
	}
	return x + " == " + zero
}

func (c code) noteOnSwitch(s *ast.SwitchStmt) string {
	if s.Tag == nil || c.kindOf(s.Tag) != anOrder && c.kindOf(s.Tag) != anOutcome {
		return ""
	}
	for _, clause := range s.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			if !isArithmetic(e) {
				continue
			}
			if c.kindOf(s.Tag) == anOutcome {
				return fmt.Sprintf("%s is not a number: in place of case %s, write case Zero, Positive, Negative or Fuzzy.", c.Text(s.Tag), c.Text(e))
			}
			return fmt.Sprintf("%s is not −1, 0 or 1: in place of case %s, write case Less, Equal, Greater or Confused.", c.Text(s.Tag), c.Text(e))
		}
	}
	return ""
}

func (c code) noteOnConversion(call *ast.CallExpr) string {
	to, isBasic := c.Info.TypeOf(call.Fun).(*types.Basic)
	if !isBasic || !c.Info.Types[call.Fun].IsType() || to.Info()&types.IsNumeric == 0 || c.kindOf(call.Args[0]) != anOrder || c.Info.Types[call].Value != nil {
		return ""
	}
	return fmt.Sprintf("%s is %d for Less, %d for Equal, %d for Greater and %d for Confused, and never negative.%s",
		c.Text(call), game.Less, game.Equal, game.Greater, game.Confused, toSort)
}

// refuseRounded finds the 3/4 of Check(f, 3/4), which would arrive as 0.
func (c code) refuseRounded(call *ast.CallExpr) error {
	callee := typeutil.StaticCallee(c.Info, call)
	if callee == nil || callee.Pkg() == nil || callee.Pkg().Path() != vocabulary {
		return nil
	}
	parameters := callee.Signature().Params()
	for i, argument := range call.Args[:min(len(call.Args), parameters.Len())] {
		takesAny := types.Identical(parameters.At(i).Type(), types.Universe.Lookup("any").Type())
		if !takesAny || !isArithmetic(argument) {
			continue
		}
		for node := range ast.Preorder(argument) {
			if e, ok := node.(*ast.BinaryExpr); ok && (c.isRounded(e) || e.Op == token.XOR || e.Op == token.OR) {
				message := fmt.Sprintf("Go makes %s the number %s: write it in quotes, as %q", c.Text(argument), c.Info.Types[argument].Value, c.asNotation(argument))
				if exact := c.asGame(argument); strings.HasPrefix(exact, "Frac") {
					message += ", or write " + exact
				}
				return &cells.Refusal{Pos: argument.Pos(), Message: message}
			}
		}
	}
	return nil
}
