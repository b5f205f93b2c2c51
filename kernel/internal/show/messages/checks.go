package messages

import "hackenbush/engine/game"

// Verdicts on answers. None of them may give the solution away.
var (
	Correct    = message("Correct.", "Correto.")
	NotYet     = message("Not yet.", "Ainda não.")
	Blank      = message("No answer yet.", "Ainda sem resposta.")
	Unreadable = message("That answer cannot be read.", "Não dá para ler essa resposta.")

	AskValueOrOutcome = message("Write a value, in the style of -7/16, or say who wins.", "Escreva um valor, como -7/16, ou diga quem vence.")
	AskValue          = message("Write a value in its simplest form.", "Escreva um valor na forma mais simples.")
	AskOutcome        = message("Say who wins, or name the outcome: positive, negative, zero or fuzzy.", "Diga quem vence ou dê o resultado: positivo, negativo, zero ou confuso.")
	AskOrder          = message("Write <, > or =, or || if they are confused.", "Escreva <, > ou =, ou || se um for confuso com o outro.")
	AskSigns          = message("Write + for each step up and - for each step down. An endless part ends in ^w.", "Escreva + para cada passo para cima e - para cada passo para baixo. Um trecho sem fim termina em ^w.")
	AskMoves          = message(`List the winning moves by their sticks or by what they leave, or write "none".`, `Liste as jogadas vencedoras, indicando a vara cortada ou o que sobra. Se não houver, escreva "nenhuma".`)
	AskFigure         = message("Write a figure, with l for black and r for red, or build one with Stalk or Graph.", "Escreva uma figura, com l para preto e r para vermelho, ou construa uma com Stalk ou Graph.")
	Confirmed         = message("The value is {0}.", "O valor é {0}.")
	GuessLow          = message("Add your guess’s negative, and Black still wins: your guess is too low.", "Somando o oposto do seu palpite, Preto ainda vence: o palpite está baixo.")
	GuessHigh         = message("Add your guess’s negative, and Red still wins: your guess is too high.", "Somando o oposto do seu palpite, Vermelho ainda vence: o palpite está alto.")
	GuessConfused     = message("Add your guess’s negative, and whoever starts wins. With the right guess, whoever starts would lose.", "Somando o oposto do seu palpite, quem começa vence. Com o palpite certo, quem começa perderia.")

	Averaged        = message("That is the average, not the simplest number: look for the number between the best options that is born first.", "Essa é a média, e não o número mais simples: procure, entre as melhores opções, o número que nasce primeiro.")
	NotSimplest     = message("Your guess fits the best options, but so does a simpler number.", "Seu palpite cabe entre as melhores opções, mas um número mais simples também cabe.")
	Counted         = message("Counting the sticks is not enough: a stick that stands on others can fall before it is used.", "Contar as varas não basta: uma vara apoiada em outras pode cair antes de ser usada.")
	NotShort        = message("No finite position is worth that: its denominators are always powers of two.", "Nenhuma posição finita vale isso: os denominadores são sempre potências de dois.")
	NotANumber      = message("With only black and red sticks and the ordinary rules, the value is always a number.", "Só com varas pretas e vermelhas e as regras comuns, o valor é sempre um número.")
	OnBound         = message("The value lies strictly between the best options, so it cannot be one of them.", "O valor fica estritamente entre as melhores opções, e por isso não pode ser uma delas.")
	NotANimber      = message("This plays like a Nim heap, so it is worth a nimber. Write a nimber with a star before its size.", "Este jogo funciona como uma pilha de Nim, e por isso vale um nímero. Um nímero se escreve com uma estrela antes do tamanho.")
	AddedHeaps      = message("Nimbers do not add as numbers do: equal powers of two cancel.", "Nímeros não se somam como números: potências de dois iguais se cancelam.")
	OtherNimber     = message("Look for the least size that no option has, and add separate parts by their nim-sum.", "Procure o menor tamanho que não aparece entre as opções e, se houver partes separadas, faça a soma nim.")
	Hot             = message("Here a player gains by moving first, so no number fits. Write Black’s best option before the bar, and Red’s after it.", "Aqui há vantagem em jogar primeiro, e nenhum número serve. Escreva a melhor opção de Preto antes da barra e a de Vermelho depois.")
	NearlyThere     = message("You are off by less than any positive fraction, but that is not the same as 0.", "Você errou por menos do que qualquer fração positiva, mas isso ainda não é 0.")
	HalvedPastOmega = message("The rule of halving is for finite stalks. Above an endless run, ask what each cut leaves.", "A regra das metades é para hastes finitas. Acima de um trecho sem fim, veja o que cada corte deixa.")

	TooLow           = message("Your answer is too low.", "Sua resposta está abaixo do certo.")
	NotComparable    = message("Your answer is neither above the value nor below it, and not equal to it.", "Sua resposta não é maior nem menor do que o valor, e também não é igual a ele.")
	ADraw            = message("a draw", "empate")
	NobodyWins       = message("nobody wins, whoever starts", "ninguém vence, não importa quem comece")
	TooHigh          = message("Your answer is too high.", "Sua resposta está acima do certo.")
	OnlyOutcome      = message("That says who wins. The question is by how much: write the value.", "Isso diz quem vence. A pergunta é por quanto: escreva o valor.")
	OnlyValue        = message("That is a value. The question is who wins: positive, negative, zero or fuzzy.", "Isso é um valor. A pergunta é quem vence: positivo, negativo, zero ou confuso.")
	Unfinished       = message("That still has to be worked out. Write the value in its simplest form.", "Ainda falta terminar a conta. Escreva o valor na forma mais simples.")
	TwoOrders        = message("That leaves more than one case open. Choose one of <, >, = and ||.", "Isso deixa mais de um caso em aberto. Escolha um só: <, >, = ou ||.")
	InDifference     = message("In their difference, {0}.", "Na diferença, {0}.")
	ReplayDifference = message("Stand the first beside the negative of the second. Your answer means that {0}. Play it out with {1} starting.", "Ponha o primeiro ao lado do oposto do segundo. Sua resposta quer dizer que {0}. Jogue essa partida, deixando {1} começar.")
	SignsFit         = message("Those signs lead to {0}.", "Esses sinais levam a {0}.")
	SignsLow         = message("Those signs lead to {0}, which is too low.", "Esses sinais levam a {0}, que fica abaixo do número pedido.")
	SignsHigh        = message("Those signs lead to {0}, which is too high.", "Esses sinais levam a {0}, que fica acima do número pedido.")
	WalkSigns        = message("Start at 0. Write + while you are too low, and - while you are too high.", "Parta do 0. Escreva + enquanto estiver abaixo e - enquanto estiver acima.")
	CountedFromZero  = message("Numbers without quotes count the sticks from 0. To name a stick by its label, put the label in quotes.", "Números sem aspas contam as varas a partir de 0. Para indicar uma vara pelo nome, ponha o nome entre aspas.")

	Copied      = message("That is the question again. Write its value in the simplest way.", "Você só repetiu a pergunta. Escreva o valor na forma mais simples.")
	NoDraws     = message("There are no draws: sooner or later a player cannot move, and loses.", "Não há empates: cedo ou tarde um jogador fica sem jogada e perde.")
	ReplayStart = message("Your answer means that {0}. Play it out again with {1} starting.", "Sua resposta quer dizer que {0}. Refaça a partida, deixando {1} começar.")

	AllMoves    = message("Those are all of {0}’s winning moves.", "Essas são todas as jogadas vencedoras de {0}.")
	NoWinner    = message("{0} has no winning move.", "{0} não tem jogada vencedora.")
	IllegalMove = message("{0} is not a move that {1} can make.", "{1} não pode jogar {0}.")
	LosingMove  = message("After {0}, {1} can still win: look for the answer.", "Depois de {0}, {1} ainda pode vencer: procure a resposta.")
	MissingMove = message("At least one winning move is missing.", "Falta pelo menos uma jogada vencedora.")

	FigureFits     = message("Your figure is worth {0}.", "Sua figura vale {0}.")
	FigureLow      = message("Your figure is worth {0}, which is less than {1}. Help Black a little.", "Sua figura vale {0}, que é menos do que {1}. Falta dar uma ajudinha a Preto.")
	FigureHigh     = message("Your figure is worth {0}, which is more than {1}. Help Red a little.", "Sua figura vale {0}, que é mais do que {1}. Falta dar uma ajudinha a Vermelho.")
	FigureConfused = message("Your figure is worth {0}, which is neither more nor less than {1}: whoever starts wins the difference.", "Sua figura vale {0}, que não é nem mais nem menos do que {1}: quem começa vence a diferença.")
	FigureOutcome  = message("In your figure {0}.", "Na sua figura, {0}.")
	WantedOutcome  = message("You need one where {0}.", "Você precisa de uma em que {0}.")
	OnlySticks     = message("Build it from sticks alone.", "Monte a figura só com varas.")
)

