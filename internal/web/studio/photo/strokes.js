// The strokes that mend an outline, as the setting of that name has them: "back drop 4 10/20 15/60".
import { penOf } from "../../lib/dom.js";
import { blankCanvas } from "./intake.js";

/** @import {PhotoOutline} from "go/studio" */
/** @import {Pair} from "./types.js" */
/** @typedef {{side: string, keeps: boolean, width: number, points: Pair[]}} Stroke Its measures are in percent of the photo. */

/** The engine's limit. */
const mostPoints = 200;
const keepShade = "#2fe070", dropShade = "#ff4040";

/** @param {string} text that the engine has accepted @returns {Stroke} */
export function readStroke(text) {
  const words = text.trim().toLowerCase().split(/\s+/);
  const [side, kind, width, ...points] = ["keep", "drop"].includes(words[0]) ? ["front", ...words] : words;
  return { side, keeps: kind === "keep", width: Number(width), points: points.map((point) => /** @type {Pair} */ (point.split("/").map(Number))) };
}

/** @param {Pair[]} points @param {number} slack @returns {Pair[]} those without which the line would move by more than that */
function corners(points, slack) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points[points.length - 1]];
  const [wayX, wayY] = [last[0] - first[0], last[1] - first[1]];
  const gaps = points.map(([x, y]) => {
    const share = Math.min(Math.max(((x - first[0]) * wayX + (y - first[1]) * wayY) / (wayX ** 2 + wayY ** 2 || 1), 0), 1);
    return Math.hypot(x - first[0] - share * wayX, y - first[1] - share * wayY);
  });
  const far = gaps.indexOf(Math.max(...gaps));
  return gaps[far] <= slack ? [first, last] : [...corners(points.slice(0, far + 1), slack), ...corners(points.slice(far), slack).slice(1)];
}

/** @param {Stroke} stroke @returns {string} with as few points as keep its shape */
export function writeStroke({ side, keeps, width, points }) {
  let few = corners(points, width / 10);
  for (let slack = width / 5; few.length > mostPoints; slack *= 2) few = corners(points, slack);
  const places = few.map((point) => point.map((length) => Number(length.toFixed(1))).join("/"));
  return [...side === "front" ? [] : [side], keeps ? "keep" : "drop", width, ...places.filter((place, i) => place !== places[i - 1])].join(" ");
}

/** @param {PhotoOutline} outline @returns {HTMLCanvasElement} dark on what is dropped, with a light rim around what is kept */
export function veilOf({ size: [width, height], runs }) {
  const kept = new Uint8Array(width * height);
  runs.reduce((at, length, n) => {
    kept.fill(n % 2, at, at + length);
    return at + length;
  }, 0);
  const image = new ImageData(width, height);
  kept.forEach((isKept, i) => {
    const isRim = kept[i - width] || kept[i + width] || i % width > 0 && kept[i - 1] || (i + 1) % width > 0 && kept[i + 1];
    if (!isKept) image.data.set(isRim ? [255, 255, 255, 230] : [16, 16, 32, 170], 4 * i);
  });
  const canvas = blankCanvas(width, height);
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** One that drops is also dashed, so that color is not the only sign. @param {HTMLCanvasElement} canvas @param {Stroke} stroke */
export function drawStroke(canvas, { keeps, width, points }) {
  const pen = penOf(canvas);
  const percent = Math.max(canvas.width, canvas.height) / 100;
  pen.beginPath();
  // A line of no length is not drawn in every browser.
  for (const [x, y] of [[points[0][0] + 0.01, points[0][1]], ...points]) pen.lineTo(x * canvas.width / 100, y * canvas.height / 100);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", strokeStyle: keeps ? keepShade : dropShade, globalAlpha: 0.4, lineWidth: width * percent });
  pen.stroke();
  Object.assign(pen, { globalAlpha: 1, lineWidth: percent / 2 });
  pen.setLineDash(keeps ? [] : [percent, 1.2 * percent]);
  pen.stroke();
  pen.setLineDash([]);
}
