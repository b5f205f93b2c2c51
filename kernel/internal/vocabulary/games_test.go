package vocabulary

import "testing"

const wythoffInACell = `
type pair struct{ m, n int }
calls := map[pair]int{}
wythoff := Define(Rules[pair]{Name: "Queen", Impartial: true, Moves: func(p pair, _ Color) (next []pair) {
	calls[p]++
	for k := 1; k <= max(p.m, p.n); k++ {
		for _, q := range []pair{{p.m - k, p.n}, {p.m, p.n - k}, {p.m - k, p.n - k}} {
			if q.m >= 0 && q.n >= 0 {
				next = append(next, q)
			}
		}
	}
	return next
}})`

func TestADefinedGameSharesItsWorkAndIsStored(t *testing.T) {
	t.Chdir(t.TempDir())
	replay(t,
		wythoffInACell, "",
		"t := Tabulate2(0, 30, 0, 30, func(m, n int) Position { return wythoff(pair{m, n}) })", "",
		"most := 0\nfor _, n := range calls { most = max(most, n) }\n[]int{len(calls), most}", "= [961 1]",
		"t.Row(10*31 + 13).Value()", "= *6",
		"p := Sum(wythoff(pair{3, 5}), Fig(\"lr\"))\np", "= queen({3 5}) + lr",
		`Save(p, "p.json")`+"\n"+`Save(p, "p.txt")`, "…",
		`Load("p.json") == p && Load("p.txt") == p && Fig("Queen(3, 5) + lr") == p`, "= true",
		`up := Define(Rules[int]{Name: "climb", Moves: func(n int, c Color) []int { return []int{n - 1}[:min(n, int(Red-c))] }})`, "",
		`Save(Sum(p, Neg(up(3))), "n.json")`+"\n"+`Value(Load("n.json"))`, "…= -5/2",
		`Fig("queen(3)")`, "error: …column 7…2 whole numbers…",
		`Define(Rules[int]{Name: "nim", Moves: func(int, Color) []int { return nil }})`, "error: …already has a meaning…",
		`Define(Rules[int]{Name: "red", Moves: func(int, Color) []int { return nil }})`, "error: …already has a meaning…",
		`Define(Rules[int]{})`, "error: …no moves…",
	)
}

func TestADefinedGameFollowsAMendedFunction(t *testing.T) {
	replay(t,
		"func step() int { return 1 }", "",
		"down := Define(Rules[int]{Moves: func(n int, c Color) []int {\nif c == Red || n < step() { return nil }\nreturn []int{n - step()} }})", "",
		"Value(down(6))", "= 6",
		"func step() int { return 2 }", "",
		"Value(down(6))", "= 3",
	)
}

func TestADefinedGameBreaksUpAndIsDrawn(t *testing.T) {
	replay(t,
		`kayles := Define(Rules[int]{Impartial: true,
			Picture: func(n int) string { return Board(1, n) },
			Breaks: func(n int, _ Color) (moves [][]int) {
				for take := 1; take <= 2; take++ {
					for left := 0; left+take <= n; left++ {
						moves = append(moves, []int{left, n - take - left})
					}
				}
				return moves
			}})`, "",
		"Compare(kayles(40), Kayles(40))", "= equal",
		"Value(kayles(70))", "= *6",
		"WinningMoves(kayles(3), Red)[0].After", "= 1 + 1",
		"Proof(kayles(3))", "= …fuzzy…",
		"Explain(kayles(3))", "= …∗3…",
		"GameTree(kayles(2))", "= …",
	)
}

func TestMovesOfStatesThatPrintAlikeStayApart(t *testing.T) {
	replay(t,
		"type mute int\nfunc (mute) String() string { return \"?\" }", "",
		"func below(n mute) (next []mute) { for k := range n { next = append(next, k) }; return }", "",
		"Explain(Ruleset(mute(3), below, nil))", "= …{2 |…",
	)
}

func TestWinningMovesComeFirst(t *testing.T) {
	replay(t,
		"BestMoves(Nim(3, 4, 5), Black)[0].After", "= nim(1,4,5)",
		"WinningMoves(Nim(3, 4, 5), Black)", "= [Black moves to nim(1,4,5): nim(1,4,5)]",
		"len(WinningMoves(Nim(1000000000, 7), Red))", "= 1",
		`WinningMoves(Fig("lr"), Red)`, "= []",
		`Proof(Sum(Label(Fig("lr"), "1", "2"), Label(Fig("r"), "1"), Fig("l")))`, "= …cuts 1b…cuts 1a…",
	)
}

func TestAGridGoesToFilesOnlyWhenAskedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	replay(t,
		"t := Tabulate2(1, 2, 1, 3, func(m, n int) Position { return Domineering(Board(m, n)) })", "",
		"t", "= m  n  position…",
		"t.Grid()", "= m \\ n  1  2    3\n1      0  -1   -1\n2      1  +-1  {2|-1/2}",
		"import \"os\"\nfunc saved(t Table, path string) string { Save(t, path); data, _ := os.ReadFile(path); return string(data) }", "",
		`saved(t, "a.md")`, "…| m | n | position |…",
		`saved(t.Grid(), "a.md")`, "…| m \\\\ n | 1 | 2 | 3 |…| 2 | 1 | ±1 | {2 \\| −½} |…",
		`saved(t.Grid(), "a.csv")`, "…\"m \\ n\",1,2,3\r\n1,0,\"−1\",\"−1\"\r\n…",
		`saved(t.Grid(), "a.tex")`, "…{r|ccc}…$2$ & $1$ & …",
		`saved(t.Grid(), "a.html")`, `…<th scope="row"…`,
		`saved(t.Grid(), "a.json") == saved(t, "b.json")`, "…= true",
		`t.With("temperature").Column("temperature").Grid()`, "= …2      -1  1   5/4",
		"Tabulate(1, 2, Kayles).Grid()", "error: …two parameters…",
	)
}

func TestPeriodsWithASaltus(t *testing.T) {
	replay(t,
		`Tabulate(0, 60, func(n int) Position { return Octal("0.3F", n) }).Period()`, "= period 6 and saltus 3 from 0, observed but not proved",
		"Tabulate(0, 40, func(n int) Position { return AllBut([]int{1}, n) }).Period()", "= period 2 and saltus 1 from 0, observed but not proved",
		"Tabulate(2, 40, func(n int) Position { return Sum(Cutcake(2, n), Value(\"{1|*}\")) }).Period()", "= period 2 and saltus 1 from 2, observed but not proved",
		"Tabulate(0, 120, Kayles).Period()", "= period 12 from 71, proved",
		"Tabulate(0, 200, func(n int) Position { return Grundy(n) }).Period()", "= no period found",
		"Boards(Domineering, 2, 2).CountBy(\"value\").Len()", "= 5",
		`Boards(Clobber, 1, 3, "xo").Values()`, "= [0 ^ * v ^ * v 0]",
	)
}
