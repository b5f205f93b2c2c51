// Package fail lets compiled code end the cell that called it with an error.
// It imports nothing of the interpreter, so any bound package can use it.
package fail

// Failure is the value that [Fail] panics with. It is an error, so a cell that
// recovers it can print it or unwrap it.
type Failure struct{ Err error }

// Error returns the text of the cause.
func (f Failure) Error() string { return f.Err.Error() }

// Unwrap returns the cause.
func (f Failure) Unwrap() error { return f.Err }

// Fail does not return: err becomes the cell's error at the line that made the
// call, shown as a plain error and not as a panic.
func Fail(err error) { panic(Failure{err}) }
