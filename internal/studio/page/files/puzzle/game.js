// One game on a board: what the player can do, and the controls for that.
import { ask, button, choice, iconButton, slider } from "../core/controls.js";
import { download, make } from "../core/dom.js";
import { say } from "../core/notices.js";
import { History } from "./history.js";
import { keep, recall } from "./keep.js";

/** @import {Board, Table} from "./board.js" */
/** @import {Record} from "./history.js" */
/** @import {Manner, Stage} from "./stage.js" */

/** @param {number} count @returns {string} */
const twistsOf = (count) => `${count.toLocaleString("en-US")} ${count === 1 ? "twist" : "twists"}`;

/** So many twists are not dropped without a question. */
const worthAsking = 10;
const scrambleLengths = [1, 2, 3, 5, 10];
/** The place in the list of lengths, which stays when the puzzle changes. */
let chosenLength = 1;

/** @template Move */
export class Game {
  status = make("p", { className: "puzzle-status", role: "status" });
  /** @type {"forward" | "backward" | "center"} */
  #clickMode = "forward";
  /** Each playback has its own, so that one that was stopped never goes on beside the next. @type {symbol | null} */
  #playing = null;
  #undo = button("Undo", () => this.step(-1));
  #redo = button("Redo", () => this.step(1));
  #playback = iconButton("Play the twists", "M8 5v14l11-7z", () => this.togglePlayback());
  #place = slider("Twist", { min: 0, max: 0 }, (position) => {
    this.#playing = null;
    this.stage.finish();
    this.history.goTo(position);
    this.#changed();
  });
  #key;

  /**
   * @param {Stage} stage @param {(table: Table<Move>) => Board<Move>} makeBoard
   * @param {string} key under which the browser keeps this game
   * @param {Record<Move>} given is played if there is no game to go on with, or if it is insisted on
   * @param {boolean} insists
   */
  constructor(stage, makeBoard, key, given, insists) {
    this.stage = stage;
    this.#key = key;
    this.board = makeBoard({ play: (move) => this.play(move), changed: () => this.#show(), animate: (lag) => stage.animate(lag) });
    this.history = new History(this.board);
    const kept = insists ? null : recall(key);
    if (!this.history.resume(kept)) {
      if (kept) say("The game that this browser kept cannot be read, so the puzzle starts anew.");
      this.history.load(given);
    }
    stage.show(this.board);
    this.#changed();
  }

  /** @returns {HTMLElement[]} */
  controls() {
    const { board, history } = this;
    const { logOf } = board;
    /** @type {["forward" | "backward" | "center", string][]} */
    const modes = [["forward", "↻ Twist"], ["backward", "↺ Twist"], ["center", "To the middle"]];
    const mode = choice("What a click does", modes, (chosen) => { this.#clickMode = chosen; });
    mode.show(this.#clickMode);
    const counts = scrambleLengths.map((count) => make("option", { value: String(count) }, twistsOf(count)));
    const depth = make("select", { ariaLabel: "Length of the scramble" },
      ...counts, make("option", { value: String(board.fullScramble) }, "fully"));
    depth.selectedIndex = chosenLength;
    depth.onchange = () => { chosenLength = depth.selectedIndex; };
    return [
      mode.element,
      make("div", { className: "puzzle-row" }, button("Scramble", () => this.startAnew(Number(depth.value)), "primary"), depth,
        button("Reset", () => this.startAnew(0))),
      make("div", { className: "puzzle-row" }, this.#undo, this.#redo, logOf && button("Save log", () => download(logOf(history)))),
      make("div", { className: "puzzle-steps" }, this.#place.element, this.#playback),
      ...board.controls,
    ];
  }

  /** @param {number} id @param {Manner} manner */
  click(id, { isBackward, isCentering }) {
    const wantsCenter = isCentering || this.#clickMode === "center";
    const move = wantsCenter ? null : this.board.moveAt(id, isBackward !== (this.#clickMode === "backward"));
    if (move === null) this.board.center(id);
    else this.play(move);
  }

  /** @param {Move} move */
  async play(move) {
    this.stop();
    const { undone } = this.history;
    if (undone >= worthAsking) {
      const answer = await ask("Twist from here?", `The ${twistsOf(undone)} still ahead will be lost.`, ["Keep them", "Twist anyway"]);
      if (answer !== "Twist anyway") return;
    }
    this.history.play(move);
    this.#showMove(move);
  }

  /** Undo stops at the scramble, unless the slider has gone into that. @param {number} way */
  step(way) {
    this.stop();
    const move = way < 0 && this.history.position === this.history.scrambled ? null : this.history.step(way);
    if (move !== null) this.#showMove(move);
  }

  /** At the end, it plays again from the scramble. */
  async togglePlayback() {
    const { history } = this;
    if (this.#playing) {
      this.stop();
      return;
    }
    const playing = this.#playing = Symbol("playback");
    const end = history.moves.length;
    if (history.position === end) history.goTo(history.scrambled < end ? history.scrambled : 0);
    for (let move; this.#playing === playing && (move = history.step(1)) !== null;) await this.#showMove(move);
    if (this.#playing === playing) this.stop();
  }

  stop() {
    this.#playing = null;
    this.#show();
  }

  /** Takes over what another tab has made of this game, which the next twist here would otherwise overwrite. @param {string} key */
  catchUp(key) {
    if (key !== this.#key) return;
    const { record } = this.history;
    this.stage.finish();
    if (!this.history.resume(recall(key))) this.history.load(record);
    this.stop();
  }

  /** @returns {Promise<boolean>} whether the game may be replaced */
  async mayEnd() {
    this.stop();
    const { twists, undone } = this.history;
    if (twists + undone < worthAsking || undone === 0 && this.board.isSolved()) return true;
    return await ask("Leave this game?", `Its ${twistsOf(twists + undone)} will be lost.`, ["Keep playing", "Leave it"]) === "Leave it";
  }

  /** @param {number} count */
  async startAnew(count) {
    if (!await this.mayEnd()) return;
    this.stage.finish();
    // A few twists of a small puzzle may happen to undo each other.
    for (let tries = 0; tries === 0 || count > 0 && tries < 20 && this.board.isSolved(); tries++) this.history.scramble(count);
    this.#changed();
  }

  /** @param {Move} move @returns {Promise<void>} */
  #showMove(move) {
    this.#changed();
    return this.stage.animate((left) => this.board.lag(move, left));
  }

  #changed() {
    keep(this.#key, this.history.record);
    this.#show();
  }

  #show() {
    const { moves, position, scrambled } = this.history;
    const isSolved = this.board.isSolved();
    const isWon = isSolved && scrambled > 0 && position > scrambled;
    this.status.textContent = this.#words(isSolved, isWon);
    this.status.classList.toggle("won", isWon);
    this.#undo.disabled = position === scrambled || position === 0;
    this.#redo.disabled = position === moves.length;
    this.#playback.disabled = this.#place.input.disabled = moves.length === 0;
    this.#playback.ariaPressed = String(this.#playing !== null);
    this.#place.input.max = String(moves.length);
    this.#place.show(position);
    this.stage.redraw();
  }

  /** @param {boolean} isSolved @param {boolean} isWon @returns {string} */
  #words(isSolved, isWon) {
    const { moves, position, scrambled, twists } = this.history;
    if (isWon) return `Solved in ${twistsOf(twists)}!`;
    if (position === 0) return "Solved";
    if (position < scrambled) return `In the scramble: ${position} of ${scrambled}`;
    if (position === scrambled) return isSolved ? "Solved" : `Scrambled by ${twistsOf(scrambled)}`;
    return `${isSolved ? "Solved" : "Not solved"} after ${twistsOf(twists)} · last ${this.board.nameOf(moves[position - 1])}`;
  }
}
