import { moveNames, stickersAfter } from "./job.js";
import { EVERYONE, Progress } from "./progress.js";
import { SiteMap } from "./sitemap.js";
import { drawSolid, flatFace } from "./solid.js";

/** @import { Job } from "./job.js" */

const [PAUSE_MS, QUARTER_MS] = [250, 550];

/** @type {Record<string, "next" | "back" | "again" | "earlier" | "later" | undefined>} */
const BUTTON_OF_KEY = { ArrowRight: "next", ArrowLeft: "back", a: "again", A: "again", PageUp: "earlier", PageDown: "later" };

/** For a page's help. @type {[string, string][]} */
export const KEYS = [
  ["→", "the next turn; after the last, tick the cube off"],
  ["←", "a turn back"],
  ["A", "play this turn again"],
  ["Page Up, Page Down", "the cube before, the cube after"],
];

/**
 * Takes a builder through a job, in a root that holds a fresh copy of screen.html.
 * The page around it passes keys to press. It fires "ticked" when cubes are marked as done or not.
 */
export class BuildScreen extends EventTarget {
  animation = 0;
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
    this.map = new SiteMap(/** @type {HTMLCanvasElement} */ (this.part("map")), job);
    if (job.refusal) {
      this.part("advice").textContent = job.refusal;
      for (const id of ["bar", "work", "controls"]) this.part(id).hidden = true;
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
    for (let n = 1; n <= this.job.builders; n++) list.append(new Option(`Builder ${n}`, String(n)));
    if (this.job.steps.some((step) => step.builder === 0)) list.append(new Option("No turns", "0"));
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const actions = {
      next: () => this.next(),
      back: () => this.back(),
      again: () => this.goToStage(this.place.stage),
      earlier: () => this.browse(-1),
      later: () => this.browse(1),
      restart: () => this.restart(),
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
    const isInList = event.composedPath()[0] === this.part("share");
    if (!id || this.job.refusal || isInList || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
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
    cancelAnimationFrame(this.animation);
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

  back() {
    const { stage } = this.place;
    if (stage > 0) {
      this.progress.move({ stage: stage - 1 });
      this.showStage();
      this.animate(stage, true);
    } else if (this.browse(-1)) {
      this.goToStage(this.lastStage);
    }
  }

  /** Goes to a neighboring step, and reports whether there is one. @param {number} by */
  browse(by) {
    const step = this.mine[this.mine.indexOf(this.place.step) + by];
    if (step !== undefined) this.goToStep(step);
    return step !== undefined;
  }

  async restart() {
    if (!await this.confirm("Mark all these cubes as not done, and start over?")) return;
    this.mark(this.mine, false);
    this.goToStep(this.mine[0]);
  }

  /** @param {number} step */
  goToStep(step) {
    this.progress.move({ step, stage: 0 });
    this.show();
  }

  /** @param {number} stage */
  goToStage(stage) {
    this.progress.move({ stage });
    this.showStage();
    this.animate(stage, false);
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
      advice: [advice, unkept].filter(Boolean).join(" "),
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
      back: isFirst && place.stage === 0,
      again: !this.moveAt(place.stage),
      earlier: isFirst,
      later: isLast,
    };
    // A button that was really disabled would drop the focus, and the keys with it.
    for (const [id, isIdle] of Object.entries(idle)) this.part(id).setAttribute("aria-disabled", String(isIdle));
    this.showFaces();
    this.showStages();
    this.rest();
  }

  /** @param {number} stage */
  moveAt(stage) {
    const name = moveNames(this.recipe)[stage - 1];
    return name ? this.job.model.moves[name] : undefined;
  }

  instruction() {
    const { hold, finish } = this.recipe;
    if (this.lastStage === 0) return `${hold} ${finish}`.trim();
    if (this.place.stage === 0) return hold;
    return this.moveAt(this.place.stage)?.words ?? finish;
  }

  showFaces() {
    const figures = this.recipe.faces.map(({ caption, face }) => {
      const figure = document.createElement("figure");
      const label = Object.assign(document.createElement("figcaption"), { textContent: caption });
      figure.append(flatFace(this.job, face, this.hasLetters), label);
      return figure;
    });
    this.part("faces").replaceChildren(...figures);
  }

  showStages() {
    const row = this.part("stages");
    const hadFocus = row.contains(this.root.activeElement);
    const names = this.lastStage === 0 ? [] : ["Hold", ...moveNames(this.recipe), "End"];
    const buttons = names.map((name, stage) => {
      const button = Object.assign(document.createElement("button"), { textContent: name });
      button.tabIndex = stage === this.place.stage ? 0 : -1;
      button.onclick = () => this.goToStage(stage);
      if (stage === this.place.stage) button.setAttribute("aria-current", "step");
      return button;
    });
    row.replaceChildren(...buttons);
    const present = buttons.at(this.place.stage);
    if (present) row.scrollLeft = present.offsetLeft - (row.clientWidth - present.offsetWidth) / 2;
    if (hadFocus) this.part("next").focus();
  }

  drawMap() {
    this.map.draw(this.place.step, this.progress.done, new Set(this.mine));
  }

  /** Shows the cube as the present stage leaves it. */
  rest() {
    const { job, place, recipe } = this;
    const svg = this.part("solid");
    cancelAnimationFrame(this.animation);
    svg.removeAttribute("aria-busy");
    svg.toggleAttribute("hidden", recipe.start === "");
    if (recipe.start === "") return;
    const stickers = stickersAfter(job, recipe, place.stage);
    drawSolid(svg, job, { stickers, hasLetters: this.hasLetters, arrow: this.moveAt(place.stage) });
  }

  /** Plays a stage's turn, if it has one. @param {number} stage @param {boolean} isUndone */
  animate(stage, isUndone) {
    const move = this.moveAt(stage);
    if (!move || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const svg = this.part("solid");
    const stickers = stickersAfter(this.job, this.recipe, stage - 1);
    const start = performance.now() + (isUndone ? 0 : PAUSE_MS);
    const frame = () => {
      const time = Math.max(performance.now() - start, 0) / (QUARTER_MS * Math.abs(move.quarters));
      if (time >= 1) return this.rest();
      const eased = (1 - Math.cos(Math.PI * time)) / 2;
      const twist = { face: move.face, quarters: move.quarters * (isUndone ? 1 - eased : eased) };
      drawSolid(svg, this.job, { stickers, hasLetters: this.hasLetters, twist, arrow: isUndone ? undefined : move });
      this.animation = requestAnimationFrame(frame);
    };
    svg.setAttribute("aria-busy", "true");
    frame();
  }
}
