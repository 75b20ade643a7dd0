// Holds the work, with its undo and redo.

/** @import {BuildChoices, ModelMade, PhotoFiles} from "go/studio" */
/**
 * @typedef {object} Work All that a reload must bring back. It is never changed, only replaced.
 * @property {string} id tells it from other works
 * @property {string} fileName
 * @property {string} text a design file without faults
 * @property {string} [draft] what the YAML editor has, while that has faults or could not be checked
 * @property {number} [fileChanges] how many changes were taken from its file; Undo lowers it again
 * @property {PhotoFiles} [photos] the photos that it keeps for the mosaic in its text
 * @property {ImportedModel} [model] the model, lettering or picture that it was made from
 * @property {BuildChoices} [build] how its guide is made
 * @property {Record<string, Blob>} [uploads] the files that it needs, by their upload's id
 * @typedef {Omit<ModelMade, "text"> & {textHash: number}} ImportedModel
 * @typedef {{work: Work, label: string}} Step
 * @typedef {(work: Work) => Partial<Work> | null | Promise<Partial<Work> | null>} Edit gives what changes, or null for nothing
 */

const maxSteps = 200;

/** @param {Work} work @returns {{fileName: string, text: string}} the design, as jobs take it */
export function sourceOf({ fileName, text }) {
  return { fileName, text };
}

/** Fires "change" whenever there is another work. */
export class Store extends EventTarget {
  /** @type {Work | null} */
  work = null;
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** How many edits have failed. */
  failures = 0;
  /** @type {symbol | undefined} */
  #gesture;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** Starts on another work. @param {Work} work @param {{past: Step[], future: Step[]}} [history] @returns {Promise<void>} */
  open(work, history = { past: [], future: [] }) {
    return this.#inTurn(() => {
      this.past = history.past;
      this.future = history.future;
      this.#set(work);
    });
  }

  /**
   * Edits run one after another, each on what the last one left. One that fails changes nothing.
   * @param {string} label what Undo calls it, such as "brush stroke"
   * @param {Edit} edit
   * @param {symbol} [gesture] changes in a row with one gesture are one step
   * @returns {Promise<void>}
   */
  change(label, edit, gesture) {
    return this.#inTurn(async () => {
      const before = this.work;
      const changes = before && await this.#attempt(edit, before);
      if (!before || !changes) return;
      if (!gesture || gesture !== this.#gesture) this.past = [...this.past.slice(1 - maxSteps), { work: before, label }];
      this.future = [];
      this.#set({ ...before, draft: undefined, ...changes }, gesture);
    });
  }

  /** Changes the work without a step of undo. It is for facts that were learned about the work, and not for the user's edits. @param {Edit} edit @returns {Promise<void>} */
  correct(edit) {
    return this.#inTurn(async () => {
      const changes = this.work && await edit(this.work);
      if (this.work && changes) this.#set({ ...this.work, ...changes }, this.#gesture);
    });
  }

  /** Gives the work another file name, which undo does not take back. @param {string} fileName @returns {Promise<void>} */
  rename(fileName) {
    return this.#inTurn(() => {
      if (!this.work || this.work.fileName === fileName) return;
      /** @param {Step} step */
      const renamed = ({ work, label }) => ({ work: { ...work, fileName }, label });
      this.past = this.past.map(renamed);
      this.future = this.future.map(renamed);
      this.#set({ ...this.work, fileName });
    });
  }

  /** @returns {Promise<void>} */
  undo() {
    return this.#inTurn(() => this.#move(this.past, this.future));
  }

  /** @returns {Promise<void>} */
  redo() {
    return this.#inTurn(() => this.#move(this.future, this.past));
  }

  /** @returns {Promise<Work | null>} the work, once the edits so far are in it */
  settled() {
    return this.#inTurn(() => this.work);
  }

  /** @param {Edit} edit @param {Work} work */
  async #attempt(edit, work) {
    try {
      return await edit(work);
    } catch (error) {
      this.failures++;
      throw error;
    }
  }

  /** @param {Step[]} from @param {Step[]} to */
  #move(from, to) {
    const step = from.pop();
    if (!step || !this.work) return;
    to.push({ work: this.work, label: step.label });
    this.#set(step.work);
  }

  /** @param {Work} work @param {symbol} [gesture] */
  #set(work, gesture) {
    this.work = work;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }

  /** @template Result @param {() => Result | Promise<Result>} action @returns {Promise<Result>} */
  #inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    return done;
  }
}

/** @param {string} fileName @returns {string} without its extension */
export function stemOf(fileName) {
  return fileName.replace(/(.)\.[^.]*$/, "$1");
}
