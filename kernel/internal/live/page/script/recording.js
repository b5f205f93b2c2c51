// @ts-check
// Gathers the messages of one run into outputs, as a notebook would hold them.

/** @import {Message} from "./kernel.js" */
/** @import {Output} from "./lesson.js" */

// A cell that prints without end must not fill a phone's memory, so only the last of it is kept.
const mostText = 100_000;
const mostOutputs = 1000;

/** @type {WeakMap<Output, string>} */
const displayIDs = new WeakMap();

export class Recording {
  /** @type {Output[]} An output that changes is replaced by a new object. */
  #outputs = [];
  #clearNext = false;
  onChange = () => {};

  /** The outputs, less any display that was blanked, as a progress line is. */
  get outputs() {
    return this.#outputs.filter(({data}) => !data || Object.values(data).some(form => form !== ""));
  }

  /** @param {Message} message */
  take({header: {msg_type: output_type}, metadata: {markup}, content}) {
    const {name, text, data, metadata, ename, evalue, traceback, execution_count} = content;
    if (output_type === "clear_output") {
      this.#clearNext = content.wait;
      if (!content.wait) this.#outputs = [];
    } else if (output_type === "stream") {
      const last = this.#outputs.at(-1);
      const continues = !this.#clearNext && last?.output_type === "stream" && last.name === name;
      const whole = (continues ? this.#outputs.pop()?.text : "") + text;
      this.add({output_type, name, text: whole.length > mostText ? "…" + whole.slice(-mostText) : whole});
    } else if (output_type === "display_data") {
      const output = {output_type, data, markup, metadata: metadata ?? {}};
      if (content.transient?.display_id) displayIDs.set(output, content.transient.display_id);
      this.add(output);
    } else if (output_type === "execute_result") {
      this.add({output_type, data, markup, metadata: metadata ?? {}, execution_count});
    } else if (output_type === "error") {
      this.add({output_type, ename, evalue, traceback});
    } else {
      return;
    }
    this.onChange();
  }

  /** @param {Output} output */
  add(output) {
    if (this.#clearNext) this.#outputs = [];
    this.#clearNext = false;
    if (this.#outputs.push(output) > mostOutputs) this.#outputs.shift();
  }

  /** @param {Message} message an update_display_data, from any cell */
  update({metadata: {markup}, content: {data, transient}}) {
    this.#outputs.forEach((old, i) => {
      if (displayIDs.get(old) !== transient.display_id) return;
      this.#outputs[i] = {...old, data, markup};
      displayIDs.set(this.#outputs[i], transient.display_id);
      this.onChange();
    });
  }
}

/**
 * Returns an output as a file holds it.
 * @param {Output} output
 * @returns {Output}
 */
export function forFile(output) {
  if (!output.data) return output;
  // A saved widget with no kernel behind it would hide its own fallback.
  return {...output, markup: undefined, data: {...output.data, "application/vnd.jupyter.widget-view+json": undefined}};
}

/**
 * Reports whether two runs show the same.
 * @param {Output[]} a
 * @param {Output[]} b
 */
export function alike(a, b) {
  /** @param {Output} output */
  const gist = ({text, evalue, data = {}}) => [text, evalue, Object.keys(data).sort().map(type => data[type])];
  return JSON.stringify(a.map(gist)) === JSON.stringify(b.map(gist));
}
