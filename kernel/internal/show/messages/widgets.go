package messages

import (
	"strings"

	"hackenbush/engine/game"
)

// Words are the texts of a script in a page, which knows them by their keys and fills them in.
type Words map[string]Message

// Words returns some scripts' texts in one language.
func (l Language) Words(sets ...Words) map[string]string {
	texts := map[string]string{}
	for _, set := range sets {
		for key, m := range set {
			texts[key] = m[l]
		}
	}
	return texts
}

// Winner says in a sentence who wins.
func (l Language) Winner(o game.Outcome) string {
	_, meaning := l.Outcome(o)
	return strings.ToUpper(meaning[:1]) + meaning[1:] + "."
}

// WidgetWords are known to every script.
var WidgetWords = Words{
	"black": black, "red": red,
	"undo":     message("Undo", "Desfazer"),
	"stick":    message("stick {0}", "vara {0}"),
	"noKernel": message("Run this cell in Jupyter or on a live page.", "Execute esta célula no Jupyter ou em uma página interativa."),
	"noLink": message("Run this cell again; if this line stays, install anywidget beside Jupyter and restart it.",
		"Execute esta célula de novo; se esta linha continuar aqui, instale o anywidget junto do Jupyter e reinicie-o."),
}

// What is said around a sketch and a slider.
var (
	SketchOf     = message("A sketch: {0}", "Um desenho: {0}")
	RunToSketch  = message("To draw, run this cell, or trust the notebook.", "Para desenhar, execute esta célula ou confie no notebook.")
	SketchValue  = message("Value: {0}", "Valor: {0}")
	SketchBounds = message("{0} {1} value {2} {3}", "{0} {1} valor {2} {3}")
	SliderOver   = message("A slider from {0} to {1}, at {0}: {2}", "Um controle deslizante de {0} a {1}, em {0}: {2}")
	RunToExplore = message("For the slider, run this cell, or trust the notebook.", "Para usar o controle deslizante, execute esta célula ou confie no notebook.")
)

// SketchWords are the editor's.
var SketchWords = Words{
	"green":    message("Green", "Verde"),
	"move":     message("Move", "Mover"),
	"label":    message("Label", "Rótulo"),
	"erase":    message("Erase", "Apagar"),
	"redo":     message("Redo", "Refazer"),
	"clear":    message("Clear", "Limpar"),
	"copy":     message("Copy as Go", "Copiar como Go"),
	"restore":  message("Bring back the last drawing", "Recuperar o último desenho"),
	"longer":   message("Search longer", "Buscar por mais tempo"),
	"value":    message("Value and winner", "Valor e vencedor"),
	"cuts":     message("What each cut leaves", "O que cada corte deixa"),
	"childish": message("Childish rules", "Regras infantis"),
	"paper":    message("The drawing. The arrows move the cursor, and Enter starts and ends a stick.", "O desenho. As setas movem o cursor, e Enter começa e termina uma vara."),
	"vertex":   message("vertex {0}", "vértice {0}"),
	"ground":   message("the ground", "o chão"),
	"drawHelp": message("Drag to draw a stick, and back to its start for a loop. Click a stick to recolour it.",
		"Arraste para desenhar uma vara; volte ao início para fazer um laço. Clique em uma vara para mudar a cor."),
	"moveHelp":  message("Drag a joint or a foot. Drop a joint on another, or on the ground, to join them.", "Arraste uma junta ou um pé. Solte uma junta sobre outra, ou no chão, para uni-los."),
	"labelHelp": message("Click a stick, type its label, and press Enter.", "Clique em uma vara, digite o rótulo e tecle Enter."),
	"eraseHelp": message("Click a stick to erase it, or drag across several.", "Clique em uma vara para apagá-la, ou arraste sobre várias."),
	"keysHelp": message("Arrows move, N goes to the next joint or stick, Enter clicks, and 1 to 6 choose a tool.",
		"As setas movem, N vai à próxima junta ou vara, Enter clica, e as teclas de 1 a 6 escolhem a ferramenta."),
	"oneFalls":   message("One stick does not reach the ground: it falls, and does not count.", "Uma vara não chega ao chão: ela cai e não conta."),
	"manyFall":   message("{0} sticks do not reach the ground: they fall, and do not count.", "{0} varas não chegam ao chão: elas caem e não contam."),
	"noValue":    message("You can draw and copy, but values need the kernel.", "Você pode desenhar e copiar, mas os valores precisam do kernel."),
	"searching":  message("Still searching…", "A busca continua…"),
	"tooHard":    message("This figure is hard, and the search has paused.", "Esta figura é difícil, e a busca fez uma pausa."),
	"full":       message("A sketch holds at most {0} sticks.", "Um desenho comporta no máximo {0} varas."),
	"notKept":    message("This browser will not keep the drawing: copy it as Go before you leave.", "Este navegador não vai guardar o desenho: copie-o como Go antes de sair."),
	"copied":     message("Copied. Paste it into a cell.", "Copiado. Cole em uma célula."),
	"copyByHand": message("The Go is selected below: copy it, and paste it into a cell.", "O código Go está selecionado abaixo: copie-o e cole em uma célula."),
}

// ExploreWords are the slider's.
var ExploreWords = Words{
	"previous": message("Previous", "Anterior"),
	"next":     message("Next", "Próximo"),
	"noResult": message("The result for {0} needs the kernel.", "O resultado para {0} precisa do kernel."),
}
