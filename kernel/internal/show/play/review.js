// @ts-check
// Goes over a finished game: the value after each move, and the moves that threw something away.
import {add, addButton} from "../widget/controls.js";
import {describe} from "./chooser.js";

/**
 * @import {Source} from "./sources.js"
 * @import {Turn} from "./game.js"
 */

/**
 * @param {import("../widget/controls.js").Widget} widget
 * @param {HTMLElement} panel To be filled. The review stops if it is taken out of the page.
 * @param {Source} source
 * @param {Turn[]} turns
 * @param {(turn: Turn) => void} visit Shows a turn on the board.
 */
export async function review(widget, panel, source, turns, visit) {
  const {say} = widget, summary = add(panel, "p"), table = add(panel, "table"), heading = add(table, "tr");
  for (const key of ["moveColumn", "valueColumn", "winnerColumn"]) add(heading, "th", {scope: "col"}, say(key));
  const names = [say("nobody"), say("black"), say("red")];
  /** @type {{row: HTMLElement, note: HTMLElement, number: number, player: number}[]} */
  const mistakes = [];
  let expected = 0;
  for (const [number, turn] of turns.entries()) {
    const {winner} = await source.verdict(turn.path, turn.player), value = await source.value(turn.path);
    if (!panel.parentElement) return;
    const before = turns[number - 1], row = add(table, "tr");
    const text = before?.move ? `${number}. ${describe(widget, before.scene, before.move)}` : say("start");
    const button = addButton(add(row, "td"), "visit", text, () => {
      for (const other of table.querySelectorAll("button")) other.setAttribute("aria-current", String(other === button));
      visit(before ?? {...turn, move: undefined});
    });
    add(row, "td", {}, value ?? "");
    const note = add(add(row, "td", {}, names[winner] + " "), "strong");
    // Best play cannot improve on the verdict, so any change is the mover's loss.
    if (before && winner !== expected) {
      row.className = "hb-mistake";
      note.textContent = say("mistake");
      mistakes.push({row, note, number, player: before.player});
    }
    expected = winner;
  }
  const loser = 3 - expected, fatal = mistakes.findLast(mistake => mistake.player === loser);
  if (fatal) {
    fatal.row.className = "hb-lost";
    fatal.note.textContent = say("lostHere");
  }
  const values = [...table.querySelectorAll("tr > :nth-child(2)")];
  if (values.slice(1).every(cell => !cell.textContent)) for (const cell of values) cell.remove(); // as in misère play
  summary.textContent = fatal ? say("lostAt", names[loser], fatal.number) : expected ? say("neverWon", names[loser]) : "";
  panel.dataset.done = "";
}
