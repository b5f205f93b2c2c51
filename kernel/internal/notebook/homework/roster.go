// Package homework makes a variant of a lesson for each student of a class, and
// marks what they hand in.
package homework

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hackenbush/kernel/internal/files/textfile"
)

const (
	maxRosterSize = 16 << 20
	maxStudents   = 5000
	maxNameLength = 200 // in characters
	mostTitles    = 5   // lines above a list that has no heading
)

// nameHeadings are the headings of the column of names, best first.
var nameHeadings = []string{
	"name", "nome", "full name", "nome completo", "student name", "nome do aluno",
	"student", "aluno", "estudante", "names", "nomes", "students", "alunos", "estudantes", "aluno(a)", "first name", "given name", "primeiro nome",
}

// surnameHeadings are those of a column that completes the name.
var surnameHeadings = []string{"last name", "surname", "family name", "sobrenome", "último nome"}

// A row is the cells of one record, less the empty ones at its end.
type row struct {
	line  int
	cells []string
	width int  // with those empty cells
	open  bool // a cell runs on into rows that should be apart
}

// ReadRoster returns the students of a class, from a CSV file with a column "name"
// or with only one column. The second student of one name is "NAME (2)".
func ReadRoster(r io.Reader, warn func(string)) ([]string, error) {
	file := bufio.NewReader(r)
	if start, _ := file.Peek(4); string(start) == "PK\x03\x04" {
		return nil, errors.New(`it is a spreadsheet's own file: save it as "CSV UTF-8"`)
	}
	text, err := textfile.ReadAll(file, maxRosterSize)
	if err != nil {
		return nil, err
	}
	rows, err := nameRows(strings.ReplaceAll(text, "\r", "\n"), warn)
	if err != nil {
		return nil, err
	}
	var students []string
	taken := map[string]bool{}
	for _, r := range rows {
		name := r.cells[0]
		if utf8.RuneCountInString(name) > maxNameLength {
			return nil, fmt.Errorf("line %d: a name may have %d characters; is a quotation mark left open?", r.line, maxNameLength)
		}
		student := name
		for n := 2; taken[strings.ToLower(student)]; n++ {
			student = fmt.Sprintf("%s (%d)", name, n)
		}
		if student != name {
			warn(fmt.Sprintf("line %d: there is another %s, so this one is %q", r.line, name, student))
		}
		taken[strings.ToLower(student)], students = true, append(students, student)
		if len(students) > maxStudents {
			return nil, fmt.Errorf("it has more than the limit of %d students", maxStudents)
		}
	}
	if students == nil {
		return nil, errors.New("it names no student")
	}
	return students, nil
}

// nameRows returns a row of one cell for each student.
func nameRows(text string, warn func(string)) ([]row, error) {
	var table []row
	column, rank := 0, len(nameHeadings)
	for _, separator := range ",;\t|" {
		rows := split(text, separator)
		for i, r := range rows {
			for k, cell := range r.cells {
				found := headingRank(cell)
				if found >= 0 && (found < rank || found == rank && r.line == table[0].line && r.width > table[0].width) {
					table, column, rank = rows[i:], k, found
				}
			}
		}
	}
	if table == nil {
		return onlyColumn(text, 0, warn)
	}
	header := table[0]
	if header.width == 1 {
		return onlyColumn(text, header.line, warn)
	}
	surname := slices.IndexFunc(header.cells, func(cell string) bool { return slices.Contains(surnameHeadings, plainHeading(cell)) })
	var names []row
	for _, r := range table[1:] {
		switch {
		case strings.HasPrefix(r.cells[0], "```"): // the end of a list that was copied from Markdown
		case len(r.cells) > header.width:
			return nil, fmt.Errorf("line %d has %d columns under %d headings: put a name that holds a separator in quotation marks", r.line, len(r.cells), header.width)
		case r.open:
			return nil, fmt.Errorf("line %d leaves a quotation mark open", r.line)
		case len(r.cells) <= column || r.cells[column] == "":
			warn(fmt.Sprintf("line %d has no name, and is left out", r.line))
		case isFooter(r):
			warn(fmt.Sprintf("line %d is taken for a total, and is left out", r.line))
		case !slices.Equal(r.cells, header.cells): // a long list may repeat its headings
			name := r.cells[column]
			if 0 <= surname && surname < len(r.cells) && !strings.Contains(" "+strings.ReplaceAll(name, ",", "")+" ", " "+r.cells[surname]+" ") {
				name = tidy(name + " " + r.cells[surname])
			}
			names = append(names, row{line: r.line, cells: []string{name}})
		}
	}
	return names, nil
}

func plainHeading(cell string) string {
	return strings.TrimRight(strings.ToLower(strings.ReplaceAll(cell, "_", " ")), ":* ")
}

