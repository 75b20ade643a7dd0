import { make } from "../core/dom.js";

/** @import {App} from "../core/app.js" */
/** @import {Brush, Surface} from "../paint/surface.js" */

/** The design in 3D, to turn, to paint on, and to add and remove cubes. @param {App} app @param {Brush} brush @returns {Surface} */
export function solidView(app, brush) {
  return { element: make("div", {}, app.screenName), refresh() {}, wet() {}, leave: brush.cancel, picture: async () => new Blob() };
}
