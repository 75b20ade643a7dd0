// Keeps every change in the browser, so that a reload or a crash loses nothing.
import { newID } from "../../lib/dom.js";
import { warn } from "../../lib/notices.js";
import { photosOf } from "../core/uploads.js";
import { storedBody, Database } from "./database.js";
import { bookmark, claim, claimed, setBookmark } from "./tabs.js";
import { upgraded } from "./upgrade.js";

/** @import {BuildGuideFile} from "go/studio" */
/** @import {App, ScreenName} from "../core/app.js" */
/** @import {Step, Work} from "../core/store.js" */
/** @import {Body, Listing} from "./database.js" */
/**
 * @typedef {object} SaveState Where a work comes from and is saved. Undo leaves this alone.
 * @property {string | null} safeText the text that also exists outside the browser
 * @property {boolean} [wasSaved] whether the user saved that text
 * @property {{id: string, version: string}} [file] the server's file that has that text
 * @property {number} [fileChanges] the work's fileChanges when it last matched that file
 * @property {boolean} [isGone] whether that file has been deleted since
 * @property {string} [origin] the example, the photo or the guide that it was started from
 * @property {UsedGuide[]} [guides] the guides that its cubes may have been built from, the latest first
 *
 * @typedef {object} UsedGuide
 * @property {BuildGuideFile} file
 * @property {string[]} about the choices that set its turns apart
 * @property {number} time when it was last used
 * @property {"opened" | "saved" | "begun"} use
 * @property {{done: number, total: number}} [ticks] in cubes
 * @property {Followed} [followed] if cubes were turned by it in this work
 *
 * @typedef {object} Followed How a guide was followed.
 * @property {string} wall names the real cubes that were turned
 * @property {number} revision counts the guides that this wall was worked on from before
 * @property {boolean} isRevised whether it started from their ticks
 * @property {string} job the ID of its job, with so many builders
 * @property {boolean} [asFirstRelease] whether its turns are those that the first release found
 * @property {number} builders
 * @property {string} ticks the ID under which its ticks are stored
 *
 * @typedef {object} Entry A work's place in the database.
 * @property {string} key
 * @property {string} revision
 * @property {string} workID
 * @property {SaveState} saveState
 * @property {ScreenName} screen
 * @property {Promise<(() => void) | null>} lock
 */

/** Undo survives a reload for so many steps each way, or fewer if their texts are long. */
const keptSteps = 30;
const keptLetters = 2_000_000;

/** @param {Step[]} steps @returns {Step[]} */
function latest(steps) {
  let letters = 0;
  const nearestFirst = steps.slice(-keptSteps).reverse();
  return nearestFirst.filter(({ work }) => (letters += work.text.length) <= keptLetters).reverse();
}

/** @param {Work} work @param {SaveState} saveState @returns {boolean} */
export function hasChanges(work, saveState) {
  return work.text !== saveState.safeText || work.draft !== undefined;
}

/** @param {Work} work @param {SaveState} saveState @returns {boolean} */
export function isUnsaved(work, saveState) {
  return hasChanges(work, saveState) || Boolean(saveState.isGone);
}

/** @param {Entry} entry @param {Body} body @returns {Listing} */
function listingOf({ key, revision, screen }, { work, saveState, past, future }) {
  return {
    key, revision, screen, time: Date.now(), fileName: work.fileName, origin: saveState.origin, fileID: saveState.file?.id,
    guides: saveState.guides, uploads: saveState.guides?.map(({ file }) => file.upload) ?? [], photos: photosOf(work),
    isUnsaved: isUnsaved(work, saveState),
    isUntouched: !hasChanges(work, saveState) && !saveState.wasSaved && past.length + future.length === 0,
  };
}

/** @param {Work} work @param {SaveState} saveState @returns {Entry} */
function newEntry(work, saveState) {
  const key = newID();
  return { key, revision: "", workID: work.id, saveState, screen: work.photos ? "photo" : "paint", lock: claim(key) };
}

