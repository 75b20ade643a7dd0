import { BrowserStorage } from "../lib/storage.js";

/**
 * @typedef {object} Turned how far a cube is turned
 * @property {number} stage 0 is the hold, then comes each turn, and then the end
 * @property {boolean} isUndoing whether the builder came here by taking back the next stage's turn
 *
 * @typedef {Turned & {share: number, step: number, way?: {situation: number, turns: number}}} Place where a builder is.
 *   The share is a builder's number, EVERYONE or LEFT_OVER. The way is how far they are in the turns of a lesson's picture.
 */

export const [EVERYONE, LEFT_OVER] = [-1, -2];

export const storage = new BrowserStorage("cubeloom-build-");

/** Keeps a job's progress in the browser, or only in memory where that is refused. */
export class Progress {
  isKept = true;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** @type {Place} It may be anything that was stored, so check it before use. */
    this.place = { share: EVERYONE, step: -1, stage: 0, isUndoing: false, ...Object(storage.get(`${id}-place`)) };
    /** @type {Set<number>} */
    this.done = new Set();
    this.readDone();
    this.isKept = storage.set("trial", true);
  }

  /** @param {Partial<Place>} change */
  move(change) {
    if (!storage.set(`${this.id}-place`, Object.assign(this.place, change))) this.isKept = false;
  }

  /** @param {number[]} steps @param {boolean} isDone */
  mark(steps, isDone) {
    this.readDone(); // another tab may have added to it
    for (const step of steps) {
      if (isDone) this.done.add(step);
      else this.done.delete(step);
    }
    if (!storage.set(`${this.id}-done`, [...this.done])) this.isKept = false;
  }

  /** @param {number} step @returns {Turned | undefined} what leave was given. Check it before use. */
  leftAt(step) {
    return this.#readLeft()[step];
  }

  /** Notes how far some cubes are turned, or forgets it. @param {number[]} steps @param {Turned} [turned] */
  leave(steps, turned) {
    const left = this.#readLeft();
    for (const step of steps) left[step] = turned;
    if (!storage.set(`${this.id}-left`, left)) this.isKept = false;
  }

  /** @returns {import("go/tablet").Ticks} the cubes that are done, and those that are begun */
  ticks() {
    const begun = Object.entries(this.#readLeft()).flatMap(([step, left]) => (left?.stage ? [[step, left.stage]] : []));
    return { done: [...this.done], stages: Object.fromEntries(begun) };
  }

  /** Whether any cube is done or partly turned. */
  get isBegun() {
    return this.done.size > 0 || Object.keys(this.ticks().stages).length > 0;
  }

  /** Puts every cube that is not done back at its start. */
  forgetTurns() {
    this.leave(Object.keys(this.#readLeft()).map(Number));
    this.move({ stage: 0, isUndoing: false });
  }

  /** @returns {Record<number, Turned | undefined>} */
  #readLeft() {
    return { ...Object(storage.get(`${this.id}-left`)) };
  }

  readDone() {
    const stored = storage.get(`${this.id}-done`);
    if (Array.isArray(stored)) this.done = new Set(stored);
  }
}
