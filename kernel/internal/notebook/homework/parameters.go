package homework

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/notebook/ipynb"
)

// Seed returns a student's seed, from 1 to 2³¹−1. It comes from the name alone, so a
// student keeps their figures when the class changes. Hand-ins depend on this rule.
func Seed(student string) int {
	digest := sha256.Sum256([]byte(student))
	return int(binary.BigEndian.Uint64(digest[:])%math.MaxInt32) + 1
}

// A parameter is the value that a cell tagged parameters gives to student or seed.
type parameter struct {
	cell  int
	name  string
	value []ipynb.Token
}

// parameters returns them in the order in which they stand.
func parameters(nb *ipynb.Notebook) []parameter {
	var found []parameter
	for i, c := range nb.Cells {
		if !c.Tagged(ipynb.ParametersTag) {
			continue
		}
		for _, statement := range declarations(c.Tokens()) {
			at := slices.IndexFunc(statement, func(t ipynb.Token) bool { return t.Kind == token.DEFINE || t.Kind == token.ASSIGN })
			if at < 0 {
				continue
			}
			names, values := splitAt(token.COMMA, statement[:at]), splitAt(token.COMMA, statement[at+1:])
			for k, name := range names {
				if len(names) == len(values) && (name[0].Text == "student" || name[0].Text == "seed") {
					found = append(found, parameter{i, name[0].Text, insideConversion(values[k])})
				}
			}
		}
	}
	return found
}

// declarations returns the statements, with var and const and their groups taken off.
func declarations(tokens []ipynb.Token) [][]ipynb.Token {
	var all [][]ipynb.Token
	for _, s := range splitAt(token.SEMICOLON, tokens) {
		switch {
		case s[0].Kind != token.VAR && s[0].Kind != token.CONST:
			all = append(all, s)
		case len(s) > 2 && s[1].Kind == token.LPAREN:
			all = append(all, splitAt(token.SEMICOLON, s[2:len(s)-1])...)
		default:
			all = append(all, s[1:])
		}
	}
	return all
}

// insideConversion returns the 1 of int64(1), so that a new value keeps the type.
func insideConversion(value []ipynb.Token) []ipynb.Token {
	if len(value) > 3 && value[1].Kind == token.LPAREN && value[len(value)-1].Kind == token.RPAREN && strings.HasPrefix(strings.TrimPrefix(value[0].Text, "u"), "int") {
		return value[2 : len(value)-1]
	}
	return value
}

// splitAt splits at the separators outside all brackets, and leaves out empty parts.
func splitAt(separator token.Token, tokens []ipynb.Token) [][]ipynb.Token {
	var parts [][]ipynb.Token
	depth, start := 0, 0
	for i, t := range tokens {
		if depth += t.Nesting(); depth <= 0 && t.Kind == separator {
			parts, start = append(parts, tokens[start:i]), i+1
		}
	}
	return slices.DeleteFunc(append(parts, tokens[start:]), func(part []ipynb.Token) bool { return len(part) == 0 })
}

// CheckParameters refuses a cell that is tagged as the parameters but would give every student the same.
func CheckParameters(lesson *ipynb.Notebook) error {
	if parameters(lesson) == nil && slices.ContainsFunc(lesson.Cells, func(c ipynb.Cell) bool { return c.Tagged(ipynb.ParametersTag) }) {
		return errors.New(`the cell tagged 'parameters' sets neither student nor seed: write student := "Ada" and seed := 1 in it`)
	}
	return nil
}

// Variant returns the lesson with a student's name and seed in its parameters.
func Variant(lesson *ipynb.Notebook, student string) *ipynb.Notebook {
	variant := lesson.Clone()
	for _, p := range slices.Backward(parameters(lesson)) {
		value := strconv.Quote(student)
		if p.name == "seed" {
			if value = strconv.Itoa(Seed(student)); p.value[0].Kind == token.STRING {
				value = strconv.Quote(value)
			}
		}
		c := &variant.Cells[p.cell]
		c.Source = c.Source[:p.value[0].Start] + value + c.Source[p.value[len(p.value)-1].End:]
	}
	return variant
}

// studentIn returns the name that a notebook's parameters give.
func studentIn(nb *ipynb.Notebook) string {
	for _, p := range parameters(nb) {
		if name, ok := p.value[0].Unquoted(); ok && p.name == "student" {
			return tidy(name)
		}
	}
	return ""
}
