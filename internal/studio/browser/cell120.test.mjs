// The 120-cell, played in a file of its own and in the studio.
import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, User } from "./harness.mjs";
import { atRest, instancesDrawn, studioScreen } from "./player.mjs";

const stickersAfter = (user, twists) => JSON.parse(user.run("puzzle", "120-cell", "--twist", twists, "--json", "--stickers")).stickers.flat();

async function middleOf(user, screen) {
  await atRest(screen);
  const { x, y, width, height } = await (await user.page.$("canvas")).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("in a file, a click twists as the command does, and a scramble is solved by name", async (t) => {
  const user = await User.arrive(t, { edition: "file" });
  const scramble = JSON.parse(user.run("puzzle", "120-cell", "--scramble", "2", "--json", "-o", "cell.html")).twists;
  await user.openFile("cell.html");
  await user.sees("Scrambled by 2 twists");
  const screen = await user.page.evaluateHandle(async () => (await import("games/puzzle/main.js")).game);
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

  await user.set("Length of the scramble", 10);
  await user.press("Scramble");
  await user.sees("Scrambled by 10 twists");
  const cells = await screen.evaluate(({ game }) => game().history.moves.map((move) => parseInt(move)));
  assert.ok(Math.max(...cells) <= 1 + 12 + 20, `a short scramble leaves the cells in sight: ${cells}`);
  await user.checkAccess();
});

test("on a phone in the studio, solved follows the coloring, and any cells take one draw call", async (t) => {
  const user = await User.arrive(t, { viewport: phone, dark: true });
  await user.sees("Start from the gallery");
  await user.press("The 120-cell");
  await user.sees("Solved", ".puzzle-status");
  const screen = await studioScreen(user);
  await user.page.touchscreen.tap(...await middleOf(user, screen));
  await user.sees("Not solved after 1 twist");
  await user.set("Color by", "2 linked tori");
  await user.sees("Solved after 1 twist");
  await user.set("Color by", "120 cells");
  await user.press("↺ Twist");
  await user.page.touchscreen.tap(...await middleOf(user, screen));
  await user.sees("Solved after 2 twists");
  await user.checkAccess();

  await atRest(screen);
  assert.deepEqual(await instancesDrawn(screen), [1 + 12 + 20]);
  const toggle = async (name) => (await user.control(name)).evaluate((box) => box.click());
  for (let layer = 4; layer <= 9; layer++) await toggle(`Layers: ${layer}`);
  assert.deepEqual(await instancesDrawn(screen), [120]);
  await toggle("Rings: 3");
  assert.deepEqual(await instancesDrawn(screen), [110]);
  await toggle("Rings: 3");
  await toggle("Tori: 2");
  assert.deepEqual(await instancesDrawn(screen), [60]);

  await user.page.touchscreen.tap(...await middleOf(user, screen));
  await user.set("Color by", "2 linked tori");
  await user.reload();
  await user.sees("twists", ".puzzle-status");
  assert.equal(await (await user.control("Color by")).evaluate((list) => list.value), "2 linked tori");
  const again = await studioScreen(user);
  await atRest(again);
  assert.deepEqual(await instancesDrawn(again), [60]);
});

test("a twist out of sight is found, a click turns clockwise, and its animation starts from the picture before", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: { width: 900, height: 600 } });
  user.run("puzzle", "120-cell", "--twist", "100a", "-o", "cell.html");
  await user.openFile("cell.html");
  await user.press("Find the most mixed part");
  const screen = await user.page.evaluateHandle(async () => (await import("games/puzzle/main.js")).game);
  for (const layer of [2, 3]) await user.press(`Layers: ${layer}`);
  const clickMiddle = () => screen.evaluate(({ game, stage }) => {
    const { board } = game();
    const [x, y] = [stage.canvas.clientWidth / 2, stage.canvas.clientHeight / 2];
    const move = board.moveAt(stage.idAt(x, y), false);
    const ring = () => Array.from({ length: 36 }, (_, i) => stage.idAt(x + 70 * Math.cos(i * Math.PI / 18), y + 70 * Math.sin(i * Math.PI / 18)));
    const [before, after] = [0.15, 0].map((left) => {
      board.lag(move, left);
      return ring();
    });
    const matches = (shift) => before.filter((id, i) => id !== null && id === after.at((i + shift) % 36)).length;
    return { move, turned: matches(1) + matches(2) - matches(-1) - matches(-2) };
  });
  await atRest(screen);
  const { move, turned } = await clickMiddle();
  assert.match(move, /^100[a-l]/);
  assert.ok(turned > 0, `${move} turns counterclockwise`);
  for (const layer of [1, 9]) await user.press(`Layers: ${layer}`);
  await atRest(screen);
  assert.ok((await clickMiddle()).turned > 0, "the cell that is inside out turns counterclockwise");

  for (const layer of [1, 2, 9]) await user.press(`Layers: ${layer}`);
  const changes = await screen.evaluate(({ game, stage }) => {
    const { board } = game();
    const gl = stage.canvas.getContext("webgl2");
    const picture = () => {
      gl.viewport(0, 0, 200, 200);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      board.draw({ axes: [1, 0, 0, 0, 1, 0, 0, 0, 1], frame: [1, 1, 0, 0] }, false);
      const pixels = new Uint8Array(4 * 200 * 200);
      gl.readPixels(0, 0, 200, 200, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    };
    return ["100b", "100b2'", "100ab", "100abc", "101a", "88abc'"].map((move) => {
      const before = picture();
      board.apply(move);
      return [move, ...[1, 0].map((left) => {
        board.lag(move, left);
        return picture().filter((value, i) => Math.abs(value - before[i]) > 24).length;
      })];
    });
  });
  for (const [move, atStart] of changes) assert.ok(atStart < 60, `${move} jumps by ${atStart} values`);
  assert.ok(changes[0][2] > 300, "a twist changes the picture");
});
