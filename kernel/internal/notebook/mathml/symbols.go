package mathml

import "strings"

type symbol struct {
	class class
	text  string // for a blank, its width
}

// symbols maps both a command and the character that it stands for.
var symbols = index(map[class]string{
	ordinary: `\alpha α \beta β \gamma γ \delta δ \epsilon ϵ \varepsilon ε \zeta ζ \eta η \theta θ \vartheta ϑ
		\iota ι \kappa κ \lambda λ \mu μ \nu ν \xi ξ \pi π \varpi ϖ \rho ρ \varrho ϱ \sigma σ \varsigma ς \tau τ
		\upsilon υ \phi ϕ \varphi φ \chi χ \psi ψ \omega ω \Gamma Γ \Delta Δ \Theta Θ \Lambda Λ \Xi Ξ \Pi Π
		\Sigma Σ \Upsilon Υ \Phi Φ \Psi Ψ \Omega Ω \aleph ℵ \beth ℶ \ell ℓ \hbar ℏ \Re ℜ \Im ℑ \wp ℘ \infty ∞
		\emptyset ∅ \varnothing ∅ \partial ∂ \nabla ∇ \forall ∀ \exists ∃ \nexists ∄ \neg ¬ \lnot ¬ \top ⊤ \bot ⊥
		\angle ∠ \triangle △ \square □ \Box □ \blacksquare ■ \checkmark ✓ \prime ′ \surd √ \backslash \ \degree °
		\ldots … \dotso … \dotsm ⋯ \dotsc … \cdots ⋯ \dotsb ⋯ \vdots ⋮ \ddots ⋱ \vert | \Vert ‖ \| ‖ \bigstar ★
		\clubsuit ♣ \diamondsuit ♢ \heartsuit ♡ \spadesuit ♠ \% % \$ $ \# # \& & \_ _
		\omicron ο \varkappa ϰ \digamma ϝ \gimel ℷ \daleth ℸ \imath ı \jmath ȷ \mho ℧ \Game ⅁ \complement ∁ \S § \flat ♭
		\natural ♮ \sharp ♯ \lozenge ◊ \Diamond ◊ \blacklozenge ⧫ \triangledown ▽ \blacktriangle ▴ \blacktriangledown ▾`,
	operator: `\sum ∑ \prod ∏ \coprod ∐ \int ∫ \iint ∬ \oint ∮ \bigcup ⋃ \bigcap ⋂ \bigoplus ⨁ \bigotimes ⨂
		\bigvee ⋁ \bigwedge ⋀ \bigsqcup ⨆ \biguplus ⨄ \bigodot ⨀ \iiint ∭`,
	binary: `+ + - − * ∗ \ast ∗ \star ⋆ \pm ± \mp ∓ \times × \div ÷ \cdot ⋅ · · \circ ∘ \bullet ∙ \oplus ⊕ \ominus ⊖
		\otimes ⊗ \odot ⊙ \boxplus ⊞ \boxminus ⊟ \cup ∪ \cap ∩ \sqcup ⊔ \uplus ⊎ \setminus ∖ \wedge ∧ \land ∧
		\vee ∨ \lor ∨ \diamond ⋄ \dagger † \triangleleft ◃ \triangleright ▹ \lhd ⊲ \rhd ⊳ \unlhd ⊴ \unrhd ⊵
		\ddagger ‡ \sqcap ⊓ \amalg ⨿ \wr ≀ \oslash ⊘ \bigcirc ◯ \bigtriangleup △ \bigtriangledown ▽ \dotplus ∔ \ltimes ⋉
		\rtimes ⋊ \smallsetminus ∖ \veebar ⊻ \barwedge ⊼ \curlyvee ⋎ \curlywedge ⋏ \boxtimes ⊠ \boxdot ⊡ \circledast ⊛
		\circledcirc ⊚ \circleddash ⊝ \centerdot ⋅ \divideontimes ⋇ \intercal ⊺ \lessdot ⋖ \gtrdot ⋗`,
	relation: `= = < < > > : : \lt < \gt > \le ≤ \leq ≤ \ge ≥ \geq ≥ \leqslant ⩽ \geqslant ⩾ \ne ≠ \neq ≠ \ll ≪ \gg ≫
		\nless ≮ \ngtr ≯ \nleq ≰ \ngeq ≱ \lessgtr ≶ \gtrless ≷ \lesssim ≲ \gtrsim ≳ \equiv ≡ \approx ≈ \sim ∼ \simeq ≃
		\cong ≅ \propto ∝ \doteq ≐ \triangleq ≜ \coloneqq ≔ \prec ≺ \succ ≻ \preceq ⪯ \succeq ⪰ \in ∈ \notin ∉ \ni ∋
		\subset ⊂ \supset ⊃ \subseteq ⊆ \supseteq ⊇ \subsetneq ⊊ \mid ∣ \nmid ∤ \parallel ∥ \nparallel ∦ \perp ⊥
		\vdash ⊢ \models ⊨ \therefore ∴ \because ∵ \to → \rightarrow → \gets ← \leftarrow ← \leftrightarrow ↔
		\Rightarrow ⇒ \Leftarrow ⇐ \Leftrightarrow ⇔ \longrightarrow ⟶ \longleftarrow ⟵ \longleftrightarrow ⟷
		\Longrightarrow ⟹ \implies ⟹ \Longleftarrow ⟸ \impliedby ⟸ \Longleftrightarrow ⟺ \iff ⟺ \mapsto ↦
		\longmapsto ⟼ \hookrightarrow ↪ \leadsto ⇝ \uparrow ↑ \downarrow ↓ \Uparrow ⇑ \Downarrow ⇓ \updownarrow ↕
		\nearrow ↗ \searrow ↘ \swarrow ↙ \nwarrow ↖ \Updownarrow ⇕ \upuparrows ⇈ \downdownarrows ⇊ \hookleftarrow ↩
		\nrightarrow ↛ \nleftarrow ↚ \nleftrightarrow ↮ \nRightarrow ⇏ \nLeftarrow ⇍ \nLeftrightarrow ⇎ \rightsquigarrow ⇝
		\twoheadrightarrow ↠ \twoheadleftarrow ↞ \rightarrowtail ↣ \rightrightarrows ⇉ \leftleftarrows ⇇ \rightleftarrows ⇄
		\leftrightarrows ⇆ \rightleftharpoons ⇌ \rightharpoonup ⇀ \leftharpoonup ↼ \upharpoonright ↾ \restriction ↾
		\dashrightarrow ⇢ \curvearrowright ↷ \curvearrowleft ↶ \circlearrowright ↻ \circlearrowleft ↺ \multimap ⊸
		\leqq ≦ \geqq ≧ \lneq ⪇ \gneq ⪈ \lneqq ≨ \gneqq ≩ \nleqslant ⩽̸ \ngeqslant ⩾̸ \lll ⋘ \ggg ⋙ \lesseqgtr ⋚ \gtreqless ⋛
		\lessapprox ⪅ \gtrapprox ⪆ \asymp ≍ \approxeq ≊ \backsim ∽ \eqsim ≂ \circeq ≗ \eqqcolon ≕ \nsim ≁ \ncong ≇ \bowtie ⋈
		\preccurlyeq ≼ \succcurlyeq ≽ \precsim ≾ \succsim ≿ \nprec ⊀ \nsucc ⊁ \npreceq ⋠ \nsucceq ⋡ \smile ⌣ \frown ⌢
		\supsetneq ⊋ \nsubseteq ⊈ \nsupseteq ⊉ \subsetneqq ⫋ \supsetneqq ⫌ \sqsubset ⊏ \sqsupset ⊐ \sqsubseteq ⊑ \sqsupseteq ⊒
		\owns ∋ \dashv ⊣ \vDash ⊨ \Vdash ⊩ \nvdash ⊬ \nvDash ⊭ \shortmid ∣ \shortparallel ∥ \nshortmid ∤ \nshortparallel ∦
		\vartriangleleft ⊲ \vartriangleright ⊳ \trianglelefteq ⊴ \trianglerighteq ⊵ \ntriangleleft ⋪ \ntriangleright ⋫
		\ntrianglelefteq ⋬ \ntrianglerighteq ⋭ \blacktriangleleft ◂ \blacktriangleright ▸ \vartriangle △ \between ≬`,
	opening:     `( ( [ [ \{ { \lbrace { \lbrack [ \langle ⟨ \lfloor ⌊ \lceil ⌈ \lvert | \lVert ‖ \llbracket ⟦ \ulcorner ⌜ \llcorner ⌞`,
	closing:     `) ) ] ] \} } \rbrace } \rbrack ] \rangle ⟩ \rfloor ⌋ \rceil ⌉ \rvert | \rVert ‖ \rrbracket ⟧ \urcorner ⌝ \lrcorner ⌟ ! ! ? ?`,
	punctuation: `, , ; ; \colon : \cdotp ⋅ \ldotp .`,
	blank: `\, 0.17em \thinspace 0.17em \: 0.22em \> 0.22em \; 0.28em \! -0.17em ~ 0.25em \enspace 0.5em \quad 1em \qquad 2em
		\negthinspace -0.17em \space 0.25em`,
})

