import { make } from "../core/dom.js";

/** @import {App, Screen} from "../core/app.js" */

/** @param {App} app @returns {Screen} */
export function buildScreen(app) {
  return { element: make("div", {}, app.screenName), refresh() {} };
}

/** Makes the guide with the choices of the Build screen, and downloads it. @param {App} app @param {"pdf" | "html"} format */
export async function saveGuide(app, format) {
  await app.engine.file("guide", { format });
}
