// Makes the mosaic again when its settings are changed, and puts the result in the work.
//
// A change cancels the picture under way, and includes that picture's settings. Within one drag it waits
// for it instead: on a slow engine, no picture would otherwise arrive until the drag was over.
import { ask } from "../../lib/controls.js";
import { say, task } from "../../lib/notices.js";
import { uploadsOf } from "../core/uploads.js";
import { pickPhoto, readPhoto } from "./intake.js";
import { readerOf } from "./reader.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {HandRule} from "go/revise" */
/** @import {PhotoFile, PhotoFiles, PhotoMade, PhotoMakeRequest, PhotoQuestion} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Watch} from "../../lib/engine.js" */
/** @import {Work} from "../core/store.js" */
/**
 * @typedef {object} How
 * @property {symbol} [drag] the changes of one drag are one step of undo, and release ends it
 * @property {HandRule} [hand]
 * @property {PhotoFiles} [photos] those that the changes name
 * @property {boolean} [isAnew] keeps nothing of the picture before
 * @typedef {How & {workId?: string}} Attempt
 */

/** @param {number} stickers @returns {string} */
export function paintedStickers(stickers) {
  return `${stickers.toLocaleString("en-US")} hand-painted sticker${stickers === 1 ? "" : "s"}`;
}

/** @param {number} stickers @returns {string} for a design that does not say what was drawn */
export function untoldStickers(stickers) {
  const where = stickers > 0 ? `in ${stickers.toLocaleString("en-US")} sticker${stickers === 1 ? "" : "s"}` : "in its shape";
  return `This design differs ${where} from what its photo and settings give. It may be from another photo or an earlier release, or be painted by hand.`;
}

/** @param {PhotoQuestion} question @returns {Promise<HandRule | undefined>} none to leave all as it is */
async function askAbout({ stickers, reshaped, cause, canKeep }) {
  const [keep, drop] = ["Keep in place", "Drop and go on"];
  const text = {
    untold: `${untoldStickers(stickers)} Its hand painting cannot be told from the rest.`,
    noPlace: reshaped ? "You have added or removed cubes. A new picture from the photo would lose that, and any hand painting."
      : `The new picture has no place for your ${paintedStickers(stickers)}.`,
    moved: `The picture will move beneath your ${paintedStickers(stickers)}.`,
    unbuildable: `Some cubes could not show both your ${paintedStickers(stickers)} and the new picture. If you keep the painting, those cubes stay as they are.`,
  }[cause];
  const answer = await ask("Your hand painting", text, canKeep ? ["Change nothing", keep, drop] : ["Change nothing", drop]);
  if (answer === keep) return "keep";
  return answer === drop ? "drop" : undefined;
}

