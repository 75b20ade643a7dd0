import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";

/** 48×32 pixels, blue on the left and yellow on the right, made with avifenc. */
const avif = Buffer.from(`
  AAAAIGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZk1BMUEAAADybWV0YQAAAAAAAAAoaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAGxpYmF2aWYAAAAA
  DnBpdG0AAAAAAAEAAAAeaWxvYwAAAABEAAABAAEAAAABAAABGgAAACUAAAAoaWluZgAAAAAAAQAAABppbmZlAgAAAAABAABhdjAxQ29sb3IAAAAAamlw
  cnAAAABLaXBjbwAAABRpc3BlAAAAAAAAADAAAAAgAAAAEHBpeGkAAAAAAwgICAAAAAxhdjFDgSAAAAAAABNjb2xybmNseAABAA0ABoAAAAAXaXBtYQAA
  AAAAAAABAAEEAQKDBAAAAC1tZGF0EgAKCTgVL/sICGg0gDIWRPAAwwwxALjThOqTBnhwe1cULPylXw==`, "base64");

/** A BMP of 240×160 pixels: grays that lighten to the right, in waves, with a dark disc at 60, 50. */
function waves() {
  const [width, height, start] = [240, 160, 54];
  const file = Buffer.alloc(start + 3 * width * height);
  file.write("BM");
  for (const [at, value] of [[2, file.length], [10, start], [14, 40], [18, width], [22, -height], [26, 24 << 16 | 1]]) file.writeInt32LE(value, at);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    file.fill(Math.hypot(x - 60, y - 50) < 18 ? 0 : 110 + x / 2 + 24 * Math.sin(y / 9), start + 3 * i, start + 3 * i + 3);
  }
  return file;
}
const files = { "waves.bmp": waves(), "other.bmp": waves(), "two.avif": avif, "phone.heic": "\0\0\0\x18ftypheic\0\0\0\0" };

async function pick(user, name, fileName) {
  const [chooser] = await Promise.all([user.page.waitForFileChooser(), user.press(name)]);
  await chooser.accept([user.path(fileName)]);
}

/** Opens a photo from a design that has none, and makes its wall small. */
async function arrive(t, options = {}) {
  const user = await User.arrive(t, { files, ...options });
  await user.open("plain.yaml", "shape: {box: [2, 1, 1]}\n", "photo");
  await pick(user, "Pick a photo", "waves.bmp");
  await user.sees("600 cubes", "#figures");
  await assertAsCommand(user, "waves.bmp --cubes 30x20\n");
  await user.set("Cubes across", 9);
  await user.set("Cubes high", 6);
  await user.sees("54 cubes", "#figures");
  return user;
}

/** The settings in the design's text, as arguments of the command. */
const commandOf = (user) => user.withApp(async (app) => {
  const { fileName, text } = await app.store.settled();
  const { photo, ...settings } = (await app.engine.call("photo.view", { fileName, text })).mosaic.settings;
  return `${[photo, ...Object.entries(settings).map(([key, value]) => value === true ? `--${key}` : `--${key} ${value}`)].join(" ")}\n`;
});
const rowsOf = (text) => text.match(/^ +[WYROBG.]{3,}$/gm).map((row) => row.trim());
const steps = (user) => user.withApp(async (app) => await app.store.settled() && app.store.past.length);
const cropOf = (user) => user.text().then((text) => JSON.parse(text.match(/frame: (\[.*\])/)[1]));

/** The design must have these settings, and the stickers that the command gives for them. */
async function assertAsCommand(user, words) {
  await until(words, async () => (await commandOf(user)).includes(words));
  user.run("mosaic", ...(await commandOf(user)).trim().split(" "), "-o", "command.yaml", "--force");
  assert.deepEqual(rowsOf(await user.text()), rowsOf(fs.readFileSync(user.path("command.yaml"), "utf8")));
}

