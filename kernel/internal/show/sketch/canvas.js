// @ts-check
// The paper on which a drawing is shown.
import {addShape, assign, locate} from "../widget/controls.js";
import {linesOf} from "./geometry.js";

/**
 * @import {Drawing, Point} from "./drawing.js"
 * @typedef {object} Marks What is shown beside the drawing.
 * @property {Record<number, string>} notes By the index of a stick.
 * @property {number} lit The stick that a click would change, or -1.
 * @property {Point[]} rings
 */

// The picture's units are about pixels, as tiny fonts are badly set.
const UNIT = 56, SOIL = 0.45;

/** @param {Point[]} line */
const pathOf = line => "M" + line.map(([x, y]) => [UNIT * x, -UNIT * y]).join(" ");

/**
 * Black is solid, red is double and green is dashed, as in pictures.
 * @param {Element} parent
 * @param {string} d
 * @param {number} color
 * @param {string[]} inks
 */
export function addStick(parent, d, color, inks) {
  const group = addShape(parent, "g", {fill: "none"});
  addShape(group, "path", {d, stroke: inks[color], "stroke-width": color === 2 ? 5.2 : 4, "stroke-dasharray": color === 3 ? "6 2.5" : "none"});
  if (color === 2) addShape(group, "path", {d, stroke: "#fae0de", "stroke-width": 1.7});
  return group;
}

export class Canvas {
  view = {left: 0, right: 0, top: 0, size: ""};

  /**
   * @param {Element} parent
   * @param {string} label
   * @param {string[]} inks By colour.
   */
  constructor(parent, label, inks) {
    this.inks = inks;
    this.svg = addShape(parent, "svg", {class: "hb-paper", tabindex: 0, role: "application", "aria-label": label, "stroke-linejoin": "round"});
    this.backdrop = addShape(this.svg, "g");
    this.layer = addShape(this.svg, "g");
  }

  /**
   * Where a pointer is, kept on the paper, and how far it reaches.
   * @param {PointerEvent} event
   * @returns {{at: Point, reach: number}}
   */
  pointer(event) {
    const {x, y, pixel} = locate(this.svg, event);
    return {at: this.within([x / UNIT, -y / UNIT]), reach: (event.pointerType === "touch" ? 22 : 14) * pixel / UNIT};
  }

  /** @type {(p: Point) => Point} */
  within = ([x, y]) => [Math.max(this.view.left + 0.2, Math.min(x, this.view.right - 0.2)), Math.max(0, Math.min(y, this.view.top - 0.2))];

  /**
   * Makes room around a drawing. The paper stays still for as long as the drawing fits.
   * @param {Drawing} drawing
   */
  fit(drawing) {
    const width = this.svg.clientWidth || 600, height = this.svg.clientHeight || 360, size = `${width} ${height}`;
    const points = linesOf(drawing).flat();
    if (!points.length) points.push([2, 0]);
    const xs = points.map(p => p[0]), left = Math.min(...xs), right = Math.max(...xs), top = Math.max(...points.map(p => p[1]));
    if (size === this.view.size && left > this.view.left + 0.5 && right < this.view.right - 0.5 && top < this.view.top - 0.5) return;
    const scale = Math.min(UNIT, width / (right - left + 2), height / (top + 1.2 + SOIL)), half = width / scale / 2, middle = (left + right) / 2;
    const view = this.view = {left: middle - half, right: middle + half, top: height / scale - SOIL, size};
    assign(this.svg, {viewBox: [view.left, -view.top, 2 * half, view.top + SOIL].map(n => n * UNIT).join(" ")});
    this.backdrop.replaceChildren();
    const across = (/** @type {number} */ y, /** @type {string} */ stroke, /** @type {number} */ thickness) =>
      addShape(this.backdrop, "path", {d: pathOf([[Math.floor(view.left), y], [view.right, y]]), stroke, "stroke-width": thickness});
    for (let y = 1; y < view.top && scale > 12; y++) assign(across(y, "#ccc", 3), {"stroke-dasharray": `0 ${UNIT}`, "stroke-linecap": "round"});
    across(-SOIL / 2, "#e6dbcc", SOIL * UNIT);
    across(0, "#a85", 2);
  }

  /**
   * @param {Drawing} drawing
   * @param {Marks} marks
   */
  show(drawing, {notes, lit, rings}) {
    const {layer, inks} = this, lines = linesOf(drawing);
    layer.replaceChildren();
    if (lines[lit]) addShape(layer, "path", {d: pathOf(lines[lit]), fill: "none", stroke: "#fc5", "stroke-width": 14, "stroke-linecap": "round"});
    drawing.sticks.forEach(({color, falls}, i) => {
      assign(addStick(layer, pathOf(lines[i]), color, inks), {"data-stick": i, class: falls ? "hb-falls" : ""});
    });
    for (const [x, y] of Object.values(drawing.at)) addShape(layer, "circle", {cx: UNIT * x, cy: -UNIT * y, r: 4.2, fill: "#222"});
    drawing.sticks.forEach(({color, falls, label}, i) => {
      const text = [label, falls ? "↓" : notes[i]].filter(Boolean).join(falls ? " " : ": ");
      if (text) this.#letter(lines[i], text, inks[color]);
    });
    for (const [x, y] of rings) addShape(layer, "circle", {cx: UNIT * x, cy: -UNIT * y, r: 10, fill: "#38e3", stroke: "#38e", "stroke-width": 2});
  }

  /**
   * Writes beside the middle of a stick: outside its bend, or else above it or to its right.
   * @param {Point[]} line
   * @param {string} text
   * @param {string} fill
   */
  #letter(line, text, fill) {
    const half = line.length >> 1, [x, y] = line[half], [before, after] = [line[half - 1], line[half + 1]];
    const along = Math.atan2(after[1] - before[1], after[0] - before[0]), normal = [-Math.sin(along), Math.cos(along)];
    const bend = normal[0] * (2 * x - before[0] - after[0]) + normal[1] * (2 * y - before[1] - after[1]);
    const side = Math.sign(Math.abs(bend) > 1e-6 ? bend : normal[1] + normal[0] / 99), [dx, dy] = normal.map(n => n * side);
    addShape(this.layer, "text", {
      x: UNIT * x + 8 * dx, y: -UNIT * y - 12 * dy + 5, fill, "text-anchor": dx > 0.4 ? "start" : dx < -0.4 ? "end" : "middle",
    }).textContent = text;
  }
}
