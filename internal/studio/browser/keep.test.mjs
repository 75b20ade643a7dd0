import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";

import { until, User } from "./harness.mjs";

const wall = (color) => `# by hand\nshape: {box: [2, 1, 1]}\nfaces: {front: ${color}}\n`;
const onWall = { args: ["wall.yaml"], files: { "wall.yaml": wall("red") } };

const change = (user, changes) => user.withApp((app, changes) => app.store.change("test", () => changes), changes);
const paint = (user, color) => change(user, { text: wall(color) });
const shows = (user, color) => until(`a ${color} wall`, async () => await user.text() === wall(color));
const onDisk = (user, name = "wall.yaml") => fs.existsSync(user.path(name)) && fs.readFileSync(user.path(name), "utf8");
/** The kept works, once every change so far is written. */
const listings = (user) => user.withApp(async (app) => (await import("./studio/saving/autosave.js")).autosaveOf(app).listings());

async function turnTo(user, page) {
  user.page = page;
  await page.bringToFront();
}

test("a work comes back after a reload and a crash, and each tab has its own", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium" });
  await user.open("wall.yaml", wall("red"));
  const id = await user.withApp((app) => app.engine.upload(new Blob(["photo"])));
  await listings(user);
  await user.withApp((app, id) => app.store.change("upload", () => ({ uploads: { [id]: app.engine.uploads.get(id) } })), id);
  await paint(user, "blue");
  await user.reload();
  assert.equal(await user.text(), wall("blue"));
  assert.equal(await user.withApp((app, id) => app.store.work.uploads[id].text(), id), "photo");
  await user.press("Undo");
  await shows(user, "red");
  await listings(user);

  const first = user.page;
  const second = await user.openTab();
  await user.press("wall.yaml");
  await shows(user, "red");
  await paint(user, "green");
  await user.reload();
  assert.equal(await user.text(), wall("green"));
  await turnTo(user, first);
  await user.reload();
  assert.equal(await user.text(), wall("red"));
  await first.close();

  await turnTo(user, second);
  await paint(user, "yellow");
  assert.equal((await listings(user)).length, 2);
  const crashed = new Promise((resolve) => second.once("error", resolve));
  (await second.createCDPSession()).send("Page.crash").catch(() => {});
  await crashed;
  await user.openTab("#paint");
  assert.equal(await user.text(), wall("yellow"));
});

test("only saved works make room, a photo's only copy stays, and a full storage is told of", async (t) => {
  const user = await User.arrive(t);
  await user.open("unsaved.yaml", wall("red"));
  await user.withApp(async (app, text) => {
    const autosave = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    for (let i = 0; i < 29; i++) {
      const photo = i < 2 && { photos: { photo: { id: "sum", name: "me.jpg" } }, uploads: { sum: new Blob(["photo"]) } };
      await autosave.begin({ id: `work ${i}`, fileName: `${i}.yaml`, text, ...photo }, { safeText: text });
      await autosave.listings();
    }
  }, wall("blue"));
  await until("24 saved works, one with the photo and the unsaved one", async () => (await listings(user)).length === 26);
  assert.deepEqual((await listings(user)).slice(-2).map(({ fileName }) => fileName), ["1.yaml", "unsaved.yaml"]);
  for (const name of ["cubeloom: start", "Show all 26", "Delete 1.yaml"]) await user.press(name);
  await user.sees("only copy of its photo", "dialog");
  for (const name of ["Keep it", "28.yaml"]) await user.press(name);

  await user.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  });
  await paint(user, "green");
  await user.sees("storage is full", "#notices");
  await user.open("next.yaml", wall("white"));
  await user.press("cubeloom: start");
  await user.press("28.yaml");
  await shows(user, "green");
  await user.page.evaluate(() => { IDBObjectStore.prototype.put = window.put; });
  await paint(user, "yellow");
  await until("the warning to go", async () => !await user.page.$(".notice.warning"));
});

