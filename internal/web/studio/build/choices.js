// The choices of the Build screen, which are part of the work. If a guide is "given", the work is that guide, and its text is empty.
import { capital } from "../../lib/dom.js";
import { sourceOf } from "../core/store.js";
import { uploadsOf } from "../core/uploads.js";

/** @import {BuildChoices, BuildRequest} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */

/** @param {Work} work @returns {BuildRequest} */
export function orderOf(work) {
  return { ...sourceOf(work), choices: work.build ?? {} };
}

/** @param {App} app @param {string} label for Undo @param {BuildChoices} changes @returns {Promise<void>} */
export function choose(app, label, changes) {
  return app.store.change(label, (work) => {
    const build = { ...work.build, ...changes };
    if (JSON.stringify(build) === JSON.stringify(work.build ?? {})) return null;
    return { build, uploads: uploadsOf(app.engine, { ...work, build }), draft: work.draft };
  });
}

/** Sets the ticks so far aside, for cubes that are again as the other choices say. @param {App} app */
export function startAfresh(app) {
  return choose(app, "starting afresh", { attempt: Date.now() });
}

/** @param {BuildChoices} choices @returns {string[]} a few words for each that changes the turns */
export function aboutTurns({ old, beginner, quick, avoid }) {
  return [old && `from ${old.name}`, beginner && "for beginners", avoid && `never the ${avoid} face`, quick && "quick"]
    .flatMap((words) => words ? [words] : []);
}

/** @param {BuildChoices} choices @param {boolean} goesOn from ticks @returns {string[]} a few words for each that changes the turns or the pages */
export function briefly({ given, old, scrambled, builders = 1, letterPaper, blackAndWhite, ...turning }, goesOn) {
  const start = goesOn ? "your ticks" : old?.name ?? (scrambled ? "scrambled cubes" : "solved cubes");
  return [
    given ? `The turns of ${given.name}` : `From ${start}`,
    builders > 1 && `${builders} builders`,
    ...scrambled ? [] : aboutTurns(turning),
    letterPaper ? "Letter paper" : "A4 paper",
    blackAndWhite && "black and white",
  ].flatMap((words) => words ? [words] : []);
}

/** @param {string} message as Go writes one @returns {string} */
export function sentence(message) {
  if (message.includes("\n")) return message; // it quotes a file
  const startsWithFileName = /^\S*[.:]/.test(message);
  return (startsWithFileName ? message : capital(message)).replace(/\.?$/, ".");
}
