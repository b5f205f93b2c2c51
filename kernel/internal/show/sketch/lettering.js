// @ts-check
// Finds free places for the texts beside sticks, on a grid of what is taken.
import {distance} from "./geometry.js";

/** @import {Point} from "./drawing.js" */

/**
 * Returns the middle of each text: clear of sticks and other texts if it can be, and near its own stick's middle.
 * @param {Point[][]} lines
 * @param {string[]} texts One for each line, which may be empty.
 * @param {number} size The height of the type, in stick lengths.
 * @returns {Point[]}
 */
export function placeTexts(lines, texts, size) {
  if (!texts.some(Boolean)) return [];
  const cell = size / 3;
  /** @type {Map<string, number>} The cost of writing over each cell. */
  const taken = new Map();
  /** @type {(middle: Point, half: Point) => string[]} */
  const cellsOf = ([x, y], [width, height]) => {
    const cells = [];
    for (let i = Math.round((x - width) / cell); i <= Math.round((x + width) / cell); i++) {
      for (let j = Math.round((y - height) / cell); j <= Math.round((y + height) / cell); j++) cells.push(i + " " + j);
    }
    return cells;
  };
  for (const line of lines) {
    const steps = Math.ceil((line.length - 1) * distance(line[0], line[1]) / cell) + line.length;
    for (let i = 0; i <= steps; i++) taken.set(cellsOf(along(line, i / steps), [0, 0])[0], 1);
  }
  return lines.map((line, i) => {
    if (!texts[i]) return line[0];
    /** @type {Point} */
    const half = [0.29 * size * [...texts[i]].length, 0.4 * size];
    const places = [0.5, 0.65, 0.35, 0.8, 0.2].flatMap(fraction => [1, -1].map(side => {
      const [x, y] = along(line, fraction), before = along(line, fraction - 0.01), length = distance(before, [x, y]) || 1;
      const dx = side * (y - before[1]) / length, dy = side * (before[0] - x) / length, away = 0.5 * size + Math.abs(dx) * half[0] + Math.abs(dy) * half[1];
      /** @type {Point} */
      const middle = [x + away * dx, y + away * dy];
      return {middle, cost: cellsOf(middle, half).reduce((sum, name) => sum + (taken.get(name) ?? 0), 6 * Math.abs(fraction - 0.5) - 0.2 * dy)};
    }));
    const {middle} = places.reduce((best, place) => place.cost < best.cost ? place : best);
    for (const name of cellsOf(middle, half)) taken.set(name, 2);
    return middle;
  });
}

/** @type {(line: Point[], fraction: number) => Point} */
function along(line, fraction) {
  const steps = fraction * (line.length - 1), i = Math.min(Math.floor(steps), line.length - 2), [from, to] = line.slice(i);
  return [from[0] + (steps - i) * (to[0] - from[0]), from[1] + (steps - i) * (to[1] - from[1])];
}
