package messages

// ForTag returns the language of a tag such as "pt-BR", or English for one that is not spoken here.
func ForTag(tag string) Language {
	l, _ := ParseLanguage(tag)
	return l
}

// What the editions of a notebook add to it.
var (
	Solution   = message("Solution", "Solução")
	YourAnswer = message("Your answer", "Sua resposta")
	AnswerKey  = message("Answer key", "Gabarito")
	Exercise   = message("Exercise {0}", "Exercício {0}")
	Picture    = message("Picture", "Figura")
)

// pageWords are known to a page's template by their keys.
var pageWords = map[string]Message{
	"answerKey": AnswerKey,
	"answer":    YourAnswer,
	"worksheet": message("Worksheet", "Folha de exercícios"),
	"name":      message("Name", "Nome"),
	"date":      message("Date", "Data"),
	"lessons":   message("Lessons", "Lições"),
	"lab":       message("Open in JupyterLab", "Abrir no JupyterLab"),
	"previous":  message("Previous", "Anterior"),
	"next":      message("Next", "Próxima"),
	"reveal":    message("Show the result", "Mostrar o resultado"),
}

// PageWords returns the few texts that a page adds to its notebook.
func (l Language) PageWords() map[string]string { return l.pick(pageWords) }

func (l Language) pick(texts map[string]Message) map[string]string {
	words := map[string]string{}
	for key, m := range texts {
		words[key] = m[l]
	}
	return words
}
