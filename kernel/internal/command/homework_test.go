package command

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/homework"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/kernel/internal/testing/lessons"
)

// The values follow from the seed by arithmetic alone, so the test knows them without the engine.
func putHomework(t *testing.T) {
	putNotebook(t, "week.ipynb", "# Week 1", "[parameters]student := \"Ada\"\nseed := 1",
		"p := Stack(Stalk(Black), Int(-1-seed%6)); p", `[exercise]CheckValue(p, "?")`, "[solution]Value(p)",
		"p := Int(len(student) + 7000)", `[exercise]CheckValue(p, "?")`, "[solution]Value(p)")
}

func rightAnswers(student string) []string {
	return []string{fmt.Sprintf("1/%d", 2<<(homework.Seed(student)%6)), fmt.Sprint(len(student) + 7000)}
}

// handIn puts Go in the blanks of a worksheet, as a student does in JupyterLab.
func handIn(t *testing.T, sheet, name string, typed ...string) {
	t.Helper()
	nb := lessons.Read(t, sheet)
	for n, at := range nb.Exercises() {
		nb.Cells[at].Source = strings.Replace(nb.Cells[at].Source, `"?"`, typed[n], 1)
	}
	lessons.Save(t, name, nb)
}

func TestAWeekWithThirtyStudents(t *testing.T) {
	tab := chromium.Open(t)
	t.Chdir(t.TempDir())
	putHomework(t)
	students := []string{"Ana Silva", "Ana Silva (2)", "João <b>$x$ \"Jó\"", "=1+1", "../key"}
	roster := "\uFEFFTurma 7B;\r\n\r\nNº;Name\r\n1;Ana Silva\r\n2;Ana Silva\r\n3;\"João <b>$x$ \"\"Jó\"\"\"\r\n4;=1+1\r\n5;../key\r\n"
	putFile(t, "online.csv", roster)
	for i := len(students); i < 30; i++ {
		students = append(students, fmt.Sprintf("Student %02d", i))
		roster += fmt.Sprintf("%d;%s\r\n", i+1, students[i])
	}
	putFile(t, "class.csv", roster)
	assigned := typeIn(t, "", "assign", "week.ipynb", "--roster", "class.csv", "-o", "out")
	sheets, pages := assigned.lines(), typeIn(t, "", "assign", "week.ipynb", "--roster", "online.csv", "-o", "live", "--live", "--hide-code").lines()
	if written, _ := filepath.Glob("out/*"); assigned.code != 0 || len(sheets) != 31 || len(written) != 31 || len(pages) != 6 {
		t.Fatalf("assign wrote %q and %q, and said %s", written, pages, assigned.stderr)
	}
	expectIn(t, "out/key.html", "João &lt;b&gt;$x$", "Student 29", rightAnswers("=1+1")[1])
	expectIn(t, sheets[3], "not "+rightAnswers("=1+1")[1], "not solution")

	if err := os.Mkdir("in", 0o700); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"student": "exercise 1,exercise 2,total"}
	for i, student := range students {
		answers, points := rightAnswers(student), [2]int{1, 1}
		if i%2 == 1 {
			answers[0], points[0] = "3/4", 0
		}
		if i%3 == 2 {
			answers[1], points[1] = []string{"?", "positive"}[i%2], 0
		}
		file := fmt.Sprintf("in/%02d.ipynb", i)
		switch typed := []string{fmt.Sprintf("%q", answers[0]), fmt.Sprintf("%q", answers[1])}; i {
		case 0, 1, 2, 3:
			answerOnline(t, tab, pages[i], file, answers)
		case 6: // code beside the answer does not cost the mark
			handIn(t, sheets[i], file, typed[0]+`); import "os"; os.WriteFile("planted", nil, 0o666`, typed[1])
		case 10:
			points[0] = 0
			handIn(t, sheets[i], file, `func() any { Save(p, "planted.svg"); return Value(p) }()`, typed[1])
		case 12: // nor does another seed change the questions
			handIn(t, sheets[i], file, typed...)
			putFile(t, file, strings.Replace(contentOf(t, file), "seed := ", "seed := 1+", 1))
		default:
			handIn(t, sheets[i], file, typed...)
		}
		want[strings.Replace(student, "=", "'=", 1)] = fmt.Sprintf("%d,%d,%d", points[0], points[1], points[0]+points[1])
	}
	putFile(t, "in/broken.ipynb", `{"cells": [`)
	putFile(t, "in/copy.ipynb", contentOf(t, "in/07.ipynb"))
	putNotebook(t, "in/foreign.ipynb", "# Shopping", "1 + 1")

	typeIn(t, "", "grade", "week.ipynb", "in/*.ipynb", "-o", "marks.csv").expect(t, exitFailed, "",
		"broken.ipynb: line 1", "copy.ipynb: Student 07 is already marked", "foreign.ipynb: it belongs to another lesson",
		"Student 10 answers exercise 1 with code", "30 of the 33 files")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(contentOf(t, "marks.csv"), "\uFEFF"))).ReadAll()
	if err != nil || len(rows) != len(want) {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows {
		if got := strings.Join(row[1:], ","); got != want[row[0]] {
			t.Errorf("%s gets %s, want %s", row[0], got, want[row[0]])
		}
		delete(want, row[0])
	}
	expectFiles(t, ".", "class.csv in live marks.csv online.csv out week.ipynb")

	typeIn(t, "", "grade", "week.ipynb", "in", "-o", "marks.html").expect(t, exitFailed, "", "30 of the 33 files")
	expectIn(t, "marks.html", "<code>3/4</code> × 15", "<code>positive</code> × 5", "planted.svg", "broken.ipynb", "João &lt;b&gt;$x$")
}

