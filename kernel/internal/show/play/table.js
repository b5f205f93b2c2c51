// @ts-check
// Reads the table that table.go describes.

/**
 * @import {Book, Scene, Worth} from "./sources.js"
 * @typedef {{players: number, keys: number[], gone: number[], splits?: boolean}} Change
 * @typedef {{group: number, pieces: number[], value: number, moves: [Change, Part[]][]}} Part
 * @typedef {{starts: {group: number, pieces: number[]}[], changes: Change[], parts: string, sums: number[][][], worths: Worth[]}} Table
 */

/**
 * Finds the parts in the order in which they were written, and returns those at the start.
 * @param {Table} table
 */
function readParts(table) {
  let at = 0;
  /** @returns {number} */
  function nextNumber() {
    const digit = table.parts.charCodeAt(at++) - 48;
    return digit < 32 ? digit : digit - 32 + 32 * nextNumber();
  }
  /** @type {Map<string, Part>} */
  const parts = new Map();
  /** @type {(group: number, pieces: number[]) => Part} */
  function partOf(group, pieces) {
    const key = group + ":" + pieces, part = parts.get(key) ?? {group, pieces, value: 0, moves: []};
    parts.set(key, part);
    return part;
  }
  const starts = table.starts.map(({group, pieces}) => partOf(group, pieces));
  for (const part of parts.values()) {
    part.value = nextNumber();
    for (let count = nextNumber(); count > 0; count--) {
      const change = table.changes[nextNumber()], [cut] = change.gone, left = part.pieces.filter(piece => !change.gone.includes(piece));
      const runs = change.splits ? [left.filter(piece => piece < cut), left.filter(piece => piece > cut)].filter(run => run.length) : [left];
      part.moves.push([change, runs.map(run => partOf(part.group, run))]);
    }
  }
  return starts;
}

/**
 * @param {Table} table
 * @param {Scene} opening
 * @returns {Book<Part[]>}
 */
export function tableBook(table, opening) {
  /** @param {Part[]} parts */
  const movesOf = parts => parts.flatMap(part => part.moves.flatMap(([{players, keys, gone}, leaves]) => [1, 2].filter(player => players & player).map(player => ({
    player, keys, gone: gone.filter(piece => part.pieces.includes(piece)), leaves: () => parts.flatMap(other => other === part ? leaves : [other]),
  }))));
  return {
    first: readParts(table),
    next: parts => movesOf(parts).map(move => move.leaves),
    scene(parts) {
      const standing = parts.flatMap(part => part.pieces);
      return {...opening, standing, moves: movesOf(parts), place: standing.length};
    },
    worth(parts) {
      const values = table.sums.map((_, group) => parts.reduce((nimSum, part) => part.group === group ? nimSum ^ part.value : nimSum, 0));
      return table.worths[values.reduce((sum, value, group) => table.sums[group][sum][value], 0)];
    },
  };
}
