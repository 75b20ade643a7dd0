// Shows the subject's outline over the photo, and takes the strokes that mend it.
import { button, choice, iconButton } from "../../lib/controls.js";
import { make, penOf } from "../../lib/dom.js";
import { clamp } from "../../lib/vectors.js";
import { arrows, backArrow } from "./framer.js";
import { drawStroke, readStroke, veilOf, writeStroke } from "./strokes.js";

/** @import {PhotoOutline} from "go/studio" */
/** @import {Maker} from "./maker.js" */
/** @import {Stroke} from "./strokes.js" */
/** @import {Pair, Shown, Side} from "./types.js" */

/** The brushes' widths, and the step of a key, are in percent of the photo. */
const brushes = [{ name: "fine", width: 1.5 }, { name: "medium", width: 4 }, { name: "broad", width: 10 }], keyStep = 2;
/** @type {Record<string, number>} */
const sizeKeys = { "+": 1, "=": 1, "-": -1 };
const bin = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

/** Fires "change" when it is turned on or off. */
export class Mender extends EventTarget {
  isOn = false;
  #canvas = make("canvas");
  #ring = make("i");
  /** It lies over the photo. */
  element = make("div", {
    id: "photo-outline", tabIndex: 0, hidden: true,
    attributes: { role: "application", "aria-label": "The outline on the photo. Arrows move the brush, Shift with arrows draws, and Space makes a dot." },
  }, this.#canvas, this.#ring);
  toggle = button("Outline", () => this.#switch());
  #kinds = choice("Brush", [[true, "Keep"], [false, "Drop"]], (keeps) => { this.#keeps = keeps; });
  #size = iconButton("Brush size", "M12 12h.01", () => this.#resize((this.#brush + 1) % brushes.length));
  #undo = iconButton("Take back the last stroke", backArrow, () => this.#takeBack());
  #clear = iconButton("Clear the strokes", bin, () => this.#change("clearing the strokes", (all) => all.filter((text) => !this.#isOwn(text))));
  tools = [this.#kinds.element, this.#size, this.#undo, this.#clear];
  status = make("p", { id: "photo-outline-status", className: "hint", attributes: { role: "status" } });

  #keeps = true;
  #brush = 1;
  /** @type {Pair} */
  #at = [50, 50];
  /** The stroke that is being drawn, by a pointer or else by keys. @type {(Stroke & {pointer?: number}) | null} */
  #drawing = null;
  /** @type {(Shown & {side: Side}) | null} */
  #shown = null;
  /** @type {{outline?: PhotoOutline, canvas?: HTMLCanvasElement}} */
  #veil = {};
  #maker;

  /** @param {Maker} maker */
  constructor(maker) {
    super();
    this.#maker = maker;
    const { element } = this;
    this.#kinds.show(this.#keeps);
    this.#resize(this.#brush);
    new ResizeObserver(() => this.#draw()).observe(element);
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      if (!event.isPrimary) return this.#cancel(); // two fingers mean no stroke
      element.setPointerCapture(event.pointerId);
      this.#point(event);
      this.#begin(event.pointerId);
    };
    element.onpointermove = (event) => this.#drawing && this.#drawing.pointer !== event.pointerId || this.#point(event);
    element.onpointerup = (event) => this.#drawing?.pointer === event.pointerId && this.#end();
    element.onpointercancel = () => this.#cancel();
    const endKeys = () => this.#drawing?.pointer === undefined && this.#end();
    element.addEventListener("keyup", (event) => event.shiftKey || endKeys());
    element.addEventListener("blur", endKeys);
  }

  /** @param {Shown} shown @param {Side} side one that has a photo */
  show(shown, side) {
    // A photo that goes around a box is mended once, for all its sides.
    this.#shown = { ...shown, side: side !== "front" && shown.settings[side] ? side : "front" };
    this.toggle.ariaPressed = String(this.isOn);
    for (const part of [this.element, this.status, ...this.tools]) part.hidden = !this.isOn;
    if (!this.isOn) return this.#cancel();
    const outline = shown.photo[side]?.outline;
    if (outline !== this.#veil.outline) this.#veil = { outline, canvas: outline && veilOf(outline) };
    const hasStrokes = this.#all().some((text) => this.#isOwn(text));
    if (!hasStrokes && [this.#undo, this.#clear].some((tool) => tool === document.activeElement)) this.element.focus();
    this.#undo.disabled = this.#clear.disabled = !hasStrokes;
    const text = outline ? "What is dimmed is not the subject. Draw across a mistake to keep or drop it."
      : "No subject was found for sure, so nothing is cut. Draw across yours with Keep.";
    if (this.status.textContent !== text) this.status.textContent = text;
    this.#draw();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key is used up */
  press(event) {
    const key = event.key.toLowerCase();
    const isOwn = event.target === this.element || event.target === document.body;
    if (key === "o") this.#switch();
    else if (!this.isOn) return false;
    else if (key === "escape" && this.#drawing) this.#cancel();
    else if (key === "escape") this.#switch();
    else if (key === "k" || key === "d") this.#kinds.show(this.#keeps = key === "k");
    else if (sizeKeys[key]) this.#resize(clamp(this.#brush + sizeKeys[key], 0, brushes.length - 1));
    else if (key === "backspace") this.#takeBack();
    else if (isOwn && arrows[event.key]) {
      this.element.focus();
      if (event.shiftKey && !this.#drawing) this.#begin();
      this.#moveTo(this.#at[0] + keyStep * arrows[event.key][0], this.#at[1] + keyStep * arrows[event.key][1]);
    } else if (isOwn && (key === " " || key === "enter")) {
      if (!event.repeat && !this.#drawing) this.#begin();
      this.#end();
    } else return true;
    event.preventDefault();
    return true;
  }

  #switch() {
    this.isOn = !this.isOn;
    this.dispatchEvent(new Event("change"));
    (this.isOn ? this.element : this.toggle).focus();
  }

  /** @param {number} brush */
  #resize(brush) {
    this.#brush = brush;
    this.#size.ariaLabel = this.#size.title = `Brush size: ${brushes[brush].name}`;
    this.#size.querySelector("svg")?.style.setProperty("stroke-width", String(5 + 6 * brush));
    this.#placeRing();
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    this.#moveTo(100 * (clientX - left) / width, 100 * (clientY - top) / height);
  }

  /** @param {number} x @param {number} y */
  #moveTo(x, y) {
    this.#at = [clamp(x, 0, 100), clamp(y, 0, 100)];
    this.#placeRing();
    if (this.#drawing?.points.push(this.#at)) this.#draw();
  }

  /** @param {number} [pointer] */
  #begin(pointer) {
    if (this.#shown) this.#drawing = { side: this.#shown.side, keeps: this.#keeps, width: brushes[this.#brush].width, points: [this.#at], pointer };
    this.#draw();
  }

  #end() {
    const stroke = this.#drawing;
    this.#drawing = null;
    if (stroke) this.#change(stroke.keeps ? "stroke to keep" : "stroke to drop", (all) => [...all, writeStroke(stroke)]);
  }

  #cancel() {
    this.#drawing = null;
    this.#draw();
  }

  #takeBack() {
    const last = this.#all().map((text) => this.#isOwn(text)).lastIndexOf(true);
    if (last >= 0) this.#change("taking back a stroke", (all) => all.filter((_, i) => i !== last));
  }

  /** @returns {string[]} the strokes of all sides */
  #all() {
    return this.#shown && this.#maker.newest(this.#shown.settings).strokes || [];
  }

  /** @param {string} text */
  #isOwn(text) {
    return readStroke(text).side === this.#shown?.side;
  }

  /** @param {string} label @param {(all: string[]) => string[]} changed */
  #change(label, changed) {
    const strokes = changed(this.#all());
    this.#maker.change(label, { strokes: strokes.length > 0 ? strokes : undefined });
  }

  #placeRing() {
    const size = `${Math.max(this.element.clientWidth, this.element.clientHeight) * brushes[this.#brush].width / 100}px`;
    Object.assign(this.#ring.style, { left: `${this.#at[0]}%`, top: `${this.#at[1]}%`, width: size, height: size });
  }

  #draw() {
    if (!this.isOn) return;
    const [width, height] = [this.element.clientWidth, this.element.clientHeight].map((length) => Math.round(length * devicePixelRatio));
    const canvas = Object.assign(this.#canvas, { width, height });
    if (this.#veil.canvas) penOf(canvas).drawImage(this.#veil.canvas, 0, 0, width, height);
    for (const text of this.#all()) if (this.#isOwn(text)) drawStroke(canvas, readStroke(text));
    if (this.#drawing) drawStroke(canvas, this.#drawing);
    this.#placeRing();
  }
}
