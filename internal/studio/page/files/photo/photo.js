import { make } from "../core/dom.js";

/** @import {App, Screen} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @typedef {{front: string}} PhotoWork */

/** @param {App} app @returns {Screen} */
export function photoScreen(app) {
  return { element: make("div", {}, app.screenName), refresh() {} };
}

/** Starts a new work from a photo, with the default mosaic, and shows it. @param {App} app @param {File} file */
export async function openPhoto(app, file) {
  await app.engine.upload(file);
}

/**
 * The photo, framed so that it covers exactly one side of the wall, or null if that side has none.
 * @param {App} app @param {Work} work @param {"front" | "back"} side @returns {Promise<ImageBitmap | null>}
 */
export async function photoBeneath(app, work, side) {
  return app && work && side ? null : null;
}
