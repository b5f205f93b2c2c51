// Package relink mends two things in a WebAssembly module that Go has linked.
//
// A browser's stack holds only some thousands of calls, and its overflow ends
// the program. But Go keeps its own stack in memory, and needs the browser's
// only as a short cut: when a function returns 1, all its callers do too, and a
// loop at the bottom goes on from the address just below Go's stack pointer.
// That is how goroutines are switched. So each function is made to begin:
//
//	if SP is far from where it was the last time { put my address below SP; return 1 }
//
// Recursion is then as deep as memory allows, in any package.
//
// And the data, which Go cuts into 100,000 segments to save zeros, is joined
// again, since gzip saves zeros better than it does the segments' heads.
package relink

import (
	"bytes"
	"regexp"
	"slices"
)

const (
	// reach is how far Go's stack may move, in bytes, before the browser's is emptied.
	reach = 8 << 10
	// longestGap is the most zeros that a data segment spans.
	longestGap = 4 << 10

	// In Go's calling convention, global 0 is the stack pointer, and a function of type 0
	// takes the number of the block to start at, and returns whether to unwind.
	stackPointer, goFunctionType, blockArgument = 0, 0, 0
	lastOfRuntime                               = "wasm_export_getsp"
)

// dispatch is the part of the runtime's wasm_pc_f_loop that goes on from the address below SP: a
// 16-bit block and a 32-bit function. Where a later Go does otherwise, its code is left as it is.
var dispatch = []byte{
	globalGet, stackPointer, i32Const, 8, i32Sub, 0x2f, 1, 0, // i32.load16_u
	globalGet, stackPointer, i32Const, 8, i32Sub, 0x28, 2, 2, // i32.load at 2
	0x11, goFunctionType, 0, // call_indirect
}

// Module returns the mended module. It needs the functions' names, and leaves them out.
func Module(linked []byte) (mended []byte, err error) {
	defer func() {
		if cause := recover(); cause == errMalformed { //nolint:errorlint // it is panicked bare
			err = errMalformed
		} else if cause != nil {
			panic(cause)
		}
	}()
	r := &reader{linked}
	mended = slices.Clone(r.take(8))
	var order []byte
	var names []string
	sections := map[byte][]byte{}
	for len(r.rest) > 0 {
		if id, content := r.take(1)[0], r.sized(); id != customSection {
			order, sections[id] = append(order, id), content
		} else if custom := (&reader{content}); string(custom.sized()) == "name" {
			names = functionNames(custom)
		}
	}
	if bytes.Contains(sections[codeSection], dispatch) && slices.Contains(names, lastOfRuntime) {
		addUnwinding(sections, names)
	}
	sections[dataSection] = joinSegments(sections[dataSection])
	for _, id := range order {
		mended = appendSized(append(mended, id), sections[id])
	}
	return mended, nil
}

// functionNames reads the names of the module's own functions, in order.
func functionNames(r *reader) (names []string) {
	r.take(1)
	r = &reader{r.sized()}
	for range r.number() {
		r.number()
		names = append(names, string(r.sized()))
	}
	return names
}

// endOfRuntime returns how many functions are left alone, because some of the runtime's calls cannot be resumed.
// Go links first what the runtime imports, then the runtime, and then the wrappers and instances that it needs.
func endOfRuntime(names []string) int {
	end := slices.Index(names, lastOfRuntime) + 1
	for end < len(names) && generated.MatchString(names[end]) {
		end++
	}
	return end
}

var generated = regexp.MustCompile(`^(runtime\.|internal_|type_)`)

func addUnwinding(sections map[byte][]byte, names []string) {
	types, globals := &reader{sections[functionSection]}, &reader{sections[globalSection]}
	elements, bodies := &reader{sections[elementSection]}, &reader{sections[codeSection]}
	count, floor := bodies.number(), byte(globals.number())
	// The table lists the module's own functions, and an address is a place in it.
	elements.number()
	firstAddress, listed, firstIndex := elements.segmentOffset(), elements.number(), elements.number()
	if types.number() != count || listed != count || len(names) != count {
		panic(errMalformed)
	}

	// One new global holds SP − reach as it was, and one new function, given an address, does the rare part.
	sections[globalSection] = slices.Concat([]byte{floor + 1}, globals.rest, []byte{typeI32, mutable, i32Const, 0, opEnd})
	sections[functionSection] = slices.Concat(appendNumber(nil, count+1), types.rest, []byte{goFunctionType})
	below := []byte{globalGet, stackPointer, i32Const, 8, i32Sub}
	unwind := slices.Concat(
		[]byte{0}, // no locals
		below, []byte{i32Const, 0, i32Store16, 1, 0},
		below, []byte{localGet, 0, i32Store, 1, 2},
		[]byte{globalGet, stackPointer}, constant(reach), []byte{i32Sub, globalSet, floor},
		[]byte{i32Const, 1, opEnd})

	runtimeEnd := endOfRuntime(names)
	code := appendNumber(nil, count+1)
	for i := range count {
		body := bodies.sized()
		if types.number() == goFunctionType && i >= runtimeEnd {
			instructions := &reader{body}
			for range instructions.number() { // kinds of local variable
				instructions.number()
				instructions.take(1)
			}
			body = slices.Concat(body[:len(body)-len(instructions.rest)],
				[]byte{globalGet, stackPointer, globalGet, floor, i32Sub}, constant(2*reach), []byte{i32GreaterUnsigned, opIf, noResult},
				// A function that is being resumed has the browser's stack to itself already.
				[]byte{localGet, blockArgument, i32IsZero, opIf, noResult},
				constant(firstAddress+i), appendNumber([]byte{opCall}, firstIndex+count), []byte{opReturn, opEnd, opEnd},
				instructions.rest)
		}
		code = appendSized(code, body)
	}
	sections[codeSection] = appendSized(code, unwind)
}

func joinSegments(data []byte) []byte {
	type segment struct {
		offset  int
		content []byte
	}
	var segments, joined []segment
	r := &reader{data}
	for range r.number() {
		segments = append(segments, segment{r.segmentOffset(), r.sized()})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.offset - b.offset })
	for _, s := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := s.offset - last.offset - len(last.content); gap <= longestGap {
				last.content = append(append(last.content, make([]byte, gap)...), s.content...)
				continue
			}
		}
		joined = append(joined, segment{s.offset, slices.Clone(s.content)})
	}
	data = appendNumber(nil, len(joined))
	for _, s := range joined {
		data = append(append(append(data, 0), constant(s.offset)...), opEnd)
		data = appendSized(data, s.content)
	}
	return data
}
