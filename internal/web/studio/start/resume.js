// Decides what a tab shows first: its own work, the file that the command was given, or the start.
import { clearFailure, say } from "../../lib/notices.js";
import { recheckDraft } from "../saving/drafts.js";
import { hasDisk, look, openedFile, place } from "../saving/disk.js";
import { followFile, lookEveryMs } from "../saving/follow.js";
import { autosaveOf } from "../saving/autosave.js";
import { resumeMending } from "./mend.js";
import { openDesign, openFiles, startOn, acceptFiles } from "./open.js";
import { restart } from "../transport/stopped.js";

/** @import {Opened} from "go/server" */
/** @import {App} from "../core/app.js" */

/**
 * While the file has faults and nothing else is open, each new version is tried.
 * @param {App} app @param {Opened} opened @param {string} [tried]
 */
async function openGivenDesign(app, opened, tried = "") {
  const { outcome, id, version, text } = await look({ id: opened.id, version: tried });
  if (outcome === "gone" && !tried) throw new Error(`${opened.name} is no longer there.`);
  if (outcome === "changed" && await openDesign(app, { fileName: opened.name, text }, { file: { id, version } })) return;
  setTimeout(() => {
    if (!app.store.work) openGivenDesign(app, opened, version ?? tried).catch(() => {}); // the server has stopped
  }, lookEveryMs);
}

/** @param {App} app @param {Opened} opened */
async function openGivenFile(app, opened) {
  const autosave = autosaveOf(app);
  const before = autosave.entry;
  await openFiles(app, await openedFile(opened));
  if (autosave.entry && autosave.entry !== before) autosave.update(autosave.entry, { origin: opened.id });
}

/** Goes on with earlier work on the same file, if there is any. @param {App} app @param {Opened} opened */
async function openGiven(app, opened) {
  const autosave = autosaveOf(app);
  const openAnew = () => opened.isDesign ? openGivenDesign(app, opened) : openGivenFile(app, opened);
  const earlier = await autosave.findIdle((listing) => (opened.isDesign ? listing.fileID : listing.origin) === opened.id);
  if (!earlier || !await autosave.reopen(earlier.key)) return openAnew();
  app.go(earlier.screen);
  if (app.isOnGuide) return;
  if (!opened.isDesign) say(`This is your earlier work on ${opened.name}.`, { label: "Start anew", run: openAnew });
  else if (earlier.isUnsaved) say(`Your unsaved changes to ${opened.name} are back.`, { label: "Open the saved file", run: openAnew });
}

/** @param {App} app @returns {Promise<Opened | null>} what the server was started on, which is needed again if it stops */
async function learnPlace(app) {
  const { folder, opened } = await place();
  restart.folder = folder;
  restart.file = () => {
    const file = autosaveOf(app).entry?.saveState.file;
    const isSavedInFolder = file && file.id !== opened?.id;
    return (isSavedInFolder ? app.store.work?.fileName : opened?.path) ?? "";
  };
  restart.done = async () => {
    clearFailure();
    await recheckDraft(app);
    // Requests that failed while the server was stopped are made again.
    if (app.store.work) await app.store.correct(() => ({}));
    else await app.screen?.refresh();
  };
  return opened;
}

/** @param {App} app */
async function openFirstWork(app) {
  const autosave = autosaveOf(app);
  const asked = location.hash;
  const isBack = await autosave.restore();
  const opened = hasDisk(app) ? await learnPlace(app) : null;
  const isAtWork = asked !== "" && asked !== "#start";
  if (opened && isBack && asked) {
    const { file, origin } = autosave.entry?.saveState ?? {};
    if (file?.id === opened.id || origin === opened.id) return;
    say(`This studio was started on ${opened.name}.`, { label: "Open it", run: () => openGiven(app, opened) });
  } else if (opened) {
    await openGiven(app, opened);
    if (isAtWork) history.replaceState(null, "", asked);
  } else if (isAtWork && !isBack) {
    // A tab that is restored after a crash may have only its address.
    const last = await autosave.findIdle(() => true);
    if (last) await autosave.reopen(last.key);
  }
}

/**
 * Asks the browser not to clear what is kept, as Safari does after seven days without a visit.
 * Firefox puts the question to the user, so it waits until there is something to keep.
 * @param {App} app
 */
function askToKeep(app) {
  app.addEventListener("screen", function ask() {
    if (app.screenName === "start") return;
    app.removeEventListener("screen", ask);
    navigator.storage?.persist?.().catch(() => {}); // the work is kept as before
  });
}

/** Brings back the work from before a reload, and from now on keeps every change. @param {App} app */
export async function resume(app) {
  acceptFiles(app);
  askToKeep(app);
  try {
    await openFirstWork(app);
    recheckDraft(app);
  } finally {
    resumeMending(app, startOn);
    if (hasDisk(app)) await followFile(app);
  }
}
