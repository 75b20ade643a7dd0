// Save takes what the user sees, and replaces nothing of anyone else's. What it saves of a mosaic is the whole work.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";
import { png, sunset, sunsetAt } from "./samples.mjs";

const wall = (color) => `shape: {box: [2, 1, 1]}\nfaces: {front: ${color}}\n`;
const onWall = { args: ["wall.yaml"], files: { "wall.yaml": wall("red") } };
const onDisk = (user, name = "wall.yaml") => fs.readFileSync(user.path(name), "utf8");
const shows = (user, color) => until(`a ${color} wall`, async () => await user.text() === wall(color));

/** Replaces a field's text, and stays in the field. */
async function type(user, name, text) {
  await (await user.control(name)).evaluate((field) => {
    field.focus();
    field.select();
  });
  await user.page.keyboard.sendCharacter(text);
}

async function stop(user) {
  user.server.kill();
  await once(user.server, "exit");
}

const startAgain = (user, ...args) => user.startServer([...args, "--port", new URL(user.address).port]);

test("Ctrl+S takes a size and a caption that are being typed, or saves nothing", async (t) => {
  const user = await User.arrive(t, { args: ["sunset.png"], files: { "sunset.png": sunset } });
  const saved = () => onDisk(user, "sunset.yaml");
  const refused = async () => {
    const before = saved();
    await user.pressSaveKey();
    await user.sees("Nothing was saved", "#notices");
    assert.equal(saved(), before);
    await user.page.$eval(".notice.news button", (dismiss) => dismiss.click());
  };
  await type(user, "Cubes across", "12");
  await user.pressSaveKey();
  await user.control("Name");
  await user.press("Save");
  await user.sees("Saved", "#save-sign");
  assert.match(saved(), /12x30/);

  await type(user, "Cubes high", "14");
  await user.pressSaveKey();
  await until("the new height", () => saved().includes("12x14"));
  assert.equal(await user.page.evaluate(() => document.activeElement.ariaLabel), "Cubes high");
  await type(user, "Cubes high", "0");
  await refused();
  await type(user, "Cubes high", "200000");
  await refused();

  await user.press("Text and border");
  const tooLong = "Far too many words for so few cubes. ".repeat(9);
  await type(user, "Text", tooLong);
  await user.sees("This text cannot be used", "#notices");
  await refused();
  assert.equal(await (await user.control("Text")).evaluate((field) => field.value), tooLong);

  // Under hand painting, typing a caption is one drag, which saving ends.
  await user.withApp((app) => app.store.change("stroke", ({ text }) => ({ text: text.replace(/(\|\n +)\w{4}/, "$1GGGG") })));
  await user.sees("hand-painted sticker");
  await type(user, "Text", "Oma");
  await user.pressSaveKey();
  await until("the caption", () => saved().includes("text: Oma"));
});

test("YAML that is typed while the server is stopped is the design when it is back", async (t) => {
  const user = await User.arrive(t, onWall);
  await user.press("YAML");
  await stop(user);
  await type(user, "Design file", wall("blue"));
  await user.sees("Not checked yet", "#yaml-state");
  await user.pressSaveKey();
  await user.press("Download the design");
  await user.press("Download it as typed");
  assert.equal(String((await user.downloaded()).content), wall("blue"));

  await startAgain(user, "wall.yaml");
  await shows(user, "blue");
  await user.sees("No faults", "#yaml-state");
  await user.sees("Buildable", "#verdict");
  assert.equal(await user.page.$(".notice.failure"), null);
  await user.press("Undo");
  await shows(user, "red");

  // Save does not wait to be told that a draft is sound, nor for a pause in the typing.
  await user.press("Brush");
  await user.withApp((app, draft) => app.store.change("typing", () => ({ draft })), wall("green"));
  await user.pressSaveKey();
  await until("the draft", () => onDisk(user) === wall("green"));
  await user.press("YAML");
  await type(user, "Design file", wall("white"));
  await user.pressSaveKey();
  await until("the typing", () => onDisk(user) === wall("white"));
});

test("an editor's change that was undone is replaced only when the user says so", async (t) => {
  const user = await User.arrive(t, onWall);
  const paint = (color) => user.withApp((app, text) => app.store.change("stroke", () => ({ text })), wall(color));
  await paint("blue");
  fs.writeFileSync(user.path("wall.yaml"), wall("green"));
  await user.pressSaveKey();
  await user.press("Take the other version");
  await shows(user, "green");
  await user.press("Undo");
  await paint("white");
  await user.reload();
  await user.pressSaveKey();
  await user.sees("You have undone a change", "dialog");
  assert.equal(onDisk(user), wall("green"));
  await user.press("Replace it with mine");
  await until("mine", () => onDisk(user) === wall("white"));
  await user.press("Undo");
  await user.pressSaveKey();
  await until("my own change to be undone with no question", () => onDisk(user) === wall("blue"));

  // The same holds for a change that was followed, and under a studio that knows the file only by its name.
  await user.sees("Saved", "#save-sign");
  fs.writeFileSync(user.path("wall.yaml"), wall("orange"));
  await shows(user, "orange");
  await user.press("Undo");
  await stop(user);
  await startAgain(user);
  await user.pressSaveKey();
  await user.control("Name");
  await user.press("Save");
  await user.sees("changed elsewhere", "dialog");
  assert.equal(onDisk(user), wall("orange"));
});

