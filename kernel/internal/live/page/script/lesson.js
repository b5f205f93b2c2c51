// @ts-check
// What the program wrote into the page: the notebook, and the words of the controls.

/**
 * @typedef {object} Output An output as nbformat has it, with each text in one piece.
 * @property {string} output_type
 * @property {string} [name]
 * @property {string} [text]
 * @property {Record<string, any>} [data]
 * @property {object} [metadata]
 * @property {number | null} [execution_count]
 * @property {string} [ename]
 * @property {string} [evalue]
 * @property {string[]} [traceback]
 * @property {string} [markup] what a page shows for its data; no file has this
 */

/**
 * @typedef {object} NotebookCell
 * @property {string} id
 * @property {string} cell_type
 * @property {string | string[]} source
 * @property {object} metadata
 * @property {Output[]} [outputs]
 * @property {number | null} [execution_count]
 */

/**
 * @typedef {object} Role How the page treats a cell.
 * @property {string[]} [around] an exercise's source, split at its blanks
 * @property {boolean} [skipped] it runs only when the reader asks
 * @property {boolean} [mayFail]
 * @property {boolean} [silent] its outputs are not shown
 * @property {boolean} [held] its outputs give an answer away
 * @property {boolean} [blank] it is a worksheet's room for an answer
 */

/**
 * @typedef {object} Lesson
 * @property {string} key under which the reader's work is stored
 * @property {string} name of the notebook's file, without its ending
 * @property {string} student whose worksheet this is, or ""
 * @property {boolean} hideCode
 * @property {"en" | "pt"} language
 * @property {Record<string, string>} words
 * @property {{cells: NotebookCell[], metadata: {hackenbush: object}}} notebook
 * @property {Record<string, Role>} roles by the cell's id
 * @property {Record<string, string>} files that the cells name, in base64
 * @property {string} kernel the address of the kernel's file, or "" if it is in this page
 */

/** @type {Lesson} */
export const lesson = JSON.parse(document.getElementById("hackenbush-lesson")?.textContent ?? "");

/**
 * Returns a text of the controls, with the arguments in place of {0}, {1} and so on.
 * @param {string} key
 * @param {...(string | number)} args
 */
export function say(key, ...args) {
  return lesson.words[key].replace(/\{(\d)\}/g, (_, i) => String(args[i]));
}

/**
 * Joins a text that a notebook holds as a list of lines.
 * @template T
 * @param {T | string[]} text
 */
export const joined = text => (Array.isArray(text) ? text.join("") : text);

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
