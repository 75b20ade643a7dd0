// The pane that shows the photo, with the frame that the user moves over it.
import { iconButton } from "../../lib/controls.js";
import { make, penOf } from "../../lib/dom.js";
import { clamp } from "../../lib/vectors.js";
import { fitted } from "./display.js";
import { pictureOf } from "./intake.js";

/** @import {PhotoPlacement} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Maker} from "./maker.js" */
/** @import {Mender} from "./mender.js" */
/** @import {Box, Pair, Shown, Side} from "./types.js" */

/** A key moves the frame by this share of its size, and a key or a button zooms it by this factor. */
const keyStep = 0.04, zoomStep = 1.12;
/** A wheel or a key has no end of its own. Its drag is over after so long a pause. */
const pauseMs = 400;
/** A press that moves less is no drag. */
const slackPixels = 3;
const leastShare = 1 / 25;
/** @type {Record<string, Pair>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const zooms = { "+": 1 / zoomStep, "=": 1 / zoomStep, "-": zoomStep };
const lens = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5";
export const backArrow = "M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5";

/**
 * Scales a box about a point and then shifts it, as far as it stays on the photo.
 * @param {Box} box @param {Pair} pixels @param {{scale?: number, about?: Pair, shift?: Pair}} move `about` is in shares of the box
 * @returns {Box}
 */
function moved([left, top, width, height], pixels, { scale = 1, about = [0.5, 0.5], shift = [0, 0] }) {
  const least = Math.min(Math.max(Math.min(...pixels) * leastShare, 2) / Math.min(width, height), 1);
  const factor = clamp(scale, least, Math.min(pixels[0] / width, pixels[1] / height));
  return [
    clamp(left + shift[0] + about[0] * width * (1 - factor), 0, pixels[0] - width * factor),
    clamp(top + shift[1] + about[1] * height * (1 - factor), 0, pixels[1] - height * factor),
    width * factor, height * factor,
  ];
}

/** @param {Box} box @param {Pair} pixels @returns {Box} in whole pixels, and still on the photo */
function rounded(box, pixels) {
  const [width, height] = [0, 1].map((axis) => clamp(Math.round(box[axis + 2]), 1, pixels[axis]));
  return [clamp(Math.round(box[0]), 0, pixels[0] - width), clamp(Math.round(box[1]), 0, pixels[1] - height), width, height];
}