/** Fires "change" when the work or its save state has changed, and when writing fails or works again. */
export class Autosave extends EventTarget {
  database = new Database();
  /** @type {Entry | null} */
  entry = null;
  /** Whether the browser refused the last write. */
  isFailing = false;
  #app;
  /** The entries of works that are on their way into the store. @type {WeakMap<Work, Entry>} */
  #arriving = new WeakMap();
  /** @type {Map<Entry, Body>} */
  #unwritten = new Map();
  /** @type {Promise<void>} */
  #writing = Promise.resolve();
  #dismissWarning = () => {};

  /** @param {App} app */
  constructor(app) {
    super();
    this.#app = app;
    app.store.addEventListener("change", () => this.#follow());
    // The bookmark cannot hold a photo, so that is stored before any work names it. If this fails, the work's write tries again.
    app.engine.keepUpload = (id, file) => {
      this.#writing = this.#writing.then(() => this.database.putUpload(id, file)).catch(() => {});
      return this.#writing;
    };
    app.addEventListener("screen", () => {
      if (!this.entry || !app.isAtWork || app.screenName === this.entry.screen) return;
      this.entry.screen = app.screenName;
      this.#keep();
    });
    // The database may not finish a write as the page goes, but the tab's own storage does.
    addEventListener("pagehide", () => {
      const body = this.entry && this.#unwritten.get(this.entry);
      if (this.entry && body) setBookmark({ key: this.entry.key, unwritten: storedBody(body), time: Date.now() });
    });
    addEventListener("beforeunload", (event) => {
      if (this.isFailing && [...this.#unwritten.values()].some(({ work, saveState }) => isUnsaved(work, saveState))) event.preventDefault();
    });
  }

  /** Starts on a new work. @param {Work} work @param {SaveState} saveState @returns {Promise<void>} */
  begin(work, saveState) {
    this.#arriving.set(work, newEntry(work, saveState));
    return this.#app.store.open(work);
  }

  /** Changes the save state of a work, which need no longer be the open one. @param {Entry} entry @param {Partial<SaveState>} changes */
  update(entry, changes) {
    entry.saveState = { ...entry.saveState, ...changes };
    if (entry === this.entry) this.#keep();
  }

  /** Brings back this tab's work from before a reload. @returns {Promise<boolean>} whether there was one */
  async restore() {
    const mark = bookmark();
    if (!mark) return false;
    const lock = await claim(mark.key, true);
    const found = await this.database.read(mark.key, mark.unwritten).catch(() => null);
    // If another tab has gone on with the work since this one left it unwritten, each keeps its own.
    const isOvertaken = (found?.listing?.time ?? 0) > (mark.time ?? Infinity);
    if (isOvertaken) lock?.();
    return this.#enter(mark.key, isOvertaken ? null : lock, found);
  }

  /** Opens a kept work, or a copy if another tab has it. @param {string} key @returns {Promise<boolean>} whether it is there */
  async reopen(key) {
    if (key === this.entry?.key) return true;
    await this.#writing;
    const [entry, body] = [...this.#unwritten].find(([entry]) => entry.key === key) ?? [];
    const lock = await claim(key);
    if (!entry || !body) return this.#enter(key, lock, await this.database.read(key));
    this.#unwritten.delete(entry);
    return this.#enter(key, lock, { listing: listingOf(entry, body), body });
  }

  /** @returns {Promise<Listing[]>} the works, the newest first, with any that the browser has refused to keep */
  async listings() {
    await this.#writing;
    const refused = [...this.#unwritten].map(([entry, body]) => listingOf(entry, body)).reverse();
    const kept = await this.database.listings().catch(() => []);
    return [...refused, ...kept.filter((listing) => !refused.some(({ key }) => key === listing.key))];
  }

  /** @param {(listing: Listing) => boolean} isWanted @returns {Promise<Listing | undefined>} the open one, or the newest in no other tab */
  async findIdle(isWanted) {
    const [listings, inUse] = await Promise.all([this.listings(), claimed()]);
    const wanted = listings.filter(isWanted);
    return wanted.find(({ key }) => key === this.entry?.key) ?? wanted.find(({ key }) => !inUse.has(key));
  }

  /** @param {string} id @returns {Promise<Blob>} an upload of any kept work, which the engine can then ask for */
  async upload(id) {
    const { uploads } = this.#app.engine;
    const file = uploads.get(id) ?? await this.database.upload(id);
    if (!file) throw new Error("That work has been deleted in another tab.");
    uploads.set(id, file);
    return file;
  }

  /** @param {string} start of an id @returns {Promise<string | undefined>} an upload of this tab or of any kept work, which the engine can then ask for */
  async findUpload(start) {
    const matches = (/** @type {string} */ id) => id.startsWith(start);
    const id = [...this.#app.engine.uploads.keys()].find(matches) ?? (await this.database.uploadIDs().catch(() => [])).find(matches);
    return id && this.upload(id).then(() => id, () => undefined);
  }

  /** Deletes a work. If it is the open one, it is stored again at its next change. @param {string} key */
  async forget(key) {
    await this.#writing;
    const refused = [...this.#unwritten.keys()].find((entry) => entry.key === key);
    if (refused) this.#unwritten.delete(refused);
    if (!refused || refused.revision) await this.database.remove(key);
    if (key === this.entry?.key) setBookmark(null);
    this.#writing = this.#writing.then(() => this.#write());
  }

  /**
   * @param {string} key @param {(() => void) | null} lock @param {{listing?: Listing, body: Body} | null} found
   * @returns {Promise<boolean>}
   */
  async #enter(key, lock, found) {
    if (!found) {
      lock?.();
      return false;
    }
    const { listing, body } = found;
    const { work, past, future, saveState } = await upgraded(this.#app.engine, body).catch((error) => {
      lock?.();
      throw error;
    });
    const screen = listing?.screen ?? "paint";
    this.#arriving.set(work, lock
      ? { key, revision: listing?.revision ?? "", workID: work.id, saveState, screen, lock: Promise.resolve(lock) }
      : { ...newEntry(work, saveState), screen });
    await this.#app.store.open(work, { past, future });
    return true;
  }

  #follow() {
    const { work } = this.#app.store;
    if (!work) return;
    const left = this.entry;
    const arrived = this.#arriving.get(work);
    this.#arriving.delete(work);
    if (arrived || work.id !== left?.workID) this.entry = arrived ?? newEntry(work, { safeText: null });
    this.#keep();
    if (this.entry === left) return;
    this.#writing = this.#writing.then(async () => {
      (await left?.lock)?.();
      await this.database.prune(await claimed()).catch(() => {}); // if the database fails, the next write reports it
    });
  }

  #keep() {
    const { work, past, future } = this.#app.store;
    if (!work || !this.entry) return;
    this.#unwritten.set(this.entry, { work, past: latest(past), future: latest(future), saveState: this.entry.saveState });
    setBookmark({ key: this.entry.key });
    this.#writing = this.#writing.then(() => this.#write());
    this.dispatchEvent(new Event("change"));
  }

