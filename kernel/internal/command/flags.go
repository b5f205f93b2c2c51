package command

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A duration is a flag such as 90s or 2m. A bare number is seconds.
type duration time.Duration

func (d *duration) Type() string { return "duration" }

func (d *duration) String() string {
	if *d == 0 {
		return "0"
	}
	return fmt.Sprintf("%gs", time.Duration(*d).Seconds())
}

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	parsed, err := time.ParseDuration(text)
	if err != nil || parsed < 0 {
		return errors.New("write a time such as 500ms, 90s or 2h, or 0 for no limit")
	}
	*d = duration(parsed)
	return nil
}

// A byteSize is a flag such as 512MiB or 2G. Units are powers of 1024.
type byteSize int64

var sizeForm = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:([KMGT])I?)?B?$`)

func (s *byteSize) Type() string { return "size" }

func (s *byteSize) String() string { return fmt.Sprintf("%dMiB", *s>>20) }

func (s *byteSize) Set(text string) error {
	match := sizeForm.FindStringSubmatch(strings.ToUpper(text))
	if match == nil {
		return errors.New("write a size such as 512MiB or 2GiB")
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	size := math.Ldexp(number, 10*slices.Index([]string{"", "K", "M", "G", "T"}, match[2]))
	if size < 1<<20 || size > 1<<50 {
		return errors.New("write a size from 1MiB to 1024TiB, with its unit")
	}
	*s = byteSize(size)
	return nil
}

// holdCollector keeps garbage from doubling a memory budget, until its result is called.
func (s byteSize) holdCollector() (release func()) {
	before := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(before, int64(s+max(s/8, 24<<20))))
	return func() { debug.SetMemoryLimit(before) }
}

// A choice is a flag that takes one of a few words.
type choice struct {
	words  []string
	chosen int
}

func (c *choice) Type() string { return strings.Join(c.words, "|") }

func (c *choice) String() string { return c.words[c.chosen] }

func (c *choice) Set(text string) error {
	i := slices.Index(c.words, strings.ToLower(text))
	if i < 0 {
		return fmt.Errorf("choose one of %s", strings.Join(c.words, ", "))
	}
	c.chosen = i
	return nil
}
