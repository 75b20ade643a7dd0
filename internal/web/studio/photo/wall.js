// Draws a wall from its rows of stickers.
import { channelsOf, seamShade } from "../../lib/color.js";
import { penOf } from "../../lib/dom.js";
import { blankCanvas } from "./intake.js";

/** @import {Ink} from "go/studio" */

/** The pixels to a sticker from which its edges are sharp, and from which the gaps show. */
const sharpFrom = 2, gapsFrom = 4;

/** @param {ImageData} pixels @returns {HTMLCanvasElement} */
export function canvasOf(pixels) {
  const canvas = blankCanvas(pixels.width, pixels.height);
  penOf(canvas).putImageData(pixels, 0, 0);
  return canvas;
}

/** @param {string[]} rows @param {Ink[]} inks @returns {HTMLCanvasElement} with a pixel for each sticker */
export function plainWall(rows, inks) {
  const shades = inks.map((ink) => Uint8Array.of(...channelsOf(ink.shade), 255));
  const pixels = new ImageData(rows[0].length, rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== " ") pixels.data.set(shades[Number(row[x])], 4 * (y * row.length + x));
    }
  });
  return canvasOf(pixels);
}

/**
 * Fills a canvas of the wall's proportions.
 * @param {HTMLCanvasElement} canvas @param {string[]} rows @param {Ink[]} inks @param {boolean} letters
 */
export function drawWall(canvas, rows, inks, letters) {
  const pen = penOf(canvas);
  const [across, down] = [canvas.width / rows[0].length, canvas.height / rows.length];
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.save();
  Object.assign(pen, { imageSmoothingEnabled: across < sharpFrom, imageSmoothingQuality: "high" });
  pen.drawImage(plainWall(rows, inks), 0, 0, canvas.width, canvas.height);
  if (across >= gapsFrom) {
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = inks[0].isPlastic ? seamShade : "#15161a";
    drawGaps(pen, rows[0].length, across, (at, width) => pen.fillRect(at, 0, width, canvas.height));
    drawGaps(pen, rows.length, down, (at, width) => pen.fillRect(0, at, canvas.width, width));
  }
  if (letters) {
    Object.assign(pen, { font: `600 ${0.66 * across}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    rows.forEach((row, y) => [...row].forEach((digit, x) => {
      const ink = inks[Number(digit)];
      pen.fillStyle = ink.isDark ? "#fff" : "#000";
      if (ink !== inks[0]) pen.fillText(ink.letter, (x + 0.5) * across, (y + 0.55) * down);
    }));
  }
  pen.restore();
}

/**
 * A gap that would be thinner than a pixel is drawn paler, so that a small picture is no darker than a large one.
 * @param {CanvasRenderingContext2D} pen @param {number} stickers @param {number} pitch @param {(at: number, width: number) => void} line
 */
function drawGaps(pen, stickers, pitch, line) {
  for (let i = 0; i <= stickers; i++) {
    const gap = pitch * (i % 3 === 0 ? 0.09 : 0.04);
    const width = Math.ceil(gap);
    pen.globalAlpha = gap / width;
    line(Math.round(i * pitch - width / 2), width);
  }
  pen.globalAlpha = 1;
}
