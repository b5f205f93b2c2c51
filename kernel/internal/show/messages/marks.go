package messages

// What a page of marks says.
var (
	MarksOf      = message("Marks: {0}", "Notas: {0}")
	Student      = message("Student", "Estudante")
	Total        = message("Total", "Total")
	ToRead       = message("* Answers for you to read", "* Respostas para você ler")
	LeftOut      = message("Files that were not marked", "Arquivos que não foram corrigidos")
	WrongAnswers = message("The commonest wrong answers", "As respostas erradas mais comuns")
	Tally        = message("Correct: {0}. Wrong: {1}. Blank: {2}.", "Certas: {0}. Erradas: {1}. Em branco: {2}.")
)
