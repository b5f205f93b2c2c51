package drawing

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"gonum.org/v1/plot"

	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A Rider is a position to be carried by a number line.
type Rider struct {
	Position position.Position
	Name     string
	Value    value.Value
	Spot     chart.Spot
}

const (
	lineWidth   = 660
	leastLine   = 420
	columnGap   = 3
	tallestPile = 5
)

// A column is the riders of one value, piled up over its label.
type column struct {
	spot   chart.Spot
	sketch *linework.Sketch
}

// NumberLine draws riders, which come in order of value, with a thread from
// each to its place. If they do not fit on one line, stalks are pressed
// together, and other figures go on to further lines.
func NumberLine(ctx context.Context, riders []Rider, palette Palette) (*linework.Sketch, error) {
	var columns []column
	var width float64
	pressable := !slices.ContainsFunc(riders, func(r Rider) bool { return r.Spot.Kind != chart.Real || !isStalk(r.Position) })
	for rest := riders; len(rest) > 0; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		equal := 1
		for equal < len(rest) && rest[equal].Value == rest[0].Value {
			equal++
		}
		c := column{rest[0].Spot, pile(rest[:equal], palette)}
		columns, rest = append(columns, c), rest[equal:]
		if width += c.sketch.Box().Width() + columnGap; pressable && width > lineWidth {
			return stacked(combs(riders, palette)), nil
		}
	}
	var lines []*linework.Sketch
	for len(columns) > 0 {
		share := width/float64(int(width/lineWidth)+1) + 1 // the lines are about equally full
		count, used := 0, 0.0
		for ; count < len(columns) && used < share-2; count++ {
			used += columns[count].sketch.Box().Width() + columnGap
		}
		if width-used < 1 || used < 1 {
			count = len(columns)
		}
		lines, columns, width = append(lines, carry(columns[:count], used)), columns[count:], width-used
	}
	return stacked(lines), nil
}

func stacked(lines []*linework.Sketch) *linework.Sketch {
	var s linework.Sketch
	for _, line := range lines {
		s.Add(line, complex(0, s.Box().Bottom-14-line.Box().Top))
	}
	return &s
}

// pile stands on the line y = 0, about x = 0.
func pile(riders []Rider, palette Palette) *linework.Sketch {
	s := &linework.Sketch{}
	s.Add(number(smallFont, chart.Label(riders[0].Value)), 10i)
	s.Reserve(linework.Box{Top: 20})
	for _, r := range riders[:min(len(riders), tallestPile)] {
		picture := &linework.Sketch{}
		if r.Position != position.Of(position.Value{Value: r.Value}) { // a bare value is its label
			picture = Arrange(r.Position, true).Stage(Style{Palette: palette, Small: true}).Flat()
		}
		picture = Captioned(picture, typeset.Shorten(r.Name, 16), true)
		s.Add(picture, complex(-picture.Box().Middle(), s.Box().Top+5-picture.Box().Bottom))
	}
	if more := len(riders) - tallestPile; more > 0 {
		s.Text(asideFont, complex(0, s.Box().Top+8), "+"+strconv.Itoa(more))
	}
	return s
}

// carry draws one line under some columns that need this much width.
func carry(columns []column, width float64) *linework.Sketch {
	width = max(min(2*width, lineWidth), width, leastLine)
	spots, wishes, widths := make([]chart.Spot, len(columns)), make([]float64, len(columns)), make([]float64, len(columns))
	for i, c := range columns {
		spots[i] = c.spot
	}
	s := &linework.Sketch{}
	line := newRuler(s, spots, width)
	for i, c := range columns {
		wishes[i], widths[i] = line.mark(c.spot, 2.2), c.sketch.Box().Width()+columnGap
	}
	places := apart(wishes, widths, -10, width+10)
	rise := 12.0
	for i := range places {
		rise = max(rise, min(12+max(places[i]-wishes[i], wishes[i]-places[i])/2.5, 56))
	}
	for i, c := range columns {
		s.Add(c.sketch, complex(places[i]-c.sketch.Box().Middle(), rise))
		s.Line(thread(0.5), complex(places[i], rise-1), complex(wishes[i], 0))
	}
	return s
}

