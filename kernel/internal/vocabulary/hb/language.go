package hb

import (
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/vocabulary/running"
)

var language = &running.Language

// SetLanguage chooses the language of explanations, checks, pictures, tables and errors
// for the rest of the notebook: "en" for English or "pt" for Portuguese.
//
//	SetLanguage("pt")
func SetLanguage(name string) { language.Set(must(messages.ParseLanguage(name))) }
