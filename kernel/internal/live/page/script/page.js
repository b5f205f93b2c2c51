// @ts-check
// Makes the page's cells live, and is what a widget gets to work with.

import {Cell} from "./cell.js";
import {make} from "./dom.js";
import {addEditor, addProse} from "./editor.js";
import {Exercise} from "./exercise.js";
import {Kernel} from "./kernel.js";
import {lesson, say} from "./lesson.js";
import {renderers, show} from "./outputs.js";
import {Recording} from "./recording.js";
import {Runner} from "./runner.js";
import {store} from "./store.js";

/** @import {NotebookCell} from "./lesson.js" */

export class Page {
  language = lesson.language;
  kernel = new Kernel();
  renderers = renderers;
  store = store;
  show = show;
  #runner = new Runner(this.kernel);
  cells = this.#runner.cells;
  /** @type {Exercise[]} */
  exercises = [];
  /** @type {Map<string, HTMLTextAreaElement>} the answers in words, by the cell's id */
  prose = new Map();
  notebookCells = [...lesson.notebook.cells];
  /** @type {Cell | undefined} the empty cell at the end */
  scratch;
  #editors = 0;

  constructor() {
    const elements = new Map([...document.querySelectorAll("section")].map(section => [section.dataset.cell, section]));
    for (const saved of this.notebookCells) this.#add(saved, elements.get(saved.id));
    if (!lesson.hideCode) this.#addScratch();
    this.#runner.traceEdits();
  }

  /**
   * Runs code as if it stood in a cell's place, and returns its outputs without showing them.
   * @param {string} code
   * @param {Cell} cell
   */
  async evaluate(code, cell) {
    const recording = new Recording();
    await this.#runner.run(cell, recording, {code});
    return recording.outputs;
  }

  /**
   * @param {NotebookCell} saved
   * @param {HTMLElement | undefined} element
   */
  #add(saved, element) {
    const role = lesson.roles[saved.id] ?? {};
    if (saved.cell_type !== "code") {
      if (role.blank && element) this.prose.set(saved.id, addProse(saved.id, element));
    } else if (role.around && element) {
      const exercise = new Exercise(saved, element, this.#runner, this.exercises.length + 1);
      this.exercises.push(exercise);
      this.cells.push(exercise);
    } else {
      if (role.blank) element?.append(make("pre", {class: "source"}));
      const cell = new Cell(saved, element, this.#runner);
      const code = element?.querySelector(":scope > pre.source, :scope > details > pre.source");
      if (code) addEditor(cell, code, role.blank ? say("answer") : say("code", ++this.#editors));
      this.cells.push(cell);
    }
  }

  #addScratch() {
    let id = "scratch";
    // A notebook that was downloaded from a page may have such a cell already.
    while (this.notebookCells.some(cell => cell.id === id)) id += "-2";
    const saved = {cell_type: "code", id, metadata: {}, source: "", outputs: [], execution_count: null};
    const code = make("pre", {class: "source"});
    const element = make("section", {class: "cell code scratch"}, make("h2", {}, say("scratch")), code);
    document.querySelector("main")?.append(element);
    this.scratch = new Cell(saved, element, this.#runner);
    addEditor(this.scratch, code, say("scratch")).placeholder = 'Value(Fig("lrr"))';
    this.cells.push(this.scratch);
    this.notebookCells.push(saved);
  }
}