const retouched = png(240, 320, (x, y) => Math.hypot(x - 0.8, y - 0.3) < 0.04 ? [255, 255, 255] : sunsetAt(x, y));
const stripes = png(90, 120, (x, y) => [250 * x, 250 * y, 125 + 125 * Math.sin(20 * x)]);
const files = { "sunset.png": sunset, "retouched.png": retouched, "stripes.png": stripes };

const rowsOf = (text) => text.match(/^ +[WYROBG.]{3,}$/gm).map((row) => row.trim());
const painted = (text) => text.replace(/(stickers: \|\n +)\w{4}/, "$1GGGG");
const valueOf = async (user, name) => (await user.control(name)).evaluate((input) => input.value);
const isSet = (user, name, value) => until(`${name} at ${value}`, async () => await valueOf(user, name) === value);

const drop = (user, ...names) => user.page.evaluate((dropped) => {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of dropped) dataTransfer.items.add(new File([new Uint8Array(content)], name));
  document.querySelector("main").dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
}, names.map((name) => [name, [...fs.readFileSync(user.path(name))]]));

/** Moves a slider, which must draw another picture beneath the four green stickers. */
async function assertSliderWorks(user, value) {
  const before = rowsOf(await user.text());
  await user.set("Contrast", value);
  const after = rowsOf(await user.text());
  assert.notDeepEqual(after, before);
  assert.match(after[0], /^GGGG/);
}

test("sliders and painting follow the text, whoever changes it, and the server finds the photo", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium", files });
  const write = (...flags) => {
    user.run("mosaic", "sunset.png", "--cubes", "6x8", "--style", "portrait", ...flags, "-o", "next.yaml", "--force");
    fs.writeFileSync(user.path("wall.yaml"), painted(onDisk(user, "next.yaml")));
  };
  const isRight = async (brightness) => {
    await isSet(user, "Brightness", brightness);
    await user.sees("4 hand-painted stickers are kept");
  };
  write("--brightness", "10");
  user.server.kill();
  user.address = await user.startServer(["wall.yaml"]);
  await user.openTab();
  await isRight("10");
  assert.equal(await user.text(), onDisk(user, "wall.yaml"));
  write("--brightness", "60");
  await isRight("60");
  await assertSliderWorks(user, 60);
  write("--brightness", "-40");
  await user.pressSaveKey();
  await user.press("Take the other version");
  await isRight("-40");
  await user.press("Undo");
  await isRight("60");
  await user.press("Redo");
  await isRight("-40");

  const first = user.page;
  await user.openTab();
  await isRight("-40");
  await user.set("Brightness", 25);
  await user.pressSaveKey();
  await until("the save", () => onDisk(user, "wall.yaml").includes("brightness: 25"));
  await user.page.close();
  user.page = first;
  await first.bringToFront();
  await isRight("25");

  const drawn = rowsOf(await user.text());
  await user.withApp((app) => app.store.change("typing", ({ text }) => ({ text: text.replace("brightness: 25", "brightness: 70") })));
  await isRight("70");
  await user.press("Apply");
  assert.notDeepEqual(rowsOf(await user.text()), drawn);
  await assertSliderWorks(user, -60);

  await user.press("Proof");
  await user.set("Title", "For Ann");
  await user.press("Save PDF");
  const proof = await user.downloaded();
  fs.writeFileSync(user.path("wall.yaml"), await user.text());
  user.run("proof", "wall.yaml", "--title", "For Ann", "-o", proof.name);
  assert.ok(proof.content.equals(fs.readFileSync(user.path(proof.name))), "the proof is not the command's");

  // The browser has the original, and the user comes back from a photo editor.
  fs.writeFileSync(user.path("sunset.png"), retouched);
  const unretouched = await user.text();
  await user.page.evaluate(() => dispatchEvent(new Event("focus")));
  await user.sees("sunset.png has changed on the disk");
  await user.press("Use it…");
  await user.press("It is retouched");
  await user.page.waitForSelector(".photo-changed .photo-banner", { hidden: true });
  assert.notDeepEqual(rowsOf(await user.text()), rowsOf(unretouched));
});

