// Takes photos for a mosaic that exists: those that it was made from, or others in their place.
import { ask, button } from "../../lib/controls.js";
import { make, redraw } from "../../lib/dom.js";
import { Refusal } from "../../lib/engine.js";
import { say, task } from "../../lib/notices.js";
import { readPhoto } from "./intake.js";
import { isPhotoOf, readerOf } from "./reader.js";

/** @import {PhotoFile, PhotoFiles, PhotoKey, PhotoNamed} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {Maker} from "./maker.js" */
/** @import {Missing, Reading} from "./reader.js" */

/** @param {PhotoNamed} named @returns {string} without its folder */
function baseName({ name }) {
  return name.replace(/.*[/\\]/, "");
}

/** @param {PhotoNamed} named @returns {string} */
function roleOf({ key }) {
  return key === "photo" ? "photo" : `${{ back: "back", right: "right", left: "left", up: "top", down: "bottom" }[key]} photo`;
}

/** @param {PhotoNamed[]} named @param {PhotoFile} file @returns {PhotoNamed[]} those that it is, or else the first that has its name */
function matches(named, file) {
  const same = named.filter((one) => one.fingerprint && isPhotoOf(one, file));
  return same.length > 0 ? same : named.filter((one) => baseName(one) === file.name).slice(0, 1);
}

/** @param {App} app @param {File} file @returns {Promise<boolean>} whether the open work lacks this photo, or one of its name */
export async function isAwaited(app, file) {
  const work = await app.store.settled();
  if (!work || !app.isAtWork || app.isOnGuide) return false;
  // A design that is too large to be a mosaic is refused.
  const { missing = [] } = await readerOf(app).read(work).catch(() => ({ missing: undefined }));
  if (missing.length === 0) return false;
  return app.screenName === "photo" ||
    matches(missing, (await task("Reading the photo", (watch) => readPhoto(app.engine, file, watch))).file).length > 0;
}

export class Receiver {
  /** Asks for the photos that are missing. */
  element = make("div", { className: "stack" });
  /** Offers the files that have changed on the disk, of photos that the browser has. */
  banners = make("div", { className: "photo-changed stack" });
  /** Other photos that were given in place of the work's own. They wait here until none is missing. @type {PhotoFiles} */
  #others = {};
  #workID = "";
  /** The photos that are being asked for. @type {Missing[]} */
  #asked = [];
  #app;
  #maker;

