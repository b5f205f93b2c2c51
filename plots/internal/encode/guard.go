package encode

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/typeset"
)

// Draw records a plot, with a margin of its background around it. The plot is
// not changed. Axes on which gonum would panic or hang are mended or refused,
// and any other panic becomes the error.
func (s *Scene) Draw(original *plot.Plot, margin vg.Length) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			err = cause
		default:
			err = fmt.Errorf("%v", cause)
		}
	}()
	p := *original
	if p.TextHandler == nil && p.X.Scale == nil {
		return errors.New("it was not made by plot.New")
	}
	if err := mend(&p.X); err != nil {
		return fmt.Errorf("its x axis %w", err)
	}
	if err := mend(&p.Y); err != nil {
		return fmt.Errorf("its y axis %w", err)
	}
	for _, style := range []*text.Style{
		&p.Title.TextStyle, &p.Legend.TextStyle, &p.X.Label.TextStyle, &p.X.Tick.Label, &p.Y.Label.TextStyle, &p.Y.Tick.Label,
	} {
		if plain, ok := style.Handler.(text.Plain); ok {
			style.Handler = typeset.Handler{Plain: plain}
		}
	}
	page := draw.New(s)
	if p.BackgroundColor != nil {
		page.SetColor(p.BackgroundColor)
		page.Fill(page.Path())
		p.BackgroundColor = nil
	}
	p.Draw(draw.Crop(page, margin, -margin, margin, -margin))
	return nil
}

// mend gives an axis a range with some width, and a scale and ticks that can cope with it.
func mend(a *plot.Axis) error {
	if a.Scale == nil {
		a.Scale = plot.LinearScale{}
	}
	if a.Tick.Marker == nil {
		a.Tick.Marker = plot.DefaultTicks{}
	}
	logarithmic := isLogarithmic(a.Scale)
	if err := mendRange(a, logarithmic); err != nil {
		return err
	}
	size, width := max(math.Abs(a.Min), math.Abs(a.Max)), a.Max-a.Min
	if math.IsInf(width, 0) {
		a.Scale = halved{a.Scale}
	}
	hopeless := width > 1e300 && !logarithmic || width < size*1e-12
	switch a.Tick.Marker.(type) {
	case plot.ConstantTicks:
	case plot.LogTicks, *plot.LogTicks:
		if a.Min <= 0 {
			return fmt.Errorf("has logarithmic ticks, but reaches %g: every value must be above 0", a.Min)
		}
		if decades := math.Log10(a.Max) - math.Log10(a.Min); decades < 2 || decades > 12 || a.Min < 1e-300 || a.Max > 1e300 {
			a.Tick.Marker = plot.TickerFunc(powerTicks)
		}
	case plot.DefaultTicks, *plot.DefaultTicks:
		if size > 1e15 || width < 1e-9 || width < size*1e-5 {
			a.Tick.Marker = plot.TickerFunc(roundTicks)
		}
	default:
		if hopeless {
			a.Tick.Marker = plot.TickerFunc(roundTicks)
		}
	}
	return nil
}

func mendRange(a *plot.Axis, logarithmic bool) error {
	switch {
	case math.IsInf(a.Min, 1) && math.IsInf(a.Max, -1): // no data
		a.Min, a.Max = 0, 1
		if logarithmic {
			a.Min, a.Max = 1, 10
		}
	case math.IsNaN(a.Min) || math.IsNaN(a.Max):
		return fmt.Errorf("runs from %g to %g, which is not a range of numbers", a.Min, a.Max)
	}
	for _, end := range []*float64{&a.Min, &a.Max} {
		if math.IsInf(*end, 0) { // only the other end was set; gonum reads this as 0
			*end = 0
		}
	}
	a.Min, a.Max = min(a.Min, a.Max), max(a.Min, a.Max)
	if logarithmic && a.Min <= 0 {
		return fmt.Errorf("is logarithmic, but reaches %g: every value must be above 0", a.Min)
	}
	if a.Min == a.Max {
		below, above := max(1, math.Abs(a.Min)/10), max(1, math.Abs(a.Min)/10)
		if logarithmic {
			below, above = a.Min/2, a.Min
		}
		a.Min, a.Max = max(a.Min-below, -math.MaxFloat64), min(a.Max+above, math.MaxFloat64)
	}
	return nil
}

func isLogarithmic(scale plot.Normalizer) bool {
	switch scale := scale.(type) {
	case plot.LogScale, *plot.LogScale:
		return true
	case plot.InvertedScale:
		return isLogarithmic(scale.Normalizer)
	}
	return false
}

// halved is a scale for a range whose width overflows.
type halved struct{ plot.Normalizer }

func (h halved) Normalize(low, high, x float64) float64 {
	return h.Normalizer.Normalize(low/2, high/2, x/2)
}

// roundTicks marks a few round numbers in any range, or else just its ends.
func roundTicks(low, high float64) []plot.Tick {
	fifth := high/5 - low/5
	size := max(math.Abs(low), math.Abs(high))
	if fifth < 1e-300 || fifth < size*1e-14 {
		return []plot.Tick{tick(low, -1), tick(high, -1)}
	}
	step := math.Pow10(int(math.Floor(math.Log10(fifth))))
	for _, factor := range []float64{2, 2.5, 2} {
		if step < fifth*0.99 {
			step *= factor
		}
	}
	var ticks []plot.Tick
	for n := math.Ceil(low / step); n <= math.Floor(high/step); n++ {
		ticks = append(ticks, tick(n*step+0, 15))
	}
	return ticks
}

// powerTicks marks up to eight powers of ten, or round numbers in a range too narrow for two.
func powerTicks(low, high float64) []plot.Tick {
	first, last := int(math.Ceil(math.Log10(low)-1e-9)), int(math.Floor(math.Log10(high)+1e-9))
	if last <= first {
		return roundTicks(low, high)
	}
	var ticks []plot.Tick
	for power := first; power <= last; power += (last-first)/8 + 1 {
		ticks = append(ticks, tick(math.Pow10(power), 3))
	}
	return ticks
}

func tick(value float64, digits int) plot.Tick {
	return plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'g', digits, 64)}
}
