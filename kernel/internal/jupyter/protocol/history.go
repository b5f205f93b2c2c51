package protocol

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// History lasts as long as the process, so there is one session.
	historySession = 1
	// Past this many bytes the oldest cells are forgotten.
	maxHistory = 16 << 20
)

type entry struct {
	number        int
	input, output string
}

func (e entry) size() int { return 64 + len(e.input) + len(e.output) }

// history remembers the numbered cells, oldest first.
type history struct {
	entries []entry
	size    int
}

func (h *history) add(e entry) {
	h.entries = append(h.entries, e)
	h.size += e.size()
	for h.size > maxHistory {
		h.size -= h.entries[0].size()
		h.entries[0] = entry{}
		h.entries = h.entries[1:]
	}
}

func (h *history) find(r historyRequest) [][3]any {
	wanted := func(entry) bool { return true }
	switch r.Access {
	case "range":
		wanted = func(e entry) bool {
			// Session 0 means the current one, and stop 0 the end.
			return (r.Session == 0 || r.Session == historySession) && e.number >= r.Start && (r.Stop == 0 || e.number < r.Stop)
		}
		r.N = nil
	case "search":
		matches, seen := glob(r.Pattern), map[string]bool{}
		wanted = func(e entry) bool {
			repeated := r.Unique && seen[e.input]
			seen[e.input] = true
			return !repeated && matches(e.input)
		}
	}
	found := [][3]any{}
	for _, e := range slices.Backward(h.entries) {
		if r.N != nil && len(found) >= *r.N {
			break
		}
		switch {
		case !wanted(e):
		case r.Output:
			found = append(found, [3]any{historySession, e.number, [2]string{e.input, e.output}})
		default:
			found = append(found, [3]any{historySession, e.number, e.input})
		}
	}
	slices.Reverse(found)
	return found
}

// glob returns a test for a pattern with * and ?. The empty pattern matches everything.
func glob(pattern string) func(string) bool {
	wildcards := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))
	re, err := regexp.Compile("(?s)^" + wildcards + "$")
	return func(text string) bool { return pattern == "" || err == nil && re.MatchString(text) }
}
