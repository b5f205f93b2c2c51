// @ts-check
// What the pointer and the keys do on the paper. A drag, two taps and two presses
// of Enter are all the same stroke: a start, and an end.
import {hasModifier} from "../widget/controls.js";
import {withChanged, withMoved, withStick, without} from "./drawing.js";
import {distance, distanceToLine, linesOf, nearest, snap} from "./geometry.js";

/**
 * @import {Drawing, End, Point} from "./drawing.js"
 * @import {Editor} from "./editor.js"
 */

export const TOOLS = ["black", "red", "green", "move", "label", "erase"];

/** @type {Record<string, Point>} */
const STEPS = {ArrowLeft: [-0.5, 0], ArrowRight: [0.5, 0], ArrowUp: [0, 0.5], ArrowDown: [0, -0.5]};

export class Hand {
  tool = "black";
  /** @type {Point} */
  at = [2, 0];
  reach = 0.2;
  isShown = false;
  /** @type {End | undefined} The start of the stroke that is under way. */
  start;
  /** @type {{from: Point, pointer: number, moved: boolean} | undefined} */
  #drag;
  #stop = -1;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const {svg} = editor.canvas;
    svg.onpointerdown = event => {
      if (event.button || !event.isPrimary) return;
      svg.setPointerCapture(event.pointerId);
      this.#follow(event);
      this.#drag = {from: this.at, pointer: event.pointerId, moved: false};
    };
    svg.onpointermove = event => event.isPrimary && this.#follow(event);
    svg.onpointerup = event => {
      if (this.#drag?.pointer !== event.pointerId) return;
      this.#follow(event);
      const {moved} = this.#drag;
      this.#drag = undefined;
      this.isShown = event.pointerType !== "touch";
      if (!moved) this.#tap(); else if (this.start) this.#finish();
    };
    svg.onpointercancel = () => this.choose(this.tool);
    svg.onpointerleave = svg.onblur = () => {
      this.isShown = false;
      editor.repaint();
    };
  }

  /** @param {string} tool */
  choose(tool) {
    this.tool = tool;
    this.start = this.#drag = undefined;
    this.editor.repaint();
  }

  get color() {
    return TOOLS.slice(0, 3).indexOf(this.tool) + 1;
  }

  get end() {
    return snap(this.editor.drawing, this.at, this.reach, this.tool === "move" ? this.start?.vertex : undefined);
  }

  /** The stick that a tap would change, or -1. Ends go first, for the tools that use them. */
  get stick() {
    const {vertex} = this.end;
    if (this.start || this.tool === "move" || vertex !== undefined && this.color) return -1;
    return nearest(linesOf(this.editor.drawing).map(line => distanceToLine(this.at, line)), this.reach);
  }

  /** @returns {Drawing} The drawing as it would be if the stroke ended here. */
  get preview() {
    const {start, end, editor: {drawing}} = this;
    if (!start) return drawing;
    if (this.color) return withStick(drawing, start, end, this.color);
    if (start.vertex) return withMoved(drawing, start.vertex, end);
    const leg = drawing.sticks.findIndex(({u, v, foot}) => !(u && v) && foot === start.at[0]);
    return withChanged(drawing, leg, {foot: end.at[0]});
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    Object.assign(this, this.editor.canvas.pointer(event));
    const drag = this.#drag;
    if (drag && !drag.moved && distance(drag.from, this.at) > this.reach) {
      drag.moved = true;
      this.#begin(drag.from);
    }
    if (drag?.moved && this.tool === "erase") this.#tap();
    this.isShown = true;
    this.editor.repaint();
  }

  /** @param {Point} at */
  #begin(at) {
    const {drawing} = this.editor, end = snap(drawing, at, this.reach);
    if (this.color || this.tool === "move" && end.vertex) {
      this.start = end;
    } else if (this.tool === "move") {
      const feet = drawing.sticks.filter(({u, v}) => !(u && v)).map(stick => stick.foot);
      const foot = feet[nearest(feet.map(x => distance(at, [x, 0])), 1.5 * this.reach)];
      this.start = foot === undefined ? undefined : {vertex: 0, at: [foot, 0]};
    }
  }

  #finish() {
    const drawing = this.preview;
    this.start = undefined;
    this.editor.change(drawing);
  }

  #tap() {
    const {editor, stick, color} = this;
    if (this.start) this.#finish();
    else if (stick < 0) this.#begin(this.at);
    else if (color) editor.change(withChanged(editor.drawing, stick, {color}));
    else if (this.tool === "label") editor.askLabel(stick);
    else editor.change(without(editor.drawing, (_, i) => i === stick));
    editor.repaint();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was of use.
   */
  press(event) {
    const {editor} = this, key = event.key, step = STEPS[key], tool = TOOLS[Number(key) - 1];
    if (hasModifier(event)) return false;
    this.reach = 0.12;
    if (step) {
      this.at = editor.canvas.within(/** @type {Point} */ (this.at.map((n, i) => Math.round(2 * (n + step[i])) / 2)));
    } else if (key.toLowerCase() === "n") {
      // Vertices and sticks need not lie on the arrows' grid.
      const stops = linesOf(editor.drawing).flatMap(line => [line[0], line[line.length >> 1], line[line.length - 1]]);
      const distinct = [...new Map(stops.map(p => [p.map(n => n.toFixed(2)).join(), p])).values()];
      this.#stop = (this.#stop + (event.shiftKey ? distinct.length - 1 : 1)) % distinct.length || 0;
      this.at = distinct[this.#stop] ?? this.at;
    } else if (key === "Enter" || key === " ") this.#tap();
    else if (tool) this.choose(tool);
    else if (key === "Escape" && this.start) this.choose(this.tool);
    else return false;
    this.isShown = true;
    editor.repaint();
    editor.sayWhere();
    return true;
  }
}
