package messages

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed languages/*.json
var files embed.FS

// A Language is English, the zero value, or the name of a file in languages/.
type Language string

// English is the language of the source. It needs no file.
const English Language = ""

// A catalog is one language's file. Each of its maps leads from English to that language.
type catalog struct {
	Names        []string // by which the language can be chosen; the first is English
	DecimalComma bool     // whether 1,500 is one and a half
	Messages     map[string]string
	Labels       map[string]string // formats for Sprintf
	Tables       phrasebook        // titles and entries that the engine gives to tables
	Errors       phrasebook        // errors, notes and advice, by their formats in the source
	Composed     phrasebook        // the same, where Go writes them or the source joins them from pieces
}

// catalogs reads each file when its language is first spoken.
var catalogs = sync.OnceValue(func() map[Language]func() *catalog {
	all := map[Language]func() *catalog{English: sync.OnceValue(func() *catalog { return &catalog{} })}
	for _, l := range translated() {
		all[l] = sync.OnceValue(func() *catalog {
			c, err := readCatalog(l)
			if err != nil {
				panic(err) // the files are built in, and a test reads each
			}
			return c
		})
	}
	return all
})

func readCatalog(l Language) (*catalog, error) {
	var c catalog
	data, err := files.ReadFile("languages/" + string(l) + ".json")
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	return &c, err
}

func (l Language) catalog() *catalog { return catalogs()[l]() }

// translated lists the languages that have a file.
func translated() (all []Language) {
	entries, _ := files.ReadDir("languages")
	for _, entry := range entries {
		all = append(all, Language(strings.TrimSuffix(entry.Name(), ".json")))
	}
	return all
}

func baseOf(tag string) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), "-")
	return base
}

// ParseLanguage reads a language's name or tag, such as "português" or "pt-BR".
func ParseLanguage(name string) (Language, error) {
	base := baseOf(name)
	if slices.Contains([]string{"en", "english", "inglês", "ingles"}, base) {
		return English, nil
	}
	choices := `"en" for English`
	for _, l := range translated() {
		names := l.catalog().Names
		if base == string(l) || slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, base) }) {
			return l, nil
		}
		choices += " or " + strconv.Quote(string(l)) + " for " + names[0]
	}
	return English, fmt.Errorf("there is no language %.40q here: choose %s", name, choices)
}

// ForTag returns the language of a tag such as "pt-BR", or English for one that is not spoken here.
func ForTag(tag string) Language {
	if tag == "" {
		return English
	}
	l, _ := ParseLanguage(tag)
	return l
}

// Tag returns the language's tag, for HTML's lang attribute.
func (l Language) Tag() string {
	if l == English {
		return "en"
	}
	return string(l)
}
