// @ts-check
// The page's end of the Jupyter protocol. The kernel is a worker, started at the first need.

import {make} from "./dom.js";
import {bytesOf, lesson, say} from "./lesson.js";

/**
 * @typedef {object} Message
 * @property {string} channel
 * @property {{msg_id: string, msg_type: string}} header
 * @property {{msg_id?: string}} parent_header
 * @property {Record<string, any>} metadata
 * @property {Record<string, any>} content
 * @property {Uint8Array[]} buffers
 */

/**
 * @typedef {object} Pending A request, which is over once it has its reply and the kernel is idle.
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {Set<string>} awaited of "reply" and "idle"
 * @property {Record<string, any>} [reply]
 */

/** @returns {Promise<{worker: string, module: string}>} */
async function fetchKernel() {
  if (lesson.kernel) {
    // A script element, unlike fetch, can also read a file beside a page on a disk.
    await new Promise((resolve, reject) => {
      const script = make("script", {src: lesson.kernel});
      script.onload = resolve;
      script.onerror = () => reject(new Error(say("unreachable")));
      document.head.append(script);
    });
    return Reflect.get(globalThis, "hackenbushKernel");
  }
  if (document.readyState === "loading") {
    await new Promise(resolve => document.addEventListener("DOMContentLoaded", resolve));
  }
  return JSON.parse(document.getElementById("hackenbush-kernel")?.textContent ?? "");
}

export class Kernel {
  ready = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** @type {Map<string, (message: Message) => void>} outlive their requests, as a goroutine may print later */
  #followers = new Map();
  #events = new EventTarget();
  #sent = 0;
  /** @type {Map<string, Uint8Array>} kept here too, for a kernel that has to start again */
  #files = new Map(Object.entries(lesson.files).map(([name, content]) => [name, bytesOf(content)]));

  /** Starts the kernel, unless it runs already. After a failure, the next call tries again. */
  start() {
    this.#started ??= this.#boot().catch(error => {
      this.end(error);
      throw error;
    });
    return this.#started;
  }

  /** Starts the kernel ahead of a likely request, which will report any failure. */
  prepare() {
    this.start().catch(() => {});
  }

  async #boot() {
    if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) throw new Error(say("oldBrowser"));
    const source = await fetchKernel();
    const worker = new Worker(URL.createObjectURL(new Blob([source.worker], {type: "text/javascript"})));
    this.#worker = worker;
    const module = bytesOf(source.module);
    worker.postMessage({type: "boot", module, markup: lesson.language}, [module.buffer]);
    for (const [name, bytes] of this.#files) worker.postMessage({type: "file", name, bytes});
    await new Promise((resolve, reject) => {
      /** @param {string} reason */
      const die = reason => {
        if (this.ready) this.end(new Error(say("crashed", reason)));
        else reject(new Error(say("cannotStart", reason)));
      };
      worker.onerror = event => die(event.message);
      worker.onmessage = ({data}) => {
        if (data.header) this.#receive(data);
        else if (data.type === "ready") resolve((this.ready = true));
        else if (data.type === "dead") die(data.reason);
        else if (data.type === "saved") {
          this.#files.set(data.name, data.bytes);
          this.#emit("saved", data);
        }
      };
    });
  }

  /**
   * Ends the kernel, and with it every request.
   * @param {Error} reason
   */
  end(reason) {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.ready = false;
    for (const request of this.#pending.values()) request.reject(reason);
    this.#pending.clear();
    this.#followers.clear();
    this.#emit("exit");
  }

  /**
   * Sends a request on the shell channel, and returns its reply's content.
   * @param {string} type
   * @param {object} content
   * @param {{metadata?: object, buffers?: (ArrayBuffer | ArrayBufferView)[], onMessage?: (message: Message) => void}} [options]
   * @returns {Promise<any>}
   */
  async request(type, content, {onMessage, ...extras} = {}) {
    if (!this.ready) await this.start();
    return new Promise((resolve, reject) => {
      const id = this.#send("shell", type, content, extras);
      this.#pending.set(id, {resolve, reject, awaited: new Set(type.endsWith("_request") ? ["reply", "idle"] : ["idle"])});
      if (onMessage) this.#followers.set(id, onMessage);
    });
  }

  interrupt() {
    if (this.ready) this.#send("control", "interrupt_request", {});
  }

  /**
   * Puts a file where Load finds it.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  addFile(name, bytes) {
    this.#files.set(name, bytes);
    this.#worker?.postMessage({type: "file", name, bytes});
  }

  /**
   * Follows every message of a type, or with "saved" every file that a cell writes.
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    this.#events.addEventListener(type, event => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {() => void} listener */
  onExit(listener) {
    this.on("exit", listener);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, {detail}));
  }

  /**
   * @param {string} channel
   * @param {string} type
   * @param {object} content
   * @param {object} [extras]
   */
  #send(channel, type, content, extras) {
    const header = {msg_id: `page-${++this.#sent}`, msg_type: type};
    this.#worker?.postMessage({channel, header, content, ...extras});
    return header.msg_id;
  }

  /** @param {Message} message */
  #receive(message) {
    const type = message.header.msg_type;
    const parent = message.parent_header.msg_id ?? "";
    if (type === "input_request") {
      const value = prompt(message.content.prompt);
      if (value === null) this.interrupt();
      else this.#send("stdin", "input_reply", {value}, {parent_header: message.header});
    }
    this.#emit(type, message);
    this.#followers.get(parent)?.(message);
    const request = this.#pending.get(parent);
    if (!request) return;
    if (message.channel === "shell") {
      request.reply = message.content;
      request.awaited.delete("reply");
    } else if (type === "status" && message.content.execution_state === "idle") {
      request.awaited.delete("idle");
    }
    if (request.awaited.size === 0) {
      this.#pending.delete(parent);
      request.resolve(request.reply);
    }
  }
}
