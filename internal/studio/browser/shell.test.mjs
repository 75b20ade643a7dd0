import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, until, User } from "./harness.mjs";

const wall = (color) => `shape: {box: [2, 1, 1]}\nfaces: {front: ${color}}\n`;

test("the strip follows the work, and one gesture is one step of undo", async (t) => {
  const user = await User.arrive(t, { viewport: phone, dark: true });
  await user.open("wall.yaml", wall("red"));
  await user.sees("2 cubes", "#figures");
  await user.withApp(async (app, texts) => {
    const drag = Symbol("drag");
    for (const text of texts) app.store.change("slider", () => ({ text }), drag);
  }, [wall("blue"), wall("green") + "suppress: [green]\n"]);
  await user.sees("Cannot be built", "#verdict");
  await user.checkAccess();
  await user.press("Undo");
  assert.equal(await user.text(), wall("red"));
  await user.sees("Buildable", "#verdict");
  await user.press("Redo");
  assert.match(await user.text(), /green/);
  await user.open("crane.yaml", "shape: {layers: [[X.......], [X.......], [XXXXXXXX]]}\n");
  await user.sees("would topple", "#verdict.caution");
  assert.ok(await user.page.$eval("#verdict", (verdict) => verdict.scrollWidth <= verdict.clientWidth), "the warning is cut off");
  await user.sees("10 cubes + 2 to stand", "#figures");
  await user.checkAccess();
  await user.press("Help");
  await user.sees("a half turn");
  await user.checkAccess();
});

test("the strip does not pass off the turns from solved cubes as those from others", async (t) => {
  const user = await User.arrive(t);
  await user.open("wall.yaml", wall("red"));
  await user.withApp((app) => app.store.change("start", () => ({ build: { scrambled: true } })));
  await user.sees("0 turns if solved", "#figures");
});

test("a stopped server is named, with the way to go on", async (t) => {
  const user = await User.arrive(t);
  user.server.kill("SIGKILL");
  await user.open("wall.yaml", wall("red"));
  await user.sees("cubeloom studio --port", "#notices");
});

/** The names of the controls in sight that lie beneath a notice. */
const coveredControls = (user) => user.page.evaluate(() => {
  const notices = [...document.querySelectorAll(".notice")].map((notice) => notice.getBoundingClientRect());
  const roots = [document, document.querySelector("#build-walk")?.shadowRoot];
  return roots.flatMap((root) => [...root?.querySelectorAll("button, input, select, summary") ?? []]).filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && !control.closest(".notice") &&
      notices.some((box) => x < box.right && box.left < x + width && y < box.bottom && box.top < y + height);
  }).map((control) => control.ariaLabel ?? control.innerText);
});

for (const [width, height] of [[1280, 800], [360, 640], [667, 331]]) {
  test(`a notice covers no control at ${width}×${height}`, async (t) => {
    const user = await User.arrive(t, { viewport: { ...phone, width, height } });
    const check = async (screen, lines = 2) => {
      await user.page.evaluate(async (text) => (await import("./lib/notices.js")).fail(text), Array(lines).fill("This file cannot be read.").join("\n"));
      await until(`free controls in ${screen}`, async () => (await coveredControls(user)).length === 0);
      assert.ok(await user.page.$(".notice.failure"));
    };
    await check("start", 4);
    await user.open("wall.yaml", "faces: {front: {stickers: [RGW, YOB, WRG]}}\n");
    await user.control("YAML");
    await check("paint");
    await user.press("Build");
    await user.control("Next");
    await check("build");
  });
}

test("a notice ends when the user goes on, but not for the act that brought it", async (t) => {
  const user = await User.arrive(t, { files: { "bad.yaml": "shape: [" } });
  const isCalm = async () => !await user.page.$(".notice:not(.task)");
  await user.pick("Open a design or guide", "bad.yaml");
  await user.sees("bad.yaml", "#notices");
  await user.page.keyboard.press("Tab");
  await user.withApp((app) => app.go("maze"));
  assert.ok(await isCalm());

  await user.open("wall.yaml", wall("red"));
  await user.withApp(async (app) => {
    // Only the user's going on can end it.
    const { setTimeout } = window;
    window.setTimeout = (action, ms) => ms < 5000 && setTimeout(action, ms);
    (await import("./lib/notices.js")).say("News.");
    app.go("photo");
  });
  assert.ok(!await isCalm());
  await user.page.keyboard.press("Tab");
  await user.withApp((app, text) => app.store.change("stroke", () => ({ text })), wall("blue"));
  await until("the news to go", isCalm);
});

test("the Save menu closes by Escape, its button or a press elsewhere", async (t) => {
  const user = await User.arrive(t);
  await user.open("wall.yaml", wall("red"));
  for (const close of [() => user.page.keyboard.press("Escape"), () => user.press("Save"), () => user.page.click("#figures")]) {
    await user.press("Save");
    await user.control("PDF guide");
    await close();
    await user.page.waitForSelector("#save[aria-expanded=false] + #save-menu[hidden]");
  }
});

test("a browser that is too old is told so", async (t) => {
  const user = await User.arrive(t, { viewport: phone });
  await user.page.evaluateOnNewDocument(() => { HTMLScriptElement.supports = () => false; });
  await user.page.reload();
  await user.sees("needs at least Safari 16.4");
  assert.equal(await user.page.$("#bar"), null);
});
