package homework

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"hackenbush/kernel/internal/notebook/ipynb"
)

func TestRostersAsSpreadsheetsSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"name\nAna\nJoão":     "Ana|João",
		"Ana\r\n\r\nJoão\r\n": "Ana|João",
		"Ana\rJoa\u0303o":     "Ana|João",
		"\uFEFFTurma 7B;;\r\n;;\r\nNº;Nome;Nota\r\n1;Ana;7,5\r\n":        "Ana",
		"sep=;\nid; Name \n1; Silva, Ana \n;\n2;João":                    "Silva, Ana|João",
		"id,name\n1,\"Silva, Ana\"\n2,\"O\"\"Neil\"\n3,Ana \"Bia\" Lima": `Silva, Ana|O"Neil|Ana "Bia" Lima`,
		"Students\nemail\tNAME\na@b\tAna":                                "Ana",
		"Class of 2026\nname\nSilva, Ana\n\"Lima; Bia\"":                 "Silva, Ana|Lima; Bia",
		"name;;\nAna;;\n;;":                           "Ana",
		"name;\nAna;absent\nBia;":                     "Ana|Bia",
		"Student\nAna":                                "Ana",
		"Turma 7B\nAna\nJoão":                         "!Ana|João",
		"Exported: 2026-01-02\nRoom 7\nAna\nJoão":     "!!Ana|João",
		"Bia\nAna 2\nJoão":                            "Bia|Ana 2|João",
		"Games\n\nAna\nJoão":                          "!Ana|João",
		"name,id\nAna,1\n,2\nname,id\nBia,3\nTotal,2": "!!Ana|Bia",
		"name\nAna (2)\nAna\nana\nAna  ":              "!!Ana (2)|Ana|ana (3)|Ana (4)",
		"":                                            "error: names no student",
		"name\n":                                      "error: names no student",
		"Nome,Sobrenome,email\nAna,Silva,a\nAna Lima,Lima,b": "Ana Silva|Ana Lima",
		"Last name,First name\nSilva,Ana":                    "Ana Silva",
		"Aluno(a);Matrícula\nAna;1":                          "Ana",
		"Student,ID\nPoints Possible,\nAna,1":                "!Ana",
		"```csv\nname,id\nAna,1\n```":                        "Ana",
		"first,last\nAna,Silva":                              "error: line 1 has several columns",
		"id,name\n1,Silva, Ana":                              "error: line 2 has 3 columns",
		"name\nAna\nJo\xe3o":                                 "error: line 3: this is not UTF-8",
		"name\n\"Ana\nBia":                                   "error: line 2",
		"id,name\n1,\"Ana\n2,Bia":                            "error: line 2",
		"PK\x03\x04":                                         "error: CSV UTF-8",
	} {
		warnings := ""
		students, err := ReadRoster(strings.NewReader(text), func(string) { warnings += "!" })
		if part, fails := strings.CutPrefix(want, "error: "); fails != (err != nil) || fails && !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got %q, %v; want %s", text, students, err, want)
		} else if got := warnings + strings.Join(students, "|"); !fails && got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzRoster(f *testing.F) {
	f.Add("title\n\nid;name\n1;\"A; b\"\n2;../a b\n3;KEY")
	f.Fuzz(func(t *testing.T, text string) {
		students, _ := ReadRoster(strings.NewReader(text), func(string) {})
		seen := map[string]bool{"": true, "key": true}
		for _, name := range FileNames(students) {
			if name = strings.ToLower(name); seen[name] || strings.ContainsAny(name, `/\.: `) || len(name) > 240 {
				t.Errorf("a file is named %q", name)
			}
			seen[name] = true
		}
	})
}

func code(source string, tags ...string) ipynb.Cell {
	return ipynb.Cell{Type: ipynb.Code, Source: source, Metadata: ipynb.Metadata{}.With("tags", tags)}
}