func thread(width float64) linework.Pen {
	return linework.Pen{Name: "thread", Layer: haloLayer, Color: theme.Tint(theme.Muted, 2.0/3), Width: width}
}

// apart moves things of some widths as little as it can from their wished
// places, keeping their order, so that they do not overlap and stay between two
// ends. It pools neighbours that collide, as isotonic regression does.
func apart(wishes, widths []float64, left, right float64) []float64 {
	type pool struct {
		count int
		sum   float64
	}
	var pools []pool
	packed := make([]float64, len(wishes)) // the places with no room between
	var total float64
	for i, wish := range wishes {
		packed[i], total = total+widths[i]/2, total+widths[i]
		p := pool{1, wish - packed[i]}
		for last := len(pools) - 1; last >= 0 && pools[last].sum/float64(pools[last].count) > p.sum/float64(p.count); last-- {
			p, pools = pool{p.count + pools[last].count, p.sum + pools[last].sum}, pools[:last]
		}
		pools = append(pools, p)
	}
	var places []float64
	for _, p := range pools {
		shift := max(left, min(p.sum/float64(p.count), right-total))
		for range p.count {
			places = append(places, packed[len(places)]+shift)
		}
	}
	return places
}

// A ruler is a drawn axis with exact ticks.
type ruler struct {
	sketch           *linework.Sketch
	scale            chart.Linear
	low, high, width float64
}

// beyond is how far past the ends of a ruler the infinite numbers stand.
const beyond = 26

func newRuler(s *linework.Sketch, spots []chart.Spot, width float64) ruler {
	var numbers []*big.Rat
	left, right := -12.0, width+12
	for _, spot := range spots {
		switch spot.Kind {
		case chart.Above:
			right = width + beyond + 14
		case chart.Below:
			left = -beyond - 14
		default:
			numbers = append(numbers, spot.Low, spot.High)
		}
	}
	scale := chart.FitValues(numbers)
	var a plot.Axis
	scale.Apply(&a, "value", nil)
	r := ruler{s, scale, a.Min, a.Max, width}
	axis(s, left, right)
	for _, tick := range scale.Ticks(a.Min, a.Max) {
		at := complex(r.across(tick.Value), 0)
		s.Line(axisPen, at, at-4i)
		s.Add(number(asideFont, tick.Label), at-15i)
	}
	if a.Label.Text != "value" { // the ticks count from an origin
		s.Text(asideFont, complex(width/2, -34), a.Label.Text)
	}
	return r
}

func (r ruler) across(coordinate float64) float64 {
	return r.width * (coordinate - r.low) / (r.high - r.low)
}

// mark draws a spot, and returns its middle. Only a real number gets a solid dot.
func (r ruler) mark(spot chart.Spot, radius float64) float64 {
	other := linework.Pen{Color: theme.Green}
	if spot.Low == nil {
		x, gap := -float64(beyond), -beyond/2.0
		if spot.Kind == chart.Above {
			x, gap = r.width+beyond, r.width+beyond/2
		}
		axisBreak(r.sketch, gap)
		ring(r.sketch, other, complex(x, 0), radius+1.3)
		return x
	}
	low, high := r.across(r.scale.Place(spot.Low)), r.across(r.scale.Place(spot.High))
	if spot.Kind == chart.Real {
		r.sketch.Disc(linework.Pen{Name: "number", Layer: jointLayer + 1, Color: theme.Ink}, complex(low, 0), radius)
		return low
	}
	if spot.Kind == chart.Hot {
		r.sketch.Line(linework.Pen{Name: "hot band", Layer: backLayer, Color: theme.Tint(theme.Green, 0.3), Width: 7}, complex(low, 0), complex(high, 0))
		ring(r.sketch, other, complex(high, 0), radius+2)
	}
	ring(r.sketch, other, complex(low, 0), radius+2)
	return (low + high) / 2
}
