// The studio's two relatives, the preview and the HTML export, under axe-core.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";
import { test } from "node:test";

import { phone, User } from "./harness.mjs";

const wall = "shape: {box: [2, 2, 1]}\nfaces: {front: red}\n";

test("the export with a card and the preview with many faults are accessible", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: phone, dark: true, files: { "wall.yaml": wall } });
  user.run("render", "wall.yaml", "-o", "wall.html");
  await user.openFile("wall.html");
  await user.sees("Buildable", "#verdict");
  await user.page.touchscreen.tap(170, 200);
  await user.sees("Hold a solved", "#cube");
  await user.checkAccess();

  const preview = spawn(process.env.CUBELOOM, ["preview", "wall.yaml", "--no-open", "--port", "0"], { cwd: user.folder });
  try {
    const [line] = await once(readline.createInterface(preview.stdout), "line");
    await user.page.goto(line.match(/http\S+/)[0]);
    await user.sees("Buildable", "#verdict");
    fs.appendFileSync(user.path("wall.yaml"), Array.from({ length: 12 }, (_, i) => `unknown${i}: 1\n`).join(""));
    await user.sees("unknown0", "#error");
    await user.checkAccess();
  } finally {
    preview.kill();
  }
});
