// @ts-check
// A cell whose blanks are text inputs. What is typed reaches the kernel only inside a Go string.

import {Cell} from "./cell.js";
import {key, make, typeInto, verbatim} from "./dom.js";
import {say} from "./lesson.js";
import {show} from "./outputs.js";
import {alike} from "./recording.js";
import {store} from "./store.js";

/** @import {NotebookCell, Output} from "./lesson.js" */
/** @import {Runner} from "./runner.js" */

/** The signs that a phone's keyboard hides or lacks, with the keys of their names. */
const signs = {"{": "keyOpen", "|": "keyBar", "}": "keyClose", "*": "keyStar", "↑": "keyUp", "ω": "keyOmega", "/": "keySlash", "-": "keyMinus"};

/**
 * Returns a text as a Go string. JSON's strings are Go's, but for half a surrogate
 * pair, and a byte order mark, which Go takes only as an escape.
 * @param {string} text
 */
const quote = text => JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replaceAll("\ufeff", "\\ufeff");

/** @param {Output} output */
const isVerdict = output => output.output_type === "execute_result" || output.output_type === "error";

export class Exercise extends Cell {
  /** @type {string} the verdict on the answers as they stand: "correct", "wrong" and so on, or "" */
  result = "";
  onChange = () => {};
  /** @type {Output[]} */
  #verdicts = [];

  /**
   * @param {NotebookCell} saved
   * @param {HTMLElement} element
   * @param {Runner} runner
   * @param {number} number
   */
  constructor(saved, element, runner, number) {
    super(saved, element, runner);
    this.number = number;
    this.outputs = this.outputs.filter(output => !isVerdict(output));
    this.label = this.button.textContent = say("check");
    this.button.className = "primary";
    this.caution = make("p", {class: "caution"}, say("otherQuestion"));
    this.tools = make("div", {class: "tools"});
    this.verdict = make("div", {class: "verdict", id: `verdict-${number}`, "aria-live": "polite"});

    const blanks = [...element.querySelectorAll(":scope > .blank")];
    this.inputs = blanks.map((_, i) =>
      make("input", {...verbatim, type: "text", id: `answer-${number}-${i + 1}`, enterkeyhint: "go", "aria-describedby": this.verdict.id}));
    const rows = this.inputs.map((input, i) =>
      make("div", {class: "field"}, make("label", {for: input.id}, blanks[i].textContent ?? ""), input));
    rows.at(-1)?.append(this.button);
    for (const blank of blanks) blank.remove();

    let focused = this.inputs[0];
    const keys = make("div", {class: "keys", role: "group", "aria-label": say("keys"), hidden: ""});
    for (const [sign, name] of Object.entries(signs)) {
      keys.appendChild(key(sign, () => typeInto(focused, sign))).setAttribute("aria-label", say(name));
    }
    for (const input of this.inputs) {
      input.addEventListener("focus", () => {
        focused = input;
        keys.hidden = false; // for good: were they to go, what is being clicked would move
        this.warmUp();
      });
      input.addEventListener("input", () => this.#judge([]));
      input.addEventListener("keydown", event => event.key === "Enter" && !event.isComposing && this.check());
    }
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", element.querySelector(".label")?.textContent ?? "");
    element.append(this.caution, ...rows, keys, this.tools, this.status, this.verdict);

    const stored = store.get(`answer:${this.id}`);
    if (stored?.of === this.original) {
      this.inputs.forEach((input, i) => (input.value = stored.answers[i] ?? ""));
      this.#judge(stored.verdicts ?? []);
    }
  }

  answer(i = 0) {
    return this.inputs[i].value;
  }

  /**
   * @param {number} i
   * @param {string} text
   */
  setAnswer(i, text) {
    this.inputs[i].value = text;
    this.#judge([]);
  }

  check() {
    return this.run();
  }

  async run() {
    await super.run();
    // A phone's keyboard may hide the verdict.
    if (this.element.contains(document.activeElement)) this.verdict.scrollIntoView({block: "nearest"});
  }

  source() {
    return (this.role.around ?? []).reduce((source, part, i) => source + quote(this.answer(i - 1).trim() || "?") + part);
  }

  get edited() {
    return this.inputs.some(input => input.value.trim() !== "");
  }

  /** The outputs with the verdict, which is shown apart from them. */
  get allOutputs() {
    return [...this.outputs, ...this.#verdicts];
  }

  /**
   * @param {Output[]} outputs
   * @param {boolean} asked
   */
  display(outputs, asked) {
    const question = outputs.filter(output => !isVerdict(output));
    if (!alike(question, this.outputs)) super.display(question, asked);
    // The reader may have typed on while the check ran.
    if (asked && this.shownSource === this.source()) this.#judge(outputs.filter(isVerdict));
  }

  markStale() {
    this.caution.hidden = this.editsAbove === "";
  }

  /** @param {Output[]} verdicts none for answers that have not been checked */
  #judge(verdicts) {
    const data = verdicts.at(-1)?.data ?? {};
    const truth = {true: "correct", false: "wrong"}[String(data["text/plain"])];
    this.result = data["application/vnd.hackenbush.verdict+json"]?.result ?? truth ?? "";
    this.element.dataset.result = this.result;
    for (const input of this.inputs) input.ariaInvalid = String(this.result === "wrong" || this.result === "unreadable");
    show((this.#verdicts = verdicts), this.verdict, this);
    const answers = this.inputs.map(input => input.value);
    const small = JSON.stringify(verdicts).length < 20_000; // all lessons share a few megabytes
    store.set(`answer:${this.id}`, this.edited ? {of: this.original, answers, verdicts: small ? verdicts : []} : undefined);
    this.onChange();
  }
}
