package messages

// The definition of ≤.
var (
	OrderRule     = message("The rule: x ≤ y unless a left option of x is at least y, or a right option of y is at most x.", "A regra: x ≤ y, a menos que alguma opção esquerda de x seja maior ou igual a y, ou alguma opção direita de y seja menor ou igual a x.")
	ClaimIsTrue   = message("{0} is true.", "{0} é verdadeiro.")
	ClaimIsFalse  = message("{0} is false.", "{0} é falso.")
	MeansOne      = message("{0} means {1}.", "{0} quer dizer {1}.")
	MeansBoth     = message("{0} means that {1} and {2} are both true.", "{0} quer dizer que valem tanto {1} quanto {2}.")
	MeansStrictly = message("{0} means that {1} is true and {2} is false.", "{0} quer dizer que vale {1}, mas não vale {2}.")
	MeansNotBoth  = message("{0} means that {1} and {2} are not both true.", "{0} quer dizer que {1} e {2} não valem ao mesmo tempo.")
	MeansNeither  = message("{0} means that {1} and {2} are both false.", "{0} quer dizer que não vale {1} nem {2}.")
	AskYes        = message("Is {0}? Yes.", "Vale {0}? Sim.")
	AskNo         = message("Is {0}? No.", "Vale {0}? Não.")
	Here          = message("Here {0}.", "Aqui, {0}.")
	NoOptionOn    = [2]Message{
		message("{0} has no left option to check.", "{0} não tem opção esquerda para conferir."),
		message("{0} has no right option to check.", "{0} não tem opção direita para conferir."),
	}
	HasOptionOn = [2]Message{
		message("{0} has the left option {1}.", "{0} tem a opção esquerda {1}."),
		message("{0} has the right option {1}.", "{0} tem a opção direita {1}."),
	}
	Reflexive = message("Every form is at most itself, by induction on its options. Those steps are left out.", "Toda forma é menor ou igual a si mesma, por indução nas suas opções. Esses passos foram omitidos.")
	AndSoOn   = message("The list goes on for ever, and the answer is no each time. The rest is left out.", "A lista não tem fim, e a resposta é sempre não. O resto foi omitido.")
	Unrefuted = message("No option refutes it, so {0}.", "Nenhuma opção refuta isso; logo, {0}.")
	RefutedBy = [2]Message{
		message("So the left option {0} refutes {1}.", "Logo, a opção esquerda {0} refuta {1}."),
		message("So the right option {0} refutes {1}.", "Logo, a opção direita {0} refuta {1}."),
	}
	RefutedFarOn = message("The option that refutes it lies too far along an endless list to be shown.", "A opção que refuta isso fica longe demais, numa lista sem fim, para ser mostrada.")
)

// Forms.
var (
	IsWellFormed  = message("Is {0} well formed? Yes: no left option is at least a right option.", "{0} é uma forma bem construída? Sim: nenhuma opção esquerda é maior ou igual a uma opção direita.")
	NoPairs       = message("One side is empty, so there is no pair to check.", "Um dos lados é vazio, então não há par para conferir.")
	IllFormed     = message("{0} is not a number: its left option {1} is at least its right option {2}.", "{0} não é um número: sua opção esquerda {1} é maior ou igual à sua opção direita {2}.")
	IllWithin     = message("{0} is not well formed: it is built from {1}, which is not.", "{0} não é uma forma bem construída: nela entra {1}, que também não é.")
	WhyEqual      = message("Why is {0} equal to {1}?", "Por que {0} é igual a {1}?")
	EndlessForm   = message("Its stalk is endless. Its options are what is left after a cut: {0}. Lower cuts are worse for the player who makes them, and are left out.", "Sua haste não tem fim. As opções são o que sobra depois de um corte: {0}. Cortes mais baixos são piores para quem os faz, e foram omitidos.")
	Infinite      = message("It exceeds every whole number n. Stand it beside n red sticks: Black cuts it down to n + 1 black sticks, and outlasts Red.", "Ele supera qualquer inteiro n. Ponha-o ao lado de n varas vermelhas: Preto o reduz a n + 1 varas pretas, e Vermelho fica sem jogada primeiro.")
	Infinitesimal = message("It is positive, but below each of 1, ½, ¼, …, since Red can cut it down to any of them.", "Ele é positivo, mas fica abaixo de 1, de ½, de ¼, …, pois Vermelho pode reduzi-lo a qualquer um deles.")
	LongDivision  = message("Long division never ends: {0}", "A divisão nunca termina: {0}")
	TakeTerm      = message("Take away {0}, and {1} remains.", "Tirando {0}, resta {1}.")
)

