// Draws a wall as it is seen from across the room: beside a person, with its stickers merged as the eye merges them.
import { channelsOf } from "../../lib/color.js";
import { penOf } from "../../lib/dom.js";
import { room } from "./room-measures.js";
import { canvasOf } from "./wall.js";

/** @import {Ink} from "go/studio" */

const gamma = 2.2;

/** Light is mixed, not the values of a screen, which would come out too dark. @param {string[]} rows @param {Ink[]} inks */
function merged(rows, inks) {
  const [width, height] = [rows[0].length, rows.length];
  const pixels = new ImageData(width, height);
  pixels.data.fill(255);
  const lights = [...inks.map((ink) => channelsOf(ink.shade)), channelsOf(room.wallShade)].map((channels) => channels.map((value) => value ** gamma));
  const stickers = Uint8Array.from(rows.join(""), (digit) => digit === " " ? inks.length : Number(digit));
  /** @param {number} before @param {number} own @param {number} after */
  const blend = (before, own, after) => own + room.spill * (before + after - 2 * own);
  for (let channel = 0; channel < 3; channel++) {
    const light = Float32Array.from(stickers, (ink) => lights[ink][channel]);
    const along = light.map((own, i) => blend(i % width ? light[i - 1] : own, own, (i + 1) % width ? light[i + 1] : own));
    along.forEach((own, i) => {
      pixels.data[4 * i + channel] = blend(along[i - width] ?? own, own, along[i + width] ?? own) ** (1 / gamma);
    });
  }
  return canvasOf(pixels);
}

/** @param {HTMLCanvasElement} canvas @param {string[]} rows @param {Ink[]} inks @param {number} cubeSizeMM */
export function drawRoom(canvas, rows, inks, cubeSizeMM) {
  const pen = penOf(canvas);
  const [width, height] = [rows[0].length * cubeSizeMM / 3, rows.length * cubeSizeMM / 3];
  // In millimeters. The wall hangs at eye level, or as near as the floor allows.
  const raised = Math.max(room.eyeLevelMM - height / 2, room.lowestEdgeMM);
  const [margin, floor] = [300, 200];
  const scene = [width + room.personWidthMM + 3 * margin, floor + Math.max(raised + height, room.personMM) + margin];
  const scale = Math.min(canvas.width / scene[0], canvas.height / scene[1]);
  pen.save();
  pen.fillStyle = room.wallShade;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const floorLine = (canvas.height + scene[1] * scale) / 2 - floor * scale;
  pen.fillStyle = room.floorShade;
  pen.fillRect(0, floorLine, canvas.width, canvas.height);
  pen.translate((canvas.width - scene[0] * scale) / 2, floorLine);
  pen.scale(scale, scale);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(merged(rows, inks), margin, -raised - height, width, height);
  pen.translate(width + 2 * margin, floor / 4 - room.personMM);
  pen.scale(10, 10); // the person's paths are in centimeters
  for (const { shade, path } of room.person) {
    pen.fillStyle = shade;
    pen.fill(new Path2D(path));
  }
  pen.restore();
}
