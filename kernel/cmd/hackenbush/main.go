// Hackenbush is a Jupyter kernel for Go with an exact engine for Hackenbush and
// other combinatorial games. Run "hackenbush --help" for its commands.
package main

import "hackenbush/kernel"

func main() {
	kernel.Main()
}