func headingRank(cell string) int { return slices.Index(nameHeadings, plainHeading(cell)) }

var (
	footer     = regexp.MustCompile(`(?i)^(totals?|grand total|total de alunos|points possible|pontos possíveis)\b[\s:\d]*$`)
	titleLike  = regexp.MustCompile(`[\d:#]`)
	separators = regexp.MustCompile(`[;\t]|,\S`)
)

func isFooter(r row) bool { return slices.ContainsFunc(r.cells, footer.MatchString) }

// onlyColumn reads the lines after the heading as one name each. A spreadsheet that
// separates with semicolons does not quote "Silva, Ana", so that is one name.
func onlyColumn(text string, headingLine int, warn func(string)) ([]row, error) {
	var names []row
	for i, line := range strings.Split(text, "\n") {
		line = strings.Trim(line, ",;\t ")
		if i < headingLine || tidy(line) == "" || strings.HasPrefix(line, "sep=") || strings.HasPrefix(line, "```") {
			continue
		}
		if inner, quoted := unquoted(line); quoted {
			line = inner
		} else if separators.MatchString(line) || strings.HasPrefix(line, `"`) {
			return nil, fmt.Errorf(`line %d has several columns, or an open quotation mark: head the column of names "name"`, i+1)
		}
		if r := (row{line: i + 1, cells: []string{tidy(line)}}); isFooter(r) {
			warn(fmt.Sprintf("line %d is taken for a total, and is left out", r.line))
		} else if r.cells[0] != "" && headingRank(r.cells[0]) < 0 {
			names = append(names, r)
		}
	}
	if headingLine > 0 || len(names) < 2 {
		return names, nil
	}
	// With no heading, only their look and the gap under them tell titles from names.
	looksLikeTitle := func(r row) bool { return titleLike.MatchString(r.cells[0]) }
	titles := 0
	for i, r := range names[:min(len(names)-1, mostTitles)] {
		setApart := i+2 < len(names) && names[i+1].line > r.line+1 && names[len(names)-1].line-names[i+1].line == len(names)-i-2
		if setApart && (i == 0 || looksLikeTitle(r)) || looksLikeTitle(r) && !slices.ContainsFunc(names[i+1:], looksLikeTitle) {
			titles = i + 1
		}
	}
	if titles > 1 && !slices.ContainsFunc(names[:titles-1], looksLikeTitle) && names[titles].line == names[titles-1].line+1 {
		titles = 0 // one name with a digit, among others
	}
	for _, r := range names[:titles] {
		warn(fmt.Sprintf(`line %d is taken for a title; if %q is a student, put a line "name" above the names`, r.line, r.cells[0]))
	}
	return names[titles:], nil
}

// unquoted returns the content of a line that is one quoted cell.
func unquoted(line string) (string, bool) {
	cells, err := csv.NewReader(strings.NewReader(line)).Read()
	if err != nil || len(cells) != 1 || line[0] != '"' {
		return "", false
	}
	return cells[0], true
}

// split returns the rows that are not empty.
func split(text string, separator rune) []row {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if err != nil { // with lazy quotes, only the end
			return rows
		}
		width, open := len(cells), false
		for i, cell := range cells {
			// A remark may have several lines, but not ones that look like rows.
			if _, rest, broken := strings.Cut(cell, "\n"); broken && strings.Count(rest, string(separator)) >= max(len(cells)-1, 1)*(strings.Count(rest, "\n")+1) {
				open = true
			}
			cells[i] = tidy(cell)
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if line, _ := reader.FieldPos(0); len(cells) > 0 {
			rows = append(rows, row{line, cells, width, open})
		}
	}
}

// tidy gives a name one spelling, however its accents and spaces were typed.
func tidy(name string) string {
	name = strings.NewReplacer("\u200b", "", "\ufeff", "").Replace(name)
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return norm.NFC.String(strings.Join(words, " "))
}

var (
	notInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)
	reserved      = regexp.MustCompile(`(?i)^(|key|con|prn|aux|nul|com\d|lpt\d)$`) // by the key, and by Windows
)

// FileNames returns a name for each student's file, without an ending. No two are
// alike, even to a system that ignores letter case.
func FileNames(students []string) []string {
	const most = 50 // characters, of up to 4 bytes
	var names []string
	taken := map[string]bool{}
	for _, student := range students {
		base := strings.Trim(fmt.Sprintf("%.*s", most, notInFileName.ReplaceAllString(student, "-")), "-")
		if reserved.MatchString(base) {
			base = strings.TrimSuffix("student-"+base, "-")
		}
		name := base
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s-%d", base, n)
		}
		taken[strings.ToLower(name)], names = true, append(names, name)
	}
	return names
}
