package loopy

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

// symbols are the pieces that a style is written with. They match those of package game.
type symbols struct {
	open, shut, comma, bar, barSpace, plusMinus, and string
	word                                             string    // a format
	arrow                                            [2]string // up and down
	upon, uponth                                     string
}

var styles = [...]symbols{
	game.ASCII:   {"{", "}", ",", "|", "", "+-", " & ", "%s", [2]string{"^", "v"}, "[on]", "<on>"},
	game.Unicode: {"{", "}", ", ", "|", " ", "±", " & ", "%s", [2]string{"↑", "↓"}, "[on]", "<on>"},
	game.LaTeX: {`\left\{`, `\right\}`, ", ", `\middle|`, `\,`, `{\pm}`, ` \mathbin{\&} `, `\mathrm{%s}`,
		[2]string{`{\uparrow}`, `{\downarrow}`}, `^{[\mathrm{on}]}`, `^{\mathrm{on}}`},
}

const (
	longestRun  = 4 // the number of bars from which a game keeps its braces
	longestText = 1 << 20
)

// String returns v in ASCII: over, 5^[on]*, 1 & 0. A value whose text is too long says so instead.
func (v Value) String() string {
	text, err := v.Format(context.Background(), game.ASCII)
	if err != nil {
		return "(" + err.Error() + ")"
	}
	return text
}

// Format returns the whole text of v. A position on a longer cycle gets a name,
// as in a{0|{a|0}}, and a move from a position to itself is pass.
func (v Value) Format(ctx context.Context, style game.Style) (string, error) {
	if v.isShort() || style > game.LaTeX {
		return v.short.Format(ctx, style)
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) string {
		if v == dud {
			return fmt.Sprintf(styles[style].word, "dud")
		}
		on := write(a, v.onside(a), style)
		if v.isStopper(a) {
			return on
		}
		return tight(on) + styles[style].and + tight(write(a, v.offside(a), style))
	})
}

// tight encloses a side such as 1+*2, since & binds more tightly than +.
func tight(side string) string {
	if first, _, _ := strings.Cut(side, "{"); strings.LastIndex(first, "+") > 0 && !strings.Contains(first, "(") {
		return "(" + side + ")"
	}
	return side
}

type writer struct {
	symbols
	a         *allowance.Allowance
	style     game.Style
	g         graph
	short     map[int]game.Game
	isStopper []bool
	isPlain   []bool // no cycle but a pass goes through it
	plumtree  []bool // that holds of all its followers
	special   map[int]string
	path      map[int]string // the games being written, with their names once they need one
	names     int
}

func write(a *allowance.Allowance, g graph, style game.Style) string {
	g, components, _ := g.followers(a, g.root())
	w := writer{symbols: styles[style], a: a, style: style, g: g, short: g.shortValues(a), isStopper: g.stoppers(a),
		isPlain: make([]bool, len(g)), special: map[int]string{}, path: map[int]string{}}
	for _, c := range components {
		w.isPlain[c.first] = c.end == c.first+1
	}
	w.plumtree = g.throughout(a, func(v int) bool { return w.isPlain[v] })
	return w.braced(w.game(g.root()))
}

// A phrase is a game's text. One that has a run of bars is still without its braces.
type phrase struct {
	text string
	bars int
}

func (w *writer) braced(p phrase) string {
	if p.bars == 0 {
		return p.text
	}
	return w.open + p.text + w.shut
}

func (w *writer) game(v int) phrase {
	w.a.Step()
	if g, isShort := w.short[v]; isShort {
		return w.shortGame(g)
	}
	if name, isOpen := w.path[v]; isOpen {
		if name == "" {
			w.path[v] = w.newName()
		}
		return phrase{text: w.path[v]}
	}
	if _, known := w.special[v]; !known {
		w.special[v] = w.specialName(v)
	}
	if name := w.special[v]; name != "" {
		return phrase{text: name}
	}
	w.path[v] = ""
	leftSide, rightSide := w.side(v, left), w.side(v, right)
	p := phrase{bars: max(leftSide.bars, rightSide.bars) + 1}
	p.text = leftSide.text + w.barSpace + strings.Repeat(w.bar, p.bars) + w.barSpace + rightSide.text
	name := w.path[v]
	delete(w.path, v)
	if name != "" || p.bars == longestRun || leftSide.text == "" || rightSide.text == "" {
		return phrase{text: name + w.braced(p)}
	}
	return p
}

