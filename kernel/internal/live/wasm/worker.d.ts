// What the worker's scripts share, once they are joined with Go's wasm_exec.js.

declare class Go {
  importObject: WebAssembly.Imports;
  env: Record<string, string>;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The kernel's folder, from worker-files.js. */
declare var hackenbushFiles: {
  put(name: string, bytes: Uint8Array): void;
  /** The files that cells have written since the last call. */
  takeSaved(): {name: string; bytes: Uint8Array}[];
  /** The end of what Go has written to its own standard error. */
  complaints(): string;
};
