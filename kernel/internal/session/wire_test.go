package session_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hackenbush/kernel/internal/jupyter/jupytertest"
)

type content = jupytertest.Content

func TestSpecialCommands(t *testing.T) {
	k := startKernel(t)
	check(t, os.Mkdir(filepath.Join(k.cmd.Dir, "my work"), 0o700))
	k.touch("my work/here")
	for _, c := range []struct{ code, result, printed string }{
		{"%help", "", `(?s)%value.*%time.*%imports.*%cd.*\$COMMAND`},
		{"%imports", "", `(?m)^math/rand/v2$`},
		{"%imports GONUM", "", `^(gonum.org/.*\n)+$`},
		{"%time 6 * 7", "42", `^Wall time: [\d.]+[nµm]?s\n$`},
		{"\uFEFF// slow?\r\n%%TIME\r\nimport \"fmt\"\r\nfmt.Print(1)", "", `^1\nWall time: `},
		{"%time\n%value\ng := {1|0}\ng + g", "1", `^Wall time: `},
		{"%%time\n%%value\ng := {1|0}\ng + g", "1", `^Wall time: `},
		{"%time panic(1)", "panic.*", `^Wall time: `},
		{"%go111module on\n%cd \"my work\"\nimport \"os\"\n_, err := os.Stat(\"here\")\nerr == nil", "true", `^$`},
		{"%cd nowhere\nfmt.Print(1)", "error: there is no folder nowhere", `^$`},
		{"%help\n%tiem", `error: there is no special command %tiem; there are %help, .*`, `^$`},
		{"s := `\n%help\n$ls`\nlen(s)", "10", `^$`},
	} {
		if got := k.expect(c.code, c.result).Printed("stdout"); !regexp.MustCompile(c.printed).MatchString(got) {
			t.Errorf("%s\nprinted %.300q", c.code, got)
		}
	}
	for code, place := range map[string]string{"%time\n\n  %cd nowhere": "]:3:3: ", "%go111module off\n%time 1 + nowhere": "]:2:11: "} {
		if reply := k.Run(code).Reply.JSON; !strings.Contains(reply, place) {
			t.Errorf("%s\nis not placed at %s in %s", code, place, reply)
		}
	}
}

func TestNotebooksWrittenForGophernotes(t *testing.T) {
	k := startKernel(t)
	for _, c := range []struct{ code, message, mediaType, want string }{
		{`display.HTML("<h1>Hi</h1>")`, "execute_result", "text/html", "<h1>Hi</h1>"},
		{"{\n\tDisplay(display.Markdown(\"* a\"))\n\tDisplay(display.Math(`e`))\n}", "display_data", "text/latex", "|$$e$$"},
		{`err := Display(display.SVG("<svg/>"))`, "display_data", "image/svg+xml", "<svg/>"},
		{`Display(display.PNG([]byte("hi")))`, "display_data", "image/png", "aGk="},
		{`for n := range 3 { Display(Frac(n, 2)) }`, "display_data", "text/plain", "0|1/2|1"},
		{"type pair struct{ a, b int }\nDisplay(pair{1, 2})", "display_data", "text/plain", "{1 2}"},
		{"import \"image\"\nimage.NewGray(image.Rect(0, 0, 3, 2))", "execute_result", "text/plain", "an image of 3 × 2 pixels"},
		{"import \"strings\"\ndisplay.Any(\"text/html\", strings.NewReader(\"<hr>\"))", "execute_result", "text/html", "<hr>"},
		{"type H struct{}\nfunc (H) HTML() string { return \"<i>h</i>\" }\nH{}", "execute_result", "text/html", "<i>h</i>"},
		{`Display(&H{})`, "display_data", "text/html", "<i>h</i>"},
		{"var h display.HTMLer = H{}\nh", "execute_result", "text/html", "<i>h</i>"},
		{`type S int
func (S) SimpleRender() display.MIMEMap { return display.MIMEMap{display.MIMETypeLatex: "$s$"} }
S(0)`, "execute_result", "text/latex", "$s$"},
		{`type R int
func (R) Render() display.Data { return display.Data{Data: display.MIMEMap{"text/markdown": "r"}} }
R(0)`, "execute_result", "text/markdown", "r"},
		{`import "image/color"
type Tile struct{}
func (Tile) ColorModel() color.Model { return color.RGBAModel }
func (Tile) Bounds() image.Rectangle { return image.Rect(0, 0, 4, 4) }
func (Tile) At(x, y int) color.Color { return color.Gray{uint8(x ^ y)} }
Tile{}`, "execute_result", "text/plain", "an image of 4 × 4 pixels"},
		{`display.Image(Tile{})`, "execute_result", "text/plain", "an image of 4 × 4 pixels"},
		{"import \"display\"\ndisplay.Latex(\"x\")", "execute_result", "text/latex", "$x$"},
		{"display := 5\ndisplay + 1", "execute_result", "text/plain", "6"},
	} {
		a := k.Run(c.code)
		if got := strings.Join(a.Shown(c.message, c.mediaType), "|"); got != c.want || c.message == "display_data" && a.Result() != "" {
			t.Errorf("%s\nshows %q as %s, and gives %q", c.code, got, c.mediaType, a.Result())
		}
	}
}