func (w *writer) newName() string {
	const letters = "abcdefghijklmnopqrstuxyz" // v is down, and w is ω
	if w.names++; w.names <= len(letters) {
		return letters[w.names-1 : w.names]
	}
	return fmt.Sprintf(w.word, "N"+strconv.Itoa(w.names-len(letters)))
}

func (w *writer) side(v, side int) phrase {
	var texts []string
	length := 0
	for _, option := range slices.SortedFunc(slices.Values(w.g[v][side]), w.compare) {
		p := phrase{text: fmt.Sprintf(w.word, "pass")}
		if option != v {
			p = w.game(option)
		}
		if length += len(p.text); length > longestText {
			allowance.Check(fmt.Errorf("%w: the whole text of this value has more than %d characters", game.ErrTooLarge, longestText))
		}
		if len(w.g[v][side]) == 1 {
			return p
		}
		texts = append(texts, w.braced(p))
	}
	return phrase{text: strings.Join(texts, w.comma)}
}

// compare puts numbers first, then nimbers, other short games by their stops, and loopy games.
func (w *writer) compare(u, v int) int {
	rank := func(v int) (int, uint64) {
		g, isShort := w.short[v]
		_, isNumber := g.Number()
		n, isNimber := g.Nimber()
		return slices.Index([]bool{isShort && isNumber, isShort && isNimber, isShort, true}, true), n
	}
	uRank, uStar := rank(u)
	vRank, vStar := rank(v)
	return cmp.Or(uRank-vRank, w.short[u].LeftStop().Cmp(w.short[v].LeftStop()), cmp.Compare(uStar, vStar), u-v)
}

func (w *writer) shortText(g game.Game) string { return allowance.Must(g.Format(w.a.Context, w.style)) }

// shortGame takes the braces off a short game that is written with few enough bars.
func (w *writer) shortGame(g game.Game) phrase {
	text, bars := w.shortText(g), 0
	if !strings.HasPrefix(text, w.open) {
		return phrase{text: text}
	}
	depth, run := 0, 0
	for _, r := range allowance.Must(g.Format(w.a.Context, game.ASCII)) {
		if run++; r != '|' || depth != 1 {
			run = 0
		}
		depth += strings.Count(string(r), "{") - strings.Count(string(r), "}")
		bars = max(bars, run)
	}
	if bars >= longestRun {
		return phrase{text: text}
	}
	return phrase{text[len(w.open) : len(text)-len(w.shut)], bars}
}

// specialName returns the usual name of a stopper, or "" if it has none.
func (w *writer) specialName(v int) string {
	if !w.isStopper[v] || !w.isPlain[v] {
		return ""
	}
	for _, name := range []func(v, side int) string{w.pseudonumber, w.uponName, w.tiny} {
		if text := cmp.Or(name(v, left), name(v, right)); text != "" {
			return text
		}
	}
	return w.switchName(v)
}

// only returns the one option that v has on a side, or −1.
func (w *writer) only(v, side int) int {
	if v < 0 || len(w.g[v][side]) != 1 {
		return -1
	}
	return w.g[v][side][0]
}

// starred splits a vertex that is a number plus a nimber.
func (w *writer) starred(v int) (number game.Game, star uint64, ok bool) {
	g, isShort := w.short[v]
	if !isShort {
		return number, 0, false
	}
	number = game.Number(g.LeftStop())
	star, ok = allowance.Must(g.Sub(w.a.Context, number)).Nimber()
	return number, star, ok
}

func (w *writer) isNumber(v int) bool {
	_, star, ok := w.starred(v)
	return ok && star == 0
}

