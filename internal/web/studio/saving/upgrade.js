// Brings a work that an earlier release kept in the browser into today's form.
import { Refusal } from "../../lib/engine.js";

/** @import {PhotoFiles, PhotoUpgradeRequest} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Step, Work} from "../core/store.js" */
/** @import {Body, Listing} from "./database.js" */
/**
 * @typedef {PhotoUpgradeRequest["kept"] & {settings: Record<string, any>}} KeptMosaic
 * Earlier releases kept this beside a mosaic's text, under "photo". Its settings are also in the heading of the text that they made.
 */

/** Of a listing that does not name its photos, every upload counts that is no guide of its own. @param {Listing} listing @returns {string[]} */
export function listedPhotos({ photos, uploads, guides = [] }) {
  return photos ?? uploads.filter((id) => !guides.some(({ file }) => file.upload === id));
}

/** The settings had two forms. @param {KeptMosaic} kept @returns {PhotoFiles} */
function photosIn({ settings: { front, photo, photoUpload, back, backUpload } }) {
  if (front) return { photo: front, back };
  return { photo: { id: photoUpload, name: photo }, back: back && { id: backUpload, name: back } };
}

/** Moves what was kept beside each text into it. @param {Engine} engine @param {Body} body @returns {Promise<Body>} */
export async function upgraded(engine, body) {
  let { safeText } = body.saveState;
  /** @param {Work & {photo?: KeptMosaic}} old @returns {Promise<Work>} */
  const upgradedWork = async ({ photo, ...work }) => {
    if (!photo) return work;
    const { made, painted, front, back, size, style } = photo;
    const request = { fileName: work.fileName, text: work.text, kept: { made, painted, front, back, size, style } };
    // A text that is refused opens as it is, as its file would.
    const text = await engine.call("photo.upgrade", request).catch((error) => {
      if (error instanceof Refusal) return work.text;
      throw error;
    });
    // The user has changed nothing, so a work that was saved still counts as saved.
    if (work.text === body.saveState.safeText) safeText = text;
    return { ...work, text, photos: Object.fromEntries(Object.entries(photosIn(photo)).filter(([, file]) => file)) };
  };
  /** @param {Step[]} steps @returns {Promise<Step[]>} */
  const upgradedSteps = (steps) => Promise.all(steps.map(async ({ work, label }) => ({ work: await upgradedWork(work), label })));
  const [past, future, work] = [await upgradedSteps(body.past), await upgradedSteps(body.future), await upgradedWork(body.work)];
  return { work, past, future, saveState: { ...body.saveState, safeText } };
}
