// Starts a work from a 3D model, or from lettering.
import { field, openDialog } from "../../lib/controls.js";
import { make, newID } from "../../lib/dom.js";
import { fail, task } from "../../lib/notices.js";
import { stemOf } from "../core/store.js";
import { uploadsOf } from "../core/uploads.js";

/** @import {ModelMade} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {ImportedModel} from "../core/store.js" */

/** Those of the engine's model.IsModel. */
export const modelEndings = [".vox", ".stl", ".obj"];

/** @param {File} file @returns {boolean} */
export function isModel(file) {
  return modelEndings.some((ending) => file.name.toLowerCase().endsWith(ending));
}

/** Tells whether a design was edited, without a second copy of it. @param {string} text @returns {number} */
export function hashOf(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash;
}

/** @param {ModelMade} made @returns {{text: string, model: ImportedModel}} as a work holds it */
export function importedOf({ text, ...rest }) {
  return { text, model: { ...rest, textHash: hashOf(text) } };
}

/** @param {App} app @param {string} name @param {ModelMade} made */
async function startOn(app, name, made) {
  const { text, model } = importedOf(made);
  await app.store.open({ id: newID(), fileName: `${name}.yaml`, text, model, uploads: uploadsOf(app.engine, { model }) });
  app.go("paint");
}

/** @param {App} app @param {File} file @param {AbortSignal} stale */
export async function openModel(app, file, stale) {
  const made = await task(`Opening ${file.name}`, async (watch) => {
    const upload = await app.engine.upload(file, watch);
    return app.engine.call("model.import", { name: file.name, upload }, watch);
  }, stale);
  await startOn(app, stemOf(file.name), made);
}

/** @param {App} app */
export function askForLettering(app) {
  const input = make("input", { type: "text", required: true, autocomplete: "off" });
  const fault = make("p", { attributes: { role: "alert" } });
  const form = make("form", { className: "stack" },
    make("p", {}, "A name or a word on a base, to stand on a table."), field("Text", input), fault,
    make("div", { className: "row" }, make("button", { className: "primary" }, "Make the letters")));
  const dialog = openDialog("Standing letters", form);
  dialog.classList.add("start-narrow");
  fault.hidden = true;
  input.focus();
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const made = await app.engine.call("model.import", { lettering: input.value }, { signal: closing.signal });
      dialog.close();
      await startOn(app, "letters", made);
    } catch (error) {
      if (dialog.open && error instanceof Error) Object.assign(fault, { hidden: false, textContent: error.message });
      else fail(error);
    }
  };
}
