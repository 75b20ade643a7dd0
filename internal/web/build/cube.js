// Draws a cube as SVG, in parallel projection. While a side turns, the cube is two boxes,
// and the one that is farther from the eye is drawn first.
import { dot, vector } from "../lib/vectors.js";

/** @import {Frame} from "go/space" */
/** @import {Job, Move, Paint, Picture} from "go/tablet" */
/** @import {Vec} from "../lib/vectors.js" */

const BODY = "#141416";
const [YAW, PITCH] = [0.48, 0.44];
/** @type {Vec} */
const ACROSS = [Math.cos(YAW), 0, -Math.sin(YAW)];
/** @type {Vec} */
const DOWNWARD = [Math.sin(YAW) * Math.sin(PITCH), -Math.cos(PITCH), Math.cos(YAW) * Math.sin(PITCH)];
/** @type {Vec} */
const EYE = [Math.sin(YAW) * Math.cos(PITCH), Math.sin(PITCH), Math.cos(YAW) * Math.cos(PITCH)];

/** @type {(a: Vec, b: Vec) => Vec} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(...terms: [number, Vec][]) => Vec} */
const weighted = (...terms) => vector((axis) => terms.reduce((total, [k, v]) => total + k * v[axis], 0));

/** Turns clockwise, as seen from the axis's tip. @param {Vec} v @param {Vec} axis @param {number} angle */
function rotated(v, axis, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return weighted([cos, v], [-sin, cross(axis, v)], [(1 - cos) * dot(axis, v), axis]);
}

/** @param {string} name @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** Lays a flat drawing on a plane in space. @param {Vec} right @param {Vec} down @param {Vec} origin */
function onPlane(right, down, origin) {
  return `matrix(${[right, down, origin].flatMap((v) => [dot(v, ACROSS), dot(v, DOWNWARD)])})`;
}

/** A ring for a sticker to paste, and a cross for one to peel off. */
const MARKS = { paste: "M-0.35 0a0.35 0.35 0 0 0 0.7 0a0.35 0.35 0 0 0 -0.7 0", peel: "M-0.33 -0.33L0.33 0.33M-0.33 0.33L0.33 -0.33" };

/** @param {Paint} paint @param {boolean} hasLetter @param {string} transform @param {keyof MARKS} [mark] */
function sticker(paint, hasLetter, transform, mark) {
  const group = shape("g", { transform, class: "sticker" });
  group.append(shape("rect", { x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.09, fill: paint.shade }));
  // WebKit draws no text in a font of less than a pixel, however large it is shown, so the font is large and the letter scaled down.
  if (hasLetter) group.append(shape("text", { y: 15, transform: "scale(0.01)", fill: paint.isDark ? "#fff" : BODY }, paint.letter));
  if (mark) group.append(shape("path", { class: mark, d: MARKS[mark], fill: "none", stroke: paint.isDark ? "#fff" : BODY, "stroke-width": 0.1 }));
  return group;
}

/** @param {Job} job @param {Picture} picture @param {boolean} hasLetters */
export function flatFace(job, { face, paste, peel }, hasLetters) {
  const colors = [...face].map((letter) => job.colors[letter]);
  const markOf = (/** @type {number} */ i) => (paste?.includes(i) ? "paste" : peel?.includes(i) ? "peel" : undefined);
  const names = colors.map((paint, i) => (markOf(i) ? `${paint.name} to ${markOf(i)}` : paint.name));
  return shape(
    "svg",
    { viewBox: "-0.55 -0.55 3.1 3.1", role: "img", "aria-label": names.join(", ") },
    shape("rect", { x: -0.55, y: -0.55, width: 3.1, height: 3.1, rx: 0.15, fill: BODY }),
    ...colors.map((paint, i) => sticker(paint, hasLetters, `translate(${i % 3} ${Math.floor(i / 3)})`, markOf(i))),
  );
}

/**
 * @typedef {object} Pose
 * @property {string[]} stickers
 * @property {boolean} hasLetters
 * @property {string} [paste] the stickers that go over those, with a dot wherever none does
 * @property {number[]} [ringed] stickers to point out
 * @property {Move} [arrow]
 * @property {{face: number, quarters: number}} [twist] how far one side is out of line
 */

/**
 * Draws some layers of the cube, which are numbered -1 to 1 along an axis.
 * @param {Job} job @param {Pose} pose @param {Vec} axis @param {number[]} layers @param {number} angle
 */
