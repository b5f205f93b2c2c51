// @ts-check
// The editor: its controls, and the history of its drawing.
import {FORGETFUL, add, addBar, addButton, addShape, enable, takeKeys} from "../widget/controls.js";
import {Canvas, addStick} from "./canvas.js";
import {asGo, withChanged} from "./drawing.js";
import {distanceToLine, linesOf, nearest} from "./geometry.js";
import {Hand, TOOLS} from "./hand.js";
import {Memory} from "./memory.js";
import {Readout} from "./readout.js";

/**
 * @import {Widget} from "../widget/controls.js"
 * @import {Drawing} from "./drawing.js"
 * @typedef {object} Setup As in sketch.go.
 * @property {Drawing} drawing
 * @property {number} time When it was last changed; 0 if never.
 * @property {string} origin
 * @property {string[]} inks
 * @property {number} mostSticks
 * @property {boolean} isAnswer It answers an exercise, so it tells no values.
 */

/** @type {(widget: Widget, setup: Setup) => void} */
export const start = (widget, setup) => new Editor(widget, setup).refresh();

export class Editor {
  /** @type {Drawing[]} */
  past = [];
  /** @type {Drawing[]} */
  future = [];
  labelled = -1;

  /**
   * @param {Widget} widget
   * @param {Setup} setup
   */
  constructor(widget, setup) {
    const {host, say, link} = widget;
    this.widget = widget;
    this.setup = setup;
    this.memory = new Memory(widget, setup.origin);
    const kept = this.memory.own, latest = kept && kept.time > setup.time ? kept : setup;
    this.drawing = latest.drawing;
    this.time = latest.time;

    const tools = addBar(host);
    this.tools = TOOLS.map((tool, i) => this.#addTool(tools, tool, i));
    this.canvas = new Canvas(host, say("paper"), setup.inks);
    this.hand = new Hand(this);
    this.where = add(host, "div", {"aria-live": "polite", class: "hb-unseen"});
    this.labelRow = add(host, "label", {hidden: ""}, say("label"));
    this.label = add(this.labelRow, "input", {type: "text", name: "text", maxlength: 28, ...FORGETFUL});
    this.label.onblur = () => this.#endLabel(true);
    this.readout = new Readout(this);

    const switches = addBar(host), actions = addBar(host);
    this.value = this.#addSwitch(switches, "value", !setup.isAnswer && !kept?.hidden, () => this.#keep());
    this.cuts = this.#addSwitch(switches, "cuts", false, () => this.refresh());
    this.childish = this.#addSwitch(switches, "childish", false, () => this.change({...this.drawing, childish: this.childish.checked}));
    if (setup.isAnswer) switches.replaceChildren(switches.children[2]);
    this.undo = addButton(actions, "undo", say("undo"), () => this.#travel(this.past, this.future));
    this.redo = addButton(actions, "redo", say("redo"), () => this.#travel(this.future, this.past));
    addButton(actions, "clear", say("clear"), () => this.change({...this.drawing, sticks: [], at: {}}));
    addButton(actions, "copy", say("copy"), () => this.#copy()).hidden = setup.isAnswer;
    const earlier = this.memory.earlier?.drawing;
    this.restore = addButton(actions, "restore", say("restore"), () => earlier && this.change(earlier));
    this.restore.hidden = setup.isAnswer || this.time > 0 || !earlier || asGo(earlier) === asGo(this.drawing);
    this.help = add(host, "p", {class: "hb-aside"});
    this.copied = add(host, "p", {class: "hb-aside", "aria-live": "polite"});
    this.code = add(host, "textarea", {readonly: "", hidden: "", "aria-label": "Go", ...FORGETFUL});

    takeKeys(host, event => this.#press(event));
    // Another view of this sketch may have changed it, and a stroke here must not undo that.
    for (const type of ["pointerenter", "focusin"]) {
      host.addEventListener(type, () => {
        const newer = this.memory.own;
        if (newer && newer.time > this.time) this.adopt(newer);
      });
    }
    link.onChange = () => this.refresh();
    new ResizeObserver(() => {
      this.canvas.fit(this.drawing);
      this.repaint();
    }).observe(this.canvas.svg);
  }

  get showsValue() {
    return this.value.checked;
  }

  get showsCuts() {
    return this.cuts.checked;
  }

  /** @type {(bar: Element, tool: string, index: number) => HTMLButtonElement} */
  #addTool(bar, tool, index) {
    const button = addButton(bar, tool, this.widget.say(tool), () => this.hand.choose(tool));
    button.setAttribute("aria-keyshortcuts", String(index + 1));
    if (index < 3) {
      const swatch = addShape(button, "svg", {viewBox: "0 0 20 20", class: "hb-swatch", "aria-hidden": "true"});
      addStick(swatch, "M4 17 16 3", index + 1, this.setup.inks);
      button.prepend(swatch);
    }
    return button;
  }

  /** @type {(bar: Element, name: string, checked: boolean, onchange: () => void) => HTMLInputElement} */
  #addSwitch(bar, name, checked, onchange) {
    const label = add(bar, "label"), box = add(label, "input", {type: "checkbox", name, ...FORGETFUL});
    label.append(this.widget.say(name));
    return Object.assign(box, {checked, onchange});
  }

  /** @param {Drawing} drawing */
  change(drawing) {
    if (drawing.sticks.length > this.setup.mostSticks) {
      this.readout.error.textContent = this.widget.say("full", this.setup.mostSticks);
    } else if (JSON.stringify(drawing) !== JSON.stringify(this.drawing)) {
      this.future = [drawing];
      this.#travel(this.future, this.past);
    }
  }

  /** @type {(from: Drawing[], to: Drawing[]) => void} */
  #travel(from, to) {
    const drawing = from.pop();
    if (!drawing) return;
    to.push(this.drawing);
    this.adopt({drawing, time: Math.max(Date.now(), this.time + 1)});
  }

  /** @param {{drawing: Drawing, time: number}} version */
  adopt({drawing, time}) {
    this.drawing = drawing;
    this.time = time;
    this.hand.start = undefined;
    if (this.restore === document.activeElement) this.canvas.svg.focus();
    this.restore.hidden = true;
    this.#keep();
  }

  #keep() {
    const isKept = this.memory.keep({drawing: this.drawing, time: this.time, hidden: !this.showsValue});
    this.refresh();
    if (!isKept && !this.widget.link.isUp) this.readout.error.textContent = this.widget.say("notKept");
  }

  refresh() {
    this.childish.checked = this.drawing.childish;
    this.value.disabled = this.cuts.disabled = !this.widget.link.isUp;
    enable(this.undo, this.past.length > 0);
    enable(this.redo, this.future.length > 0);
    this.code.value = asGo(this.drawing);
    this.code.rows = Math.min(12, this.code.value.split("\n").length);
    this.copied.textContent = "";
    this.canvas.svg.classList.toggle("hb-roomy", this.showsCuts && this.drawing.sticks.length > 8);
    this.canvas.fit(this.drawing);
    this.readout.refresh();
    this.repaint();
  }

  repaint() {
    const {hand, canvas} = this, {isShown, start} = hand, lit = isShown ? hand.stick : -1;
    const byKeys = canvas.svg.matches(":focus-visible");
    const rings = [...start ? [start.at] : [], ...isShown && (byKeys || lit < 0) ? [lit < 0 ? hand.end.at : hand.at] : []];
    canvas.show(isShown ? hand.preview : this.drawing, {notes: start ? {} : this.readout.notes, lit: this.labelled < 0 ? lit : this.labelled, rings});
    this.tools.forEach((button, i) => button.setAttribute("aria-pressed", String(TOOLS[i] === hand.tool)));
    this.help.textContent = this.widget.say(byKeys ? "keysHelp" : hand.color ? "drawHelp" : hand.tool + "Help");
  }

  /** Tells a screen reader what the cursor is on. */
  sayWhere() {
    const {say} = this.widget, {vertex, at} = this.hand.end;
    const stick = this.drawing.sticks[nearest(linesOf(this.drawing).map(line => distanceToLine(this.hand.at, line)), this.hand.reach)];
    const what = vertex ? say("vertex", vertex) : vertex === 0 ? say("ground") : stick ? say("stick", `${say(TOOLS[stick.color - 1])} ${stick.label}`) : "";
    this.where.textContent = `${say(this.hand.tool)}: ${at.join(", ")} ${what}`;
  }

  /** @param {number} stick */
  askLabel(stick) {
    this.labelled = stick;
    this.label.value = this.drawing.sticks[stick].label;
    this.labelRow.hidden = false;
    // A tap would take the focus back to the paper as it ends.
    setTimeout(() => {
      this.label.focus();
      this.label.select();
    });
  }

  /** @param {boolean} keep */
  #endLabel(keep) {
    const stick = this.labelled;
    this.labelled = -1;
    if (stick < 0) return;
    if (keep) this.change(withChanged(this.drawing, stick, {label: this.label.value.trim()}));
    this.labelRow.hidden = true;
  }

  async #copy() {
    this.code.hidden = false;
    try {
      await navigator.clipboard.writeText(this.code.value);
      this.copied.textContent = this.widget.say("copied");
    } catch {
      this.code.select();
      this.copied.textContent = this.widget.say("copyByHand");
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key.toLowerCase();
    if (event.target === this.label) {
      if (key !== "enter" && key !== "escape" || event.isComposing) return false;
      this.#endLabel(key === "enter");
      this.canvas.svg.focus();
    } else if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      (key === "y" || event.shiftKey ? this.redo : this.undo).click();
    } else {
      return event.target === this.canvas.svg && this.hand.press(event);
    }
    return true;
  }
}
