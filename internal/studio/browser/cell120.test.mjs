// The 120-cell, played in a file of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { phone, until, User } from "./harness.mjs";

async function openFile(t, twists, options) {
  const html = execFileSync("go", ["run", "-trimpath", "./testdata/cellpage", twists], { cwd: import.meta.dirname });
  const user = await User.arrive(t, { ...options, files: { "cell.html": html } });
  await user.page.goto(pathToFileURL(user.path("cell.html")).href);
  await user.page.waitForSelector("body[data-ready]");
  const game = await user.page.evaluateHandle(async () => (await import("puzzle/cell/alone.js")).game);
  await until("the first frame", () => game.evaluate(({ scene }) => !scene.frame));
  const { x, y, width, height } = await (await user.page.$("canvas")).boundingBox();
  return { user, game, middle: [x + width / 2, y + height / 2] };
}

const lastTwist = (user) => user.page.$eval("main [role=status]", (status) => status.textContent.split("last ")[1]);

test("a click twists as the command does, and a scramble is solved by keys and undo", async (t) => {
  const { user, game, middle } = await openFile(t, "77k2' 30abc 1a");
  await user.page.mouse.click(...middle);
  await user.sees("4 twists");
  const twists = `77k2' 30abc 1a ${await lastTwist(user)}`;
  const { stickers } = JSON.parse(user.run("puzzle", "120-cell", "--twist", twists, "--json", "--stickers"));
  assert.deepEqual(await game.evaluate(({ state }) => [...state.homes]), stickers.flat());
  for (let i = 0; i < 3; i++) await user.press("Undo");
  await user.sees("Not solved · 1 twist");
  await user.press("Undo");
  await user.sees("Solved");
  await user.page.keyboard.press("t");
  await user.sees("Not solved · 1 twist, last 1a");
  await user.page.keyboard.press("T");
  await user.sees("Solved · 2 twists");
  await user.checkAccess();
});

test("on a phone, taps solve it, solved follows the coloring, and all 120 cells take one draw call", async (t) => {
  const { user, game, middle } = await openFile(t, "", { viewport: phone, dark: true });
  await user.page.touchscreen.tap(...middle);
  await user.sees("Not solved · 1 twist");
  await user.set("Color by", "tori");
  await user.sees("Solved · 1 twist");
  await user.set("Color by", "cells");
  await user.press("Counter");
  await until("the twist's end", () => game.evaluate(({ scene }) => !scene.frame));
  await user.page.touchscreen.tap(...middle);
  await user.sees("Solved · 2 twists");
  await user.checkAccess();
  await until("the twist's end", () => game.evaluate(({ scene }) => !scene.frame));
  const drawn = await game.evaluate(async ({ scene }) => {
    const calls = [];
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      scene.painter.gl[name] = (...args) => calls.push(args.at(-1));
    }
    scene.hidden.layers.clear();
    scene.update();
    await new Promise(requestAnimationFrame);
    return calls;
  });
  assert.deepEqual(drawn, [120]);
});
