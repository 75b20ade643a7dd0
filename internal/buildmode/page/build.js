import { moveNames, stickersAfter } from "./job.js";
import { Player } from "./player.js";
import { EVERYONE, Progress } from "./progress.js";
import { SiteMap } from "./sitemap.js";
import { showFaces, showStages } from "./strips.js";

/** @import { Job } from "./job.js" */
/** @import { Place } from "./progress.js" */
/** @import { Pose } from "./solid.js" */

/** @type {Record<string, "next" | "back" | "again" | "earlier" | "later" | undefined>} */
const BUTTON_OF_KEY = { ArrowRight: "next", ArrowLeft: "back", a: "again", A: "again", PageUp: "earlier", PageDown: "later" };

/** For a page's help. @type {[string, string][]} */
export const KEYS = [
  ["→", "the next turn; after the last, tick the cube off"],
  ["←", "undo a turn"],
  ["A", "play this turn again"],
  ["Page Up, Page Down", "the cube before, the cube after"],
];

/**
 * Takes a builder through a job, in a root that holds a fresh copy of screen.html.
 * The page around it passes keys to press. It fires "ticked" when cubes are marked as done or not.
 */
export class BuildScreen extends EventTarget {
  /** Where cubes were left. @type {Map<number, Place>} */
  halfTurned = new Map();
  isAdviceRead = false;
  /** A page may ask in its own way. @type {(question: string) => boolean | Promise<boolean>} */
  confirm = (question) => confirm(question);
  resizing = new ResizeObserver(() => this.drawMap());

