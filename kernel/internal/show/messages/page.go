package messages

// What the editions of a notebook add to it.
var (
	Solution   = Message("Solution")
	YourAnswer = Message("Your answer")
	AnswerKey  = Message("Answer key")
	Exercise   = Message("Exercise {0}")
	Picture    = Message("Picture")
)

// pageWords are known to a page's template by their keys.
var pageWords = map[string]Message{
	"answerKey": AnswerKey,
	"answer":    YourAnswer,
	"worksheet": Message("Worksheet"),
	"name":      Message("Name"),
	"date":      Message("Date"),
	"lessons":   Message("Lessons"),
	"lab":       Message("Open in JupyterLab"),
	"previous":  Message("Previous"),
	"next":      Message("Next // lesson"),
	"reveal":    Message("Show the result"),
}

// PageWords returns the few texts that a page adds to its notebook.
func (l Language) PageWords() map[string]string { return l.pick(pageWords) }

func (l Language) pick(texts map[string]Message) map[string]string {
	words := map[string]string{}
	for key, m := range texts {
		words[key] = l.text(m)
	}
	return words
}
