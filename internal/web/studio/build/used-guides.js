// Notes each plan that a work's cubes may have been built from: one that was opened, saved or ticked off.
// Its guide is kept whole, since the design, the options and the next release may all give other turns.
import { autosaveOf } from "../saving/autosave.js";
import { aboutTurns } from "./choices.js";

/** @import {BuildGuideFile, BuildRequest} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {Entry, UsedGuide} from "../saving/autosave.js" */

/** How many of a work's guides are kept, besides those with ticks. */
const maxUnticked = 12;

/** @type {Promise<unknown>} */
let noting = Promise.resolve();

/** Waits until the ticks so far have been noted. @param {Promise<unknown>} [more] a note that is under way */
export function allNoted(more) {
  return noting = Promise.allSettled([noting, more]).then(() => {});
}

/** @param {App} app @param {BuildRequest} order @returns {Promise<BuildGuideFile>} the guide that Build shows for it */
export async function guideFileOf({ engine }, order) {
  if (order.choices.given) return order.choices.given;
  const file = await engine.file("build.file", { ...order, format: "json" });
  return { name: file.name, upload: await engine.upload(file) };
}

/** @param {App} app @param {Entry} entry @param {Work} work @param {BuildGuideFile} file @param {Partial<UsedGuide>} news */
export function noteUse(app, entry, work, file, news) {
  const earlier = entry.saveState.guides ?? [];
  const same = earlier.find((used) => used.file.upload === file.upload);
  if (news.ticks && news.ticks.done === same?.ticks?.done && JSON.stringify(news.followed) === JSON.stringify(same.followed)) return;
  /** @type {UsedGuide} */
  const latest = { use: "begun", ...same, file, about: work.build?.given ? [] : aboutTurns(work.build ?? {}), time: Date.now(), ...news };
  let unticked = 0;
  const guides = [latest, ...earlier.filter((used) => used !== same)]
    .filter(({ ticks, followed }) => ticks?.done || followed || ++unticked <= maxUnticked);
  autosaveOf(app).update(entry, { guides });
}

/** @param {App} app @returns {Promise<(UsedGuide & {label: string})[]>} by work, the newest first, and in each the most ticks first */
export async function usedGuides(app) {
  /** @param {UsedGuide} used */
  const done = ({ ticks }) => ticks?.done ?? 0;
  return (await autosaveOf(app).listings()).flatMap(({ fileName, guides = [] }) => [...guides].sort((a, b) => done(b) - done(a)).map((used) => {
    const { about, time, use, ticks } = used;
    const how = ticks?.done ? `${ticks.done.toLocaleString("en")} of ${ticks.total.toLocaleString("en")} ticked off` : use;
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return { ...used, label: [fileName, ...about, `${how} ${when}`].join(" · ") };
  }));
}