func index(lists map[class]string) map[string]symbol {
	table := map[string]symbol{`\ `: {blank, "0.25em"}, "\\\n": {blank, "0.25em"}}
	for c := range blank + 1 {
		words := strings.Fields(lists[c])
		for i := 0; i < len(words); i += 2 {
			name, s := words[i], symbol{c, words[i+1]}
			table[name] = s
			if _, taken := table[s.text]; !taken && c != blank && !strings.ContainsAny(s.text, `\{}%$#&_.`) {
				table[s.text] = s
			}
		}
	}
	return table
}

// shorthands are the commands that other commands can express.
var shorthands = map[string]string{
	`\cfrac`:      `\dfrac{#1}{#2}`,
	`\tbinom`:     `{\textstyle\binom{#1}{#2}}`,
	`\dbinom`:     `{\displaystyle\binom{#1}{#2}}`,
	`\stackrel`:   `\mathrel{\overset{#1}{#2}}`,
	`\substack`:   `\begin{matrix}#1\end{matrix}`,
	`\bmod`:       `\mathbin{\operatorname{mod}}`,
	`\mod`:        `\quad\operatorname{mod}`,
	`\pmod`:       `\quad(\operatorname{mod}#1)`,
	`\pod`:        `\quad(#1)`,
	`\eqref`:      `\text{(\ref{#1})}`,
	`\fbox`:       `\boxed{\text{#1}}`,
	`\hphantom`:   `\smash{\phantom{#1}}`,
	`\vphantom`:   `\mathrlap{\phantom{#1}}`,
	`\mathstrut`:  `\vphantom{(}`,
	`\rlap`:       `\mathrlap{#1}`,
	`\llap`:       `\mathllap{#1}`,
	`\ensuremath`: `{#1}`,
	`\bm`:         `\boldsymbol{#1}`,
	`\pmb`:        `\boldsymbol{#1}`,
	`\Bbb`:        `\mathbb{#1}`,
	`\qed`:        `\quad\square`,
	`\centernot`:  `\not`,
	`\newline`:    `\\`,
	`\nonumber`:   ``,
	`\notag`:      ``,
	`\allowbreak`: ``,
}

