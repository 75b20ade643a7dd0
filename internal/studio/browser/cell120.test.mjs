// The 120-cell, played in a file of its own and in the studio.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { phone, until, User } from "./harness.mjs";

const stickersAfter = (user, twists) => JSON.parse(user.run("puzzle", "120-cell", "--twist", twists, "--json", "--stickers")).stickers.flat();
const still = (screen) => until("the picture to rest", () => screen.evaluate(({ stage }) => stage.isStill));

async function middleOf(user, screen) {
  await still(screen);
  const { x, y, width, height } = await (await user.page.$("canvas")).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Draws a frame, and gives the number of cells in each of its draw calls. */
const cellsDrawn = (screen) => screen.evaluate(async ({ stage }) => {
  const gl = stage.canvas.getContext("webgl2");
  const names = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  const calls = [];
  for (const name of names) gl[name] = (...args) => calls.push(args.at(-1));
  stage.redraw();
  await new Promise(requestAnimationFrame);
  for (const name of names) delete gl[name];
  return calls;
});

test("in a file, a click twists as the command does, and a scramble is solved by name", async (t) => {
  const user = await User.arrive(t);
  const scramble = JSON.parse(user.run("puzzle", "120-cell", "--scramble", "2", "--json", "-o", "cell.html")).twists;
  await user.page.goto(pathToFileURL(user.path("cell.html")).href);
  await user.sees("Scrambled by 2 twists");
  const screen = await user.page.evaluateHandle(async () => (await import("puzzle/alone.js")).game);
  await user.page.mouse.click(...await middleOf(user, screen));
  await user.sees("Not solved after 1 twist");
  const clicked = await screen.evaluate(({ game }) => game().history.moves.at(-1));
  assert.deepEqual(await screen.evaluate(({ game }) => game().board.colors()), stickersAfter(user, `${scramble} ${clicked}`));
  await user.press("Undo");
  await user.sees("Scrambled by 2 twists");

  await user.press("Twist by name");
  for (const twist of scramble.split(" ").reverse()) {
    const [, cell, place, twice, back] = twist.match(/(\d+)([a-l]+)(2?)('?)/);
    await user.set("Cell", cell);
    await user.set("About", `${["face", "edge", "corner"][place.length - 1]} ${place}`);
    for (let left = twice ? 2 : 1; left > 0; left--) await user.press(back ? "Twist it" : "Other way");
  }
  await user.sees("Solved in");
  await user.checkAccess();
});

test("on a phone in the studio, solved follows the coloring, and any cells take one draw call", async (t) => {
  const user = await User.arrive(t, { viewport: phone, dark: true });
  await user.sees("Start from the gallery");
  await user.press("The 120-cell");
  await user.sees("Solved", ".puzzle-status");
  const screen = await user.page.evaluateHandle(async () => (await import(new URL("main.js", location.href).href)).app.screen);
  await user.page.touchscreen.tap(...await middleOf(user, screen));
  await user.sees("Not solved after 1 twist");
  await user.set("Color by", "2 linked tori");
  await user.sees("Solved after 1 twist");
  await user.set("Color by", "120 cells");
  await user.press("↺ Twist");
  await user.page.touchscreen.tap(...await middleOf(user, screen));
  await user.sees("Solved after 2 twists");
  await user.checkAccess();

  await still(screen);
  assert.deepEqual(await cellsDrawn(screen), [1 + 12 + 20]);
  const toggle = async (name) => (await user.control(name)).evaluate((box) => box.click());
  for (let layer = 4; layer <= 9; layer++) await toggle(`Layers: ${layer}`);
  assert.deepEqual(await cellsDrawn(screen), [120]);
  await toggle("Rings: 3");
  assert.deepEqual(await cellsDrawn(screen), [110]);
  await toggle("Rings: 3");
  await toggle("Tori: 2");
  assert.deepEqual(await cellsDrawn(screen), [60]);
});
