package hb

import "testing"

// Lessons and users' notebooks rely on the samples, so each is pinned by its size and value.
func TestSamplesNeverChange(t *testing.T) {
	pinned := map[string]struct {
		sticks int
		value  string
	}{
		"dog":      {14, "0"},
		"girl":     {18, "7/8"},
		"house":    {11, "-3/8"},
		"cat":      {19, "25/32"},
		"boat":     {13, "1/2"},
		"giraffe":  {16, "11/16"},
		"tree":     {14, "3/2*"},
		"windmill": {17, "-2*"},
		"robot":    {22, "7/8"},
		"castle":   {30, "-9/8"},
	}
	for name := range samples {
		f, want := Sample(name), pinned[name]
		if sticks, value := len(Edges(f)), Value(f).String(); sticks != want.sticks || value != want.value {
			t.Errorf("the %s has %d sticks and the value %s, not %v", name, sticks, value, want)
		}
	}
}
