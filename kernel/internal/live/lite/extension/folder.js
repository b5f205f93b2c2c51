// @ts-check
// Keeps the kernel's files in step with the notebook's folder in JupyterLite.

/** @import {Contents, Entry} from "./types.d.ts" */

/** @param {Entry} file */
function bytesOf({format, content}) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

export class Folder {
  /** @type {Map<string, string>} when each file that the kernel has was last changed */
  known = new Map();

  /** @param {Contents} contents @param {string} path */
  constructor(contents, path) {
    this.contents = contents;
    this.path = path;
  }

  /** Yields the files that the kernel lacks, or has older copies of. @returns {AsyncGenerator<{name: string, bytes: Uint8Array}>} */
  async *changes(inner = "") {
    /** @type {Entry[]} */
    const entries = (await this.contents.get(this.pathOf(inner), {content: true})).content;
    for (const {name: last, path, type, last_modified} of entries) {
      const name = inner + last;
      if (type === "directory") {
        yield* this.changes(`${name}/`);
      } else if (!name.endsWith(".ipynb") && this.known.get(name) !== last_modified) {
        this.known.set(name, last_modified);
        yield {name, bytes: bytesOf(await this.contents.get(path, {content: true, format: "base64"}))};
      }
    }
  }

  /** @param {{name: string, bytes: Uint8Array}} file */
  async save({name, bytes}) {
    for (const {index} of name.matchAll(/\//g)) {
      const folder = this.pathOf(name.slice(0, index));
      await this.contents.get(folder).catch(() => this.contents.save(folder, {type: "directory"}));
    }
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const saved = await this.contents.save(this.pathOf(name), {type: "file", format: "base64", content});
    this.known.set(name, saved.last_modified);
  }

  /** @param {string} name */
  pathOf(name) {
    return `${this.path}/${name}`.replace(/^\/+|\/+$/g, "");
  }
}
