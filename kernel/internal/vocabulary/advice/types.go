package advice

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells"
)

// OnTypes returns advice on a fault that the type checker found, or "".
func OnTypes(checked cells.Code, at token.Pos, message string) string {
	c := code{checked}
	path := c.pathTo(at)
	if len(path) == 0 {
		return ""
	}
	for _, advise := range []func([]ast.Node, string) string{c.onOperator, c.onArgument, c.onCall} {
		if advice := advise(path, message); advice != "" {
			return advice
		}
	}
	return ""
}

// pathTo returns the nodes that hold a position, from the outermost in.
func (c code) pathTo(at token.Pos) (path []ast.Node) {
	for _, item := range c.Items {
		ast.Inspect(item, func(node ast.Node) bool {
			holds := node != nil && node.Pos() <= at && at < node.End()
			if holds {
				path = append(path, node)
			}
			return holds
		})
	}
	return path
}

var operatorFault = regexp.MustCompile(`^invalid operation|^cannot convert .* to type|overflows`)

// onOperator rewrites the whole of an expression such as g + h < 1/2.
func (c code) onOperator(path []ast.Node, message string) string {
	if assignment, ok := path[0].(*ast.AssignStmt); ok && strings.HasPrefix(message, "cannot assign to") && assignment.Tok == token.ASSIGN {
		if text, k := c.rewrite(&ast.BinaryExpr{X: assignment.Lhs[0], Op: token.EQL, Y: assignment.Rhs[0]}); k != other {
			return fmt.Sprintf("In Go, == asks whether two things are equal. Write %s.", text)
		}
	}
	if !operatorFault.MatchString(message) {
		return ""
	}
	advice := ""
	for _, node := range slices.Backward(path) {
		switch node := node.(type) {
		case *ast.BinaryExpr, *ast.UnaryExpr, *ast.ParenExpr:
			if text, k := c.rewrite(node.(ast.Expr)); k != other && text != c.Text(node) {
				advice = fmt.Sprintf("In Go, write %s.", text)
				continue
			}
		case *ast.AssignStmt:
			if node.Tok >= token.ADD_ASSIGN && node.Tok <= token.QUO_ASSIGN {
				if text, k := c.rewrite(&ast.BinaryExpr{X: node.Lhs[0], Op: node.Tok - token.ADD_ASSIGN + token.ADD, Y: node.Rhs[0]}); k != other {
					return fmt.Sprintf("In Go, write %s = %s.", c.Text(node.Lhs[0]), text)
				}
			}
		}
		if advice != "" {
			break
		}
	}
	return advice
}

var methods = map[token.Token]string{token.ADD: "Add", token.SUB: "Sub", token.MUL: "Mul", token.QUO: "Div", token.XOR: "Pow"}

// rewrite puts the vocabulary's functions in place of operators on values and
// positions. The kind is other if e has nothing to do with them.
func (c code) rewrite(e ast.Expr) (string, kind) {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return c.rewrite(e.X)
	case *ast.UnaryExpr:
		switch x, k := c.rewrite(e.X); {
		case e.Op == token.SUB && k == aGame:
			return x + ".Neg()", k
		case e.Op == token.SUB && k == aPosition:
			return "Neg(" + x + ")", k
		}
	case *ast.BinaryExpr:
		return c.rewriteBinary(e)
	}
	return c.Text(e), c.kindOf(e)
}

func (c code) rewriteBinary(e *ast.BinaryExpr) (string, kind) {
	x, xKind := c.rewrite(e.X)
	y, yKind := c.rewrite(e.Y)
	if k := max(xKind, yKind); k > aPosition {
		return c.rewriteWord(e, k)
	}
	if xKind == other && yKind == other || methods[e.Op] == "" && mirrored[e.Op] == 0 {
		return c.Text(e), other
	}
	if xKind == other {
		x, xKind = c.asPosition(e.X)
	}
	if yKind == other {
		y, yKind = c.asPosition(e.Y)
	}
	valueOf := func(text string, k kind) string {
		if k == aGame {
			return text
		}
		return "Value(" + text + ")"
	}
	switch hasFigure := xKind == aPosition || yKind == aPosition; {
	case xKind == other || yKind == other:
		return c.Text(e), other
	case e.Op == token.EQL || e.Op == token.NEQ:
		return fmt.Sprintf("%s %s %s", valueOf(x, xKind), e.Op, valueOf(y, yKind)), anOrder
	case mirrored[e.Op] != 0:
		return test(fmt.Sprintf("Compare(%s, %s)", x, y), e.Op, "Less", "Equal", "Greater"), anOrder
	case hasFigure && e.Op == token.ADD:
		return fmt.Sprintf("Sum(%s, %s)", x, y), aPosition
	case hasFigure && e.Op == token.SUB:
		return fmt.Sprintf("Sum(%s, Neg(%s))", x, y), aPosition
	}
	return fmt.Sprintf("%s.%s(%s)", valueOf(x, xKind), methods[e.Op], valueOf(y, yKind)), aGame
}

