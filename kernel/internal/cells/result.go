package cells

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"math"
	"reflect"
	"regexp"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/stdlib"
)

// Result is the value of a cell's last expression.
type Result struct {
	// Shown is false if there is nothing to show.
	Shown bool
	// Value is a []any if the expression has several values.
	Value any
	// Text is what fmt.Println prints of it, less the newline.
	Text     string
	Constant bool
}

var printsItself = regexp.MustCompile(`^fmt\.(Print|Fprint)(f|ln)?$`)

// result runs on the cell's goroutine, since it may call the cell's methods.
func (p *prepared) result() Result {
	var values []any
	for _, variable := range p.results {
		values = append(values, variable.Interface())
	}
	if exact := p.cell.Constant(); exact != nil && values == nil {
		values = append(values, untypedValue(exact, p.cell.Info.TypeOf(p.cell.Last)))
	}
	if call, ok := ast.Unparen(p.cell.Last).(*ast.CallExpr); ok {
		values = p.withoutError(call, values)
	}
	if len(values) == 0 {
		return Result{}
	}
	result := Result{Shown: true, Value: values, Text: strings.TrimSuffix(stdlib.Sprintln(values...), "\n"), Constant: p.cell.Constant() != nil}
	if len(values) == 1 {
		result.Value = values[0]
	}
	if len(p.results) == 1 && len(values) == 1 && p.results[0].Type.Kind() == reflect.Func && strings.HasPrefix(result.Text, "0x") {
		// A function's address says nothing, and its type shows that it was not called.
		result.Text = types.TypeString(p.cell.Results[0].Type().Underlying(), func(*types.Package) string { return "" })
	}
	return result
}

// withoutError drops a call's last result if it is a nil error, and fails the cell for any other that comes with a value.
func (p *prepared) withoutError(call *ast.CallExpr, values []any) []any {
	last := len(values) - 1
	if last < 0 || p.cell.Constant() != nil || !types.Identical(p.cell.Results[last].Type(), types.Universe.Lookup("error").Type()) {
		return values
	}
	if err, failed := values[last].(error); failed && last > 0 {
		fail.Fail(err)
	} else if failed {
		return values
	}
	if callee := typeutil.StaticCallee(p.cell.Info, call); callee != nil && printsItself.MatchString(callee.FullName()) {
		return nil
	}
	return values[:last]
}

// untypedValue gives a constant its default type, or *big.Int if no integer type holds it.
func untypedValue(exact constant.Value, t types.Type) any {
	switch t.(*types.Basic).Kind() {
	case types.UntypedBool:
		return constant.BoolVal(exact)
	case types.UntypedString:
		return constant.StringVal(exact)
	case types.UntypedComplex:
		re, _ := constant.Float64Val(constant.Real(exact))
		im, _ := constant.Float64Val(constant.Imag(exact))
		return complex(re, im)
	case types.UntypedFloat:
		if rounded, _ := constant.Float64Val(exact); !math.IsInf(rounded, 0) {
			return rounded
		}
		fail.Fail(fmt.Errorf("the constant %v overflows float64", exact))
	}
	n, fits := constant.Int64Val(constant.ToInt(exact))
	switch {
	case !fits:
		return constant.Val(constant.ToInt(exact))
	case t == types.Typ[types.UntypedRune] && int64(rune(n)) == n:
		return rune(n)
	}
	return int(n)
}