/** Fires "change" when it starts or stops being busy, and when a drag ends. */
export class Maker extends EventTarget {
  /** The changed settings that are not yet in the work. @type {Settings} */
  pending = {};
  isDragging = false;
  /** @type {Attempt | null} */
  #latest = null;
  /** @type {{attempt: Attempt, controller: AbortController} | null} */
  #running = null;
  /** @type {{watch: Required<Watch>, end: () => void} | null} */
  #task = null;
  /** @type {{text: string, settings: Settings} | null} */
  #made = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    super();
    this.#app = app;
  }

  get isBusy() {
    return this.#latest !== null;
  }

  /** What the screen shows lags behind a change that was just made. @param {Settings} shown @returns {Settings} */
  newest(shown) {
    return { ...this.#made && this.#made.text === this.#app.store.work?.text ? this.#made.settings : shown, ...this.pending };
  }

  /**
   * @param {string} label what Undo calls it
   * @param {Settings} changes undefined gives a setting its default
   * @param {How} [how]
   * @returns {Promise<boolean>} whether the work has changed
   */
  change(label, changes, { drag, hand, photos, isAnew } = {}) {
    const { store } = this.#app;
    const workId = store.work?.id;
    const before = this.#latest?.workId === workId ? this.#latest : null;
    const attempt = { workId, drag, hand, photos: { ...before?.photos, ...photos }, isAnew: isAnew || before?.isAnew };
    this.pending = { ...before && this.pending, ...changes };
    this.#latest = attempt;
    this.isDragging = Boolean(drag);
    if (!drag || drag !== this.#running?.attempt.drag) this.#running?.controller.abort();
    if (!drag) this.#showProgress();
    this.dispatchEvent(new Event("change"));
    /** @type {Partial<Work> | null} */
    let made = null;
    return store.change(label, async (work) => made = await this.#apply(attempt, work), drag).then(() => made !== null).finally(() => {
      if (attempt === this.#latest) this.#finish();
    });
  }

  /** Asks for a photo to add. There is none if another work is open by the time it is read. @returns {Promise<PhotoFile | null>} */
  async takePhoto() {
    const { engine, store } = this.#app;
    const workId = store.work?.id;
    const file = await pickPhoto();
    const read = file && await task("Reading the photo", (watch) => readPhoto(engine, file, watch));
    return read && store.work?.id === workId ? read.file : null;
  }

  /** Ends a drag: only its last picture is still wanted. */
  release() {
    if (this.#running?.attempt !== this.#latest) this.#running?.controller.abort();
    if (this.isBusy) this.#showProgress();
    this.isDragging = false;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Attempt} attempt @param {Work} work @returns {Promise<Partial<Work> | null>} */
  async #apply(attempt, work) {
    if (attempt !== this.#latest || attempt.workId !== work.id) return null;
    const reader = readerOf(this.#app);
    const { view, work: old } = await reader.read(work);
    if (attempt !== this.#latest || !view.mosaic) return null;
    const settings = { ...view.mosaic.settings, ...this.pending };
    const photos = Object.fromEntries(Object.entries({ ...old.photos, ...attempt.photos }).filter(([key]) => Reflect.get(settings, key)));
    const request = { work: old, settings, photos, isAnew: attempt.isAnew };
    let made = await this.#make(attempt, request);
    // A question must not break into a drag, or take the keys from someone who types.
    while (made?.question && attempt === this.#latest && this.isDragging) {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
    if (made?.question && attempt === this.#latest) {
      this.#task?.end();
      attempt.hand = await askAbout(made.question);
      if (!attempt.hand) return null;
      this.#showProgress();
      made = await this.#make(attempt, request);
    }
    if (!made?.text) return null;
    if (made.news) say(made.news);
    if (made.text === work.text) return null;
    this.#made = { text: made.text, settings: made.view?.mosaic?.settings ?? settings };
    reader.remember({ ...old, text: made.text, photos }, /** @type {Required<PhotoMade>} */ (made));
    return { text: made.text, photos, uploads: uploadsOf(this.#app.engine, { ...work, photos }) };
  }

  /** @param {Attempt} attempt @param {PhotoMakeRequest} request @returns {Promise<PhotoMade | null>} */
  async #make(attempt, request) {
    const controller = new AbortController();
    this.#running = { attempt, controller };
    try {
      return await this.#app.engine.call("photo.make", { ...request, hand: attempt.hand }, {
        signal: controller.signal, progress: (progress) => this.#task?.watch.progress(progress),
      });
    } catch (error) {
      if (attempt === this.#latest) throw error;
      return null;
    } finally {
      this.#running = null;
    }
  }

  #showProgress() {
    if (this.#task) return;
    task("Making the mosaic", (watch) => new Promise((resolve) => {
      const end = () => {
        this.#task = null;
        resolve(null);
      };
      this.#task = { watch, end };
      watch.signal.addEventListener("abort", () => this.#finish());
    }));
  }

  #finish() {
    this.#latest = null;
    this.pending = {};
    this.#running?.controller.abort();
    this.#task?.end();
    this.dispatchEvent(new Event("change"));
  }
}
