// @ts-check
// A scene's picture, on which pieces are pointed at, marked and animated.
import {add, addShape, assign, hasModifier, locate} from "../widget/controls.js";

/** @import {Move, Piece, Scene} from "./sources.js" */

// Pixels: how far from a piece a click still counts, and how far apart neighbours are drawn at least, and for a finger.
const REACH = 22, LEAST_PITCH = 24, FINGER_PITCH = 40;

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Board {
  /** @type {Scene | undefined} */
  scene;
  /** @type {SVGPathElement[]} What the keyboard and a screen reader see of each piece. */
  targets = [];
  /** @type {DOMPoint[][]} Points along each piece. */
  #traces = [];
  /** @type {number[]} */
  #open = [];
  #frame = {width: 0, height: 0, scale: 0.2, leastScale: 0};
  #byKeyboard = false;

  /**
   * @param {import("../widget/controls.js").Widget} widget
   * @param {(piece: number) => void} pick
   * @param {(piece: number) => number[]} affected What else would change if a piece were picked.
   */
  constructor(widget, pick, affected) {
    this.say = widget.say;
    this.pick = pick;
    this.holder = add(widget.host, "div", {class: "hb-board", tabindex: -1, role: "group", "aria-label": widget.say("board")});
    this.image = add(this.holder, "div");
    const svg = this.svg = addShape(this.holder, "svg", {fill: "none", "stroke-linejoin": "round"});
    this.backdrop = addShape(svg, "g");
    this.hovered = addShape(svg, "g", {class: "hb-hovered"});
    this.marked = addShape(svg, "g", {class: "hb-marked"});
    this.drawn = addShape(svg, "g");
    this.leaving = addShape(svg, "g");
    this.badges = addShape(svg, "g");
    this.hits = addShape(svg, "g");
    /** @param {number} piece */
    this.hover = piece => {
      const isOpen = this.#open.includes(piece);
      this.#glow(this.hovered, isOpen ? [piece, ...affected(piece)] : []);
      svg.style.cursor = isOpen ? "pointer" : "";
    };
    svg.onpointermove = event => this.hover(event.pointerType === "touch" ? -1 : this.#pieceAt(event));
    svg.onpointerleave = () => this.hover(-1);
    svg.onmousedown = event => event.preventDefault(); // or the focus would go to a piece that is about to vanish
    svg.onclick = event => {
      // A screen reader's click has no place.
      const piece = event.detail ? this.#pieceAt(event) : this.targets.findIndex(target => target === event.target);
      this.#byKeyboard = !event.detail;
      this.holder.focus({preventScroll: true});
      if (piece >= 0) pick(piece);
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.scene;
    if (this.holder.contains(document.activeElement)) this.holder.focus({preventScroll: true});
    this.scene = scene;
    if (scene.pieces !== before?.pieces || scene.image !== before.image) this.#build(scene);
    this.targets.forEach((target, i) => {
      const stands = scene.standing?.includes(i) ?? true;
      target.style.display = stands ? "" : "none";
      this.drawn.children[i].setAttribute("opacity", stands ? "1" : "0.08");
    });
    this.open([]);
    this.mark([]);
  }

  /** @param {Scene} scene */
  #build({width, height, backdrop, image, pieces}) {
    this.image.innerHTML = image ?? "";
    this.svg.style.display = image ? "none" : "";
    this.backdrop.innerHTML = backdrop;
    this.drawn.innerHTML = pieces.map(piece => `<g>${piece.svg}</g>`).join("");
    this.hits.replaceChildren();
    this.targets = pieces.map(({kind, name, path}, i) => {
      const place = pieces.slice(0, i + 1).filter(other => other.kind === kind && other.name === name).length;
      const target = addShape(this.hits, "path", {d: path, class: "hb-" + kind, role: "button", "data-piece": i, "aria-label": this.say(kind, name, place)});
      target.addEventListener("focus", () => this.hover(i));
      target.addEventListener("blur", () => this.hover(-1));
      return target;
    });
    this.#traces = this.targets.map(target => {
      const length = target.getTotalLength(), steps = 2 * Math.ceil(length / 60);
      return Array.from({length: steps + 1}, (_, i) => target.getPointAtLength(length * i / (steps || 1)));
    });
    // The frame never shrinks, so the ground stays where it is while a heap goes down.
    const frame = this.#frame;
    if (!frame.width) this.#chooseScale(pieces);
    frame.width = Math.max(frame.width, width);
    frame.height = Math.max(frame.height, height);
    assign(this.svg, {viewBox: `0 ${height - frame.height} ${frame.width} ${frame.height}`});
    Object.assign(this.svg.style, {width: frame.scale * frame.width + "px", minWidth: frame.leastScale * frame.width + "px"});
  }

  /**
   * Enlarges a picture whose pieces lie close. Rather than shrink it again, a narrow screen scrolls it.
   * @param {Piece[]} pieces
   */
  #chooseScale(pieces) {
    const middles = this.#traces.map((trace, i) => trace[pieces[i].kind === "spot" ? 0 : trace.length >> 1]);
    const gaps = middles.map(p => Math.min(...middles.map(q => p === q ? Infinity : Math.hypot(p.x - q.x, p.y - q.y)))).sort((a, b) => a - b);
    const pitch = gaps[gaps.length >> 1] || Infinity, wanted = matchMedia("(pointer: coarse)").matches ? FINGER_PITCH : LEAST_PITCH;
    this.#frame.scale = Math.max(0.2, Math.min(wanted / pitch, 0.32));
    this.#frame.leastScale = Math.min(LEAST_PITCH / pitch, this.#frame.scale);
  }

  /**
   * The spot under the pointer, or else the nearest piece within reach, or -1.
   * @param {MouseEvent} event
   */
  #pieceAt(event) {
    const {x, y, pixel} = locate(this.svg, event);
    const distances = this.targets.map((target, i) => {
      if (target.style.display) return Infinity;
      if (target.matches(".hb-spot") && target.isPointInFill(new DOMPoint(x, y))) return 0;
      // Without its ends, a stick cannot take a click from the next one.
      const trace = this.#traces[i];
      return Math.min(...(trace.length > 2 ? trace.slice(1, -1) : trace).map(p => Math.hypot(p.x - x, p.y - y)));
    });
    return distances.indexOf(Math.min(REACH * pixel, ...distances));
  }

  /** @param {number[]} pieces Those that can be picked now. */
  open(pieces) {
    this.#open = [...new Set(pieces)].sort((a, b) => a - b);
    this.targets.forEach((target, i) => assign(target, {tabindex: pieces.includes(i) ? 0 : -1, "aria-disabled": String(!pieces.includes(i))}));
    this.hover(-1);
    if (this.#byKeyboard && document.activeElement === this.holder) this.targets[this.#open[0]]?.focus({preventScroll: true});
  }

  /**
   * Marks pieces until the next mark or scene. Hovering has a layer of its own.
   * @param {number[]} pieces
   */
  mark(pieces, named = false) {
    this.#glow(this.marked, pieces);
    this.badges.replaceChildren();
    for (const i of named ? pieces : []) {
      const piece = this.scene?.pieces[i], {x, y} = this.#traces[i][this.#traces[i].length >> 1];
      if (piece?.kind === "stick" && !piece.svg.includes("<text")) addShape(this.badges, "text", {x, y: y + 32, class: "hb-badge"}).textContent = piece.name;
    }
  }

  /** @type {(layer: SVGGElement, pieces: number[]) => void} */
  #glow(layer, pieces) {
    layer.replaceChildren();
    for (const i of new Set(pieces)) {
      const {path = "", kind} = this.scene?.pieces[i] ?? {};
      addShape(layer, "path", {d: path, class: "hb-" + kind, "data-glow": i});
    }
  }

  /**
   * Shows the scene after a move, in which what was taken fades and what lost the ground falls.
   * @param {Move} move
   * @param {Scene} scene
   */
  advance({keys, gone = []}, scene) {
    const {pieces = [], height = 0} = this.scene ?? {};
    this.show(scene);
    this.leaving.setAttribute("transform", `translate(0 ${scene.height - height})`);
    for (const i of isCalm() ? [] : gone) {
      const ghost = Object.assign(addShape(this.leaving, "g"), {innerHTML: pieces[i].svg}), falls = pieces[i].kind === "stick" && !keys.includes(i);
      const frames = falls ? {opacity: [1, 1, 0], transform: ["none", `translateY(${0.7 * height}px)`]} : {opacity: [1, 0]};
      ghost.animate(frames, {duration: falls ? 700 : 350, easing: "ease-in", fill: "forwards"}).onfinish = () => ghost.remove();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was of use.
   */
  press(event) {
    if (!(event.target instanceof Node && this.holder.contains(event.target)) || hasModifier(event)) return false;
    const piece = this.targets.findIndex(target => target === event.target), step = {ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1}[event.key];
    if (step) {
      this.targets[this.#open.at((this.#open.indexOf(piece) + step) % this.#open.length) ?? -1]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#byKeyboard = true;
      if (piece >= 0) this.pick(piece);
    } else return false;
    return true;
  }
}
