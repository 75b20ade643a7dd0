/**
 * @typedef {object} Place where a builder is
 * @property {number} share a builder's number, or EVERYONE
 * @property {number} step
 * @property {number} stage 0 is the hold, then comes each turn, and then the end
 * @property {boolean} letters
 */

export const EVERYONE = -1;

/** Keeps a job's progress in the browser, or only in memory where that is refused. */
export class Progress {
  isKept = true;

  /** @param {string} id */
  constructor(id) {
    this.prefix = `cubeloom-build-${id}-`;
    /** @type {Place} It may be anything that was stored, so check it before use. */
    this.place = { share: EVERYONE, step: 0, stage: 0, letters: false, ...Object(this.read("place")) };
    /** @type {Set<number>} */
    this.done = new Set();
    this.readDone();
  }

  /** @param {Partial<Place>} change */
  move(change) {
    this.write("place", Object.assign(this.place, change));
  }

  /** @param {number[]} steps @param {boolean} isDone */
  mark(steps, isDone) {
    this.readDone(); // another tab may have added to it
    for (const step of steps) {
      if (isDone) this.done.add(step);
      else this.done.delete(step);
    }
    this.write("done", [...this.done]);
  }

  readDone() {
    const stored = this.read("done");
    if (this.isKept && Array.isArray(stored)) this.done = new Set(stored);
  }

  /** @param {string} key @returns {unknown} */
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {Place | number[]} value */
  write(key, value) {
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      this.isKept = false;
    }
  }
}
