// @ts-check
// Decides what runs, and in what order. A cell must see what it would see if the
// page had run from the top, wherever the reader has been in between.

import {downloadLink} from "./dom.js";
import {say} from "./lesson.js";
import {Recording} from "./recording.js";

/** @import {Cell} from "./cell.js" */
/** @import {Kernel} from "./kernel.js" */

/** @typedef {"waiting" | "starting" | "above" | "running" | "stuck"} Stage the key of its words */

// Compiled code that never looks for an interrupt can only be ended with the kernel.
const patience = 5000;

/**
 * Returns the names that a cell's unindented lines declare or assign.
 * @param {string} source
 */
export function namesSetBy(source) {
  const statements = /(?:^|; *)(?:(?:var|const|func|type) +([\p{L}\d_, ]+)|([\p{L}_][\p{L}\d_, ]*):?=(?!=))/gmu;
  return [...source.matchAll(statements)].flatMap(match => (match[1] ?? match[2]).split(",").map(name => name.trim().split(" ")[0]));
}

export class Runner {
  /** @type {Cell[]} in the page's order */
  cells = [];
  /** @type {Map<Cell, string>} the source with which each cell ran */
  #ran = new Map();
  /** @type {Map<string, Cell>} the cell that last set each name */
  #setters = new Map();
  /** @type {Map<Cell, Recording>} */
  #recordings = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #stopper = new AbortController();
  /** @type {Cell | undefined} */
  #current;

  /** @param {Kernel} kernel */
  constructor(kernel) {
    this.kernel = kernel;
    kernel.onExit(() => this.#forget());
    kernel.on("update_display_data", message => this.#recordings.forEach(recording => recording.update(message)));
    kernel.on("saved", ({name, bytes}) => this.#current?.offer(downloadLink(name.split("/").at(-1), bytes, say("saveFile", name))));
  }

  #forget() {
    this.#ran.clear();
    this.#setters.clear();
  }

  /** Tells each cell which edits bear on it: those of the cells whose names it uses, even by way of others. */
  traceEdits() {
    /** @type {Map<string, string[]>} */
    const behind = new Map();
    for (const cell of this.cells) {
      const source = cell.source();
      const used = source.replace(/^[\p{L}\d_, ]+:?=(?!=)|"[^"\n]*"|\/\/.*/gmu, " ").match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
      const edits = [...new Set(used.flatMap(word => behind.get(word) ?? []))];
      cell.editsAbove = edits.join("\n");
      cell.markStale();
      const own = cell.edited && !cell.role.around && !cell.role.blank ? [source] : [];
      // A name that the reader has typed over is changed as much as one that they set.
      for (const name of namesSetBy(source + "\n" + cell.original)) behind.set(name, [...edits, ...own]);
    }
  }

  /** Stops the cell that runs, and drops those that wait. */
  stop() {
    this.#stopper.abort(new Error(say("stopped")));
    this.#stopper = new AbortController();
  }

  /**
   * Runs the cells above a cell that have not run, and then the cell, or other code in its place.
   * @param {Cell} cell
   * @param {Recording} recording
   * @param {{code?: string, onStage?: (stage: Stage) => void}} [options]
   * @returns {Promise<Cell | undefined>} the first cell above that failed
   */
  run(cell, recording, {code, onStage = () => {}} = {}) {
    const {signal} = this.#stopper;
    onStage("waiting");
    const done = this.#queue.then(async () => {
      signal.throwIfAborted();
      onStage("starting");
      await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        this.kernel.start().then(resolve, reject);
      });
      onStage("above");
      const above = this.cells.slice(0, this.cells.indexOf(cell));
      if (this.#isOutOfOrder(above, cell)) this.#forget();
      for (const earlier of above) {
        if (earlier.role.skipped || this.#ran.get(earlier) === earlier.source()) continue;
        const quiet = new Recording();
        await this.#runCell(earlier, quiet, signal, onStage);
        earlier.refresh(quiet);
        signal.throwIfAborted();
      }
      onStage("running");
      if (code === undefined) await this.#runCell(cell, recording, signal, onStage);
      else if (code) await this.#execute(code, recording, signal, onStage);
      return above.find(earlier => earlier.failed && !earlier.role.mayFail);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Reports whether a name no longer has the value that these cells gave it.
   * @param {Cell[]} above
   * @param {Cell} cell which may set it again, as in a notebook
   */
  #isOutOfOrder(above, cell) {
    const expected = new Map(above.flatMap(earlier => namesSetBy(this.#ran.get(earlier) ?? "").map(name => [name, earlier])));
    return [...expected].some(([name, setter]) => ![setter, cell].includes(this.#setters.get(name) ?? setter));
  }

  /**
   * @param {Cell} cell
   * @param {Recording} recording
   * @param {AbortSignal} signal
   * @param {(stage: Stage) => void} onStage
   */
  async #runCell(cell, recording, signal, onStage) {
    const source = cell.source();
    const names = namesSetBy(source);
    // An answer that sets nothing changes nothing for the cells below it.
    if (this.#ran.get(cell) !== source && (names.length > 0 || !cell.role.around)) {
      for (const later of this.cells.slice(this.cells.indexOf(cell) + 1)) this.#ran.delete(later);
    }
    this.#current = cell;
    this.#recordings.set(cell, recording);
    cell.begin(source, recording);
    const succeeded = source.trim() === "" || (await this.#execute(source, recording, signal, onStage));
    cell.failed = !succeeded;
    // A cell that was stopped counts as run if the reader wrote it: it may never end.
    if (succeeded || !signal.aborted || cell.edited) this.#ran.set(cell, source);
    for (const name of names) this.#setters.set(name, cell);
  }

  /**
   * @param {string} code
   * @param {Recording} recording
   * @param {AbortSignal} signal
   * @param {(stage: Stage) => void} onStage
   */
  async #execute(code, recording, signal, onStage) {
    let reminder = 0;
    const interrupt = () => {
      const since = Date.now();
      this.kernel.interrupt();
      // An interrupt that overtakes its cell finds nothing to stop.
      reminder = setInterval(() => {
        this.kernel.interrupt();
        if (Date.now() - since > patience) onStage("stuck");
      }, 500);
    };
    signal.addEventListener("abort", interrupt);
    try {
      const content = {code, store_history: true, allow_stdin: true, stop_on_error: false};
      const reply = await this.kernel.request("execute_request", content, {onMessage: message => recording.take(message)});
      return reply.status === "ok";
    } finally {
      signal.removeEventListener("abort", interrupt);
      clearInterval(reminder);
    }
  }
}
