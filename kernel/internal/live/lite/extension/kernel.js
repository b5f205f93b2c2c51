// @ts-check
// One kernel as JupyterLite sees it. The worker speaks the whole protocol, so messages only pass through.

/** @import {KernelOptions, Message, Signal} from "./types.d.ts" */
/** @import {Folder} from "./folder.js" */

/** How many milliseconds a cell has to end after an interrupt, before its worker is replaced. */
const patience = 8000;

/** @type {Promise<Blob> | undefined} */
let packed;

async function download() {
  const response = await fetch(new URL("kernel.bin", import.meta.url));
  if (!response.ok) throw new Error(`it could not be fetched (${response.status})`);
  return response.blob();
}

export class Kernel {
  isDisposed = false;
  ready = Promise.resolve();
  /** @type {Worker | undefined} none until a message needs it, and after a crash */
  #worker;
  /** @type {Map<string, Message>} the requests that have not ended */
  #open = new Map();
  #session = "";
  /** Files are saved, and messages delivered, in the order in which the worker sent them. */
  #delivered = Promise.resolve();
  #folder;
  #send;

  /** @param {KernelOptions} options @param {Folder} folder @param {new (sender: object) => Signal} Signal */
  constructor({id, name, location, sendMessage}, folder, Signal) {
    Object.assign(this, {id, name, location});
    this.disposed = new Signal(this);
    this.#folder = folder;
    this.#send = sendMessage;
  }

  /** @param {Message} message */
  async handleMessage(message) {
    this.#session = message.header.session;
    if (message.channel === "shell") this.#open.set(message.header.msg_id, message);
    try {
      const worker = this.#worker ?? (await this.#start());
      if (message.header.msg_type === "execute_request") {
        for await (const file of this.#folder.changes()) worker.postMessage({type: "file", ...file});
      }
      worker.postMessage(message);
    } catch (error) {
      packed = undefined;
      this.#abandon(error instanceof Error ? error.message : String(error));
    }
  }

  interrupt() {
    const header = {msg_id: `interrupt-${Date.now()}`, msg_type: "interrupt_request", session: this.#session};
    this.#worker?.postMessage({channel: "control", header});
    const [running] = this.#open.keys();
    setTimeout(() => this.#open.has(running) && this.#abandon("it was busy in code that cannot be interrupted"), patience);
  }

  dispose() {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.#open.clear();
    this.#worker?.terminate();
    this.disposed.emit(undefined);
  }

  async #start() {
    const module = await (packed ??= download());
    const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url)));
    worker.onerror = () => this.#abandon("its worker could not be started");
    worker.onmessage = ({data}) => {
      this.#delivered = this.#delivered.then(() => this.#receive(data)).catch(console.error);
    };
    worker.postMessage({type: "boot", module});
    this.#folder.known.clear();
    return worker;
  }

  /** @param {Message & {type?: string, reason: string, name: string, bytes: Uint8Array}} data */
  async #receive(data) {
    if (data.type === "dead") this.#abandon(data.reason);
    else if (data.type === "saved") await this.#folder.save(data);
    else if (data.header && data.channel !== "control") this.#deliver(data);
  }

  /** @param {Message} message */
  #deliver(message) {
    if (this.isDisposed) return;
    if (message.content.execution_state === "idle") this.#open.delete(message.parent_header.msg_id ?? "");
    // JupyterLite finds the client by the message's own session.
    message.header.session = message.parent_header.session ?? this.#session;
    if (message.parent_header.msg_type !== "interrupt_request") this.#send(message);
  }

  /** Ends the worker, and fails the requests that it leaves open. The next one starts another. @param {string} reason */
  #abandon(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    const evalue = `The kernel stopped, and its variables are lost: ${reason}.`;
    const failure = {ename: "error", evalue, traceback: [evalue]};
    for (const [place, {header: parent}] of [...this.#open.values()].entries()) {
      /** @type {(channel: string, type: string, content: Message["content"]) => void} */
      const answer = (channel, type, content) => this.#deliver({
        channel, header: {...parent, msg_id: `${parent.msg_id}-${type}`, msg_type: type}, parent_header: parent, metadata: {}, content,
      });
      if (place === 0) answer("iopub", "error", failure);
      if (parent.msg_type.endsWith("_request")) answer("shell", parent.msg_type.replace(/request$/, "reply"), {status: "error", execution_count: null, ...failure});
      answer("iopub", "status", {execution_state: "idle"});
    }
  }
}
