// Package internal carries the source of the kernel's packages, from which the browser's kernel is built.
package internal

import "embed"

// Source holds this folder.
//
//go:embed *
var Source embed.FS