test("saving follows an editor, and never writes over it or another tab", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium", ...onWall });
  assert.equal(await user.text(), wall("red"));
  await paint(user, "blue");
  await user.sees("Not saved", "#bar");
  await user.pressSaveKey();
  await user.sees("Saved", "#save-sign");
  assert.equal(onDisk(user), wall("blue"));
  fs.writeFileSync(user.path("wall.yaml"), wall("green"));
  await shows(user, "green");

  await paint(user, "white");
  fs.writeFileSync(user.path("wall.yaml"), wall("orange"));
  await user.sees("changed elsewhere", "#notices");
  await user.pressSaveKey();
  await user.press("Take the other version");
  await shows(user, "orange");
  await user.press("Undo");
  await shows(user, "white");

  const first = user.page;
  await user.openTab();
  assert.equal(await user.text(), wall("orange"));
  await paint(user, "yellow");
  await user.pressSaveKey();
  await user.sees("Saved", "#save-sign");
  await turnTo(user, first);
  await user.pressSaveKey();
  await user.press("Save mine as a copy");
  await user.set("Name", "wall");
  await user.press("Save");
  await user.sees("this work's own file", "dialog");
  await user.checkAccess();
  await user.set("Name", "mine");
  await user.press("Save");
  await user.sees("mine.yaml", "#bar");
  assert.deepEqual([onDisk(user), onDisk(user, "mine.yaml")], [wall("yellow"), wall("white")]);

  await change(user, { text: wall("red"), draft: "shape: [" });
  await user.pressSaveKey();
  await user.press("Save without it");
  await until("the sound text", () => onDisk(user, "mine.yaml") === wall("red"));
  await user.reload();
  assert.equal(await user.withApp((app) => app.store.work.draft), "shape: [");
  await user.sees("Not saved", "#bar");
});

test("a remembered work is not saved over another file of its name", async (t) => {
  const user = await User.arrive(t, { files: { "wall.yaml": wall("red") } });
  const restart = async (file) => {
    user.server.kill();
    await once(user.server, "exit");
    await user.startServer([file, "--port", new URL(user.address).port]);
  };
  fs.mkdirSync(user.path("old"));
  fs.writeFileSync(user.path("old/wall.yaml"), wall("red"));
  await restart("old/wall.yaml");
  await user.reload();
  await paint(user, "blue");
  await restart("wall.yaml");
  await user.reload();
  assert.equal(await user.text(), wall("blue"));
  await user.pressSaveKey();
  await user.control("Name");
  await user.press("Save");
  await user.sees("already a file called wall.yaml", "dialog");
  assert.deepEqual([onDisk(user), onDisk(user, "old/wall.yaml")], [wall("red"), wall("red")]);
  await user.press("Replace it");
  await user.sees("Saved wall.yaml", "#notices");
  assert.equal(onDisk(user), wall("blue"));

  // A later studio takes the work's own name without a warning, unless an editor has been at the file.
  const saveLater = async (color) => {
    await restart("old/wall.yaml");
    await paint(user, color);
    await user.pressSaveKey();
    await user.control("Name");
    await user.press("Save");
  };
  await saveLater("green");
  await user.sees("Saved", "#save-sign");
  assert.equal(onDisk(user), wall("green"));
  await paint(user, "orange");
  fs.writeFileSync(user.path("wall.yaml"), wall("white"));
  await saveLater("yellow");
  await user.sees("changed elsewhere", "dialog");
  assert.equal(onDisk(user), wall("white"));
});

test("without storage the user is warned, and the menu's picture is the command's", async (t) => {
  const user = await User.arrive(t, onWall);
  await user.page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };
  });
  await user.reload();
  await user.sees("does not let the studio keep your work", "#notices");
  await user.withApp((app) => { app.screen.picture = undefined; });
  await user.page.focus("#save");
  for (const key of ["Enter", "End", "ArrowUp", "ArrowUp", "Enter"]) await user.page.keyboard.press(key);
  const { name, content } = await user.downloaded();
  user.run("render", "wall.yaml", "-o", "wall.png");
  assert.ok(content.equals(fs.readFileSync(user.path(name))), "the pictures differ");
});

test("a photo outlasts a reload that comes before its work is written", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium" });
  await user.open("wall.yaml", wall("red"));
  await user.withApp(async (app) => {
    const { database } = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    const putUpload = database.putUpload.bind(database);
    database.putUpload = (...upload) => new Promise((resolve) => setTimeout(resolve, 500)).then(() => putUpload(...upload));
    const id = await app.engine.upload(new Blob(["photo"]));
    database.write = () => new Promise(() => {});
    await app.store.change("upload", () => ({ uploads: { [id]: app.engine.uploads.get(id) } }));
  });
  await user.reload();
  assert.equal(await user.withApp((app) => Object.values(app.store.work.uploads)[0]?.text()), "photo");

  // The tab leaves with a change unwritten, and comes back after another has gone on with the work.
  await listings(user);
  await user.withApp(async (app) => { (await import("./studio/saving/autosave.js")).autosaveOf(app).database.write = () => new Promise(() => {}); });
  await paint(user, "blue");
  const first = user.page;
  await first.goto(`${user.address}icon.svg`);
  const second = await user.openTab("#paint");
  await paint(user, "green");
  await listings(user);
  await second.close();
  await turnTo(user, first);
  await first.goto(`${user.address}#paint`);
  await first.waitForSelector("body[data-ready]");
  await shows(user, "blue");
  assert.equal((await listings(user)).length, 2);
});