func TestVariantFillsInTheParameters(t *testing.T) {
	const student = `Zé "); panic("`
	// A hand-in is marked with the seed that its worksheet had, whichever release made that.
	if got := Seed("Ada Lovelace"); got != 66950591 {
		t.Errorf("the seed is %d", got)
	}
	for source, want := range map[string]string{
		"student := \"Ada\" // who\nseed := 1\nsize := 1":   "student := NAME // who\nseed := SEED\nsize := 1",
		"student, seed := `a,b`, int64(-0+1)":               "student, seed := NAME, int64(SEED)",
		"var (\n\tstudent string = \"\"\n\tseed = 1 + 2\n)": "var (\n\tstudent string = NAME\n\tseed = SEED\n)",
		"import \"fmt\"\r\nconst seed = -1\r\n// seed := 2": "import \"fmt\"\r\nconst seed = SEED\r\n// seed := 2",
	} {
		lesson := &ipynb.Notebook{Cells: []ipynb.Cell{code(source, "parameters"), code("seed := 1")}}
		variant := Variant(lesson, student)
		want = strings.NewReplacer("NAME", strconv.Quote(student), "SEED", strconv.Itoa(Seed(student))).Replace(want)
		if variant.Cells[0].Source != want || variant.Cells[1].Source != "seed := 1" || lesson.Cells[0].Source != source {
			t.Errorf("%q became %q", source, variant.Cells[0].Source)
		}
	}
	if CheckParameters(&ipynb.Notebook{Cells: []ipynb.Cell{code("size := 1", "parameters")}}) == nil {
		t.Error("parameters that cannot vary are accepted")
	}
}

func TestOnlyTextIsTakenFromAHandIn(t *testing.T) {
	lesson := &ipynb.Notebook{Cells: []ipynb.Cell{code("Display(p)\nCheckValue(Sum(p, q), \"?\")", "exercise")}}
	lesson.Identify()
	lesson.SetOrigin(lesson.Describe("week"))
	for source, want := range map[string][]string{
		`CheckValue(Sum(p, q), "1/4")`:                                       {"1/4"},
		"// mine\nCheckValue(\n\tSum(p,q),\n\t`{0|1}`, // so\n)":             {"{0|1}"},
		`CheckValue(Sum(p, q), -3/4)`:                                        {"-3/4"},
		`CheckValue(Sum(p, q), Fuzzy)`:                                       {"Fuzzy"},
		"CheckValue(Sum(p, q), \"1\")\nboom()\nCheckValue(Sum(p, q), \"2\")": {"2"},
		`CheckValue(Sum(p, q), Value(Sum(p, q)))`:                            nil,
		`CheckValue(Sum(p, q), "1" + boom())`:                                nil,
		`guess := "1"; CheckValue(Sum(p, q), guess)`:                         nil,
		`CheckValue("1", "1")`:                                               nil,
		`CheckValue(Sum(p, q), "1`:                                           nil,
	} {
		nb := lesson.Clone()
		nb.Cells[0].Source = source
		h, err := ReadHandIn(lesson, nb, "ana")
		if err != nil || !slices.Equal(h.Answers[0].Texts, want) || (want == nil) != (h.Answers[0].Code == source) {
			t.Errorf("%s: got %+v, %v", source, h, err)
		} else if run := h.ToCheck(lesson).Cells[0].Source; strings.Contains(run, "boom") {
			t.Errorf("%s would run", run)
		}
	}
}

func TestAHandInThatLostItsIDsAndMetadata(t *testing.T) {
	const question = `CheckValue(p, "?")`
	lesson := &ipynb.Notebook{Cells: []ipynb.Cell{code(`student := "Ada"`, "parameters"), code(`CheckValue(p, "7")`), code(question, "exercise"), code(question, "exercise")}}
	lesson.Identify()
	lesson.SetOrigin(lesson.Describe("week"))
	nb := &ipynb.Notebook{Cells: []ipynb.Cell{code(`student := "Bia"`, "parameters"), code(`CheckValue(p, "7")`), code(`CheckValue(p, "1")`), code(`CheckValue(p, "2")`)}}
	h, err := ReadHandIn(lesson, nb, "file")
	if err != nil || h.Student != "Bia" || !h.Assigned || h.Answers[0].String()+h.Answers[1].String() != "12" {
		t.Errorf("got %+v, %v", h, err)
	}
}

func FuzzHandIn(f *testing.F) {
	f.Add("student, seed := `a`, 1\nboth(\"1\", f(2, 3),\n)")
	lesson := &ipynb.Notebook{Cells: []ipynb.Cell{code(`both("?", "?")`, "exercise")}}
	f.Fuzz(func(t *testing.T, source string) {
		nb := &ipynb.Notebook{Cells: []ipynb.Cell{code(source, "exercise", "parameters")}}
		Variant(nb, "a").Spoilers()
		if h, err := ReadHandIn(lesson, nb, "a"); err == nil {
			if run := h.ToCheck(lesson).Cells[0]; len(run.Tokens()) != len(lesson.Cells[0].Tokens()) {
				t.Errorf("%s would run", run.Source)
			}
		}
	})
}
