// @ts-check
// A game: whose turn it is, the opponent, and the controls around the board.
import {FORGETFUL, add, addBar, addButton, enable, takeKeys, whyNoKernel} from "../widget/controls.js";
import {isCalm} from "./board.js";
import {Chooser, describe} from "./chooser.js";
import {review} from "./review.js";
import {sourceOf} from "./sources.js";

/**
 * @import {Widget} from "../widget/controls.js"
 * @import {Move, Scene, Setup} from "./sources.js"
 * @typedef {{path: number[], scene: Scene, player: number, move?: Move}} Turn Its move is the one that was made.
 */

const PAUSE = 900; // milliseconds before the opponent moves, so that its move can be told from yours

/** @type {(widget: Widget, setup: Setup) => void} */
export const start = (widget, setup) => new Game(widget, setup).restart();

class Game {
  /** @type {Turn[]} */
  turns = [];
  /** Counts the tasks begun, so that a late answer can tell that it is no longer wanted. */
  #task = 0;
  #prompt = "";

  /**
   * @param {Widget} widget
   * @param {Setup} setup
   */
  constructor(widget, setup) {
    const {host, say, link} = widget;
    this.widget = widget;
    this.source = sourceOf(setup, link);
    this.names = ["", say("black"), say("red")];
    const settings = addBar(host), players = {1: this.names[1], 2: this.names[2]};
    this.side = this.#addMenu(settings, "side", [...Object.entries(players), ["0", say("friend")]], () => this.restart());
    this.starter = this.#addMenu(settings, "starter", Object.entries(players), () => this.restart());
    this.slips = this.#addMenu(settings, "opponent", [["0", say("perfect")], ["0.3", say("fallible")], ["1", say("careless")]], () => {});
    this.chooser = new Chooser(widget, move => this.#run(wanted => this.#make(move, wanted)), news => this.#tell(news));
    this.board = this.chooser.board;
    add(host, "p", {class: "hb-aside"}, setup.rule);
    this.status = add(host, "p", {role: "status"});
    this.error = add(host, "p", {role: "alert", class: "hb-error"});
    const actions = addBar(host);
    this.undo = addButton(actions, "undo", say("undo"), () => this.#undo());
    this.hint = addButton(actions, "hint", say("hint"), () => this.#hint());
    addButton(actions, "again", say("again"), () => this.restart());
    this.retry = addButton(actions, "retry", say("retry"), () => this.#resume());
    this.reviewed = add(host, "div", {class: "hb-review"});
    takeKeys(host, event => event.key === "Escape" ? this.chooser.cancel() : this.board.press(event));
    link.onChange = () => this.#resume();
  }

  /** @type {(bar: Element, name: string, choices: string[][], onchange: () => void) => HTMLSelectElement} */
  #addMenu(bar, name, choices, onchange) {
    const select = add(add(bar, "label", {}, this.widget.say(name)), "select", {name, ...FORGETFUL});
    for (const [value, text] of choices) add(select, "option", {value}, text);
    return Object.assign(select, {onchange});
  }

  get now() {
    return this.turns[this.turns.length - 1];
  }

  /** @param {number} player */
  isHuman(player) {
    return [0, player].includes(Number(this.side.value));
  }

  get #lastChoice() {
    return this.turns.slice(0, -1).findLastIndex(turn => this.isHuman(turn.player));
  }

  restart() {
    this.turns = [{path: [], scene: this.source.opening, player: Number(this.starter.value)}];
    this.slips.disabled = this.side.value === "0";
    this.#resume();
  }

  #undo() {
    if (this.#lastChoice < 0) return;
    this.turns.length = this.#lastChoice + 1;
    this.#resume();
  }

  #resume() {
    this.board.show(this.now.scene);
    this.#run(wanted => {
      // Any request stops the search for an earlier one.
      if (this.widget.link.isUp) this.source.scene(this.now.path).catch(() => {});
      return this.#takeTurn("", wanted);
    });
  }

  /**
   * Runs a task in place of the last, and shows its failure.
   * @param {(wanted: () => boolean) => Promise<void>} task
   */
  async #run(task) {
    const number = ++this.#task;
    this.error.textContent = "";
    if (this.retry === document.activeElement) this.board.holder.focus({preventScroll: true});
    this.retry.hidden = true;
    try {
      await task(() => number === this.#task);
    } catch (error) {
      this.error.textContent = /** @type {Error} */ (error).message;
      this.status.textContent = "";
      this.retry.hidden = false;
    }
  }

  /** @param {string} news */
  #tell(news) {
    this.status.textContent = `${news} ${this.#prompt}`.trim();
  }

  /** @param {Move[]} moves */
  #offer(moves) {
    this.chooser.offer(moves);
    enable(this.hint, moves.length > 0);
    enable(this.undo, this.#lastChoice >= 0);
  }

  /** @type {(news: string, wanted: () => boolean) => Promise<void>} */
  async #takeTurn(news, wanted) {
    const {host, say, link} = this.widget, {path, scene, player} = this.now;
    const moves = scene.moves.filter(move => move.player === player), isHuman = this.isHuman(player), isStuck = this.source.needsKernel && !link.isUp;
    this.reviewed.replaceChildren();
    Object.assign(host.dataset, {turn: player, winner: ""});
    this.#offer([]);
    if (isStuck) {
      this.status.textContent = `${say("needsKernel")} ${whyNoKernel(this.widget)}`;
      return;
    }
    const isThirdTime = this.turns.filter(turn => turn.scene.place === scene.place && turn.player === player).length >= 3;
    if (!moves.length || isThirdTime) {
      const {winner} = await this.source.verdict(path, player);
      if (!wanted()) return;
      if (!moves.length || !winner) return this.#end(news, winner);
    }
    this.#prompt = say(this.side.value === "0" ? "turn" : isHuman ? "yourTurn" : "thinking", this.names[player]);
    this.#tell(news);
    if (isHuman) return this.#offer(moves);
    const pause = new Promise(done => setTimeout(done, isCalm() ? 0 : PAUSE));
    const move = Math.random() < Number(this.slips.value) ? moves[Math.floor(Math.random() * moves.length)] : (await this.#best()).move;
    await pause;
    if (wanted()) await this.#make(move, wanted);
  }

  /** Among equally good moves, one that takes little keeps the game going, and leaves room for a slip. */
  async #best() {
    const {path, scene: {moves}, player} = this.now, liking = moves.map(move => (move.gone?.length ?? 0) + Math.random());
    const among = [...moves.keys()].filter(i => moves[i].player === player).sort((a, b) => liking[a] - liking[b]);
    const {best, verdict} = await this.source.best(path, player, among);
    return {move: moves[best], verdict};
  }

  /** @type {(move: Move, wanted: () => boolean) => Promise<void>} */
  async #make(move, wanted) {
    const turn = this.now, path = [...turn.path, turn.scene.moves.indexOf(move)];
    this.#offer([]);
    this.board.mark(move.keys);
    const scene = await this.source.scene(path);
    if (!wanted()) return;
    turn.move = move;
    this.turns.push({path, scene, player: 3 - turn.player});
    this.board.advance(move, scene);
    await this.#takeTurn(describe(this.widget, turn.scene, move) + ".", wanted);
  }

  #hint() {
    if (this.hint.getAttribute("aria-disabled") === "true") return;
    const {say} = this.widget, {scene, player} = this.now;
    this.chooser.cancel();
    this.#tell(say("searching"));
    this.#run(async wanted => {
      const {move, verdict: {winner}} = await this.#best();
      if (!wanted()) return;
      if (winner === 3 - player) return this.#tell(say("noneWins"));
      this.board.mark(scene.pieces[move.keys[0]]?.kind === "counter" ? move.gone ?? move.keys : move.keys, true);
      this.#tell(say(winner ? "thisWins" : "thisDraws", describe(this.widget, scene, move)));
    });
  }

  /** @type {(news: string, winner: number) => Promise<void>} */
  #end(news, winner) {
    const {host, say} = this.widget, cheer = !winner || this.side.value === "0" ? "" : say(this.isHuman(winner) ? "won" : "lost");
    this.#prompt = `${winner ? say("over", this.names[this.now.player], this.names[winner]) : say("drawn")} ${cheer}`;
    this.#tell(news);
    Object.assign(host.dataset, {turn: "", winner});
    return review(this.widget, add(this.reviewed, "div"), this.source, [...this.turns], ({scene, move}) => {
      this.board.show(scene);
      this.board.mark(move?.keys ?? [], true);
    });
  }
}
