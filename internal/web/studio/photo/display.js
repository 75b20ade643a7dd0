// The pane that shows the mosaic.
import { button } from "../../lib/controls.js";
import { make } from "../../lib/dom.js";
import { blankCanvas, pngOf } from "./intake.js";
import { drawRoom } from "./room.js";
import { drawWall } from "./wall.js";

/** @import {PhotoView} from "go/studio" */
/** @import {Side} from "./types.js" */

/** The least size of a sticker with a letter, in CSS pixels. */
const lettersFrom = 9;
/** The longer side of a saved picture, unless that would leave its stickers smaller than savedPitch, up to a limit. */
const savedSide = 1800, savedPitch = 6, longestSaved = 4000;

/** @param {HTMLElement} room @param {number} width @param {number} height @returns {[number, number]} the largest such size in it */
export function fitted(room, width, height) {
  const scale = Math.min(room.clientWidth / width, room.clientHeight / height);
  return [Math.floor(width * scale), Math.floor(height * scale)];
}

export class Display {
  #canvas = make("canvas", { id: "photo-mosaic", attributes: { role: "img", "aria-label": "The mosaic" } });
  #room = make("div", { className: "photo-room" }, this.#canvas);
  #isFar = false;
  #distance = button("Across the room", () => this.switchDistance());
  /** @type {{view: PhotoView, side: Side, letters: boolean} | null} */
  #shown = null;
  tools = make("div", { className: "photo-tools" }, this.#distance);
  element = make("div", { className: "photo-pane mosaic" }, this.#room, this.tools);

  constructor() {
    this.#distance.ariaPressed = "false";
    new ResizeObserver(() => this.#draw()).observe(this.#room);
  }

  /** @param {PhotoView} view @param {Side} side @param {boolean} letters */
  show(view, side, letters) {
    if (this.#shown?.view === view && this.#shown.side === side && this.#shown.letters === letters) return;
    this.#shown = { view, side, letters };
    const rows = view[side] ?? view.front;
    const name = view.right ? `The zigzag from the ${side === "front" ? "left" : side}` : `The ${side} of the mosaic`;
    this.#canvas.ariaLabel = `${name}, ${rows[0].length / 3} by ${rows.length / 3} cubes`;
    this.#draw();
  }

  switchDistance() {
    this.#isFar = !this.#isFar;
    this.#distance.ariaPressed = String(this.#isFar);
    this.#canvas.classList.toggle("far", this.#isFar);
    this.#draw();
  }

  /** @returns {Promise<Blob>} */
  picture() {
    if (!this.#shown) return Promise.reject(new Error("There is no mosaic here yet; save the picture from Paint."));
    const { front } = this.#shown.view;
    const [width, height] = this.#isFar ? [this.#canvas.width, this.#canvas.height] : [front[0].length, front.length];
    const longer = Math.max(width, height);
    const pitch = Math.min(Math.max(Math.floor(savedSide / longer), savedPitch), longestSaved / longer);
    const scale = this.#isFar ? savedSide / longer : pitch;
    const canvas = blankCanvas(width * scale, height * scale);
    this.#paint(canvas);
    return pngOf(canvas);
  }

  #draw() {
    if (!this.#shown || !this.#room.clientWidth) return;
    const { front } = this.#shown.view;
    const { clientWidth, clientHeight } = this.#room;
    const [width, height] = this.#isFar ? [clientWidth, clientHeight] : fitted(this.#room, front[0].length, front.length);
    Object.assign(this.#canvas.style, { width: `${Math.max(width, 1)}px`, height: `${Math.max(height, 1)}px` });
    this.#canvas.width = Math.max(Math.round(width * devicePixelRatio), 1);
    this.#canvas.height = Math.max(Math.round(height * devicePixelRatio), 1);
    this.#paint(this.#canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  #paint(canvas) {
    if (!this.#shown) return;
    const { view, side, letters } = this.#shown;
    const rows = view[side] ?? view.front;
    if (this.#isFar) drawRoom(canvas, rows, view.inks, view.cubeSizeMM);
    else drawWall(canvas, rows, view.inks, letters && this.#canvas.clientWidth / rows[0].length >= lettersFrom);
  }
}
