// The ideas that one search has found. They stay while the work is the design that was searched (the base) or one of them.
import { button, section, verdictClass } from "../../../lib/controls.js";
import { capital, fill, make, redraw } from "../../../lib/dom.js";
import { isCanceled, Latest } from "../../../lib/engine.js";
import { say, task } from "../../../lib/notices.js";
import { sourceOf } from "../../core/store.js";
import { inked, inkOf } from "./controls.js";

/** @import {Idea} from "go/ideas" */
/** @import {Ink} from "go/studio" */
/** @import {App} from "../../core/app.js" */
/** @import {Watch} from "../../../lib/engine.js" */
/** @import {Work} from "../../core/store.js" */
/** @import {Search, Step} from "./searches.js" */
/** @typedef {{idea: Idea, titles: string[], element: HTMLButtonElement}} Card */

/** A search waits so long after a change, so that a run of Undo does not start one at each step. */
const calmMs = 250;

export class Results {
  #app;
  #search;
  #told;
  #grid = make("div", { className: "ideas-grid" });
  #notes = make("div", { className: "stack ideas-notes", attributes: { role: "status" } });
  #more = button("More", () => this.#state !== "busy" && this.#goOn());
  #running = new Latest();
  /** @type {Work | null} */
  #base = null;
  /** The text of every idea that was offered for the base, under any options. @type {Set<string>} */
  #family = new Set();
  /** The base comes first. @type {Card[]} */
  #cards = [];
  /** @type {Ink[]} */
  #inks = [];
  /** @type {Set<string>} */
  #remarks = new Set();
  #whyStopped = "";
  #round = 0;
  /** The jobs of this round that are still to do. @type {Step[]} */
  #steps = [];
  /**
   * "paused" goes on by itself when it is back in sight; "stopped" waits to be asked.
   * @type {"paused" | "busy" | "stopped" | "ready" | "done"}
   */
  #state = "paused";
  #timer = 0;

