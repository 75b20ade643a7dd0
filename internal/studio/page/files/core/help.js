// Explains the turns, mirror cubes and the keys.
import { facts, sheet } from "./controls.js";
import { make } from "./dom.js";

/** @import {App} from "./app.js" */

/** @type {[string, string][]} */
const turns = [
  ["R L U D F B", "the right, left, up, down, front and back side"],
  ["R", "a quarter turn, clockwise as if you faced that side"],
  ["U'", "a quarter turn the other way"],
  ["F2", "a half turn"],
];

const mirrorCubes = "A mirror cube has the colors of a standard cube as a mirror shows them: two opposite colors have " +
  "changed places. Some patterns can be made on no other. To get one, swap all nine stickers of one side with those of " +
  "the opposite side. A parity pair is a place that takes only a mirror cube, with one that takes only a standard cube.";

/** @param {App} app */
export function showHelp(app) {
  const control = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  /** @type {[string, string][]} */
  const everywhere = [[`${control} Z`, "undo"], [`${control} Shift Z`, "redo"], [`${control} S`, "save the design"], ["?", "this help"]];
  sheet("Help",
    make("h3", {}, "Keys"), facts([...app.screen?.keys ?? [], ...everywhere]),
    make("h3", {}, "Turns"), facts(turns),
    make("h3", {}, "Mirror cubes"), make("p", {}, mirrorCubes));
}
