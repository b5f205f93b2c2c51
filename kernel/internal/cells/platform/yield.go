//go:build !js

package platform

// Yield is for long work to call often. Only a browser needs it.
func Yield() {}

// StackShare divides the limits on recursion.
const StackShare = 1
