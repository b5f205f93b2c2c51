package messages

// What a page of marks says.
var (
	MarksOf      = Message("Marks: {0}")
	Student      = Message("Student")
	Total        = Message("Total")
	ToRead       = Message("* Answers for you to read")
	LeftOut      = Message("Files that were not marked")
	WrongAnswers = Message("The commonest wrong answers")
	Tally        = Message("Correct: {0}. Wrong: {1}. Blank: {2}.")
)
