// @ts-check
// Uses the live page of lesson 1 from within, and posts how far it got.

/** @type {string[]} */
const seen = JSON.parse(sessionStorage.getItem("tour") ?? "[]");

/**
 * Waits for an element.
 * @param {string} selector
 * @returns {Promise<any>}
 */
async function find(selector) {
  for (const start = Date.now(); Date.now() - start < 180_000; await new Promise(resolve => setTimeout(resolve, 50))) {
    const element = document.querySelector(selector);
    if (element) return element;
    if (document.querySelector(".exercise .status:not(.busy, :empty)")) break; // the kernel has failed
  }
  throw new Error(`no ${selector}; the page says: ${[...document.querySelectorAll(".status, .error")].map(e => e.textContent).join("")}`);
}

/**
 * Types over a cell's field, and presses its button.
 * @param {string} cell
 * @param {string} text
 */
async function submit(cell, text) {
  await find("main:not(:has(.running))"); // or the button may still be Stop
  const field = await find(`${cell} :is(input, textarea)`);
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
  (await find(`${cell} :is(.run, .primary)`)).click();
}

async function tour() {
  const exercise = ".exercise:has(#answer-2-1)";
  if (seen.length > 0) return seen.push("kept " + (await find(`${exercise}[data-result=correct] input`)).value);
  for (const answer of ["1/2", "3/4"]) {
    await submit(exercise, answer);
    await find(`${exercise} .verdict .output`);
    seen.push((await find(exercise)).dataset.result);
  }
  const first = await find(".cell.code img");
  await submit(".cell.code", 'fig1 := Fig("lrg"); fig1');
  await find(`.cell.code:nth-child(2) img:not([src="${first.src}"])`);
  seen.push("redrawn");
  for (const endless of ["for {}", "Value(Grid(7, 7))"]) {
    await submit(".scratch", endless);
    const status = await find(".scratch .status");
    while (status.textContent !== "Running…") await new Promise(resolve => setTimeout(resolve, 50));
    (await find(".scratch .stop")).click();
    await find(".scratch:not(:has(.stop)) .outputs:not(.stale) .error");
    seen.push("stopped");
  }
  await submit(".scratch", "Value(fig3)");
  await find(".scratch mfrac");
  seen.push("typeset");
  await submit(".scratch", 'Play(Fig("lr"))');
  await find(".scratch .output button");
  seen.push("played");
  sessionStorage.setItem("tour", JSON.stringify(seen));
  location.reload();
  return new Promise(() => {});
}

await tour().catch(error => seen.push(String(error)));
await fetch((await find("#tour")).dataset.listener, {method: "POST", mode: "no-cors", body: seen.join(", ")});
