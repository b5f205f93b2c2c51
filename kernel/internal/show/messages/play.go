package messages

// What is said around a game.
var (
	GameOn    = message("A game to play: {0}", "Um jogo para jogar: {0}")
	RunToPlay = message("To play, run this cell, or trust the notebook.", "Para jogar, execute esta célula ou confie no notebook.")
)

// PlayWords are those of the board on which a game is played, or sticks are chosen.
var PlayWords = Words{
	"side":     message("You play", "Você joga com"),
	"friend":   message("against a friend", "um amigo"),
	"starter":  message("First move", "Começa"),
	"opponent": message("Opponent", "Adversário"),
	"perfect":  message("perfect", "perfeito"),
	"fallible": message("makes mistakes", "comete erros"),
	"careless": message("moves at random", "joga ao acaso"),
	"hint":     message("Hint", "Dica"),
	"again":    message("New game", "Novo jogo"),
	"retry":    message("Try again", "Tentar de novo"),
	"confirm":  message("Make this move", "Fazer esta jogada"),
	"cancel":   message("Cancel", "Cancelar"),
	"board":    message("The board. Choose with the arrow keys, and move with Enter.", "O tabuleiro. Escolha com as setas e jogue com Enter."),
	"counter":  message("piece {1} of heap {0}", "peça {1} da pilha {0}"),
	"spot":     message("place {0}", "casa {0}"),

	"turn":          message("{0} to move.", "É a vez de {0}."),
	"yourTurn":      message("Your move, as {0}.", "Sua vez, com {0}."),
	"thinking":      message("{0} is thinking…", "{0} está pensando…"),
	"searching":     message("Looking for a winning move…", "Procurando uma jogada vencedora…"),
	"cuts":          message("{0} cuts stick {1}", "{0} corta a vara {1}"),
	"takes":         message("{0} takes {1} from heap {2}", "{0} tira {1} da pilha {2}"),
	"plays":         message("{0} plays {1}", "{0} joga {1}"),
	"movesTo":       movesTo,
	"illegal":       message("The rules do not allow that move.", "As regras não permitem essa jogada."),
	"pickMore":      message("Click the rest of the move.", "Clique no restante da jogada."),
	"pickOrConfirm": message("Click more, or the same again to stop there.", "Clique em mais peças, ou de novo na mesma para parar aí."),
	"over":          message("{0} cannot move, so {1} wins.", "{0} não pode jogar, então {1} vence."),
	"drawn":         message("This position has come up three times, and neither player can force a win: it is a draw.", "Esta posição surgiu três vezes, e ninguém pode forçar a vitória: é empate."),
	"won":           message("You won!", "Você venceu!"),
	"lost":          message("Undo, or try again.", "Desfaça ou tente de novo."),
	"thisWins":      message("This move wins: {0}.", "Esta jogada vence: {0}."),
	"thisDraws":     message("This move keeps the draw: {0}.", "Esta jogada mantém o empate: {0}."),
	"noneWins":      message("No move wins from here against perfect play.", "Daqui nenhuma jogada vence contra um jogo perfeito."),
	"needsKernel":   message("A game of this size needs the kernel.", "Um jogo deste tamanho precisa do kernel."),

	"moveColumn":   message("Move", "Jogada"),
	"valueColumn":  message("Value after it", "Valor depois dela"),
	"winnerColumn": message("With best play, won by", "Jogando bem, vence"),
	"start":        message("The start", "O início"),
	"nobody":       message("nobody", "ninguém"),
	"mistake":      message("← a mistake", "← um erro"),
	"lostHere":     message("← the game was lost here", "← o jogo foi perdido aqui"),
	"lostAt":       message("{0} lost the game at move {1}. Click a move to see it on the board.", "{0} perdeu o jogo na jogada {1}. Clique em uma jogada para vê-la no tabuleiro."),
	"neverWon":     message("{0} had no winning move at any turn.", "{0} não teve jogada vencedora em nenhum momento."),

	"pickHelp":   message("Click each stick whose cut wins. Click it again to take it back.", "Clique em cada vara cujo corte vence. Clique de novo para desmarcar."),
	"noMoveWins": message("No move wins", "Nenhuma jogada vence"),
	"none":       message("none", "nenhuma"),
	"typeMoves":  message("Not all moves here are cuts, so type your answer.", "Nem todas as jogadas aqui são cortes, então digite sua resposta."),
}