func TestPrintingAndDisplayingKeepTheirOrder(t *testing.T) {
	a := startKernel(t).expect(`import ("fmt"; "os")
fmt.Print(1); Display(2); os.Stdout.WriteString("3"); fmt.Fprint(os.Stderr, 4); fmt.Fprint(os.Stdout, 5); Display(6); 7`, "7")
	var got string
	for _, m := range a.Published[1:] {
		got += regexp.MustCompile(`"text(?:/plain)?":"(\d+)"`).FindStringSubmatch(m.JSON)[1]
	}
	if got != "1234567" {
		t.Errorf("the order is %s", got)
	}
}

func TestReadingInput(t *testing.T) {
	k := startKernel(t)
	k.expect(`import ("bufio"; "fmt"; "os")`, "")
	for _, c := range []struct {
		code  string
		typed []string
		want  string
	}{
		{`var a, b int; fmt.Print("Numbers? "); fmt.Scan(&a, &b); a + b`, []string{"1", "2 left over"}, "3"},
		{`line, _ := bufio.NewReader(os.Stdin).ReadString('\n'); fmt.Sprintf("%q", line)`, []string{"½ and more"}, `"½ and more\n"`},
		{`n := 0; for lines := bufio.NewScanner(os.Stdin); lines.Scan(); { n++ }; n`, []string{"a", "", "\x04"}, "2"},
	} {
		id := k.Start(c.code)
		for _, line := range c.typed {
			k.Stdin.Receive()
			k.Stdin.Send("input_reply", content{"value": line})
		}
		if got := k.Await(id).Result(); got != c.want {
			t.Errorf("%s\ngave %q", c.code, got)
		}
	}
	a := k.Ask("execute_request", content{"code": `_, err := fmt.Scan(&a); fmt.Sprint(err)`, "allow_stdin": false})
	if a.Result() != "EOF" || !strings.Contains(a.Printed("stderr"), "cannot ask for input") {
		t.Errorf("with nobody to ask: %q, %q", a.Result(), a.Printed("stderr"))
	}
}

// atCursor makes a request of code in which ‸ marks the cursor.
func atCursor(marked string) content {
	before, after, _ := strings.Cut(marked, "‸")
	return content{"code": before + after, "cursor_pos": utf8.RuneCountInString(before)}
}

func TestCompletionAndHelp(t *testing.T) {
	k := startKernel(t)
	k.expect("ωmega := Int(1)", "")
	for marked, want := range map[string]string{
		`s := "𝔾½"; Stal‸(Red)`:   `s := "𝔾½"; Stalk(Red)`,
		`ωm‸`:                     `ωmega`,
		`Value("½").Ne‸`:          `Value("½").Neg`,
		"$echo ½\n%time Outco‸":   "$echo ½\n%time Outcome",
		"// ½\n%im‸":              "// ½\n%imports",
		`Display(display.Markd‸)`: `Display(display.Markdown)`,
	} {
		request := atCursor(marked)
		reply, code := k.Ask("complete_request", request).Reply, []rune(request["code"].(string))
		if !slices.ContainsFunc(reply.Content["matches"].([]any), func(match any) bool {
			start, end := int(reply.Content["cursor_start"].(float64)), int(reply.Content["cursor_end"].(float64))
			return string(code[:start])+match.(string)+string(code[end:]) == want
		}) {
			t.Errorf("%s gave %.300s", marked, reply.JSON)
		}
	}
	for marked, want := range map[string]string{
		`"½"; Sta‸lk(Red)`: "func Stalk(",
		`Display(‸`:        "shows x at once",
		`display.HTML‸`:    "a piece of a web page",
		`%cd‸`:             "working folder",
		`nowhere‸`:         `"found":false`,
	} {
		if reply := k.Ask("inspect_request", atCursor(marked)).Reply; !strings.Contains(reply.JSON, want) {
			t.Errorf("%s gave %.300s", marked, reply.JSON)
		}
	}
}
