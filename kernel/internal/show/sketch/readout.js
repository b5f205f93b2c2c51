// @ts-check
// Sends each change to the kernel, and shows what it says of the figure.
import {add, addButton, giveAnswer, whyNoKernel} from "../widget/controls.js";

/**
 * @import {Drawing} from "./drawing.js"
 * @import {Editor} from "./editor.js"
 * @typedef {object} Answer As in answer.go.
 * @property {{drawing: Drawing, time: number}} [newer]
 * @property {string} text
 * @property {string} [value]
 * @property {string} [winner]
 * @property {Record<number, string>} [notes]
 * @property {boolean} [unfinished]
 */

// A search goes on in turns, between which cells can run. After the last it waits to be asked.
const TURNS = [0.25, 1, 2, 3], LONG_TURN = 30;

export class Readout {
  /** @type {Record<number, string>} */
  notes = {};

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const {host, say} = editor.widget;
    this.status = add(host, "p", {role: "status"});
    this.longer = addButton(host, "longer", say("longer"), () => this.#ask([LONG_TURN]));
    this.error = add(host, "p", {role: "alert", class: "hb-error"});
    this.aside = add(host, "p", {class: "hb-aside"});
  }

  refresh() {
    const {widget, drawing} = this.editor, {link, say} = widget;
    const falling = drawing.sticks.filter(stick => stick.falls).length;
    this.notes = {};
    this.longer.hidden = true;
    this.error.textContent = "";
    this.aside.textContent = [
      falling ? say(falling > 1 ? "manyFall" : "oneFalls", falling) : "",
      link.isUp ? "" : `${say("noValue")} ${whyNoKernel(widget)}`,
    ].join(" ").trim();
    if (link.isUp) this.#ask(TURNS); else this.status.replaceChildren();
  }

  /** @param {number[]} turns In seconds. */
  async #ask([seconds, ...later]) {
    const {editor, status} = this, {drawing, time, widget} = editor, {say} = widget;
    this.longer.hidden = true;
    status.setAttribute("aria-busy", "true");
    try {
      const answer = /** @type {Answer} */ (await widget.link.ask({drawing, time, seconds, value: editor.showsValue, cuts: editor.showsCuts}));
      if (answer.newer) return editor.adopt(answer.newer);
      if (time) giveAnswer(widget, answer.text);
      status.replaceChildren();
      if (answer.value) add(status, "strong", {}, answer.value);
      status.append(" ", [answer.winner, answer.unfinished && say(later.length ? "searching" : "tooHard")].filter(Boolean).join(" "));
      this.notes = answer.notes ?? {};
      editor.repaint();
      if (answer.unfinished && later.length) this.#ask(later); else this.longer.hidden = !answer.unfinished;
    } catch (error) {
      status.replaceChildren();
      this.error.textContent = /** @type {Error} */ (error).message;
    }
    status.setAttribute("aria-busy", "false");
  }
}
