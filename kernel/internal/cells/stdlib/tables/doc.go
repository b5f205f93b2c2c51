// Package tables registers the standard library for cells. Its other files are written by bindgen.
package tables
