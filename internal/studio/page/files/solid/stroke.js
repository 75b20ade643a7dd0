// Passes a stroke on to the brush, and keeps its wet stickers until a model has them.
import { isSame } from "./vectors.js";

/** @import {Brush, Sticker} from "../paint/surface.js" */
/** @import {WetSticker} from "./easel.js" */

/** @param {Sticker | null} a @param {Sticker | null} b @returns {boolean} */
export function isSameSticker(a, b) {
  return a === b || a !== null && b !== null && a.face === b.face && a.index === b.index && isSame(a.at, b.at);
}

export class Stroke {
  /** The last sticker, while the stroke goes on. @type {Sticker | null} */
  #last = null;
  /** The stickers of each stroke, by its number. @type {Map<number, WetSticker[]>} */
  #wet = new Map();
  #number = 0;
  #brush;
  #show;

  /** @param {Brush} brush @param {(stickers: WetSticker[]) => void} show */
  constructor(brush, show) {
    this.#brush = brush;
    this.#show = show;
  }

  get isDown() {
    return this.#last !== null;
  }

  /** @param {Sticker} sticker */
  down(sticker) {
    this.up();
    this.#number++;
    this.#last = sticker;
    this.#brush.down(sticker);
  }

  /** @param {Sticker} sticker */
  move(sticker) {
    if (!this.isDown || isSameSticker(sticker, this.#last)) return;
    this.#last = sticker;
    this.#brush.move(sticker);
  }

  up() {
    if (!this.isDown) return;
    this.#last = null;
    this.#brush.up();
  }

  cancel() {
    if (!this.isDown) return;
    this.#last = null;
    this.#brush.cancel();
    this.wet([]);
  }

  /** @param {WetSticker[]} stickers */
  wet(stickers) {
    this.#wet.set(this.#number, stickers);
    this.#show([...this.#wet.values()].flat());
  }

  /** @returns {() => void} drops the stickers of the strokes that have ended by now, and no later ones */
  dryer() {
    const lastEnded = this.isDown ? this.#number - 1 : this.#number;
    return () => {
      this.#wet = new Map([...this.#wet].filter(([number]) => number > lastEnded));
      this.#show([...this.#wet.values()].flat());
    };
  }
}
