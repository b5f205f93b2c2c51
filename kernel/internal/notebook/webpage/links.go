package webpage

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/jupyter/mime"
)

const maxImageSize = 64 << 20

// inlineImage puts an image's content into the page. One that cannot be had
// becomes its description, linked to it if it is on the network.
func (c *composer) inlineImage(n *html.Node) {
	source := strings.TrimSpace(attribute(n, "src"))
	if source == "" || strings.HasPrefix(source, "data:") {
		return
	}
	replacement := newElement(atom.Em)
	if isRemote(source) {
		c.warnf("the image %s is on the network, so the page only links to it", source)
		replacement = newElement(atom.A, html.Attribute{Key: "href", Val: source})
	} else if uri, err := c.image(source); err != nil {
		c.warnf("an image is left out: %v", err)
	} else {
		setAttribute(n, "src", uri)
		return
	}
	replacement.AppendChild(&html.Node{Type: html.TextNode, Data: cmp.Or(attribute(n, "alt"), source)})
	n.Parent.InsertBefore(replacement, n)
	n.Parent.RemoveChild(n)
}

func isRemote(address string) bool {
	return strings.HasPrefix(address, "//") || strings.Contains(address, "://")
}

// image returns the data URI of an attachment or a local file.
func (c *composer) image(source string) (string, error) {
	names := []string{source}
	if decoded, err := url.PathUnescape(source); err == nil {
		names = []string{decoded, source}
	}
	if !strings.HasPrefix(source, "attachment:") {
		name, _, _ := strings.Cut(names[0], "?")
		if name = filepath.FromSlash(name); !filepath.IsAbs(name) {
			name = filepath.Join(c.Folder, name)
		}
		return imageFile(name)
	}
	for _, name := range names {
		data := c.cell.Attachments[strings.TrimPrefix(name, "attachment:")]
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
		return dataURI(mediaType, []byte(content))
	}
	return "data:" + mediaType + ";base64," + strings.Join(strings.Fields(content), "")
}

func dataURI(mediaType string, content []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
}

// imageFile refuses a file that is not an image, so that a slip in a path cannot publish it.
func imageFile(name string) (string, error) {
	file, err := textfile.Open(name)
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(io.LimitReader(file, maxImageSize+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	mediaType := http.DetectContentType(content)
	if strings.EqualFold(filepath.Ext(name), ".svg") && strings.Contains(string(content), "<svg") {
		mediaType = mime.SVG
	}
	switch {
	case !strings.HasPrefix(mediaType, "image/"):
		return "", fmt.Errorf("%s is not an image", name)
	case len(content) > maxImageSize:
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, maxImageSize>>20)
	}
	return dataURI(mediaType, content), nil
}

// relink points a link to another notebook of the site at its page.
func (c *composer) relink(n *html.Node) {
	address, err := url.Parse(attribute(n, "href"))
	if err != nil || address.Scheme != "" || address.Host != "" {
		return
	}
	if page, ok := c.pages[path.Clean(address.Path)]; ok {
		address.Path = page
		setAttribute(n, "href", address.String())
	}
}

// noteOutsideFile warns of a script, style sheet, frame or film that stays outside the page.
func (c *composer) noteOutsideFile(n *html.Node) {
	source := attribute(n, "src")
	if n.DataAtom == atom.Link {
		source = attribute(n, "href")
	}
	if source != "" && !strings.HasPrefix(source, "data:") {
		c.warnf("<%s> needs %s, which is not part of the page", n.Data, source)
	}
}
