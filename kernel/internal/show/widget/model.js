// @ts-check
// What anywidget loads. It only hands the model to the script in the output; see link.js.

export default {
  /** @param {{model: import("./link.js").Model & {get(name: string): string}}} context */
  initialize({model}) {
    const page = /** @type {import("./link.js").Registry} */ (globalThis);
    const models = page.hackenbushModels ??= new Map(), id = model.get("hackenbush_link");
    const announce = () => dispatchEvent(new Event("hackenbush-link-" + id));
    const drop = () => {
      if (models.get(id) === model && models.delete(id)) announce();
    };
    // The first of these comes when the kernel restarts.
    model.on("comm_live_update comm:close", drop);
    models.set(id, model);
    announce();
    return drop;
  },
};
