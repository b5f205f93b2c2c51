package protocol

import (
	"strings"
	"testing"
)

func TestHistoryForgetsTheOldestPastItsLimit(t *testing.T) {
	var h history
	for n := 1; n <= 40; n++ {
		h.add(entry{number: n, input: strings.Repeat("x", maxHistory/10)})
	}
	if all := h.find(historyRequest{}); len(all) != 9 || all[8][1] != 40 {
		t.Errorf("it keeps %d cells", len(all))
	}
	if unique := h.find(historyRequest{Access: "search", Unique: true}); len(unique) != 1 || unique[0][1] != 40 {
		t.Errorf("a unique search finds %d cells", len(unique))
	}
}