  /** @param {App} app @param {Maker} maker */
  constructor(app, maker) {
    this.#app = app;
    this.#maker = maker;
    addEventListener("focus", () => app.screenName === "photo" && app.store.work && this.#showChanged(app.store.work));
  }

  /** @param {Work} work */
  async #showChanged(work) {
    // If the text cannot be read, the screen has said so.
    const changed = await readerOf(this.#app).changedOnDisk(work).catch(() => []);
    if (this.#app.store.work?.text !== work.text) return;
    redraw(this.banners, ...changed.map(({ other, ...named }) => make("div", { className: "photo-banner" },
      make("p", {}, `${baseName(named)} has changed on the disk.`),
      other && button("Use it…", () => this.#offer(work.id, [[other, named.key]])))));
  }

  /** @param {Work} work @param {Missing[]} missing */
  show(work, missing) {
    this.#asked = missing;
    this.#turnTo(work);
    this.#showChanged(work);
    redraw(this.element,
      make("h2", {}, missing.length > 1 ? "This mosaic needs its photos" : "This mosaic needs its photo"),
      ...missing.flatMap((named) => {
        const { key, other } = named;
        const given = this.#others[key];
        const news = given ? `You gave ${given.name} in its place.` : other ? "The file of that name has changed since." : "";
        return [
          make("p", {}, `Its ${roleOf(named)} is `, make("strong", {}, baseName(named)), `. ${news}`),
          make("div", { className: "row" },
            ...other && !given ? [button("Use the changed file…", () => this.#offer(work.id, [[other, key]]), "primary")] : [],
            button(`Choose ${baseName(named)}`, () => this.pick(key), other || given ? "" : "primary")),
        ];
      }),
      make("p", { className: "hint" }, "The frame and the sliders then come back, and no sticker changes. You can paint and build without a photo."));
  }

  /** Asks for a file. Must be called from a click or a key. @param {PhotoKey} key */
  async pick(key) {
    const workID = this.#app.store.work?.id;
    const file = await this.#maker.takePhoto();
    if (file && workID) await this.#offer(workID, [[file, key]]);
  }

  /** Takes dropped files, each for the side that it matches, or else for one that lacks its photo. @param {File[]} files */
  async take(files) {
    const workID = this.#app.store.work?.id;
    /** @type {[PhotoFile][]} */
    const read = [];
    for (const file of files) read.push([(await task("Reading the photo", (watch) => readPhoto(this.#app.engine, file, watch))).file]);
    if (workID) await this.#offer(workID, read);
  }

  /** @param {Work} work */
  #turnTo({ id }) {
    if (id !== this.#workID) this.#others = {};
    this.#workID = id;
  }

  /** @param {string} workID @param {[PhotoFile, PhotoKey?][]} offers */
  async #offer(workID, offers) {
    const [reader, asked] = [readerOf(this.#app), this.#asked];
    const wasAsked = (/** @type {PhotoKey} */ key) => asked.some((named) => named.key === key);
    const work = await this.#app.store.settled();
    if (work?.id !== workID) return;
    this.#turnTo(work);
    const reading = await reader.read(work);
    const { view, missing } = reading;
    const all = view.mosaic?.photos ?? [];
    /** @type {PhotoFiles} */
    const own = {};
    const isOpen = (/** @type {PhotoNamed} */ { key }) => !own[key] && !this.#others[key];
    for (const [file, key] of offers.sort(([a], [b]) => matches(all, b).length - matches(all, a).length)) {
      const sides = key ? all.filter((named) => named.key === key) : matches(all, file);
      if (sides.length === 0 && !key) sides.push(...missing.filter(isOpen).slice(0, 1));
      if (sides.length === 0 && key) this.#others[key] = file;
      else if (sides.length === 0) say(`This mosaic is not made from ${file.name}, so that is left out.`);
      for (const named of sides) {
        const isOwn = named.fingerprint ? isPhotoOf(named, file) : await this.#seemsOwn(reading, named, file);
        if (isOwn) own[named.key] = { id: file.id, name: named.name };
        if (isOwn) delete this.#others[named.key];
        else this.#others[named.key] = file;
      }
      if (key && !wasAsked(key) && reading.work.photos?.[key]?.id === file.id) say(`${file.name} is the photo that this mosaic has already.`);
    }
    await reader.keep(workID, own);
    // An upload is enough for a photo to be found by its fingerprint, whichever side it was given for.
    const now = await reader.read(this.#app.store.work ?? work);
    for (const { key } of missing) if (now.work.photos?.[key]) delete this.#others[key];
    for (const [key, other] of /** @type {[PhotoKey, PhotoFile][]} */ (Object.entries(this.#others))) {
      if (missing.some((named) => named.key !== key && named.fingerprint && isPhotoOf(named, other))) delete this.#others[key];
    }
    if (now.missing.every(({ key }) => this.#others[key])) await this.#replace(workID, all);
    await this.#app.screen?.refresh();
  }

  /**
   * A text without fingerprints knows its photo by what that draws, or failing that by its name.
   * @param {Reading} reading @param {PhotoNamed} named @param {PhotoFile} file @returns {Promise<boolean>}
   */
  async #seemsOwn({ work, missing }, named, file) {
    const { key } = named;
    if (missing.some((other) => other.key !== key) || file.id === work.photos?.[key]?.id) return true;
    /** @param {PhotoFiles} [photos] */
    const draws = (photos) => task("Comparing the photo", (watch) => readerOf(this.#app).facts({ ...work, photos }, watch.signal))
      .then(({ hand }) => !hand.isUntold, (error) => error instanceof Refusal ? false : Promise.reject(error));
    if (missing.length === 0 && await draws(work.photos)) return false;
    return file.name === baseName(named) || draws({ ...work.photos, [key]: file });
  }

  /** Makes the mosaic from the other photos, in the way that the user chooses. @param {string} workID @param {PhotoNamed[]} all */
  async #replace(workID, all) {
    const photos = this.#others;
    this.#others = {};
    const replaced = all.flatMap((named) => {
      const name = photos[named.key]?.name;
      const [which, before] = name === named.name ? [`This ${name}`, ""] : [name, `, ${baseName(named)}`];
      return name ? [`${which} is not the ${roleOf(named)} that the mosaic was made from${before}.`] : [];
    });
    if (Object.keys(photos).length === 0) return;
    const [retouched, anew] = ["It is retouched", "Start anew"];
    const answer = replaced.length === 0 ? anew : await ask("Another photo",
      `${replaced.join(" ")} If it is a retouched copy, only the cubes near the changes are drawn again. ` +
      "Otherwise start the picture anew, with the same size and settings.", [retouched, anew, "Change nothing"]);
    if (answer !== retouched && answer !== anew || this.#app.store.work?.id !== workID) return;
    const names = Object.fromEntries(Object.entries(photos).map(([key, { name }]) => [key, name]));
    // The engine itself drops the strokes, and the other sides' frames, of a photo that is another.
    const changes = answer === anew && photos.photo ? { ...names, crop: undefined, recolor: undefined } : names;
    await this.#maker.change("photo", changes, { photos, isAnew: answer === anew });
  }
}
