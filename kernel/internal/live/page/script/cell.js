// @ts-check
// One code cell of the page: its outputs, and the button that runs and stops it.

import {button, make} from "./dom.js";
import {joined, lesson, say} from "./lesson.js";
import {show} from "./outputs.js";
import {alike, Recording} from "./recording.js";

/** @import {NotebookCell, Output} from "./lesson.js" */
/** @import {Runner, Stage} from "./runner.js" */

// A run that is over sooner shows no sign of being busy, and a double click does not stop it.
const blink = 350;

export class Cell {
  failed = false;
  /** The reader's edits that bear on this cell. */
  editsAbove = "";
  #shownEditsAbove = "";
  #runs = 0;
  #requested = "";
  #warming = false;
  /** @type {Recording | undefined} the one whose outputs are shown */
  #recording;
  /** @type {Stage} */
  #stage = "waiting";

  /**
   * @param {NotebookCell} saved
   * @param {HTMLElement | undefined} element none if the page shows nothing of the cell
   * @param {Runner} runner
   */
  constructor(saved, element, runner) {
    this.id = saved.id;
    this.role = lesson.roles[saved.id] ?? {};
    this.runner = runner;
    this.element = element ?? make("section");
    this.original = this.role.blank ? "" : joined(saved.source).replaceAll("\r\n", "\n").replace(/^\n+|\n+$/g, "");
    /** The source as the reader has left it. */
    this.text = this.original;
    /** The source that the outputs come from. */
    this.shownSource = this.original;
    this.savedOutputs = (saved.outputs ?? []).map(inOnePiece);
    this.outputs = this.savedOutputs;

    this.area = make("div", {class: "outputs"});
    const fold = this.element.querySelector(":scope > details:not(.reveal)") ?? this.element;
    const home = fold.querySelector(":scope > .reveal") ?? fold;
    const boxes = [...home.querySelectorAll(":scope > .output")];
    this.area.append(...boxes);
    home.append(this.area);
    this.status = make("p", {class: "status", role: "status"});
    this.files = make("p", {class: "files"});
    (home === fold ? this.area : home).before(this.status);
    home.append(this.files);
    this.label = say("run");
    this.button = button("run", this.label, () => {
      if (this.button.classList.contains("stop")) runner.stop();
      else if (this.#runs === 0 || this.#requested !== this.source()) this.run();
    });
    if (this.area.querySelector("[data-needs-kernel]")) {
      const start = button("primary", say("start"), () => this.run());
      boxes.at(-1)?.prepend(make("p", {}, start));
    }
  }

  source() {
    return this.text;
  }

  get edited() {
    return this.source() !== this.original;
  }

  /** Runs the cells above while the reader is still typing, unless the reader has edited any. */
  async warmUp() {
    if (this.#warming || this.runner.cells.some(cell => cell.edited && !cell.role.around)) return this.runner.kernel.prepare();
    this.#warming = true;
    await this.runner.run(this, new Recording(), {code: "", onStage: stage => this.#enter(stage)}).catch(() => {}); // the run itself will tell
    this.#warming = false;
  }

  /** Runs the cell, after those above it that have not run, and shows its outputs as they come. */
  async run() {
    const recording = new Recording();
    this.#runs++;
    this.#requested = this.source();
    this.element.classList.add("running");
    this.status.replaceChildren();
    const timer = setTimeout(() => this.#showBusy(true), blink);
    /** @type {(Node | string)[]} */
    let news = [];
    try {
      recording.onChange = () => this.#follow(recording);
      const failure = await this.runner.run(this, recording, {onStage: stage => this.#enter(stage)});
      if (this.#recording === recording) this.display(recording.outputs, true);
      if (failure) news = [say("failedAbove"), " ", failure.#pointer()];
    } catch (error) {
      news = [error instanceof Error ? error.message : String(error)];
    }
    clearTimeout(timer);
    if (--this.#runs === 0) {
      this.#showBusy(false);
      this.element.classList.remove("running");
    }
    this.status.replaceChildren(...news);
  }

  /**
   * Hears that the cell starts to run, for its own sake or another's.
   * @param {string} source
   * @param {Recording} recording which from now on is the only one to be shown
   */
  begin(source, recording) {
    this.#recording = recording;
    this.shownSource = source;
    this.#shownEditsAbove = this.editsAbove;
    this.files.replaceChildren();
  }

  /**
   * Shows what the cell gave when it ran for another's sake, unless that is shown already.
   * @param {Recording} recording
   */
  refresh(recording) {
    recording.onChange = () => this.#follow(recording, false);
    if (!alike(this.outputs, recording.outputs)) this.display(recording.outputs, false);
    this.markStale();
  }

  /**
   * @param {Output[]} outputs
   * @param {boolean} asked whether the reader ran this very cell
   */
  display(outputs, asked) {
    this.outputs = outputs;
    if (asked) this.area.closest(".reveal")?.setAttribute("open", "");
    show(this.role.silent ? outputs.filter(output => output.output_type === "error") : outputs, this.area, this);
    this.markStale();
  }

  /** Whether the outputs come from other code than the page now shows. */
  get stale() {
    return this.shownSource !== this.source() || this.#shownEditsAbove !== this.editsAbove;
  }

  markStale() {
    this.area.classList.toggle("stale", this.stale);
  }

  /** @param {HTMLElement} link to a file that the cell wrote */
  offer(link) {
    // A sketch writes its file at every stroke.
    for (const old of [...this.files.children]) if (old.textContent === link.textContent) old.remove();
    this.files.append(link);
  }

  /**
   * Shows a recording at the next frame, however many messages come before that.
   * @param {Recording} recording
   */
  #follow(recording, asked = true) {
    recording.onChange = () => {};
    requestAnimationFrame(() => {
      if (this.#recording !== recording) return;
      recording.onChange = () => this.#follow(recording, asked);
      this.display(recording.outputs, asked);
    });
  }

  /** @param {Stage} stage */
  #enter(stage) {
    if (stage === this.#stage || (stage === "waiting" && this.#warming && this.#runs > 0)) return;
    this.#stage = stage;
    if (this.button.classList.contains("stop")) this.#showBusy(true);
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.button.classList.toggle("stop", busy);
    this.button.textContent = busy ? say("stop") : this.label;
    this.status.classList.toggle("busy", busy);
    if (!busy) return;
    this.status.replaceChildren(say(this.#stage));
    if (this.#stage === "stuck") {
      this.status.append(" ", button("link", say("restart"), () => this.runner.kernel.end(new Error(say("restarted")))));
    }
  }

  /** Returns a way to this cell's error: a button, or the error itself if the cell is not shown. */
  #pointer() {
    if (!this.element.isConnected) return this.outputs.at(-1)?.evalue ?? "";
    return button("link", say("showIt"), () => {
      for (const fold of this.element.querySelectorAll(":scope > details")) fold.setAttribute("open", "");
      this.element.scrollIntoView({block: "center"});
      this.button.focus({preventScroll: true});
    });
  }
}

/**
 * @param {Output} output
 * @returns {Output}
 */
function inOnePiece(output) {
  if (!output.data) return {...output, text: joined(output.text)};
  const forms = Object.entries(output.data).map(([type, form]) => [type, type.endsWith("json") ? form : joined(form)]);
  return {...output, data: Object.fromEntries(forms)};
}
