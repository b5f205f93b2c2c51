// Package bindings makes the vocabulary, the engine, the plots and parts of gonum
// importable by cells. Import it for that effect. After changing what any of them
// exports, or a doc comment there, run go generate on this package.
package bindings

//go:generate go run hackenbush/kernel/internal/tools/bindgen plot project
