// Takes photos in, and gives them back as pictures.
import { pickFile } from "../../lib/controls.js";
import { penOf } from "../../lib/dom.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {PhotoFile} from "go/studio" */
/** @import {Engine, Watch} from "../../lib/engine.js" */

/** The longer side of a photo that the browser has decoded. Phones refuse a much larger canvas. */
const longestConverted = 3000;
const picturesKept = 4;

/** @param {number} width @param {number} height @returns {HTMLCanvasElement} */
export function blankCanvas(width, height) {
  const whole = (/** @type {number} */ length) => Math.max(Math.round(length), 1);
  return Object.assign(document.createElement("canvas"), { width: whole(width), height: whole(height) });
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export function pngOf(canvas) {
  return new Promise((resolve, reject) => canvas.toBlob((png) => {
    if (png) resolve(png);
    else reject(new Error("The browser could not make a picture of this size."));
  }));
}

/** @param {File} file @returns {Promise<Blob>} */
async function converted(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(longestConverted / Math.max(bitmap.width, bitmap.height), 1);
  const canvas = blankCanvas(bitmap.width * scale, bitmap.height * scale);
  Object.assign(penOf(canvas), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return pngOf(canvas);
}

/** @param {Engine} engine @param {File} given @param {Watch} [watch] @returns {Promise<{file: PhotoFile, settings: Settings}>} with the settings to start from */
export async function readPhoto(engine, given, watch) {
  /** @param {Blob} content */
  const open = async (content) => {
    const file = { id: await engine.upload(content, watch), name: given.name };
    return { file, ...await engine.call("photo.open", file, watch) };
  };
  const first = await open(given);
  const png = first.otherKind && await converted(given).catch(() => null);
  const { file, settings, otherKind } = png ? await open(png) : first;
  if (!settings) throw new Error(otherKind);
  return { file, settings };
}

/** @returns {Promise<File | null>} */
export function pickPhoto() {
  return pickFile("image/*,.heic,.heif,.avif,.tif,.tiff");
}

/** @type {Map<string, Promise<ImageBitmap>>} */
const pictures = new Map();

/** The photo as the engine sees it, shrunk. It is shared, and must not be closed. @param {Engine} engine @param {PhotoFile} photo */
export function pictureOf(engine, photo) {
  const picture = pictures.get(photo.id) ?? engine.file("photo.pixels", photo).then(async (pixels) => {
    const width = Number(pixels.type.split("=")[1]);
    return createImageBitmap(new ImageData(new Uint8ClampedArray(await pixels.arrayBuffer()), width));
  });
  picture.catch(() => pictures.delete(photo.id));
  pictures.delete(photo.id);
  pictures.set(photo.id, picture);
  for (const id of [...pictures.keys()].slice(0, -picturesKept)) pictures.delete(id);
  return picture;
}