// Sums, negatives and products.
var (
	SumRule      = message("The rule: an option of a sum replaces one part with one of that part’s options. x + y = {xᴸ + y, x + yᴸ | xᴿ + y, x + yᴿ}.", "A regra: cada opção de uma soma troca uma parcela por uma das opções dela. x + y = {xᴸ + y, x + yᴸ | xᴿ + y, x + yᴿ}.")
	NegativeRule = message("The rule: swap the sides, and take the negative of each option. −x = {−xᴿ | −xᴸ}.", "A regra: troque os lados e tome o oposto de cada opção. −x = {−xᴿ | −xᴸ}.")
	ProductRule  = message("The rule: an option x′ of x and an option y′ of y give the option x′ × y + x × y′ − x′ × y′. It is a left option if they come from the same side, and a right option if not.", "A regra: uma opção x′ de x e uma opção y′ de y dão a opção x′ × y + x × y′ − x′ × y′. Ela é esquerda se as duas vêm do mesmo lado, e direita se não.")
	WorkFirst    = message("First, {0}", "Primeiro, {0}")
	ByTheRule    = message("By the rule, {0}.", "Pela regra, {0}.")
	Subtracting  = message("To subtract is to add the negative: {0}.", "Subtrair é somar o oposto: {0}.")
	OptionsOn    = [2]Message{message("Left: {0}", "À esquerda: {0}"), message("Right: {0}", "À direita: {0}")}
	ThatIs       = message("That is {0}.", "Isso dá {0}.")
	NoOptionsYet = message("The rule gives no option on either side, so {0}.", "A regra não dá opção de lado nenhum; logo, {0}.")
	StepsLeftOut = message("Steps without a triangle are left out, to keep this short. Explain one of them to go further.", "Os passos sem triângulo foram omitidos, para encurtar. Use Explain em um deles para ir adiante.")
	NotListed    = message("The options here are too many, or out of reach, so this step is left out.", "As opções aqui são demais, ou estão fora de alcance; por isso este passo foi omitido.")
	StalkWorth   = message("the stalk worth {0}", "a haste que vale {0}")
)

// Play among forms.
var (
	ByPlay        = message("The same, by play", "O mesmo, jogando")
	PlayTheGap    = message("To compare them, play the first beside the negative of the second: {0}.", "Para comparar os dois, jogue o primeiro ao lado do oposto do segundo: {0}.")
	ThatLeaves    = message("That leaves {0}.", "Sobra {0}.")
	LeavesWorth   = message("That is worth {0} and it is {1}’s turn, so {2} wins. The rest of the play is left out.", "Isso vale {0} e é a vez de {1}; logo, {2} vence. O resto da partida foi omitido.")
	EachIsMet     = message("These moves go on for ever, and {0} has an answer to each. The rest are left out.", "Essas jogadas não têm fim, e {0} tem resposta para cada uma. As outras foram omitidas.")
	EveryPlayEnds = message("Every play ends, even on an endless stalk: a cut leaves only what is below it, and one cannot step down for ever.", "Toda partida termina, mesmo numa haste sem fim: um corte só deixa o que está abaixo dele, e não se pode descer para sempre.")
)

// The days of creation.
var (
	DayTitle    = message("Day {0}", "Dia {0}")
	NothingOld  = message("There are no numbers yet, so the only set is the empty one.", "Ainda não há números, então o único conjunto é o vazio.")
	OldNumbers  = message("Born before today: {0}.", "Já nascidos: {0}.")
	DayCounts   = message("Pairs of sets: {0}. Well formed: {1}. Different numbers: {2}. New: {3}.", "Pares de conjuntos: {0}. Bem construídos: {1}. Números diferentes: {2}. Novos: {3}.")
	GridLegend  = message("Each row is a left set, and each column a right set. A dot marks a pair that is not well formed. New numbers are framed.", "Cada linha é um conjunto esquerdo, e cada coluna, um conjunto direito. O ponto marca um par mal construído. Os números novos têm moldura.")
	GridIsShort = message("Only the greatest on the left and the least on the right matter, so larger sets are counted but left out.", "Só importam o maior da esquerda e o menor da direita; por isso os conjuntos maiores são contados, mas omitidos.")
	EqualForms  = message("The forms of each number", "As formas de cada número")
	New         = message("new", "novo")
)