var definers = strings.Fields(`\newcommand \renewcommand \providecommand \def \let \DeclareMathOperator`)

var longArrows = map[string]string{
	`\xrightarrow`: "→", `\xleftarrow`: "←", `\xleftrightarrow`: "↔", `\xmapsto`: "↦",
	`\xRightarrow`: "⇒", `\xLeftarrow`: "⇐", `\xLeftrightarrow`: "⇔",
}

var (
	functions = strings.Fields(`\sin \cos \tan \cot \sec \csc \arcsin \arccos \arctan \sinh \cosh \tanh \coth
		\exp \log \ln \lg \deg \dim \ker \arg \hom`)
	functionsWithLimits = strings.Fields(`\lim \limsup \liminf \max \min \sup \inf \det \gcd \Pr`)
)

var classCommands = map[string]class{
	`\mathord`: ordinary, `\mathop`: operator, `\mathbin`: binary, `\mathrel`: relation,
	`\mathopen`: opening, `\mathclose`: closing, `\mathpunct`: punctuation,
}

var (
	bigSizes   = map[string]string{"big": "1.2em", "Big": "1.8em", "bigg": "2.4em", "Bigg": "3em"}
	bigClasses = map[string]class{"l": opening, "r": closing, "m": relation}
)

var mathStyles = map[string]string{
	`\displaystyle`:      `displaystyle="true" scriptlevel="0"`,
	`\textstyle`:         `displaystyle="false"`,
	`\scriptstyle`:       `displaystyle="false" scriptlevel="1"`,
	`\scriptscriptstyle`: `displaystyle="false" scriptlevel="2"`,
}

