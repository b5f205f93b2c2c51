package bindings_test

import (
	"testing"

	"hackenbush/kernel/internal/cells"
)

func TestWhatImportsGive(t *testing.T) {
	const vocabulary = "hackenbush/kernel/internal/vocabulary/"
	session, err := cells.New(cells.Config{Vocabulary: vocabulary + "hb", Implicit: []string{vocabulary + "display"}})
	if err != nil {
		t.Fatal(err)
	}
	for code, want := range map[string]string{
		`import old "hackenbush/kernel/internal/prelude/hb"
		var p Position = old.Nim(3); Value(p)`: "*3",
		`import shown "hackenbush/kernel/internal/prelude/display"
		var d display.Data = shown.HTML("x"); d.Data["text/html"]`: "x",
		`import ("net/http"; "net/http/httptest")
		_, a := http.DefaultServeMux.Handler(httptest.NewRequest("GET", "/debug/pprof/", nil))
		_, b := http.DefaultServeMux.Handler(httptest.NewRequest("GET", "/debug/vars", nil))
		http.HandleFunc("/mine", http.NotFound)
		_, c := http.DefaultServeMux.Handler(httptest.NewRequest("GET", "/mine", nil))
		a + b + c`: "/mine",
	} {
		if got, err := session.Run(t.Context(), "In[1]", code); err != nil || got.Text != want {
			t.Errorf("%s\ngave %q, %v; want %q", code, got.Text, err, want)
		}
	}
}