test("on the site, a saved mosaic asks for its photos, and tells them from others", async (t) => {
  const user = await User.arrive(t, { edition: "site", files, viewport: phone });
  user.run("mosaic", "sunset.png", "--cubes", "9x12", "--style", "portrait", "--text", "Hi", "--text-color", "black", "-o", "wall.yaml");
  const text = painted(onDisk(user, "wall.yaml"));
  fs.writeFileSync(user.path("wall.yaml"), text);
  await drop(user, "wall.yaml");
  await user.sees("Its photo is sunset.png");
  await user.page.waitForSelector("#photo-mosaic", { visible: true });
  await user.checkAccess();

  await user.pick("Choose sunset.png", "retouched.png");
  await user.sees("retouched.png is not the photo", "dialog");
  await user.press("It is retouched");
  await until("the retouched photo", async () => (await user.text()).includes("photo: retouched.png"));
  const [before, after] = [rowsOf(text), rowsOf(await user.text())];
  const changed = new Set(after.flatMap((row, y) => [...row].flatMap((letter, x) => letter === before[y][x] ? [] : `${x / 3 | 0},${y / 3 | 0}`)));
  assert.ok(changed.size > 0 && changed.size <= 16, `${changed.size} cubes changed`);
  await user.press("Undo");
  await user.sees("Its photo is sunset.png");

  await drop(user, "sunset.png");
  await user.sees("4 hand-painted stickers are kept");
  await user.press("Text and border");
  assert.deepEqual([await user.text(), await valueOf(user, "Text"), await valueOf(user, "Text color")], [text, "Hi", "black"]);
  await assertSliderWorks(user, 60);
  assert.match(await user.text(), /text-color: black/);

  // The front's photo is among those that the browser keeps, and the back's comes with the design.
  await user.withApp(async (app) => (await import("./studio/saving/autosave.js")).autosaveOf(app).listings());
  await user.openTab();
  user.run("mosaic", "sunset.png", "--cubes", "2x2", "--back", "stripes.png", "--contrast", "15", "-o", "both.yaml");
  await drop(user, "both.yaml");
  await user.sees("Its back photo is stripes.png");
  assert.doesNotMatch(await user.page.$eval("#photo-missing", (asking) => asking.innerText), /sunset/);
  await drop(user, "stripes.png", "both.yaml");
  await isSet(user, "Contrast", "15");
  assert.equal(await user.text(), onDisk(user, "both.yaml"));
});

test("a work and a file of an earlier release open whole", async (t) => {
  // That release stored this for sunset.png, after a stroke and then a slider. It was then saved.
  const { card, body } = JSON.parse(fs.readFileSync(new URL("testdata/released-work.json", import.meta.url)));
  const user = await User.arrive(t, { files: { ...files, "old.yaml": body.work.text } });
  await drop(user, "old.yaml");
  await user.pick("Choose sunset.png", "stripes.png");
  await user.sees("stripes.png is not the photo", "dialog");
  await user.press("Change nothing");
  fs.mkdirSync(user.path("new"));
  fs.writeFileSync(user.path("new/sunset.png"), stripes);
  await user.pick("Choose sunset.png", "new/sunset.png");
  await user.sees("It may be from another photo");
  // Scenes are drawn differently now, so even its own photo cannot tell the file's painting.
  const differing = () => user.page.evaluate(() => Number(document.body.innerText.match(/differs in (\d+)/)?.[1]));
  const fromStripes = await differing();
  await user.press("Photo and frame");
  await user.pick("Use another photo", "sunset.png");
  await until("fewer stickers that differ", async () => await differing() < fromStripes);
  await isSet(user, "Brightness", "30");
  assert.equal(await user.text(), body.work.text);

  await user.page.evaluate(async (card, body, photo) => {
    const answer = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const tables = (await answer(indexedDB.open("cubeloom-studio"))).transaction(["cards", "bodies", "uploads"], "readwrite");
    // Between releases, the settings had the names of the flags.
    const { photo: kept } = body.past[0].work;
    kept.settings = { photo: "sunset.png", photoUpload: kept.front.id, cubes: "4x3" };
    tables.objectStore("cards").put(card, card.key);
    tables.objectStore("bodies").put(body, card.key);
    await answer(tables.objectStore("uploads").put(new Blob([new Uint8Array(photo)]), card.uploads[0]));
  }, card, body, [...sunset]);
  await user.openTab();
  await user.press("sunset.yaml");
  await user.sees("3 hand-painted stickers are kept");
  await user.sees("Saved", "#save-sign");
  assert.deepEqual([rowsOf(await user.text()), await valueOf(user, "Brightness")], [rowsOf(body.work.text), "30"]);
  await user.set("Contrast", 80);
  assert.match(await user.text(), /brightness: 30\n +contrast: 80/);
  assert.match(rowsOf(await user.text())[0], /^GG.G/);
  for (let i = 0; i < 3; i++) await user.press("Undo");
  await isSet(user, "Brightness", "0");
  await user.page.waitForSelector("#photo-hand-edits", { hidden: true });
  assert.deepEqual(rowsOf(await user.text()), rowsOf(body.past[0].work.text));
  assert.deepEqual(await user.withApp(({ store }) => Object.keys(store.work.uploads)), card.uploads);
});
