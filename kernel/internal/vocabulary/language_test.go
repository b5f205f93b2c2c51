package vocabulary

import "testing"

func TestUsersTextIsNotTranslated(t *testing.T) {
	replay(t,
		`SetLanguage("pt")`, "",
		`panic("division by zero")`, "panic: In[1]:1:…: panic: division by zero\n…",
		`Stalks(1).SortBy("the end: division by zero")`, `error: …a tabela não tem a coluna "the end: division by zero"; no código, as colunas se chamam…`,
		`Load("the end.json")`, "error: …the end.json: esse arquivo não existe\n    Load(\"the end.json\")\n…",
		`Tabulate(1, 1, Kayles).Titled("No value").Over("birthday").WithColumn("exception", func(Row) string { return "no move" })`,
		"= No value\nbirthday  posição…valor  resultado  exception\n1…fuzzy…no move",
		`Draw(Fig("l"), Caption("The bare ground"))`, "= The bare ground: l (varas: 1 em preto)",
		`Chart(Tabulate(1, 2, Ladder).WithColumn("exception", func(Row) int { return 1 }).Column("exception").Over("row"))`,
		"= Um gráfico de exception em função de row",
	)
}

func TestCodeAndStoredTablesAreTheSameInPortuguese(t *testing.T) {
	t.Chdir(t.TempDir())
	replay(t,
		`import "os"; t := Stalks(1).With("birthday", "best move"); save := func(name string) string { Save(t, name); b, _ := os.ReadFile(name); return string(b) }`, "",
		`english := save("t.csv") + save("t.json")`, "…",
		`SetLanguage("pt")`, "",
		`t = Stalks(1).With("birthday", "best move"); save("t.csv") + save("t.json") == english`, "…= true",
		`t.Row(0).Value("birthday")`, "= 1",
		`Outcome(Nim(1))`, "= fuzzy",
		`SetLanguage("en"); Frac(1, 0)`, "error: …the denominator cannot be 0\n…",
	)
}
