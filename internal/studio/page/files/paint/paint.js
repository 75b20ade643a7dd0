import { make } from "../core/dom.js";

/** @import {App, Screen} from "../core/app.js" */

/** @param {App} app @returns {Screen} */
export function paintScreen(app) {
  return { element: make("div", {}, app.screenName), refresh() {} };
}
