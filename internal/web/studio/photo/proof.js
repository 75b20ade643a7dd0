// Saves one page that shows the mosaic to a client.
import { button, choice, field, openDialog } from "../../lib/controls.js";
import { download, make } from "../../lib/dom.js";
import { task } from "../../lib/notices.js";
import { sourceOf } from "../core/store.js";
import { readerOf } from "./reader.js";

/** @import {App} from "../core/app.js" */

/** @param {App} app */
export async function askForProof(app) {
  const work = await app.store.settled();
  if (!work) return;
  const [{ work: { photos }, missing }, { name }] = await Promise.all([readerOf(app).read(work), app.summary()]);
  const title = make("input", { type: "text", value: name });
  const note = make("input", { type: "text", placeholder: "Your name, or a price" });
  let letterPaper = Boolean(work.build?.letterPaper);
  const paper = choice("Paper", [[false, "A4"], [true, "Letter"]], (isLetter) => { letterPaper = isLetter; });
  paper.show(letterPaper);
  /** @param {boolean} asPicture */
  const save = async (asPicture) => {
    const request = {
      ...sourceOf(work), photo: photos?.photo, back: photos?.back, right: photos?.right, title: title.value, note: note.value, letterPaper, asPicture,
    };
    dialog.close();
    download(await task("Making the proof", (watch) => app.engine.file("design.proof", request, watch)));
  };
  const about = missing.length > 0 ? `It is made without ${missing.map((named) => named.name).join(" and ")}, which the studio does not have.`
    : "One page with the photo, the mosaic close up and from across the room, and its size and weight.";
  const dialog = openDialog("A proof for the client", make("p", { className: "hint" }, about), field("Title", title), field("Note", note), paper.element,
    make("div", { className: "row" }, button("Save PDF", () => save(false), "primary"), button("Save as a picture", () => save(true))));
  dialog.classList.add("start-narrow");
}
