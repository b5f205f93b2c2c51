package chromium

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Locate scrolls the first SVG element that matches a CSS selector into view, and
// returns where some points of its own units then lie.
func (b *Tab) Locate(selector string, points ...Point) []Point {
	b.t.Helper()
	list := ""
	for _, p := range points {
		list += fmt.Sprintf("new DOMPoint(%g, %g),", p.X, p.Y)
	}
	return Eval[[]Point](b, fmt.Sprintf(`(svg => {
		svg.scrollIntoView({block: "center", behavior: "instant"});
		return [%s].map(p => p.matrixTransform(svg.getScreenCTM())).map(p => ({X: p.x, Y: p.y}));
	})(document.querySelector(%q))`, list, selector))
}

// Drag presses the mouse at the first point, moves it through the others, and lets go. With one point it is a click.
func (b *Tab) Drag(points ...Point) {
	b.t.Helper()
	mouse := func(kind input.DispatchMouseEventType, p Point, options ...chromedp.MouseOption) {
		Do(b, "dragging", chromedp.MouseEvent(kind, p.X, p.Y, options...))
	}
	mouse(input.DispatchMouseEventTypeMouseMoved, points[0])
	mouse(input.DispatchMouseEventTypeMousePressed, points[0], chromedp.ButtonLeft, chromedp.ClickCount(1))
	for _, p := range points[1:] {
		mouse(input.DispatchMouseEventTypeMouseMoved, p, chromedp.ButtonLeft)
	}
	mouse(input.DispatchMouseEventTypeMouseReleased, points[len(points)-1], chromedp.ButtonLeft, chromedp.ClickCount(1))
}

// Swipe is Drag with a finger.
func (b *Tab) Swipe(points ...Point) {
	b.t.Helper()
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)}); err != nil {
			b.t.Fatalf("touching: %v", err)
		}
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: points[0].X, Y: points[0].Y})
	for _, p := range points[1:] {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: p.X, Y: p.Y})
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
}

// Hover moves the mouse to the middle of the first element that matches a CSS selector, and returns that point.
func (b *Tab) Hover(selector string) Point {
	b.t.Helper()
	p := Eval[Point](b, fmt.Sprintf(`(element => {
		element.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
		const box = element.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	})(document.querySelector(%q))`, selector))
	Do(b, "hovering over "+selector, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, p.X, p.Y))
	return p
}

// Press is Type with a modifier held down, such as chromedp.ModifierShift.
func (b *Tab) Press(modifier chromedp.Modifier, key string) {
	b.t.Helper()
	Do(b, "pressing "+key, chromedp.KeyEvent(key, chromedp.KeyModifiers(modifier)))
}

// Choose picks the option with a value in the first menu that matches a CSS selector.
func (b *Tab) Choose(selector, value string) {
	b.t.Helper()
	Eval[bool](b, fmt.Sprintf(`Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event("change"))`, selector, value))
}

// WaitForText returns once an element that matches a CSS selector holds some text.
func (b *Tab) WaitForText(selector, text string) {
	b.t.Helper()
	b.Wait(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))", selector, text))
}
