// Oskar's maze, played in a file of its own and in the studio.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";

const routeOf = (user, ...args) => JSON.parse(user.run("maze", "solve", ...args, "--json")).path;
const slidesOf = (route) => route.slice(1).map((to, i) => {
  const axis = to.findIndex((value, a) => value !== route[i][a]);
  return { axis, by: to[axis] - route[i][axis], to };
});

async function openFile(user, ...args) {
  user.run("maze", "solve", ...args, "-o", "play.html");
  await user.openFile("play.html");
  await user.page.waitForSelector("body[data-ready]");
}

async function walkByKeys(user, route) {
  const keys = [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"], ["s", "w"]];
  for (const { axis, by } of slidesOf(route)) {
    for (let i = 0; i < Math.abs(by); i++) await user.page.keyboard.press(keys[axis][Number(by > 0)]);
  }
}

/** Drags each slide on the face whose columns run along it: by its knob on the cube, and on the flat face, in turn. */
async function walkByDrag(user, route) {
  const { page } = user;
  for (const [i, { axis, by, to }] of slidesOf(route).entries()) {
    await page.waitForSelector(".maze-board:not([aria-busy])");
    const [x, y, dx, dy] = await page.evaluate(async (face, isOnCube) => {
      const screen = location.protocol === "file:" ? (await import("games/maze/main.js")).game : (await import("/studio/main.js")).app.screen;
      const { cube, flats } = screen.play.board;
      const box = (isOnCube ? cube.element : flats[face].canvas).getBoundingClientRect();
      const { tip = [box.width / 2, box.height / 2], plane } = isOnCube ? cube.knobs.find((knob) => knob.face === face) : flats[face];
      return [box.x + tip[0], box.y + tip[1], plane.a, plane.b];
    }, axis, i % 2 === 0);
    if (user.viewport.hasTouch) {
      await page.touchscreen.touchStart(x, y);
      await page.touchscreen.touchMove(x + by * dx, y + by * dy);
      await page.touchscreen.touchEnd();
    } else {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + by * dx, y + by * dy);
      await page.mouse.up();
    }
    await user.sees(`at ${to},`);
  }
}

test("Oskar's own in a file: walls, keys, undo, a reload and the route", async (t) => {
  const user = await User.arrive(t, { edition: "file" });
  const route = routeOf(user, "oskar", "--from", "0,0,0", "--to", "6,6,6");
  await openFile(user, "oskar");
  await walkByKeys(user, [[0, 0, 0], [3, 0, 0]]);
  await user.sees("Stopped by the blue face.");
  await user.sees("at 2,0,0,");
  await user.page.keyboard.press("ArrowDown");
  await user.sees("at 2,1,0,");
  await user.press("Undo");
  await user.sees("1 slide · fewest 35");
  await user.checkAccess();
  await user.press("Restart");
  await walkByKeys(user, route.slice(0, 11));
  await user.reload();
  await user.press("Step");
  await user.press("Step");
  await user.press("Back");
  await user.sees(`at ${route[1]},`);
  await user.press("My game");
  await user.sees(`at ${route[10]},`);
  await user.press("Step");
  const flat = await (await user.page.$(".maze-flats figure:nth-child(2) canvas")).boundingBox();
  await user.page.mouse.move(flat.x + 50, flat.y + 50);
  await user.page.mouse.down();
  await user.page.mouse.move(flat.x + 53, flat.y + 50, { steps: 3 });
  await user.page.mouse.up();
  assert.equal(await user.page.$eval(".maze-score .hint", (place) => place.textContent), `at ${route[10]}, goal 6,6,6`,
    "taking the cross back from the route must not pull it there");
  await walkByKeys(user, route.slice(10));
  await user.sees("Solved in 35 slides: it cannot be done in fewer");

  const frontKnob = async () => {
    await user.page.waitForSelector(".maze-board:not([aria-busy])");
    return user.page.evaluate(async () => (await import("games/maze/main.js")).game.play.board.cube.knobs.find(({ face }) => face === 0).tip);
  };
  const before = await frontKnob();
  await user.page.mouse.move(60, 100);
  await user.page.mouse.down();
  await user.page.mouse.move(20, 100);
  await user.page.mouse.up();
  await until("the cube to turn with the hand", async () => (await frontKnob())[0] < before[0] - 10);
});

test("an invented maze in a file, on a phone: by touch, and by hints from off the route", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: phone, dark: true });
  user.run("maze", "new", "--size", "3", "-o", "mine.yaml");
  const route = routeOf(user, "mine.yaml");
  await openFile(user, "mine.yaml");
  await walkByDrag(user, route);
  await user.sees(`Solved in ${route.length - 1} slides`);
  await user.checkAccess();
  await user.press("Restart");
  const { axis, by } = slidesOf(route)[0];
  const between = route[0].map((value, a) => a === axis ? value + Math.sign(by) : value);
  await walkByKeys(user, [route[0], between]);
  for (let left = routeOf(user, "mine.yaml", "--from", between.join()).length - 1; left > 0; left--) {
    await user.press("Hint");
    await user.sees(`(${left} to go)`);
    await user.press("Slide it");
  }
  await user.sees("Solved in");
});

