// Package engine declares nothing: the mathematics is in the packages beneath it.
package engine

import "embed"

// source lets the hackenbush command build the engine for a browser where there is
// no checkout. The linker leaves it out of every other program.
//
//go:embed *
var source embed.FS //nolint:unused // reached by its link name, so that it is no part of the API
