package game

import (
	"context"
	"errors"
	"fmt"
)

// MaxDepth is the number of levels to which the brackets of a game may nest.
// Numbers, nimbers and multiples of up count for nothing, however large.
const MaxDepth = 10000

const (
	defaultBudget = 1 << 30
	maxRecursion  = 4 * MaxDepth
	maxBits       = 1 << 24 // of a number made by a product or an ordinal sum
	maxListedStar = 1 << 12 // the largest nimber whose options a calculation goes through
	maxOptions    = 1 << 20 // the most that Options returns
)

var (
	// ErrBudget is wrapped by the error of a calculation that needs more memory than its budget.
	ErrBudget = errors.New("the memory budget is used up")
	// ErrTooLarge is wrapped by the error of a calculation that passes a fixed limit, such as [MaxDepth].
	ErrTooLarge = errors.New("too large to work out")
)

type budgetKey struct{}

// WithBudget returns a context under which each calculation may take about that
// many bytes. Zero or less means the default.
func WithBudget(ctx context.Context, bytes int64) context.Context {
	return context.WithValue(ctx, budgetKey{}, bytes)
}

// Budget returns the memory budget of ctx in bytes: 1 GiB unless set.
func Budget(ctx context.Context) int64 {
	if bytes, _ := ctx.Value(budgetKey{}).(int64); bytes > 0 {
		return bytes
	}
	return defaultBudget
}

// An abort unwinds a calculation to the Calculator method that began it.
type abort struct{ err error }

func refuse(format string, args ...any) {
	panic(abort{fmt.Errorf(format, args...)})
}

func refuseSize(format string, args ...any) {
	refuse("%w: %s", ErrTooLarge, fmt.Sprintf(format, args...))
}

func refuseDepth() { refuseSize("it takes a game nested more than %d deep", MaxDepth) }

func byteCount(n int64) string {
	if n < 1<<20 {
		return fmt.Sprintf("%d bytes", n)
	}
	return fmt.Sprintf("%d MiB", n>>20)
}
