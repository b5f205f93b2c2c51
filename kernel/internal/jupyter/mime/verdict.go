package mime

import "encoding/json"

// Verdict is the media type in which a check tells programs how it judged an
// answer, as in {"result":"wrong"}.
const Verdict = "application/vnd.hackenbush.verdict+json"

// A Result is how a check judged an answer.
type Result string

// The results of a check.
const (
	Correct    Result = "correct"
	Wrong      Result = "wrong"
	Unreadable Result = "unreadable"
	Blank      Result = "blank"
)

// JSON returns the result as content of the type Verdict.
func (r Result) JSON() string { return `{"result":"` + string(r) + `"}` }

// ReadVerdict returns the result in content of the type Verdict, or "" if there is none.
func ReadVerdict(content string) Result {
	var verdict struct{ Result Result }
	if json.Unmarshal([]byte(content), &verdict) != nil {
		return ""
	}
	return verdict.Result
}
