package homework

import (
	"slices"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
)

// A Mark is the judgement of one answer.
type Mark struct {
	Result mime.Result // or "" for an answer that the teacher must read
	Answer Answer
	Fault  string // why a text could not be judged
}

// A Row is one student's marks, one for each exercise.
type Row struct {
	Student string
	Marks   []Mark
}

// ToCheck returns the teacher's notebook as the student had it, with their texts in
// its blanks. Nothing else of the hand-in is in it, so it is safe to run.
func (h HandIn) ToCheck(lesson *ipynb.Notebook) *ipynb.Notebook {
	if h.Assigned {
		lesson = Variant(lesson, h.Student)
	}
	nb := lesson.WithoutSolutions()
	exercises := nb.Exercises()
	for n, at := range exercises {
		nb.Cells[at].Source = nb.Cells[at].Filled(h.Answers[n].Texts)
	}
	nb.Cells = nb.Cells[:exercises[len(exercises)-1]+1]
	return nb
}

// Marks reads the verdicts in the notebook of ToCheck, once it has run.
func (h HandIn) Marks(lesson, checked *ipynb.Notebook) Row {
	row := Row{Student: h.Student}
	for n, at := range lesson.WithoutSolutions().Exercises() {
		mark := Mark{Answer: h.Answers[n]}
		switch {
		case mark.Answer.Code != "":
		case !slices.ContainsFunc(mark.Answer.Texts, func(text string) bool { return text != "" && text != "?" }):
			mark.Result = mime.Blank
		default:
			mark.Result, mark.Fault = judge(checked.Cells[at].Outputs)
		}
		row.Marks = append(row.Marks, mark)
	}
	return row
}

// judge finds an answer correct if every check in its cell does.
func judge(outputs []ipynb.Output) (result mime.Result, fault string) {
	for _, o := range outputs {
		verdict := mime.ReadVerdict(o.Data[mime.Verdict])
		if verdict == "" && o.Type == ipynb.Result {
			verdict = map[string]mime.Result{"true": mime.Correct, "false": mime.Wrong}[o.Data[mime.Text]]
		}
		if o.Type == ipynb.Failure {
			first, _, _ := strings.Cut(o.Text, "\n")
			return "", first
		}
		if verdict != "" && (result == "" || result == mime.Correct) {
			result = verdict
		}
	}
	if result == "" {
		return "", "the exercise's cell gives no verdict"
	}
	return result, ""
}

// Points is 1 for a correct answer, and 0 for any other.
func (m Mark) Points() int {
	if m.Result == mime.Correct {
		return 1
	}
	return 0
}

// Total returns the sum of the row's points.
func (r Row) Total() int {
	total := 0
	for _, m := range r.Marks {
		total += m.Points()
	}
	return total
}

// String returns the answer as the student wrote it.
func (a Answer) String() string { return a.Code + strings.Join(a.Texts, "; ") }
