package relink

import (
	"encoding/binary"
	"errors"
)

// The sections and instructions of WebAssembly's binary format that are used here.
const (
	customSection, functionSection, globalSection = 0, 3, 6
	elementSection, codeSection, dataSection      = 9, 10, 11

	opIf, opEnd, opReturn, opCall         = 0x04, 0x0b, 0x0f, 0x10
	localGet, globalGet, globalSet        = 0x20, 0x23, 0x24
	i32Store, i32Store16, i32Const        = 0x36, 0x3b, 0x41
	i32IsZero, i32GreaterUnsigned, i32Sub = 0x45, 0x4b, 0x6b
	typeI32, mutable, noResult            = 0x7f, 0x01, 0x40
)

var errMalformed = errors.New("the WebAssembly module is malformed")

// A reader takes values from the front of its bytes. It panics with errMalformed past their end.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		panic(errMalformed)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number reads LEB128 that is not negative, which signed and unsigned numbers write alike.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		panic(errMalformed)
	}
	r.take(size)
	return int(n)
}

// sized reads bytes that follow their count.
func (r *reader) sized() []byte { return r.take(r.number()) }

// segmentOffset reads the head of an active segment: 0, i32.const OFFSET, end.
func (r *reader) segmentOffset() int {
	r.take(2)
	defer r.take(1)
	return r.number()
}

func appendNumber(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

func appendSized(b, content []byte) []byte { return append(appendNumber(b, len(content)), content...) }

// constant returns the instruction i32.const, for an n that is not negative.
func constant(n int) []byte {
	code := appendNumber([]byte{i32Const}, n)
	if last := len(code) - 1; code[last]&0x40 != 0 { // which would be read as a sign
		code[last] |= 0x80
		code = append(code, 0)
	}
	return code
}
