// Package fail lets compiled code end the cell that called it with an error.
// It imports nothing of the interpreter, so any bound package can use it.
package fail

import (
	"fmt"
	"runtime"
)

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

// Try calls run, which may call a cell's function. A [Fail], a panic or an
// interrupt inside it comes back as an error. Whatever ends the whole cell,
// such as os.Exit or endless recursion, does not come back.
func Try(run func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Failure:
			err = cause.Err
		case runtime.Error:
			err = cause
		case error:
			err = fmt.Errorf("panic: %w", cause)
		default:
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	run()
	return nil
}
