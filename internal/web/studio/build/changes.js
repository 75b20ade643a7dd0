// Shows what a guide changes on the wall.
import { button, openDialog } from "../../lib/controls.js";
import { download, make } from "../../lib/dom.js";
import { task } from "../../lib/notices.js";

/** @import {BuildRequest} from "go/studio" */
/** @import {App} from "../core/app.js" */

/** @param {App} app @param {BuildRequest} order */
export async function showChanges(app, order) {
  const file = await task("Drawing the changes", (watch) => app.engine.file("build.changePicture", order, watch));
  const picture = make("img", { src: URL.createObjectURL(file), alt: "The design before and after, with the cubes that change marked" });
  const dialog = openDialog("What changes", picture, make("div", { className: "row" }, button("Save picture", () => download(file))));
  dialog.id = "build-changes";
  dialog.addEventListener("close", () => URL.revokeObjectURL(picture.src));
}
