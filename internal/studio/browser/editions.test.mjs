// Whole jobs in both homes, compared with the commands to the letter.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Builder } from "./builder.mjs";
import { editions, everyFile, needsFirefox, needsWebKit, until, User } from "./harness.mjs";
import { sunset } from "./samples.mjs";

const stickersOf = (text) => text.match(/^ +[WYROGB]{6,}$/gm).map((row) => row.trim());

async function saveJSON(user) {
  await user.press("Options");
  await user.press("Save JSON");
  return JSON.parse((await user.downloaded()).content);
}

const commandsGuides = new Map();

/** The command's file for a design. Each is made once, since a sculpture's search takes seconds. */
function commandsGuide(user, designName, name) {
  const key = [designName, name, fs.readFileSync(user.path(designName))].join("\n");
  if (!commandsGuides.has(key)) {
    user.run("guide", designName, "-o", name);
    commandsGuides.set(key, fs.readFileSync(user.path(name)));
  }
  return commandsGuides.get(key);
}

const commandsJSON = (user, designName) => JSON.parse(commandsGuide(user, designName, "command.json"));

async function checkPDF(user, designName) {
  await user.press("Save PDF");
  const { name, content } = await user.downloaded();
  assert.ok(content.equals(commandsGuide(user, designName, name)), `${name} is not the command's`);
}

async function photoToGuide(user) {
  fs.writeFileSync(user.path("sunset.png"), sunset);
  await user.pick("Choose a photo", "sunset.png");
  await user.press("Build it");
  const [width, height] = await user.withApp(async (app) => (await app.summary()).size);
  user.run("mosaic", "sunset.png", "--cubes", `${width}x${height}`, "-o", "command.yaml");
  const text = await user.text();
  assert.equal(stickersOf(text).length, 3 * height);
  assert.deepEqual(stickersOf(text), stickersOf(fs.readFileSync(user.path("command.yaml"), "utf8")));

  const { cubes } = await saveJSON(user);
  assert.equal(cubes.length, width * height);
  assert.deepEqual(cubes, commandsJSON(user, "command.yaml").cubes);
  fs.writeFileSync(user.path("sunset.yaml"), text);
  await checkPDF(user, "sunset.yaml");
}

test("a photo becomes the commands' mosaic and guide, under the server", async (t) => {
  await photoToGuide(await User.arrive(t, { browser: "whole chromium" }));
});

test("and on the site, offline after one visit", async (t) => {
  const user = await User.arrive(t, { edition: "site", admit: everyFile });
  await user.goOffline();
  await photoToGuide(user);
});

test("and so in Firefox", needsFirefox, async (t) => {
  const user = await User.arrive(t, { edition: "site", admit: everyFile, browser: "firefox" });
  await user.goOffline();
  await photoToGuide(user);
});

test("and in a private window of WebKit, where the photo and a tick outlast a reload", needsWebKit, async (t) => {
  const user = await User.arrive(t, { edition: "site", admit: everyFile, browser: "webkit" });
  await photoToGuide(user);
  const builder = new Builder(user);
  const ticks = () => builder.look((root) => root?.querySelector("progress")?.value);
  await until("the first step", () => builder.read("next"));
  await until("a tick", async () => await ticks() || builder.tapNext());
  const ticked = await ticks();
  await user.withApp(async (app) => (await import(new URL("studio/saving/autosave.js", location.href).href)).autosaveOf(app).listings());
  assert.equal(await user.page.$(".notice.warning"), null);
  await user.reload();
  await until("the same ticks", async () => await ticks() === ticked);
  await user.press("Photo");
  await user.press("Text and border");
  await user.set("Border", 1);
  assert.match(await user.text(), /--border 1|border: 1/);
  await user.press("Save");
  await user.press("Design");
  assert.equal(String((await user.downloaded()).content), await user.text());
});

// Every cube shows three faces, each in two colors, and so takes a search.
const sculpture = `name: Crosses
shape: {box: [2, 2, 2]}
faces:
  up-down: {stickers: [WWRRWW, WWRRWW, RRWWRR, RRWWRR, WWRRWW, WWRRWW]}
  front-back: {stickers: [RRBBRR, RRBBRR, BBRRBB, BBRRBB, RRBBRR, RRBBRR]}
  right-left: {stickers: [BBWWBB, BBWWBB, WWBBWW, WWBBWW, BBWWBB, BBWWBB]}
`;

for (const edition of editions) {
  test(`a sculpture gets the command's turns (${edition})`, async (t) => {
    const user = await User.arrive(t, { edition, files: { "crosses.yaml": sculpture } });
    await user.pick("Open a design or guide", "crosses.yaml");
    await user.sees("Buildable", "#verdict");
    await user.press("Build");
    const guide = await saveJSON(user);
    assert.deepEqual(guide, commandsJSON(user, "crosses.yaml"));
    assert.ok(guide.cubes.every(({ moves }) => moves.length > 0));
    await checkPDF(user, "crosses.yaml");
  });
}
