import { moveNames, stickersAfter } from "./job.js";
import { EVERYONE, Progress } from "./progress.js";
import { SiteMap } from "./sitemap.js";
import { drawSolid, flatFace } from "./solid.js";

/** @import { Job } from "./job.js" */

const [PAUSE_MS, QUARTER_MS] = [250, 550];

/** Takes a builder through a job, in a root that holds a copy of the template "build-screen". */
export class BuildScreen {
  animation = 0;

  /** @param {ShadowRoot} root @param {Job} job */
  constructor(root, job) {
    this.root = root;
    this.job = job;
    this.progress = new Progress(job.id);
    this.map = new SiteMap(/** @type {HTMLCanvasElement} */ (this.part("map")), job);
    this.part("name").textContent = job.name;
    if (job.refusal) {
      this.part("advice").textContent = job.refusal;
      for (const id of ["share", "letters-label", "bar", "work", "controls"]) this.part(id).hidden = true;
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
    /** @type {Record<string, string | undefined>} */
    const keys = { ArrowRight: "next", ArrowLeft: "back", a: "again", PageUp: "earlier", PageDown: "later" };
    this.part("screen").onkeydown = (event) => {
      const id = keys[event.key];
      if (!id || event.altKey || event.ctrlKey || event.metaKey || event.target === this.part("share")) return;
      event.preventDefault();
      if (!event.repeat) actions[id](); // a key that is held down must not tick cubes off
    };
    this.part("share").onchange = () => {
      this.progress.move({ share: Number(this.input("share").value) });
      this.goToStep(this.toDo[0] ?? this.mine[0]);
    };
    this.part("letters").onchange = () => {
      this.progress.move({ letters: this.input("letters").checked });
      this.show();
    };
    this.part("done").onchange = () => {
      this.progress.mark([this.place.step], this.input("done").checked);
      this.show();
    };
    this.part("map").onclick = (event) => {
      const step = this.map.stepAt(event);
      if (this.mine.includes(step)) this.goToStep(step);
    };
    new ResizeObserver(() => this.drawMap()).observe(this.part("map"));
  }

  resume() {
    if (!this.mine.includes(this.place.step)) this.progress.move({ share: EVERYONE, step: 0, stage: 0 });
    const { stage } = this.place;
    this.progress.move({ stage: Number.isInteger(stage) && stage >= 0 && stage <= this.lastStage ? stage : 0 });
    this.show();
  }

  next() {
    const { step, stage } = this.place;
    if (stage < this.lastStage) return this.goToStage(stage + 1);
    this.progress.mark([step], true);
    const following = this.toDo.find((other) => other > step) ?? this.toDo.at(0);
    if (following === undefined) this.show();
    else this.goToStep(following);
  }

  back() {
    const { stage } = this.place;
    if (stage > 0) {
      this.progress.move({ stage: stage - 1 });
      this.show();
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

  restart() {
    if (!confirm("Mark all these cubes as not done, and start over?")) return;
    this.progress.mark(this.mine, false);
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
    this.show();
    this.animate(stage, false);
  }

  show() {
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
    this.part("take").classList.toggle("odd", job.steps[place.step].isOdd);
    Object.assign(this.part("bar"), { max: total, value: done });
    this.input("share").value = String(place.share);
    this.input("letters").checked = place.letters;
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
    this.drawMap();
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
      figure.append(flatFace(this.job, face, this.place.letters), label);
      return figure;
    });
    this.part("faces").replaceChildren(...figures);
  }

  showStages() {
    const row = this.part("stages");
    const hadFocus = row.contains(this.root.activeElement);
    const names = this.lastStage === 0 ? [] : ["Hold", ...moveNames(this.recipe), "End"];
    const buttons = names.map((name, stage) => {
      const button = Object.assign(document.createElement("button"), { textContent: name, tabIndex: -1 });
      button.onclick = () => this.goToStage(stage);
      if (stage === this.place.stage) button.setAttribute("aria-current", "step");
      return button;
    });
    row.replaceChildren(...buttons);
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
    drawSolid(svg, job, { stickers, hasLetters: place.letters, arrow: this.moveAt(place.stage) });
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
      drawSolid(svg, this.job, { stickers, hasLetters: this.place.letters, twist, arrow: isUndone ? undefined : move });
      this.animation = requestAnimationFrame(frame);
    };
    svg.setAttribute("aria-busy", "true");
    frame();
  }
}
