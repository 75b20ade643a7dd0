// The 3D view's state and its elements: the mode, what is aimed at, and the model that is shown.
import { fill, make } from "../../../lib/dom.js";
import { fail } from "../../../lib/notices.js";
import { sourceOf } from "../../core/store.js";
import { Card } from "./card.js";
import { faceNames } from "./faces.js";
import { Graphics } from "./graphics.js";
import { ModelSource } from "./model-source.js";
import { Outline } from "./outline.js";
import { Shape } from "./shape.js";
import { isSameSticker, StrokeInput } from "./stroke.js";
import { toolbar } from "./toolbar.js";
import { sum, times } from "../../../lib/vectors.js";
import { Viewport } from "./viewport.js";
import { describeAim, describeChange, hintFor, legend, obstacleAt } from "./captions.js";

/** @import {App} from "../../core/app.js" */
/** @import {Work} from "../../core/store.js" */
/** @import {BrushInput, Sticker} from "../surface.js" */
/** @import {Vec} from "../../../lib/vectors.js" */
/** @import {Loaded} from "./model-source.js" */
/** @import {Mode} from "./toolbar.js" */

/** Where an imported model is looked at from, as in the command's preview, by the engine's cube.Face of its colored side. */
const viewsOfSides = [[24, 60], [66, 20], [24, 20], [24, -60], [-66, 20], [156, 20]].map(([azimuth, elevation]) => ({ azimuth, elevation }));

export class Stage {
  /** @type {Mode} */
  mode = "turn";
  viewport = new Viewport(make("canvas", {
    tabIndex: 0, role: "application",
    ariaLabel: "The design in 3D. M changes the mode, arrows turn it or move the cursor, Enter acts, and ? lists the keys.",
  }));
  /** @type {Sticker | null} */
  aimed = null;
  /** @type {Sticker | null} */
  #cursor = null;
  /** The work whose model is shown. @type {Work | null} */
  #shown = null;
  /** Why this design cannot be shown. */
  #refusal = "";
  /** What the last click did. */
  #news = "";
  /** @type {Promise<unknown>} */
  #edits = Promise.resolve();
  #isFrameDue = false;
  #outline = new Outline(this.viewport);
  #trouble = make("p", { className: "solid-trouble", role: "alert" });
  #hint = make("p", { className: "hint" });
  #legend = legend();
  #voice = make("p", { className: "unseen", role: "status" }, " ");
  #toolbar = toolbar(this.viewport, { mode: (mode) => this.setMode(mode), changed: () => this.#review(), reset: () => this.resetView() });
  #app;
  #brush;
  #release;
  #card;
  #modelSource;
  #shape;

