// The photo beneath a wall.
import { slider } from "../../lib/controls.js";
import { make } from "../../lib/dom.js";
import { drawBeneath, placeBeneath } from "../photo/beneath.js";
import { coalesced } from "./coalesce.js";

/** @import {App} from "../core/app.js" */
/** @import {View} from "./working-copy.js" */

export class Underlay {
  /** How much of it shows through the stickers, from 0 to 1. */
  strength = 0;
  /** @type {ImageBitmap | null} */
  photo = null;
  #app;
  #changed;
  #lastStrength = 0.5;
  /** @type {{view: View | null, side: "front" | "back"}} */
  #wanted = { view: null, side: "front" };
  /** What the photo was framed for, as JSON. */
  #framedFor = "";
  #load = coalesced(() => this.#frame());
  #note = make("p", { className: "hint" });
  #slider = slider("Photo", { min: 0, max: 100, step: 5, format: (value) => value ? `${value}%` : "off" },
    (value) => this.#show(value / 100));
  element = make("div", { hidden: true }, this.#slider.element, this.#note);

  /** @param {App} app @param {() => void} changed */
  constructor(app, changed) {
    this.#app = app;
    this.#changed = changed;
    this.#slider.input.setAttribute("aria-label", "Photo beneath");
    this.#slider.show(0);
  }

  /** @param {View | null} view @param {"front" | "back"} side */
  follow(view, side) {
    this.element.hidden = !view?.isWall || !view.work.photos;
    if (this.element.hidden || side !== this.#wanted.side) this.#drop();
    this.#wanted = { view, side };
    this.#load();
  }

  toggle() {
    if (!this.element.hidden) this.#show(this.strength ? 0 : this.#lastStrength);
  }

  /** @param {number} strength */
  #show(strength) {
    this.strength = strength;
    if (strength) this.#lastStrength = strength;
    this.#slider.show(Math.round(100 * strength));
    this.#changed();
    this.#load();
  }

  #drop() {
    this.photo?.close();
    this.photo = null;
    this.#framedFor = "";
    this.#note.textContent = "";
  }

  async #frame() {
    const { view, side } = this.#wanted;
    if (!view || this.element.hidden || !this.strength) return;
    const beneath = await placeBeneath(this.#app, view.work, side);
    const framedFor = JSON.stringify(beneath);
    if (framedFor === this.#framedFor) return;
    const photo = beneath && await drawBeneath(this.#app, beneath);
    if (this.element.hidden || side !== this.#wanted.side) return;
    this.#drop();
    this.photo = photo;
    this.#framedFor = framedFor;
    this.#note.textContent = photo ? "" : `The ${side} has no photo that fits it.`;
    this.#changed();
  }
}
