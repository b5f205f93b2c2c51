// @ts-check
// The page's end of a link to the kernel; link.go is the other.

/**
 * @typedef {{ticket: string, answer?: unknown, error?: string}} Reply
 * @typedef {object} Model The part of anywidget's model that a link needs.
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (reply: Reply) => void) => void} on
 * @typedef {{hackenbushModels?: Map<string, Model>, hackenbushLivePage?: boolean}} Registry
 */

export const registry = /** @type {Registry} */ (globalThis);

export class Link {
  /** @type {Model | undefined} */
  #model;
  /** @type {{ticket: string, resolve(answer: unknown): void, reject(error: Error): void} | undefined} */
  #waiting;
  /** Called when the kernel comes or goes. */
  onChange = () => {};

  /** @param {string} id Empty if the output was made with no front end. */
  constructor(id) {
    this.id = id;
    if (!id) return;
    this.#find();
    addEventListener("hackenbush-link-" + id, () => {
      this.#waiting = undefined;
      this.#find();
      this.onChange();
    });
  }

  #find() {
    this.#model = registry.hackenbushModels?.get(this.id);
    this.#model?.on("msg:custom", ({ticket, answer, error}) => {
      const waiting = this.#waiting;
      if (waiting?.ticket !== ticket) return;
      if (error === undefined) waiting.resolve(answer); else waiting.reject(new Error(error));
    });
  }

  get isUp() {
    return this.#model !== undefined;
  }

  /**
   * Only the latest request is answered: an earlier one's promise never settles.
   * @param {object} request
   * @returns {Promise<unknown>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      const ticket = Math.random().toString(36).slice(2);
      this.#waiting = {ticket, resolve, reject};
      this.#model?.send({ticket, request});
    });
  }
}
