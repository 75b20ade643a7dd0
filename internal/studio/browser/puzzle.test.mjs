// N^d, played in a file of its own and in the studio.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { needsFirefox, phone, until, User } from "./harness.mjs";
import { atRest, instancesDrawn, studioScreen } from "./player.mjs";

const played = (user, ...args) => JSON.parse(user.run("puzzle", ...args, "--json", "--stickers"));
const colorsOn = (screen) => screen.evaluate(({ game }) => game().board.colors());
const logWith = (twists) => `MagicCube4D 3 0 0 {4,3,3} 3\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n*\n${twists}.\n`;
const small = { width: 800, height: 500 };

async function openFile(user, ...args) {
  const { stickers } = played(user, ...args, "-o", "play.html");
  await user.openFile("play.html");
  await user.page.waitForSelector("body[data-ready]");
  const screen = await user.page.evaluateHandle(async () => (await import("games/puzzle/main.js")).game);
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
  const user = await User.arrive(t, { edition: "file", viewport: small });
  for (const name of ["3^2", "3^3", "2^4", "4^4", "3^5", "3^7"]) {
    const [screen, stickers] = await openFile(user, name, "--scramble", "11");
    assert.deepEqual(await colorsOn(screen), stickers, name);
    assert.equal((await instancesDrawn(screen)).length, 1, name);
  }
});

test("3^4 is twisted by a click, undone, saved as a log and solved", async (t) => {
  const user = await User.arrive(t, { edition: "file" });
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
  await user.sees("Solved after 0 twists"); // a twist and its inverse cancel each other
  await user.checkAccess();

  await atRest(screen);
  assert.deepEqual(await instancesDrawn(screen), [7 * 27]);
  await user.press("Pieces to show");
  await user.press("Hide the others");
  for (const count of [1, 2, 3]) await user.press(`Colors: ${count}`);
  assert.deepEqual(await instancesDrawn(screen), [7 * 8]);
});

for (const edition of ["server", "site"]) {
  test(`on a phone, from the ${edition}, a log is opened, stepped through, kept and solved by a tap`, async (t) => {
    const user = await User.arrive(t, { edition, viewport: phone, dark: true, files: { "old.log": "MagicCube4D 1 0 0\n" } });
    await user.sees("Start from the gallery");
    await user.press("The 4D cube");
    await user.sees("Solved", ".puzzle-status");
    await user.pick("Open log…", "old.log");
    await user.sees("version 1", "#notices");
    const solved = played(user, "3^4", "--scramble", "2", "--undo", "-o", "mine.log").stickers.flat();
    await user.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.log"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, fs.readFileSync(user.path("mine.log"), "utf8"));
    await user.sees("Solved in 2 twists!");
    assert.equal(await user.page.$(".failure"), null, "the other log's error is still shown");
    await user.set("Twist", 2);
    await user.sees("Scrambled by 2 twists");
    await user.reload();
    await user.sees("Scrambled by 2 twists");

    await user.withApp(({ engine: { transport } }) => {
      const send = transport.send.bind(transport);
      window.jobs = [];
      transport.send = (job, ...rest) => window.jobs.push(job) && send(job, ...rest);
    });
    const screen = await studioScreen(user);
    await user.press("Play the twists");
    await user.sees("Solved in 2 twists!");
    const point = await pointOnASticker(screen);
    await user.page.touchscreen.tap(...point);
    await user.sees("Not solved after 3 twists");
    await user.press("↺ Twist");
    await user.page.touchscreen.tap(...point);
    await user.sees("Solved in 2 twists!");
    assert.deepEqual(await colorsOn(screen), solved);
    assert.deepEqual(await user.page.evaluate(() => window.jobs), []);
    await user.checkAccess();
  });
}

