package messages

// What is said of misère play, and of games that can go on for ever.
var (
	MisereRule       = message("Misère play: whoever cannot move wins.", "Jogo misère: quem não pode jogar vence.")
	LoopyRule        = message("A position can come back. Play that never ends is a draw.", "Uma posição pode se repetir. Uma partida que nunca termina é um empate.")
	StarterStuckWins = message("If {0} starts, {0} has no move, and so wins.", "Se {0} começa, {0} não tem jogada e, por isso, vence.")
	StuckWins        = message("{0} has no move left, and so wins.", "{0} fica sem jogada e, por isso, vence.")
	NoStopper        = message("A side of this game does not simplify to a stopper. It is shown simplified, which is not a canonical form: use Compare, not ==.", "Um dos lados deste jogo não se reduz a um stopper. Ele aparece simplificado, o que não é uma forma canônica: use Compare, e não ==.")
)
