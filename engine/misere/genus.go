package misere

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/internal/allowance"
)

// A Genus sums up how an impartial game G behaves in misère sums. It has the
// normal nim-value of G, and the misère nim-values of G, G + *2, G + *2 + *2 and
// so on, which end by alternating between two numbers.
type Genus struct {
	normal int
	misere []int // its last two repeat for ever
	isHeap bool
	isTame bool
}

// GenusOf returns the genus of games played side by side. Nim heaps of any size
// are added by Bouton's rule: play as in normal Nim while some heap has two counters.
func GenusOf(ctx context.Context, forms ...Form) (Genus, error) {
	if total, large, ok := nimSum(forms); ok && large <= 1 {
		return heapGenus(total), nil
	} else if ok {
		return Genus{normal: total, misere: []int{total, total ^ 2}, isTame: true}, nil
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) Genus {
		t := newTable(a)
		return *t.genus(t.sum(forms))
	})
}

func heapGenus(size int) Genus {
	g := Genus{normal: size, misere: []int{size, size ^ 2}, isHeap: true, isTame: true}
	if size < 2 {
		g.misere = []int{size ^ 1, size ^ 2, size}
	}
	return g
}

// NimValue returns the nim-value in normal play.
func (g Genus) NimValue() int { return g.normal }

// MisereNimValue returns the misère nim-value, which is 0 just if whoever starts loses.
// It is 1 for a game with no moves, and otherwise the least that no option has.
func (g Genus) MisereNimValue() int { return g.withTwos(0) }

// IsTame reports whether the game acts in sums of tame games as a position of Nim does.
func (g Genus) IsTame() bool { return g.isTame || g.misere == nil }

func (g Genus) withTwos(count int) int {
	if g.misere == nil {
		return heapGenus(0).withTwos(count)
	}
	if last := len(g.misere) - 1; count > last {
		count = last - (count-last)%2
	}
	return g.misere[count]
}

// String writes the genus as Winning Ways does. A Nim heap is a bare number. Any
// other tame game has one digit after the ^, as in 2^2. A wild one has them up to
// the two that alternate, as in 4^146, or 6^(1,9,10,8) if some pass 9.
func (g Genus) String() string {
	if g.isHeap || g.misere == nil {
		return strconv.Itoa(g.normal)
	}
	shown := g.misere
	if g.isTame {
		shown = shown[:1]
	}
	digits := make([]string, len(shown))
	for i, n := range shown {
		digits[i] = strconv.Itoa(n)
	}
	if slices.Max(shown) > 9 {
		return strconv.Itoa(g.normal) + "^(" + strings.Join(digits, ",") + ")"
	}
	return strconv.Itoa(g.normal) + "^" + strings.Join(digits, "")
}

func (t *table) genus(n *node) *Genus {
	if n.genus != nil {
		return n.genus
	}
	if n.isHeap {
		n.genus = new(heapGenus(n.birthday))
		return n.genus
	}
	t.a.Spend(128)
	options, settled := make([]*Genus, len(n.options)), 0
	for i, option := range n.options {
		options[i] = t.genus(option)
		settled = max(settled, len(options[i].misere))
	}
	g := &Genus{normal: mex(options, (*Genus).NimValue)}
	for twos := 0; twos <= settled || g.misere[twos-1] != g.misere[twos-3]; twos++ {
		var inATwo []int // a move in a *2 leaves *1, which changes the last bit, or nothing
		if twos > 0 {
			inATwo = []int{g.misere[twos-1], g.misere[twos-1] ^ 1}
		}
		g.misere = append(g.misere, mex(options, func(o *Genus) int { return o.withTwos(twos) }, inATwo...))
	}
	for k := len(g.misere); k > 2 && g.misere[k-1] == g.misere[k-3]; k-- {
		g.misere = g.misere[:k-1]
	}
	g.isTame = t.isTame(n, g)
	n.genus = g
	return g
}

// isTame asks that the tame options alone give the game the two nim-values of a
// Nim position, and that each wild option has a move back to a tame game with both.
func (t *table) isTame(n *node, g *Genus) bool {
	normal, misere := g.NimValue(), g.MisereNimValue()
	if normal != misere && normal|misere > 1 {
		return false
	}
	var tame []*Genus
	for _, option := range n.options {
		if option.genus.isTame {
			tame = append(tame, option.genus)
			continue
		}
		if !slices.ContainsFunc(option.options, func(back *node) bool {
			return back.genus.isTame && back.genus.normal == normal && back.genus.MisereNimValue() == misere
		}) {
			return false
		}
	}
	return mex(tame, (*Genus).NimValue) == normal && (len(tame) > 0 && mex(tame, (*Genus).MisereNimValue) == misere || len(tame) == 0 && misere == 1)
}

// mex returns the least number that is neither a value of an option nor among the others.
func mex(options []*Genus, value func(*Genus) int, others ...int) int {
	taken := make([]bool, len(options)+len(others)+1)
	for _, option := range options {
		others = append(others, value(option))
	}
	for _, n := range others {
		if n < len(taken) {
			taken[n] = true
		}
	}
	return slices.Index(taken, false)
}
