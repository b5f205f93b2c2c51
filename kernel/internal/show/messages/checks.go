package messages

// Verdicts on answers. None of them may give the solution away.
var (
	Correct    = message("Correct.", "Correto.")
	NotYet     = message("Not yet.", "Ainda não.")
	Blank      = message("No answer yet.", "Ainda sem resposta.")
	Unreadable = message("That answer cannot be read.", "Não dá para ler essa resposta.")

	AskValue      = message(`Write a value in the quotes, in the style of "-7/16", or say who wins.`, `Escreva entre as aspas um valor, no estilo de "-7/16", ou diga quem vence.`)
	AskMoves      = message(`List the winning moves by their sticks or by what they leave, or write "none".`, `Liste as jogadas vencedoras pelas suas varas ou pelo que deixam, ou escreva "nenhuma".`)
	AskFigure     = message("Write a figure in the quotes, with l for black and r for red, or build one with Stalk or Graph.", "Escreva uma figura entre as aspas, com l para preto e r para vermelho, ou construa uma com Stalk ou Graph.")
	Confirmed     = message("The value is {0}.", "O valor é {0}.")
	GuessLow      = message("Add your guess’s negative, and Black still wins: your guess is too low.", "Some o negativo do seu palpite, e Preto ainda vence: o palpite é baixo demais.")
	GuessHigh     = message("Add your guess’s negative, and Red still wins: your guess is too high.", "Some o negativo do seu palpite, e Vermelho ainda vence: o palpite é alto demais.")
	GuessConfused = message("Add your guess’s negative, and whoever starts wins. With the right guess, whoever starts would lose.", "Some o negativo do seu palpite, e quem começa vence. Com o palpite certo, quem começa perderia.")

	Averaged    = message("That is the average, not the simplest number: look for the number between the best options that is born first.", "Essa é a média, e não o número mais simples: procure, entre as melhores opções, o número que nasce primeiro.")
	NotSimplest = message("Your guess fits the best options, but so does a simpler number.", "Seu palpite cabe entre as melhores opções, mas um número mais simples também cabe.")
	Counted     = message("Counting the sticks is not enough: a stick that stands on others can fall before it is used.", "Contar as varas não basta: uma vara apoiada em outras pode cair antes de ser usada.")
	NotShort    = message("No finite position is worth that: its denominators are always powers of two.", "Nenhuma posição finita vale isso: os denominadores são sempre potências de dois.")
	NotANumber  = message("With only black and red sticks and the ordinary rules, the value is always a number.", "Só com varas pretas e vermelhas e as regras comuns, o valor é sempre um número.")

	Copied      = message("That is the question again. Write its value in the simplest way.", "Isso é a própria pergunta. Escreva o valor dela do modo mais simples.")
	NoDraws     = message("There are no draws: sooner or later a player cannot move, and loses.", "Não há empates: cedo ou tarde um jogador fica sem jogada e perde.")
	ReplayStart = message("Your answer means that {0}. Play it out again with {1} starting.", "Sua resposta quer dizer que {0}. Jogue de novo, com {1} começando.")

	AllMoves    = message("Those are all of {0}’s winning moves.", "Essas são todas as jogadas vencedoras de {0}.")
	NoWinner    = message("{0} has no winning move.", "{0} não tem jogada vencedora.")
	IllegalMove = message("{0} is not a move that {1} can make.", "{0} não é uma jogada que {1} possa fazer.")
	LosingMove  = message("After {0}, {1} can still win: look for the answer.", "Depois de {0}, {1} ainda pode vencer: procure a resposta.")
	MissingMove = message("At least one winning move is missing.", "Falta pelo menos uma jogada vencedora.")

	FigureFits     = message("Your figure is worth {0}.", "Sua figura vale {0}.")
	FigureLow      = message("Your figure is worth {0}, which is less than {1}. Help Black a little.", "Sua figura vale {0}, que é menos do que {1}. Ajude um pouco Preto.")
	FigureHigh     = message("Your figure is worth {0}, which is more than {1}. Help Red a little.", "Sua figura vale {0}, que é mais do que {1}. Ajude um pouco Vermelho.")
	FigureConfused = message("Your figure is worth {0}, which is neither more nor less than {1}: whoever starts wins the difference.", "Sua figura vale {0}, que não é nem mais nem menos do que {1}: quem começa vence a diferença.")
	FigureOutcome  = message("In your figure {0}.", "Na sua figura, {0}.")
	WantedOutcome  = message("You need one where {0}.", "Você precisa de uma em que {0}.")
	OnlySticks     = message("Build it from sticks alone.", "Construa-a só com varas.")
)
