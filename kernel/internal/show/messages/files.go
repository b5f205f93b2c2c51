package messages

// What Save says.
var (
	Saved     = message("Saved {0}.", "O arquivo {0} foi salvo.")
	SavedHere = message("Saved {0} in the working folder.", "O arquivo {0} foi salvo na pasta de trabalho.")
)
