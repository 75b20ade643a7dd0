// Stores works in the browser's database. A work has a small listing, a body with its
// undo history, and a picture. Uploads are stored once, for as long as any listing names them.
import { newID } from "../../lib/dom.js";
import { listedPhotos } from "./upgrade.js";

/** @import {ScreenName} from "../core/app.js" */
/** @import {Step, Work} from "../core/store.js" */
/** @import {SaveState} from "./autosave.js" */
/**
 * @typedef {object} Listing
 * @property {string} key
 * @property {string} revision is new with each write
 * @property {number} time
 * @property {string} fileName
 * @property {ScreenName} screen where it was left
 * @property {boolean} isUnsaved
 * @property {boolean} isUntouched
 * @property {string} [origin] as in SaveState
 * @property {string} [fileID] the file that it is saved to
 * @property {SaveState["guides"]} [guides]
 * @property {string[]} uploads all that it names, also in its steps of undo
 * @property {string[]} [photos] those that it is made from. Earlier releases did not list them.
 *
 * @typedef {{work: Work, past: Step[], future: Step[], saveState: SaveState}} Body
 * @typedef {Omit<Work, "uploads"> & {uploadIDs?: string[]}} StoredWork
 * @typedef {{work: StoredWork, label: string}} StoredStep
 * @typedef {{work: StoredWork, past: StoredStep[], future: StoredStep[], papers: SaveState}} StoredBody Users' browsers hold these keys.
 * @typedef {{type: string, bytes: ArrayBuffer}} Packed A file as it is stored, since WebKit's private windows refuse Blobs.
 * @typedef {{listings: IDBObjectStore, bodies: IDBObjectStore, pictures: IDBObjectStore, uploads: IDBObjectStore}} Tables
 */

/** How many works are kept that have nothing unsaved and no ticks, and no only copy of a photo. */
export const maxSpare = 24;
const tableNames = ["cards", "bodies", "pictures", "uploads"];

/** @param {Listing} listing @returns {boolean} if so, the work may hold the only record of how real cubes are turned */
export function hasTicks({ guides = [] }) {
  return guides.some(({ ticks }) => ticks?.done);
}

/** @param {Listing} listing @param {Listing[]} all @returns {boolean} whether it has a photo that no other work has */
export function hasOnlyCopy(listing, all) {
  const others = new Set(all.filter(({ key }) => key !== listing.key).flatMap(listedPhotos));
  return listedPhotos(listing).some((id) => !others.has(id));
}

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Blob} file @returns {Promise<Packed>} */
async function packed(file) {
  return { type: file.type, bytes: await file.arrayBuffer() };
}

/** Earlier releases stored the Blob itself. @param {Packed | Blob} stored @returns {Blob} */
function unpacked(stored) {
  return stored instanceof Blob ? stored : new Blob([stored.bytes], { type: stored.type });
}

/** @param {Work} work @returns {StoredWork} with its uploads by name only */
function withoutFiles({ uploads, ...rest }) {
  return uploads ? { ...rest, uploadIDs: Object.keys(uploads) } : rest;
}

/** @param {StoredWork} work @param {Map<string, Blob>} files @returns {Work} */
function withFiles({ uploadIDs, ...rest }, files) {
  if (!uploadIDs) return rest;
  return { ...rest, uploads: Object.fromEntries([...files].filter(([id]) => uploadIDs.includes(id))) };
}

