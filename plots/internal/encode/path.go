package encode

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// A point is on the page, in points from its bottom left corner.
type point struct{ x, y float64 }

func (p point) within(reach float64) bool { return math.Abs(p.x) <= reach && math.Abs(p.y) <= reach }

func (p point) finite() bool { return p.within(math.MaxFloat64) }

// toward goes a fraction of the way to q, without overflow.
func (p point) toward(q point, t float64) point {
	return point{p.x*(1-t) + q.x*t, p.y*(1-t) + q.y*t}
}

type transform struct{ xx, xy, yx, yy, x, y float64 }

func rotation(radians float64) transform {
	sin, cos := math.Sincos(radians)
	return transform{xx: cos, xy: -sin, yx: sin, yy: cos}
}

// after returns the transform that applies u and then t.
func (t transform) after(u transform) transform {
	origin := t.apply(vg.Point{X: vg.Length(u.x), Y: vg.Length(u.y)})
	return transform{
		t.xx*u.xx + t.xy*u.yx, t.xx*u.xy + t.xy*u.yy,
		t.yx*u.xx + t.yy*u.yx, t.yx*u.xy + t.yy*u.yy,
		origin.x, origin.y,
	}
}

func (t transform) apply(p vg.Point) point {
	x, y := p.X.Points(), p.Y.Points()
	return point{t.xx*x + t.xy*y + t.x, t.yx*x + t.yy*y + t.y}
}

func (t transform) scale() float64 { return math.Sqrt(math.Abs(t.xx*t.yy - t.xy*t.yx)) }

func (t transform) keepsCircles() bool { return math.Abs(t.xx-t.yy)+math.Abs(t.xy+t.yx) < 1e-9 }

type verb uint8

const (
	moveTo verb = iota
	lineTo
	curveTo
	closePath
	circle // the whole path, about the point to
)

type step struct {
	verb       verb
	c1, c2, to point
	radius     float64
}

// flatten puts a path on the page, with cubic curves for its arcs. A point
// that is not finite breaks the line.
func flatten(path vg.Path, t transform) []step {
	if arc, ok := wholeCircle(path); ok && t.keepsCircles() {
		return []step{{verb: circle, to: t.apply(arc.Pos), radius: math.Abs(arc.Radius.Points()) * t.scale()}}
	}
	steps := make([]step, 0, len(path))
	var at point
	down := false
	add := func(s step) {
		if !s.to.finite() || !s.c1.finite() || !s.c2.finite() {
			down = false
			return
		}
		if !down {
			s = step{verb: moveTo, to: s.to}
		} else if s.verb == lineTo && s.to == at {
			return
		}
		steps, at, down = append(steps, s), s.to, true
	}
	for _, part := range path {
		to := t.apply(part.Pos)
		switch {
		case part.Type == vg.MoveComp:
			add(step{verb: moveTo, to: to})
		case part.Type == vg.ArcComp:
			for _, s := range arcSteps(part, t) {
				add(s)
			}
		case part.Type == vg.CloseComp:
			if down {
				steps, down = append(steps, step{verb: closePath}), false
			}
		case len(part.Control) == 1:
			control := t.apply(part.Control[0])
			add(step{verb: curveTo, c1: at.toward(control, 2.0/3), c2: to.toward(control, 2.0/3), to: to})
		case len(part.Control) == 2:
			add(step{verb: curveTo, c1: t.apply(part.Control[0]), c2: t.apply(part.Control[1]), to: to})
		default:
			add(step{verb: lineTo, to: to})
		}
	}
	return steps
}

// wholeCircle recognises the path of gonum's round glyphs.
func wholeCircle(path vg.Path) (arc vg.PathComp, ok bool) {
	if len(path) > 0 && path[0].Type == vg.MoveComp {
		path = path[1:]
	}
	if len(path) > 0 && path[len(path)-1].Type == vg.CloseComp {
		path = path[:len(path)-1]
	}
	if len(path) != 1 || path[0].Type != vg.ArcComp {
		return arc, false
	}
	return path[0], math.Abs(path[0].Angle) >= 2*math.Pi
}

// arcSteps gives a line to the start of an arc, then a curve for each quarter turn.
func arcSteps(arc vg.PathComp, t transform) []step {
	sweep := max(-2*math.Pi, min(arc.Angle, 2*math.Pi))
	on := func(angle, tangent float64) point {
		sin, cos := math.Sincos(angle)
		return t.apply(arc.Pos.Add(vg.Point{X: vg.Length(cos - tangent*sin), Y: vg.Length(sin + tangent*cos)}.Scale(arc.Radius)))
	}
	steps := []step{{verb: lineTo, to: on(arc.Start, 0)}}
	pieces := math.Ceil(math.Abs(sweep)/(math.Pi/2) - 1e-6)
	handle := 4.0 / 3 * math.Tan(sweep/pieces/4)
	for i := 0.0; i < pieces; i++ {
		from, to := arc.Start+sweep*i/pieces, arc.Start+sweep*(i+1)/pieces
		steps = append(steps, step{verb: curveTo, c1: on(from, handle), c2: on(to, -handle), to: on(to, 0)})
	}
	return steps
}

// confine draws far points in, since rasterisers overflow or run for ever on
// huge coordinates. A point moves toward the middle of the coordinates, so a
// line that leaves the page keeps nearly its direction.
func confine(steps []step, reach float64) []step {
	pull := func(p point) point {
		if far := max(math.Abs(p.x), math.Abs(p.y)); far > reach {
			return point{p.x / far * reach, p.y / far * reach}
		}
		return p
	}
	for i, s := range steps {
		if s.verb == circle && !(s.to.within(reach) && s.radius > 0) {
			return nil
		}
		steps[i] = step{s.verb, pull(s.c1), pull(s.c2), pull(s.to), min(s.radius, 2*reach)}
	}
	if len(steps) == 1 && steps[0].verb == moveTo {
		return nil
	}
	return steps
}

// tenths rounds a length. The nudge moves the ties away from round numbers,
// where processors that round differently would otherwise disagree.
func tenths(v float64) int { return int(math.Floor(v*10 + 0.50037)) }

func rounded(v float64) float64 { return float64(tenths(v)) / 10 }
