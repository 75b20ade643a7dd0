// Learns from a work's text what the Photo screen shows, and finds the photos that the text names.
import { sourceOf } from "../core/store.js";
import { uploadsOf } from "../core/uploads.js";
import { autosaveOf } from "../saving/autosave.js";
import { designPhoto, hasDisk } from "../saving/disk.js";
import { readPhoto } from "./intake.js";

/** @import {PhotoFacts, PhotoFile, PhotoFiles, PhotoMade, PhotoNamed, PhotoView, PhotoWork} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/**
 * @typedef {PhotoNamed & {other?: PhotoFile}} Missing Other is what lies on the disk under its name now.
 * @typedef {{view: PhotoView, work: PhotoWork, missing: Missing[]}} Reading
 */

/** A text that has no fingerprint knows its photo only by name. @param {PhotoNamed} named @param {PhotoFile} file @returns {boolean} */
export function isPhotoOf({ name, fingerprint }, file) {
  return fingerprint ? file.id.startsWith(fingerprint) : file.name === name;
}

class Reader {
  /** @type {{text: string, view: PhotoView} | null} */
  #viewed = null;
  /** @type {{key: string, facts: PhotoFacts} | null} */
  #learned = null;
  /** What the server had for each photo that it was asked for. @type {Map<string, Promise<PhotoFile | undefined>>} */
  #served = new Map();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // The user may be back from a photo editor.
    addEventListener("focus", () => this.#served.clear());
  }

  /** Saves asking about a mosaic that was just made. @param {PhotoWork} work @param {Required<PhotoMade>} made */
  remember(work, { view, facts }) {
    this.#viewed = { text: work.text, view };
    this.#learned = { key: JSON.stringify(work), facts };
  }

  /** @param {Work} work @param {AbortSignal} [signal] @returns {Promise<Reading>} */
  async read(work, signal) {
    const { text } = work;
    const view = this.#viewed?.text === text ? this.#viewed.view : await this.#app.engine.call("photo.view", sourceOf(work), { signal });
    this.#viewed = { text, view };
    /** @type {PhotoFiles} */
    const photos = {};
    /** @type {Missing[]} */
    const missing = [];
    for (const named of view.mosaic?.photos ?? []) {
      const file = await this.#inBrowser(work, named) ?? await this.#onDisk(work, named);
      if (file && isPhotoOf(named, file)) photos[named.key] = file;
      else missing.push({ ...named, other: file });
    }
    signal?.throwIfAborted();
    return { view, work: { ...sourceOf(work), photos }, missing };
  }

  /** It may take as long as making the mosaic. @param {PhotoWork} work with all its photos @param {AbortSignal} [signal] @returns {Promise<PhotoFacts>} */
  async facts(work, signal) {
    const key = JSON.stringify(work);
    const facts = this.#learned?.key === key ? this.#learned.facts : await this.#app.engine.call("photo.facts", work, { signal });
    this.#learned = { key, facts };
    return facts;
  }

  /**
   * The browser may have a photo whose file has been retouched since.
   * @param {Work} work @returns {Promise<Missing[]>} those whose file is another photo now
   */
  async changedOnDisk(work) {
    const { view, work: { photos } } = await this.read(work);
    const changed = [];
    for (const named of view.mosaic?.photos ?? []) {
      const other = photos?.[named.key] && await this.#onDisk(work, named);
      if (other && !isPhotoOf(named, other)) changed.push({ ...named, other });
    }
    return changed;
  }

  /** Has a work keep photos that were found for it. @param {string} workID @param {PhotoFiles} [found] @returns {Promise<void>} */
  keep(workID, found = {}) {
    const { engine, store } = this.#app;
    return store.correct((work) => {
      const photos = { ...work.photos, ...found };
      const isNews = work.id === workID && JSON.stringify(photos) !== JSON.stringify(work.photos ?? {});
      return isNews ? { photos, uploads: uploadsOf(engine, { ...work, photos }) } : null;
    });
  }

  /** @param {Work} work @param {PhotoNamed} named @returns {Promise<PhotoFile | undefined>} */
  async #inBrowser(work, { key, name, fingerprint }) {
    const { past, future } = this.#app.store;
    const given = () => [work, ...[...past, ...future].map((step) => step.work)].find(({ photos }) => photos?.[key]?.name === name);
    const start = fingerprint || given()?.photos?.[key]?.id;
    const id = start && await autosaveOf(this.#app).findUpload(start);
    return id ? { id, name } : undefined;
  }

  /** @param {Work} work @param {PhotoNamed} named @returns {Promise<PhotoFile | undefined> | undefined} */
  #onDisk(work, named) {
    const { entry } = autosaveOf(this.#app);
    const file = entry?.workID === work.id && entry.saveState.file;
    if (!file || !hasDisk(this.#app)) return undefined;
    const key = JSON.stringify([work.id, file, named]);
    // If this fails the user is asked for the photo, and learns what is wrong on choosing it.
    const served = this.#served.get(key) ?? designPhoto(file.id, named.name)
      .then(async (photo) => photo && (await readPhoto(this.#app.engine, photo)).file).catch(() => undefined);
    this.#served.set(key, served);
    return served;
  }
}

/** @type {WeakMap<App, Reader>} */
const readers = new WeakMap();

/** @param {App} app @returns {Reader} */
export function readerOf(app) {
  const reader = readers.get(app) ?? new Reader(app);
  readers.set(app, reader);
  return reader;
}
