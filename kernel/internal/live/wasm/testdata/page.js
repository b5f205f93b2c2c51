// @ts-check
// The page of the tests. It holds one worker at a time, and keeps what that sends until the test asks.

const packed = await (await fetch("kernel.wasm.gz")).blob();
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let worker;
/** @type {any[]} */
let arrived = [];
let wake = () => {};

function compile() {
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, {headers: {"Content-Type": "application/wasm"}}));
}

/** @param {string} _ @param {unknown} value */
const withBase64 = (_, value) => (value instanceof Uint8Array ? btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) : value);

Object.assign(globalThis, {
  /** @param {{cold?: boolean}} options go to the worker. Only a cold one compiles the module for itself. */
  async start(options) {
    worker?.terminate();
    const mine = (arrived = /** @type {any[]} */ ([]));
    worker = new Worker("worker.js");
    worker.onmessage = ({data}) => {
      mine.push(data);
      wake();
    };
    worker.postMessage({type: "boot", module: options.cold ? packed : await (compiled ??= compile()), ...options});
    return true;
  },
  /** @param {unknown} message */
  post(message) {
    worker?.postMessage(message);
    return true;
  },
  /** Waits for messages on a channel or of a type, and returns all that there are as JSON. @param {string} kind */
  async take(kind) {
    const wanted = (/** @type {any} */ message) => (message.channel ?? message.type) === kind;
    while (!arrived.some(wanted)) {
      const dead = arrived.find((message) => message.type === "dead");
      if (dead) throw new Error(`the kernel died: ${dead.reason}`);
      await new Promise((resolve) => (wake = () => resolve(true)));
    }
    const taken = arrived.filter(wanted);
    arrived.splice(0, arrived.length, ...arrived.filter((message) => !wanted(message)));
    return JSON.stringify(taken, withBase64);
  },
});
