// Says which uploaded files a work must keep.

/** @import {Engine} from "../../lib/engine.js" */
/** @import {Work} from "./store.js" */

/** @param {Pick<Work, "photos">} work @returns {string[]} the ids of its photos */
export function photosOf({ photos = {} }) {
  return Object.values(photos).map(({ id }) => id);
}

/** @param {Engine} engine @param {Pick<Work, "photos" | "model" | "build">} work @returns {Record<string, Blob>} its photos, its model and its guides */
export function uploadsOf(engine, work) {
  const needed = [...photosOf(work), work.model?.request.upload, work.build?.old?.upload, work.build?.given?.upload];
  return Object.fromEntries([...engine.uploads].filter(([id]) => needed.includes(id)));
}
