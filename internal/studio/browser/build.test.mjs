import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Builder, june, may } from "./builder.mjs";
import { editions, phone, until, User } from "./harness.mjs";

const files = { "may.yaml": may, "june.yaml": june };
const edit = (user, changes) => user.withApp((app, changes) => app.store.change("edit", () => changes), changes);
const beginners = "For beginners: a picture of every turn, and none of the back";

/** Compares the next download with what `cubeloom guide` writes. */
async function downloads(user, name, ...args) {
  const file = await user.downloaded();
  user.run("guide", ...args, "-o", name);
  assert.equal(file.name, name);
  assert.ok(file.content.equals(fs.readFileSync(user.path(name))), `${name} is not the command's`);
}

async function pickOld(user, fileName) {
  const [chooser] = await Promise.all([user.page.waitForFileChooser(), user.press("Choose a file…")]);
  await chooser.accept([user.path(fileName)]);
}

test("a class builds on a phone: shares, ticks, a reload, an edit and its undo", async (t) => {
  const user = await User.arrive(t, { viewport: phone, dark: true, files });
  const builder = new Builder(user);
  await user.open("may.yaml", may, "build");
  await user.press("Save PDF");
  await downloads(user, "may-guide.pdf", "may.yaml");
  await builder.sees("take", "Count out 2 solved");
  await builder.tapNext();
  await builder.sees("count", "2 of 6 done");

  await user.press("Options");
  await user.set("Builders", 2);
  await builder.sees("share", "Builder 2");
  await user.checkAccess();
  await user.press("Done");
  await builder.sees("count", "2 of 6 done");
  await user.set("Whose cubes", 2);
  await user.press("Letters");
  await builder.checkFit();
  const cubes = builder.commandsCubes("may.yaml");
  const first = await builder.follow(cubes, () => builder.tapNext());
  await builder.sees("count", "1 of 2 done");
  await builder.tapNext();
  const place = [await builder.read("title"), await builder.read("words")];
  assert.notEqual(place[0], first);
  await user.checkAccess();

  await user.reload();
  await builder.sees("count", "1 of 2 done");
  assert.deepEqual([await builder.read("title"), await builder.read("words")], place);

  await edit(user, { text: may.replace("BBBOWB", "BBGOWB") });
  await builder.sees("advice", "Still done: 2. To turn again: 2.");
  await builder.sees("count", "2 of 6 done");
  assert.equal(await builder.look((root) => root.getElementById("bar").position), 2 / 6);
  await user.press("Options");
  await user.press("Start afresh");
  await user.press("Done");
  await user.sees("no cube is ticked off");
  await builder.sees("count", "0 of 6 done");
  await user.press("Undo");
  await builder.sees("count", "2 of 6 done");
  await user.press("Undo");
  await builder.sees("count", "1 of 2 done");
  assert.equal(await user.page.$eval(".build-warning", (warning) => warning.textContent), "");
  await user.press("Start over");
  await user.press("Start over");
  await builder.sees("count", "0 of 2 done");
});

