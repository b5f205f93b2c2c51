// @ts-check
// Keeps the latest drawings in the browser, where they outlive the page and the kernel.
import {registry} from "../widget/link.js";

/**
 * @import {Widget} from "../widget/controls.js"
 * @import {Drawing} from "./drawing.js"
 * @typedef {{drawing: Drawing, time: number, hidden: boolean}} Kept
 * @typedef {Kept & {key: string, origin: string}} Entry
 */

// A live page's "Start over" knows this name too, and that a key begins with the page's path.
const SHELF = "hackenbush-sketches-1", MOST_KEPT = 100;

/** @returns {Entry[]} The newest comes first. */
function entries() {
  try {
    return JSON.parse(localStorage.getItem(SHELF) ?? "[]");
  } catch {
    return [];
  }
}

export class Memory {
  /**
   * In Jupyter a sketch is known by its link. On a page, where a reload ends the
   * kernel, it is known by its cell or its place among those that began alike.
   * @param {Widget} widget
   * @param {string} origin Stands for the figure or the file that it began with.
   */
  constructor({host, link}, origin) {
    host.dataset.origin = this.origin = origin;
    const cell = host.closest("[data-cell]"), alike = [...(cell ?? document).querySelectorAll(`[data-origin="${origin}"]`)];
    this.key = link.id && !registry.hackenbushLivePage ? link.id : [location.pathname, cell?.getAttribute("data-cell"), origin, alike.indexOf(host)].join();
  }

  /** @returns {Kept | undefined} */
  get own() {
    return entries().find(entry => entry.key === this.key);
  }

  /** @returns {Kept | undefined} What is likely to be this cell's drawing before it was run again. */
  get earlier() {
    return entries().find(entry => entry.origin === this.origin && entry.key !== this.key && entry.drawing.sticks.length);
  }

  /** @param {Kept} kept */
  keep(kept) {
    const {key, origin} = this;
    try {
      localStorage.setItem(SHELF, JSON.stringify([{...kept, key, origin}, ...entries().filter(entry => entry.key !== key)].slice(0, MOST_KEPT)));
      return true;
    } catch {
      return false;
    }
  }
}
