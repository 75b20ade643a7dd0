// Downloads guides.
import { download } from "../../lib/dom.js";
import { say, task } from "../../lib/notices.js";
import { autosaveOf } from "../saving/autosave.js";
import { orderOf } from "./choices.js";
import { orderSoFar } from "./so-far.js";
import { guideFileOf, noteUse } from "./used-guides.js";

/** @import {BuildFormat, BuildRequest} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {Entry} from "../saving/autosave.js" */

/** The files that are being made, so that a second press gives no second download. @type {Set<string>} */
const underWay = new Set();

/**
 * Only a plan that the screen can show is noted, since a larger one would fill the browser's storage.
 * @param {App} app @param {Entry} entry @param {Work} work @param {BuildRequest} order
 */
async function noteSaved(app, entry, work, order) {
  const { obstacles } = await app.engine.call("build.options", orderOf(work));
  if (!obstacles.html && !obstacles.json) noteUse(app, entry, work, await guideFileOf(app, order), { use: "saved" });
}

/**
 * Makes the guide with the choices of the Build screen, and downloads it. It is of the work as it is now, whatever is edited meanwhile.
 * @param {App} app @param {BuildFormat} format
 */
export async function saveGuide(app, format) {
  const work = await app.store.settled();
  const { entry } = autosaveOf(app);
  if (!work) return;
  const key = JSON.stringify({ ...orderOf(work), format });
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    const { order, file } = await task("Making the guide", async (watch) => {
      const { order } = format === "sheet" ? { order: orderOf(work) } : await orderSoFar(app, work, watch.signal);
      return { order, file: await app.engine.file("build.file", { ...order, format }, watch) };
    });
    try {
      if (entry && format !== "sheet") await noteSaved(app, entry, work, order);
    } finally {
      download(file);
    }
    const now = app.store.work;
    const isStale = now?.id === work.id && JSON.stringify({ ...orderOf(now), format }) !== key;
    say(isStale ? `Saved ${file.name}, without the changes that you made meanwhile.` : `Saved ${file.name}`);
  } finally {
    underWay.delete(key);
  }
}
