package game

import "fmt"

// A Color is the colour of a stick. Black and Red also name the players.
type Color uint8

// Black is Left and counts as positive, Red is Right and counts as negative,
// and either player may cut Green.
const (
	Black Color = iota + 1
	Red
	Green
	Blue = Black
)

// String returns "black", "red" or "green", or "draw" for [Drawn].
func (c Color) String() string { return word("Color", c, "", "black", "red", "green", "draw") }

// Opposite swaps Black and Red, and leaves Green as it is.
func (c Color) Opposite() Color {
	switch c {
	case Black:
		return Red
	case Red:
		return Black
	}
	return c
}

// An Outcome says who wins a game with best play.
type Outcome uint8

// The four outcomes.
const (
	Zero     Outcome = iota // whoever moves second wins
	Positive                // Black wins, whoever starts
	Negative                // Red wins, whoever starts
	Fuzzy                   // whoever moves first wins
)

// String returns "zero", "positive", "negative" or "fuzzy".
func (o Outcome) String() string { return word("Outcome", o, "zero", "positive", "negative", "fuzzy") }

// An Order says how one game compares with another.
type Order uint8

// The four answers of a comparison.
const (
	Less Order = iota
	Equal
	Greater
	Confused // none of the others: whoever moves first wins the difference
)

// String returns "less", "equal", "greater" or "confused".
func (o Order) String() string { return word("Order", o, "less", "equal", "greater", "confused") }

func word[T ~uint8](kind string, constant T, words ...string) string {
	if int(constant) < len(words) && words[constant] != "" {
		return words[constant]
	}
	return fmt.Sprintf("%s(%d)", kind, uint8(constant))
}
