package session

// FoldLabel implements [jupyter.Folder], in the notebook's language.
func (s *Session) FoldLabel() string { return s.notebook.Language().PageWords()["reveal"] }
