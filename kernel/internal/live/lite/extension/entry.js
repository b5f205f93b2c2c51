// @ts-check
// What JupyterLab loads of an extension: a container in the form of webpack's module federation.
// It is written by hand, so that building a site needs no JavaScript tools.

{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, Record<string, {get(): Promise<() => any>}>>} JupyterLab's own packages, by name and version */
  let shared = {};
  const borrow = async (/** @type {string} */ name) => (await Object.values(shared[name])[0].get())();

  const containers = Reflect.get(window, "_JUPYTERLAB") ?? {};
  Reflect.set(window, "_JUPYTERLAB", containers);
  containers["hackenbush-kernel"] = {
    init: (/** @type {typeof shared} */ scope) => void (shared = scope),
    async get() {
      const {plugin} = await import(new URL("plugin.js", here).href);
      const made = plugin(await borrow("@jupyterlite/services"), await borrow("@lumino/signaling"));
      return () => ({__esModule: true, default: made});
    },
  };
}
