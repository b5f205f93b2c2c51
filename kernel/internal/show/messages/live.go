package messages

// liveWords are the controls of a live page, whose scripts know them by their keys.
var liveWords = map[string]Message{
	"answer":      YourAnswer,
	"name":        message("Your name", "Seu nome"),
	"run":         message("Run", "Executar"),
	"stop":        message("Stop", "Parar"),
	"reset":       message("Reset", "Restaurar"),
	"start":       message("Start", "Iniciar"),
	"check":       message("Check", "Conferir"),
	"drawIt":      message("Draw the answer", "Desenhar a resposta"),
	"clickIt":     message("Click the sticks", "Clicar nas varas"),
	"close":       message("Close", "Fechar"),
	"code":        message("Code of cell {0}", "Código da célula {0}"),
	"suggestions": message("Completions. Tab takes the first.", "Sugestões. Tab aceita a primeira."),
	"scratch":     message("Try something of your own", "Experimente algo seu"),

	"keys":     message("Signs", "Símbolos"),
	"keyOpen":  message("opening brace", "abre chave"),
	"keyBar":   message("bar", "barra vertical"),
	"keyClose": message("closing brace", "fecha chave"),
	"keyStar":  message("star", "estrela"),
	"keyUp":    message("up", "seta para cima"),
	"keyOmega": message("omega", "ômega"),
	"keySlash": message("fraction slash", "barra de fração"),
	"keyMinus": message("minus", "menos"),

	"waiting":       message("Waiting for another cell…", "Aguardando outra célula…"),
	"starting":      message("Getting ready. Only the first run takes this long…", "Preparando. Só a primeira execução demora assim…"),
	"above":         message("Running the cells above…", "Executando as células acima…"),
	"running":       message("Running…", "Executando…"),
	"stopped":       message("Stopped.", "Execução interrompida."),
	"stuck":         message("The cell has not stopped yet.", "A célula ainda não parou."),
	"restart":       message("Force it to stop", "Forçar a parada"),
	"restarted":     message("Stopped. The variables are lost, so the cells will run again when they are needed.", "Execução interrompida. As variáveis se perderam, e as células serão executadas de novo quando for preciso."),
	"failedAbove":   message("A cell above failed, which may affect this one.", "Uma célula acima falhou, e isso pode afetar esta."),
	"otherQuestion": message("You have edited a cell that this exercise uses. Reset it to get the question as it was set.", "Você alterou uma célula que este exercício usa. Restaure-a para voltar à pergunta original."),
	"showIt":        message("Show it", "Ver qual"),
	"crashed":       message("The kernel stopped unexpectedly ({0}). Your work is safe: run the cell again.", "O kernel parou inesperadamente ({0}). Seu trabalho está salvo: execute a célula de novo."),
	"cannotStart":   message("The kernel could not start in this browser ({0}).", "Não foi possível iniciar o kernel neste navegador ({0})."),
	"unreachable":   message("The kernel could not be fetched. Check your connection, and try again.", "Não foi possível baixar o kernel. Verifique sua conexão e tente de novo."),
	"oldBrowser":    message("This browser cannot run cells. Use a newer one, with WebAssembly turned on.", "Este navegador não consegue executar células. Use um mais recente, com WebAssembly ativado."),

	"work":        message("Your work", "Seu trabalho"),
	"score":       message("Correct: {0} of {1}", "Acertos: {0} de {1}"),
	"download":    message("Download as a notebook", "Baixar como notebook"),
	"openFile":    message("Add a file", "Adicionar arquivo"),
	"startOver":   message("Start over", "Recomeçar"),
	"sure":        message("Erase your answers and edits in this lesson?", "Apagar suas respostas e alterações nesta lição?"),
	"kept":        message("Your answers and edits stay in this browser. To hand them in, download the notebook and send it.", "Suas respostas e alterações ficam neste navegador. Para entregá-las, baixe o notebook e envie o arquivo."),
	"notKept":     message("This browser cannot keep your work. Download the notebook before you leave the page.", "Este navegador não consegue guardar seu trabalho. Baixe o notebook antes de sair da página."),
	"saveFile":    message("Download {0}", "Baixar {0}"),
	"fileTaken":   message("A cell can now read your file with {0}.", "Agora uma célula pode ler seu arquivo com {0}."),
	"fileRefused": message("{0} was not added: it must be a file of at most {1} MiB.", "{0} não foi adicionado: precisa ser um arquivo de até {1} MiB."),
}

// LiveWords returns the texts of a live page's controls.
func (l Language) LiveWords() map[string]string { return l.pick(liveWords) }
