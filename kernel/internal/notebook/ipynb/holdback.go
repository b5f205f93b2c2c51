package ipynb

import (
	"encoding/base64"
	"maps"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
)

// HoldBack folds the saved outputs of solutions and of cells tagged reveal, as the kernel
// does in JupyterLab. Collapsing them would not do: JupyterLab shows a collapsed output's first line.
func (nb *Notebook) HoldBack() {
	label := messages.ForTag(nb.ProseLanguage()).PageWords()["reveal"]
	for _, c := range nb.Cells {
		if !c.IsSolution() && !c.Tagged(RevealTag) {
			continue
		}
		for _, o := range c.Outputs {
			forms := mime.Bundle(maps.Clone(o.Data))
			if png, err := base64.StdEncoding.DecodeString(forms[mime.PNG]); err == nil && len(png) > 0 {
				forms[mime.PNG] = string(png)
			}
			if page := forms.Folded(label)[mime.HTML]; page != "" {
				o.Data[mime.HTML] = page
			}
		}
	}
}
