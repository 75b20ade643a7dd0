import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";

const gallery = (name) => fs.readFileSync(new URL(`../../../designs/${name}.yaml`, import.meta.url), "utf8");
const white = Array(6).fill("WWWWWWWWW");
const wall = (rows, more = "") => `# my wall\nfaces:\n  front:\n    stickers: |\n${rows.map((row) => `      ${row}\n`).join("")}${more}`;
const yellowBack = "  back: yellow  # behind\n";

/** Where a sticker is on the screen, by its column and row on one side. */
async function pointOf(user, col, row, face = "front") {
  return until(`the ${face} side`, () => user.withApp((app, col, row, face) => {
    const { viewport, layout, element } = app.screen.flat;
    const placed = layout?.placedSides.find(({ side }) => side.face === face);
    const box = element.getBoundingClientRect();
    // The canvas takes the stage's size only when it is drawn, a frame after the sheet has come.
    const heights = [box.height, element.querySelector("#paint-canvas").clientHeight];
    if (!placed || !heights.every((height) => height > 0 && Math.abs(height - viewport.stage.height) <= 1)) return null;
    const { x, y } = viewport.middleOf({ col: placed.left + col, row: placed.top + row });
    return [box.left + x, box.top + y];
  }, col, row, face));
}

async function drag(user, ...cells) {
  const points = [];
  for (const cell of cells) points.push(await pointOf(user, ...cell));
  await user.page.mouse.move(...points[0]);
  await user.page.mouse.down();
  for (const point of points.slice(1)) await user.page.mouse.move(...point);
  await user.page.mouse.up();
}

async function shadeAt(user, col, row) {
  return user.page.$eval("#paint-canvas", (canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const [red, green, blue] = canvas.getContext("2d").getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1).data;
    return `#${[red, green, blue].map((level) => level.toString(16).padStart(2, "0")).join("")}`;
  }, await pointOf(user, col, row));
}

async function showsColor(user, col, row, name) {
  const shade = await user.withApp((app, name) => app.summary().then(({ inks }) => inks.find((ink) => ink.name === name).shade), name);
  await until(`${name} at ${col}, ${row}`, async () => await shadeAt(user, col, row) === shade.toLowerCase());
}

/** Holds back the jobs that start with a name, until the function that it returns is called. */
async function holdBack(user, name) {
  await user.withApp((app, name) => {
    const { transport } = app.engine, { send } = transport, { promise, resolve } = Promise.withResolvers();
    (window.gates ??= {})[name] = resolve;
    transport.send = async (job, ...rest) => {
      if (job.startsWith(name)) await promise;
      return send.call(transport, job, ...rest);
    };
  }, name);
  return () => user.page.evaluate((name) => window.gates[name](), name);
}

function check(user, fileName) {
  try {
    return user.run("check", fileName);
  } catch (error) {
    return error.stdout;
  }
}

/** The strip must come to say what the command says of the text. */
async function agreesWithCheck(user) {
  fs.writeFileSync(user.path("checked.yaml"), await user.text());
  const said = check(user, "checked.yaml").toLowerCase();
  const shown = () => user.page.$eval("#verdict", (strip) => strip.textContent.toLowerCase());
  await until(`the verdict of\n${said}`, async () => said.includes(await shown()));
}

const signs = (user) => user.page.$$eval(".paint-sign", (all) => all.map((sign) => sign.dataset.text).join(""));

