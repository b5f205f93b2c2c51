package session

import (
	"slices"
	"unicode/utf8"
)

// Past this many changes of stream in one delivery, each stream keeps only its own order.
const maxRuns = 64

// A textRun is text written to one stream.
type textRun struct {
	name string
	text []byte
}

// A textQueue gathers writes into as few runs as keep their order.
type textQueue struct{ runs []textRun }

func (q *textQueue) add(name string, text []byte) {
	for i, run := range slices.Backward(q.runs) {
		if run.name != name {
			continue
		}
		if i == len(q.runs)-1 || len(q.runs) >= maxRuns || len(wholeRunes(run.text)) < len(run.text) {
			q.runs[i].text = append(run.text, text...)
			return
		}
		break
	}
	q.runs = append(q.runs, textRun{name, slices.Clone(text)})
}

// take empties the queue, except that without all an unfinished character stays in it.
func (q *textQueue) take(all bool) []textRun {
	taken := q.runs
	q.runs = nil
	for i, run := range taken {
		if whole := wholeRunes(run.text); !all && len(whole) < len(run.text) {
			q.add(run.name, run.text[len(whole):])
			taken[i].text = whole
		}
	}
	return taken
}

// wholeRunes returns text without the unfinished character that it may end in.
func wholeRunes(text []byte) []byte {
	for start := len(text) - 1; start >= 0 && start > len(text)-utf8.UTFMax; start-- {
		if utf8.RuneStart(text[start]) {
			if !utf8.FullRune(text[start:]) {
				return text[:start]
			}
			break
		}
	}
	return text
}
