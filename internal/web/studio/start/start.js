// The first screen: bring a photo, a model, a design or a guide, go on with a recent work, or take one from the gallery.
import { button } from "../../lib/controls.js";
import { fill, icon, make } from "../../lib/dom.js";
import { askForBlank, blankSculpture, blankWall } from "./blank.js";
import { gameSection } from "./games.js";
import { askForStanding, modelEndings } from "../model/open.js";
import { autosaveOf } from "../saving/autosave.js";
import { pickAndOpen, startOn } from "./open.js";
import { recentWorks } from "./recent.js";
import { PictureQueue, tileSection, tile, tileList } from "./tiles.js";

/** @import {GalleryEntry} from "go/studio" */
/** @import {Screen} from "../../lib/screen.js" */
/** @import {App} from "../core/app.js" */

const photoIcon = "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1";
const designIcon = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";
const wallIcon = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16";
const cubeIcon = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9";
const modelIcon = "M4 20v-6h5V9h6V4h5v16zM9 14v6M15 9v11";
const letterIcon = "M6 17l6-13 6 13M8.3 12h7.4M4 20.5h16";
const playIcon = "M8 5v14l11-7z";
const designsAndGuides = ".yaml,.yml,.json,.pdf,.csv,.html";
/** How long the tiles' pictures wait while a file is being opened. */
const yieldMs = 3000;

/** @param {string} label @param {string} outline @param {() => void} pressed @param {"" | "primary"} [look] */
function action(label, outline, pressed, look) {
  const element = button(label, pressed, look);
  element.prepend(icon(outline));
  return element;
}

/** @param {App} app @returns {HTMLElement} */
function invitation(app) {
  return make("section", { className: "start-invitation", ariaLabel: "New" },
    make("h2", {}, "Turn a photo into a mosaic of cubes"),
    make("p", {}, "Get the picture, the number of cubes, and a guide to every turn."),
    action("Choose a photo", photoIcon, () => pickAndOpen(app, "image/*,.heic,.heif,.avif"), "primary"),
    make("p", { className: "hint" },
      make("span", { className: "start-mouse" }, "Or drop or paste one anywhere. "), "Your photos never leave this device."));
}

/** @param {App} app @param {HTMLElement} games @returns {HTMLElement} */
function otherWays(app, games) {
  // Phones know neither YAML nor models, and would gray out every file if one were asked for.
  const pick = (/** @type {string} */ endings) => pickAndOpen(app, matchMedia("(pointer: coarse)").matches ? "" : endings);
  const model = action("Open a 3D model", modelIcon, () => pick(modelEndings.join()));
  model.title = `From MagicaVoxel or a mesh: ${modelEndings.join(", ")}`;
  return make("div", { className: "start-ways" },
    action("Open a design or guide", designIcon, () => pick(designsAndGuides)),
    model,
    action("Standing letters or logo", letterIcon, () => askForStanding(app)),
    action(blankWall.title, wallIcon, () => askForBlank(app, blankWall)),
    action(blankSculpture.title, cubeIcon, () => askForBlank(app, blankSculpture)),
    action("Puzzles", playIcon, () => games.querySelector("button")?.focus()));
}

/** If the example was opened before and not changed, that work is reused, so that it is listed once. @param {App} app @param {GalleryEntry} example */
async function openExample(app, example) {
  const origin = `gallery/${example.fileName}`;
  const autosave = autosaveOf(app);
  const earlier = await autosave.findIdle((listing) => listing.origin === origin && listing.isUntouched);
  if (earlier && await autosave.reopen(earlier.key)) app.go("paint");
  else await startOn(app, example, { origin });
}

/** @param {App} app @param {PictureQueue} pictureQueue @returns {Promise<HTMLElement>} */
async function gallerySection(app, pictureQueue) {
  const examples = await app.engine.call("gallery.list", {});
  /** @param {GalleryEntry} example */
  const tileOf = (example) => {
    const request = { fileName: example.fileName, text: example.text };
    const picture = pictureQueue.frame((signal) => app.engine.file("design.thumbnail", request, { signal }));
    return tile(picture, example.name, example.description, () => openExample(app, example));
  };
  const wallsFirst = examples.sort((a, b) => Number(b.isWall) - Number(a.isWall));
  return tileSection("Start from the gallery", tileList(...wallsFirst.map(tileOf)));
}

/** @param {App} app @returns {Screen} */
export function startScreen(app) {
  const element = make("div", { className: "start" });
  const pictureQueue = new PictureQueue(element);
  const recent = recentWorks(app, pictureQueue);
  const gallery = make("div");
  const games = gameSection(app);
  element.append(make("div", { className: "start-column" },
    make("div", { className: "stack" }, invitation(app), otherWays(app, games)), recent.element, gallery, games));
  app.addEventListener("opening", () => {
    pictureQueue.pause();
    setTimeout(() => app.screenName === "start" && pictureQueue.resume(), yieldMs);
  });
  addEventListener("focus", () => app.screenName === "start" && recent.refresh());

  const listGallery = async () => {
    fill(gallery, make("p", { className: "hint" }, "Loading the gallery…"));
    try {
      fill(gallery, await gallerySection(app, pictureQueue));
    } catch (error) {
      fill(gallery);
      throw error;
    }
  };
  return {
    element,
    keys: [[/Mac|iP/.test(navigator.platform) ? "⌘ V" : "Ctrl V", "open a copied picture, design or guide"]],
    async refresh() {
      pictureQueue.resume();
      await Promise.all([recent.refresh(), gallery.hasChildNodes() || listGallery()]);
    },
    leave: () => pictureQueue.pause(),
  };
}
