// @ts-check
// Does for the kernel's widgets what anywidget does in Jupyter, and lets them answer exercises.

import {button, make} from "./dom.js";
import {say} from "./lesson.js";

/** @import {Exercise} from "./exercise.js" */
/** @import {Page} from "./page.js" */
/** @import {Model, Registry, Reply} from "../../../show/widget/link.js" */

/** @param {Page} page */
export function addWidgets(page) {
  hostLinks(page.kernel);
  for (const exercise of page.exercises) offerPointer(page, exercise);
}

/** Drops this page's drawings from those that the editor keeps in the browser. */
export function forgetSketches() {
  const shelf = "hackenbush-sketches-1";
  try {
    /** @type {{key: string}[]} */
    const kept = JSON.parse(localStorage.getItem(shelf) ?? "[]");
    localStorage.setItem(shelf, JSON.stringify(kept.filter(({key}) => !key.startsWith(location.pathname + ","))));
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

/**
 * Makes each model as its comm opens, and waits for nothing: a sketch must give
 * the kernel its stored drawing before the next cell asks for it.
 * @param {Page["kernel"]} kernel
 */
function hostLinks(kernel) {
  /** @type {Map<string, Model>} */
  const models = new Map();
  /** @type {Map<string, {id: string, listeners: ((reply: Reply) => void)[]}>} by comm */
  const links = new Map();
  Object.assign(globalThis, /** @satisfies {Registry} */ ({hackenbushModels: models, hackenbushLivePage: true}));
  /** @param {string} comm */
  function drop(comm) {
    const id = links.get(comm)?.id ?? "";
    links.delete(comm);
    models.delete(id);
    dispatchEvent(new Event("hackenbush-link-" + id));
  }
  kernel.on("comm_open", ({content: {comm_id, data}}) => {
    const link = {id: data.state?.hackenbush_link, listeners: /** @type {((reply: Reply) => void)[]} */ ([])};
    if (!link.id) return;
    links.set(comm_id, link);
    models.set(link.id, {
      // If the kernel ends, the link is dropped, and that is all that a widget needs to know.
      send: content => void kernel.request("comm_msg", {comm_id, data: {method: "custom", content}}).catch(() => {}),
      on: (_, listener) => link.listeners.push(listener),
    });
  });
  kernel.on("comm_msg", ({content: {comm_id, data}}) => links.get(comm_id)?.listeners.forEach(listener => listener(data.content)));
  kernel.on("comm_close", ({content}) => drop(content.comm_id));
  kernel.onExit(() => [...links.keys()].forEach(drop));
}

/**
 * @param {Page} page
 * @param {Exercise} exercise
 */
function offerPointer(page, exercise) {
  const around = exercise.role.around ?? [], check = around[0]?.match(/\bCheck(Figure|Moves)\(/)?.[1];
  if (!check || around.length !== 2) return;
  const area = make("div"), label = say(check === "Figure" ? "drawIt" : "clickIt");
  const opener = button("pointer", label, async () => {
    opener.textContent = say("starting");
    try {
      const outputs = await page.evaluate(around.join('"<pointer>"'), exercise);
      page.show(outputs.filter(output => output.output_type === "error" || /^<div class="hb-(sketch|picker)"/.test(output.data?.["text/html"] ?? "")), area);
    } catch (error) {
      area.textContent = error instanceof Error ? error.message : String(error);
    }
    opener.textContent = label;
    opener.hidden = area.querySelector(".hb-widget") !== null;
    if (opener.hidden) area.querySelector("button")?.focus({preventScroll: true});
  });
  page.kernel.onExit(() => (opener.hidden = false));
  area.addEventListener("hackenbush-answer", event => {
    const answer = /** @type {CustomEvent<string>} */ (event).detail;
    if (answer !== exercise.answer()) exercise.setAnswer(0, answer);
  });
  exercise.tools.append(opener, area);
}
