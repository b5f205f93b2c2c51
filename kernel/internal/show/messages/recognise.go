package messages

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Translate returns an error, a note or a line of advice in the language, by finding the format that made
// it. So the engine needs to know of no language. Text that fits no format comes back as it is.
//
// What a verb printed is carried over untouched, unless the translation has %w in its place. A line
// that is indented by four spaces quotes the user's code, and stays too.
func (l Language) Translate(text string) string {
	c := l.catalog()
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "    ") {
			lines[i] = recognise(line, c.Errors, c.Composed)
		}
	}
	return strings.Join(lines, "\n")
}

// InTable is Translate for a title or an entry that the engine gave to a table.
func (l Language) InTable(text string) string { return recognise(text, l.catalog().Tables) }

// A piece is some fixed text of a format, and the verb after it. The last piece has none.
type piece struct {
	text     string
	verb     byte
	argument int
}

// A slot is an argument, which prints in one way with quotes and in another without.
type slot struct {
	argument int
	quoted   bool
}

func (p piece) slot() slot { return slot{p.argument, p.verb == 'q'} }

var verb = regexp.MustCompile(`%%|%(?:\.\d+|0\d)?(?:\[(\d)\])?([cdfgqsvw])`)

// piecesOf reads a format as package fmt does. Verbs that have no width are all that messages use.
func piecesOf(format string) (pieces []piece) {
	text, from, argument := "", 0, 0
	for _, at := range verb.FindAllStringSubmatchIndex(format, -1) {
		text, from = text+format[from:at[0]], at[1]
		if at[4] < 0 {
			text += "%"
			continue
		}
		if argument++; at[2] >= 0 {
			argument, _ = strconv.Atoi(format[at[2]:at[3]])
		}
		pieces, text = append(pieces, piece{text, format[at[4]], argument}), ""
	}
	return append(pieces, piece{text: text + format[from:]})
}

type phrase struct {
	english, translation string
	from, to             []piece
}

// A phrasebook holds formats and their translations. It is read from a JSON object.
type phrasebook []phrase

func (b *phrasebook) UnmarshalJSON(data []byte) error {
	var pairs map[string]string
	err := json.Unmarshal(data, &pairs)
	for _, english := range slices.Sorted(maps.Keys(pairs)) {
		*b = append(*b, phrase{english, pairs[english], piecesOf(english), piecesOf(pairs[english])})
	}
	return err
}

// A reading is a translation, and how many bytes of the English were fixed text of its formats.
type reading struct {
	text      string
	explained int
}

// A search finds the reading that explains most of a text.
type search struct {
	books []phrasebook
	known map[string]reading
	steps int // that are left; text can be cut up in very many ways
}

func recognise(text string, books ...phrasebook) string {
	const longest = 4096 // messages shorten what they quote
	if len(books[0]) == 0 || len(text) > longest {
		return text
	}
	s := search{books: books, known: map[string]reading{}, steps: 20_000}
	return s.read(text).text
}

func (s *search) read(text string) reading {
	best, seen := s.known[text]
	if seen {
		return best
	}
	best = reading{text: text}
	s.known[text] = best
	for _, book := range s.books {
		for _, p := range book {
			if !strings.HasPrefix(text, p.from[0].text) || !strings.HasSuffix(text, p.from[len(p.from)-1].text) {
				continue
			}
			s.match(p.from, text, map[slot]string{}, func(printed map[slot]string) {
				if r := s.fill(p, printed); r.explained > best.explained {
					best = r
				}
			})
		}
	}
	s.known[text] = best
	return best
}

// match calls found for each way in which the pieces could have made text.
func (s *search) match(pieces []piece, text string, printed map[slot]string, found func(map[slot]string)) {
	p := pieces[0]
	text, ok := strings.CutPrefix(text, p.text)
	if s.steps--; !ok || p.verb == 0 {
		if ok && text == "" {
			found(printed)
		}
		return
	}
	next := pieces[1]
	earlier, repeated := printed[p.slot()]
	for end := 0; end <= len(text) && s.steps > 0; end++ {
		skip := strings.Index(text[end:], next.text)
		if skip < 0 {
			break
		}
		if end += skip; next.verb == 0 {
			end = len(text) - len(next.text)
		}
		if part := text[:end]; couldPrint(p.verb, part) && (!repeated || part == earlier) {
			printed[p.slot()] = part
			s.match(pieces[1:], text[end:], printed, found)
		}
	}
	if !repeated {
		delete(printed, p.slot())
	}
}

func couldPrint(verb byte, text string) bool {
	switch verb {
	case 'd':
		return text != "" && strings.Trim(text, "-0123456789") == ""
	case 'q':
		return text != "" && strings.Contains(`"'[`, text[:1])
	}
	return true
}

func (s *search) fill(p phrase, printed map[slot]string) (r reading) {
	for _, from := range p.from {
		r.explained += len(from.text)
	}
	for _, to := range p.to {
		part := reading{text: printed[to.slot()]}
		if to.verb == 'w' {
			part = s.read(part.text)
		}
		r.text += to.text + part.text
		r.explained += part.explained
	}
	// A reading that cuts through quoted input has taken the user's words for ours.
	for _, part := range printed {
		if strings.Count(escaped.Replace(part), `"`)%2 == 1 {
			r.explained = min(r.explained, cmp.Compare(len(p.from[0].text), 0))
		}
	}
	return r
}

var escaped = strings.NewReplacer(`\\`, "", `\"`, "", `'"'`, "")
