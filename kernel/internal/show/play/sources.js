// @ts-check
// Where scenes and verdicts come from. A position is named by its path: the index of each move that led to it.
import {tableBook} from "./table.js";

/**
 * @typedef {{kind: "stick" | "counter" | "spot", name: string, svg: string, path: string, square?: boolean}} Piece
 * @typedef {{player: number, keys: number[], gone?: number[], name?: string, cut?: string}} Move Player 1 is Black, and 2 is Red.
 * @typedef {object} Scene As in scene.go.
 * @property {number} width
 * @property {number} height
 * @property {string} backdrop
 * @property {string} [image]
 * @property {Piece[]} pieces
 * @property {number[]} [standing] If some pieces are gone.
 * @property {Move[]} moves
 * @property {number} place The same if a position comes back.
 * @typedef {{winner: number, delay?: number}} Verdict Winner 0 is a draw.
 * @typedef {{value?: string, verdicts: Verdict[]}} Worth
 * @typedef {{width: number, height: number, backdrop: number[], pieces: number[], moves: Move[], next: number[], place: number, worth: Worth}} Page
 * @typedef {{pages: Page[], tags: string[], pieces: Piece[]}} Album
 * @typedef {{opening: Scene, table?: import("./table.js").Table, album?: Album, rule: string}} Setup
 *
 * @typedef {object} Source
 * @property {Scene} opening
 * @property {boolean} needsKernel
 * @property {(path: number[]) => Promise<Scene>} scene
 * @property {(path: number[], starter: number) => Promise<Verdict>} verdict
 * @property {(path: number[]) => Promise<string | undefined>} value
 * @property {(path: number[], starter: number, among: number[]) => Promise<{best: number, verdict: Verdict}>} best
 *   The first of some moves that keeps what the starter has.
 */

/**
 * @template State
 * @typedef {object} Book A whole game, held in the page.
 * @property {State} first
 * @property {(state: State) => (() => State)[]} next
 * @property {(state: State) => Scene} scene
 * @property {(state: State) => Worth} worth
 */

/**
 * @param {Setup} setup
 * @param {import("../widget/link.js").Link} link
 * @returns {Source}
 */
export function sourceOf({opening, table, album}, link) {
  if (table) return bookSource(tableBook(table, opening));
  if (album) return bookSource(albumBook(album));
  /** @param {object} request As in referee.go. */
  const ask = request => /** @type {Promise<{scene: Scene, place: number, verdict: Verdict, value?: string, best: number}>} */ (link.ask(request));
  return {
    opening: {...opening, place: 0},
    needsKernel: true,
    scene: path => ask({want: "scene", path}).then(({scene, place}) => ({...scene, place})),
    verdict: (path, starter) => ask({want: "verdict", path, starter}).then(answer => answer.verdict),
    value: path => ask({want: "value", path}).then(answer => answer.value),
    best: (path, starter, among) => ask({want: "best", path, starter, among}),
  };
}

/** @type {(album: Album) => Book<Page>} */
const albumBook = ({pages, tags, pieces}) => ({
  first: pages[0],
  next: page => page.next.map(i => () => pages[i]),
  scene: page => ({...page, backdrop: page.backdrop.map(i => tags[i]).join(""), pieces: page.pieces.map(i => pieces[i])}),
  worth: page => page.worth,
});

/**
 * @template State
 * @param {Book<State>} book
 * @returns {Source}
 */
function bookSource(book) {
  /** @param {number[]} path */
  const follow = path => path.reduce((state, move) => book.next(state)[move](), book.first);
  return {
    opening: book.scene(book.first),
    needsKernel: false,
    scene: async path => book.scene(follow(path)),
    verdict: async (path, starter) => book.worth(follow(path)).verdicts[starter - 1],
    value: async path => book.worth(follow(path)).value,
    async best(path, starter, among) {
      const state = follow(path), next = book.next(state), verdict = book.worth(state).verdicts[starter - 1];
      const best = among.find(move => {
        const {winner, delay = 0} = book.worth(next[move]()).verdicts[2 - starter];
        return winner === verdict.winner && (winner !== starter || !verdict.delay || delay < verdict.delay);
      });
      return {best: best ?? among[0], verdict};
    },
  };
}