func answerOnline(t *testing.T, tab *chromium.Tab, page, file string, answers []string) {
	t.Helper()
	path, _ := filepath.Abs(page)
	tab.Visit(path)
	tab.Wait(`document.querySelector("body.live")`)
	for n, answer := range answers {
		input := fmt.Sprintf("#answer-%d-1", n+1)
		if chromium.Eval[string](tab, fmt.Sprintf("document.querySelector(%q).value", input)) != "" {
			t.Errorf("%s shows another student's answer", page)
		}
		tab.Fill(input, answer)
	}
	// The page and grade must agree on the student's figure.
	if strings.HasSuffix(file, "00.ipynb") {
		tab.Focus("#answer-1-1")
		tab.Type("\r")
		tab.Wait(fmt.Sprintf(`document.querySelector("[data-result=%s]")`, mime.Correct))
	}
	putFile(t, file, contentOf(t, tab.Download(".work .primary")))
}

func TestAssignAndGradeRefuseWhatWouldMislead(t *testing.T) {
	t.Chdir(t.TempDir())
	putHomework(t)
	putFile(t, "class.csv", "Ana\nweek")
	typeIn(t, "", "assign", "week.ipynb", "--roster", "class.csv", "-o", ".").expect(t, exitUsage, "", "would be lost")
	for _, format := range []string{"ipynb", "html"} {
		for _, out := range []string{"a", "b"} {
			typeIn(t, "", "assign", "week.ipynb", "--roster", "class.csv", "-o", out, "--format", format)
		}
		if contentOf(t, "a/Ana."+format) != contentOf(t, "b/Ana."+format) {
			t.Errorf("a second run gives another %s", format)
		}
	}
	expectIn(t, "a/Ana.html", "<strong>Ana</strong>", "Exercise 2", "not seed :=", "not 7003")

	handIn(t, "a/Ana.ipynb", "ana.ipynb", `"?"`, "7003")
	typeIn(t, "", "grade", "week.ipynb", "ana.ipynb", "-o", "marks.csv").expect(t, 0, "")
	if got := contentOf(t, "marks.csv"); got != "student,exercise 1,exercise 2,total\r\n\"Ana\",0,1,1\r\n" {
		t.Errorf("got %q", got)
	}
	typeIn(t, "", "grade", "ana.ipynb", "a/week.ipynb", "-o", "marks.csv").expect(t, exitUsage, "", "is a worksheet or a hand-in")

	changed := strings.Replace(contentOf(t, "week.ipynb"), "seed%6", "seed%5", 1)
	putFile(t, "week.ipynb", changed)
	typeIn(t, "", "grade", "week.ipynb", "ana.ipynb", "-o", "marks.csv").expect(t, 0, "", "code has changed")
	putFile(t, "week2.ipynb", changed)
	typeIn(t, "", "grade", "week2.ipynb", "ana.ipynb", "-o", "none.csv").expect(t, exitFailed, "", `another lesson, "week"`, "not written")
	if _, err := os.Stat("none.csv"); err == nil {
		t.Error("marks were written for nobody")
	}
}
