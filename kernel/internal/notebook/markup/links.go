package markup

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hackenbush/kernel/internal/jupyter/mime"
)

// A Target is where a link leads. With no address, its text stands alone.
type Target struct {
	Address  string
	Download string // the name of the file, if the address holds one
}

// inlineImage puts an image's content into the page. One that cannot be had
// becomes its description, linked to it if it is on the network.
func (r *Renderer) inlineImage(n *html.Node) {
	source := strings.TrimSpace(attribute(n, "src"))
	if source == "" || strings.HasPrefix(source, "data:") {
		return
	}
	replacement := newElement(atom.Em)
	if strings.HasPrefix(source, "//") || strings.Contains(source, "://") {
		r.warnf("the image %s is on the network, so the page only links to it", source)
		replacement = newElement(atom.A, html.Attribute{Key: "href", Val: source})
	} else if uri, err := r.image(source); err != nil {
		r.warnf("an image is left out: %v", err)
	} else {
		setAttribute(n, "src", uri)
		return
	}
	replacement.AppendChild(&html.Node{Type: html.TextNode, Data: cmp.Or(attribute(n, "alt"), source)})
	n.Parent.InsertBefore(replacement, n)
	n.Parent.RemoveChild(n)
}

// image returns the data URI of an attachment or a local file.
func (r *Renderer) image(source string) (string, error) {
	names := []string{source}
	if decoded, err := url.PathUnescape(source); err == nil {
		names = []string{decoded, source}
	}
	if !strings.HasPrefix(source, "attachment:") && r.Image != nil {
		name, _, _ := strings.Cut(names[0], "?")
		return r.Image(name)
	}
	for _, name := range names {
		data := r.attachments[strings.TrimPrefix(name, "attachment:")]
		for _, mediaType := range slices.Sorted(maps.Keys(data)) {
			if strings.HasPrefix(mediaType, "image/") {
				return storedImage(mediaType, data[mediaType]), nil
			}
		}
	}
	return "", fmt.Errorf("the cell has no %s", names[0])
}

// storedImage returns the data URI of an image in a notebook. JupyterLab stores
// an attached SVG in base64, and one that is an output as text.
func storedImage(mediaType, content string) string {
	if mediaType == mime.SVG && strings.Contains(content, "<") {
		return DataURI(mediaType, []byte(content))
	}
	return "data:" + mediaType + ";base64," + strings.Join(strings.Fields(content), "")
}

// DataURI returns an address that holds its content.
func DataURI(mediaType string, content []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
}

// relink points a link to a notebook or a file at what the page's reader can reach.
func (r *Renderer) relink(n *html.Node) {
	address, err := url.Parse(attribute(n, "href"))
	if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" || r.Link == nil {
		return
	}
	switch target := r.Link(address.Path); {
	case target.Address == "":
		n.DataAtom, n.Data, n.Attr = atom.Span, "span", nil
	case target.Download != "":
		setAttribute(n, "href", target.Address)
		setAttribute(n, "download", target.Download)
	default:
		address.Path = target.Address
		setAttribute(n, "href", address.String())
	}
}

// noteOutsideFile warns of a script, style sheet, frame or film that stays outside the page.
func (r *Renderer) noteOutsideFile(n *html.Node) {
	source := attribute(n, "src")
	if n.DataAtom == atom.Link {
		source = attribute(n, "href")
	}
	if source != "" && !strings.HasPrefix(source, "data:") {
		r.warnf("<%s> needs %s, which is not part of the page", n.Data, source)
	}
}