var words = map[kind]map[string]string{
	anOrder:   {"less": "Less", "<": "Less", "-1": "Less", "equal": "Equal", "=": "Equal", "greater": "Greater", ">": "Greater", "confused": "Confused", "||": "Confused"},
	anOutcome: {"zero": "Zero", "positive": "Positive", "negative": "Negative", "-1": "Negative", "fuzzy": "Fuzzy"},
	aColor: {
		"black": "Black", "blue": "Black", "left": "Black", "l": "Black", "preto": "Black", "azul": "Black",
		"red": "Red", "right": "Red", "r": "Red", "vermelho": "Red", "green": "Green", "g": "Green", "verde": "Green",
	},
}

func (c code) word(e ast.Expr, k kind) string {
	return words[k][strings.ToLower(strings.Trim(c.Text(e), "\"`"))]
}

// rewriteWord turns Outcome(f) == "zero" into Outcome(f) == Zero.
func (c code) rewriteWord(e *ast.BinaryExpr, k kind) (string, kind) {
	if c.Text(e.Y) == "Zero" && c.kindOf(e.X) == anOrder {
		return fmt.Sprintf("%s %s Equal", c.Text(e.X), e.Op), k
	}
	if k == anOutcome && (c.kindOf(e.X) == aGame || c.kindOf(e.X) == aPosition) {
		return fmt.Sprintf("Outcome(%s) %s %s", c.Text(e.X), e.Op, c.Text(e.Y)), k
	}
	if word := c.word(e.Y, k); word != "" && (e.Op == token.EQL || e.Op == token.NEQ) {
		return fmt.Sprintf("%s %s %s", c.Text(e.X), e.Op, word), k
	}
	return c.Text(e), other
}

// asNotation writes Go's arithmetic as the value notation that was meant.
func (c code) asNotation(e ast.Expr) string {
	text := strings.ReplaceAll(strings.ReplaceAll(c.Text(e), "*", "×"), "^", "**")
	if strings.Contains(text, "|") && !strings.HasPrefix(text, "(") {
		return "{" + text + "}"
	}
	return text
}

// asGame writes arithmetic as a Game.
func (c code) asGame(e ast.Expr) string {
	if digits, ok := literal(e); ok {
		return "Int(" + digits + ")"
	}
	if quotient, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && quotient.Op == token.QUO {
		above, isAbove := literal(quotient.X)
		if below, isBelow := literal(quotient.Y); isAbove && isBelow {
			return fmt.Sprintf("Frac(%s, %s)", above, below)
		}
	}
	return fmt.Sprintf("Value(%q)", c.asNotation(e))
}

// asPosition writes a Go number or string as the value or figure that it stands for.
func (c code) asPosition(e ast.Expr) (string, kind) {
	if isArithmetic(e) {
		return c.asGame(e), aGame
	}
	text, isText := c.stringOf(e)
	basic, _ := c.Info.TypeOf(e).(*types.Basic)
	switch {
	case isText && isValue(text):
		return "Value(" + c.Text(e) + ")", aGame
	case isText || basic != nil && basic.Info()&types.IsString != 0:
		return "Fig(" + c.Text(e) + ")", aPosition
	case basic == nil || basic.Info()&types.IsInteger == 0:
		return c.Text(e), other
	}
	if quotient, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && quotient.Op == token.QUO {
		return fmt.Sprintf("Frac(%s, %s)", c.Text(quotient.X), c.Text(quotient.Y)), aGame
	}
	return "Int(" + c.Text(e) + ")", aGame
}

