package session

import (
	"runtime"
	"testing"
	"time"
)

func TestAHeavyCellsMemoryIsReturnedWhileResting(t *testing.T) {
	s, err := New()
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if _, err := s.Execute(t.Context(), "In[1]", "n := 256 << 20\nsize := func() int { return len(make([]byte, n)) }()", &screen{}); err != nil {
		t.Fatal(err)
	}
	// Go's own collection would come after two minutes.
	for limit := time.Now().Add(time.Minute); ; time.Sleep(restDelay) {
		var m runtime.MemStats
		if runtime.ReadMemStats(&m); m.HeapSys > 256<<20 && m.HeapSys-m.HeapReleased < 128<<20 {
			return
		}
		if time.Now().After(limit) {
			t.Fatalf("the process keeps %d of %d MiB", (m.HeapSys-m.HeapReleased)>>20, m.HeapSys>>20)
		}
	}
}