  /** @param {App} app @param {BrushInput} brush @param {() => void} release */
  constructor(app, brush, release) {
    this.#app = app;
    this.#brush = brush;
    this.#release = release;
    this.#shape = new Shape(app);
    this.#card = new Card(app, () => this.select(null));
    this.graphics = new Graphics(this.viewport, () => this.#modelSource.reload().then(() => this.#review()));
    this.#modelSource = new ModelSource(app.engine, this.graphics, (loaded) => this.#show(loaded));
    this.stroke = new StrokeInput(brush, (stickers) => {
      this.graphics.setPending(stickers);
      this.redraw();
    });
    this.element = make("div", { className: "solid" }, this.#toolbar.element,
      make("div", { className: "solid-canvas" }, this.viewport.canvas, this.#outline.element, this.#legend, this.#trouble),
      make("div", { className: "solid-foot" }, this.#card.element, this.#hint), this.#voice);
    // It draws at once, since a canvas that waited for the next frame would be seen stretched.
    new ResizeObserver(() => this.#draw()).observe(this.viewport.canvas);
    this.#review();
  }

  redraw() {
    if (!this.#isFrameDue) requestAnimationFrame(() => this.#draw());
    this.#isFrameDue = true;
  }

  #draw() {
    this.#isFrameDue = false;
    this.graphics.draw();
    this.#outline.show(this.mode, this.aimed);
  }

  /** Updates the controls and the picture to match the mode and the view's settings. */
  #review() {
    const { viewport } = this, trouble = this.graphics.trouble || this.#refusal;
    viewport.limit();
    if (viewport.selected && !this.#isInSight(viewport.selected)) this.select(null);
    if (this.aimed && !viewport.isDrawn(this.aimed.at, this.aimed.face)) this.aim(null);
    if (this.#trouble.textContent !== trouble) fill(this.#trouble, trouble);
    this.element.classList.toggle("troubled", trouble !== "");
    this.element.dataset.mode = this.mode;
    this.#toolbar.show(this.mode);
    this.#legend.hidden = !viewport.showMarks;
    this.#showHint();
    this.redraw();
  }

  /** @param {Vec} at @returns {boolean} */
  #isInSight(at) {
    return at[1] < this.viewport.settings.layers && faceNames.some((face) => this.viewport.faces?.find(at, face));
  }

  #showHint() {
    const hint = obstacleAt(this.viewport, this.mode, this.aimed) || this.#news || hintFor(this.mode);
    if (this.#hint.textContent !== hint) this.#hint.textContent = hint;
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = this.#voice.textContent = news;
    this.#showHint();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.stroke.up();
    this.select(null);
    this.aim(null);
    if (mode !== "paint") this.#release();
    this.mode = mode;
    this.#tell(hintFor(mode));
    this.#review();
  }

  resetView() {
    const { camera, faces } = this.viewport, side = this.#shown?.model?.side;
    camera.reset(faces?.model.wallNormal ?? null);
    if (side !== undefined) Object.assign(camera, viewsOfSides[side]);
    Object.assign(this.viewport, { peeled: 0, gap: 0 });
    this.#review();
  }

  /** @param {Sticker | null} sticker @returns {sticker is Sticker} */
  canPaint(sticker) {
    const { work } = this.#app.store;
    const isInPlace = work !== null && this.#shown?.id === work.id && this.#shape.originOf(work) === this.#shape.originOf(this.#shown);
    return this.mode === "paint" && isInPlace && sticker !== null && Boolean(this.viewport.faces?.takesPaint(sticker.at, sticker.face));
  }

  /** @param {Sticker | null} sticker */
  aim(sticker) {
    if (isSameSticker(sticker, this.aimed)) return;
    this.aimed = sticker;
    this.#cursor = sticker ?? this.#cursor;
    if (this.mode === "paint") this.#brush.aim(this.canPaint(sticker) ? sticker : null);
    this.#outline.show(this.mode, sticker);
    this.#showHint();
  }

  /** @param {Sticker} sticker */
  aimByKeys(sticker) {
    this.aim(sticker);
    if (this.mode === "paint") this.#brush.aimByKeys(this.canPaint(sticker) ? sticker : null);
  }

  /** @param {Sticker[]} stickers what the brush would paint */
  outlineReach(stickers) {
    this.#outline.reach = stickers;
    this.#outline.show(this.mode, this.aimed);
  }

  /** @returns {Sticker | null} where the keys go on from: the selection, or else where the cursor last was, or nearby if that is gone */
  lastAimed() {
    const { viewport } = this, cursor = this.#brush.selected() ?? this.aimed ?? this.#cursor;
    return !cursor || viewport.isDrawn(cursor.at, cursor.face) ? cursor : viewport.stickerNear(viewport.pointOf(cursor.at));
  }

  announceAim() {
    if (this.aimed) this.#voice.textContent = describeAim(this.viewport, this.mode, this.aimed);
  }

  /** Opens a cube's card, or closes it. @param {Vec | null} at */
  async select(at) {
    if (!at && this.#card.element.contains(document.activeElement)) this.viewport.canvas.focus({ preventScroll: true });
    this.viewport.selected = at;
    this.redraw();
    if (!at || !this.#shown) return this.#card.close();
    this.#voice.textContent = await this.#card.open(sourceOf(this.#shown), at) || this.#voice.textContent;
  }

  /**
   * Does what a click does in this mode. Quick clicks wait for each other, and each looks at what the last one left.
   * @param {() => Sticker | null} find @param {() => void} [done]
   */
  act(find, done) {
    const { mode } = this;
    if (mode === "turn") this.select(find()?.at ?? null);
    if (mode !== "add" && mode !== "remove") return;
    const edit = this.#edits.then(async () => {
      await this.refresh();
      const sticker = find();
      if (sticker) await this.#reshape(mode, sticker, done);
    });
    this.#edits = edit.catch(fail);
  }

  /** @param {"add" | "remove"} how @param {Sticker} sticker @param {() => void} [done] */
  async #reshape(how, { at, face }, done) {
    const { viewport } = this, obstacle = obstacleAt(viewport, how, { at, face, index: 4 });
    if (obstacle) this.#tell(obstacle);
    if (obstacle || !viewport.faces || !this.#shown) return;
    const { normal } = viewport.faces.side(face), place = how === "add" ? sum(at, normal) : at;
    const isAboveCut = viewport.peeled > 0 && place[1] >= viewport.settings.layers;
    const change = await this.#shape.change(how, place, this.#shown.text);
    if (!change) return;
    await this.refresh();
    if (isAboveCut) viewport.peeled--;
    this.#review();
    this.aim(null);
    this.#cursor = { at: sum(at, change.shift, times(how === "add" ? 1 : -1, normal)), face, index: 4 };
    done?.();
    this.#tell(describeChange(how, how === "add" ? sum(place, change.shift) : place, change.recolored));
  }

  /** Shows the work, once the edits so far are in it. */
  async refresh() {
    const clearPending = this.stroke.clearLater(), work = await this.#app.store.settled();
    this.graphics.hasLetters = this.#app.letters;
    if (work) await this.#modelSource.load(work);
    clearPending();
  }

  /** @param {Loaded} loaded */
  #show({ work, faces, refusal }) {
    const { viewport } = this, before = this.#shown, isFirst = before?.id !== work.id || !viewport.faces;
    const origin = this.#shape.originOf(work), oldOrigin = before ? this.#shape.originOf(before) : origin;
    const shift = sum(origin, times(-1, oldOrigin));
    this.#shown = work;
    this.#refusal = refusal;
    this.#news = "";
    if (faces && !isFirst && origin !== oldOrigin) viewport.holdStill(faces, shift);
    else viewport.show(faces);
    if (isFirst || origin !== oldOrigin) {
      this.aim(null);
      this.#cursor = isFirst || !this.#cursor ? null : { ...this.#cursor, at: sum(this.#cursor.at, shift) };
    }
    const selected = !isFirst && viewport.selected && sum(viewport.selected, shift);
    this.select(selected && this.#isInSight(selected) ? selected : null);
    if (before && before.id !== work.id) this.setMode("turn");
    if (isFirst || before?.model?.side !== work.model?.side) this.resetView();
    this.#review();
    if (this.mode === "paint" && document.activeElement === viewport.canvas) this.announceAim();
  }

  leave() {
    this.stroke.up();
    this.select(null);
    this.aim(null);
    this.#modelSource.stop();
  }
}