// OrderIs confirms how one position compares with another.
var OrderIs = map[game.Order]Message{
	game.Less:     message("The first is less than the second.", "O primeiro é menor do que o segundo."),
	game.Equal:    message("The two are equal.", "Os dois são iguais."),
	game.Greater:  message("The first is greater than the second.", "O primeiro é maior do que o segundo."),
	game.Confused: message("The first is confused with the second.", "O primeiro é confuso com o segundo."),
}

// A Measure has the words for a question about something other than a value.
type Measure struct{ Confirmed, Hint Message }

// Measures has them by the name of the function in value notation.
var Measures = map[string]Measure{
	"temperature": {
		message("The temperature is {0}.", "A temperatura é {0}."),
		message("The temperature is the tax at which moving first stops paying. In a switch, it is half the gap between the two options.", "A temperatura é o imposto a partir do qual não compensa mais jogar primeiro. Em uma gangorra, é a metade da distância entre as duas opções."),
	},
	"mean": {
		message("The mean is {0}.", "A média é {0}."),
		message("The mean is what each of many copies is worth. In a switch, it is halfway between the two options.", "A média é quanto vale cada uma de muitas cópias. Em uma gangorra, fica no meio do caminho entre as duas opções."),
	},
	"birthday": {
		message("It is born on day {0}.", "Nasce no dia {0}."),
		message("Count the days from day 0, when only 0 is born. Each value is born after all the options of its simplest form.", "Conte os dias a partir do dia 0, em que só nasce o 0. Cada valor nasce depois de todas as opções da sua forma mais simples."),
	},
	"atomicweight": {
		message("The atomic weight is {0}.", "O peso atômico é {0}."),
		message("The atomic weight counts ups and overlooks stars. In a garden, count the flowers and not the petals: 1 for a black one, −1 for a red one.", "O peso atômico conta as setas e ignora as estrelas. Em um jardim, conte as flores, e não as pétalas: 1 para cada preta e −1 para cada vermelha."),
	},
	"leftstop": {
		message("The left stop is {0}.", "A parada da esquerda é {0}."),
		message("Let Black start, and play the best moves in turn until the game is a number.", "Deixe Preto começar e alterne as melhores jogadas até o jogo virar um número."),
	},
	"rightstop": {
		message("The right stop is {0}.", "A parada da direita é {0}."),
		message("Let Red start, and play the best moves in turn until the game is a number.", "Deixe Vermelho começar e alterne as melhores jogadas até o jogo virar um número."),
	},
}