test("a file's log outlasts a stray twist, a restarted playback and a damaged store", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: small });
  const [screen, solved] = await openFile(user, "3^4", "--scramble", "12", "--undo");
  await user.set("Twist", 12);
  const position = await screen.evaluate(async ({ game }) => {
    for (let presses = 0; presses < 3; presses++) game().togglePlayback();
    // Only a frame can end an animation, and none is drawn among these.
    for (let turns = 0; turns < 100; turns++) await null;
    game().stop();
    return game().history.position;
  });
  assert.equal(position, 14, "each start of the playback makes one twist");

  const point = await pointOnASticker(screen);
  await user.page.mouse.click(...point);
  await user.sees("Not solved after 3 twists");
  await user.press("Undo");
  await user.set("Twist", 24);
  await user.sees("Solved in 12 twists!");
  await user.press("Reset");
  await user.press("Back to the file's game");
  await user.sees("Solved in 12 twists!");
  assert.deepEqual(await colorsOn(screen), solved);

  await user.page.evaluate(() => {
    const game = { moves: [{ turn: 999, steps: 1, mask: 1 }], scrambled: 0, position: 0 };
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, JSON.stringify(game));
  });
  await user.reload();
  await user.sees("cannot be read", "#notices");
  await user.sees("Solved in 12 twists!");
});

test("a page opens a log whole, and counts and saves it as the command does", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: small });
  const withoutView = (log) => String(log).replace(/\n[^*]*/, " ");
  for (const twists of [
    "20,1,1 m| 130,1,7 50,1,1", "130,1,1 m| 50,1,1 m| 20,1,1", "m| 50,1,1 m| 20,1,1", "26,1,1 130,2,1 20,3,1 0,-2,1",
    "1,1,1 20,1,0 0,1,2 0,-1,2 20,-1,1", "20,1,1 m[ 0,1,1 0,-1,1 20,-1,1 m] 1,1,1 m[ 2,1,1 m]",
  ]) {
    fs.writeFileSync(user.path("mine.log"), logWith(twists));
    await openFile(user, "--log", "mine.log");
    await user.sees(`after ${played(user, "--log", "mine.log", "-o", "copy.log").log.solve} twist`);
    await user.press("Save log");
    assert.equal(withoutView((await user.downloaded()).content), withoutView(fs.readFileSync(user.path("copy.log"))), twists);
  }
  fs.writeFileSync(user.path("mine.log"), logWith("20,1,1 c 0,1,1 m| 0,-1,1 20,-1,1"));
  await openFile(user, "--log", "mine.log");
  await user.sees("In the scramble: 1 of 2");
  await user.press("Save log");
  assert.equal(String((await user.downloaded()).content).split("*\n")[1], "20,1,1 m|.\n");
  await user.sees("without the 3 twists ahead", "#notices");
  await user.set("Twist", 4);
  await user.sees("Solved in 2 twists!");
});

test("Undo brings back a game that anything replaced, also after a reload", async (t) => {
  const user = await User.arrive(t, { viewport: small, files: { "mine.log": logWith("20,1,1 m| 0,1,1") } });
  // Browsers also have games in this form, with no earlier ones.
  const game = { moves: [0, 50, 130, 20, 75].map((turn) => ({ turn, steps: 1, mask: 1 })), scrambled: 1, position: 4 };
  await user.page.evaluate((game) => localStorage.setItem("cubeloom-puzzle 3^4", JSON.stringify(game)), game);
  await user.press("The 4D cube");
  await user.sees("Not solved after 3 twists");
  const state = async () => (await studioScreen(user)).evaluate(({ game }) => [game().history.record, game().board.colors()]);
  const openLog = async () => {
    await user.pick("Open log…", "mine.log");
    await user.sees("Not solved after 1 twist");
  };
  const changes = [
    () => user.press("Scramble"), () => user.press("Reset"), openLog,
    async () => user.page.mouse.click(...await pointOnASticker(await studioScreen(user))),
    async () => {
      await user.set("Puzzle", "3^3");
      await user.sees("Solved", ".puzzle-status");
      await openLog();
    },
  ];
  const before = await state();
  assert.deepEqual(before[0], game);
  for (const change of changes) {
    await change();
    const after = await state();
    assert.notDeepEqual(after, before);
    await user.reload();
    for (const [name, wanted] of [["Undo", before], ["Redo", after], ["Undo", before]]) {
      await user.press(name);
      assert.deepEqual(await state(), wanted, `${name} after ${change}`);
    }
  }
  for (let i = 0; i < 25; i++) await (await studioScreen(user)).evaluate(({ game }) => game().startAnew(2));
  await user.set("Earlier games", "Scrambled by 1, then 4 twists");
  assert.deepEqual(await state(), before);
  await user.checkAccess();
});

