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
		\ldots … \dots … \dotsc … \cdots ⋯ \dotsb ⋯ \vdots ⋮ \ddots ⋱ \vert | \Vert ‖ \| ‖ \bigstar ★
		\clubsuit ♣ \diamondsuit ♢ \heartsuit ♡ \spadesuit ♠ \% % \$ $ \# # \& & \_ _`,
	operator: `\sum ∑ \prod ∏ \coprod ∐ \int ∫ \iint ∬ \oint ∮ \bigcup ⋃ \bigcap ⋂ \bigoplus ⨁ \bigotimes ⨂
		\bigvee ⋁ \bigwedge ⋀`,
	binary: `+ + - − * ∗ \ast ∗ \star ⋆ \pm ± \mp ∓ \times × \div ÷ \cdot ⋅ · · \circ ∘ \bullet ∙ \oplus ⊕ \ominus ⊖
		\otimes ⊗ \odot ⊙ \boxplus ⊞ \boxminus ⊟ \cup ∪ \cap ∩ \sqcup ⊔ \uplus ⊎ \setminus ∖ \wedge ∧ \land ∧
		\vee ∨ \lor ∨ \diamond ⋄ \dagger † \triangleleft ◃ \triangleright ▹ \lhd ⊲ \rhd ⊳`,
	relation: `= = < < > > : : \lt < \gt > \le ≤ \leq ≤ \ge ≥ \geq ≥ \leqslant ⩽ \geqslant ⩾ \ne ≠ \neq ≠ \ll ≪ \gg ≫
		\nless ≮ \ngtr ≯ \nleq ≰ \ngeq ≱ \lessgtr ≶ \gtrless ≷ \lesssim ≲ \gtrsim ≳ \equiv ≡ \approx ≈ \sim ∼ \simeq ≃
		\cong ≅ \propto ∝ \doteq ≐ \triangleq ≜ \coloneqq ≔ \prec ≺ \succ ≻ \preceq ⪯ \succeq ⪰ \in ∈ \notin ∉ \ni ∋
		\subset ⊂ \supset ⊃ \subseteq ⊆ \supseteq ⊇ \subsetneq ⊊ \mid ∣ \nmid ∤ \parallel ∥ \nparallel ∦ \perp ⊥
		\vdash ⊢ \models ⊨ \therefore ∴ \because ∵ \to → \rightarrow → \gets ← \leftarrow ← \leftrightarrow ↔
		\Rightarrow ⇒ \Leftarrow ⇐ \Leftrightarrow ⇔ \longrightarrow ⟶ \longleftarrow ⟵ \longleftrightarrow ⟷
		\Longrightarrow ⟹ \implies ⟹ \Longleftarrow ⟸ \impliedby ⟸ \Longleftrightarrow ⟺ \iff ⟺ \mapsto ↦
		\longmapsto ⟼ \hookrightarrow ↪ \leadsto ⇝ \uparrow ↑ \downarrow ↓ \Uparrow ⇑ \Downarrow ⇓ \updownarrow ↕
		\nearrow ↗ \searrow ↘ \swarrow ↙ \nwarrow ↖`,
	opening:     `( ( [ [ \{ { \lbrace { \lbrack [ \langle ⟨ \lfloor ⌊ \lceil ⌈ \lvert | \lVert ‖`,
	closing:     `) ) ] ] \} } \rbrace } \rbrack ] \rangle ⟩ \rfloor ⌋ \rceil ⌉ \rvert | \rVert ‖ ! ! ? ?`,
	punctuation: `, , ; ; \colon :`,
	blank:       `\, 0.17em \thinspace 0.17em \: 0.22em \> 0.22em \; 0.28em \! -0.17em ~ 0.25em \enspace 0.5em \quad 1em \qquad 2em`,
})

func index(lists map[class]string) map[string]symbol {
	table := map[string]symbol{`\ `: {blank, "0.25em"}, "\\\n": {blank, "0.25em"}}
	for c := range blank + 1 {
		words := strings.Fields(lists[c])
		for i := 0; i < len(words); i += 2 {
			name, s := words[i], symbol{c, words[i+1]}
			table[name] = s
			if _, taken := table[s.text]; !taken && c != blank && !strings.ContainsAny(s.text, `\{}%$#&_`) {
				table[s.text] = s
			}
		}
	}
	return table
}

// shorthands are the commands that other commands can express.
var shorthands = map[string]macro{
	`\cfrac`:       {2, `\dfrac{#1}{#2}`},
	`\tbinom`:      {2, `{\textstyle\binom{#1}{#2}}`},
	`\dbinom`:      {2, `{\displaystyle\binom{#1}{#2}}`},
	`\textcolor`:   {2, `{\color{#1}#2}`},
	`\xrightarrow`: {1, `\overset{#1}\longrightarrow`},
	`\xleftarrow`:  {1, `\overset{#1}\longleftarrow`},
	`\substack`:    {1, `\begin{matrix}#1\end{matrix}`},
	`\bmod`:        {0, `\mathbin{\operatorname{mod}}`},
	`\mod`:         {0, `\quad\operatorname{mod}`},
	`\pmod`:        {1, `\quad(\operatorname{mod}#1)`},
	`\tag`:         {1, `\qquad\text{(#1)}`},
	`\bm`:          {0, `\boldsymbol`},
	`\label`:       {1, ``},
	`\nonumber`:    {},
	`\notag`:       {},
	`\allowbreak`:  {},
}

var (
	functions = strings.Fields(`\sin \cos \tan \cot \sec \csc \arcsin \arccos \arctan \sinh \cosh \tanh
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
	`\displaystyle`: `displaystyle="true" scriptlevel="0"`,
	`\textstyle`:    `displaystyle="false"`,
	`\scriptstyle`:  `displaystyle="false" scriptlevel="1"`,
}

var accents = map[string]string{
	`\hat`: "ˆ", `\tilde`: "˜", `\bar`: "¯", `\vec`: "→", `\dot`: "˙", `\ddot`: "¨", `\check`: "ˇ",
	`\widehat`: "ˆ", `\widetilde`: "˜", `\overrightarrow`: "→",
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
	`\mathrm`: "", `\mathit`: "", `\mathbf`: bold, `\boldsymbol`: bold, `\mathsf`: sans, `\mathtt`: mono,
	`\mathbb`: "", `\mathcal`: "", `\mathscr`: "", `\mathfrak`: "",
}

var oldFonts = map[string]string{`\rm`: `\mathrm`, `\bf`: `\mathbf`, `\it`: `\mathit`, `\cal`: `\mathcal`, `\tt`: `\mathtt`}

var textFonts = map[string]string{
	`\text`: "", `\textrm`: "", `\mbox`: "", `\textnormal`: "",
	`\textbf`: bold, `\textit`: italic, `\emph`: italic, `\textsf`: sans, `\texttt`: mono,
}

const scriptCapitals = "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵"

var alphabets = map[string]string{
	`\mathbb`:   "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ",
	`\mathfrak`: "𝔄𝔅ℭ𝔇𝔈𝔉𝔊ℌℑ𝔍𝔎𝔏𝔐𝔑𝔒𝔓𝔔ℜ𝔖𝔗𝔘𝔙𝔚𝔛𝔜ℨ",
	`\mathcal`:  scriptCapitals,
	`\mathscr`:  scriptCapitals,
}