  /** @param {ShadowRoot} root @param {Job} job @param {boolean} hasLetters */
  constructor(root, job, hasLetters) {
    super();
    this.root = root;
    this.hasLetters = hasLetters;
    this.job = job;
    this.progress = new Progress(job.id);
    this.player = new Player(this.part("solid"), job);
    this.map = new SiteMap(/** @type {HTMLCanvasElement} */ (this.part("map")), job);
    if (job.refusal) {
      this.part("advice").textContent = job.refusal;
      for (const id of ["heed", "bar", "work", "controls"]) this.part(id).hidden = true;
      return;
    }
    this.part("caption").textContent = job.map.caption;
    this.listShares();
    this.listen();
    this.resume();
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLElement} */ (this.root.getElementById(id));
  }

  /** @param {string} id */
  input(id) {
    return /** @type {HTMLInputElement} */ (this.part(id));
  }

  get place() {
    return this.progress.place;
  }

  get recipe() {
    return this.job.recipes[this.job.steps[this.place.step].recipe];
  }

  get lastStage() {
    const turns = moveNames(this.recipe).length;
    return turns === 0 ? 0 : turns + 1;
  }

  /** The turn that leads to the present stage, if any. */
  get move() {
    const { stage, isUndoing } = this.place;
    const { moves } = this.job.model;
    const name = moveNames(this.recipe)[isUndoing ? stage : stage - 1];
    if (!name) return undefined;
    return isUndoing ? moves[moves[name].inverse] : moves[name];
  }

  /** The steps of the chosen share, in order. */
  get mine() {
    const { share } = this.place;
    return this.job.steps.flatMap((step, index) => (share === EVERYONE || step.builder === share ? [index] : []));
  }

  get toDo() {
    return this.mine.filter((step) => !this.progress.done.has(step));
  }

  listShares() {
    const list = this.part("share");
    list.hidden = this.job.builders < 2;
    list.append(new Option("All cubes", String(EVERYONE)));
    const busy = new Set(this.job.steps.map((step) => step.builder));
    for (let n = 1; n <= this.job.builders; n++) {
      if (busy.has(n)) list.append(new Option(`Builder ${n}`, String(n)));
    }
    if (busy.has(0)) list.append(new Option("No turns", "0"));
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const actions = {
      next: () => this.next(),
      back: () => this.back(),
      again: () => this.goToStage(this.place.stage, this.place.isUndoing),
      earlier: () => this.browse(-1),
      later: () => this.browse(1),
      restart: () => this.restart(),
      heed: () => this.heed(),
    };
    for (const [id, action] of Object.entries(actions)) this.part(id).onclick = action;
    this.part("share").onchange = () => {
      this.progress.move({ share: Number(this.input("share").value) });
      this.goToStep(this.toDo[0] ?? this.mine[0]);
    };
    this.part("done").onchange = () => {
      this.mark([this.place.step], this.input("done").checked);
      this.show();
    };
    this.part("map").onclick = (event) => {
      const step = this.map.stepAt(event);
      if (this.mine.includes(step)) this.goToStep(step);
    };
    this.resizing.observe(this.part("map"));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // A key that is held down must not tick cubes off.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const id = BUTTON_OF_KEY[event.key];
    if (!id || this.job.refusal || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // in the list of shares, it would choose another builder
    if (!event.repeat) this.part(id).click();
  }

  /** @param {boolean} isOn */
  showLetters(isOn) {
    if (isOn === this.hasLetters) return;
    this.hasLetters = isOn;
    this.show();
  }

  /** Must be called before the root is given to another job. */
  close() {
    this.player.rest(null);
    this.resizing.disconnect();
  }

  /** Mends a stored place that this job does not have, as after a change of builders. */
  resume() {
    const { place } = this;
    if (!this.mine.includes(place.step)) place.share = EVERYONE;
    if (!this.mine.includes(place.step)) Object.assign(place, { step: 0, stage: 0 });
    if (this.job.builders < 2) place.share = EVERYONE;
    if (!Number.isInteger(place.stage) || place.stage < 0 || place.stage > this.lastStage) place.stage = 0;
    this.show();
  }

  /** @param {number[]} steps @param {boolean} isDone */
  mark(steps, isDone) {
    this.progress.mark(steps, isDone);
    this.dispatchEvent(new Event("ticked"));
  }

  next() {
    const { step, stage } = this.place;
    if (stage < this.lastStage) return this.goToStage(stage + 1);
    this.mark([step], true);
    const following = this.toDo.find((other) => other > step) ?? this.toDo.at(0);
    if (following === undefined) this.show();
    else this.goToStep(following);
  }

  /** Like Next, it asks for one turn of the real cube and shows the result, so that following it never leads astray. */
  back() {
    const turnsMade = Math.min(this.place.stage, moveNames(this.recipe).length);
    if (turnsMade > 0) this.goToStage(turnsMade - 1, true);
    else if (this.place.isUndoing) this.goToStage(0);
    else if (this.browse(-1)) this.goToStage(this.lastStage);
  }

  /** Goes to a neighboring step, and reports whether there is one. @param {number} by */
  browse(by) {
    const step = this.mine[this.mine.indexOf(this.place.step) + by];
    if (step !== undefined) this.goToStep(step);
    return step !== undefined;
  }

  heed() {
    this.isAdviceRead = true;
    this.showStage();
    this.part("next").focus();
  }

  async restart() {
    if (!await this.confirm("Mark all these cubes as not done, and start over?")) return;
    this.mark(this.mine, false);
    this.halfTurned.clear();
    this.progress.move({ stage: 0 });
    this.goToStep(this.mine[0]);
  }

  /** A slip of the finger must not lose the place in a half-turned cube. @param {number} step */
  goToStep(step) {
    const { place, halfTurned } = this;
    if (place.stage > 0 && place.stage < this.lastStage) halfTurned.set(place.step, { ...place });
    else halfTurned.delete(place.step);
    const { stage = 0, isUndoing = false } = !this.progress.done.has(step) && halfTurned.get(step) || {};
    this.progress.move({ step, stage, isUndoing });
    this.show();
  }

  /** @param {number} stage */
  goToStage(stage, isUndoing = false) {
    this.progress.move({ stage, isUndoing });
    this.showStage();
    this.player.play(this.pose());
  }

  show() {
    this.showStage();
    this.drawMap();
  }

  /** Leaves out the map, which is slow for a large wall and does not change with a turn. */
  showStage() {
    const { job, mine, place, recipe } = this;
    const cubes = (/** @type {number[]} */ steps) => steps.reduce((n, step) => n + job.steps[step].cells.length, 0);
    const total = cubes(mine);
    const done = total - cubes(this.toDo);
    const isAtEnd = place.stage === this.lastStage;
    const isFinished = done === total && isAtEnd;
    const unkept = this.progress.isKept ? "" : "This browser keeps no progress: note your place before you leave.";
    const advice = done === 0 || recipe.start === "" ? job.advice : "";
    const texts = {
      advice: this.isAdviceRead ? "" : [advice, unkept].filter(Boolean).join(" "),
      count: `${done.toLocaleString("en")} of ${total.toLocaleString("en")} done`,
      title: job.steps[place.step].title,
      take: job.steps[place.step].take,
      words: isFinished ? "All done. Well built!" : this.instruction(),
      next: isAtEnd ? "Done, next" : "Next",
    };
    for (const [id, text] of Object.entries(texts)) {
      // Setting the same text would have a screen reader say it again.
      if (this.part(id).textContent !== text) this.part(id).textContent = text;
    }
    this.part("work").classList.toggle("bulk", job.steps[place.step].cells.length > 1);
    this.part("take").classList.toggle("odd", job.steps[place.step].isOdd);
    Object.assign(this.part("bar"), { max: total, value: done });
    this.input("share").value = String(place.share);
    this.input("done").checked = this.progress.done.has(place.step);
    const [isFirst, isLast] = [place.step === mine[0], place.step === mine.at(-1)];
    const idle = {
      next: isFinished,
      back: isFirst && place.stage === 0 && !place.isUndoing,
      again: !this.move,
      earlier: isFirst,
      later: isLast,
    };
    // A button that was really disabled would drop the focus, and the keys with it.
    for (const [id, isIdle] of Object.entries(idle)) this.part(id).setAttribute("aria-disabled", String(isIdle));
    showFaces(this.part("faces"), job, recipe, this.hasLetters);
    const hadFocus = this.part("stages").contains(this.root.activeElement);
    showStages(this.part("stages"), recipe, place.stage, (stage) => this.goToStage(stage));
    if (hadFocus) this.part("next").focus();
    this.player.rest(this.pose());
  }

  instruction() {
    const { hold, finish } = this.recipe;
    const { stage, isUndoing } = this.place;
    if (this.lastStage === 0) return `${hold}\n${finish}`.trim();
    if (!this.move) return stage === 0 ? hold : finish;
    return isUndoing ? `To undo ${this.move.inverse}: ${this.move.words.toLowerCase()}` : this.move.words;
  }

  /** @returns {Pose | null} the cube as the present stage leaves it, if there is one to hold */
  pose() {
    const { job, recipe, hasLetters } = this;
    return recipe.start === "" ? null : { stickers: stickersAfter(job, recipe, this.place.stage), hasLetters, arrow: this.move };
  }

  drawMap() {
    this.map.draw(this.place.step, this.progress.done, new Set(this.mine));
  }
}
