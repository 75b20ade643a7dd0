import { moveNames, stageNames, stickersAfter } from "./job.js";
import { Player } from "./player.js";
import { EVERYONE, LEFT_OVER, Progress } from "./progress.js";
import { SiteMap } from "./map.js";
import { showFaces, showStages } from "./strips.js";

/** @import {Job, Move, Step} from "go/tablet" */
/** @import { Turned } from "./progress.js" */
/** @import { Pose } from "./cube.js" */

/** A second tap within this time belongs to the first. It is what Windows allows a double click. */
const DOUBLE_TAP_MS = 500;

/** @type {Record<string, "next" | "back" | "again" | "earlier" | "later" | undefined>} */
const BUTTON_OF_KEY = { ArrowRight: "next", ArrowLeft: "back", a: "again", A: "again", PageUp: "earlier", PageDown: "later" };

/** @param {Step} step */
const shareOf = (step) => (step.isLeftOver ? LEFT_OVER : step.builder);

/** For a page's help. @type {[string, string][]} */
export const KEYS = [
  ["→", "the next turn; after the last, tick the cube off"],
  ["←", "undo a turn"],
  ["A", "play this turn again"],
  ["Page Up, Page Down", "the cube before, the cube after"],
];

/**
 * Takes a builder through a job, in a root that holds a fresh copy of screen.html.
 * The page around it passes keys to press. It fires "ticked" when cubes are marked as done or not, or are turned.
 *
 * The screen stands for the real cubes: each comes back as far turned as it was left, and one that is done is at its end.
 */
export class BuildScreen extends EventTarget {
  /** The tap that brought the cube which is shown, until anything else is done. @type {{id: string, time: number} | null} */
  arrival = null;
  isAdviceRead = false;
  /** A page may ask in its own way. @type {(question: string) => boolean | Promise<boolean>} */
  confirm = (question) => confirm(question);
  resizing = new ResizeObserver(() => this.drawMap());

