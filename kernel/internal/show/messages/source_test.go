package messages

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// spoken are the folders and files whose sentences a notebook's reader can meet. The rest is
// Go's own talk, the command line, and the protocol.
var spoken = []string{"engine", "plots", "kernel/internal/files", "kernel/internal/show", "kernel/internal/vocabulary",
	"kernel/internal/cells/errors.go", "kernel/internal/cells/scope/stale.go", "kernel/internal/session/printer.go"}

// silent matches the files among them whose strings only look like sentences.
var silent = regexp.MustCompile(`(_test|\.gen|/latex|/svg|/tikz|/textext|/answers)\.go$|/cases/|/drawing/(pens|places|numbers|numberline|birthday|spots|comb)\.go$|/(effort|redblack)/`)

var (
	word    = regexp.MustCompile(`[A-Za-z]{2}`)
	spaced  = regexp.MustCompile(`[A-Za-z]{2}[,:;.]? | [a-z]{2}`)
	notText = regexp.MustCompile(`^\s*<|^\s*\$?\\\w+(\{\\&\})? $|\dpx|\w="|^ data-|^(from source|to target|color colour|label name) |^[\w.]+\(.*\)$|^(text-align|margin|padding|border|display|font-\w+|white-space):`)
)

// A literal is a constant string of the source.
type literal struct {
	text, place string
	callee      string // the function whose first argument it is
	isPiece     bool   // it is joined to something else
}

func (l literal) isProse() bool {
	bare := verb.ReplaceAllString(l.text, "·")
	return word.MatchString(bare) && spaced.MatchString(bare) && !notText.MatchString(l.text)
}

func constant(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		x, okX := constant(e.X)
		y, okY := constant(e.Y)
		return x + y, okX && okY && e.Op == token.ADD
	}
	return "", false
}

func literalsOf(files *token.FileSet, file *ast.File) (all []literal) {
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		e, _ := n.(ast.Expr)
		text, ok := constant(e)
		if !ok {
			return true
		}
		l := literal{text: text, place: files.Position(n.Pos()).String()}
		switch parent := stack[len(stack)-1].(type) {
		case *ast.BinaryExpr:
			if l.isPiece = true; parent.Op != token.ADD {
				return false
			}
		case *ast.AssignStmt:
			l.isPiece = parent.Tok == token.ADD_ASSIGN
		case *ast.CaseClause, *ast.Field:
			return false
		case *ast.CallExpr:
			callee := types.ExprString(parent.Fun)
			if callee == "panic" || strings.HasPrefix(callee, "regexp.") || strings.HasPrefix(callee, "strings.") {
				return false
			}
			if parent.Args[0] == e {
				l.callee = callee[strings.LastIndex(callee, ".")+1:]
			}
		}
		all = append(all, l)
		return false
	})
	return all
}

func sourceLiterals(t *testing.T) (all []literal) {
	project, files := os.DirFS("../../../.."), token.NewFileSet()
	for _, root := range spoken {
		err := fs.WalkDir(project, root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || silent.MatchString(name) {
				return err
			}
			source, err := fs.ReadFile(project, name)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
			if err == nil {
				all = append(all, literalsOf(files, file)...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func (b phrasebook) pairs() map[string]string {
	pairs := map[string]string{}
	for _, p := range b {
		pairs[p.english] = p.translation
	}
	return pairs
}

func TestEachLanguageKeepsUpWithTheSource(t *testing.T) {
	literals := sourceLiterals(t)
	for _, l := range translated() {
		c := l.catalog()
		sections := map[string]map[string]string{"messages": c.Messages, "labels": c.Labels, "errors": c.Errors.pairs()}
		joined := slices.Concat(slices.Collect(maps.Keys(c.Composed.pairs())), slices.Collect(maps.Keys(c.Tables.pairs())))
		keys := strings.Join(slices.Concat(joined, slices.Collect(maps.Keys(sections["errors"]))), "\n")
		used := map[string]bool{}
		for _, s := range literals {
			section := "errors"
			switch _, isLabel := c.Labels[s.text]; {
			case s.callee == "Message":
				section = "messages"
			case s.callee == "Say" && s.text != "":
				section = "labels"
			case isLabel && !s.isPiece && sections["errors"][s.text] == "":
				section = "labels"
			case !s.isProse(), slices.Contains(joined, s.text), s.isPiece && strings.Contains(keys, s.text):
				used[s.text] = true
				continue
			case s.isPiece:
				section = "composed"
			}
			if sections[section][s.text] == "" && !used[s.text] {
				key, _ := json.Marshal(s.text)
				t.Errorf("%s: add to %q in languages/%s.json:\n%s: \"\",", s.place, section, l, key)
			}
			used[s.text] = true
		}
		for _, section := range []string{"messages", "errors"} {
			for english := range sections[section] {
				if !used[english] {
					t.Errorf("languages/%s.json: the source no longer says %q", l, english)
				}
			}
		}
	}
}

func TestTranslationsUseTheSameArguments(t *testing.T) {
	slot := regexp.MustCompile(`\{\d\}`)
	slots := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(text, -1))))
	}
	arguments := func(format string) (all []int) {
		for _, p := range piecesOf(format) {
			all = append(all, p.argument)
		}
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}
	for _, l := range translated() {
		c := l.catalog()
		for english, translation := range c.Messages {
			if !slices.Equal(slots(english), slots(translation)) {
				t.Errorf("%q and %q do not match", english, translation)
			}
		}
		for _, section := range []map[string]string{c.Labels, c.Tables.pairs(), c.Errors.pairs(), c.Composed.pairs()} {
			for english, translation := range section {
				if translation == "" || !slices.Equal(arguments(english), arguments(translation)) {
					t.Errorf("%q and %q do not match", english, translation)
				}
			}
		}
	}
}
