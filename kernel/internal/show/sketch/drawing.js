// @ts-check
// A drawing, and the changes to it. Each change returns a new drawing.

/**
 * @typedef {[x: number, y: number]} Point In stick lengths, up from the ground.
 * @typedef {object} Stick
 * @property {number} u Vertex 0 is the ground.
 * @property {number} v
 * @property {number} color 1 is black, 2 red and 3 green.
 * @property {string} label
 * @property {number} foot The x at which it meets the ground, if it does.
 * @property {boolean} falls It does not reach the ground.
 * @typedef {{sticks: Stick[], at: Record<number, Point>, childish: boolean}} Drawing
 * @typedef {{vertex: number | undefined, at: Point}} End A vertex, a place on the ground, or a free place.
 */

/**
 * Forgets unused vertices, and finds the sticks that fall.
 * @param {Drawing} drawing
 * @returns {Drawing}
 */
function settle({sticks, at, childish}) {
  const grounded = new Set([0]);
  for (const vertex of grounded) {
    for (const {u, v} of sticks) if (u === vertex || v === vertex) grounded.add(u).add(v);
  }
  return {
    sticks: sticks.map(stick => ({...stick, falls: !grounded.has(stick.u)})),
    at: Object.fromEntries(sticks.flatMap(({u, v}) => [u, v]).filter(vertex => vertex).map(vertex => [vertex, at[vertex]])),
    childish,
  };
}

/**
 * @param {Drawing} drawing
 * @param {End} from
 * @param {End} to
 * @param {number} color
 */
export function withStick(drawing, from, to, color) {
  const at = {...drawing.at};
  let highest = Math.max(0, ...Object.keys(at).map(Number));
  const [u, v] = [from, to].map(end => {
    if (end.vertex !== undefined) return end.vertex;
    if (String(at[highest]) !== String(end.at)) at[++highest] = end.at;
    return highest;
  });
  const feet = [from, to].filter(end => end.vertex === 0).map(end => end.at[0]);
  const stick = {u, v, color, label: "", foot: feet.length ? (feet[0] + feet[feet.length - 1]) / 2 : 0, falls: false};
  return settle({...drawing, at, sticks: apart([...drawing.sticks, stick])});
}

/**
 * Moves a foot aside if its stick would hide another.
 * @param {Stick[]} sticks
 */
function apart(sticks) {
  const taken = new Set();
  return sticks.map(stick => {
    if (stick.u && stick.v) return stick;
    let foot = stick.foot;
    while (taken.has(`${stick.u + stick.v} ${foot}`)) foot += stick.u === stick.v ? 1 : 0.5;
    taken.add(`${stick.u + stick.v} ${foot}`);
    return {...stick, foot};
  });
}

/**
 * @param {Drawing} drawing
 * @param {number} index
 * @param {Partial<Stick>} change
 * @returns {Drawing}
 */
export const withChanged = (drawing, index, change) => ({...drawing, sticks: apart(drawing.sticks.with(index, {...drawing.sticks[index], ...change}))});

/**
 * @param {Drawing} drawing
 * @param {(stick: Stick, index: number) => boolean} goes
 */
export const without = (drawing, goes) => settle({...drawing, sticks: drawing.sticks.filter((stick, i) => !goes(stick, i))});

/**
 * Dropped on another vertex or on the ground, a vertex becomes one with it.
 * @param {Drawing} drawing
 * @param {number} vertex
 * @param {End} to
 */
export function withMoved(drawing, vertex, to) {
  const onto = to.vertex;
  if (onto === undefined) return {...drawing, at: {...drawing.at, [vertex]: to.at}};
  const sticks = drawing.sticks.map(stick => stick.u !== vertex && stick.v !== vertex ? stick : {
    ...stick, u: stick.u === vertex ? onto : stick.u, v: stick.v === vertex ? onto : stick.v, foot: onto ? stick.foot : to.at[0],
  });
  return settle({...drawing, sticks: apart(sticks)});
}

/**
 * The Go that builds the standing figure.
 * @param {Drawing} drawing
 */
export function asGo({sticks, at, childish}) {
  const standing = sticks.filter(stick => !stick.falls), colors = ["", "Black", "Red", "Green"];
  const lines = ["f := Graph(", ...standing.map(({u, v, color}) => `\tEdge(${u}, ${v}, ${colors[color]}),`), ")"];
  const labels = standing.slice(0, standing.findLastIndex(stick => stick.label) + 1).map(stick => JSON.stringify(stick.label));
  if (labels.length) lines.push(`f = Label(f, ${labels.join(", ").replaceAll("\ufeff", "\\ufeff")})`);
  for (const vertex of new Set(standing.flatMap(({u, v}) => [u, v]))) {
    if (vertex) lines.push(`f = Place(f, ${vertex}, ${at[vertex].join(", ")})`);
  }
  standing.forEach(({u, v, foot}, i) => {
    const isOnlyLeg = standing.filter(other => !(other.u && other.v) && other.u + other.v === u + v).length === 1;
    if (!(u && v) && !(isOnlyLeg && at[u + v]?.[0] === foot)) lines.push(`f = PlaceFoot(f, ${i}, ${foot})`);
  });
  if (childish) lines.push("f = Childish(f)");
  return [...lines, "f"].join("\n");
}