/** Reads the stickers back from the pixels on the screen, or of the saved picture. */
async function assertShown(user, isSaved = false) {
  const rows = rowsOf(await user.text());
  await until("the design's stickers on the screen", async () => rows.join() === await user.withApp(async (app, columns, rows, isSaved) => {
    const picture = await createImageBitmap(isSaved ? await app.screen.picture() : document.querySelector("#photo-mosaic"));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(picture, 0, 0);
    const { inks } = await app.summary();
    return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => {
      const pixel = pen.getImageData((x + 0.5) * picture.width / columns, (y + 0.5) * picture.height / rows, 1, 1).data;
      const shade = [...pixel.slice(0, 3)].map((value) => value.toString(16).padStart(2, "0")).join("");
      return inks.find((ink) => ink.shade.toLowerCase() === `#${shade}`)?.code;
    }).join("")).join();
  }, rows[0].length, rows.length, isSaved));
}

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the controls make what the command makes, and a drag is one step that shows pictures on a slow engine", async (t) => {
  const user = await arrive(t);
  const { mouse } = user.page;
  await user.press("Try: Lighter");
  await assertAsCommand(user, "--brightness 20");
  await assertShown(user);

  // From here on a mosaic waits until the test lets it through.
  const before = [await user.text(), await steps(user)];
  await user.withApp((app) => {
    const { transport } = app.engine;
    const send = transport.send.bind(transport);
    window.held = [];
    transport.send = async (job, body, watch) => {
      if (job === "photo.make" && window.held) {
        await new Promise((pass) => {
          window.held.push({ pass, signal: watch.signal });
          watch.signal.addEventListener("abort", pass);
        });
      }
      return send(job, body, watch);
    };
  });
  const held = (count) => user.page.waitForFunction((count) => window.held.length === count, {}, count);
  const [x, y] = await middleOf(await user.control("Contrast"));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 40, y, { steps: 8 });
  await held(1);
  await user.page.evaluate(() => window.held[0].pass());
  await held(2);
  assert.match(await user.withApp((app) => app.store.work.text), /contrast: /, "no picture came during the drag");
  await mouse.move(x + 200, y, { steps: 4 });
  await mouse.up();
  await held(3);
  assert.deepEqual(await user.page.evaluate(() => window.held.map(({ signal }) => signal.aborted)), [false, true, false]);
  await user.page.evaluate(() => window.held[2].pass());
  await assertAsCommand(user, "--contrast 100");
  await user.press("Undo");
  assert.deepEqual([await user.text(), await steps(user)], before);
  await assertShown(user);
  await user.set("Contrast", 50);
  await user.press("Cancel");
  assert.deepEqual([await user.text(), await (await user.control("Contrast")).evaluate((input) => input.value)], [before[0], "0"]);
  await user.page.evaluate(() => { window.held = null; });

  for (const name of ["Tones and detail", "Fewer turns", "Photo and frame", "Text and border", "Colors", "Your cubes", "Back of the wall"]) await user.press(name);
  await user.set("Threshold of red and orange", -40);
  await user.set("Border", 1);
  await user.press("Draw it all anew");
  await user.set("Shades", "bright");
  await user.set("Shade of red", "#990000");
  await user.press("What I own");
  await user.set("Cubes that you own", 54);
  await assertAsCommand(user, "--cubes 54 ");
  await user.press("Centimeters");
  await user.set("Width in centimeters", 60);
  await user.text();
  await user.set("Turn limit", 70);
  await assertAsCommand(user, "--size 60x34.2cm --brightness 20 --border 1 --thresholds 0,-40 --palette bright,red=990000 --turns 70");
  await assertShown(user, true);
  await user.set("Text", "Far too many words for so few cubes");
  await user.sees("This text cannot be used", "#notices");
  await user.set("Colors used", "3");
  await assertAsCommand(user, "--colors 3");
  await user.set("Colors used", "");
  await user.text();
  await user.set("Colors used", "own");
  await user.press("Use orange");
  await assertAsCommand(user, "--colors white,yellow,red,blue");
  await user.checkAccess();
  await pick(user, "A photo", "waves.bmp");
  await user.sees("The limit on the turns is gone", "#notices");
  await assertAsCommand(user, "--back waves.bmp");
  await user.press("Closer frame");
  await assertAsCommand(user, "--back-crop ");
  await user.press("Zigzag");
  await pick(user, "Corner to corner", "waves.bmp");
  await user.sees("A zigzag does without the back's picture", "#notices");
  await assertAsCommand(user, "--zigzag ");
  await user.press("Closer frame");
  await assertAsCommand(user, "--right-crop ");
  await user.press("Side by side");
  await until("a flat wall", async () => !/--right|--zigzag/.test(await commandOf(user)));

  // A photo that is still being read does not go to the work that is opened meanwhile.
  await user.withApp((app) => {
    const call = app.engine.call.bind(app.engine);
    app.engine.call = async (job, ...rest) => {
      const answer = await call(job, ...rest);
      if (job !== "photo.open") return answer;
      await app.store.open({ ...app.store.work, id: "another" });
      setTimeout(() => { window.isRead = true; });
      return answer;
    };
  });
  await pick(user, "Use another photo", "other.bmp");
  await user.page.waitForFunction(() => window.isRead);
  assert.equal(await steps(user), 0);
});

