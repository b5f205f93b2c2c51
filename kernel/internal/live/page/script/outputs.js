// @ts-check
// Shows the outputs of a running kernel as the program shows saved ones.

import {make} from "./dom.js";

/** @import {Cell} from "./cell.js" */
/** @import {Output} from "./lesson.js" */

/** @type {Map<string, (value: any, element: HTMLElement, cell: Cell | undefined) => (() => void) | void>} by media type */
export const renderers = new Map();

/** @type {WeakMap<Element, {output: Output, cleanup: (() => void) | void}>} */
const shown = new WeakMap();

/**
 * Makes an element show these outputs. Those that it shows already are left as they
 * are, so that a game in one goes on.
 * @param {Output[]} outputs
 * @param {HTMLElement} element
 * @param {Cell} [cell]
 */
export function show(outputs, element, cell) {
  const wanted = new Set(outputs);
  for (const child of [...element.children]) {
    const old = shown.get(child);
    if (old && wanted.has(old.output)) continue;
    old?.cleanup?.();
    child.remove();
  }
  let next = element.firstElementChild;
  for (const output of outputs) {
    if (next && shown.get(next)?.output === output) {
      next = next.nextElementSibling;
      continue;
    }
    const box = element.insertBefore(make("div", {class: "output"}), next);
    shown.set(box, {output, cleanup: render(output, box, cell)});
  }
}

/**
 * @param {Output} output
 * @param {HTMLElement} box
 * @param {Cell} [cell]
 */
function render({output_type, name, text, traceback, ename, evalue, data = {}, markup = ""}, box, cell) {
  for (const [type, renderer] of renderers) {
    if (type in data) return renderer(data[type], box, cell);
  }
  if (output_type === "stream") {
    box.classList.add("printout");
    box.append(terminal(name === "stderr" ? "stderr" : "stdout", text ?? ""));
  } else if (output_type === "error") {
    box.append(terminal("error", traceback?.join("\n") || `${ename}: ${evalue}`));
  } else {
    // Unlike innerHTML, this lets scripts run.
    box.append(document.createRange().createContextualFragment(markup));
  }
}

/**
 * Drops colour codes, and text that a carriage return wrote over.
 * @param {string} className
 * @param {string} text
 */
function terminal(className, text) {
  // eslint-disable-next-line no-control-regex -- a colour code starts with Escape
  const lines = text.replace(/\x1b\[[0-9;?]*[a-zA-Z]/g, "").trimEnd().split("\n");
  return make("pre", {class: className}, lines.map(line => line.split("\r").findLast(Boolean) ?? "").join("\n"));
}
