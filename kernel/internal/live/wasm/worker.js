// @ts-check
// Starts the kernel, and passes messages between it and the page. docs/browser.md lists them.

/* global Go, hackenbushFiles */

/** @typedef {ArrayBuffer | ArrayBufferView} Bytes */

const mebibyte = 2 ** 20;
let dead = false;
let ring = () => {};

/** What the Go program sees of the worker. */
const host = {
  memory: 0,
  markup: "",
  /** @type {{text: string, buffers: Uint8Array[]}[]} */
  inbox: [],
  /** @param {() => void} bell */
  listen(bell) {
    ring = bell;
    postMessage({type: "ready"});
  },
  /** @type {(channel: string, header: string, parent: string, metadata: string, content: string, buffers: Uint8Array[]) => void} */
  send(channel, header, parent, metadata, content, buffers) {
    const message = {
      channel,
      header: JSON.parse(header),
      parent_header: JSON.parse(parent),
      metadata: JSON.parse(metadata),
      content: JSON.parse(content),
      buffers,
    };
    if (channel === "shell" || (message.content.execution_state === "idle" && message.parent_header.msg_type === "comm_msg")) {
      for (const file of hackenbushFiles.takeSaved()) postMessage({type: "saved", ...file});
    }
    postMessage(message);
  },
};

/** @param {unknown} cause */
function die(cause) {
  if (!dead) postMessage({type: "dead", reason: cause instanceof Error ? cause.message : String(cause)});
  dead = true;
}

/** Cells may hold an eighth of the device's memory, where the browser tells it. */
function defaultMemory() {
  const gibibytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : 4;
  return Math.min(Math.max(gibibytes * 128, 256), 512) * mebibyte;
}

/** @param {BlobPart} packed */
function compile(packed) {
  // WebKit does not let the worker of a page on a disk read a Blob, so none is made.
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, {headers: {"Content-Type": "application/wasm"}}));
}

/** @param {{module: BlobPart | WebAssembly.Module, memory?: number, markup?: string}} options */
async function boot({module, memory, markup = ""}) {
  host.memory = memory ?? defaultMemory();
  host.markup = markup;
  Object.assign(globalThis, {hackenbushHost: host});
  const go = new Go();
  go.env = {HOME: "/lesson", TMPDIR: "/tmp", GOGC: "400"}; // with one thread every collection is a pause, so they are made rarer
  const compiled = module instanceof WebAssembly.Module ? module : await compile(module);
  await go.run(await WebAssembly.instantiate(compiled, go.importObject));
  die(/^(fatal error|panic): .*/m.exec(hackenbushFiles.complaints())?.[0] ?? "the kernel has ended");
}

/** @param {Bytes} bytes */
function asArray(bytes) {
  return ArrayBuffer.isView(bytes) ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes);
}

addEventListener("message", ({data}) => {
  if (dead) return;
  if (data.type === "boot") {
    boot(data).catch(die);
  } else if (data.type === "file") {
    hackenbushFiles.put(data.name, asArray(data.bytes));
  } else {
    const {channel, header, parent_header = {}, metadata = {}, content = {}, buffers = []} = data;
    host.inbox.push({text: JSON.stringify({channel, header, parent_header, metadata, content}), buffers: buffers.map(asArray)});
    ring();
  }
});

// Whatever is thrown through Go, such as the overflow of the browser's stack, leaves it unable to go on.
addEventListener("error", (event) => {
  event.preventDefault();
  die(event.message);
});
