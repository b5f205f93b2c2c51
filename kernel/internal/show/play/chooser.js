// @ts-check
// Turns clicks into a move. Each piece that is picked narrows the moves, and the last one left is made.
import {add, addButton} from "../widget/controls.js";
import {Board} from "./board.js";

/**
 * @import {Widget} from "../widget/controls.js"
 * @import {Move, Scene} from "./sources.js"
 */

/**
 * A move in words, such as "Black cuts stick 3".
 * @param {Widget} widget
 * @param {Scene} scene
 * @param {Move} move
 */
export function describe({say}, {pieces, moves}, {player, keys, gone, cut, name = ""}) {
  const who = say(player === 1 ? "black" : "red"), first = pieces[keys[0]];
  if (cut) return say("cuts", who, cut);
  if (moves.filter(other => other.player === player && String(other.keys) === String(keys)).length > 1) return say("movesTo", who, name);
  if (first?.kind === "stick") return say("cuts", who, first.name);
  if (first?.square && keys.length <= 3) return say("plays", who, keys.map(i => pieces[i].name).join(", "));
  return gone ? say("takes", who, gone.length, first.name) : say("movesTo", who, name);
}

export class Chooser {
  /** @type {Move[]} */
  #moves = [];
  /** @type {number[]} */
  #picked = [];

  /**
   * @param {Widget} widget
   * @param {(move: Move) => void} make
   * @param {(news: string) => void} tell
   */
  constructor(widget, make, tell) {
    this.widget = widget;
    this.make = make;
    this.tell = tell;
    this.board = new Board(widget, piece => this.#pick(piece), piece => {
      const moves = this.#fitting([...this.#picked, piece]);
      return moves.length === 1 ? moves[0].gone ?? moves[0].keys : [];
    });
    this.buttons = add(widget.host, "div", {class: "hb-bar hb-choices"});
  }

  /** @param {Move[]} moves */
  offer(moves) {
    this.#moves = moves;
    this.#narrow([]);
  }

  /** @param {number[]} picked */
  #fitting(picked) {
    return this.#moves.filter(move => picked.every(piece => move.keys.includes(piece)));
  }

  /** The moves that need no more pieces. Of several, one wins if it was picked in its own order. */
  get #complete() {
    const complete = this.#fitting(this.#picked).filter(move => move.keys.length === this.#picked.length);
    const inOrder = complete.filter(move => String(move.keys) === String(this.#picked));
    return inOrder.length ? inOrder : complete;
  }

  /** @param {number} piece */
  #pick(piece) {
    if (!this.#moves.length) return;
    const again = this.#picked.includes(piece), longer = [...this.#picked, piece];
    if (!again) this.#narrow([longer, [piece], []].find(picked => this.#fitting(picked).length) ?? []);
    const fitting = this.#fitting(this.#picked), complete = this.#complete;
    const nothingToAdd = again || fitting.every(move => move.keys.length === this.#picked.length);
    if (!this.#picked.length) this.tell(this.widget.say("illegal"));
    else if (fitting.length === 1) this.make(fitting[0]);
    else if (nothingToAdd && complete.length === 1) this.make(complete[0]);
    else if (again) this.cancel();
    else this.tell(this.widget.say(complete.length ? "pickOrConfirm" : "pickMore"));
  }

  /** @returns {boolean} Whether any pieces were picked. */
  cancel() {
    if (!this.#picked.length) return false;
    this.#narrow([]);
    this.tell("");
    return true;
  }

  /** @param {number[]} picked */
  #narrow(picked) {
    const {board, buttons, widget: {say}} = this;
    this.#picked = picked;
    if (buttons.contains(document.activeElement)) board.holder.focus({preventScroll: true});
    buttons.replaceChildren();
    const complete = this.#complete, fitting = this.#fitting(picked);
    // A long move need not be clicked out if every other is longer still.
    const least = Math.min(...fitting.map(move => move.keys.length)), shortest = fitting.filter(move => move.keys.length === least);
    for (const move of picked.length && shortest.length === 1 && shortest[0].name ? shortest : complete) {
      const text = move.cut ? say("stick", move.cut) : "→ " + move.name;
      addButton(buttons, "move", picked.length && complete.length === 1 ? say("confirm") : text, () => this.make(move));
    }
    if (picked.length) addButton(buttons, "cancel", say("cancel"), () => this.cancel());
    board.mark(picked);
    board.open(fitting.flatMap(move => move.keys));
  }
}
