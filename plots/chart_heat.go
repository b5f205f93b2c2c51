package plots

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/theme"
)

var (
	zeroShade  = color.NRGBA{0xf1, 0xee, 0xe7, 0xff}
	failedFace = chart.Face{Upper: theme.Paper, Lower: theme.Paper, Label: "?"}
)

// HeatMap draws a table over two parameters as tiles with exact labels, M across and N up. Blue is positive
// and red negative, deeper with each step in the order of the values, so that sizes of any range stay apart.
// A game that is no number has a folded corner and the colours of its two stops. A table of nothing but
// nimbers is shaded in green.
func HeatMap(ctx context.Context, t family.Table) (*plot.Plot, error) {
	if err := checkGrid(t); err != nil {
		return nil, err
	}
	values, voice := distinctValues(t), voiceOf(ctx)
	if areNimbers(values) {
		return nimberMap(voice, t, values), ctx.Err()
	}
	var levels []surreal.Number
	for _, v := range values {
		left, right := v.Stops()
		levels = append(levels, left, right)
	}
	slices.SortFunc(levels, surreal.Number.Cmp)
	levels = slices.Compact(levels)
	zero, hasZero := slices.BinarySearchFunc(levels, surreal.Number{}, surreal.Number.Cmp)
	firstPositive := zero
	if hasZero {
		firstPositive++
	}
	shades := map[surreal.Number]color.NRGBA{{}: zeroShade}
	steps := max(zero, len(levels)-firstPositive)
	for i, level := range levels {
		if i < zero {
			shades[level] = deepen(theme.Red, zero-i, steps)
		} else if i >= firstPositive {
			shades[level] = deepen(theme.Blue, i-firstPositive+1, steps)
		}
	}
	gameFace := chart.Face{Upper: theme.Tint(theme.Blue, 0.4), Lower: theme.Tint(theme.Red, 0.4), Flagged: true}
	if t.Len() > chart.ManyTiles {
		gameFace = chart.Plain(theme.Green)
	}
	p := tileChart(voice, t, voice.Say("The %s", voice.Quantity(t)), faceByValue(t, func(v value.Value) chart.Face {
		if !v.IsNumber() && !gameFace.Flagged {
			return gameFace
		}
		left, right := v.Stops()
		return chart.Face{Upper: shades[left], Lower: shades[right], Flagged: !v.IsNumber()}
	}))
	p.Legend.Add(chart.Words(voice.Quantity(t), 16))
	for _, i := range legendSteps(len(levels), min(zero, len(levels)-1)) {
		p.Legend.Add(chart.Label(value.OfSurreal(levels[i])), chart.Plain(shades[levels[i]]))
	}
	if !all(values, value.Value.IsNumber) {
		p.Legend.Add(voice.Say("not a number"), gameFace)
	}
	return explainFailures(voice, p, t), ctx.Err()
}

// deepen returns one of so many shades, all light enough to carry dark labels.
func deepen(c color.NRGBA, step, steps int) color.NRGBA {
	return theme.Tint(c, 0.1+0.52*float64(step)/float64(steps))
}

// legendSteps picks a few of the indices below count, highest first, with both ends and must among them.
func legendSteps(count, must int) []int {
	const most = 11
	stride := max(1, (count+most-3)/(most-2))
	if count <= most {
		stride = 1
	}
	var steps []int
	for i := count - 1; i >= 0; i-- {
		clearOfEnds := 2*i > stride && 2*(count-1-i) > stride
		if i == 0 || i == count-1 || i == must || (i-must)%stride == 0 && clearOfEnds {
			steps = append(steps, i)
		}
	}
	return steps
}

func nimberMap(voice chart.Voice, t family.Table, nimbers []value.Value) *plot.Plot {
	slices.SortFunc(nimbers, func(a, b value.Value) int {
		m, _ := nimValue(a)
		n, _ := nimValue(b)
		return cmp.Compare(m, n)
	})
	faces := map[value.Value]chart.Face{}
	for i, v := range nimbers {
		faces[v] = chart.Plain(deepen(theme.Green, i+1, len(nimbers)))
	}
	faces[value.Value{}] = chart.Plain(zeroShade)
	p := tileChart(voice, t, voice.Say("The %s", voice.Quantity(t)), faceByValue(t, func(v value.Value) chart.Face { return faces[v] }))
	p.Legend.Add(voice.Say("nimber"))
	for _, i := range legendSteps(len(nimbers), 0) {
		p.Legend.Add(chart.Label(nimbers[i]), faces[nimbers[i]])
	}
	return explainFailures(voice, p, t)
}