function slab(job, pose, axis, layers, angle) {
  const turned = (/** @type {Vec} */ v) => rotated(v, axis, angle);
  const middle = weighted([(layers[0] + layers[layers.length - 1]) / 2, axis]);
  const extent = (/** @type {Vec} */ v) => (dot(v, axis) === 0 ? 3 : layers.length);
  return job.model.frames.flatMap(({ Normal, Right, Down }, face) => {
    if (dot(turned(Normal), EYE) <= 0) return [];
    const at = (/** @type {Vec} */ origin) => onPlane(turned(Right), turned(Down), turned(origin));
    const [width, height] = [extent(Right), extent(Down)];
    const transform = at(weighted([1, middle], [extent(Normal) / 2, Normal]));
    const edge = { stroke: BODY, "stroke-width": 0.04, "stroke-linejoin": "round" };
    const parts = [shape("rect", { x: -width / 2, y: -height / 2, width, height, fill: BODY, transform, ...edge })];
    for (let i = 0; i < 9; i++) {
      const piece = weighted([1, Normal], [(i % 3) - 1, Right], [Math.floor(i / 3) - 1, Down]);
      if (!layers.includes(dot(piece, axis))) continue;
      const pasted = pose.paste?.[9 * face + i].replace(".", "");
      const paint = job.colors[pasted || pose.stickers[9 * face + i]];
      parts.push(sticker(paint, pose.hasLetters, at(weighted([1, piece], [0.5, Normal])), pasted || pose.ringed?.includes(9 * face + i) ? "paste" : undefined));
    }
    return parts;
  });
}

/** Draws a move's arrow on the front, or for the back on the top. @param {Frame[]} frames @param {Move} move */
function arrow(frames, move) {
  const [top, front] = [frames[0], frames[2]];
  const axis = frames[move.face].Normal;
  const way = Math.sign(move.quarters);
  const facing = dot(axis, front.Normal);
  const surface = facing < 0 ? top.Normal : front.Normal;
  const head = (/** @type {number} */ x) => `M${x - 0.3} -0.24L${x} 0L${x - 0.3} 0.24`;
  const heads = head(0) + (move.quarters === 2 ? head(-0.38) : "");
  // The tip is at the origin, and points along x. The shaft keeps off the letters.
  let path = "M-2.6 0H0" + heads;
  let forward = weighted([way, cross(surface, axis)]);
  let sideways = axis;
  let tip = weighted([1.5, surface], [1.42, axis], [1.3, forward]);
  if (facing > 0) {
    path = "M-2.12 2V0.9A0.9 0.9 0 0 1 -1.22 0H0" + heads;
    forward = weighted([way, front.Right]);
    sideways = front.Down;
    tip = weighted([1.5, surface], [-1.42, front.Down], [0.7, forward]);
  }
  const line = { d: path, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return shape(
    "g",
    { transform: onPlane(forward, sideways, tip) },
    shape("path", { ...line, stroke: BODY, "stroke-width": 0.27 }),
    shape("path", { ...line, stroke: "#fff", "stroke-width": 0.13 }),
  );
}

/** @param {Element} svg @param {Job} job @param {Pose} pose */
export function drawCube(svg, job, pose) {
  const axis = job.model.frames[pose.twist?.face ?? 0].Normal;
  if (pose.twist) {
    const still = slab(job, pose, axis, [-1, 0], 0);
    const turning = slab(job, pose, axis, [1], (pose.twist.quarters * Math.PI) / 2);
    svg.replaceChildren(...(dot(axis, EYE) > 0 ? [still, turning] : [turning, still]).flat());
  } else {
    svg.replaceChildren(...slab(job, pose, axis, [-1, 0, 1], 0));
  }
  if (pose.arrow) svg.append(arrow(job.model.frames, pose.arrow));
}

/** Draws a small cube. A color at the front of its underside hangs from the front, as on a flap. @param {Job} job @param {Pose} pose */
export function cubePicture(job, pose) {
  const firstUnderneath = 27;
  const svg = shape("svg", { viewBox: "-2.2 -2.4 4.4 5.6", "aria-hidden": "true" });
  drawCube(svg, job, pose);
  const { Normal, Right, Down } = job.model.frames[2];
  for (const i of [0, 1, 2].map((n) => firstUnderneath + n).filter((i) => pose.stickers[i] !== ".")) {
    const transform = onPlane(Right, Down, weighted([1.5, Normal], [i - firstUnderneath - 1, Right], [2.1, Down]));
    svg.append(shape("rect", { x: -0.52, y: -0.52, width: 1.04, height: 1.04, rx: 0.12, fill: BODY, transform }),
      sticker(job.colors[pose.stickers[i]], pose.hasLetters, transform));
  }
  return svg;
}
