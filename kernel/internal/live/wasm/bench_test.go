package wasm

import (
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/session"
)

// BenchmarkFirstAnswer goes from the compressed module to a verdict, in a browser that has compiled nothing.
func BenchmarkFirstAnswer(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		p := openPage(b)
		b.StartTimer()
		if a := p.boot(b, content{"cold": true, "markup": "en"}).Run(`CheckValue(Stalk(Black, Red), "1/2")`); a.Status() != "ok" {
			b.Fatal(a.Result())
		}
	}
	b.ReportMetric(float64(len(load(b).Module))/(1<<20), "MiB")
}

// BenchmarkSearch runs each search in a new kernel of each kind, on one thread, and reports the ratio of their times.
func BenchmarkSearch(b *testing.B) {
	for _, search := range [][2]string{
		{"figure", `Value(Grid(4, 4))`},
		{"board", `Value(Domineering(Board(4, 6)))`},
		{"values", `Value("Tiny(2) + {3|{1|-2}} + *100").String() != ""`},
	} {
		b.Run(search[0], func(b *testing.B) {
			p := openPage(b)
			var native, browser time.Duration
			timed := func(c *jupytertest.FrontEnd) time.Duration {
				c.Run("SetThreads(1)")
				start := time.Now()
				if a := c.Run(search[1]); a.Status() != "ok" {
					b.Fatal(a.Result())
				}
				return time.Since(start)
			}
			for b.Loop() {
				native += timed(jupytertest.Connect(b, must(session.New())))
				browser += timed(p.boot(b, content{"cold": true}))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(native.Seconds()/float64(b.N), "native-s")
			b.ReportMetric(browser.Seconds()/float64(b.N), "browser-s")
			b.ReportMetric(float64(browser)/float64(native), "ratio")
		})
	}
}
