package webpage

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/markup"
)

const maxFileSize = 64 << 20

// ReadFile returns the content of a file that is to become part of a page.
func ReadFile(name string) ([]byte, error) {
	file, err := textfile.Open(name)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		err = fmt.Errorf("%s is larger than the limit of %d MiB", name, maxFileSize>>20)
	}
	return content, errors.Join(err, file.Close())
}

// image refuses a file that is not an image, so that a slip in a path cannot publish it.
func (c *composer) image(address string) (string, error) {
	name := filepath.FromSlash(address)
	if !filepath.IsAbs(name) {
		name = filepath.Join(c.Folder, name)
	}
	content, err := ReadFile(name)
	if err != nil {
		return "", err
	}
	mediaType := http.DetectContentType(content)
	if strings.EqualFold(filepath.Ext(name), ".svg") && strings.Contains(string(content), "<svg") {
		mediaType = mime.SVG
	}
	if !strings.HasPrefix(mediaType, "image/") {
		return "", fmt.Errorf("%s is not an image", name)
	}
	return markup.DataURI(mediaType, content), nil
}

// link leads to another notebook's page, or puts a file from the notebook's folder
// into this one. A notebook itself is never put in: it may hold solutions.
func (c *composer) link(address string) markup.Target {
	name, ending := path.Clean(address), strings.ToLower(path.Ext(address))
	if page, ok := c.pages[name]; ok {
		return markup.Target{Address: page}
	}
	if ending == ".ipynb" {
		if page := strings.TrimSuffix(name, path.Ext(name)) + ".html"; exists(c.Destination, page) {
			return markup.Target{Address: page}
		}
		if !exists(c.Folder, name) {
			c.warn(fmt.Sprintf("the link to %s is left out: there is no such notebook", address))
		}
		return markup.Target{}
	}
	if ending == ".html" || ending == "" || path.IsAbs(name) {
		return markup.Target{Address: address} // another page of the same host
	}
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		if !exists(c.Destination, name) {
			c.warn(fmt.Sprintf("the link to %s leads out of the notebook's folder, so the file is not part of the page", address))
		}
		return markup.Target{Address: address}
	}
	content, err := ReadFile(filepath.Join(c.Folder, filepath.FromSlash(name)))
	if err != nil {
		c.warn(fmt.Sprintf("a linked file is not part of the page: %v", err))
		return markup.Target{Address: address}
	}
	return markup.Target{Address: markup.DataURI("application/octet-stream", content), Download: path.Base(name)}
}

func exists(folder, name string) bool {
	_, err := os.Stat(filepath.Join(folder, filepath.FromSlash(name)))
	return err == nil
}