/** Removes works, and then the uploads that no other needs. @param {Tables} tables @param {string[]} keys */
async function removeWorks({ listings, bodies, pictures, uploads }, keys) {
  for (const key of keys) [listings, bodies, pictures].forEach((table) => table.delete(key));
  /** @type {Listing[]} */
  const left = await answerTo(listings.getAll());
  const needed = new Set(left.flatMap((listing) => listing.uploads));
  for (const id of await answerTo(uploads.getAllKeys())) if (!needed.has(String(id))) uploads.delete(id);
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @returns {Promise<Listing[]>} the newest first */
  async listings() {
    /** @type {Listing[]} */
    const listings = await this.#within("readonly", (tables) => answerTo(tables.listings.getAll()));
    return listings.sort((a, b) => b.time - a.time);
  }

  /**
   * @param {string} key @param {StoredBody} [newer] stands in for the stored body
   * @returns {Promise<{listing?: Listing, body: Body} | null>}
   */
  read(key, newer) {
    return this.#within("readonly", async ({ listings, bodies, uploads }) => {
      /** @type {[Listing | undefined, StoredBody | undefined]} */
      const [listing, stored] = await Promise.all([answerTo(listings.get(key)), newer ?? answerTo(bodies.get(key))]);
      if (!stored) return null;
      /** @type {Map<string, Blob>} */
      const files = new Map();
      for (const id of new Set([stored, ...stored.past, ...stored.future].flatMap(({ work }) => work.uploadIDs ?? []))) {
        const file = await answerTo(uploads.get(id));
        if (file) files.set(id, unpacked(file));
      }
      /** @param {StoredStep} step */
      const step = ({ work, label }) => ({ work: withFiles(work, files), label });
      const { work, past, future, papers: saveState } = stored;
      return { listing, body: { work: withFiles(work, files), past: past.map(step), future: future.map(step), saveState } };
    });
  }

  /** @param {string} id @returns {Promise<Blob | undefined>} */
  async upload(id) {
    const stored = await this.#within("readonly", ({ uploads }) => answerTo(uploads.get(id)));
    return stored && unpacked(stored);
  }

  /** @returns {Promise<string[]>} */
  async uploadIDs() {
    return (await this.#within("readonly", ({ uploads }) => answerTo(uploads.getAllKeys()))).map(String);
  }

  /** @param {string} key @returns {Promise<StoredWork>} */
  async storedWork(key) {
    return (await this.#within("readonly", ({ bodies }) => answerTo(bodies.get(key)))).work;
  }

  /**
   * Writes over the listing's revision. If another tab has written since, the work gets a key of its own.
   * @param {Listing} label @param {Body} body @returns {Promise<Listing>} the listing as it was stored
   */
  async write(label, body) {
    const files = new Map([body, ...body.past, ...body.future].flatMap(({ work }) => Object.entries(work.uploads ?? {})));
    /** @type {Map<string, Packed>} */
    const ready = new Map();
    // A transaction cannot wait for a file to be read. One that lacks files returns them, and is begun again once they are read.
    for (;;) {
      const outcome = await this.#within("readwrite", async (tables) => {
        /** @type {[Listing | undefined, IDBValidKey[]]} */
        const [old, held] = await Promise.all([answerTo(tables.listings.get(label.key)), answerTo(tables.uploads.getAllKeys())]);
        const lacking = [...files].filter(([id]) => !held.includes(id) && !ready.has(id));
        if (lacking.length > 0) return lacking;
        for (const [id, file] of ready) tables.uploads.put(file, id);
        const key = old && old.revision !== label.revision ? newID() : label.key;
        const listing = { ...label, key, revision: newID(), uploads: [...label.uploads, ...files.keys()] };
        tables.listings.put(listing, key);
        tables.bodies.put(storedBody(body), key);
        return listing;
      });
      if (!Array.isArray(outcome)) return outcome;
      for (const [id, file] of outcome) ready.set(id, await packed(file));
    }
  }

  /** Stores an upload ahead of the work that will name it. @param {string} id @param {Blob} file @returns {Promise<void>} */
  async putUpload(id, file) {
    const stored = await packed(file);
    await this.#within("readwrite", async ({ uploads }) => {
      if (!await answerTo(uploads.count(id))) uploads.put(stored, id);
    });
  }

  /** @param {string} key @returns {Promise<void>} */
  remove(key) {
    return this.#within("readwrite", (tables) => removeWorks(tables, [key]));
  }

  /**
   * Drops the oldest works past the limit, of those that hold nothing that would be lost.
   * @param {Set<string>} inUse keys that stay
   * @returns {Promise<void>}
   */
  prune(inUse) {
    return this.#within("readwrite", async (tables) => {
      /** @type {Listing[]} */
      const listings = await answerTo(tables.listings.getAll());
      // Of the works that share a photo, the newest keeps it.
      const spare = listings.sort((a, b) => b.time - a.time)
        .filter((listing, i) => !listing.isUnsaved && !hasTicks(listing) && !hasOnlyCopy(listing, listings.slice(0, i)));
      await removeWorks(tables, spare.slice(maxSpare).map(({ key }) => key).filter((key) => !inUse.has(key)));
    });
  }

  /** @param {Listing} listing @returns {Promise<Blob | null>} */
  async picture({ key, revision }) {
    const stored = await this.#within("readonly", ({ pictures }) => answerTo(pictures.get(key)));
    return stored?.revision === revision ? unpacked(stored.picture) : null;
  }

  /** @param {Listing} listing @param {Blob} picture @returns {Promise<void>} */
  async putPicture({ key, revision }, picture) {
    const stored = { revision, picture: await packed(picture) };
    await this.#within("readwrite", async ({ listings, pictures }) => {
      if (await answerTo(listings.count(key))) pictures.put(stored, key);
    });
  }

  async #connect() {
    const request = indexedDB.open("cubeloom-studio", 1);
    request.onupgradeneeded = () => tableNames.forEach((name) => request.result.createObjectStore(name));
    const database = await answerTo(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = null;
    };
    return database;
  }

  /**
   * Does all of an action or none of it. The action may wait for nothing but its own requests.
   * @template Result @param {IDBTransactionMode} mode @param {(tables: Tables) => Promise<Result>} action @returns {Promise<Result>}
   */
  async #within(mode, action) {
    /** @type {IDBTransaction} */
    let transaction;
    try {
      transaction = (await (this.#database ??= this.#connect())).transaction(tableNames, mode);
    } catch (error) {
      this.#database = null;
      throw error;
    }
    const [listings, bodies, pictures, uploads] = tableNames.map((name) => transaction.objectStore(name));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = action({ listings, bodies, pictures, uploads }).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([done, ended]))[0];
  }
}

/** @param {Body} body @returns {StoredBody} */
export function storedBody({ work, past, future, saveState }) {
  /** @param {Step} step */
  const step = ({ work, label }) => ({ work: withoutFiles(work), label });
  return { work: withoutFiles(work), past: past.map(step), future: future.map(step), papers: saveState };
}