test("each tool paints a wall by mouse, and the saved file has it", async (t) => {
  const user = await User.arrive(t, { args: ["wall.yaml"], files: { "wall.yaml": wall(white) } });
  await user.press("Paint");
  await user.press("Blue");
  await user.press("Line tool");
  await drag(user, [0, 0], [7, 1], [5, 5]);
  await user.press("Fill tool");
  await user.press("Yellow");
  await drag(user, [0, 5]);
  await user.press("Dropper tool");
  await drag(user, [2, 2]);
  await user.press("Brush tool");
  await user.set("Size", 2);
  await drag(user, [7, 0], [7, 1]);
  const painted = ["BWWWWWWBB", "YBWWWWWBB", "YYBWWWWBB", "YYYBWWWWW", "YYYYBWWWW", "YYYYYBWWW"];
  assert.equal(await user.text(), wall(painted));

  await user.set("Size", 1);
  await user.press("Red");
  await user.set("Symmetry", "Half turn");
  await user.set("Color cycle", 2);
  await user.set("Color 2 of the cycle", 6);
  await drag(user, [1, 0], [3, 0]);
  assert.equal(await user.text(), wall(painted.with(0, "BRRRWWWBB").with(5, "YYYYYGGGW")));
  await user.checkAccess();
  await user.press("Undo");
  assert.equal(await user.text(), wall(painted));

  await user.set("Symmetry", "");
  await user.press("Back");
  await drag(user, [1, 1, "back"]);
  await user.sees("Cannot be built: 1 impossible cube", "#verdict");
  await user.page.keyboard.down("Control");
  await user.page.keyboard.press("s");
  await user.page.keyboard.up("Control");
  await until("the saved file", () => fs.readFileSync(user.path("wall.yaml"), "utf8").includes("{at: [2, 1, 0], back: ----R----}"));
  assert.match(check(user, "wall.yaml"), /1 impossible cube/);
  await user.sees("at [2, 1, 0]", "#paint-trouble");
  await user.press("See ways to mend it");
  await user.sees("Ideas", "[role=tab][aria-selected=true]");
});

for (const edition of ["server", "site"]) {
  test(`${edition}: strokes show and are judged before they are written, and none is lost among other edits`, async (t) => {
    const user = await User.arrive(t, { edition });
    await user.open("wall.yaml", wall(white, yellowBack));
    await user.page.mouse.move(...await pointOf(user, 1, 1));
    await until("the palette's signs", async () => await signs(user) === "✓✕✕✕✕✕✓");

    const [answer, write] = [await holdBack(user, "paint."), await holdBack(user, "paint.write")];
    await user.page.mouse.down();
    await user.page.mouse.move(...await pointOf(user, 4, 1));
    await showsColor(user, 3, 1, "red");
    await answer();
    // These push the wall out of the engine's memory.
    await user.withApp(async (app) => {
      for (let i = 1; i < 9; i++) await app.engine.call("paint.open", { fileName: "other.yaml", text: `shape: {box: [${i}, 1, 1]}` });
    });
    await user.sees("2 impossible cubes", "#verdict");
    await user.page.mouse.move(...await pointOf(user, 7, 1));
    await user.sees("3 impossible cubes", "#verdict");
    await user.page.mouse.up();

    await user.page.keyboard.press("5");
    await drag(user, [0, 3], [8, 3]);
    await user.withApp((app) => {
      app.store.undo();
      app.store.change("name", ({ text }) => ({ text: `${text}name: Mine\n` }));
    });
    await user.page.keyboard.press("f");
    await user.page.keyboard.press("6");
    await drag(user, [0, 5]);
    await showsColor(user, 8, 4, "green");
    await write();
    const green = Array(6).fill("GGGGGGGGG");
    assert.equal(await user.text(), wall(green.with(1, "GRRRRRRRG"), `${yellowBack}name: Mine\n`));
    await showsColor(user, 4, 3, "green");
    await user.sees("6 impossible cubes", "#verdict");
    await agreesWithCheck(user);
    assert.deepEqual(await user.withApp((app) => app.store.past.map(({ label }) => label)), ["brush stroke", "name", "fill"]);
  });
}

