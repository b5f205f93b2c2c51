package messages

import "hackenbush/engine/game"

// Verdicts on answers. None of them may give the solution away.
var (
	Correct    = Message("Correct.")
	NotYet     = Message("Not yet.")
	Blank      = Message("No answer yet.")
	Unreadable = Message("That answer cannot be read.")

	AskValueOrOutcome = Message("Write a value, in the style of -7/16, or say who wins.")
	AskValue          = Message("Write a value in its simplest form.")
	AskOutcome        = Message("Say who wins, or name the outcome: positive, negative, zero or fuzzy.")
	AskOrder          = Message("Write <, > or =, or || if they are confused.")
	AskSigns          = Message("Write + for each step up and - for each step down. An endless part ends in ^w.")
	AskMoves          = Message(`List the winning moves by their sticks or by what they leave, or write "none".`)
	AskFigure         = Message("Write a figure, with l for black and r for red, as in lrr.")
	Confirmed         = Message("The value is {0}.")
	GuessLow          = Message("Add your guess’s negative, and Black still wins: your guess is too low.")
	GuessHigh         = Message("Add your guess’s negative, and Red still wins: your guess is too high.")
	GuessConfused     = Message("Add your guess’s negative, and whoever starts wins. With the right guess, whoever starts would lose.")

	Averaged        = Message("That is the average, not the simplest number: look for the number between the best options that is born first.")
	NotSimplest     = Message("Your guess fits the best options, but so does a simpler number.")
	Counted         = Message("Counting the sticks is not enough: a stick that stands on others can fall before it is used.")
	NotShort        = Message("No finite position is worth that: its denominators are always powers of two.")
	NotANumber      = Message("With only black and red sticks and the ordinary rules, the value is always a number.")
	OnBound         = Message("The value lies strictly between the best options, so it cannot be one of them.")
	NotANimber      = Message("This plays like a Nim heap, so it is worth a nimber. Write a nimber with a star before its size.")
	AddedHeaps      = Message("Nimbers do not add as numbers do: equal powers of two cancel.")
	OtherNimber     = Message("Look for the least size that no option has, and add separate parts by their nim-sum.")
	Hot             = Message("Here a player gains by moving first, so no number fits. Write Black’s best option before the bar, and Red’s after it.")
	NearlyThere     = Message("You are off by less than any positive fraction, but that is not the same as 0.")
	HalvedPastOmega = Message("The rule of halving is for finite stalks. Above an endless run, ask what each cut leaves.")

	TooLow           = Message("Your answer is too low.")
	NotComparable    = Message("Your answer is neither above the value nor below it, and not equal to it.")
	ADraw            = Message("a draw")
	NobodyWins       = Message("nobody wins, whoever starts")
	TooHigh          = Message("Your answer is too high.")
	OnlyOutcome      = Message("That says who wins. The question is by how much: write the value.")
	OnlyValue        = Message("That is a value. The question is who wins: positive, negative, zero or fuzzy.")
	Unfinished       = Message("That still has to be worked out. Write the value in its simplest form.")
	TwoOrders        = Message("That leaves more than one case open. Choose one of <, >, = and ||.")
	NoDifference     = Message("Where play can go on for ever, a difference proves nothing. Try each beside the same other game, and see with which Black does better.")
	InDifference     = Message("In their difference, {0}.")
	ReplayDifference = Message("Stand the first beside the negative of the second. Your answer means that {0}. Play it out with {1} starting.")
	SignsFit         = Message("Those signs lead to {0}.")
	SignsLow         = Message("Those signs lead to {0}, which is too low.")
	SignsHigh        = Message("Those signs lead to {0}, which is too high.")
	WalkSigns        = Message("Start at 0. Write + while you are too low, and - while you are too high.")
	CountedFromZero  = Message("Numbers without quotes count the sticks from 0. To name a stick by its label, put the label in quotes.")

	Copied      = Message("That is the question again. Write its value in the simplest way.")
	NoDraws     = Message("There are no draws: sooner or later a player cannot move, and loses.")
	ReplayStart = Message("Your answer means that {0}. Play it out again with {1} starting.")

	AllMoves    = Message("Those are all of {0}’s winning moves.")
	NoWinner    = Message("{0} has no winning move.")
	IllegalMove = Message("{0} is not a move that {1} can make.")
	LosingMove  = Message("After {0}, {1} can still win: look for the answer.")
	MissingMove = Message("At least one winning move is missing.")

	FigureFits     = Message("Your figure is worth {0}.")
	FigureLow      = Message("Your figure is worth {0}, which is less than {1}. Help Black a little.")
	FigureHigh     = Message("Your figure is worth {0}, which is more than {1}. Help Red a little.")
	FigureConfused = Message("Your figure is worth {0}, which is neither more nor less than {1}: whoever starts wins the difference.")
	FigureOutcome  = Message("In your figure {0}.")
	WantedOutcome  = Message("You need one where {0}.")
	OnlySticks     = Message("Build it from sticks alone.")
)

// OrderIs confirms how one position compares with another.
var OrderIs = map[game.Order]Message{
	game.Less:     Message("The first is less than the second."),
	game.Equal:    Message("The two are equal."),
	game.Greater:  Message("The first is greater than the second."),
	game.Confused: Message("The first is confused with the second."),
}

// A Measure has the words for a question about something other than a value.
type Measure struct{ Confirmed, Hint Message }

// Measures has them by the name of the function in value notation.
var Measures = map[string]Measure{
	"temperature": {
		Message("The temperature is {0}."),
		Message("The temperature is the tax at which moving first stops paying. In a switch, it is half the gap between the two options."),
	},
	"mean": {
		Message("The mean is {0}."),
		Message("The mean is what each of many copies is worth. In a switch, it is halfway between the two options."),
	},
	"birthday": {
		Message("It is born on day {0}."),
		Message("Count the days from day 0, when only 0 is born. Each value is born after all the options of its simplest form."),
	},
	"atomicweight": {
		Message("The atomic weight is {0}."),
		Message("The atomic weight counts ups and overlooks stars. In a garden, count the flowers and not the petals: 1 for a black one, −1 for a red one."),
	},
	"leftstop": {
		Message("The left stop is {0}."),
		Message("Let Black start, and play the best moves in turn until the game is a number."),
	},
	"rightstop": {
		Message("The right stop is {0}."),
		Message("Let Red start, and play the best moves in turn until the game is a number."),
	},
}
