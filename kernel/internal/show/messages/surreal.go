package messages

// The definition of ≤.
var (
	OrderRule     = Message("The rule: x ≤ y unless a left option of x is at least y, or a right option of y is at most x.")
	ClaimIsTrue   = Message("{0} is true.")
	ClaimIsFalse  = Message("{0} is false.")
	MeansNot      = Message("{0} means that {1} is false.")
	MeansOne      = Message("{0} means {1}.")
	MeansBoth     = Message("{0} means that {1} and {2} are both true.")
	MeansStrictly = Message("{0} means that {1} is true and {2} is false.")
	MeansNotBoth  = Message("{0} means that {1} and {2} are not both true.")
	MeansNeither  = Message("{0} means that {1} and {2} are both false.")
	AskYes        = Message("Is {0}? Yes.")
	AskNo         = Message("Is {0}? No.")
	Here          = Message("Here {0}.")
	NoOptionOn    = [2]Message{
		Message("{0} has no left option to check."),
		Message("{0} has no right option to check."),
	}
	HasOptionOn = [2]Message{
		Message("{0} has the left option {1}."),
		Message("{0} has the right option {1}."),
	}
	Reflexive = Message("Every form is at most itself, by induction on its options. Those steps are left out.")
	AndSoOn   = Message("The list goes on for ever, and the answer is no each time. The rest is left out.")
	Unrefuted = Message("No option refutes it, so {0}.")
	RefutedBy = [2]Message{
		Message("So the left option {0} refutes {1}."),
		Message("So the right option {0} refutes {1}."),
	}
	RefutedFarOn = Message("The option that refutes it lies too far along an endless list to be shown.")
)

// Forms.
var (
	IsWellFormed  = Message("Is {0} well formed? Yes: no left option is at least a right option.")
	NoPairs       = Message("One side is empty, so there is no pair to check.")
	IllFormed     = Message("{0} is not a number: its left option {1} is at least its right option {2}.")
	IllWithin     = Message("{0} is not well formed: it is built from {1}, which is not.")
	WhyEqual      = Message("Why is {0} equal to {1}?")
	EndlessForm   = Message("Its stalk is endless. Its options are what is left after a cut: {0}. Lower cuts are worse for the player who makes them, and are left out.")
	Infinite      = Message("It exceeds every whole number n. Stand it beside n red sticks: Black cuts it down to n + 1 black sticks, and outlasts Red.")
	Infinitesimal = Message("It is positive, but below each of 1, ½, ¼, …, since Red can cut it down to any of them.")
	LongDivision  = Message("Long division never ends: {0}")
	TakeTerm      = Message("Take away {0}, and {1} remains.")
)

// Sums, negatives and products.
var (
	SumRule       = Message("The rule: an option of a sum replaces one part with one of that part’s options. x + y = {xᴸ + y, x + yᴸ | xᴿ + y, x + yᴿ}.")
	NegativeRule  = Message("The rule: swap the sides, and take the negative of each option. −x = {−xᴿ | −xᴸ}.")
	ProductRule   = Message("The rule: an option x′ of x and an option y′ of y give the option x′ × y + x × y′ − x′ × y′. It is a left option if they come from the same side, and a right option if not.")
	WorkFirst     = Message("First, {0}")
	ByTheRule     = Message("By the rule, {0}.")
	SimplestFirst = Message("Unless both forms are well formed, a product depends on the forms. It is taken of the simplest ones, and {0}.")
	Subtracting   = Message("To subtract is to add the negative: {0}.")
	OptionsOn     = [2]Message{Message("Left: {0}"), Message("Right: {0}")}
	ThatIs        = Message("That is {0}.")
	NoOptionsYet  = Message("The rule gives no option on either side, so {0}.")
	StepsLeftOut  = Message("Steps without a triangle are left out, to keep this short. Explain one of them to go further.")
	NotListed     = Message("The options here are too many, or out of reach, so this step is left out.")
	StalkWorth    = Message("the stalk worth {0}")
)

// Play among forms.
var (
	ByPlay        = Message("The same, by play")
	PlayTheGap    = Message("To compare them, play the first beside the negative of the second: {0}.")
	ThatLeaves    = Message("That leaves {0}.")
	LeavesWorth   = Message("That is worth {0} and it is {1}’s turn, so {2} wins. The rest of the play is left out.")
	EachIsMet     = Message("These moves go on for ever, and {0} has an answer to each. The rest are left out.")
	EveryPlayEnds = Message("Every play ends, even on an endless stalk: a cut leaves only what is below it, and one cannot step down for ever.")
)

// The days of creation.
var (
	DayTitle    = Message("Day {0}")
	NothingOld  = Message("There are no numbers yet, so the only set is the empty one.")
	OldNumbers  = Message("Born before today: {0}.")
	DayCounts   = Message("Pairs of sets: {0}. Well formed: {1}. Different numbers: {2}. New: {3}.")
	GridLegend  = Message("Each row is a left set, and each column a right set. A dot marks a pair that is not well formed. New numbers are framed.")
	GridIsShort = Message("Only the greatest on the left and the least on the right matter, so larger sets are counted but left out.")
	EqualForms  = Message("The forms of each number")
	New         = Message("new")
)
