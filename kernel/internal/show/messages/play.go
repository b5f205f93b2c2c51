package messages

// What is said around a game.
var (
	GameOn    = Message("A game to play: {0}")
	RunToPlay = Message("To play, run this cell, or trust the notebook.")
)

// PlayWords are those of the board on which a game is played, or sticks are chosen.
var PlayWords = Words{
	"side":     Message("You play"),
	"friend":   Message("against a friend"),
	"starter":  Message("First move"),
	"opponent": Message("Opponent"),
	"perfect":  Message("perfect"),
	"fallible": Message("makes mistakes"),
	"careless": Message("moves at random"),
	"hint":     Message("Hint"),
	"again":    Message("New game"),
	"retry":    Message("Try again"),
	"confirm":  Message("Make this move"),
	"cancel":   Message("Cancel"),
	"board":    Message("The board. Choose with the arrow keys, and move with Enter."),
	"counter":  Message("piece {1} of heap {0}"),
	"spot":     Message("place {0}"),

	"turn":          Message("{0} to move."),
	"yourTurn":      Message("Your move, as {0}."),
	"thinking":      Message("{0} is thinking…"),
	"searching":     Message("Looking for a winning move…"),
	"cuts":          Message("{0} cuts stick {1}"),
	"takes":         Message("{0} takes {1} from heap {2}"),
	"plays":         Message("{0} plays {1}"),
	"movesTo":       movesTo,
	"illegal":       Message("The rules do not allow that move."),
	"pickMore":      Message("Click the rest of the move."),
	"pickOrConfirm": Message("Click more, or the same again to stop there."),
	"over":          Message("{0} cannot move, so {1} wins."),
	"drawn":         Message("This position has come up three times, and neither player can force a win: it is a draw."),
	"won":           Message("You won!"),
	"lost":          Message("Undo, or try again."),
	"thisWins":      Message("This move wins: {0}."),
	"thisDraws":     Message("This move keeps the draw: {0}."),
	"noneWins":      Message("No move wins from here against perfect play."),
	"needsKernel":   Message("A game of this size needs the kernel."),

	"moveColumn":   Message("Move"),
	"valueColumn":  Message("Value after it"),
	"winnerColumn": Message("With best play, won by"),
	"start":        Message("The start"),
	"nobody":       Message("nobody"),
	"mistake":      Message("← a mistake"),
	"lostHere":     Message("← the game was lost here"),
	"lostAt":       Message("{0} lost the game at move {1}. Click a move to see it on the board."),
	"neverWon":     Message("{0} had no winning move at any turn."),

	"pickHelp":   Message("Click each stick whose cut wins. Click it again to take it back."),
	"noMoveWins": Message("No move wins"),
	"none":       Message("none"),
	"typeMoves":  Message("Not all moves here are cuts, so type your answer."),
}
