/** @import {App} from "../core/app.js" */

/** Brings back the work from before a reload, and from now on keeps every change. @param {App} app */
export async function resume(app) {
  await app.store.settled();
}
