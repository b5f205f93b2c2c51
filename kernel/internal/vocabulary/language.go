package vocabulary

import (
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/vocabulary/running"
)

// Language returns the language that the notebook's cells have chosen.
func (n *Notebook) Language() messages.Language { return running.Language.In(n.settings) }
