// @ts-check
// Lets the reader edit a cell. A see-through textarea lies over the coloured code, so
// typing, selecting, undoing and screen readers are all the browser's own.

import {button, key, make, typeInto, verbatim} from "./dom.js";
import {say} from "./lesson.js";
import {store} from "./store.js";

/** @import {Cell} from "./cell.js" */

const tokens = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?\*\/)/u,
    /(?<string>"(?:\\.|[^"\\\n])*"?|`[^`]*`|'(?:\\.|[^'\\\n])')/u,
    /(?<keyword>\b(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b)/u,
    /(?<call>[\p{L}_][\p{L}\d_]*(?=\())/u,
    /(?<builtin>\b(?:any|bool|byte|error|false|float64|int|int64|nil|rune|string|true)\b)/u,
    /(?<number>\d[\w.]*)/u,
    /[\p{L}_][\p{L}\d_]*|[^]/u,
  ].map(part => part.source).join("|"),
  "gu",
);

/** @param {string} source */
function highlight(source) {
  const code = make("code");
  for (const match of source.matchAll(tokens)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0];
    code.append(kind ? make("span", {class: kind}, match[0]) : match[0]);
  }
  code.append("\n"); // gives an empty last line its height
  code.normalize();
  return code;
}

/**
 * Turns a cell's code into an editor.
 * @param {Cell} cell
 * @param {Element} pre
 * @param {string} label
 */
export function addEditor(cell, pre, label) {
  const field = make("textarea", {...verbatim, rows: "1", "aria-label": label, "aria-keyshortcuts": "Shift+Enter"});
  const reset = button("reset", say("reset"), () => {
    typeInto(field, cell.original, 0, field.value.length);
    cell.button.focus();
    cell.run();
  });
  const suggestions = make("div", {class: "suggestions", role: "group", "aria-label": say("suggestions")});
  const editor = make("div", {class: "editor"});
  pre.replaceWith(editor);
  pre.setAttribute("aria-hidden", "true");
  editor.append(pre, field, make("div", {class: "buttons"}, reset, cell.button), suggestions);

  const stored = store.get(`cell:${cell.id}`);
  // An edit belongs to the code that it was made on, which a later edition may have changed.
  field.value = cell.text = stored?.of === cell.original ? stored.text : cell.original;
  const paint = () => {
    pre.replaceChildren(highlight(cell.text));
    reset.hidden = !cell.edited || cell.original === "";
  };
  paint();

  field.addEventListener("focus", () => cell.runner.kernel.prepare());
  field.addEventListener("blur", () => suggestions.replaceChildren());
  field.addEventListener("input", event => {
    cell.text = field.value;
    store.set(`cell:${cell.id}`, cell.edited ? {of: cell.original, text: cell.text} : undefined);
    paint();
    cell.runner.traceEdits();
    suggestions.replaceChildren();
    const {inputType, data} = /** @type {InputEvent} */ (event);
    // A phone's keyboard composes each word. A longer insertion is a suggestion that was taken.
    if (data?.length === 1 || inputType === "insertCompositionText") suggest(cell, field, suggestions);
  });
  field.addEventListener("keydown", event => {
    const first = suggestions.querySelector("button");
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      suggestions.replaceChildren();
      cell.run();
    } else if (event.key === "Enter") {
      const line = field.value.slice(0, field.selectionStart).split("\n").at(-1) ?? "";
      typeInto(field, "\n" + line.match(/^\s*/)?.[0] + (/[{(]$/.test(line) ? "\t" : ""));
    } else if (event.key === "Tab" && !event.shiftKey && first) {
      first.click(); // otherwise Tab leaves the field, as everywhere on a page
    } else if (event.key === "Escape") {
      suggestions.replaceChildren();
    } else {
      return;
    }
    event.preventDefault();
  });
  return field;
}

/**
 * Offers the kernel's completions of the word at the caret.
 * @param {Cell} cell
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} suggestions
 */
async function suggest(cell, field, suggestions) {
  const {kernel} = cell.runner;
  const code = field.value;
  const before = code.slice(0, field.selectionStart);
  if (!kernel.ready || !/(\p{L}[\p{L}\d_]|[\p{L})]\.\p{L}?)$/u.test(before)) return;
  // The protocol counts characters, and a field counts UTF-16 units.
  const reply = await kernel.request("complete_request", {code, cursor_pos: [...before].length}).catch(() => undefined);
  if (!reply?.matches || field.value !== code || document.activeElement !== field) return;
  const [start, end] = [reply.cursor_start, reply.cursor_end].map(count => [...code].slice(0, count).join("").length);
  /** @type {string[]} */
  const matches = reply.matches;
  if (matches.includes(code.slice(start, end))) return;
  suggestions.replaceChildren(...matches.slice(0, 8).map(match => {
    const choice = key(match, () => typeInto(field, match, start, end));
    choice.tabIndex = -1;
    return choice;
  }));
}

/**
 * Turns a worksheet's box for an answer in words into a field.
 * @param {string} id
 * @param {HTMLElement} element
 */
export function addProse(id, element) {
  const field = make("textarea", {class: "prose", rows: "4", "aria-label": say("answer")});
  field.value = store.get(`prose:${id}`) ?? "";
  field.addEventListener("input", () => store.set(`prose:${id}`, field.value || undefined));
  element.append(field);
  return field;
}