// outcomeKeys differ in lightness too, for the sake of a photocopier.
var outcomeKeys = [...]struct {
	name string
	face chart.Face
}{
	game.Positive: {"Black wins", chart.Plain(theme.Tint(theme.Blue, 0.58))},
	game.Negative: {"Red wins", chart.Plain(theme.Tint(theme.Red, 0.45))},
	game.Zero:     {"starter loses", chart.Plain(zeroShade)},
	game.Fuzzy:    {"starter wins", chart.Plain(theme.Tint(theme.Green, 0.3))},
}

// OutcomeMap is like [HeatMap], but colours each tile by who wins.
func OutcomeMap(ctx context.Context, t family.Table) (*plot.Plot, error) {
	lost := t.Filter(func(r family.Row) bool { _, known := r.Outcome(); return !known })
	if lost.Len() == t.Len() || len(t.Parameters()) != 2 {
		return nil, checkGrid(t)
	}
	valued := faceByValue(t, func(v value.Value) chart.Face { return outcomeKeys[v.Outcome()].face })
	voice := voiceOf(ctx)
	p := tileChart(voice, t, voice.Say("The winner"), func(r family.Row) chart.Face {
		if outcome, known := r.Outcome(); known && r.Problem != "" {
			return outcomeKeys[outcome].face
		}
		return valued(r)
	})
	for _, outcome := range []game.Outcome{game.Positive, game.Zero, game.Fuzzy, game.Negative} {
		p.Legend.Add(voice.Word(outcomeKeys[outcome].name), outcomeKeys[outcome].face)
	}
	return explainFailures(voice, p, lost), ctx.Err()
}

func checkGrid(t family.Table) error {
	if n := len(t.Parameters()); n != 2 && t.Len() > 0 {
		return fmt.Errorf("a heat map needs a table over two parameters, and this one has %d", n)
	}
	return checkTables(t)
}

// faceByValue gives each row the face of its value, and asks for that of each distinct value once.
func faceByValue(t family.Table, face func(value.Value) chart.Face) func(family.Row) chart.Face {
	faces := map[value.Value]chart.Face{}
	for _, v := range distinctValues(t) {
		f := face(v)
		if t.Len() <= chart.ManyTiles {
			f.Label = strings.ReplaceAll(chart.Label(v), " ", "")
		}
		faces[v] = f
	}
	return func(r family.Row) chart.Face {
		if r.Problem != "" {
			return failedFace
		}
		return faces[r.Value]
	}
}

// tileChart lays out one tile for each row.
func tileChart(voice chart.Voice, t family.Table, subject string, face func(family.Row) chart.Face) *plot.Plot {
	left, right, bottom, top := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for i := range t.Len() {
		r := t.Row(i)
		left, right, bottom, top = min(left, r.M), max(right, r.M), min(bottom, r.N), max(top, r.N)
	}
	x, y := chart.FitParameter(left, right, 0.5), chart.FitParameter(bottom, top, 0.5)
	tiles := make(chart.Tiles, t.Len())
	for i := range tiles {
		r := t.Row(i)
		tiles[i] = chart.Tile{X: x.Place(chart.Int(r.M)), Y: y.Place(chart.Int(r.N)), Face: face(r)}
	}
	p := chart.New(cmp.Or(t.Title(), voice.Say("%s by %s and %s", subject, t.Parameters()[0], t.Parameters()[1])))
	p.Add(tiles)
	x.Apply(&p.X, chart.Words(t.Parameters()[0], 50), voice)
	y.Apply(&p.Y, chart.Words(t.Parameters()[1], 30), voice)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Padding, axis.Color, axis.Tick.Length = 1, color.Transparent, 2
	}
	return p
}

func explainFailures(voice chart.Voice, p *plot.Plot, t family.Table) *plot.Plot {
	if failures([]family.Table{t}) > 0 {
		p.Legend.Add(voice.Word(kindNames[chart.Missing]), failedFace)
	}
	return p
}
