//go:build unix && !linux

package launch

import "syscall"

// endWithParent has no means here: if this process is killed outright, Jupyter lives on.
func endWithParent(*syscall.SysProcAttr) {}
