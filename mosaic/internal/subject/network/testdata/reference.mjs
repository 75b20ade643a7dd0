// Runs the model in Chromium with the package's own JavaScript, and writes its mask for each picture into this folder.
//
//   node reference.mjs PACKAGE PICTURE.png...
//
// PACKAGE is the unpacked npm package that ../gen names. `go test -run OwnRuntime -package PACKAGE` draws the pictures and calls this.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import process from "node:process";

const puppeteer = createRequire(new URL("../../../../../.ci/package.json", import.meta.url))("puppeteer-core");
const [folder, ...pictures] = process.argv.slice(2);

const files = new Map([...fs.readdirSync(folder).map((name) => path.join(folder, name)), ...pictures].map((file) => [`/${path.basename(file)}`, file]));
const server = http.createServer(({ url }, response) => {
  response.setHeader("Content-Type", url.endsWith(".wasm") ? "application/wasm" : "text/html");
  response.end(files.has(url) ? fs.readFileSync(files.get(url)) : "<script src=selfie_segmentation.js></script>");
}).listen(0, "127.0.0.1");
await once(server, "listening");

/** Returns a gray PNG of the mask, as a data URL. It runs in the page. */
async function maskOf(name) {
  const segmenter = new window.SelfieSegmentation({ locateFile: (file) => file });
  segmenter.setOptions({ modelSelection: 0, useCpuInference: true }); // through WebGL, its results are less exact
  const image = Object.assign(new Image(), { src: name });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = canvas.getContext("2d");
  segmenter.onResults(({ segmentationMask }) => context.drawImage(segmentationMask, 0, 0));
  await segmenter.send({ image });
  const pixels = context.getImageData(0, 0, image.width, image.height);
  for (let at = 0; at < pixels.data.length; at += 4) pixels.data.fill(pixels.data[at + 3], at, at + 3)[at + 3] = 255;
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

const browser = await puppeteer.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update", ...process.getuid() === 0 ? ["--no-sandbox"] : []],
  timeout: 0,
  protocolTimeout: 0,
});
try {
  const page = await browser.newPage();
  for (const name of pictures.map((file) => path.basename(file))) {
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { timeout: 0 });
    fs.writeFileSync(new URL(name, import.meta.url), (await page.evaluate(maskOf, name)).split(",")[1], "base64");
  }
} finally {
  await browser.close();
  server.close();
}
