// Guides as the record of how cubes are turned: opened straight into Build, and kept with a work.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Builder, june, may } from "./builder.mjs";
import { editions, phone, until, User } from "./harness.mjs";

const files = { "may.yaml": may, "june.yaml": june, "notes.txt": "Note: buy [more cubes.\n" };

async function openFile(user, name) {
  await user.press("cubeloom: start");
  await user.pick("Open a design or guide", name);
}

for (const edition of editions) {
  test(`${edition}: each kind of guide opens into Build with its own turns, and they share their ticks`, async (t) => {
    const user = await User.arrive(t, { edition, calm: true, viewport: phone, files });
    const builder = new Builder(user);
    const names = ["june.pdf", "june.csv", "june.json", "june.html"];
    user.run("guide", "may.yaml", "-o", "may.json");
    const args = ["june.yaml", "--from", "may.json", "--beginner"];
    for (const name of names) user.run("guide", ...args, ...name === "june.html" ? ["--builders", "2"] : [], "-o", name);
    const cubes = builder.commandsCubes(...args);

    await openFile(user, "notes.txt");
    await user.sees("notes.txt: this is neither a photo nor a design", "#notices");
    await user.open("may.yaml", may);
    await user.press("Letters");
    for (const [done, name] of names.entries()) {
      await openFile(user, name);
      await user.sees(name, "#bar");
      await builder.sees("count", `${done} of 6 done`);
      await builder.follow(cubes, () => user.page.keyboard.press("ArrowRight"));
    }
    await user.reload();
    await builder.sees("title", "Left over");
    await builder.sees("share", "Builder 2");
    await user.checkAccess();
    await builder.checkSmallScreens();
    await user.withApp((app) => app.go("paint"));
    assert.equal(await user.withApp((app) => app.screenName), "build", "a guide cannot be painted");

    await user.press("Options");
    await user.press("Save JSON");
    assert.ok((await user.downloaded()).content.equals(fs.readFileSync(user.path("june.json"))));
    await user.press("cubeloom: start");
    await user.reload();
    await until("its picture", () => user.page.$eval(".start", (start) => start.querySelector("#start-recent li:first-child img")?.naturalWidth > 0));
    await user.press("june.pdf");
    await builder.sees("count", "4 of 6 done");
    assert.equal(await user.page.$("#notices .failure"), null);
  });
}

test("the command opens a guide, and so does a drop on Paint", async (t) => {
  const user = await User.arrive(t, { files });
  const builder = new Builder(user);
  user.run("guide", "june.yaml", "-o", "june.pdf");
  user.run("guide", "june.pdf", "--take-down", "--quick", "-o", "down.json");
  user.server.kill();
  user.address = await user.startServer(["june.pdf"]);
  await user.openTab();
  await builder.sees("count", "0 of 4 done");

  await user.open("may.yaml", may);
  await user.sees("6 cubes", "#figures");
  await user.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "down.json"));
    document.querySelector("main").dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, fs.readFileSync(user.path("down.json"), "utf8"));
  await builder.sees("take", "that stands there");
  assert.equal(await user.page.$("#notices .failure"), null);
});

test("a recent work gives the plan that was built from, whatever became of its options and its design", async (t) => {
  const user = await User.arrive(t, { files });
  const builder = new Builder(user);
  const edit = (changes) => user.withApp((app, changes) => app.store.change("edit", () => changes), changes);
  const offered = async () => {
    await user.press("Options");
    await user.press("An old guide");
    return (await user.control("A recent work")).evaluate((list) => [...list.options].slice(1).map(({ text }) => text));
  };
  await user.open("unbuilt.yaml", june, "build");
  await builder.sees("count", "0 of 4 done");
  await user.open("may.yaml", may, "build");
  await edit({ build: { beginner: true } });
  await user.sees("for beginners", "#build-tools");
  await builder.sees("take", "Count out 2");
  await builder.tapNext();
  await builder.sees("count", "2 of 6 done");
  await user.press("Undo");
  await builder.sees("advice", "Going on from your ticks");
  await user.press("Save PDF");
  await user.downloaded();
  await edit({ text: may.replace("RGW", "GGW") });

  await user.open("june.yaml", june, "build");
  await until("the work to be kept", () => user.withApp(async (app) => {
    const { autosaveOf } = await import(new URL("studio/saving/autosave.js", location.href).href);
    return (await autosaveOf(app).listings()).length === 3;
  }));
  await user.reload();
  const [ticked, saved, ...others] = await offered();
  assert.match(ticked, /^may.yaml · for beginners · 2 of 6 ticked off /);
  assert.match(saved, /^may.yaml · saved /);
  assert.deepEqual(others, []);
  await (await user.control("A recent work")).press("ArrowDown");
  await user.press("All of it");
  await user.sees("Starting from may-guide.json");
  await (await user.control("Save CSV")).press("Space");
  user.run("guide", "may.yaml", "--beginner", "-o", "may.json");
  user.run("guide", "june.yaml", "--from", "may.json", "-o", "june.csv");
  assert.equal(String((await user.downloaded()).content), fs.readFileSync(user.path("june.csv"), "utf8"));
});

test("a saved work that was built from outlasts newer ones, and is deleted only after a question", async (t) => {
  const user = await User.arrive(t, { args: ["may.yaml"], files });
  const builder = new Builder(user);
  const listings = () => user.withApp(async (app) => (await import("./studio/saving/autosave.js")).autosaveOf(app).listings());
  await user.press("Build");
  await builder.sees("take", "Count out 2");
  await builder.tapNext();
  await until("the guide to be kept", async () => (await listings())[0].guides);
  await user.press("cubeloom: start");
  await user.withApp(async (app, text) => {
    const autosave = (await import("./studio/saving/autosave.js")).autosaveOf(app);
    for (let i = 0; i < 27; i++) await autosave.begin({ id: `work ${i}`, fileName: `${i}.yaml`, text }, { safeText: text });
  }, june);
  await until("the oldest works to go", async () => !(await listings()).some(({ fileName }) => fileName === "2.yaml"));
  assert.equal((await listings()).at(-1).fileName, "may.yaml");
  await user.reload();
  await user.press("Show all 25");
  await user.press("Delete may.yaml");
  await user.sees("count as scrambled", "dialog");
});