// unlessZero writes the number before a name, or the nimber after it.
func (w *writer) unlessZero(g game.Game) string {
	if g == (game.Game{}) {
		return ""
	}
	return w.shortText(g)
}

// pseudonumber names {pass|} and {pass|x}, and their mirror images.
func (w *writer) pseudonumber(v, side int) string {
	switch other := w.only(v, 1-side); {
	case w.only(v, side) != v:
	case len(w.g[v][1-side]) == 0:
		return fmt.Sprintf(w.word, [2]string{"on", "off"}[side])
	case w.isNumber(other):
		return w.unlessZero(w.short[other]) + fmt.Sprintf(w.word, [2]string{"under", "over"}[side])
	}
	return ""
}

// uponParts finds x and n if v is x + upon + *n: that is {pass | x*m} with m = n xor 1, or {x, pass | x}.
func (w *writer) uponParts(v, side int) (number game.Game, star uint64, ok bool) {
	other := w.only(v, 1-side)
	number, star, ok = w.starred(other)
	if !ok || star == 0 && !slices.Equal(w.g[v][side], []int{other, v}) || star > 0 && w.only(v, side) != v {
		return number, 0, false
	}
	return number, star ^ 1, true
}

// uponName names x + ^[on] + *n and x + ^<on> + *n, and their mirror images.
func (w *writer) uponName(v, side int) string {
	name := func(number game.Game, power string, star uint64) string {
		return w.unlessZero(number) + w.arrow[side] + power + w.unlessZero(game.Nimber(star))
	}
	if number, star, ok := w.uponParts(v, side); ok {
		return name(number, w.upon, star)
	}
	number, star, ok := w.uponParts(w.only(v, 1-side), 1-side)
	stars := map[uint64]bool{}
	for _, option := range w.g[v][side] {
		x, n, isStarred := w.starred(option)
		ok, stars[n] = ok && isStarred && x == number, true
	}
	if !ok || uint64(len(stars)) != star^1+1 || slices.Max(slices.Collect(maps.Keys(stars))) != star^1 {
		return ""
	}
	return name(number, w.uponth, star^1)
}

// tiny names {x || x | h} where h is below every number that is x or more, and its mirror image.
func (w *writer) tiny(v, side int) string {
	x, inner := w.only(v, side), w.only(v, 1-side)
	h := w.only(inner, 1-side)
	if !w.plumtree[v] || !w.isNumber(x) || h < 0 || h == inner || inner == v || w.only(inner, side) != x {
		return ""
	}
	ctx := w.a.Context
	threat := allowance.Must(w.g.valueAt(w.a, h).Neg().Add(ctx, OfGame(w.short[x])))
	if side == right {
		threat = threat.Neg()
	}
	over := graph{{}, {left: {0}, right: {1}}}
	if isPositive, _ := compareGames(w.a, threat.onside(w.a), over, false); !isPositive {
		return ""
	}
	return w.unlessZero(w.short[x]) + fmt.Sprintf(w.word, [2]string{"Tiny", "Miny"}[side]) + "(" + allowance.Must(threat.Format(ctx, w.style)) + ")"
}

// switchName names a game that is its own negative.
func (w *writer) switchName(v int) string {
	options := w.g[v][left]
	if len(options) != len(w.g[v][right]) || slices.Contains(options, v) {
		return ""
	}
	if part, _, _ := w.g.followers(w.a, v); encode(w.a, part) != encode(w.a, part.neg()) {
		return ""
	}
	p := w.side(v, left)
	switch first := options[0]; {
	case len(options) > 1:
		p.bars = 1
	case p.bars == 0 && !strings.HasPrefix(p.text, w.open) && !w.isBareWord(first):
		p.text = "(" + p.text + ")"
	}
	return w.plusMinus + w.braced(p)
}

func (w *writer) isBareWord(v int) bool {
	return w.special[v] == fmt.Sprintf(w.word, "on") || w.special[v] == fmt.Sprintf(w.word, "over")
}
