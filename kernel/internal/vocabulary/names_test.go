package vocabulary

import "testing"

func TestAMoveIsAcceptedByEveryNameThatItIsGiven(t *testing.T) {
	replay(t,
		`u := Sum(Label(Fig("g"), "1"), Label(Fig("gg"), "1", "2"), Label(Fig("g"), "1"))`, "",
		"WinningMoves(u, Black)", "= [Black cuts 1b: g + g]",
		`CheckMoves(u, Black, "1b").Correct`, "= true",
		`CheckMoves(u, Black, "1a").Correct`, "= false",
		`CheckMoves(Label(Fig("llr"), "2", "0"), Red, "#2")`, "= Not yet. After #2, Black can still win…",
		`CheckMoves(Domineering(Board(2, 2)), Black, "#.|#., .#|.#").Correct`, "= true",
		`CheckMoves(Domineering(Board(2, 2)), Black, "##|..").Correct`, "= false",
		`CheckMoves(Clobber("ox"), Black, "x.").Correct`, "= true",
		`CheckMoves(Ruleset(1, func(n int) []int { return []int{0}[:n] }, nil), Black, "0.").Correct`, "= true",
		`CheckMoves(Misere(Nim(1, 2)), Black, "nim(1)").Correct`, "= true",
	)
}

func TestWordsAndLinesThatAreNoSticks(t *testing.T) {
	replay(t,
		`Fig("preto e vermelho")`, "= lr",
		`Fig("l e r")`, "= lgr",
		`Fig("black e red")`, "= lgr",
		`Fig("graph { ground1 -- ground2; ground1 -- a [color=green] }")`, "= g",
	)
}
