package hb

import (
	"hackenbush/kernel/internal/catalog"
	"hackenbush/kernel/internal/prelude/current"
)

var language current.Setting[catalog.Language]

// SetLanguage chooses the language of explanations, play and checks for the rest
// of the notebook: "en" for English or "pt" for Portuguese.
//
//	SetLanguage("pt")
func SetLanguage(name string) { language.Set(must(catalog.ParseLanguage(name))) }
