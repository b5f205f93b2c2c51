// @ts-check
// A slider, and under it the result for its number.
import {FORGETFUL, add, addBar, addButton, assign, enable, takeKeys, whyNoKernel} from "../widget/controls.js";

/**
 * @param {import("../widget/controls.js").Widget} widget
 * @param {{first: number, last: number, stored: string[]}} setup As in explore.go.
 */
export function start(widget, {first, last, stored}) {
  const {host, link, say} = widget, bar = addBar(host);
  /** @type {(name: string, sign: string, step: number) => HTMLButtonElement} */
  const addStep = (name, sign, step) => assign(addButton(bar, name, sign, () => {
    slider.stepUp(step);
    show();
  }), {"aria-label": say(name)});
  const previous = addStep("previous", "−", -1);
  const slider = add(bar, "input", {type: "range", min: first, max: last, value: first, "aria-label": "n", ...FORGETFUL});
  const next = addStep("next", "+", 1), number = add(bar, "output");
  const aside = add(host, "p", {class: "hb-aside"}), error = add(host, "p", {role: "alert", class: "hb-error"});
  const result = add(host, "div", {class: "hb-result", "aria-live": "polite"});

  async function show() {
    const n = slider.valueAsNumber;
    number.textContent = `n = ${n}`;
    enable(previous, n > first);
    enable(next, n < last);
    result.setAttribute("aria-busy", "true");
    let html = stored[n - first], failure = "";
    try {
      // Asking even for a stored result interrupts the search for the last one.
      if (link.isUp && result.dataset.n) html = String(await link.ask({n}) ?? "");
    } catch (thrown) {
      [html, failure] = ["", /** @type {Error} */ (thrown).message];
    }
    error.textContent = failure;
    aside.textContent = html === undefined ? `${say("noResult", n)} ${whyNoKernel(widget)}` : "";
    // A fragment runs its scripts, so a result can be a game.
    result.replaceChildren(document.createRange().createContextualFragment(html ?? ""));
    assign(result, {"aria-busy": "false", "data-n": n});
  }

  slider.oninput = show;
  link.onChange = () => {
    if (aside.textContent || result.ariaBusy === "true") show();
  };
  takeKeys(host, () => false);
  show();
}