test("a work that another tab has changed since it was listed is not deleted unasked", async (t) => {
  const user = await User.arrive(t, onWall);
  await user.press("cubeloom: start");
  await user.control("Delete wall.yaml");
  await user.withApp(async (app, text) => {
    const { database } = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    const { listing, body } = await database.read((await database.listings())[0].key);
    await database.write({ ...listing, isUnsaved: true }, { ...body, work: { ...body.work, text } });
  }, wall("blue"));
  await user.press("Delete wall.yaml");
  await user.sees("saved nowhere else", "dialog");
});

test("notices of the file end with their cause, and a stopped studio tells how to go on", async (t) => {
  const user = await User.arrive(t, { args: ["my wall.yaml"], files: { "my wall.yaml": wall("red") } });
  const isCalm = async () => !await user.page.$(".notice.failure");
  fs.writeFileSync(user.path("my wall.yaml"), wall("purple"));
  await user.sees("purple", "#notices");
  fs.writeFileSync(user.path("my wall.yaml"), wall("red"));
  await until("the faults to go", isCalm);

  const { port } = new URL(user.address);
  const stop = async () => {
    user.server.kill();
    await once(user.server, "exit");
    await user.pressSaveKey();
  };
  await stop();
  await user.sees(`cubeloom studio "my wall.yaml" --port ${port}`, "#notices");
  await user.startServer(["my wall.yaml", "--port", port]);
  await user.pressSaveKey();
  await until("the notice to go", isCalm);
  await user.press("Save");
  await user.press("Design under another name");
  await user.set("Name", "other");
  await user.press("Save");
  await user.sees("Saved other.yaml", "#notices");
  await stop();
  await user.sees(`cubeloom studio other.yaml --port ${port}`, "#notices");
});

test("a work that an earlier release kept, with its photo and picture as Blobs, opens whole", async (t) => {
  const user = await User.arrive(t);
  await listings(user);
  await user.page.evaluate(async (red, blue) => {
    const request = indexedDB.open("cubeloom-studio", 1);
    await new Promise((resolve) => { request.onsuccess = resolve; });
    const transaction = request.result.transaction(["cards", "bodies", "pictures", "uploads"], "readwrite");
    const put = (table, value, key = "old") => transaction.objectStore(table).put(value, key);
    const work = (text) => ({ id: "work", fileName: "old.yaml", text, uploadIDs: ["sum"] });
    put("cards", { key: "old", revision: "1", time: 1, fileName: "old.yaml", screen: "paint", isUnsaved: true, isUntouched: false, uploads: ["sum"] });
    put("bodies", { work: work(blue), past: [{ work: work(red), label: "stroke" }], future: [], papers: { safeText: red } });
    put("pictures", { revision: "1", picture: new Blob(["picture"]) });
    put("uploads", new Blob(["photo"], { type: "image/jpeg" }), "sum");
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
  }, wall("red"), wall("blue"));
  assert.equal(await user.withApp(async (app) => {
    const { database } = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    return (await database.picture((await database.listings())[0])).text();
  }), "picture");
  await user.reload();
  await user.press("Delete old.yaml");
  await user.sees("only copy of its photo", "dialog");
  await user.press("Keep it");
  await user.press("old.yaml");
  await shows(user, "blue");
  await user.press("Undo");
  await shows(user, "red");
  // A file that the database was not given beforehand is stored with its work.
  await user.withApp((app) => app.store.change("upload", ({ uploads }) => ({ uploads: { ...uploads, new: new Blob(["guide"], { type: "a/b" }) } })));
  await listings(user);
  await user.reload();
  const files = await user.withApp((app) => Promise.all(Object.values(app.store.work.uploads).map(async (file) => `${file.type} ${await file.text()}`)));
  assert.deepEqual(files.sort(), ["a/b guide", "image/jpeg photo"]);
});

test("the browser is asked to keep its storage once there is work", async (t) => {
  const user = await User.arrive(t);
  await user.page.evaluateOnNewDocument(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await user.reload();
  assert.equal(await user.page.evaluate(() => window.asked), 0);
  await user.open("wall.yaml", wall("red"));
  await user.press("Build");
  assert.equal(await user.page.evaluate(() => window.asked), 1);
});
