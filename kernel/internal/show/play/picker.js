// @ts-check
// Answers an exercise with the sticks that are clicked.
import {add, addButton, giveAnswer, takeKeys} from "../widget/controls.js";
import {Board} from "./board.js";

/**
 * @param {import("../widget/controls.js").Widget} widget
 * @param {import("./sources.js").Scene} scene
 */
export function start(widget, scene) {
  const {host, say} = widget, sticks = scene.pieces.flatMap((piece, i) => piece.kind === "stick" ? [i] : []);
  if (!sticks.length || sticks.length < scene.pieces.length) {
    add(host, "p", {class: "hb-aside"}, say("typeMoves"));
    return;
  }
  /** @type {number[]} */
  let chosen = [];
  const board = new Board(widget, piece => choose(chosen.includes(piece) ? chosen.filter(other => other !== piece) : [...chosen, piece]), () => []);
  /** @param {number[]} pieces */
  function choose(pieces) {
    chosen = pieces.sort((a, b) => a - b);
    board.mark(chosen);
    for (const i of sticks) board.targets[i].setAttribute("aria-pressed", String(chosen.includes(i)));
    giveAnswer(widget, chosen.map(i => scene.pieces[i].name).join(", ") || say("none"));
  }
  board.show(scene);
  board.open(sticks);
  add(host, "p", {class: "hb-aside"}, say("pickHelp"));
  addButton(host, "none", say("noMoveWins"), () => choose([]));
  takeKeys(host, event => board.press(event));
}
