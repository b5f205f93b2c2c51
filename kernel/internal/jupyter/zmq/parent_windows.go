package zmq

import "syscall"

// awaitExit waits for the process with this inherited handle to end, and reports whether it could.
func awaitExit(handle int) bool {
	event, err := syscall.WaitForSingleObject(syscall.Handle(handle), syscall.INFINITE)
	return err == nil && event == syscall.WAIT_OBJECT_0
}
