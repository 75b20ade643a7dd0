import { make } from "../core/dom.js";

/** @import {Screen} from "../core/app.js" */
/** @import {Host} from "../play/alone.js" */

/** @param {Host<unknown>} host @returns {Screen} */
export function puzzleScreen(host) {
  return { element: make("div", {}, JSON.stringify(host.given)), refresh() {}, help: () => [] };
}
