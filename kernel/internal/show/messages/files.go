package messages

// What Save says.
var (
	Saved     = Message("Saved {0}.")
	SavedHere = Message("Saved {0} in the working folder.")
)
