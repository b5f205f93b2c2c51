// @ts-check
// The panel at the foot of the page: the reader's score, their hand-in, and their files.

import {button, downloadLink, make} from "./dom.js";
import {Exercise} from "./exercise.js";
import {lesson, say} from "./lesson.js";
import {forFile} from "./recording.js";
import {store} from "./store.js";
import {forgetSketches} from "./widgets.js";

/** @import {Page} from "./page.js" */

const mostFileBytes = 64 << 20;

/**
 * Returns the notebook with the reader's edits and answers.
 * @param {Page} page
 * @param {string} student
 */
function handIn(page, student) {
  const byID = new Map(page.cells.map(cell => [cell.id, cell]));
  const cells = page.notebookCells.flatMap(saved => {
    const cell = byID.get(saved.id);
    if (!cell) return [{...saved, source: page.prose.get(saved.id)?.value || saved.source}];
    if (cell === page.scratch && !cell.edited) return [];
    const current = cell.stale || cell.role.silent || cell.role.held ? [] : cell.outputs;
    const outputs = (cell instanceof Exercise ? cell.allOutputs : current).map(forFile);
    return [{...saved, source: cell.edited ? cell.source() : saved.source, outputs}];
  });
  const {metadata} = lesson.notebook;
  return {...lesson.notebook, cells, metadata: {...metadata, hackenbush: {...metadata.hackenbush, student}}};
}

/** @param {Page} page */
export function addWorkPanel(page) {
  const score = make("p", {class: "score"});
  const count = () => {
    const right = page.exercises.filter(exercise => exercise.result === "correct").length;
    score.replaceChildren(make("progress", {max: String(page.exercises.length), value: String(right), "aria-hidden": "true"}),
      say("score", right, page.exercises.length));
  };
  for (const exercise of page.exercises) exercise.onChange = count;
  if (page.exercises.length > 0) count();

  const name = make("input", {type: "text", id: "student", autocomplete: "name"});
  name.value = store.get("student") ?? "";
  name.addEventListener("input", () => store.set("student", name.value));
  const asksName = !lesson.student && page.exercises.length + page.prose.size > 0;

  const download = button("primary", say("download"), () => {
    const student = lesson.student || name.value.trim();
    const file = (lesson.name + (student && "-" + student)).replace(/[^\p{L}\p{N}_-]+/gu, "-") + ".ipynb";
    downloadLink(file, JSON.stringify(handIn(page, student), null, 1) + "\n", "").click();
  });
  const restart = button("", say("startOver"), () => {
    if (!confirm(say("sure"))) return;
    store.clear();
    forgetSketches();
    location.reload();
  });
  const picker = make("input", {type: "file", multiple: "", hidden: ""});
  picker.addEventListener("change", async () => {
    await takeFiles(page, [...(picker.files ?? [])]);
    picker.value = "";
  });
  const open = button("", say("openFile"), () => picker.click());
  const note = make("p", {class: "note"}, say("kept"));
  store.onRefusal = () => {
    if (note.textContent !== say("notKept")) announce((note.textContent = say("notKept")));
  };

  document.querySelector("main")?.append(make("section", {class: "work", "aria-labelledby": "your-work"},
    make("h2", {id: "your-work"}, say("work")),
    score,
    asksName ? make("div", {class: "field"}, make("label", {for: name.id}, say("name")), name) : "",
    make("div", {class: "actions"}, download, lesson.hideCode ? "" : open, restart, picker),
    note));
  document.body.append(toast);

  addEventListener("dragover", event => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", event => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    takeFiles(page, [...event.dataTransfer.files]);
  });
}

/**
 * @param {Page} page
 * @param {File[]} files
 */
async function takeFiles(page, files) {
  const news = [];
  for (const file of files) {
    const content = file.size <= mostFileBytes && (await file.arrayBuffer().catch(() => false)); // a folder cannot be read
    if (content instanceof ArrayBuffer) {
      page.kernel.addFile(file.name, new Uint8Array(content));
      news.push(say("fileTaken", `Load(${JSON.stringify(file.name)})`));
    } else {
      news.push(say("fileRefused", file.name, mostFileBytes >> 20));
    }
  }
  announce(news.join("\n"));
}

const toast = make("div", {class: "toast", role: "status"});

/** @param {string} text */
function announce(text) {
  toast.replaceChildren(make("p", {}, text), button("link", say("close"), () => toast.replaceChildren()));
}
