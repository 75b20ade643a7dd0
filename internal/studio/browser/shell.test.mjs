import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, User } from "./harness.mjs";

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
