import { button } from "../core/controls.js";
import { download } from "../core/dom.js";

/** @import {App} from "../core/app.js" */

/** @param {App} app */
export async function saveDesign(app) {
  const work = await app.store.settled();
  if (work) download(new File([work.text], work.fileName));
}

/** @param {App} app @returns {HTMLElement} */
export function saveButton(app) {
  return button("Save", () => saveDesign(app));
}
