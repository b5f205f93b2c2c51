// @ts-check
// The paper on which a drawing is shown.
import {addShape, assign, locate} from "../widget/controls.js";
import {linesOf} from "./geometry.js";
import {placeTexts} from "./lettering.js";

/**
 * @import {Drawing, Point} from "./drawing.js"
 * @typedef {object} Marks What is shown beside the drawing.
 * @property {Record<number, string>} notes By the index of a stick.
 * @property {number} lit The stick that a click would change, or -1.
 * @property {Point[]} rings
 */

// The picture's units are about pixels, as tiny fonts are badly set.
const UNIT = 56, SOIL = 0.45, TYPE = 14;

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
  view = {left: 0, right: 0, top: 0, size: "", scale: UNIT};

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
    const box = this.svg.getBoundingClientRect(), width = Math.round(box.width) || 600, height = Math.round(box.height) || 360, size = `${width} ${height}`;
    const points = linesOf(drawing).flat();
    if (!points.length) points.push([2, 0]);
    const xs = points.map(p => p[0]), left = Math.min(...xs), right = Math.max(...xs), top = Math.max(...points.map(p => p[1]));
    if (size === this.view.size && left > this.view.left + 0.5 && right < this.view.right - 0.5 && top < this.view.top - 0.5) return;
    const scale = Math.min(this.svg.matches(".hb-roomy") ? 1.7 * UNIT : UNIT, width / (right - left + 2), height / (top + 1.2 + SOIL)), half = width / scale / 2, middle = (left + right) / 2;
    const view = this.view = {left: middle - half, right: middle + half, top: height / scale - SOIL, size, scale};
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
    const texts = drawing.sticks.map(({falls, label}, i) => [label, falls ? "↓" : notes[i]].filter(Boolean).join(falls ? " " : ": "));
    const size = TYPE / Math.max(this.view.scale, 0.7 * UNIT);
    placeTexts(lines, texts, size).forEach(([x, y], i) => {
      if (texts[i]) addShape(layer, "text", {x: UNIT * x, y: UNIT * (0.35 * size - y), "font-size": UNIT * size, fill: inks[drawing.sticks[i].color]}).textContent = texts[i];
    });
    for (const [x, y] of rings) addShape(layer, "circle", {cx: UNIT * x, cy: -UNIT * y, r: 10, fill: "#38e3", stroke: "#38e", "stroke-width": 2});
  }
}