  /** Of changes that come faster than they can be written, only the last is. One that fails is tried again with the next. */
  async #write() {
    if (this.#unwritten.size === 0) return;
    /** @type {{cause: unknown} | null} */
    let failure = null;
    for (const [entry, body] of [...this.#unwritten]) {
      try {
        await this.#writeOne(entry, body);
        if (this.#unwritten.get(entry) === body) this.#unwritten.delete(entry);
      } catch (cause) {
        failure = { cause };
      }
    }
    if (Boolean(failure) === this.isFailing) return;
    this.isFailing = Boolean(failure);
    if (failure) this.#dismissWarning = warn(explain(failure.cause));
    else this.#dismissWarning();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Entry} entry @param {Body} body */
  async #writeOne(entry, body) {
    const listing = await this.database.write(listingOf(entry, body), body);
    entry.revision = listing.revision;
    if (listing.key === entry.key) return;
    entry.lock.then((release) => release?.());
    Object.assign(entry, { key: listing.key, lock: claim(listing.key) });
    if (entry === this.entry) setBookmark({ key: listing.key });
  }
}

/** @param {unknown} cause @returns {string} */
function explain(cause) {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  return isFull
    ? "This browser's storage is full, so your changes would not survive a reload. Save the design, or delete some recent work."
    : "This browser does not let the studio keep your work, so it would not survive a reload. Save the design before you leave.";
}

/** @type {WeakMap<App, Autosave>} */
const autosaves = new WeakMap();

/** @param {App} app @returns {Autosave} */
export function autosaveOf(app) {
  const autosave = autosaves.get(app) ?? new Autosave(app);
  autosaves.set(app, autosave);
  return autosave;
}
