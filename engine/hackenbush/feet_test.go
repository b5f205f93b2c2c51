package hackenbush

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
)

func TestFeetFollowTheirEdges(t *testing.T) {
	var f, read Figure
	if err := json.Unmarshal([]byte(`{"edges":[[0,1,"L"],[1,2,"R"],[3,0,"R"],[0,0,"G"]],"feet":{"0":-1,"2":2.5,"3":4}}`), &f); err != nil {
		t.Fatal(err)
	}
	if data, _ := json.Marshal(f); json.Unmarshal(data, &read) != nil || read != f {
		t.Errorf("%s does not read back", data)
	}
	if after, _ := f.Cut(0); !maps.Equal(after.Feet(), map[int]float64{0: 2.5, 1: 4}) {
		t.Errorf("after a cut the feet are %v", after.Feet())
	}
	for edge, want := range map[int]string{1: "does not touch the ground", 4: "has 4 edges"} {
		if _, err := f.WithFeet(map[int]float64{edge: 0}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a foot for edge %d: %v", edge, err)
		}
	}
}
