// Opens what the user brings: a file that is picked, dropped or pasted, or pasted text.
import { noteUse } from "../build/used-guides.js";
import { pickFile } from "../../lib/controls.js";
import { isTaken, make, newID } from "../../lib/dom.js";
import { Latest, Refusal } from "../../lib/engine.js";
import { say, task } from "../../lib/notices.js";
import { isModel, openModel, refuseOtherModel } from "../model/open.js";
import { openPhoto } from "../photo/photo.js";
import { isAwaited } from "../photo/receiver.js";
import { stemOf } from "../core/store.js";
import { uploadsOf } from "../core/uploads.js";
import { autosaveOf } from "../saving/autosave.js";
import { offerMending } from "./mend.js";

/** @import {BuildGuideFile, Source} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {SaveState} from "../saving/autosave.js" */

/** The engine's startHeadBytes. */
const headBytes = 512;

const opening = new Latest();

/** @param {Blob} content @returns {Promise<string>} as JSON carries bytes */
function base64(content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("This cannot be read. Choose one file, not a folder."));
    reader.readAsDataURL(content);
  });
}

/** Starts on a design that is known to have no faults. @param {App} app @param {Source} source @param {Partial<SaveState>} [saveState] */
export async function startOn(app, { fileName, text }, saveState = {}) {
  const signal = opening.next();
  // The user does not have the photo of an example.
  const isMosaic = !saveState.origin && await app.engine.call("photo.isMosaic", { fileName, text }, { signal });
  const name = saveState.file || /\.ya?ml$/i.test(fileName) ? fileName : `${stemOf(fileName)}.yaml`;
  await autosaveOf(app).begin({ id: newID(), fileName: name, text }, { safeText: text, ...saveState });
  app.go(isMosaic ? "photo" : "paint");
}

/**
 * Faults are shown in the command's words, with an offer to mend them.
 * @param {App} app @param {Source} source @param {Partial<SaveState>} [saveState] @returns {Promise<boolean>} whether it is open
 */
export async function openDesign(app, source, saveState = {}) {
  try {
    await task(`Opening ${source.fileName}`, (watch) => app.engine.call("design.check", source, watch), opening.next());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    offerMending(app, { source, papers: saveState, failure: { message: error.message, faults: error.faults } }, startOn);
    return false;
  }
  await startOn(app, source, saveState);
  return true;
}

/** Opens a guide, as a work that has only the Build screen. If it was opened before, that work is resumed. @param {App} app @param {BuildGuideFile} given @param {number} [builders] */
async function startOnGuide(app, given, builders) {
  const autosave = autosaveOf(app);
  const earlier = await autosave.findIdle((listing) => listing.origin === given.upload);
  if (!earlier || !await autosave.reopen(earlier.key)) {
    const build = { given, builders };
    const work = { id: newID(), fileName: given.name, text: "", build, uploads: uploadsOf(app.engine, { build }) };
    await autosave.begin(work, { safeText: "", origin: given.upload });
    if (autosave.entry) noteUse(app, autosave.entry, work, given, { use: "opened" });
  }
  app.go("build");
}

/** Opens a page for scrambled cubes, as the design that it holds. @param {App} app @param {BuildGuideFile} page @param {string} text @param {number} [builders] */
async function startOnPatterns(app, page, text, builders) {
  const source = { fileName: `${stemOf(page.name).replace(/-patterns$/, "")}.yaml`, text };
  await task(`Opening ${page.name}`, (watch) => app.engine.call("design.check", source, watch), opening.next());
  await autosaveOf(app).begin({ id: newID(), ...source, build: { scrambled: true, builders } }, { safeText: text });
  app.go("build");
}

/** @param {App} app @param {File} file @param {string} [designName] @param {Partial<SaveState>} [saveState] */
async function openGuideOrDesign(app, file, designName = file.name, saveState = {}) {
  const [given, { isGuide, isScrambled, builders, text }] = await task(`Opening ${file.name}`, async (watch) => {
    const uploaded = { name: file.name, upload: await app.engine.upload(file, watch) };
    const opened = await app.engine.call("file.open", uploaded, watch);
    return /** @type {const} */ ([uploaded, opened]);
  }, opening.next());
  if (isGuide) await startOnGuide(app, given, builders);
  else if (isScrambled) await startOnPatterns(app, given, text, builders);
  else await openDesign(app, { fileName: designName, text }, saveState);
}

/**
 * Opens one file, or a design with its photos. Photos that the open mosaic lacks go to that.
 * @param {App} app @param {...File} files
 */
export async function openFiles(app, ...files) {
  app.dispatchEvent(new Event("opening"));
  // A model often comes with files of materials and textures, which are not used.
  const model = files.find(isModel);
  if (model) {
    await openModel(app, model, opening.next());
    if (files.length > 1) say(`The studio opens one model at a time, without its materials, so it takes ${model.name}.`);
    return;
  }
  files.forEach(refuseOtherModel);
  const arePictures = await task(`Opening ${files[0].name}`, (watch) => Promise.all(files.map(async (file) => {
    return app.engine.call("file.isPicture", { fileName: file.name, content: await base64(file.slice(0, headBytes)) }, watch);
  })), opening.next());
  const pictures = files.filter((_, i) => arePictures[i]);
  const other = files.find((_, i) => !arePictures[i]);
  const before = app.store.work?.id;
  if (other) await (app.screen?.takeFile ? app.screen.takeFile(other) : openGuideOrDesign(app, other));
  const areTaken = other ? app.store.work?.id !== before && app.screenName === "photo" : await isAwaited(app, pictures[0]);
  const taken = [...other ? [other] : [], ...areTaken ? pictures : other ? [] : [pictures[0]]];
  if (areTaken) app.go("photo");
  else if (!other) await openPhoto(app, pictures[0]);
  if (taken.length < files.length) say(`The studio opens one file at a time, or a mosaic with its photos, so it takes ${taken[0].name}.`);
  if (areTaken) await app.screen?.takePhotos?.(pictures);
}

/** Must be called from a click or a key. @param {App} app @param {string} accept */
export async function pickAndOpen(app, accept) {
  const file = await pickFile(accept);
  if (file) await openFiles(app, file);
}

/** Takes drops and pastes on every screen, but for those that a screen takes itself. @param {App} app */
export function acceptFiles(app) {
  const veil = make("div", { id: "start-veil", hidden: true }, make("p", {}, "Drop a photo, a 3D model, a design or a guide to open it"));
  document.body.append(veil);
  // A picture that is dragged within the page would be dropped as a file, and replace the work.
  addEventListener("dragstart", (event) => {
    if (event.target instanceof HTMLImageElement) event.preventDefault();
  });
  /** @param {DragEvent} event */
  const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    veil.hidden = event.defaultPrevented;
    event.preventDefault();
  });
  addEventListener("dragleave", (event) => { veil.hidden ||= !event.relatedTarget; });
  addEventListener("drop", () => { veil.hidden = true; }, { capture: true });
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !hasFiles(event)) return;
    event.preventDefault();
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    openFiles(app, ...files);
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || isTaken(event) || !event.clipboardData) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    if (files.length > 0) openFiles(app, ...files);
    else if (/^\s*\{?\s*"?[\w-]+"?:\s/m.test(text)) openGuideOrDesign(app, new File([text], "pasted"), "pasted.yaml", { safeText: null });
    else if (app.screenName === "start") say("There is no picture or design to paste. Copy the picture itself, not its address.");
  });
}
