// Draws the flat view. Its cost follows the size of the stage, not that of the design.
import { channelsOf, seamShade } from "../../lib/color.js";
import { capital, make, penOf } from "../../lib/dom.js";
import { needs } from "./palette.js";

/** @import {Mark, Need} from "go/paint" */
/** @import {Ink} from "go/studio" */
/** @import {PlacedSide, Viewport, FlatLayout} from "./flat-layout.js" */
/** @import {Cell} from "./stickers.js" */
/** @import {PendingSticker} from "./stroke.js" */
/** @typedef {CanvasRenderingContext2D} Pen Draws in CSS pixels. */

/** The least pixels to a sticker at which each detail is drawn. */
export const detail = { cubeLines: 1.3, stickerLines: 5, letters: 7, signs: 7, roundCorners: 13 };
const body = "#16181c";
/** The marks' shades, which no sticker has. @type {Record<Need, string>} */
const markShades = { standard: "", other: "#6de8ff", mirror: "#b79bff", pasted: "#f5a3ff", suppressed: "#ff6fa5", impossible: "#ff6fa5" };

/** One side's stickers, pending ones included, as colors and as a picture with a pixel for each. */
export class SideImage {
  /** @param {PlacedSide} placed @param {Ink[]} inks */
  constructor(placed, inks) {
    this.placed = placed;
    this.inks = inks;
    const { side, width, height } = placed;
    this.written = new Int8Array(width * height).map((_, i) => {
      const isThere = side.depths[Math.floor(i / width / 3) * side.columns + Math.floor(i % width / 3)] >= 0;
      return isThere ? Number(side.colors[i]) : -1;
    });
    this.colors = this.written;
    this.picture = make("canvas", { width, height });
  }

  /** @param {FlatLayout} layout @param {PendingSticker[]} stickers */
  pending(layout, stickers) {
    const { side, left, top, width, height } = this.placed;
    const colors = this.colors = this.written.slice();
    for (const sticker of stickers) {
      const cell = sticker.face === side.face && layout.cellOf(sticker);
      if (cell) colors[(cell.row - top) * width + cell.col - left] = sticker.color;
    }
    const bytes = this.inks.flatMap(({ shade }) => channelsOf(shade).concat(255));
    const shades = new Uint32Array(Uint8Array.from(bytes).buffer);
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < colors.length; i++) if (colors[i] >= 0) pixels[i] = shades[colors[i]];
    penOf(this.picture).putImageData(image, 0, 0);
  }
}

/** The part of a side that is on the stage, in whole cubes, and where the side starts. @param {PlacedSide} placed @param {Viewport} viewport */
function windowOn(placed, { x, y, scale, stage }) {
  const [left, top] = [x + placed.left * scale, y + placed.top * scale];
  /** @param {number} start @param {number} room @param {number} stickers */
  const span = (start, room, stickers) =>
    [Math.max(3 * Math.floor(-start / scale / 3), 0), Math.min(3 * Math.ceil((room - start) / scale / 3), stickers)];
  const [firstCol, endCol] = span(left, stage.width, placed.width);
  const [firstRow, endRow] = span(top, stage.height, placed.height);
  /** @type {[number, number, number, number]} */
  const box = [left + firstCol * scale, top + firstRow * scale, (endCol - firstCol) * scale, (endRow - firstRow) * scale];
  return { left, top, scale, firstCol, endCol, firstRow, endRow, box };
}

/** @typedef {ReturnType<typeof windowOn>} Pane */

/** @param {Pen} pen @param {Pane} pane @param {number} every stickers @param {number} width @param {number} strength */
function drawLines(pen, { left, top, scale, firstCol, endCol, firstRow, endRow, box }, every, width, strength) {
  const density = pen.getTransform().a;
  const thickness = Math.max(Math.round(width * density), 1) / density;
  /** @param {number} at */
  const crisp = (at) => Math.round((at - thickness / 2) * density) / density;
  pen.globalAlpha = strength;
  for (let col = firstCol; col <= endCol; col += every) pen.fillRect(crisp(left + col * scale), box[1], thickness, box[3]);
  for (let row = firstRow; row <= endRow; row += every) pen.fillRect(box[0], crisp(top + row * scale), box[2], thickness);
  pen.globalAlpha = 1;
}

