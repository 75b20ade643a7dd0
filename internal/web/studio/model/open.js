// Starts a work from a 3D model, from lettering or from a picture's silhouette.
import { button, field, openDialog } from "../../lib/controls.js";
import { make, newID } from "../../lib/dom.js";
import { fail, task } from "../../lib/notices.js";
import { stemOf } from "../core/store.js";
import { uploadsOf } from "../core/uploads.js";
import { pickPhoto, readPhoto } from "../photo/intake.js";

/** @import {ModelMade, ModelRequest} from "go/studio" */
/** @import {Watch} from "../../lib/engine.js" */
/** @import {App} from "../core/app.js" */
/** @import {ImportedModel} from "../core/store.js" */

/** Those of the engine's model.IsModel. */
export const modelEndings = [".vox", ".stl", ".obj"];

/** The height in cubes that a silhouette starts with. */
const silhouetteHeight = 20;

/** @param {{name?: string}} file @returns {boolean} */
export function isModel({ name = "" }) {
  return modelEndings.some((ending) => name.toLowerCase().endsWith(ending));
}

/** Models of other kinds would be refused as pictures or as designs. @param {File} file */
export function refuseOtherModel({ name }) {
  if (!/\.(glb|gltf|fbx|3mf|ply|dae|3ds|usdz|blend|skp|ste?p|qb)$/i.test(name)) return;
  throw new Error(`${name}: this kind of model cannot be read; open it in Blender or a slicer, and export it as STL or OBJ`);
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
export function askForStanding(app) {
  const input = make("input", { type: "text", required: true, autocomplete: "off" });
  const news = make("p", { hidden: true, attributes: { role: "alert" } });
  const form = make("form", { className: "stack" },
    make("p", {}, "A name, or the silhouette of a logo or a photo, on a base to stand on a table."), field("Text", input),
    make("div", { className: "row" }, make("button", { className: "primary" }, "Make the letters"), button("Choose a picture", usePicture)));
  const dialog = openDialog("Standing letters or logo", form, news);
  dialog.classList.add("start-narrow");
  input.focus();
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());

  /** @param {string} name @param {(watch: Watch) => Promise<ModelRequest> | ModelRequest} prepare */
  async function start(name, prepare) {
    const watch = { signal: closing.signal };
    app.dispatchEvent(new Event("opening"));
    form.inert = true;
    Object.assign(news, { hidden: false, textContent: "Making the sculpture…" });
    try {
      const made = await app.engine.call("model.import", await prepare(watch), watch);
      dialog.close();
      await startOn(app, name, made);
    } catch (error) {
      form.inert = false;
      input.focus();
      if (dialog.open && error instanceof Error) news.textContent = error.message;
      else fail(error);
    }
  }

  async function usePicture() {
    const given = await pickPhoto();
    if (!given) return;
    await start(stemOf(given.name), async (watch) => {
      const { file } = await readPhoto(app.engine, given, watch);
      return { name: file.name, upload: file.id, height: silhouetteHeight };
    });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    start("letters", () => ({ lettering: input.value }));
  };
}
