// The Model tab: makes the design again from its model, lettering or picture, in another size or color.
import { ask, button, choice, facts, field } from "../../../lib/controls.js";
import { capital, fill, make } from "../../../lib/dom.js";
import { Latest } from "../../../lib/engine.js";
import { say, task } from "../../../lib/notices.js";
import { numberBox } from "../../photo/fields.js";
import { hashOf, importedOf, isModel } from "../../model/open.js";

/** @import {ModelRequest} from "go/studio" */
/** @import {App} from "../../core/app.js" */
/** @import {Panel} from "./panels.js" */

/** The engine's model.UpAxis. */
const [yUp, zUp] = [1, 2];
/** In the order of the engine's cube.Face. */
const faces = ["up", "right", "front", "down", "left", "back"];
const colors = /** @type {const} */ (["white", "yellow", "orange", "red", "blue", "green"]);

/** @param {string} label @param {[string, string][]} options @param {(value: string) => void} chosen */
function list(label, options, chosen) {
  const select = make("select", { ariaLabel: label }, ...options.map(([value, text]) => make("option", { value }, text)));
  select.onchange = () => chosen(select.value);
  return { element: field(label, select), select };
}

/** @param {App} app @returns {Panel} */
export function modelPanel(app) {
  const making = new Latest();
  /** Changes that are asked for and not made yet, so that a later one does not undo them. @type {ModelRequest} */
  let pending = {};

  /** @param {string} label @param {ModelRequest} changes */
  async function change(label, changes) {
    const signal = making.next();
    pending = { ...pending, ...changes };
    try {
      const before = await app.store.settled();
      if (!before?.model) return;
      const isEdited = hashOf(before.text) !== before.model.textHash || before.draft !== undefined;
      const question = "This makes the design anew, without what you have painted or edited since. Undo brings that back.";
      if (isEdited && await ask("Your changes would go", question, ["Keep my changes", "Make it anew"]) !== "Make it anew") return;
      const request = { ...before.model.request, ...pending };
      const made = await task("Making the sculpture", (watch) => app.engine.call("model.import", request, watch), signal);
      // What was painted or typed meanwhile has not been asked about, and so it wins.
      await app.store.change(label, ({ id, text, draft }) => {
        if (id !== before.id) return null;
        if (text === before.text && draft === before.draft) return importedOf(made);
        say(`The design changed meanwhile, so its ${label} was left as it is.`);
        return null;
      });
    } finally {
      if (!signal.aborted) {
        pending = {};
        refresh();
      }
    }
  }

  const text = make("input", { type: "text", required: true, ariaLabel: "Text", autocomplete: "off" });
  text.onchange = () => text.reportValidity() && change("text", { lettering: text.value });
  const height = numberBox("Height", { min: 1, max: 2000 }, (height) => change("size", { height, cubes: undefined }));
  const cubes = numberBox("Most cubes", { min: 1, max: 1_000_000, required: false },
    (cubes) => cubes > 0 && change("size", { cubes, height: undefined }));
  cubes.element.placeholder = "any";
  const depth = numberBox("Depth", { min: 1, max: 2000 }, (depth) => change("depth", { depth }));
  const own = button("One cube for each voxel", () => change("size", { height: undefined, cubes: undefined }));
  const up = choice("Upward axis", [[yUp, "Y"], [zUp, "Z"]], (up) => change("upward axis", { up, side: undefined }));
  const side = list("Seen from", ["front", "right", "back", "left", "up"].map((face) => [face, face === "up" ? "Above" : `The ${face}`]),
    (face) => change("side", { side: faces.indexOf(face) }));
  const color = list("Color", [["", "Automatic"], ...colors.map((name) => /** @type {[string, string]} */ ([name, capital(name)]))],
    (name) => change("color", { color: colors.find((known) => known === name) }));
  const [textField, depthField] = [field("Text", text), field("Depth", depth.element)];
  const forModels = [make("div", { className: "field" }, make("span", {}, "Upward axis"), up.element), side.element];
  const remarks = make("div", { className: "stack hint" });
  const element = make("div", { className: "stack" }, textField, field("Height", height.element),
    field("Most cubes", cubes.element), depthField, own, ...forModels, color.element, remarks);

  function refresh() {
    const { work } = app.store;
    if (!work?.model || Object.keys(pending).length > 0) return;
    const { request, size, notes, textHash } = work.model;
    const name = request.name?.toLowerCase() ?? "";
    textField.hidden = Boolean(request.upload);
    depthField.hidden = isModel(request);
    for (const part of forModels) part.hidden = !isModel(request);
    own.hidden = !name.endsWith(".vox") || !request.height && !request.cubes;
    text.value = request.lettering ?? "";
    height.show(size[1]);
    depth.show(size[2]);
    cubes.show(request.cubes ?? 0);
    up.show(request.up || (name.endsWith(".obj") ? yUp : zUp));
    side.select.value = faces[work.model.side];
    color.select.value = request.color ?? "";
    // What will stand is said of the design as it was made.
    const isAsMade = hashOf(work.text) === textHash;
    fill(remarks, ...isAsMade ? [...notes.map((note) => make("p", {}, `${note}.`)), facts(work.model.facts.map(({ label, text }) => [label, text]))] : []);
  }

  return { element, refresh };
}
