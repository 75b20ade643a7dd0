// The photo as Paint shows it beneath a wall.
import { penOf } from "../../lib/dom.js";
import { blankCanvas, pictureOf } from "./intake.js";
import { readerOf } from "./reader.js";

/** @import {PhotoPlacement} from "go/studio" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {Side} from "./types.js" */
/** @typedef {PhotoPlacement & {columns: number, rows: number, isMirrored: boolean}} Beneath Columns and rows are the wall's, in stickers. */

/** The longer side of the picture, in pixels. */
const beneathSide = 1600;

/** @param {App} app @param {Work} work @param {Side} side @returns {Promise<Beneath | null>} null if that side has no photo */
export async function placeBeneath(app, work, side) {
  const reader = readerOf(app);
  const { view, work: found, missing } = await reader.read(work);
  if (!view.mosaic || missing.length > 0) return null;
  const facts = await reader.facts(found);
  const placement = facts[side];
  // On a wall that was given another shape by hand, nobody knows where the photo lies.
  if (!placement || facts.hand.reshaped) return null;
  const isMirrored = side === "back" && Boolean(view.mosaic.settings["opposite-back"]);
  return { ...placement, columns: view.front[0].length, rows: view.front.length, isMirrored };
}

/**
 * The photo, framed so that it covers exactly one side of the wall.
 * It is clear where the wall has a margin, a border or a caption. The caller may close it.
 * @param {App} app @param {Beneath} beneath @returns {Promise<ImageBitmap>}
 */
export async function drawBeneath(app, { file, pixels, crop, place, columns, rows, isMirrored }) {
  const picture = await pictureOf(app.engine, file);
  const longer = Math.max(columns, rows);
  const pitch = Math.floor(beneathSide / longer) || beneathSide / longer;
  const canvas = blankCanvas(columns * pitch, rows * pitch);
  const pen = Object.assign(penOf(canvas), { imageSmoothingQuality: "high" });
  pen.setTransform((isMirrored ? -canvas.width : canvas.width) / columns, 0, 0, canvas.height / rows, isMirrored ? canvas.width : 0, 0);
  const scales = [picture.width / pixels[0], picture.height / pixels[1]];
  const [left, top, width, height] = crop.map((length, i) => length * scales[i % 2]);
  pen.drawImage(picture, left, top, width, height, ...place);
  return createImageBitmap(canvas);
}
