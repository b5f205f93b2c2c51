package launch

import (
	"fmt"
	"io"
	"strings"
	"sync"
)

// A tail keeps the end of what a program writes.
type tail struct{ end []byte }

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1024
	t.end = append(t.end, p...)
	t.end = t.end[max(len(t.end)-kept, 0):]
	return len(p), nil
}

// explain adds the program's last line to its failure.
func (t *tail) explain(failure error) error {
	text := strings.TrimSpace(string(t.end))
	if text == "" {
		return failure
	}
	return fmt.Errorf("%s (%w)", strings.TrimSpace(text[strings.LastIndexAny(text, "\r\n")+1:]), failure)
}

// A lockedWriter lets a program's two streams share a writer.
type lockedWriter struct {
	mu sync.Mutex
	to io.Writer
}

func (w *lockedWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.to.Write(p)
}
