// Which way a click turns a cell, measured on the boxes that are drawn.
import assert from "node:assert/strict";
import { test } from "node:test";

import { User } from "./harness.mjs";

/** Runs in the page. For each box in sight, it finds how the clicked cell's boxes wind about the line out through the click. */
async function windings() {
  const { board } = (await import("games/puzzle/main.js")).game.game();
  const gl = document.querySelector("canvas").getContext("webgl2");
  const viewpoint = { axes: [1, 0, 0, 0, 1, 0, 0, 0, 1], frame: [1, 1, 0, 0] };
  const mean = (points) => [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const minus = (a, b) => a.map((value, axis) => value - b[axis]);
  const volume = ([a, b, c], [d, e, f], [g, h, i]) => a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  const middlesAt = (move, left) => {
    const middles = new Map();
    gl.bufferData = (_, boxes) => {
      for (let start = 0; start < boxes.length; start += 28) {
        middles.set(boxes[start + 27], mean([0, 3, 6, 9, 12, 15, 18, 21].map((at) => boxes.slice(start + at, start + at + 3))));
      }
    };
    board.lag(move, left);
    board.draw(viewpoint, false);
    return middles;
  };
  gl.drawElementsInstanced = () => {};
  const resting = middlesAt(board.moveAt(0, false), 0);
  return [...resting.keys()].filter((place) => place % 27 !== 13).map((place) => {
    const cell = [...resting.keys()].filter((other) => Math.floor(other / 27) === Math.floor(place / 27));
    const core = resting.get(cell[13]);
    const justBefore = middlesAt(board.moveAt(6 * place, false), 0.02);
    const line = minus(resting.get(place), core);
    return cell.reduce((sum, other) => sum + volume(minus(justBefore.get(other), core), minus(resting.get(other), core), line), 0);
  });
}

test("a click on any sticker of 3^4 turns its cell clockwise, also after the hidden cell is brought in", async (t) => {
  const user = await User.arrive(t, { edition: "file" });
  user.run("puzzle", "3^4", "-o", "play.html");
  await user.openFile("play.html");
  await user.press("Twist by name");
  for (const cell of ["-w (pink at first)", "+w (purple at first)", "+y (white at first)"]) {
    await user.set("Cell", cell);
    await user.press("Center it");
    const found = await user.page.evaluate(windings);
    assert.equal(found.length, 7 * 26);
    assert.deepEqual(found.filter((winding) => !(winding < 0)), [], cell);
  }
});