var sizes = map[string]string{
	`\tiny`: "0.5em", `\scriptsize`: "0.7em", `\small`: "0.85em", `\normalsize`: "1em",
	`\large`: "1.2em", `\Large`: "1.44em", `\LARGE`: "1.73em", `\huge`: "2.07em", `\Huge`: "2.49em",
}

var accents = map[string]string{
	`\hat`: "ˆ", `\tilde`: "˜", `\bar`: "¯", `\vec`: "→", `\dot`: "˙", `\ddot`: "¨", `\check`: "ˇ",
	`\widehat`: "ˆ", `\widetilde`: "˜", `\overrightarrow`: "→", `\overleftarrow`: "←", `\overleftrightarrow`: "↔",
	`\acute`: "´", `\grave`: "`", `\breve`: "˘", `\mathring`: "˚",
}

var decorations = map[string]string{
	`\overline`:  "border-top:0.06em solid;padding-top:0.12em",
	`\underline`: "border-bottom:0.06em solid;padding-bottom:0.12em",
	`\boxed`:     "border:0.06em solid;padding:0.25em",
	`\cancel`:    "background:linear-gradient(to top left,transparent 47%,currentColor 50%,transparent 53%)",
}

const bold, italic, sans, mono = "font-weight:bold", "font-style:italic", "font-family:sans-serif", "font-family:monospace"

// fonts gives the style of each command that changes the font of letters.
var fonts = map[string]string{
	`\mathrm`: "", `\mathit`: "", `\mathbf`: bold, `\mathsf`: sans, `\mathtt`: mono,
	`\mathbb`: "", `\mathcal`: "", `\mathscr`: "", `\mathfrak`: "",
}

var oldFonts = map[string]string{`\rm`: `\mathrm`, `\bf`: `\mathbf`, `\it`: `\mathit`, `\cal`: `\mathcal`, `\tt`: `\mathtt`, `\sf`: `\mathsf`}

// An alphabet is one of Unicode's for mathematics. Its small letters follow its capitals.
type alphabet struct {
	capitalA, zero rune
	earlier        map[rune]rune // letters that Unicode had already, and left gaps for
}

var script = alphabet{'𝒜', '0', map[rune]rune{
	'B': 'ℬ', 'E': 'ℰ', 'F': 'ℱ', 'H': 'ℋ', 'I': 'ℐ', 'L': 'ℒ', 'M': 'ℳ', 'R': 'ℛ', 'e': 'ℯ', 'g': 'ℊ', 'o': 'ℴ',
}}

var alphabets = map[string]alphabet{
	`\mathbb`:   {'𝔸', '𝟘', map[rune]rune{'C': 'ℂ', 'H': 'ℍ', 'N': 'ℕ', 'P': 'ℙ', 'Q': 'ℚ', 'R': 'ℝ', 'Z': 'ℤ'}},
	`\mathfrak`: {'𝔄', '0', map[rune]rune{'C': 'ℭ', 'H': 'ℌ', 'I': 'ℑ', 'R': 'ℜ', 'Z': 'ℨ'}},
	`\mathcal`:  script,
	`\mathscr`:  script,
}

func (a alphabet) spell(r rune) rune {
	switch {
	case a.earlier[r] != 0:
		return a.earlier[r]
	case 'A' <= r && r <= 'Z':
		return a.capitalA + r - 'A'
	case 'a' <= r && r <= 'z':
		return a.capitalA + 26 + r - 'a'
	case '0' <= r && r <= '9':
		return a.zero + r - '0'
	}
	return r
}
