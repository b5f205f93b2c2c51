// Package platform holds what running cells must do differently in a browser.
// There Go has one thread and no preemption, and the page's messages arrive
// only while every goroutine waits.
package platform

import "runtime"

// Browser reports whether this is the kernel that runs in a page.
const Browser = runtime.GOOS == "js"

// Memory is how many bytes the cells of the browser's kernel may hold. It is set before any runs.
var Memory uint64 = 512 << 20
