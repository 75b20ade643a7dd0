// Takes the manual's pictures of the studio, into the folder that is given, and those of the start screen's games.
// docs/images/make.sh runs it, and names a file in which to keep the photo that they show.
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { User } from "./harness.mjs";

const viewport = { width: 1200, height: 760 };
const galleryFile = (name) => fs.readFileSync(new URL(`../../../designs/${name}`, import.meta.url), "utf8");

/** Stands in for a photo, since the repository has none. Runs in the page. */
function drawSailboat() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
  const pen = canvas.getContext("2d");
  const band = (top, bottom, ...shades) => {
    pen.fillStyle = pen.createLinearGradient(0, top, 0, bottom);
    shades.forEach((shade, i) => pen.fillStyle.addColorStop(i / (shades.length - 1), shade));
    pen.fillRect(0, top, canvas.width, bottom - top);
  };
  const shape = (shade, outline) => {
    pen.fillStyle = shade;
    pen.fill(new Path2D(outline));
  };
  band(0, 400, "#a3173c", "#e2471c", "#ff8a1a");
  shape("#ffe03a", "M100 320a150 150 0 1 1 300 0a150 150 0 1 1 -300 0");
  band(400, 600, "#1556b8", "#0a3184");
  for (let row = 0; row < 4; row++) shape("#ffe03a", `M${120 + 30 * row} ${420 + 40 * row}h${260 - 60 * row}v20H${120 + 30 * row}z`);
  shape("#ffffff", "M630 60Q620 300 470 460H630zM650 100Q780 260 810 460H650z");
  shape("#c01c30", "M460 480H820L760 540H520z");
  return canvas.toDataURL().split(",")[1];
}

test("pictures", async (t) => {
  const user = await User.arrive(t, { browser: "whole chromium", viewport });
  const take = async (name) => {
    await user.page.waitForNetworkIdle({ idleTime: 2500 });
    await user.page.screenshot({ path: path.join(process.argv[2], `studio-${name}.png`) });
  };
  fs.writeFileSync(user.path("sailboat.png"), await user.page.evaluate(drawSailboat), "base64");
  fs.copyFileSync(user.path("sailboat.png"), process.argv[3]);
  await user.pick("Choose a photo", "sailboat.png");
  await user.sees("600 cubes");
  await take("photo");

  await user.open("menger.yaml", galleryFile("menger.yaml"));
  await user.press("Grow");
  await take("paint");

  await user.press("Build");
  await user.press("Next");
  await take("build");

  for (const [name, tile] of [["cube4", "The 4D cube"], ["cell120", "The 120-cell"], ["maze", "Oskar's maze"]]) {
    await user.press("cubeloom: start");
    await user.press(tile);
    await user.page.waitForNetworkIdle({ idleTime: 2500 });
    if (name !== "maze") await take(name);
    const { x, y, width, height } = await (await user.page.$("main canvas")).boundingBox();
    const side = Math.min(width, height) * (name === "maze" ? 1 : 0.88);
    const clip = { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side, scale: 320 / side };
    await user.page.screenshot({ path: path.join(import.meta.dirname, `../../web/studio/start/${name}.webp`), quality: 85, clip });
  }
});
