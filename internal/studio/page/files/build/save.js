// Downloads guides.
import { download } from "../core/dom.js";
import { say, task } from "../core/notices.js";
import { orderOf } from "./choices.js";

/** @import {App} from "../core/app.js" */
/** @import {Format} from "./choices.js" */

/** The files that are being made, so that a second press gives no second download. @type {Set<string>} */
const underWay = new Set();

/**
 * Makes the guide with the choices of the Build screen, and downloads it. It is of the work as it is now, whatever is edited meanwhile.
 * @param {App} app @param {Format} format
 */
export async function saveGuide(app, format) {
  const work = await app.store.settled();
  if (!work) return;
  const order = { ...orderOf(work), format };
  const key = JSON.stringify(order);
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    const file = await task("Making the guide", (watch) => app.engine.file("guide", order, watch));
    download(file);
    const now = app.store.work;
    const isStale = now?.id === work.id && JSON.stringify({ ...orderOf(now), format }) !== key;
    say(isStale ? `Saved ${file.name}, without the changes that you made meanwhile.` : `Saved ${file.name}`);
  } finally {
    underWay.delete(key);
  }
}