test("revisions, reloads and Undo all go on from the real cubes", async (t) => {
  const user = await User.arrive(t, { calm: true, files });
  const builder = new Builder(user);
  const next = () => user.page.keyboard.press("ArrowRight");
  /** The letters on the top, the right and the front of each real cube that has been turned, by its place. */
  const wall = new Map();
  /** Turns the cube that is shown to its end, or by so many turns. It must start as the real one is, in some hold. */
  const turn = async (turns = Infinity) => {
    const title = await builder.read("title");
    await user.withApp((app) => import("./studio/build/build.js").then(({ saveGuide }) => saveGuide(app, "json")));
    const cube = JSON.parse((await user.downloaded()).content).cubes.find(({ at: [x, y] }) => title === `col ${x + 1}, row ${y + 1}`);
    const letters = () => builder.look((root) => [...root.querySelectorAll("#solid text")].map((letter) => letter.textContent).join(""));
    assert.equal(cube.before?.slice(0, 27), wall.get(title), `${title} starts from another cube`);
    if (turns === Infinity) {
      await builder.follow([cube], next);
      return wall.set(title, cube.state.slice(0, 27));
    }
    while (turns-- > 0) await next();
    wall.set(title, await letters());
  };
  const revise = async (change, count) => {
    await user.press("Paint");
    await change();
    await user.press("Build");
    await builder.sees("count", count);
  };
  await user.open("june.yaml", june, "build");
  await user.press("Letters");
  await builder.sees("count", "0 of 4 done");
  await turn();
  await turn();
  await turn(2);

  // What the first release kept has the ticks, but no guide.
  await user.withApp(async (app) => {
    const autosave = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    await (await import("./studio/build/used-guides.js")).allNoted();
    autosave.update(autosave.entry, { guides: undefined });
  });
  await revise(() => edit(user, { text: june.replace("YYOBOW", "YYYBOW") }), "1 of 4 done");
  await builder.sees("advice", "Put the cube that you were turning at col 1, row 2");
  await turn();
  await user.press("Changes");
  await until("the picture", () => user.page.evaluate(() => document.querySelector("#build-changes img")?.naturalWidth > 0));
  await user.reload();
  await builder.sees("count", "2 of 4 done");
  await turn();
  // Back and forth, so that a job may come up again.
  for (const name of ["Undo", "Redo", "Undo", "Redo"]) {
    await revise(() => user.press(name), "2 of 4 done");
    await turn();
  }
  await revise(() => edit(user, { text: `name: Renamed\n${june.replace("YYOBOW", "YYYBOW").replace("name: June\n", "")}` }), "3 of 4 done");
  await turn();
  await builder.sees("words", "All done");

  await revise(() => edit(user, { text: june }), "3 of 4 done");
  await user.press("Options");
  await user.press("Start afresh");
  await builder.sees("count", "0 of 4 done");
});

test("turns before the first tick count if they were real, and a recent work counts as far as it came", async (t) => {
  const user = await User.arrive(t, { calm: true, files });
  const builder = new Builder(user);
  const next = () => user.page.keyboard.press("ArrowRight");
  await user.open("june.yaml", june, "build");
  await builder.sees("count", "0 of 4 done");
  await next();
  await edit(user, { text: june.replace("YYOBOW", "YYYBOW") });
  await user.press("I only watched");
  await builder.sees("take", "Take a solved cube");
  await next();
  await user.press("Undo");
  await user.press("I turned a cube");
  await builder.sees("advice", "Put the cube that you were turning at col 1, row 1");
  await user.reload();
  await builder.sees("take", "Take the cube that stands there");
  while (await builder.read("count") !== "1 of 4 done") await next();
  await user.withApp(async () => (await import("./studio/build/used-guides.js")).allNoted());

  await user.open("again.yaml", june, "build");
  await user.press("Options");
  await user.press("An old guide");
  await (await user.control("A recent work")).press("ArrowDown");
  await user.press("Only as far as the ticks");
  await builder.sees("count", "0 of 3 done · 1 stay");
  await builder.sees("take", "Take a solved cube");
});

test("ticks of the first release hold, although it moved other old cubes and found other turns for two faces", async (t) => {
  const old = fs.readFileSync(new URL("../testdata/first-release-guide.json", import.meta.url), "utf8");
  const user = await User.arrive(t);
  await user.withApp(async (app, old) => {
    const [{ storage }, job] = [await import("./build/progress.js"), "7f506241e5d1de454c518b15"];
    storage.set(`${job}-done`, [0, 1, 2, 3, 4, 5, 6, 7]);
    storage.set("last-ticked-in-block", job);
    const build = { old: { name: "old.json", upload: await app.engine.upload(new Blob([old])) } };
    await app.store.open({ id: "block", fileName: "block.yaml", text: "shape: {box: [2, 2, 2]}\nfaces: {front: green, up: white, left: red}\n", build });
    app.go("build");
  }, old);
  const builder = new Builder(user);
  await builder.sees("count", "5 of 5 done · 3 stay");

  await user.withApp(async (app) => {
    const [{ storage }, job] = [await import("./build/progress.js"), "57c0dc02d44b7c9cb1d1467a"];
    storage.set(`${job}-done`, [0]);
    storage.set(`${job}-place`, { step: 1 });
    storage.set("last-ticked-in-both", job);
    const faces = "{front: {stickers: [BYWWWW, YRBORR, YOBYRW]}, back: {stickers: [BYRRBR, ROYOOB, YRBBWO]}}";
    await app.store.open({ id: "both", fileName: "both.yaml", text: `shape: {box: [2, 1, 1]}\nfaces: ${faces}\n` });
    app.go("build");
  });
  await builder.sees("count", "1 of 2 done");
  // The builder may have that release's guide on paper, so the other cube keeps its turns too.
  assert.match((await builder.read("stages")).replaceAll(/\s/g, ""), /R2U2R'F2R'FL'DL2B'L'D'/);
});

