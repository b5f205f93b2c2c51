package messages

// liveWords are the controls of a live page, whose scripts know them by their keys.
var liveWords = map[string]Message{
	"answer":      YourAnswer,
	"name":        Message("Your name"),
	"run":         Message("Run"),
	"stop":        Message("Stop"),
	"reset":       Message("Reset"),
	"start":       Message("Start"),
	"check":       Message("Check"),
	"drawIt":      Message("Draw the answer"),
	"clickIt":     Message("Click the sticks"),
	"close":       Message("Close"),
	"code":        Message("Code of cell {0}"),
	"suggestions": Message("Completions. Tab takes the first."),
	"scratch":     Message("Try something of your own"),

	"keys":     Message("Signs"),
	"keyOpen":  Message("opening brace"),
	"keyBar":   Message("bar"),
	"keyClose": Message("closing brace"),
	"keyStar":  Message("star"),
	"keyUp":    Message("up"),
	"keyOmega": Message("omega"),
	"keySlash": Message("fraction slash"),
	"keyMinus": Message("minus"),

	"waiting":       Message("Waiting for another cell…"),
	"starting":      Message("Getting ready. Only the first run takes this long…"),
	"above":         Message("Running the cells above…"),
	"running":       Message("Running…"),
	"stopped":       Message("Stopped."),
	"stuck":         Message("The cell has not stopped yet."),
	"restart":       Message("Force it to stop"),
	"restarted":     Message("Stopped. The variables are lost, so the cells will run again when they are needed."),
	"failedAbove":   Message("A cell above failed, which may affect this one."),
	"otherQuestion": Message("You have edited a cell that this exercise uses. Reset it to get the question as it was set."),
	"showIt":        Message("Show it"),
	"crashed":       Message("The kernel stopped unexpectedly ({0}). Your work is safe: run the cell again."),
	"cannotStart":   Message("The kernel could not start in this browser ({0})."),
	"unreachable":   Message("The kernel could not be fetched. Check your connection, and try again."),
	"oldBrowser":    Message("This browser cannot run cells. Use a newer one, with WebAssembly turned on."),

	"work":        Message("Your work"),
	"score":       Message("Correct: {0} of {1}"),
	"download":    Message("Download as a notebook"),
	"openFile":    Message("Add a file"),
	"startOver":   Message("Start over"),
	"sure":        Message("Erase your answers and edits in this lesson?"),
	"kept":        Message("Your answers and edits stay in this browser. To hand them in, download the notebook and send it."),
	"notKept":     Message("This browser cannot keep your work. Download the notebook before you leave the page."),
	"saveFile":    Message("Download {0}"),
	"fileTaken":   Message("A cell can now read your file with {0}."),
	"fileRefused": Message("{0} was not added: it must be a file of at most {1} MiB."),
}

// LiveWords returns the texts of a live page's controls.
func (l Language) LiveWords() map[string]string { return l.pick(liveWords) }
