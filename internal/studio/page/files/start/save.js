// Saves the design: to a file under the server, and as a download on the static site.
import { ask } from "../core/controls.js";
import { download } from "../core/dom.js";
import { clearFailure, fail, say } from "../core/notices.js";
import { hasDisk, write } from "./disk.js";
import { takeVersion } from "./follow.js";
import { keeperOf } from "./keep.js";
import { saveUnderName } from "./name.js";
import { stemOf } from "./open.js";

/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {FileState} from "./disk.js" */
/** @import {Entry} from "./keep.js" */
/** @import {Known} from "./name.js" */
/** @typedef {(app: App, entry: Entry, work: Work) => Promise<void>} Way */

/** Saves go one after another, so that each knows the version that the last one wrote. @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @type {Way} */
async function toDownloads(app, entry, { fileName, text }) {
  download(new File([text], fileName, { type: "application/yaml" }));
  if (!entry.papers.file) keeperOf(app).amend(entry, { safeText: text, wasSaved: true });
}

/** @param {App} app @param {Entry} entry @param {Work} work @param {FileState} state */
function noteSaved(app, entry, { fileName, text }, { id, version }) {
  keeperOf(app).amend(entry, { safeText: text, wasSaved: true, isGone: false, file: { id, version } });
  clearFailure();
  say(`Saved ${fileName}.`);
}

/** @param {App} app @param {Entry} entry @param {Work} work @param {string} offered @param {Known} known */
async function toNewFile(app, entry, work, offered, known) {
  const saved = await saveUnderName(offered, work.text, known);
  if (!saved) return;
  if (keeperOf(app).entry === entry) await app.store.rename(saved.name);
  noteSaved(app, entry, { ...work, fileName: saved.name }, saved.state);
}

/** @type {Way} */
function toCopy(app, entry, work) {
  const { file } = entry.papers;
  return toNewFile(app, entry, work, file ? `${stemOf(work.fileName)}-copy.yaml` : work.fileName, { ownID: file?.id });
}

/** @param {App} app @param {Entry} entry @param {Work} work @param {FileState} theirs */
async function settleConflict(app, entry, work, theirs) {
  const answer = await ask(`${work.fileName} has been changed elsewhere`,
    "An editor or another tab has saved it since you opened it, so it has not been replaced. " +
    "Save your work under another name, or go on with the other version; Undo then brings yours back.",
    ["Save mine as a copy", "Take the other version"]);
  if (answer === "Save mine as a copy") await toCopy(app, entry, work);
  else if (answer) await takeVersion(app, entry, theirs, true).catch(fail);
}

/** @type {Way} */
async function toOwnFile(app, entry, work) {
  const { file } = entry.papers;
  const state = file && await write({ ...file, name: work.fileName, text: work.text });
  if (state?.outcome === "saved") noteSaved(app, entry, work, state);
  else if (state?.outcome === "changed") await settleConflict(app, entry, work, state);
  else await toNewFile(app, entry, work, work.fileName, { former: file });
}

/** @returns {Promise<boolean>} */
async function mayLeaveDraftOut() {
  const answer = await ask("The YAML has faults",
    "What you are typing cannot be saved until they are mended. You can save the design as it was before; your typing stays here.",
    ["Go on editing", "Save without it"]);
  return answer === "Save without it";
}

/** @param {App} app @param {Way} way @returns {Promise<unknown>} */
function saveBy(app, way) {
  saving = saving.then(async () => {
    const work = await app.store.settled();
    const { entry } = keeperOf(app);
    if (!work || !entry || work.draft !== undefined && !await mayLeaveDraftOut()) return;
    await way(app, entry, work);
  }).catch((error) => fail(error, { label: "Download the design", run: () => downloadDesign(app) }));
  return saving;
}

/** @param {App} app */
export async function saveDesign(app) {
  await saveBy(app, hasDisk(app) ? toOwnFile : toDownloads);
}

/** Only under the server. @param {App} app */
export async function saveDesignAs(app) {
  await saveBy(app, toCopy);
}

/** @param {App} app */
export async function downloadDesign(app) {
  await saveBy(app, toDownloads);
}