/** The plastic around the stickers of each cube. @param {Pen} pen @param {Pane} pane @param {string} shade */
function drawBodies(pen, { left, top, scale, box }, shade) {
  const size = Math.ceil(3 * scale * pen.getTransform().a);
  const tile = penOf(make("canvas", { width: size, height: size }));
  tile.fillStyle = shade;
  tile.fillRect(0, 0, size, size);
  Object.assign(tile, { globalCompositeOperation: "destination-out", fillStyle: "#000" });
  const [rim, gap] = [(shade === body ? 0.03 : 0.012) * size, 0.016 * size];
  const pitch = (size - 2 * rim + gap) / 3;
  for (let i = 0; i < 9; i++) tile.roundRect(rim + i % 3 * pitch, rim + Math.floor(i / 3) * pitch, pitch - gap, pitch - gap, pitch / 9);
  tile.fill();
  const pattern = /** @type {CanvasPattern} */ (pen.createPattern(tile.canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().translate(left, top).scale(3 * scale / size));
  pen.fillStyle = pattern;
  pen.fillRect(...box);
}

/** Shades each cube beside one that stands further out. @param {Pen} pen @param {PlacedSide} placed @param {Pane} pane */
function drawSteps(pen, { side: { depths, columns } }, { left, top, scale, firstCol, endCol, firstRow, endRow }) {
  const [size, shadow] = [3 * scale, 0.3 * scale];
  pen.fillStyle = "#0007";
  for (let row = firstRow / 3; row < endRow / 3; row++) {
    for (let col = firstCol / 3; col < endCol / 3; col++) {
      const at = row * columns + col;
      if (depths[at] <= 0) continue;
      const isNearer = (/** @type {number} */ other) => depths[other] >= 0 && depths[other] < depths[at];
      const [x, y] = [left + col * size, top + row * size];
      if (col > 0 && isNearer(at - 1)) pen.fillRect(x, y, shadow, size);
      if (col < columns - 1 && isNearer(at + 1)) pen.fillRect(x + size - shadow, y, shadow, size);
      if (isNearer(at - columns)) pen.fillRect(x, y, size, shadow);
      if (isNearer(at + columns)) pen.fillRect(x, y + size - shadow, size, shadow);
    }
  }
}

/** @param {Pen} pen @param {SideImage} sideImage @param {Pane} pane */
function drawLetters(pen, { colors, inks, placed }, { left, top, scale, firstCol, endCol, firstRow, endRow }) {
  Object.assign(pen, { font: `600 ${Math.max(0.55 * scale, 7)}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
  for (let color = 1; color < inks.length; color++) {
    pen.fillStyle = inks[color].isDark ? "#fff" : "#000";
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        if (colors[row * placed.width + col] !== color) continue;
        pen.fillText(inks[color].letter, left + (col + 0.5) * scale, top + (row + 0.54) * scale);
      }
    }
  }
}

/**
 * @param {Pen} pen @param {SideImage} sideImage @param {Viewport} viewport
 * @param {{letters: boolean, photo: ImageBitmap | null, photoStrength: number}} look
 */
export function drawSide(pen, sideImage, viewport, { letters, photo, photoStrength }) {
  const pane = windowOn(sideImage.placed, viewport);
  const { left, top, scale, firstCol, endCol, firstRow, endRow, box } = pane;
  if (endCol <= firstCol || endRow <= firstRow) return;
  const gaps = sideImage.inks[0].isPlastic ? seamShade : body;
  pen.save();
  pen.imageSmoothingEnabled = scale * pen.getTransform().a < 2;
  pen.drawImage(sideImage.picture, firstCol, firstRow, endCol - firstCol, endRow - firstRow, ...box);
  Object.assign(pen, { globalCompositeOperation: "source-atop", imageSmoothingEnabled: true, fillStyle: gaps });
  if (scale >= detail.roundCorners) drawBodies(pen, pane, gaps);
  else if (scale >= detail.stickerLines) drawLines(pen, pane, 1, 0.5, 0.22);
  if (photo) {
    pen.globalAlpha = photoStrength;
    pen.drawImage(photo, left, top, sideImage.placed.width * scale, sideImage.placed.height * scale);
    pen.globalAlpha = 1;
  }
  pen.fillStyle = gaps;
  if (scale >= detail.cubeLines) drawLines(pen, pane, 3, Math.min(scale / 6, 1.5), Math.min(0.15 + scale / 12, 0.9));
  drawSteps(pen, sideImage.placed, pane);
  if (letters && scale >= detail.letters) drawLetters(pen, sideImage, pane);
  pen.restore();
}

/** @param {Pen} pen @param {FlatLayout} layout @param {Viewport} viewport @param {string} shade */
export function drawNames(pen, layout, { x, y, scale }, shade) {
  Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "center", textBaseline: "alphabetic", fillStyle: shade });
  for (const { side, left, top, width } of layout.placedSides) {
    pen.fillText(capital(side.face), x + (left + width / 2) * scale, y + top * scale - 5);
  }
}

/** A frame with the palette's sign. @param {Pen} pen @param {FlatLayout} layout @param {Viewport} viewport @param {Mark[]} marks */
export function drawMarks(pen, layout, { x, y, scale, stage }, marks) {
  const size = 3 * scale;
  const line = Math.min(Math.max(scale / 8, 1), 3);
  const badge = Math.min(Math.max(0.55 * scale, 10), 18);
  Object.assign(pen, { font: `700 ${0.85 * badge}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
  for (const { at, need } of marks) {
    for (const { side } of layout.placedSides) {
      const cell = layout.cellOf({ at, face: side.face, index: 0 });
      if (!cell) continue;
      const [left, top] = [x + cell.col * scale, y + cell.row * scale];
      if (left > stage.width || top > stage.height || left < -size || top < -size) continue;
      Object.assign(pen, { strokeStyle: body, lineWidth: line + 2 });
      pen.strokeRect(left + line / 2, top + line / 2, size - line, size - line);
      Object.assign(pen, { strokeStyle: markShades[need], fillStyle: markShades[need], lineWidth: line });
      pen.strokeRect(left + line / 2, top + line / 2, size - line, size - line);
      if (scale < detail.signs) continue;
      pen.fillRect(left, top, badge, badge);
      pen.fillStyle = body;
      pen.fillText(needs[need].sign, left + badge / 2, top + 0.56 * badge);
    }
  }
}

/**
 * Outlines some cells as one area, to be seen on any color.
 * @param {Pen} pen @param {Viewport} viewport @param {Cell[]} cells @param {number} width
 */
export function drawOutline(pen, { x, y, scale }, cells, width) {
  const inside = new Set(cells.map(({ col, row }) => `${col} ${row}`));
  pen.beginPath();
  for (const { col, row } of cells) {
    const [left, top] = [x + col * scale, y + row * scale];
    if (!inside.has(`${col - 1} ${row}`)) pen.rect(left, top, 0, scale);
    if (!inside.has(`${col + 1} ${row}`)) pen.rect(left + scale, top, 0, scale);
    if (!inside.has(`${col} ${row - 1}`)) pen.rect(left, top, scale, 0);
    if (!inside.has(`${col} ${row + 1}`)) pen.rect(left, top + scale, scale, 0);
  }
  const core = Math.min(width, Math.max(scale / 6, 1));
  pen.save();
  Object.assign(pen, { lineJoin: "round", strokeStyle: "#000", lineWidth: core + 2 }).stroke();
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: core }).stroke();
  pen.restore();
}
