// Says which uploaded files a work must keep.

/** @import {Engine} from "../../lib/engine.js" */
/** @import {Work} from "./store.js" */

/** @param {Pick<Work, "build">} work @returns {(string | undefined)[]} */
function guidesOf({ build }) {
  return [build?.old?.upload, build?.given?.upload];
}

/** @param {Pick<Work, "uploads" | "build">} work @returns {string[]} the ids of its photos */
export function photosOf(work) {
  return Object.keys(work.uploads ?? {}).filter((id) => !guidesOf(work).includes(id));
}

/** @param {Engine} engine @param {Pick<Work, "photo" | "build">} work @returns {Record<string, Blob>} its photos and its guides */
export function uploadsOf(engine, { photo, build }) {
  const needed = [photo?.settings.photoUpload, photo?.settings.backUpload, ...guidesOf({ build })];
  return Object.fromEntries([...engine.uploads].filter(([id]) => needed.includes(id)));
}
