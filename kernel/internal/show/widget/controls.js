// @ts-check
// What all widgets are built of.
import {Link} from "./link.js";

/**
 * @typedef {object} Widget
 * @property {HTMLElement} host The element to fill.
 * @property {Link} link
 * @property {(key: string, ...args: (string | number)[]) => string} say One of the script's words, filled in.
 * @typedef {Record<string, string | number>} Attributes
 */

/**
 * Starts a widget in place of the still picture before its script.
 * @template Setup
 * @param {(widget: Widget, setup: Setup) => void} start
 * @param {{class: string, style: string, words: Record<string, string>, link: string, setup: Setup}} output
 */
export function mount(start, output) {
  const waiting = `.${output.class}:not(.hb-widget)`, before = document.currentScript?.previousElementSibling;
  const host = before?.matches(waiting) ? before : [...document.querySelectorAll(waiting)].at(-1);
  if (!(host instanceof HTMLElement)) return;
  host.classList.add("hb-widget", "mathjax_ignore");
  host.replaceChildren();
  add(host, "style", {}, output.style);
  /** @type {Widget["say"]} */
  const say = (key, ...args) => output.words[key].replace(/\{(\d)\}/g, (_, i) => String(args[i]));
  start({host, say, link: new Link(output.link)}, output.setup);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Attributes} attributes
 */
export function add(parent, tag, attributes = {}, text = "") {
  const child = parent.appendChild(assign(document.createElement(tag), attributes));
  child.textContent = text;
  return child;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Attributes} attributes
 */
export const addShape = (parent, tag, attributes = {}) => parent.appendChild(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes));

/** @param {Element} parent */
export const addBar = parent => add(parent, "div", {class: "hb-bar"});

/**
 * @param {Element} parent
 * @param {string} name
 * @param {string} text
 * @param {() => void} onclick
 */
export const addButton = (parent, name, text, onclick) => Object.assign(add(parent, "button", {name, type: "button"}, text), {onclick});

/**
 * Unlike the disabled attribute, this lets a button keep the focus.
 * @param {Element} button
 * @param {boolean} enabled
 */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", String(!enabled));

// After Back, a browser would put old choices into the controls, and tell no script.
export const FORGETFUL = {autocomplete: "off"};

/**
 * Where a pointer is, in a picture's own units, and how many of them make a pixel.
 * @param {SVGSVGElement} svg
 * @param {MouseEvent} event
 */
export function locate(svg, event) {
  const toPicture = (svg.getScreenCTM() ?? new DOMMatrix()).inverse();
  const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
  return {x, y, pixel: toPicture.a};
}

/**
 * Offers a widget the keys that are pressed in it. JupyterLab would take letters,
 * Enter and the arrows as commands, so it sees only Escape and what it needs for
 * running and saving: keys with Ctrl, Alt or Command, and Shift+Enter.
 * @param {HTMLElement} host
 * @param {(event: KeyboardEvent) => boolean} press Says whether it used the key.
 */
export function takeKeys(host, press) {
  /** @param {KeyboardEvent} event */
  const listener = event => {
    if (!(event.target instanceof Node && host.contains(event.target)) || event.key === "Enter" && hasModifier(event, event.shiftKey)) return;
    const used = press(event);
    if (used) event.preventDefault();
    if (used || !hasModifier(event, event.key === "Escape")) event.stopPropagation();
  };
  host.addEventListener("focusin", () => addEventListener("keydown", listener, true));
  host.addEventListener("focusout", () => removeEventListener("keydown", listener, true));
}

/** @param {KeyboardEvent} event */
export const hasModifier = (event, orElse = false) => event.ctrlKey || event.metaKey || event.altKey || orElse;

/**
 * The line that says why the kernel cannot be asked.
 * @param {Widget} widget
 */
export const whyNoKernel = ({host, link, say}) => say(link.id ? "noLink" : host.closest("[data-cell]") ? "pressStart" : "noKernel");

/**
 * Tells a live page what an exercise's answer now is.
 * @param {Widget} widget
 * @param {string} detail
 */
export const giveAnswer = ({host}, detail) => host.dispatchEvent(new CustomEvent("hackenbush-answer", {detail, bubbles: true}));
