// The strip of mosaics that differ from the one shown in one choice each.
import { fill, make, redraw } from "../../lib/dom.js";
import { Latest } from "../../lib/engine.js";
import { blankCanvas } from "./intake.js";
import { drawWall } from "./wall.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {Ink, PhotoCandidate} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Maker} from "./maker.js" */
/** @import {Shown} from "./types.js" */

/** The candidates are made after this delay, since one change is often followed by another. */
const delayMs = 350;
const mostShown = 11;
const thumbnailPixels = 180;

export class Candidates {
  element = make("div", { id: "photo-candidates", attributes: { role: "group", "aria-label": "Other looks" } });
  #latest = new Latest();
  /** The settings and the photos that they are being made for, or have been, as JSON. */
  #key = "";
  #isWhole = false;
  #engine;
  #maker;

  /** @param {Engine} engine @param {Maker} maker */
  constructor(engine, maker) {
    this.#engine = engine;
    this.#maker = maker;
    this.element.addEventListener("wheel", (event) => { this.element.scrollLeft += event.deltaY; }, { passive: true });
  }

  /** Leaves the engine to other work. */
  stop() {
    this.#latest.next();
    if (!this.#isWhole) this.#key = "";
  }

  /** @param {Shown} shown */
  async show({ work, settings, view }) {
    const photos = JSON.stringify(work.photos);
    const key = JSON.stringify(settings) + photos;
    if (key === this.#key) return;
    if (this.element.dataset.photo !== photos) fill(this.element);
    this.element.dataset.photo = photos;
    this.#key = key;
    this.#isWhole = false;
    this.element.ariaBusy = "true";
    for (const old of this.element.children) old.classList.add("stale");
    const signal = this.#latest.next();
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    const fronts = new Set();
    for (let index = 0, count = 1; index < count && fronts.size < mostShown; index++) {
      signal.throwIfAborted();
      const candidate = await this.#engine.call("photo.candidate", { work, index }, { signal });
      count = candidate.count;
      this.element.dataset.why = candidate.why ?? "No other look differs from this one.";
      if (!candidate.front || fronts.has(candidate.front.join())) continue;
      this.#put(fronts.size, candidate.front, view.inks, candidate.label, () => this.#choose(settings, candidate));
      fronts.add(candidate.front.join());
    }
    for (const old of this.element.querySelectorAll(".stale")) old.remove();
    this.#isWhole = true;
    this.element.ariaBusy = "false";
  }

  /** Only the setting in which it differs is applied, so that a stale thumbnail undoes no later change. @param {Settings} from @param {PhotoCandidate} to */
  #choose(from, { settings, label }) {
    const [before, after] = /** @type {Record<string, unknown>[]} */ ([from, settings]);
    const changed = Object.keys({ ...before, ...after }).filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
    this.#maker.change(`look “${label}”`, Object.fromEntries(changed.map((name) => [name, after[name]])));
  }

  /**
   * A button is used again, so that it keeps the focus.
   * @param {number} place @param {string[]} rows @param {Ink[]} inks @param {string} label @param {() => void} chosen
   */
  #put(place, rows, inks, label, chosen) {
    const scale = Math.min(thumbnailPixels / Math.max(rows[0].length, rows.length), 3);
    const canvas = blankCanvas(rows[0].length * scale, rows.length * scale);
    canvas.style.setProperty("--proportions", String(rows[0].length / rows.length));
    drawWall(canvas, rows, inks, false);
    const button = this.element.children[place] ?? this.element.appendChild(make("button", { type: "button" }));
    redraw(Object.assign(button, { className: "quiet", onclick: chosen, ariaLabel: `Try: ${label}` }), canvas, label);
  }
}