for (const edition of editions) {
  test(`${edition}: the next wall starts from the old guide, by keys alone`, async (t) => {
    const user = await User.arrive(t, { edition, calm: true, files: { ...files, "notes.pdf": "notes" } });
    const builder = new Builder(user);
    const { keyboard } = user.page;
    user.run("guide", "may.yaml", "--beginner", "-o", "may.pdf");
    await user.open("june.yaml", june, "build");
    await user.press("Options");
    await user.press("An old guide");
    await pickOld(user, "notes.pdf");
    await user.sees("notes.pdf is not a guide", "#build-options");
    await user.press("Save PDF");
    await user.sees("There is no old guide yet", "#build-options");
    await pickOld(user, "may.pdf");
    for (const line of user.run("guide", "june.yaml", "--from", "may.pdf", "-o", "june.csv").split("\n").slice(1, 3)) await user.sees(line);
    await user.press(beginners);
    await keyboard.press("Escape");
    await user.press("Letters");
    await user.sees("for beginners", "#build-tools");

    await user.reload();
    await builder.sees("count", "0 of 6 done");
    await builder.sees("advice", "do not swap them");
    await user.press("Got it");
    assert.equal(await builder.read("advice"), "");
    const args = ["june.yaml", "--from", "may.pdf", "--beginner"];
    const cubes = builder.commandsCubes(...args);
    for (let left = cubes.length; left > 0; left--) await builder.follow(cubes, () => keyboard.press("ArrowRight"));
    await builder.sees("title", "Left over: col 3, row 2");
    while (await builder.read("count") !== "6 of 6 done") await keyboard.press("ArrowRight");
    await builder.sees("words", "All done");
    await user.checkAccess();
    await keyboard.press("?");
    await user.sees("play this turn again", "dialog");
    await keyboard.press("Escape");
    await (await user.control("Save for tablets")).press("Enter");
    await downloads(user, "june-guide.html", ...args);
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await downloads(user, "june-guide.pdf", ...args);
  });
}

test("the cube and its words are in sight on the smallest phones, also beneath advice", async (t) => {
  const user = await User.arrive(t, { viewport: phone, files });
  const builder = new Builder(user);
  user.run("guide", "june.yaml", "-o", "june.json");
  await user.open("may.yaml", may, "build");
  await builder.sees("take", "Count out");
  await builder.checkSmallScreens();
  await user.press("Options");
  await user.set("Builders", 2);
  await builder.sees("share", "Builder 2");
  await user.press("An old guide");
  await pickOld(user, "june.json");
  await builder.sees("advice", "do not swap them");
  await user.press("Done");
  await user.press("Skip to the next cube");
  await builder.checkSmallScreens();
});

test("every option gives the command's file, and an edit during a save changes nothing in it", async (t) => {
  const user = await User.arrive(t, { files });
  const withOptions = async (...presses) => {
    await user.press("Options");
    for (const name of presses) await user.press(name);
  };
  await user.open("may.yaml", may, "build");
  await withOptions("Letter", "Black and white");
  await user.set("Builders", 3);
  await user.set("Faces to turn", "left");
  await user.press("Save PDF");
  const paper = ["--paper", "letter", "--bw"];
  await downloads(user, "may-guide.pdf", "may.yaml", ...paper, "--builders", "3", "--avoid", "L");
  await withOptions("Save lettered sheet");
  await downloads(user, "may-sheet-Letter.pdf", "may.yaml", ...paper, "--one-page");
  await withOptions("Scrambled", "Save PDF");
  await downloads(user, "may-patterns.pdf", "may.yaml", ...paper, "--builders", "3", "--scrambled");
  await user.press("Save for tablets");
  await downloads(user, "may-patterns.html", "may.yaml", "--builders", "3", "--scrambled");
  await withOptions("Solved cubes", "Save JSON");
  await downloads(user, "may-guide.json", "may.yaml", "--avoid", "L");

  await user.open("june.yaml", june, "build");
  await withOptions("An old guide");
  await (await user.control("A recent work")).press("ArrowDown");
  await user.sees("Starting from may-guide.json");
  await user.press("Done");
  await user.withApp(async (app, text) => {
    const { saveGuide } = await import(new URL("studio/build/build.js", location.href).href);
    saveGuide(app, "csv");
    await app.store.change("edit", () => ({ fileName: "other.yaml", text, build: {} }));
  }, may);
  await downloads(user, "june-guide.csv", "june.yaml", "--from", "may-guide.json");
  await user.sees("without the changes that you made meanwhile");
});

