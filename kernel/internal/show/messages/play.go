package messages

// What is said around a game.
var (
	GameOn       = message("A game to play: {0}", "Um jogo para jogar: {0}")
	RunToPlay    = message("To play, run this cell, or trust the notebook.", "Para jogar, execute esta célula ou confie no notebook.")
	TooBigToPlay = message(
		"this position is too big to play: the page must hold every position that can come up. A tangled figure of 14 sticks fits, and so does a much larger stalk or sum of small figures. BestMoves and Explain go further",
		"esta posição é grande demais para jogar: a página precisa guardar todas as posições que podem surgir. Cabe uma figura emaranhada de 14 varas, ou uma pilha ou soma de figuras pequenas bem maior. BestMoves e Explain vão mais longe")
	Unplayable = message(
		"this position has moves that cannot be clicked: Play takes finite figures, heaps from which each move takes something, and numbers or nimbers beside them",
		"esta posição tem jogadas em que não se pode clicar: Play aceita figuras finitas, pilhas das quais toda jogada tira algo, e números ou nímeros ao lado delas")
)

// playWords are filled in by the page's script, which knows them by their keys.
var playWords = map[string]Message{
	"black": black, "red": red,
	"side":     message("You play", "Você joga com"),
	"friend":   message("against a friend", "um amigo"),
	"starter":  message("First move", "Começa"),
	"amount":   message("Take", "Tirar"),
	"undo":     message("Undo", "Desfazer"),
	"hint":     message("Hint", "Dica"),
	"again":    message("New game", "Novo jogo"),
	"board":    message("The board. Choose with the arrow keys, and move with Enter.", "O tabuleiro. Escolha com as setas e jogue com Enter."),
	"stick":    message("stick {0}", "vara {0}"),
	"counter":  message("piece {0} of heap {1}", "peça {0} da pilha {1}"),
	"turn":     message("{0} to move.", "É a vez de {0}."),
	"yourTurn": message("Your move, as {0}: click what to take.", "Sua vez, com {0}: clique no que quer tirar."),
	"thinking": message("{0} is thinking…", "{0} está pensando…"),
	"cut":      message("{0} cut a stick.", "{0} cortou uma vara."),
	"cutNamed": message("{0} cut {1}.", "{0} cortou {1}."),
	"took":     message("{0} took {1}.", "{0} tirou {1}."),
	"illegal":  message("The rules do not allow that move.", "As regras não permitem essa jogada."),
	"over":     message("{0} cannot move, so {1} wins.", "{0} não pode jogar, então {1} vence."),
	"won":      message("You won!", "Você venceu!"),
	"lost":     message("Undo, or try again.", "Desfaça ou tente de novo."),
	"thisWins": message("The marked move wins.", "A jogada marcada vence."),
	"noneWins": message("No move wins from here against perfect play.", "Daqui nenhuma jogada vence contra um jogo perfeito."),
}

// PlayWords returns the texts of the page on which a game is played.
func (l Language) PlayWords() map[string]string {
	words := map[string]string{}
	for key, m := range playWords {
		words[key] = m[l]
	}
	return words
}
