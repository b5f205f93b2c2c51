// Package mime holds one output in all the forms that a front end may choose from.
package mime

// Media types that the kernel itself produces.
const (
	Text     = "text/plain"
	HTML     = "text/html"
	LaTeX    = "text/latex"
	Markdown = "text/markdown"
	SVG      = "image/svg+xml"
	PNG      = "image/png"
)

// A Bundle maps a media type to its content. Binary content is raw, not base64.
// A nil Bundle means that there is nothing to show.
type Bundle map[string]string

// Size returns the bytes of all the forms together.
func (b Bundle) Size() int {
	size := 0
	for _, content := range b {
		size += len(content)
	}
	return size
}