test("a search can be stopped, and what cannot be shown says why and what else to do", async (t) => {
  const user = await User.arrive(t);
  // The engine is held back, since a search that is slow enough would only waste time.
  await user.withApp((app) => {
    const { transport } = app.engine;
    const send = transport.send.bind(transport);
    window.searches = [];
    transport.send = async (job, body, watch) => {
      if (job !== "build.steps" || JSON.parse(await body.text()).choices.quick) return send(job, body, watch);
      window.searches.push(watch.signal);
      watch.progress({ step: "Finding turns", done: 3, total: 8 });
      return new Promise((_, reject) => watch.signal.addEventListener("abort", () => reject(watch.signal.reason)));
    };
  });
  const searchesStopped = (count) => user.page.waitForFunction((count) => window.searches[count - 1]?.aborted, {}, count);
  await user.open("block.yaml", "shape: {box: [2, 2, 2]}\nfaces: {front: green, up: white}\n", "build");
  await user.sees("3 of 8 patterns");
  await user.press("Paint");
  await searchesStopped(1);
  await user.press("Build");
  await user.sees("3 of 8 patterns");
  await user.press("Cancel");
  await searchesStopped(2);
  await user.press("Find quick turns");
  await new Builder(user).sees("count", "0 of 8 done");

  await edit(user, { text: "shape: {box: [30, 30, 30]}\nfaces: {front: red}\n" });
  await user.sees("27,000 cubes are past the limit of 20,000", "#build-card");
  await user.control("Save PDF");
  await user.control("Save CSV");
  await edit(user, { text: "shape: {layers: [[..X, .X., X..]]}\nfaces: {front: {stickers: [GGGRRRBBB, GGGRRRBBB, GGGRRRBBB]}}" });
  for (const column of [1, 2, 3]) { // a zigzag's steps are stored from the right
    await new Builder(user).sees("title", `col ${column}, row 1`);
    await new Builder(user).tapNext();
  }
  await edit(user, { text: `${may}suppress: [green]\n` });
  await user.sees("Cannot be built", "#build-card");
  await user.checkAccess();
  await user.press("Mend it in Paint");
  await until("Paint", () => user.withApp((app) => app.screenName === "paint"));
});

test("the options hold still, whatever is chosen and said", async (t) => {
  const user = await User.arrive(t, { files: { ...files, "notes.pdf": "notes" } });
  user.run("guide", "june.yaml", "-o", "june.json");
  await user.open("may.yaml", may, "build");
  await user.withApp((app) => app.store.change("quick", () => ({ build: { quick: true } })));
  await user.press("Options");
  await user.page.$eval("#build-options", (dialog) => {
    const controls = [...dialog.querySelectorAll("button, input, select")].filter((control) => !control.closest(".told"));
    window.layouts = new Set();
    const note = () => window.layouts.add(JSON.stringify(controls.map((control) => control.getBoundingClientRect())));
    new MutationObserver(note).observe(dialog, { attributes: true, childList: true, subtree: true });
    note();
  });
  await user.press("Quick: slightly longer turns, found much sooner");
  await user.press("An old guide");
  await pickOld(user, "notes.pdf");
  await user.sees("notes.pdf is not a guide", "#build-options");
  await pickOld(user, "june.json");
  await user.sees("moved", "#build-options ul");
  await user.press("Scrambled");
  await user.sees("scrambled", "#build-tools");
  assert.equal(await user.page.evaluate(() => window.layouts.size), 1);
});
