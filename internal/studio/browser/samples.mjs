// Photos and designs for the tests of the two homes.
import { crc32, deflateSync } from "node:zlib";

function chunk(kind, content) {
  const body = Buffer.concat([Buffer.from(kind), content]);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(content.length);
  framed.writeUInt32BE(crc32(body), 4 + body.length);
  return framed;
}

/** A PNG whose pixels are [red, green, blue], or black if no function gives them. */
export function png(width, height, pixelAt) {
  const stride = 1 + 3 * width;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; pixelAt && y < height; y++) {
    for (let x = 0; x < width; x++) rows.set(pixelAt(x / width, y / height), y * stride + 1 + 3 * x);
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))]);
}

/** Smooth tones, where the least difference in rounding moves some sticker. */
export function sunsetAt(x, y) {
  const glow = Math.exp(-12 * ((x - 0.4) ** 2 + (y - 0.45) ** 2));
  const ripple = 0.5 + 0.5 * Math.sin(23 * y + 5 * Math.sin(9 * x));
  return [40 + 150 * glow + 60 * y * ripple, 30 + 170 * glow * (1 - y) + 50 * ripple, 60 + 160 * (1 - y) * (1 - glow) + 30 * x];
}
export const sunset = png(240, 320, sunsetAt);

/** A wall whose back mirrors its front in the opposite colors, which takes a search for each cube. */
export function twoSidedWall(side) {
  const colors = "WYROGB";
  let seed = 1;
  const draw = () => (seed = seed * 48271 % 0x7fffffff) % 6;
  const front = Array.from({ length: 3 * side }, () => Array.from({ length: 3 * side }, draw));
  const spelled = (rows) => `{stickers: [${rows.map((row) => row.map((color) => colors[color]).join("")).join(", ")}]}`;
  const back = front.map((row) => row.toReversed().map((color) => color ^ 1));
  return `shape: {box: [${side}, ${side}, 1]}\nfaces:\n  front: ${spelled(front)}\n  back: ${spelled(back)}\n`;
}
