package linework

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// texSymbols has the characters that TeX would obey, or set as something else, or lacks.
var texSymbols = func() map[rune]string {
	symbols := map[rune]string{
		'$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`, '^': `\^{}`, '~': `\~{}`, '"': `\texttt{\char34}`, '`': `\textasciigrave{}`,
		'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
		'-': `{-}`, '[': `{[}`, '*': `{*}`, '⁄': `/`, '…': `\dots{}`,
	}
	for pair := range strings.FieldsSeq(`−- ±\pm ∓\mp ×\times ÷\div ·\cdot ⋅\cdot ∗\ast ⋆\star ↑\uparrow ↓\downarrow ⇑\Uparrow ⇓\Downarrow
		′' ″'' √\surd ≈\approx ≤\le ≥\ge ≠\ne ≡\equiv ∥\parallel ‖\| ∣\mid ⟨\langle ⟩\rangle →\to ←\gets ↔\leftrightarrow ⇒\Rightarrow
		⇔\Leftrightarrow ∞\infty ∅\emptyset ∈\in ∉\notin ⊂\subset ⊆\subseteq ∪\cup ∩\cap ⊕\oplus ⊗\otimes ∑\sum ∏\prod ∀\forall ∃\exists
		¬\neg ℵ\aleph ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ι\iota
		κ\kappa λ\lambda μ\mu µ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma ς\varsigma τ\tau υ\upsilon φ\varphi ϕ\phi χ\chi ψ\psi ω\omega
		Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega`) {
		r, size := utf8.DecodeRuneInString(pair)
		symbols[r] = `\ensuremath{` + pair[size:] + "}"
	}
	return symbols
}()

// TeXText makes a line stay text in LaTeX. A character that pdfLaTeX lacks shows there as its code point,
// and as itself in XeLaTeX and LuaLaTeX.
func TeXText(line string) string {
	var tex strings.Builder
	previous := ' '
	for _, r := range norm.NFC.String(line) {
		plain := strings.ReplaceAll(norm.NFKC.String(string(r)), "−", "-")
		top, bottom, isFraction := strings.Cut(plain, "⁄")
		switch symbol, ok := texSymbols[r]; {
		case ok:
			tex.WriteString(symbol)
		case r == ' ' && previous == ' ':
			tex.WriteString(`\ `)
		case ' ' <= r && r <= '~' || pdfLaTeXHas(r):
			tex.WriteRune(r)
		case isFraction:
			fmt.Fprintf(&tex, `\ensuremath{\frac{%s}{%s}}`, top, bottom)
		case len(plain) == 1 && (r == '¹' || r == '²' || r == '³' || '⁰' <= r && r <= 'ⁿ'):
			fmt.Fprintf(&tex, `\ensuremath{^{%s}}`, plain)
		case len(plain) == 1 && '₀' <= r && r <= 'ₜ':
			fmt.Fprintf(&tex, `\ensuremath{_{%s}}`, plain)
		case unicode.IsSpace(r) || unicode.IsControl(r):
			tex.WriteString(`\,`)
		default:
			fmt.Fprintf(&tex, `\ifdefined\Umathchar %c\else{[}%[1]U]\fi{}`, r)
		}
		previous = r
	}
	return tex.String()
}

// pdfLaTeXHas reports whether r is a Latin letter or a mark that needs no package.
func pdfLaTeXHas(r rune) bool {
	parts := []rune(norm.NFD.String(string(r)))
	return r <= 'ž' && len(parts) == 2 && parts[1] != '\u0328' || strings.ContainsRune("ßæÆøØœŒłŁı¡¿°§©ºª‘’“”–—•€£", r)
}
