import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";
import { png } from "./samples.mjs";

const wall = (color) => `# Zoë's wall\r\nshape: {box: [2, 1, 1]}\r\nfaces: {front: ${color}}\r\n`;
const screenOf = (user) => user.withApp((app) => app.screenName);

/** Drops or pastes a file, or without a name some text. */
const bring = (user, how, content, name) => user.page.evaluate((how, content, name) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([new Uint8Array(content)], name));
  else data.setData("text/plain", content);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.querySelector("main").dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
}, how, name ? [...Buffer.from(content)] : content, name);

function messageOf(user, ...args) {
  try {
    user.run(...args);
  } catch (error) {
    return error.stderr.trim();
  }
  assert.fail("the command took the file");
}

test("on the site, by touch: an example is chosen by its picture, downloaded, and listed until it is deleted", async (t) => {
  const user = await User.arrive(t, { edition: "site", viewport: phone, dark: true });
  await until("a picture", () => user.page.$eval(".start", (start) => start.querySelector(".start-picture img[src^=blob]")?.naturalWidth > 100));
  assert.ok(await user.page.$(".start-picture:empty"), "pictures out of sight wait");
  await user.checkAccess();
  await user.press("Diamonds");
  await user.sees("81 cubes", "#figures");
  await user.press("Save");
  await user.checkAccess();
  await user.press("Design");
  user.run("new", "own-seed");
  const { name, content } = await user.downloaded();
  assert.deepEqual([name, content], ["own-seed.yaml", fs.readFileSync(user.path("own-seed.yaml"))]);

  await user.press("cubeloom: start");
  await user.press("Blank wall");
  await user.set("Across", 4);
  await user.press("Start painting");
  await user.sees("40 cubes", "#figures");
  await user.press("cubeloom: start");
  await user.sees("wall.yaml", "#start-recent");
  await user.checkAccess();
  await user.press("Delete wall.yaml");
  await until("one recent work", async () => (await user.page.$$("#start-recent li")).length === 1);
  await user.press("own-seed.yaml");
  await user.sees("81 cubes", "#figures");

  // A slab of 1 by 2 by 4.
  const corners = [0, 4].flatMap((z) => ["0 0", "1 0", "1 2", "0 2"].map((xy) => `v ${xy} ${z}\n`)).join("");
  await bring(user, "drop", `${corners}f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n`, "slab.obj");
  await user.sees("would save", "#paint-panel");
  await user.set("Height", 4);
  await user.set("Color", "blue");
  await until("a blue slab", async () => /^ {2}right: blue/m.test(await user.text()));
  await user.sees("64 cubes", "#figures");
  await user.page.evaluate(async () => {
    const { prototype } = (await import(new URL("lib/camera.js", location.href).href)).Camera, { axes } = prototype;
    prototype.axes = function () { return window.axes = axes.call(this); };
  });
  await user.set("Seen from", "left");
  await until("a view from the left", () => user.page.evaluate(() => window.axes?.toward[0] < -0.8));
  await user.checkAccess();
  await user.withApp((app) => app.store.change("edit", ({ text }) => ({ text: `${text}# mine\n` })));
  await user.reload();
  await user.press("Z");
  await user.press("Keep my changes");
  assert.match(await user.text(), /# mine/);
  await user.press("Z");
  await user.press("Make it anew");
  await user.sees("8 cubes", "#figures");
});

test("files are picked, dropped and pasted, and are known by their content", async (t) => {
  const files = { "wide.yaml": Buffer.from(`\uFEFF${wall("red")}`, "utf16le"), "bad.txt": wall("purple") };
  files["logo.png"] = png(60, 60, (x, y) => x >= 0.3 && x < 0.6 && y >= 0.2 && y < 0.8 ? [200, 0, 0] : [255, 255, 255]);
  const user = await User.arrive(t, { files });
  await user.press("Standing letters or logo");
  await user.pick("Choose a picture", "logo.png");
  await user.sees("Depth", "#paint-panel");
  await user.set("Depth", 1);
  await user.sees("51.3 × 114.0 × 5.7 cm", "#figures");
  // YAML with a fault, typed while the design is made anew, is kept.
  await user.withApp((app) => {
    const call = app.engine.call.bind(app.engine), held = new Promise((resolve) => { window.goOn = resolve; });
    app.engine.call = async (job, ...rest) => {
      if (job === "model.import") await held;
      return call(job, ...rest);
    };
  });
  await user.set("Depth", 2);
  await user.press("YAML");
  await user.set("Design file", wall("purple"));
  await user.sees("unknown color", ".yaml-faults");
  await user.page.evaluate(() => window.goOn());
  await user.sees("its depth was left as it is", "#notices");
  assert.equal(await user.withApp((app) => app.store.work.draft), wall("purple").replaceAll("\r", ""));
  await user.press("cubeloom: start");
  const [chooser] = await Promise.all([user.page.waitForFileChooser(), user.press("Open a design or guide")]);
  await chooser.accept([user.path("wide.yaml")]);
  await until("the design", async () => await user.text() === wall("red") && await screenOf(user) === "paint");
  await bring(user, "drop", wall("blue"), "design.jpg");
  await until("the dropped design", async () => await user.text() === wall("blue"));
  await bring(user, "paste", wall("green"));
  await until("the pasted design", async () => await user.text() === wall("green"));
  await bring(user, "drop", "glTF", "fox.GLB");
  await user.sees("export it as STL", "#notices");

  await bring(user, "drop", wall("purple"), "bad.txt");
  await user.sees(messageOf(user, "check", "bad.txt"), "#notices");
  assert.equal(await user.text(), wall("green"));
  await user.press("Mend it");
  await user.checkAccess();
  await user.set("Design file", wall("yellow"));
  await user.reload();
  await user.press("Close");
  await user.press("Mend it");
  await user.press("Open");
  await until("the mended design, with its line ends", async () => await user.text() === wall("yellow"));
  await user.sees("bad.yaml", "#bar");

  user.run("render", "wide.yaml", "-o", "photo.png");
  await bring(user, "paste", fs.readFileSync(user.path("photo.png")), "picture.yaml");
  await until("the photo", async () => await screenOf(user) === "photo");
});

test("the command opens a photo, and a design as soon as its faults are mended", async (t) => {
  const user = await User.arrive(t, { args: ["wall.yaml"], files: { "wall.yaml": wall("purple") } });
  await user.sees("wall.yaml:3:16: ", "#notices");
  fs.writeFileSync(user.path("wall.yaml"), wall("red"));
  await user.sees("2 cubes", "#figures");

  user.run("render", "wall.yaml", "-o", "me.png");
  user.server.kill();
  user.address = await user.startServer(["me.png"]);
  await user.openTab();
  assert.equal(await screenOf(user), "photo");
});