func (c code) stringOf(e ast.Expr) (string, bool) {
	if lit, ok := ast.Unparen(e).(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	if v := c.Info.Types[e].Value; v != nil && v.Kind() == constant.String {
		return constant.StringVal(v), true
	}
	return "", false
}

func isValue(text string) bool {
	_, err := notation.Check(text, nil)
	return err == nil
}

// isFigure leaves out a text with a value in it, which might take long to work out.
func isFigure(text string) bool {
	if len(text) > 1000 || strings.Contains(strings.ToLower(text), "value") {
		return false
	}
	_, err := position.Parse(context.Background(), text)
	return err == nil
}

var numbers = regexp.MustCompile(`^\d+(, *\d+)*$`)

var wantedType = regexp.MustCompile(`^cannot use .* as (hb\.Position|hb\.Game|game\.Color|hb\.Color|string|int) value`)

// onArgument is for an expression that is of the wrong type where it stands.
func (c code) onArgument(path []ast.Node, message string) string {
	wanted := wantedType.FindStringSubmatch(message)
	if wanted == nil {
		return ""
	}
	e, parent := misfit(path)
	if e == nil {
		return ""
	}
	call, _ := parent.(*ast.CallExpr)
	text, isText := c.stringOf(e)
	instead := ""
	switch k := c.kindOf(e); wanted[1] {
	case "hb.Position", "hb.Game":
		if instead, k = c.asPosition(e); c.kindOf(e) == aPosition {
			k = aPosition
		}
		if k == aPosition && wanted[1] == "hb.Game" {
			instead = "Value(" + instead + ")"
		}
	case "game.Color", "hb.Color":
		if instead = c.word(e, aColor); instead == "" && isText && isFigure(text) && call != nil && len(call.Args) == 1 {
			return fmt.Sprintf("A colour is Black, Red or Green. For a figure in letters, write Fig(%s).", c.Text(e))
		}
		if instead == "" {
			return "A colour is Black, Red or Green, with no quotes."
		}
	case "string":
		if at := slices.Index(argumentsIn(call), e); at > 0 && call.Args[at-1].End()+1 == e.Pos() && decimal.MatchString(c.Text(e)) && isArithmetic(call.Args[at-1]) {
			return fmt.Sprintf(`Write a decimal with a point, and in quotes: "%s.%s".`, c.Text(call.Args[at-1]), c.Text(e))
		} else if isArithmetic(e) {
			instead = strconv.Quote(c.Text(e))
		} else if call != nil && c.Text(call.Fun) == "Save" && len(call.Args) == 2 {
			return fmt.Sprintf("The thing comes first and the file name second. Write Save(%s, %s).", c.Text(e), c.Text(call.Args[0]))
		} else if call != nil && c.Text(call.Fun) == "Fig" && k != other {
			return fmt.Sprintf("%s is a position already: use it with no Fig.", c.Text(e))
		}
	case "int":
		if call != nil && c.Text(call.Fun) == "Int" && (isArithmetic(e) || isText) {
			return fmt.Sprintf("Int takes a whole number. Write Value(%q).", cmp.Or(text, c.asNotation(e)))
		}
		if k == anOrder {
			return "A comparison gives Less, Equal, Greater or Confused, and not a number." + toSort
		}
		if isText && numbers.MatchString(text) {
			instead = text
		}
	}
	if instead == "" || instead == c.Text(e) {
		return ""
	}
	if call == nil || len(c.Text(call)) > 80 || strings.Count(c.Text(call), c.Text(e)) > 1 {
		return fmt.Sprintf("In place of %s, write %s.", c.Text(e), instead)
	}
	return fmt.Sprintf("Write %s.", strings.Replace(c.Text(call), c.Text(e), instead, 1))
}

func argumentsIn(call *ast.CallExpr) []ast.Expr {
	if call == nil {
		return nil
	}
	return call.Args
}

// misfit returns the innermost whole argument, element or assigned value on a path, and what holds it.
func misfit(path []ast.Node) (ast.Expr, ast.Node) {
	for i := len(path) - 1; i > 0; i-- {
		e, _ := path[i].(ast.Expr)
		switch parent := path[i-1].(type) {
		case *ast.CallExpr:
			if slices.Contains(parent.Args, e) {
				return e, parent
			}
		case *ast.CompositeLit, *ast.KeyValueExpr, *ast.AssignStmt, *ast.ValueSpec, *ast.ReturnStmt:
			return e, parent
		}
	}
	return nil, nil
}

// onCall is for a call whose arguments do not fit its function.
func (c code) onCall(path []ast.Node, message string) string {
	for _, node := range slices.Backward(path) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch name := c.Text(call.Fun); {
		case strings.Contains(message, "in call to Tabulate,"):
			return "Tabulate takes a function such as func(n int) Position { return Nim(n) }. For a number, return Int(n)."
		case strings.Contains(message, "in call to Tabulate2,"):
			return "Tabulate2 takes a function such as func(m, n int) Position { return Nim(m, n) }."
		case name == "Value" && len(call.Args) == 2 && decimal.MatchString(c.Text(call.Args[0])+c.Text(call.Args[1])):
			return fmt.Sprintf(`Write a decimal with a point, and in quotes: Value("%s.%s").`, c.Text(call.Args[0]), c.Text(call.Args[1]))
		case name == "Frac" && len(call.Args) == 1 && strings.HasPrefix(c.Text(call.Args[0]), `"`):
			return fmt.Sprintf("Write %s.", "Value("+c.Text(call.Args[0])+")")
		case name == "Frac" && len(call.Args) == 1 && isArithmetic(call.Args[0]):
			return fmt.Sprintf("Write %s.", c.asGame(call.Args[0]))
		case strings.Contains(message, "Game does not satisfy cmp.Ordered"), strings.Contains(message, "Position does not satisfy cmp.Ordered"),
			strings.HasPrefix(name, "slices.Sort") && strings.Contains(message, "Order"), strings.HasPrefix(name, "sort.") && strings.Contains(message, "[]hb."):
			if len(call.Args) > 0 {
				return fmt.Sprintf("To put values in order, write Sorted(%s).", c.Text(call.Args[0]))
			}
		case (name == "max" || name == "min") && len(call.Args) > 0 && c.kindOf(call.Args[0]) == aGame:
			return "Values are compared with Compare(g, h)." + toSort
		case strings.Contains(message, "cannot convert") && len(call.Args) == 1 && c.kindOf(call.Args[0]) == aGame:
			return fmt.Sprintf("For a number as a float, write x, _ := %s.Rat().Float64(). For text, write %[1]s.String().", c.Text(call.Args[0]))
		}
	}
	return ""
}
