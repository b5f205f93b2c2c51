// @ts-check
// Where the sticks of a drawing run, and what lies under a pointer.

/** @import {Drawing, End, Point, Stick} from "./drawing.js" */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(drawing: Drawing, stick: Stick) => Point[]} */
const endsOf = ({at}, {u, v, foot}) => [Math.min(u, v), Math.max(u, v)].map(vertex => vertex ? at[vertex] : [foot, 0]);

/** @type {(place: (fraction: number) => Point) => Point[]} */
const traced = place => Array.from({length: 25}, (_, i) => place(i / 24));

/**
 * Each stick as a line through an odd number of points. Parallel sticks bow apart,
 * and loops open into the widest free angle, as they do in pictures.
 * @param {Drawing} drawing
 * @returns {Point[][]}
 */
export function linesOf(drawing) {
  return drawing.sticks.map(stick => {
    const [[x, y], [toX, toY]] = endsOf(drawing, stick), {u, v} = stick;
    const alike = u && v ? drawing.sticks.filter(other => other.u === u && other.v === v || other.u === v && other.v === u) : [stick];
    const rank = alike.indexOf(stick), count = alike.length;
    if (u === v) {
      const [first, width] = freeAngle(drawing, u), spread = width / (count + 1), toward = first + spread * (rank + 1);
      return traced(t => {
        const radius = 0.85 * Math.sin(Math.PI * t) ** 0.6, angle = toward + Math.min(0.48 * spread, 0.8) * (2 * t - 1);
        return [x + radius * Math.cos(angle), Math.max(0, y + radius * Math.sin(angle))];
      });
    }
    if (count === 1) return [[x, y], [(x + toX) / 2, (y + toY) / 2], [toX, toY]];
    const depth = Math.min(0.24 * (count - 1), 0.15 * count + 0.05, 0.9) * (1 - 2 * rank / (count - 1));
    return traced(t => {
      const aside = 4 * t * (1 - t) * depth / (distance([x, y], [toX, toY]) || 1);
      return [x + t * (toX - x) - aside * (toY - y), y + t * (toY - y) + aside * (toX - x)];
    });
  });
}

/**
 * The start and the width of the widest angle between the sticks at a vertex.
 * @param {Drawing} drawing
 * @param {number} vertex
 */
function freeAngle(drawing, vertex) {
  const angles = drawing.sticks.filter(({u, v}) => vertex && u !== v && (u === vertex || v === vertex)).map(stick => {
    const here = drawing.at[vertex], there = endsOf(drawing, stick).find(end => end !== here) ?? here;
    return Math.atan2(there[1] - here[1], there[0] - here[0]);
  }).sort((a, b) => a - b);
  if (!angles.length) return [0, Math.PI];
  return angles.map((angle, i) => [angle, (angles[i + 1] ?? angles[0] + 2 * Math.PI) - angle]).reduce((a, b) => b[1] > a[1] ? b : a);
}

/**
 * The index of the least of some distances, or -1 if none is within reach.
 * @param {number[]} distances
 * @param {number} reach
 */
export const nearest = (distances, reach) => distances.indexOf(Math.min(reach, ...distances));

/**
 * @param {Point} p
 * @param {Point[]} line
 */
export function distanceToLine(p, line) {
  return Math.min(...line.slice(1).map(([toX, toY], i) => {
    const [x, y] = line[i], dx = toX - x, dy = toY - y;
    const t = Math.max(0, Math.min(1, ((p[0] - x) * dx + (p[1] - y) * dy) / (dx * dx + dy * dy) || 0));
    return distance(p, [x + t * dx, y + t * dy]);
  }));
}

/**
 * Where an end goes: to a vertex within reach, to the ground, or else to a grid of quarters.
 * @param {Drawing} drawing
 * @param {Point} p
 * @param {number} reach
 * @param {number} [moving] A vertex to ignore.
 * @returns {End}
 */
export function snap(drawing, p, reach, moving) {
  const vertices = Object.keys(drawing.at).map(Number).filter(vertex => vertex !== moving);
  const vertex = vertices[nearest(vertices.map(v => distance(p, drawing.at[v])), Math.min(Math.max(reach, 0.2), Math.max(p[1], 0)))];
  if (vertex) return {vertex, at: drawing.at[vertex]};
  const [x, y] = p.map(coordinate => Math.round(4 * coordinate) / 4 + 0);
  return p[1] < Math.max(reach, 0.2) ? {vertex: 0, at: [x, 0]} : {vertex: undefined, at: [x, y]};
}