test("the frame follows mouse, wheel and keys, and hand painting is never lost unasked", async (t) => {
  const user = await arrive(t);
  const { mouse, keyboard } = user.page;
  const [x, y] = await middleOf(await user.page.$("#photo-frame"));
  await mouse.move(x, y);
  await mouse.wheel({ deltaY: -300 });
  await until("a closer frame", async () => (await cropOf(user))[2] < 200);
  const before = await steps(user);
  await mouse.down();
  await mouse.move(x - 130, y - 100, { steps: 6 });
  await mouse.up();
  await assertAsCommand(user, "--crop 0,0,");
  assert.equal(await steps(user), before + 1);
  await keyboard.press("ArrowRight");
  await assertAsCommand(user, "--crop 7,0,");

  // The photo beneath has its disc where the wall has, inside the border.
  await user.press("Text and border");
  await user.set("Border", 3);
  await user.set("Border color", "green");
  await user.set("Style", "bands");
  await assertAsCommand(user, "--style bands --border 3 --border-color green");
  const beneath = await user.withApp(async (app) => {
    const { drawBeneath, placeBeneath } = await import(new URL("studio/photo/beneath.js", location.href).href);
    const picture = await drawBeneath(app, await placeBeneath(app, app.store.work, "front"));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(picture, 0, 0);
    const pitch = picture.width / 27;
    const pixels = Array.from({ length: 27 * 18 }, (_, i) => pen.getImageData((i % 27 + 0.5) * pitch, (Math.floor(i / 27) + 0.5) * pitch, 1, 1).data);
    return { back: await placeBeneath(app, app.store.work, "back"), marks: pixels.map(([red, , , alpha]) => !alpha ? "G" : red < 40 ? "B" : "-") };
  });
  const stickers = rowsOf(await user.text()).join("");
  assert.equal(beneath.back, null);
  assert.equal(beneath.marks.join("").replaceAll("B", "-"), stickers.replace(/[^G]/g, "-"));
  const centerOfBlue = (marks) => {
    const places = [...marks].flatMap((mark, i) => mark === "B" ? [[i % 27, Math.floor(i / 27)]] : []);
    return [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
  };
  const [photo, wall] = [centerOfBlue(beneath.marks), centerOfBlue(stickers)];
  assert.ok(Math.hypot(photo[0] - wall[0], photo[1] - wall[1]) < 0.4, `the disc is at ${photo} beneath, and at ${wall} on the wall`);

  await user.press("Automatic frame");
  await user.set("Style", "");
  await user.set("Border", 0);
  for (const name of ["Photo and frame", "Draw it all anew"]) await user.press(name);
  await assertAsCommand(user, "9x6 --border-color green");
  await user.withApp((app) => app.store.change("stroke", ({ text }) => ({ text: `${text.replace(/(\|\n +)\w{4}/, "$1GGGG")}name: Mine\n` })));
  await user.sees("4 hand-painted stickers are kept");
  await user.set("Brightness", 30);
  await user.text();
  await user.withApp(async (app) => (await import("./studio/saving/autosave.js")).autosaveOf(app).listings());
  await user.reload();
  await user.sees("4 hand-painted stickers are kept");
  await user.set("Brightness", 40);
  const painted = await user.text();
  assert.match(painted, /brightness: 40[^]*\|\n +GGGG[^]*name: Mine/);
  await assertShown(user);
  await user.set("Cubes across", 10);
  await user.sees("no place for your 4 hand-painted stickers", "dialog");
  await user.press("Change nothing");
  assert.deepEqual([await user.text(), await (await user.control("Cubes across")).evaluate((input) => input.value)], [painted, "9"]);
  await user.press("Closer frame");
  await user.press("Keep in place");
  await until("the closer frame", async () => /crop: [^]*brightness: [^]*\|\n +GGGG/.test(await user.text()));
  await user.press("Drop the hand painting");
  assert.doesNotMatch(await user.text(), /GGGG/);
  await user.press("Undo");
  await user.sees("4 hand-painted stickers are kept");
});

test("strokes by mouse and by keys mend the outline, and are saved with the settings", async (t) => {
  const user = await arrive(t);
  const { mouse, keyboard } = user.page;
  const isDimmed = (across, down) => user.page.$eval("#photo-outline canvas", (canvas, across, down) =>
    canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data[3] > 150, across, down);
  await user.press("Outline");
  await user.sees("No subject was found for sure", "#photo-outline-status");
  const before = await user.text();
  const { x, y, width, height } = await (await user.page.$("#photo-outline")).boundingBox();
  await mouse.move(x + 0.22 * width, y + 0.31 * height);
  await mouse.down();
  await mouse.move(x + 0.28 * width, y + 0.31 * height, { steps: 4 });
  await mouse.up();
  await user.sees("What is dimmed", "#photo-outline-status");
  const kept = await user.text();
  assert.match(kept, /strokes:\n +- "?keep 4 2[12]\S+ 2[78]\S+\n/);
  assert.notDeepEqual(rowsOf(kept), rowsOf(before));
  await keyboard.press("d");
  await keyboard.down("Shift");
  await keyboard.press("ArrowRight");
  await keyboard.up("Shift");
  await until("a second stroke", async () => /- "?keep .*\n +- "?drop 4 2[78]\S+ (29|30)\S+\n/.test(await user.text()));
  await user.press("Take back the last stroke");
  await until("the first stroke alone", async () => !(await user.text()).includes("drop 4"));
  await user.checkAccess();

  const saved = await user.text();
  fs.writeFileSync(user.path("saved.yaml"), saved);
  user.run("mosaic", "saved.yaml", "-o", "again.yaml");
  assert.deepEqual(rowsOf(fs.readFileSync(user.path("again.yaml"), "utf8")), rowsOf(saved));
  await user.open("saved.yaml", saved, "photo");
  await user.page.waitForSelector("#photo-frame i", { visible: true });
  await user.press("Outline");
  await user.sees("What is dimmed", "#photo-outline-status");
  assert.deepEqual([await isDimmed(0.25, 0.38), await isDimmed(0.9, 0.9)], [false, true], "the disc, and the ground");
  await user.press("Clear the strokes");
  await until("the first stickers", async () => rowsOf(await user.text()).join() === rowsOf(before).join());
});

test("a phone pinches the frame, and the browser decodes what we cannot", async (t) => {
  const user = await arrive(t, { viewport: phone, dark: true });
  const [x, y] = await middleOf(await user.page.$("#photo-frame"));
  const before = await steps(user);
  const fingers = [await user.page.touchscreen.touchStart(x - 40, y), await user.page.touchscreen.touchStart(x + 40, y)];
  for (const gap of [30, 20]) {
    await fingers[0].move(x - gap, y);
    await fingers[1].move(x + gap, y);
  }
  for (const finger of fingers) await finger.end();
  await assertAsCommand(user, ",120,80\n");
  assert.equal(await steps(user), before + 1);
  await user.press("Across the room");
  await user.checkAccess();

  await user.press("Photo and frame");
  await pick(user, "Use another photo", "phone.heic");
  await user.sees("phone.heic: this is a HEIC photo, which cubeloom cannot read", "#notices");
  await pick(user, "Use another photo", "two.avif");
  await user.press("Start anew");
  await until("the AVIF's mosaic", async () => (await commandOf(user)).startsWith("two.avif"));
  assert.match(rowsOf(await user.text())[9], /^B{12}.{3}Y{12}$/);
  await user.press("The logo's shades");
  await user.set("Sticker color for yellow", "red");
  await until("red for yellow", async () => /^B{12}.{3}R{12}$/.test(rowsOf(await user.text())[9]));
});

test("next week's wall on a phone keeps its old guide, and a question waits for the end of a drag or of typing", async (t) => {
  const user = await arrive(t, { viewport: phone });
  const { keyboard } = user.page;
  user.run("mosaic", "waves.bmp", "--cubes", "9x6", "-o", "old.yaml");
  user.run("guide", "old.yaml", "-o", "old.json");
  for (const name of ["Build", "Options", "An old guide"]) await user.press(name);
  await pick(user, "Choose a file…", "old.json");
  await user.sees("Starting from old.json");
  for (const name of ["Done", "Photo"]) await user.press(name);
  await user.set("Brightness", 30);
  const kept = await user.withApp(async (app) => Object.keys((await app.store.settled()).uploads));
  assert.equal(kept.length, 2, "the photo and the old guide");

  await user.withApp((app) => app.store.change("stroke", ({ text }) => ({ text: text.replace(/(\|\n +)\w{4}/, "$1GGGG") })));
  await user.sees("4 hand-painted stickers are kept");
  await user.withApp((app) => {
    const call = app.engine.call.bind(app.engine);
    window.questions = 0;
    // A caption or a border moves the picture only if that is drawn anew.
    app.engine.call = async (job, request, watch) => {
      const answer = await call(job, job === "photo.make" ? { ...request, isAnew: true } : request, watch);
      if (answer?.question) window.questions++;
      return answer;
    };
  });
  const goOnAfterQuestion = async (input) => {
    await user.page.waitForFunction(() => window.questions > 0);
    assert.equal(await user.page.$("dialog"), null);
    await input();
    await user.press("Keep in place");
    await user.text();
    await user.page.evaluate(() => { window.questions = 0; });
  };
  await user.press("Text and border");
  await (await user.control("Text")).type("H");
  await goOnAfterQuestion(async () => {
    await keyboard.type("i");
    await keyboard.press("Tab");
  });
  await (await user.control("Border")).focus();
  await keyboard.down("ArrowRight");
  await goOnAfterQuestion(() => keyboard.up("ArrowRight"));
  assert.match(await user.text(), /text: Hi\n +border: 1[^]*\|\n +GGGG/);
  await user.press("Build");
  await user.sees("From old.json", "#build-tools");
});