  /**
   * @param {ShadowRoot} root @param {Job} job @param {boolean} hasLetters
   * @param {boolean} [carriesTicks] whether the cubes that stay were ticked off before, and so count as done
   */
  constructor(root, job, hasLetters, carriesTicks = false) {
    super();
    this.carriesTicks = carriesTicks;
    this.root = root;
    this.hasLetters = hasLetters;
    this.job = job;
    this.progress = new Progress(job.id);
    this.player = new Player(this.part("solid"), job);
    this.map = new SiteMap(/** @type {HTMLCanvasElement} */ (this.part("map")), job, carriesTicks);
    if (job.refusal) {
      this.part("advice").textContent = job.refusal;
      for (const id of ["heed", "bar", "work", "controls"]) this.part(id).hidden = true;
      return;
    }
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

  get instruction() {
    return this.job.instructions[this.job.steps[this.place.step].instruction];
  }

  get stageNames() {
    return stageNames(this.instruction);
  }

  get lastStage() {
    return Math.max(this.stageNames.length - 1, 0);
  }

  /** The turn that leads to the present stage, if any. */
  get move() {
    return this.turnTo(moveNames(this.instruction), this.place.stage);
  }

  /** @param {string[]} names @param {number} turns how many of them are made @returns {Move | undefined} the turn that led there */
  turnTo(names, turns) {
    const { isUndoing } = this.place;
    const { moves } = this.job.model;
    const name = names[isUndoing ? turns : turns - 1];
    if (!name) return undefined;
    return isUndoing ? moves[moves[name].inverse] : moves[name];
  }

  /** The steps of the chosen share, in order. Cubes that stay are shown only if there is nothing else. */
  get mine() {
    const { share } = this.place;
    const { steps, order = [...steps.keys()] } = this.job;
    const hasWork = steps.some((step) => !step.stays);
    return order.filter((i) => (share === EVERYONE || shareOf(steps[i]) === share) && !(steps[i].stays && hasWork));
  }

  /** @param {number} step */
  isDone(step) {
    return Boolean(this.job.steps[step].stays) || this.progress.done.has(step);
  }

  get toDo() {
    return this.mine.filter((step) => !this.isDone(step));
  }

  /** @param {number[]} steps @returns {{done: number, total: number}} their cubes */
  count(steps) {
    const cubes = (/** @type {number[]} */ some) => some.reduce((n, step) => n + this.job.steps[step].cells.length, 0);
    return { done: cubes(steps.filter((step) => this.isDone(step))), total: cubes(steps) };
  }

  /** Cubes that stay count as done if they were ticked off, and are otherwise named apart. @param {{done: number, total: number}} own the chosen share's */
  tally(own) {
    const whole = this.count([...this.job.steps.keys()]);
    const staying = this.place.share === EVERYONE ? whole.total - own.total : 0;
    const { done, total } = this.carriesTicks && staying > 0 ? whole : own;
    const others = this.carriesTicks || staying === 0 ? "" : ` · ${staying.toLocaleString("en")} stay`;
    return { done, total, text: `${done.toLocaleString("en")} of ${total.toLocaleString("en")} done${others}` };
  }

  listShares() {
    const list = this.part("share");
    list.hidden = this.job.builders < 2;
    list.append(new Option("All cubes", String(EVERYONE)));
    const busy = new Set(this.job.steps.filter((step) => !step.stays).map(shareOf));
    for (let n = 1; n <= this.job.builders; n++) {
      if (busy.has(n)) list.append(new Option(`Builder ${n}`, String(n)));
    }
    if (busy.has(0)) list.append(new Option("No turns", "0"));
    if (busy.has(LEFT_OVER)) list.append(new Option("Left over", String(LEFT_OVER)));
  }

  again() {
    this.player.play(this.pose());
  }

  earlier() {
    this.browse(-1);
  }

  later() {
    this.browse(1);
  }

  listen() {
    for (const id of /** @type {const} */ (["next", "back"])) this.part(id).onclick = (event) => this.tap(id, event.timeStamp);
    for (const id of /** @type {const} */ (["again", "earlier", "later", "restart", "heed"])) this.part(id).onclick = () => this[id]();
    this.part("share").onchange = () => {
      this.progress.move({ share: Number(this.input("share").value) });
      this.goToStep(this.toDo[0] ?? this.mine[0]);
    };
    this.part("done").onchange = () => this.tick(this.input("done").checked);
    this.part("map").onclick = (event) => {
      const step = this.map.stepAt(event);
      if (this.mine.includes(step)) this.goToStep(step);
    };
    this.resizing.observe(this.part("map"));
  }

  /** The second half of a double tap must not act on a cube that nobody has seen yet. @param {"next" | "back"} id @param {number} time */
  tap(id, time) {
    if (this.arrival?.id === id && time - this.arrival.time < DOUBLE_TAP_MS) return;
    const { step } = this.place;
    this[id]();
    if (this.place.step !== step) this.arrival = { id, time };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // A key that is held down must not tick cubes off.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const id = BUTTON_OF_KEY[event.key];
    if (!id || this.job.refusal || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // or an arrow would also choose another builder in the list of shares
    if (!event.repeat) this[id]();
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

  /** Goes to the stored place, or to the start if this job does not have it, as after a change of builders. */
  resume() {
    const { place } = this;
    if (!this.mine.includes(place.step)) place.share = EVERYONE;
    if (!this.mine.includes(place.step)) Object.assign(place, { step: this.toDo[0] ?? this.mine[0], stage: 0, isUndoing: false });
    if (this.job.builders < 2) place.share = EVERYONE;
    // Earlier releases kept only the place.
    const isBegun = this.hasStage(place) && (place.stage > 0 || place.isUndoing);
    if (isBegun && !this.progress.done.has(place.step)) this.noteStage();
    if (isBegun) this.show();
    else this.goToStep(place.step);
  }

  /** @param {Turned} turned @returns {boolean} whether the present cube has its stage */
  hasStage({ stage }) {
    return Number.isInteger(stage) && stage >= 0 && stage <= this.lastStage;
  }

  noteStage() {
    const { step, stage, isUndoing } = this.place;
    this.progress.leave([step], { stage, isUndoing });
    this.dispatchEvent(new Event("ticked"));
  }

  /** @param {number[]} steps @param {boolean} isDone */
  mark(steps, isDone) {
    this.progress.mark(steps, isDone);
    this.dispatchEvent(new Event("ticked"));
  }

  /** A tick that is taken away leaves the cube as it was when it was ticked. @param {boolean} isDone */
  tick(isDone) {
    const { step } = this.place;
    if (isDone || !this.progress.leftAt(step)) this.noteStage();
    this.mark([step], isDone);
    this.goToStep(step);
  }

  next() {
    const { step, stage } = this.place;
    if (stage < this.lastStage) return this.goToStage(stage + 1);
    this.mark([step], true);
    this.progress.leave([step]);
    const { mine } = this;
    const following = mine.slice(mine.indexOf(step)).find((other) => !this.isDone(other)) ?? this.toDo.at(0);
    if (following === undefined) this.show();
    else this.goToStep(following);
  }

  /** Like Next, it asks for one turn of the real cube and shows the result, so that following it never leads astray. */
  back() {
    const turnsMade = Math.min(this.place.stage, moveNames(this.instruction).length);
    if (turnsMade > 0) this.goToStage(turnsMade - 1, true);
    else if (this.place.isUndoing || this.place.stage > 0) this.goToStage(0);
    else this.browse(-1);
  }

  /** Goes to a neighboring step, if there is one. @param {number} by */
  browse(by) {
    const step = this.mine[this.mine.indexOf(this.place.step) + by];
    if (step !== undefined) this.goToStep(step);
  }

  heed() {
    this.isAdviceRead = true;
    this.showStage();
    this.part("next").focus();
  }

  async restart() {
    if (!await this.confirm("Mark all these cubes as not done, and start over?")) return;
    this.mark(this.mine, false);
    this.progress.leave(this.mine);
    this.goToStep(this.mine[0]);
  }

  /** @param {number} step */
  goToStep(step) {
    const { progress } = this;
    this.arrival = null;
    progress.readDone();
    progress.move({ step, stage: 0, isUndoing: false, way: undefined });
    const left = progress.leftAt(step);
    if (progress.done.has(step)) progress.move({ stage: this.lastStage });
    else if (left && this.hasStage(left)) progress.move({ stage: left.stage, isUndoing: left.isUndoing });
    this.show();
  }

  /** @param {number} stage */
  goToStage(stage, isUndoing = false) {
    const { step } = this.place;
    this.arrival = null;
    this.progress.move({ stage, isUndoing, way: undefined });
    this.noteStage();
    if (stage < this.lastStage && this.progress.done.has(step)) {
      this.mark([step], false);
      this.drawMap();
    }
    this.showStage();
    this.player.play(this.pose());
  }

  show() {
    this.showStage();
    this.drawMap();
  }

  /** Leaves out the map, which is slow for a large wall and does not change with a turn. */
  showStage() {
    const { job, mine, place, instruction } = this;
    const { done, total } = this.count(mine);
    const isAtEnd = place.stage === this.lastStage;
    const isFinished = done === total && isAtEnd;
    const unkept = this.progress.isKept ? "" : "This browser keeps no progress: note your place before you leave.";
    const advice = done === 0 || instruction.start === "" ? job.advice : "";
    const tally = this.tally({ done, total });
    const texts = {
      advice: this.isAdviceRead ? "" : [advice, unkept].filter(Boolean).join(" "),
      count: tally.text,
      caption: this.map.captionOf(place.step),
      title: job.steps[place.step].title,
      take: job.steps[place.step].take,
      words: isFinished && !job.steps[place.step].stays ? "All done. Well built!" : this.whatToDo(),
      next: isAtEnd ? "Done, next" : "Next",
    };
    for (const [id, text] of Object.entries(texts)) {
      // Setting the same text would have a screen reader say it again.
      if (this.part(id).textContent !== text) this.part(id).textContent = text;
    }
    this.part("note").hidden = texts.advice === "";
    this.part("work").classList.toggle("bulk", job.steps[place.step].cells.length > 1);
    this.part("take").classList.toggle("odd", job.steps[place.step].isOdd);
    Object.assign(this.part("bar"), { max: tally.total, value: tally.done });
    this.input("share").value = String(place.share);
    this.input("done").checked = this.isDone(place.step);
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
    showFaces(this.part("faces"), job, instruction, this.hasLetters);
    const hadFocus = this.part("stages").contains(this.root.activeElement);
    showStages(this.part("stages"), this.stageNames, place.stage, (stage) => this.goToStage(stage));
    if (hadFocus) this.part("next").focus();
    this.player.rest(this.pose());
  }

  whatToDo() {
    const { hold, finish } = this.instruction;
    const { stage, isUndoing } = this.place;
    if (this.lastStage === 0) return `${hold}\n${finish}`.trim();
    if (!this.move) return stage === 0 ? hold : finish;
    return isUndoing ? `To undo ${this.move.inverse}: ${this.move.words.toLowerCase()}` : this.move.words;
  }

  /** @returns {Pose | null} the cube as the present stage leaves it, if there is one to hold */
  pose() {
    const { job, instruction, hasLetters } = this;
    if (instruction.start === "") return null;
    const { stage } = this.place;
    const paste = stage === this.lastStage ? instruction.paste : undefined;
    return { stickers: stickersAfter(job, instruction, stage), paste, hasLetters, arrow: this.move };
  }

  drawMap() {
    this.map.draw(this.place.step, this.progress.done, new Set(this.mine));
  }
}
