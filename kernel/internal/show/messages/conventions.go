package messages

// What is said of misère play, and of games that can go on for ever.
var (
	MisereRule       = Message("Misère play: whoever cannot move wins.")
	LoopyRule        = Message("A position can come back. Play that never ends is a draw.")
	StarterStuckWins = Message("If {0} starts, {0} has no move, and so wins.")
	StuckWins        = Message("{0} has no move left, and so wins.")
	NoStopper        = Message("A side of this game does not simplify to a stopper. It is shown simplified, which is not a canonical form: use Compare, not ==.")
)