  /**
   * @param {App} app @param {(changed: () => void) => Search} searchOf
   * @param {() => void} told is called when there is an original
   */
  constructor(app, searchOf, told) {
    this.#app = app;
    this.#told = told;
    this.#search = searchOf(() => this.#begin(this.#base, 0));
    this.name = this.#search.name;
    this.#grid.classList.toggle("wide", !this.#search.hasMore);
    this.element = make("div", { className: "stack" },
      section("Options", false, ...this.#search.controls), this.#grid, this.#notes, this.#more);
  }

  /** The base as a picture, with the reasons why it cannot be built. @returns {Idea | undefined} */
  get original() {
    return this.#cards[0]?.idea;
  }

  /** @param {Work | null} work */
  isFor(work) {
    return !!work && work.id === this.#base?.id && this.#family.has(work.text);
  }

  refresh() {
    const { work } = this.#app.store;
    if (!this.isFor(work)) this.#begin(work, this.#base ? calmMs : 0);
    else if (this.#state === "paused") this.#goOn();
    this.#draw();
  }

  leave() {
    clearTimeout(this.#timer);
    this.#running.next();
    if (this.#state === "busy") this.#state = "paused";
  }

  /** @param {Work | null} base @param {number} delay */
  #begin(base, delay) {
    if (!base) return;
    this.leave();
    if (base !== this.#base) this.#family = new Set([base.text]);
    this.#cards = base === this.#base ? this.#cards.slice(0, 1) : [];
    this.#base = base;
    this.#remarks.clear();
    this.#round = 0;
    this.#steps = [];
    this.#state = "busy";
    this.#timer = setTimeout(() => this.#goOn(), delay);
    this.#draw();
  }

  async #goOn() {
    const stale = this.#running.next();
    if (this.#steps.length === 0) this.#steps = this.#search.steps(this.#round++);
    this.#state = "busy";
    this.#draw();
    try {
      await task(this.#search.doing, (watch) => this.#find(watch), stale);
    } catch (error) {
      if (stale.aborted) return;
      this.#state = "stopped";
      this.#whyStopped = isCanceled(error) ? "The search was canceled." : capital(/** @type {Error} */ (error).message);
    }
    this.#draw();
  }

  /** @param {Required<Watch>} watch */
  async #find(watch) {
    const { engine } = this.#app;
    const source = sourceOf(/** @type {Work} */ (this.#base));
    if (this.#cards.length === 0) {
      const [original, { inks }] = await Promise.all([engine.call("ideas.original", source, watch), this.#app.summary()]);
      watch.signal.throwIfAborted();
      this.#inks = inks;
      this.#add(original);
      this.#told();
    }
    const total = this.#steps.length;
    let isLast = total === 0;
    while (this.#steps.length > 0 && !isLast) {
      this.#draw();
      if (total > 1) watch.progress({ step: this.#search.doing, done: total - this.#steps.length, total });
      const found = await this.#steps[0](engine, source, watch);
      this.#steps.shift();
      found.ideas?.forEach((idea) => this.#add(idea));
      found.notes?.forEach((note) => this.#remarks.add(note));
      // If the first job finds nothing, the stricter ones after it will not either.
      isLast = this.#search.isLast(found) || this.#cards.length === 1;
    }
    this.#state = isLast || !this.#search.hasMore ? "done" : "ready";
  }

  /** @param {Idea} idea */
  #add(idea) {
    this.#family.add(idea.text);
    const twin = this.#cards.find((card) => card.idea.text === idea.text);
    if (!twin) {
      const element = make("button", { type: "button", className: "ideas-card", onclick: () => this.#apply(idea) });
      this.#cards.push({ idea, titles: [idea.title], element });
    } else if (this.#search.isAlike && this.#steps.length > 0) {
      // The last job only joins the two before it, so its title adds nothing to a card that is there.
      twin.titles.push(idea.title);
      twin.idea.notes = [...new Set([...twin.idea.notes ?? [], ...idea.notes ?? []])];
    }
  }

  /** @param {Idea} idea */
  #apply(idea) {
    const [family, base] = [this.#family, this.#base];
    return this.#app.store.change(this.name.toLowerCase(), (work) => {
      if (work.id === base?.id && family.has(work.text)) return work.text === idea.text ? null : { text: idea.text };
      say("The design has changed since that idea was found, so it was not applied.");
      return null;
    });
  }

  #draw() {
    const isEmpty = this.#cards.length < 2;
    const isBack = (/** @type {Card} */ card) => card === this.#cards[0] && card.idea.text !== this.#app.store.work?.text;
    const shown = this.#cards.filter((card) => !isEmpty || isBack(card));
    // A design that cannot be built is not shown first.
    if (!isEmpty && !this.original?.buildable) shown.push(...shown.splice(0, 1));
    shown.forEach((card) => this.#drawCard(card));
    fill(this.#grid, ...shown.map(({ element }) => element));

    const isBusy = this.#state === "busy";
    const remarks = [...this.#remarks];
    if (isBusy) remarks.push(`${this.#search.doing}…`);
    if (this.#state === "stopped") remarks.push(this.#whyStopped);
    if (remarks.join("") !== this.#notes.textContent) fill(this.#notes, ...remarks.map((remark) => make("p", {}, remark)));
    this.#notes.classList.toggle("hint", !isEmpty || isBusy);
    this.#more.textContent = this.#state === "stopped" ? "Search again" : "More";
    this.#more.hidden = this.#state === "done" || isBusy && (this.#round < 2 && document.activeElement !== this.#more);
    this.#more.setAttribute("aria-disabled", String(isBusy));
  }

  /** @param {Card} card */
  #drawCard({ idea, titles, element }) {
    element.setAttribute("aria-pressed", String(idea.text === this.#app.store.work?.text));
    const drawn = `${titles} ${this.#app.letters}`;
    if (element.dataset.drawn === drawn) return;
    element.dataset.drawn = drawn;
    const inks = idea.colors.map((color) => inkOf(this.#inks, color));
    const names = inks.map(({ name }) => name).join(", ") || "no colors";
    const colors = make("span", { className: "ideas-colors", attributes: { role: "img", "aria-label": names } },
      ...inks.map((ink) => inked(make("span", { title: ink.name }), ink, this.#app.letters)));
    const notes = idea === this.original ? [] : idea.notes ?? [];
    redraw(element,
      make("span", { className: "ideas-pictures" }, ...idea.pictures.map((src) => make("img", { src, alt: "" }))),
      ...titles.map((title) => make("strong", {}, title)),
      colors,
      make("span", { className: verdictClass(idea) }, idea.verdict),
      idea.loss && make("span", { className: "ideas-loss" }, idea.loss),
      ...notes.map((note) => make("span", { className: "hint" }, note)));
  }
}
