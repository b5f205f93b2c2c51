package messages

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hackenbush/engine/hackenbush"
)

// sample prints a format with made-up arguments.
func sample(format string) (text string) {
	for _, p := range piecesOf(format) {
		text += p.text
		if p.verb == 0 {
			break
		}
		switch p.verb {
		case 'q':
			text += fmt.Sprintf(`"%d: division by zero; the end"`, p.argument)
		default:
			text += fmt.Sprint(70 + p.argument)
		}
	}
	return text
}

// No format may be mistaken for another, and none may translate our own words when they are quoted input.
func TestEachFormatIsRecognised(t *testing.T) {
	for _, l := range translated() {
		c := l.catalog()
		for _, p := range slices.Concat(c.Errors, c.Composed) {
			english := sample(p.english)
			if got, want := l.Translate(english), sample(p.translation); got != want {
				t.Errorf("%s\ngave %s\nwant %s", english, got, want)
			}
			if got := English.Translate(english); got != english {
				t.Errorf("%s became %s in English", english, got)
			}
		}
	}
}

func TestTranslate(t *testing.T) {
	for english, want := range map[string]string{
		"cannot load the end: row 3: in its position: column 2: division by zero": "não foi possível carregar the end: linha 3: na posição: coluna 2: divisão por zero",
		"cannot read 100%d.json: bad sector":                                      "não foi possível ler 100%d.json: bad sector",
		"1.5 s, 12,345 positions, 0 < value <= 1/2":                               "1,5 s, 12.345 posições, 0 < valor <= 1/2",
		`"a: division by zero; b" is nothing of ours`:                             `"a: division by zero; b" is nothing of ours`,
		"": "",
	} {
		if got := Portuguese.Translate(english); got != want {
			t.Errorf("%s\ngave %s\nwant %s", english, got, want)
		}
	}
}

func TestTheSolversProgressIsRecognised(t *testing.T) {
	stopped := hackenbush.Stopped{Cause: context.Canceled, Progress: hackenbush.Progress{Elapsed: time.Second, Positions: 1_234_567, About: "the value of lr"}}
	const want = "interrompido após 1,0 s, 1.234.567 posições, 0 <= x <= 0, em que x é o valor de lr"
	if got := Portuguese.Translate(stopped.Error()); got != want {
		t.Error(got)
	}
}

func TestTextThatCanBeCutUpInManyWaysEnds(t *testing.T) {
	text := strings.Repeat("x: y; ", 600)
	if got := Portuguese.Translate(text); got != text {
		t.Errorf("it became %.80s", got)
	}
}

func BenchmarkTranslate(b *testing.B) {
	for b.Loop() {
		Portuguese.Translate(`column 4: expected an operator or the end, but found "x"`)
	}
}
