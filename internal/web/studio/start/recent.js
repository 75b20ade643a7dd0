// Lists the works that the browser keeps.
import { ask, iconButton } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { sourceOf } from "../core/store.js";
import { autosaveOf } from "../saving/autosave.js";
import { hasOnlyCopy, hasTicks, maxSpare } from "../saving/database.js";
import { tileSection, tile, tileList } from "./tiles.js";

/** @import {App} from "../core/app.js" */
/** @import {Listing} from "../saving/database.js" */
/** @import {PictureQueue} from "./tiles.js" */
/** @typedef {{element: HTMLElement, picture: HTMLElement, listing: Listing}} Tile */

const bin = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5";
/** This number of tiles fills whole rows at any width, and leaves the gallery in reach. */
const shownAtFirst = 6;

/** @param {number} time @returns {string} */
function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? date.toLocaleTimeString([], { timeStyle: "short" }) : date.toLocaleDateString([], { dateStyle: "medium" });
}

/** @param {App} app @param {Listing} listing @param {AbortSignal} signal @returns {Promise<Blob>} */
async function pictureOf(app, listing, signal) {
  const { database } = autosaveOf(app);
  const known = await database.picture(listing);
  if (known) return known;
  const work = await database.storedWork(listing.key);
  const given = work.build?.given;
  if (given) await autosaveOf(app).upload(given.upload);
  const picture = given ? await app.engine.file("build.thumbnail", { ...sourceOf(work), choices: { given } }, { signal })
    : await app.engine.file("design.thumbnail", sourceOf(work), { signal });
  database.putPicture(listing, picture).catch(() => {}); // it can be drawn again
  return picture;
}

/** @param {App} app @param {PictureQueue} pictureQueue @returns {{element: HTMLElement, refresh: () => Promise<void>}} */
export function recentWorks(app, pictureQueue) {
  const autosave = autosaveOf(app);
  const list = tileList();
  const more = make("button", { type: "button", onclick: () => {
    showsAll = true;
    refresh();
  } });
  const limit = "Kept in this browser until you delete it: every work that is unsaved, has ticks or has the only copy of a photo. " +
    `Of the others, the latest ${maxSpare} are kept.`;
  const element = tileSection("Your recent work", list, make("div", { className: "row" }, more, make("p", { className: "hint" }, limit)));
  Object.assign(element, { hidden: true, id: "start-recent" });
  let showsAll = false;
  /** The tiles that are shown, each under its work's key and its words. @type {Map<string, Tile>} */
  let tiles = new Map();

  /** @param {Listing} listing */
  const open = async (listing) => {
    if (await autosave.reopen(listing.key)) return app.go(listing.screen);
    await refresh();
    throw new Error(`${listing.fileName} has been deleted in another tab.`);
  };
  /** @param {Listing} listing */
  const remove = async (listing) => {
    // Another tab may have changed the work since it was listed.
    const all = await autosave.listings();
    const now = all.find(({ key }) => key === listing.key) ?? listing;
    const losses = [
      now.isUnsaved && "It has changes that are saved nowhere else.",
      hasOnlyCopy(now, all) && "It has this browser's only copy of its photo. A saved design does not hold the photo, and its sliders need it.",
      hasTicks(now) && "It keeps the guide that you ticked cubes off in. Without that guide or a file of it, those cubes count as scrambled.",
    ].filter(Boolean).join(" ");
    if (losses && await ask(`Delete ${listing.fileName}?`, losses, ["Keep it", "Delete"]) !== "Delete") return;
    await autosave.forget(listing.key);
    await refresh();
    list.querySelector("button")?.focus();
  };
  /** A tile stays as long as its words do, since a write may end while it is being pressed. @param {Listing} listing @returns {[string, Tile]} */
  const tileOf = (listing) => {
    const note = when(listing.time) + (listing.isUnsaved ? " · not saved" : "");
    const key = JSON.stringify([listing.key, listing.fileName, note]);
    const kept = tiles.get(key);
    const picture = kept?.listing.revision === listing.revision ? kept.picture : pictureQueue.frame((signal) => pictureOf(app, listing, signal));
    if (kept) {
      if (picture !== kept.picture) kept.picture.replaceWith(picture);
      return [key, Object.assign(kept, { picture, listing })];
    }
    /** @type {Tile} */
    const made = { element: tile(picture, listing.fileName, note, () => open(made.listing)), picture, listing };
    made.element.append(iconButton(`Delete ${listing.fileName}`, bin, () => remove(made.listing)));
    return [key, made];
  };
  const refresh = async () => {
    const listings = await autosave.listings();
    const shown = showsAll ? listings : listings.slice(0, shownAtFirst);
    element.hidden = listings.length === 0;
    Object.assign(more, { hidden: shown.length === listings.length, textContent: `Show all ${listings.length}` });
    tiles = new Map(shown.map(tileOf));
    fill(list, ...[...tiles.values()].map((one) => one.element));
  };
  return { element, refresh };
}
