// The Paint screen: a view of the design to paint on, and the tools beside it.
import { choice } from "../core/controls.js";
import { fill, make } from "../core/dom.js";
import { growPanel, ideasPanel, yamlPanel } from "../panels/panels.js";
import { solidView } from "../solid/solid.js";
import { Side } from "./side.js";

/** @import {App, Screen} from "../core/app.js" */
/** @import {Surface} from "./surface.js" */

/** @param {App} app @returns {Screen} */
export function paintScreen(app) {
  const brush = { aim() {}, down() {}, move() {}, up() {}, cancel() {} };
  /** @type {Surface} */
  const flat = { element: make("div"), refresh() {}, wet() {}, picture: async () => new Blob() };
  /** @type {Surface | undefined} */
  let solid;
  let surface = flat;
  let shownWork = "";
  const view = make("div", { className: "paint-view" });
  const views = choice("View", [[false, "Wall"], [true, "3D"]], (isSolid) => {
    show(isSolid);
    surface.refresh();
  });
  const side = new Side({
    Brush: () => ({ element: make("div"), refresh() {} }),
    Ideas: () => ideasPanel(app), Grow: () => growPanel(app), YAML: () => yamlPanel(app),
  });

  /** @param {boolean} isSolid */
  function show(isSolid) {
    surface.leave?.();
    surface = isSolid ? solid ??= solidView(app, brush) : flat;
    views.show(isSolid);
    fill(view, surface.element);
  }

  const stage = make("div", { className: "stage paint-stage" }, make("div", { className: "paint-bar" }, views.element), view);
  return {
    element: make("div", { className: "screen" }, stage, side.element),
    async refresh() {
      side.refresh();
      const { isWall } = await app.summary();
      views.element.children[0].textContent = isWall ? "Wall" : "Net";
      if (shownWork !== app.store.work?.id) show(!isWall);
      shownWork = app.store.work?.id ?? "";
      await surface.refresh();
    },
    leave() {
      side.leave();
      surface.leave?.();
    },
    picture: () => surface.picture(),
    press: (event) => surface.press?.(event),
    get keys() { return surface.keys ?? []; },
  };
}
