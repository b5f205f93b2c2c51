package position_test

import (
	"strings"
	"testing"

	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
)

func TestStalksAndSignsGoBothWays(t *testing.T) {
	for signs, text := range map[string]string{
		"":          position.Position{}.String(),
		"+--+":      "lrrl",
		"+--(+-)^w": "endless(+--(+-)^w)",
		"+^5000000": "endless(+^5000000)",
	} {
		stalk := position.Stalk(must(surreal.ParseSigns(signs)))
		if back := must(stalk.Signs()).String(); stalk.String() != text || back != signs {
			t.Errorf("the stalk of %q is %v, whose signs are %q", signs, stalk, back)
		}
	}
}

func TestSignsFollowTheStalkAndNotTheOrderOfItsEdges(t *testing.T) {
	for text, want := range map[string]string{
		":G;:Br:C;:Al:G;:Br:A": "+--",
		"value(1/3)":           "+--(+-)^w",
		"l(r;r)":               "branches",
		"(l;r)":                "branches",
		":Gll:G":               "has a cycle",
		"lg":                   "green",
		"childish(lr)":         "childish rules",
		"l + r":                "a sum of 2",
		"kayles(3)":            "not a stalk",
		"value(*)":             "not a number",
	} {
		signs, err := must(position.Parse(t.Context(), text)).Signs()
		if err == nil && signs.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want %s", text, signs, err, want)
		}
	}
}