export class Framer {
  #canvas = make("canvas");
  #corners = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([x, y]) => make("i", { className: `x${x} y${y}` }));
  #frame = make("div", { id: "photo-frame" }, ...this.#corners);
  #shade = make("div");
  #picture = make("div", {
    id: "photo-picture", tabIndex: 0,
    attributes: { role: "application", "aria-label": "The frame on the photo. Arrows move it, plus and minus zoom, and 0 resets it." },
  }, this.#canvas, make("div", { className: "photo-shade" }, this.#shade), this.#frame);
  #sheet = make("div", {}, this.#picture);
  #room = make("div", { className: "photo-room" }, this.#sheet);
  #buttons = [
    iconButton("Closer frame", `${lens}M10.5 8v5`, () => this.#nudge({ scale: 1 / zoomStep })),
    iconButton("Wider frame", lens, () => this.#nudge({ scale: zoomStep })),
    iconButton("Automatic frame", backArrow, () => this.#reset()),
  ];
  #tools = make("div", { className: "photo-tools" }, ...this.#buttons);
  element = make("div", { className: "photo-pane" }, this.#room, this.#tools);

  /** @type {(Shown & {placement: PhotoPlacement, cropKey: "crop" | "back-crop" | "right-crop"}) | null} */
  #shown = null;
  /** The frame while the user moves it, before the work has it. @type {{box: Box, drag: symbol} | null} */
  #moving = null;
  /** @type {Map<number, Pair>} */
  #pointers = new Map();
  /** The corner that stays while the opposite one is dragged. @type {Pair | null} */
  #anchor = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #drawnId = "";
  #engine;
  #maker;
  #mender;

  /** @param {Engine} engine @param {Maker} maker @param {Mender} mender it takes over the photo while it is on */
  constructor(engine, maker, mender) {
    this.#engine = engine;
    this.#maker = maker;
    this.#mender = mender;
    this.#sheet.append(mender.element);
    this.#tools.prepend(mender.toggle, ...mender.tools);
    new ResizeObserver(() => this.#place()).observe(this.#room);
    this.#room.onpointerdown = (event) => this.#grab(event);
    this.#room.onpointermove = (event) => this.#follow(event);
    this.#room.onpointerup = this.#room.onpointercancel = (event) => {
      if (this.#pointers.delete(event.pointerId) && this.#pointers.size === 0) this.#release();
    };
    this.#room.addEventListener("wheel", (event) => {
      if (mender.isOn) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad comes with Ctrl. The frame follows the fingers there, as it does on a screen.
      this.#nudge({ scale: Math.exp(clamp(pixels * (event.ctrlKey ? -0.01 : 0.001), -0.3, 0.3)) });
    }, { passive: false });
  }

  /** A back without a photo of its own shows the front's. @param {Shown} shown @param {Side} side */
  async show(shown, side) {
    const { photo, settings } = shown;
    const own = photo[side] && !settings["opposite-back"] ? side : "front";
    const placement = photo[own];
    if (!placement) return;
    const cropKey = own === "front" ? "crop" : /** @type {const} */ (`${own}-crop`);
    this.#shown = { ...shown, placement, cropKey };
    const { isOn } = this.#mender;
    this.#mender.show(shown, own);
    this.#room.classList.toggle("framing", !isOn);
    this.#picture.inert = isOn;
    for (const button of this.#buttons) button.hidden = isOn;
    const isAutomatic = !settings[cropKey] && (own !== "front" || !settings.fit && !settings.frame);
    if (isAutomatic && document.activeElement === this.#buttons[2]) this.#picture.focus();
    this.#buttons[2].disabled = isAutomatic;
    this.#place();
    const { file } = placement;
    if (this.#drawnId === file.id) return;
    this.#drawnId = file.id;
    this.#canvas.width = 0;
    try {
      const picture = await pictureOf(this.#engine, file);
      if (this.#drawnId !== file.id) return;
      penOf(Object.assign(this.#canvas, { width: picture.width, height: picture.height })).drawImage(picture, 0, 0);
    } catch (error) {
      this.#drawnId = "";
      throw error;
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#mender.press(event)) return;
    const arrow = arrows[event.key];
    const box = this.#box();
    const isOwn = event.target === this.#picture || event.target === document.body;
    if (arrow && box && isOwn) this.#nudge({ shift: [arrow[0] * keyStep * box[2], arrow[1] * keyStep * box[3]] });
    else if (zooms[event.key]) this.#nudge({ scale: zooms[event.key] });
    else if (event.key === "0") this.#reset();
    else return;
    event.preventDefault();
  }

  #reset() {
    clearTimeout(this.#pause);
    this.#moving = null;
    const cropKey = this.#shown?.cropKey ?? "crop";
    this.#maker.change("frame", cropKey === "crop" ? { crop: undefined, frame: undefined, fit: undefined } : { [cropKey]: undefined });
  }

  /** @returns {Box | undefined} */
  #box() {
    const pending = /** @type {Box | undefined} */ (this.#maker.pending[this.#shown?.cropKey ?? "crop"]?.split(",").map(Number));
    return this.#moving?.box ?? pending ?? this.#shown?.placement.crop;
  }

  #place() {
    const box = this.#box();
    if (!this.#shown || !box) return;
    const { pixels } = this.#shown.placement;
    const [width, height] = fitted(this.#room, ...pixels);
    Object.assign(this.#sheet.style, { width: `${width}px`, height: `${height}px` });
    const [left, top, across, down] = box.map((length, i) => `${100 * length / pixels[i % 2]}%`);
    for (const part of [this.#frame, this.#shade]) Object.assign(part.style, { left, top, width: across, height: down });
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (event.button !== 0 || this.#mender.isOn) return;
    if (this.#pointers.size === 0) this.#release();
    this.#room.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    const corner = this.#corners.findIndex((handle) => handle === event.target);
    this.#anchor = corner >= 0 && this.#pointers.size === 1 ? [1 - corner % 2, 1 - (corner >> 1)] : null;
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const from = this.#pointers.get(event.pointerId);
    const box = this.#box();
    if (!from || !box || !this.#shown) return;
    /** @type {Pair} */
    const to = [event.clientX, event.clientY];
    if (!this.#moving && Math.hypot(to[0] - from[0], to[1] - from[1]) < slackPixels) return;
    this.#pointers.set(event.pointerId, to);
    const perPixel = this.#shown.placement.pixels[0] / this.#picture.clientWidth;
    const [x, y] = [(to[0] - from[0]) * perPixel, (to[1] - from[1]) * perPixel];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const reach = (/** @type {Pair} */ at) => Math.max(Math.hypot(at[0] - other[0], at[1] - other[1]), 1);
      this.#move({ scale: reach(to) / reach(from), shift: [x / 2, y / 2] });
    } else if (this.#anchor) {
      const [towardX, towardY] = [box[2] * (1 - 2 * this.#anchor[0]), box[3] * (1 - 2 * this.#anchor[1])];
      this.#move({ scale: 1 + (x * towardX + y * towardY) / (towardX ** 2 + towardY ** 2), about: this.#anchor });
    } else {
      this.#move({ shift: [x, y] });
    }
  }

  /** @param {Parameters<typeof moved>[2]} move */
  #nudge(move) {
    this.#move(move);
    clearTimeout(this.#pause);
    if (this.#pointers.size === 0) this.#pause = setTimeout(() => this.#release(), pauseMs);
  }

  /** @param {Parameters<typeof moved>[2]} move */
  #move(move) {
    const box = this.#box();
    if (!this.#shown || !box) return;
    const { placement, cropKey } = this.#shown;
    const next = moved(box, placement.pixels, move);
    if (next.every((length, i) => Math.abs(length - box[i]) < 1e-6)) return;
    this.#moving = { box: next, drag: this.#moving?.drag ?? Symbol("frame") };
    this.#place();
    const crop = rounded(next, placement.pixels).join();
    this.#maker.change("frame", cropKey === "crop" ? { crop, frame: undefined } : { [cropKey]: crop }, { drag: this.#moving.drag });
  }

  #release() {
    clearTimeout(this.#pause);
    if (!this.#moving) return;
    this.#moving = null;
    this.#maker.release();
    this.#place();
  }
}
