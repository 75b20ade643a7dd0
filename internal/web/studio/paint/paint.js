// The Paint screen: a view of the design to paint on, and the tools beside it.
import { choice } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { modelPanel } from "./panels/model.js";
import { growPanel, ideasPanel, yamlPanel } from "./panels/panels.js";
import { solidView } from "./3d/view3d.js";
import { coalesced } from "./coalesce.js";
import { WorkingCopy } from "./working-copy.js";
import { FlatView } from "./flat.js";
import { Brush } from "./brush.js";
import { Sidebar } from "./sidebar.js";
import { brushPanel, pressTool, toolKeys } from "./tools.js";

/** @import {Screen} from "../../lib/screen.js" */
/** @import {App} from "../core/app.js" */
/** @import {Surface} from "./surface.js" */

/** @implements {Screen} */
class PaintScreen {
  #app;
  #workingCopy;
  #brush;
  #sidebar;
  /** @type {Surface | undefined} */
  #solid;
  /** @type {Surface} */
  #surface;
  /** Whether the painter asked for 3D, if they have chosen a view of this work. @type {boolean | undefined} */
  #wantsSolid;
  #workId = "";
  #isShown = false;
  #catchUp = coalesced(() => this.#readWork());
  #place = make("div", { className: "paint-view" });
  #views = choice("View", [[false, "Wall"], [true, "3D"]], (isSolid) => this.#choose(isSolid));

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const workingCopy = this.#workingCopy = new WorkingCopy(app);
    const brush = this.#brush = new Brush(workingCopy);
    const flat = this.#surface = this.flat = new FlatView(app, workingCopy, brush);
    this.#sidebar = new Sidebar({
      Model: () => modelPanel(app),
      Brush: () => brushPanel(app, workingCopy, brush, { viewControls: flat.controls, showIdeas: () => this.#sidebar.visit("Ideas") }),
      Ideas: () => ideasPanel(app), Grow: () => growPanel(app), YAML: () => yamlPanel(app),
    });
    fill(this.#place, flat.element);
    const bar = make("div", { className: "paint-bar" }, this.#views.element, flat.bar);
    const stage = make("div", { className: "stage paint-stage" }, bar, this.#place);
    this.element = make("div", { className: "screen" }, stage, this.#sidebar.element);
    workingCopy.addEventListener("pending", () => this.#isShown && this.#surface.pending(workingCopy.pending()));
    brush.addEventListener("chosen", () => this.#surface.startPainting?.());
    brush.addEventListener("aim", () => this.#surface.outline?.([...brush.tip(), ...brush.images()]));
    workingCopy.addEventListener("dropped", () => this.#catchUp());
    workingCopy.addEventListener("view", () => this.#surface === flat && flat.refresh());
  }

  /** @returns {[string, string][]} */
  get keys() {
    return [...toolKeys, ["V", "flat or 3D"], ...this.#surface.keys ?? []];
  }

  refresh() {
    this.#isShown = true;
    const id = this.#app.store.work?.id ?? "";
    if (id !== this.#workId) {
      this.#workId = id;
      const hasModel = Boolean(this.#app.store.work?.model);
      this.#wantsSolid = hasModel || undefined;
      this.#sidebar.offerModel(hasModel);
      this.#brush.input.cancel();
      this.#show(false);
      this.#views.element.hidden = true;
      this.#workingCopy.clear();
    }
    this.#sidebar.refresh();
    return this.#catchUp();
  }

  leave() {
    this.#isShown = false;
    this.#brush.release();
    this.#workingCopy.leave();
    this.#sidebar.leave();
    this.#surface.leave?.();
  }

  async picture() {
    await this.#app.store.settled();
    await this.#catchUp();
    return this.#surface.picture();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const isInOtherPanel = target.closest(".paint-side:not([data-tab=Brush]) [role=tabpanel]");
    const movesSlider = target.matches("input[type=range]") && event.key.length > 1;
    if (event.altKey || isInOtherPanel || movesSlider) return;
    if (event.key === "Escape" && (this.#brush.isDown || this.#brush.settings.tool === "select" && this.#brush.target)) {
      this.#brush.input.cancel();
      this.#brush.release();
    }
    if (event.key.toLowerCase() === "v") this.#choose(this.#surface === this.flat);
    else if (!pressTool(this.#brush, event.key)) return this.#surface.press?.(event);
    event.preventDefault();
  }

  /** @param {boolean} isSolid */
  #choose(isSolid) {
    this.#wantsSolid = isSolid;
    this.#show(isSolid);
    if (!isSolid) this.flat.refresh();
    this.#catchUp();
  }

  /** @param {boolean} isSolid */
  #show(isSolid) {
    const surface = isSolid ? this.#solid ??= solidView(this.#app, this.#brush.input, () => this.#brush.release()) : this.flat;
    this.#views.show(isSolid);
    this.element.dataset.view = isSolid ? "solid" : "flat";
    if (surface === this.#surface) return;
    this.#brush.release();
    this.#surface.pending([]);
    this.#surface.leave?.();
    this.#surface = surface;
    this.#brush.keepsToPlane = isSolid;
    fill(this.#place, surface.element);
  }

  // Strokes stay pending, and new ones keep the old size, until the view in use shows the work that was read.
  async #readWork() {
    const { work } = this.#app.store;
    if (!work || !this.#isShown) return;
    const { view, adopt } = await this.#workingCopy.read(work);
    if (!this.#isShown || work.id !== this.#workId) return;
    this.#views.element.hidden = false;
    this.#views.element.children[0].textContent = view?.isWall ? "Wall" : "Net";
    // A sculpture that is carved down to a wall stays in 3D, where the user is working.
    if (this.#surface.isReshaping?.()) this.#wantsSolid = true;
    this.#show(this.#wantsSolid ?? !view?.isWall);
    if (!this.#workingCopy.view) adopt();
    try {
      if (this.#surface !== this.flat) await this.#surface.refresh();
    } finally {
      adopt();
    }
  }
}

/** @param {App} app @returns {Screen} */
export function paintScreen(app) {
  return new PaintScreen(app);
}
