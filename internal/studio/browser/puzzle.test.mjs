// N^d, played in a file of its own and in the studio.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { phone, User } from "./harness.mjs";
import { atRest, instancesDrawn } from "./player.mjs";

const played = (user, ...args) => JSON.parse(user.run("puzzle", ...args, "--json", "--stickers"));
const colorsOn = (screen) => screen.evaluate(({ game }) => game().board.colors());

async function openFile(user, ...args) {
  const { stickers } = played(user, ...args, "-o", "play.html");
  await user.page.goto(pathToFileURL(user.path("play.html")).href);
  await user.page.waitForSelector("body[data-ready]");
  const screen = await user.page.evaluateHandle(async () => (await import("puzzle/alone.js")).game);
  await atRest(screen);
  return [screen, stickers.flat()];
}

/** A point of the page on a sticker whose click twists. */
async function pointOnASticker(screen) {
  await atRest(screen);
  return screen.evaluate(({ stage }) => {
    const { x, y, width, height } = stage.canvas.getBoundingClientRect();
    for (let down = Math.round(0.2 * height); ; down += 5) {
      const ids = [-2, 0, 2].map((shift) => stage.idAt(width / 2 + shift, down + shift));
      if (ids[0] !== null && ids.every((id) => id === ids[0])) return [x + width / 2, y + down];
      if (down > height) throw new Error("no sticker is in sight");
    }
  });
}

test("a file has the command's stickers, in one draw call for any puzzle", async (t) => {
  const user = await User.arrive(t, { viewport: { width: 800, height: 500 } });
  for (const name of ["3^2", "3^3", "2^4", "4^4", "3^5", "3^7"]) {
    const [screen, stickers] = await openFile(user, name, "--scramble", "11");
    assert.deepEqual(await colorsOn(screen), stickers, name);
    assert.equal((await instancesDrawn(screen)).length, 1, name);
  }
});

test("3^4 is twisted by a click, undone, saved as a log and solved", async (t) => {
  const user = await User.arrive(t);
  const [screen, start] = await openFile(user, "3^4", "--twist", "w1xy");
  await user.page.mouse.click(...await pointOnASticker(screen));
  await user.sees("Not solved after 2 twists");
  await user.press("Save log");
  fs.writeFileSync(user.path("saved.log"), (await user.downloaded()).content);
  assert.deepEqual(await colorsOn(screen), played(user, "--log", "saved.log").stickers.flat());
  await user.page.keyboard.press("z");
  assert.deepEqual(await colorsOn(screen), start);

  await user.press("Twist by name");
  await user.set("Cell", "-w (pink at first)");
  await user.set("Turn", "x to y");
  await user.press("Other way");
  await user.sees("Solved after 2 twists");
  await user.checkAccess();

  await atRest(screen);
  assert.deepEqual(await instancesDrawn(screen), [7 * 27]);
  await user.press("Pieces to show");
  await user.press("Hide the others");
  for (const count of [1, 2, 3]) await user.press(`Colors: ${count}`);
  assert.deepEqual(await instancesDrawn(screen), [7 * 8]);
});

for (const home of ["server", "site"]) {
  test(`on a phone, from the ${home}, a log is opened, stepped through, kept and solved by a tap`, async (t) => {
    const user = await User.arrive(t, { home, viewport: phone, dark: true, files: { "old.log": "MagicCube4D 1 0 0\n" } });
    await user.sees("Start from the gallery");
    await user.press("The 4D cube");
    await user.sees("Solved", ".puzzle-status");
    await user.pick("Open log…", "old.log");
    await user.sees("version 1", "#notices");
    await user.press("Dismiss");
    const solved = played(user, "3^4", "--scramble", "2", "--undo", "-o", "mine.log").stickers.flat();
    await user.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.log"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, fs.readFileSync(user.path("mine.log"), "utf8"));
    await user.sees("Solved in 2 twists!");
    await user.set("Twist", 2);
    await user.sees("Scrambled by 2 twists");
    await user.reload();
    await user.sees("Scrambled by 2 twists");

    const requests = [];
    user.page.on("request", (request) => requests.push(request.url()));
    const screen = await user.page.evaluateHandle(async () => (await import(new URL("main.js", location.href).href)).app.screen);
    await user.press("Play the twists");
    await user.sees("Solved in 2 twists!");
    const point = await pointOnASticker(screen);
    await user.page.touchscreen.tap(...point);
    await user.sees("Not solved after 3 twists");
    await user.press("↺ Twist");
    await user.page.touchscreen.tap(...point);
    await user.sees("Solved in 4 twists!");
    assert.deepEqual(await colorsOn(screen), solved);
    assert.deepEqual(requests.filter((address) => address.includes("engine")), []);
    await user.checkAccess();
  });
}
