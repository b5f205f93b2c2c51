// Reads a JSON list of pages, each a list of formulas, and writes their MathML as JupyterLab's MathJax makes it.
// The argument is the folder that holds node_modules.
const load = require("node:module").createRequire(process.argv[2] + "/");
const {mathjax} = load("mathjax-full/js/mathjax.js");
const {TeX} = load("mathjax-full/js/input/tex.js");
const {AllPackages} = load("mathjax-full/js/input/tex/AllPackages.js");
const {liteAdaptor} = load("mathjax-full/js/adaptors/liteAdaptor.js");
const {RegisterHTMLHandler} = load("mathjax-full/js/handlers/html.js");
const {SerializedMmlVisitor} = load("mathjax-full/js/core/MmlTree/SerializedMmlVisitor.js");
const {STATE} = load("mathjax-full/js/core/MathItem.js");

// Left out are the two packages that hide errors, and one that needs an output format.
const packages = AllPackages.filter((name) => !["noerrors", "noundefined", "bussproofs"].includes(name));

// Commands of LaTeX that we set and MathJax lacks.
const preamble = String.raw`\let\bm\boldsymbol \let\providecommand\newcommand \def\qed{\square} \def\ensuremath#1{{#1}}
  \def\llbracket{⟦} \def\rrbracket{⟧} \def\textsc#1{\text{#1}} \def\emph#1{\textit{#1}} \def\allowbreak{}`
  // JupyterLab has \require. MathJax draws \pmb by printing twice, and the last two as variants of other characters.
  + String.raw`\def\require#1{} \let\pmb\boldsymbol \def\nleqslant{\not\leqslant} \def\ngeqslant{\not\geqslant}`;

RegisterHTMLHandler(liteAdaptor());
const visitor = new SerializedMmlVisitor();
let page;
const convert = (tex, display) => {
  try {
    return visitor.visitTree(page.convert(tex, {display, end: STATE.CONVERT}));
  } catch {
    return "<merror></merror>";
  }
};
const pages = JSON.parse(require("node:fs").readFileSync(0, "utf8")).map((formulas) => {
  if (!page) {
    page = mathjax.document("", {InputJax: new TeX({packages})});
    convert(preamble, false);
  }
  const markup = (formulas ?? []).map((f) => convert(f.TeX, f.Display));
  if (formulas?.some((f) => /command|\\def|\\let|\\Declare|\\label/.test(f.TeX))) page = undefined;
  return markup;
});
process.stdout.write(JSON.stringify(pages));