test("a browser that keeps nothing still has each puzzle's game until the page closes", async (t) => {
  const user = await User.arrive(t, { viewport: small });
  await user.page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("full"); }; });
  await user.press("The 4D cube");
  await user.press("Scramble");
  await user.set("Puzzle", "3^3");
  await user.sees("Solved", ".puzzle-status");
  await user.set("Puzzle", "3^4");
  await user.sees("Scrambled by 2 twists");
});

test("a tab that was left open goes on from the twists of another", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium", viewport: small });
  const twistIn = async (page, times) => {
    user.page = page;
    await page.bringToFront();
    await user.press("Twist by name");
    for (let i = 0; i < times; i++) await user.press("Twist it");
  };
  const first = user.page;
  await user.press("The 4D cube");
  await user.sees("Solved", ".puzzle-status");
  const second = await user.openTab();
  await user.press("The 4D cube");
  await twistIn(second, 2);
  await until("the first tab to follow", () => first.$eval(".puzzle-status", (status) => status.textContent.includes("after 2 twists")));
  await twistIn(first, 1);
  await user.reload();
  await user.sees("Not solved after 3 twists");
  assert.deepEqual(await colorsOn(await studioScreen(user)), played(user, "3^4", "--twist", "x1yz'").stickers.flat());
});

test("the largest cells stay within the picture", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: small });
  for (const name of ["3^4", "2^5"]) {
    const [screen] = await openFile(user, name);
    if (name === "2^5") await user.press("Sizes");
    for (const size of ["Cells", "Stickers"]) await user.set(size, 1);
    await atRest(screen);
    const touched = await screen.evaluate(({ stage }) => {
      const [right, bottom] = [stage.canvas.clientWidth - 1, stage.canvas.clientHeight - 1];
      const rim = [0.3, 0.5, 0.7].flatMap((part) => [[1, part * bottom], [right, part * bottom], [part * right, 1], [part * right, bottom]]);
      return rim.filter((point) => stage.idAt(...point) !== null);
    });
    assert.deepEqual(touched, [], name);
  }
});

test("the studio counts a log as the command does, and another puzzle keeps the scramble's length and frees the graphics", async (t) => {
  const user = await User.arrive(t, { viewport: small, files: { "odd.log": logWith("20,1,9 20,1,7 20,1,-1 0,1,1") } });
  await user.page.evaluate(() => {
    window.alive = new Set();
    const { prototype } = WebGL2RenderingContext;
    for (const kind of ["Program", "Shader", "Buffer", "VertexArray", "Texture"]) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function (...args) {
        const made = create.apply(this, args);
        window.alive.add(made);
        return made;
      };
      prototype[`delete${kind}`] = function (made) {
        window.alive.delete(made);
        remove.call(this, made);
      };
    }
  });
  await user.sees("Start from the gallery");
  await user.press("The 4D cube");
  await user.set("Length of the scramble", 5);
  const alive = () => user.page.evaluate(() => window.alive.size);
  const atFirst = await alive();
  await user.set("Puzzle", "120-cell");
  await user.sees("Color by");
  await user.pick("Open log…", "odd.log");
  await user.sees(`Not solved after ${played(user, "--log", "odd.log").log.solve} twists · last -w corner`);
  await user.sees("odd.log:7: the mask of 20,1,9", "#notices");
  assert.equal(await alive(), atFirst);
  await user.press("Scramble");
  await user.sees("Scrambled by 5 twists");
});

test("in Firefox a file is played, and has a picture or says why not", needsFirefox, async (t) => {
  const user = await User.arrive(t, { edition: "file", browser: "firefox", viewport: small });
  const [screen, stickers] = await openFile(user, "3^4", "--scramble", "2");
  assert.deepEqual(await colorsOn(screen), stickers);
  if (await screen.evaluate(({ stage }) => stage.canvas.getContext("webgl2") !== null)) {
    await user.page.mouse.click(...await pointOnASticker(screen));
  } else {
    await user.sees("needs WebGL 2");
    await until("no advice to click", () => user.page.$eval(".puzzle-hint", (hint) => !hint.checkVisibility()));
    await user.press("Twist by name");
    await user.press("Twist it");
  }
  await user.sees("after 1 twist");
});
