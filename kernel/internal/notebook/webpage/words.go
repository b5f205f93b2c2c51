package webpage

import "strings"

// words are the few that a page adds to its notebook.
type words struct {
	Solution, Answer, Worksheet, AnswerKey, Name, Date, Lessons, Previous, Next, Picture string
}

func wordsIn(language string) words {
	if base, _, _ := strings.Cut(language, "-"); strings.EqualFold(base, "pt") {
		return words{"Solução", "Sua resposta", "Folha de exercícios", "Gabarito", "Nome", "Data", "Lições", "Anterior", "Próxima", "Figura"}
	}
	return words{"Solution", "Your answer", "Worksheet", "Answer key", "Name", "Date", "Lessons", "Previous", "Next", "Picture"}
}