test("by touch, a net tells a sticker's colors before it is painted, and two fingers paint nothing", async (t) => {
  const user = await User.arrive(t, { viewport: phone, dark: true });
  await user.open("menger.yaml", gallery("menger"));
  await user.sees("3D", ".paint-bar [aria-pressed=true]");
  await user.press("Net");
  const [x, y] = await pointOf(user, 4, 4);
  const { touchscreen } = user.page;
  const first = await touchscreen.touchStart(x, y);
  const second = await touchscreen.touchStart(x + 40, y);
  await second.move(x + 70, y);
  await first.end();
  await second.end();
  await until("a closer view", () => user.withApp((app) => !app.screen.flat.viewport.isWhole));
  await user.press("Show all");

  await user.press("Select tool");
  await touchscreen.tap(...await pointOf(user, 4, 4));
  await until("the palette's signs", async () => await signs(user) === "✓✓✓✕✕✕✓");
  assert.equal(await user.text(), gallery("menger"));
  await user.set("Symmetry", "Mirror front and back");
  await user.press("Red");
  const overrides = "overrides:\n  - {at: [1, 1, 0], back: ----R----}\n  - {at: [1, 1, 2], front: ----R----}\n";
  assert.equal(await user.text(), gallery("menger") + overrides);

  await user.press("Brush tool");
  const finger = await touchscreen.touchStart(...await pointOf(user, 0, 1));
  const end = await pointOf(user, 2, 1);
  await user.page.$eval("#status", (strip) => { strip.style.height = "160px"; });
  await user.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await finger.move(...end);
  await user.sees("Cannot be built", "#verdict");
  await finger.end();
  assert.match(await user.text(), /\[0, 2, 2\], front: ---RRR---/, "the design stays beneath the finger when the strip grows");
  await agreesWithCheck(user);
  await user.sees("See ways to mend it");
  await user.checkAccess();
  await user.press("Undo");
  assert.equal(await user.text(), gallery("menger") + overrides);
});

test("keys alone paint, and each step is announced", async (t) => {
  const user = await User.arrive(t);
  await user.open("wall.yaml", wall(white, yellowBack));
  await pointOf(user, 0, 0);
  const { keyboard } = user.page;
  const type = async (keys) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  await type("5 ArrowUp ArrowDown");
  await user.sees("Front, row 5, column 5: white. Blue fits no cube at [1, 0, 0]", "#paint-voice");
  await type("ArrowUp");
  await keyboard.down("Space");
  await type("ArrowLeft ArrowLeft");
  await keyboard.up("Space");
  await user.sees("row 4, column 3: blue. Blue fits no cube at [0, 0, 0]: one corner", "#paint-voice");
  await type("l 6 ArrowUp Enter ArrowUp Escape Enter ArrowLeft ArrowRight ArrowUp ArrowRight Enter");
  assert.equal(await user.text(), wall(white.with(0, "WWWGWWWWW").with(1, "WWGWWWWWW").with(3, "WWBBBWWWW"), yellowBack));
  await agreesWithCheck(user);
});

test("the photo shows beneath its wall at will, and the view zooms and pans", async (t) => {
  const photo = fs.readFileSync(new URL("../../../docs/images/box-a.png", import.meta.url));
  const user = await User.arrive(t, { args: ["photo.png"], files: { "photo.png": photo } });
  await user.press("Paint");
  await pointOf(user, 0, 0);
  const inks = await user.withApp(async (app) => (await app.summary()).inks.map(({ shade }) => shade.toLowerCase()));
  const shades = () => Promise.all([4, 16, 25, 34].map((at) => shadeAt(user, at, at)));
  const showsStickers = async () => (await shades()).every((shade) => inks.includes(shade));
  await until("the stickers", showsStickers);
  await user.set("Photo beneath", 100);
  await until("the photo", async () => !await showsStickers());
  await user.page.keyboard.press("p");
  await until("the stickers again", showsStickers);

  const [x, y] = await pointOf(user, 10, 10);
  const pitch = async () => (await pointOf(user, 11, 10))[0] - (await pointOf(user, 10, 10))[0];
  const whole = await pitch();
  await user.page.mouse.move(x, y);
  await user.page.mouse.wheel({ deltaY: -300 });
  await until("a closer view", async () => await pitch() > 1.9 * whole);
  assert.ok(Math.abs((await pointOf(user, 10, 10))[1] - y) < 2, "the sticker under the mouse stays there");
  await user.page.$eval("#paint-canvas", (canvas) => canvas.focus());
  await user.page.keyboard.press("Home");
  assert.deepEqual(await pointOf(user, 10, 10), [x, y]);
  await user.page.keyboard.press("+");
  const [, before] = await pointOf(user, 10, 10);
  await user.page.keyboard.down("Shift");
  await user.page.keyboard.press("ArrowDown");
  assert.ok((await pointOf(user, 10, 10))[1] < before - 50);
});