test("the studio invents, plays, keeps, opens, saves and cuts as the commands do", async (t) => {
  const walled = "# From 0,0,0 to 1,0,0\ngreen: |\n  .*\nred: |\n  .\nblue: |\n  .\n  .\n";
  const user = await User.arrive(t, { files: { "bad.yaml": "green: |\n  ..\n", "walled.yaml": walled } });
  await user.openTab("#maze");
  await user.sees("fewest 35");
  await user.set("Size", 41);
  // The server is held, so that it cannot finish before Cancel is pressed.
  user.server.kill("SIGSTOP");
  await user.press("Invent").then(() => user.press("Cancel")).finally(() => user.server.kill("SIGCONT"));
  await until("the work to end", async () => !await user.page.$(".notice.task"));
  await user.sees("fewest 35");
  await user.set("Size", 3);
  await user.set("Seed", 4);
  await user.press("Invent");
  await user.sees("Maze 4 of size 3");
  await user.press("Save maze");
  user.run("maze", "new", "--size", "3", "--seed", "4", "-o", "mine.yaml");
  assert.deepEqual((await user.downloaded()).content, fs.readFileSync(user.path("mine.yaml")));
  const route = routeOf(user, "mine.yaml");
  await walkByDrag(user, route.slice(0, 4));
  await user.reload();
  await user.sees(`at ${route[3]},`);
  await user.press("Hint");
  await user.press("Slide it");
  await walkByKeys(user, route.slice(4));
  await user.sees(`Solved in ${route.length - 1} slides`);
  await user.press("Play");
  await user.sees("The route ends here");
  await user.checkAccess();

  await user.pick("Open…", "bad.yaml");
  await user.sees("bad.yaml:1:");
  await user.pick("Open…", "walled.yaml");
  await user.sees("walled.yaml: the destination 1,0,0 is in a wall");
  await user.sees('change its comment "# From 0,0,0 to 1,0,0"');
  await user.pick("Open…", "mine.yaml");
  await user.sees("Solved in");
  await user.press("Cut from sheet…");
  await user.set("Rod, mm", 0);
  await user.sees("The rod cannot be 0 mm");
  await user.set("Rod, mm", 8);
  await user.press("Save SVG");
  user.run("maze", "cut", "mine.yaml", "--rod", "8", "-o", "mine.svg");
  assert.deepEqual(await user.downloaded(), { name: "mine.svg", content: fs.readFileSync(user.path("mine.svg")) });
  await user.checkAccess();
});

test("Undo and Redo bring back walks and mazes, also after a reload", async (t) => {
  const user = await User.arrive(t);
  const route = routeOf(user, "oskar", "--from", "0,0,0", "--to", "6,6,6");
  await user.openTab("#maze");
  await user.sees("fewest 35");
  const isAt = (slides) => user.sees(`at ${route[slides]},`);
  for (const slides of [5, 2]) {
    await walkByKeys(user, route.slice(0, slides + 1));
    await user.press("Restart");
  }
  await user.reload();
  for (const slides of [2, 1, 0, 5, 4, 3, 2, 1, 0]) {
    await user.press("Undo");
    await isAt(slides);
  }
  await walkByKeys(user, [[0, 0, 0], route[1].map(Math.sign)]);
  await user.press("Undo");
  await user.reload();
  for (const slides of [1, 2, 3, 4, 5]) {
    await user.press("Redo");
    await isAt(slides);
  }

  await user.set("Size", 3);
  for (const seed of [1, 2]) {
    await user.set("Seed", seed);
    await user.press("Invent");
    await user.sees(`Maze ${seed} of size 3`);
  }
  await user.press("Undo");
  await user.sees("Maze 1 of size 3");
  await user.press("Undo");
  await user.sees("5 slides · fewest 35");
  await user.reload();
  await user.set("Earlier mazes", "maze-2-of-size-3.yaml");
  await user.sees("Maze 2 of size 3");
  await user.checkAccess();
});

test("a tab that was left open goes on from the walk of another", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium" });
  const route = routeOf(user, "oskar", "--from", "0,0,0", "--to", "6,6,6");
  await user.openTab("#maze");
  await user.sees("fewest 35");
  const first = user.page;
  await user.openTab("#maze");
  await user.sees("fewest 35");
  await walkByKeys(user, route.slice(0, 4));
  user.page = first;
  await first.bringToFront();
  await user.sees(`at ${route[3]},`);
  await walkByKeys(user, route.slice(3, 5));
  await user.reload();
  await user.sees("4 slides · fewest 35");
});

test("the site invents and cuts as the commands do, and fits a phone on its side", async (t) => {
  const user = await User.arrive(t, { edition: "site", viewport: { ...phone, width: 720, height: 360 } });
  await user.page.evaluate(() => { location.hash = "#maze"; });
  await user.sees("fewest 35");
  const lowest = await user.page.$eval(".maze-flats figure:last-child", (figure) => figure.getBoundingClientRect().bottom);
  assert.ok(lowest <= 360, `the last face ends at ${lowest}`);
  await user.set("Size", 3);
  await user.press("Invent");
  await user.sees("Maze 1 of size 3");
  await user.press("Cut from sheet…");
  await user.press("Save SVG");
  user.run("maze", "new", "--size", "3", "-o", "mine.yaml");
  user.run("maze", "cut", "mine.yaml", "-o", "mine.svg");
  assert.deepEqual((await user.downloaded()).content, fs.readFileSync(user.path("mine.svg")));
});

test("in the largest maze on a phone, the knob and the star can be seen", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: phone });
  const open = `|\n${`  ${".".repeat(41)}\n`.repeat(41)}`;
  fs.writeFileSync(user.path("open.yaml"), `green: ${open}red: ${open}blue: ${open}`);
  await openFile(user, "open.yaml", "--from", "10,10,10", "--to", "30,30,30");
  await user.page.waitForSelector(".maze-board:not([aria-busy])");
  const brightByHalf = await user.page.$eval(".maze-flats figure:nth-child(2) canvas", (canvas) => [0, canvas.width / 2].map((left) =>
    canvas.getContext("2d").getImageData(left, 0, canvas.width / 2, canvas.height).data.filter((red, i) => i % 4 === 0 && red > 180).length));
  assert.ok(Math.min(...brightByHalf) >= 15, `they have ${brightByHalf} pixels`);
});
