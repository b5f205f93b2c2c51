package ipynb

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	goKernels    = []string{"hackenbush", "gophernotes", "gonb", "go"}
	otherKernels = regexp.MustCompile(`^(python|conda|ir$|julia|sage|xcpp|xpython|bash|deno|rust)`)
)

// CheckLanguage refuses a notebook that says that its cells are not Go.
func (nb *Notebook) CheckLanguage() error {
	kernel := Get[string](nb.Metadata, "kernelspec", "name")
	language := Get[string](nb.Metadata, "kernelspec", "language")
	// language_info describes the last run, which may have been on another kernel.
	if !slices.Contains(goKernels, strings.ToLower(kernel)) {
		language = cmp.Or(language, Get[string](nb.Metadata, "language_info", "name"))
	}
	switch {
	case strings.EqualFold(language, "go") || strings.EqualFold(language, "golang"):
		return nil
	case language != "":
		return fmt.Errorf("the notebook's language is %s, and only Go notebooks run here", language)
	case otherKernels.MatchString(strings.ToLower(kernel)):
		return fmt.Errorf("the notebook is for the kernel %s, and only Go notebooks run here", kernel)
	}
	return nil
}

var (
	languageTag  = regexp.MustCompile(`^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*$`)
	languageCall = regexp.MustCompile(`(?m)^\s*(?:hb\.)?(?:Set)?Language\(\s*["\x60]?(?i:(pt|portugu))`)
)

// ProseLanguage returns the tag, such as "pt-BR", of the human language that the
// metadata name or else that a cell chooses. It is "en" if nothing says.
func (nb *Notebook) ProseLanguage() string {
	for _, key := range []string{"lang", "language_code"} {
		if tag := Get[string](nb.Metadata, key); languageTag.MatchString(tag) {
			return strings.ReplaceAll(tag, "_", "-")
		}
	}
	if slices.ContainsFunc(nb.Cells, func(c Cell) bool { return c.Type == Code && languageCall.MatchString(c.Source) }) {
		return "pt"
	}
	return "en"
}
