package platform

import (
	"syscall/js"
	"time"
)

const (
	// turn is how long work goes on before timers and the page's messages are let in.
	turn = 25 * time.Millisecond
	// Reading the clock is a call to JavaScript, so quick callers read it only this seldom.
	maxStride = 64
)

// With one thread and no preemption, these need no lock.
var (
	stride, countdown   int
	turnBegan, lastRead time.Time
	gate                chan struct{} // set while the browser has its turn
	turns               = newTurns()
)

// Yield is for long work to call often. Now and then it waits until the browser has had a turn.
func Yield() {
	if countdown--; countdown <= 0 {
		readClock()
	}
}

func readClock() {
	now := time.Now()
	if now.Sub(lastRead) > time.Millisecond {
		stride = 1
	} else {
		stride = min(2*stride+1, maxStride)
	}
	countdown, lastRead = stride, now
	if gate == nil && now.Sub(turnBegan) >= turn {
		gate = make(chan struct{})
		turns.Call("postMessage", nil)
	}
	if gate != nil {
		countdown = 0 // so that every busy goroutine comes to wait here too
		<-gate
	}
}

// newTurns returns a port whose messages open the gate. They queue behind those
// of the page, and unlike a timer they are never held back.
func newTurns() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(gate)
		gate, turnBegan = nil, time.Now()
		return nil
	}))
	return channel.Get("port2")
}

// StackShare divides the limits on recursion, since a browser never gives memory back.
const StackShare = 4
