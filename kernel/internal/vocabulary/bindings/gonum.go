package bindings

import (
	"reflect"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/registry"
	"hackenbush/plots"
)

// This file mends the places where gonum would not see the methods of a cell's
// type, or could not draw the symbols of values.
func init() {
	plot.DefaultTextHandler = plots.TextHandler()
	registry.Adapt("gonum.org/v1/plot/plotutil", asPlotData)
	registry.AddProxy(reflect.TypeFor[rangedGrid]())
}

type (
	xErrors interface {
		plotter.XYer
		plotter.XErrorer
	}
	yErrors interface {
		plotter.XYer
		plotter.YErrorer
	}
	bothErrors interface {
		xErrors
		yErrors
	}
)

// asPlotData gives a cell's value the interface that a function of plotutil looks for in its ...any.
func asPlotData(function string, x any) any {
	switch {
	case celltype.Boxed(x) == nil:
		return x
	case strings.Contains(function, "Box") || strings.Contains(function, "StackedArea"):
		return firstOf(x, as[plotter.Valuer])
	}
	return firstOf(x, as[bothErrors], as[xErrors], as[yErrors], as[plotter.XYer])
}

func as[I any](x any) (any, bool) { return celltype.As[I](x) }

func firstOf(x any, assertions ...func(any) (any, bool)) any {
	for _, assert := range assertions {
		if converted, ok := assert(x); ok {
			return converted
		}
	}
	return x
}

// rangedGrid is the proxy of a grid that has the Min and Max which heat maps and
// contours look for. Their interface has no name, so no proxy is generated for it.
type rangedGrid struct{ celltype.ProxyBase }

func (g rangedGrid) Dims() (c, r int) {
	celltype.Call(g.ProxyBase, "Dims", &c, &r)
	return c, r
}

func (g rangedGrid) Z(c, r int) float64 { return g.number("Z", &c, &r) }
func (g rangedGrid) X(c int) float64    { return g.number("X", &c) }
func (g rangedGrid) Y(r int) float64    { return g.number("Y", &r) }
func (g rangedGrid) Min() float64       { return g.number("Min") }
func (g rangedGrid) Max() float64       { return g.number("Max") }

func (g rangedGrid) number(method string, arguments ...any) (x float64) {
	celltype.Call(g.ProxyBase, method, append(arguments, &x)...)
	return x
}
