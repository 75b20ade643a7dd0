// Brings a work that an earlier release kept in the browser into today's form.

/** @import {Work} from "../core/store.js" */
/** @import {Listing} from "./database.js" */

/** Of a listing that does not name its photos, every upload counts that is no guide of its own. @param {Listing} listing @returns {string[]} */
export function listedPhotos({ photos, uploads, guides = [] }) {
  return photos ?? uploads.filter((id) => !guides.some(({ file }) => file.upload === id));
}

/**
 * Earlier, a mosaic's settings had a form of their own, and not the names and values of the command's flags.
 * @param {Record<string, any>} old @returns {any}
 */
function upgradedSettings({
  front, back, size, cubes, sizeMM, cubeSizeMM, crop, cutOut, textColor, borderColor,
  colors, colorCount, thresholds, preset, shades = {}, oppositeBack, ...unchanged
}) {
  const ownShades = ["white", "yellow", "red", "orange", "blue", "green"]
    .filter((color) => shades[color]).map((color) => `${color}=${shades[color].slice(1).toUpperCase()}`);
  const palette = [preset, ...ownShades].filter(Boolean);
  const settings = {
    ...unchanged,
    photo: front.name, photoUpload: front.id, back: back?.name, backUpload: back?.id, "opposite-back": oppositeBack,
    cubes: size?.join("x") ?? cubes?.toString(),
    size: sizeMM && `${sizeMM.filter(Boolean).map((/** @type {number} */ mm) => mm / 10).join("x")}cm`,
    "cube-size": cubeSizeMM && `${cubeSizeMM}mm`,
    crop: crop?.join(), "cut-out": cutOut, "text-color": textColor, "border-color": borderColor,
    colors: colorCount ? [String(colorCount)] : colors,
    thresholds: thresholds?.map(String),
    palette: palette.length > 0 ? palette : undefined,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** @param {Work} work @returns {Work} */
export function upgraded(work) {
  const { photo } = work;
  return photo && "front" in photo.settings ? { ...work, photo: { ...photo, settings: upgradedSettings(photo.settings) } } : work;
}
