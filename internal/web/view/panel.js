import { Camera, steer } from "../lib/camera.js";
import { openGL } from "../lib/gl.js";
import { BrowserStorage } from "../lib/storage.js";
import { Scene } from "./scene.js";
import { EmbeddedSource, LiveSource, stoppedNotice } from "./source.js";

// All of the user's words reach the page through textContent, and so stay text.

/** @param {string} id @returns {HTMLElement & HTMLInputElement & HTMLCanvasElement} */
const element = (id) => document.getElementById(id);

const stages = JSON.parse(element("stages").textContent);
const source = stages ? new EmbeddedSource(stages) : new LiveSource();
const canvas = element("view"), camera = new Camera(), cameras = new BrowserStorage("", { area: "sessionStorage" });
const errors = { server: "", graphics: "", file: "", page: "" };
/** @type {Scene} */
let scene;
/** @type {number | null} what the user chose, or null to follow the file */
let iteration = null;
/** @type {Vec | null} */
let selected = null;
/** @type {number[]} the iteration at each stop of the slider */
let stops = [];
let frameRequested = false, loading = Promise.resolve(), latestLoad = 0;

/** @returns {Settings} */
function settings() {
  const layers = (scene.model?.size[1] ?? 1) - element("peel").valueAsNumber;
  return { pitch: 1 + element("explode").valueAsNumber / 100, layers, showMarks: element("marks").checked, selected };
}

/** @param {number} ratio pixels drawn for one of the page */
function draw(ratio = Math.min(devicePixelRatio, 2)) {
  frameRequested = false;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * ratio), 1));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  element("explode-value").textContent = element("explode").value + "%";
  element("peel-value").textContent = element("peel").value;
  element("legend").hidden = !element("marks").checked;
  scene.draw(camera, settings());
}

function redraw() {
  if (!frameRequested) requestAnimationFrame(() => draw());
  frameRequested = true;
}

/** @param {keyof errors} kind @param {string} text */
function showError(kind, text) {
  errors[kind] = text;
  const shown = errors.server || errors.graphics || errors.file || errors.page;
  if (element("error").textContent !== shown) element("error").textContent = shown;
  element("error").hidden = !element("error").textContent;
}

/** @param {string} tag @param {string} text @returns {HTMLElement} */
function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {Model} model */
function describe(model) {
  document.title = model.name;
  for (const key of ["name", "description", "verdict"]) element(key).textContent = model[key];
  element("verdict").classList.toggle("bad", !model.buildable);
  element("verdict").classList.toggle("caution", model.buildable && model.falls);
  element("problems").replaceChildren(...model.problems.map((text) => textElement("li", text)));
  element("facts").replaceChildren(...model.facts.flatMap((fact) => [textElement("dt", fact.label), textElement("dd", fact.text)]));
  element("iteration-row").hidden = model.iterations.length < 2;
  Object.assign(element("iteration"), { max: model.iterations.length - 1, value: model.iterations.indexOf(model.iteration), ariaValueText: model.iteration });
  element("iteration-note").textContent = model.iterationNote;
  stops = model.iterations;
  element("iteration-value").textContent = model.iteration;
  Object.assign(element("peel"), { max: model.hasInside ? model.size[1] - 1 : 0, disabled: !model.hasInside || model.size[1] === 1 });
  Object.assign(element("explode"), { max: model.hasInside ? 150 : 0, disabled: !model.hasInside });
  element("guide").disabled = !model.buildable || element("guide").ariaBusy === "true";
}

/** Loads run one at a time, and one that a later one has overtaken is skipped. */
function load() {
  const ticket = ++latestLoad;
  loading = loading.then(async () => {
    if (ticket !== latestLoad) return;
    const before = scene.model, model = await source.model(iteration);
    await scene.load(model);
    if (!before && !restoreCamera()) camera.reset(model.wallNormal);
    if (ticket === latestLoad) describe(model);
    showError("page", "");
    select(String(before?.size) === String(model.size) ? selected : null);
  }).catch((error) => {
    showError("page", error.message);
    if (scene.model && ticket === latestLoad) describe(scene.model);
  });
}

// The camera also outlasts a reload of the page itself, where storage is allowed.
/** @returns {boolean} */
function restoreCamera() {
  const saved = cameras.get(location.pathname);
  return Boolean(saved && Object.assign(camera, saved));
}

/** @param {Answer} answer @returns {string[]} */
function wordsFor(answer) {
  if (answer.impossible) return ["It cannot be made: " + answer.impossible + ".", ""];
  if (!answer.hold) return ["This page has no room for its turns; cubeloom guide lists them all.", ""];
  const centers = answer.centers ?? answer.hold;
  const hold = `Hold a solved ${answer.scheme} cube with ${centers.up} up and ${centers.front} in front.`;
  return [hold + (answer.moves && answer.shortest ? " No fewer turns will do." : ""), answer.moves || "No turns", answer.paste];
}

/** @param {Vec | null} at */
async function select(at) {
  if (at && at[1] >= settings().layers) at = null;
  if (!at && element("cube").contains(document.activeElement)) canvas.focus({ preventScroll: true });
  selected = at;
  element("cube").hidden = !at;
  redraw();
  if (!at) return;
  const show = (/** @type {string[]} */ [hold, moves, paste]) => {
    element("hold").textContent = hold;
    element("moves").textContent = moves;
    element("pasting").textContent = paste ?? "";
  };
  element("position").textContent = `Cube at [${at.join(", ")}]`;
  show(["Finding its turns…", ""]);
  const model = scene.model, words = await source.answer(model, at).then(wordsFor, (error) => [error.message, ""]);
  if (selected !== at || scene.model !== model) return;
  if (words[0].startsWith("there is no cube at")) select(null);
  else show(words);
}

/** @param {HTMLButtonElement} button @param {string} extension @param {() => Promise<{name: string, blob: Blob}>} make */
function offerDownload(button, extension, make) {
  button.addEventListener("click", async () => {
    const label = button.textContent;
    Object.assign(button, { disabled: true, ariaBusy: "true", textContent: "Working…" });
    showError("page", "");
    try {
      const { name, blob } = await make(), href = URL.createObjectURL(blob);
      Object.assign(document.createElement("a"), { href, download: name.slice(0, 80) + extension }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    } catch (error) {
      showError("page", error.message);
    }
    Object.assign(button, { disabled: button === element("guide") && !scene.model?.buildable, ariaBusy: "false", textContent: label });
  });
}

const graphicsNotice = "The browser has taken away this page's 3D graphics. If the picture does not come back, reload the page.";

/** @param {boolean} open */
function showHelp(open) {
  element("help").open = open;
  if (!open) return;
  element("help").firstElementChild.focus({ preventScroll: true });
  element("help").scrollIntoView();
}

function start() {
  const gl = openGL(canvas, {
    lost: () => showError("graphics", graphicsNotice),
    restored() {
      loading = loading.then(async () => {
        const restored = new Scene(gl);
        if (scene.model) await restored.load(scene.model);
        scene = restored;
        showError("graphics", gl.isContextLost() ? graphicsNotice : "");
        redraw();
      }).catch(() => showError("graphics", graphicsNotice));
    },
  }, { preserveDrawingBuffer: true });
  if (!gl) return showError("page", "This page needs WebGL 2, which this browser lacks or has turned off.");
  scene = new Scene(gl);
  const reset = () => {
    camera.reset(scene.model?.wallNormal ?? null);
    redraw();
  };
  steer(canvas, camera, { moved: redraw, picked: (x, y) => select(scene.pick(camera, settings(), x, y)), reset });
  new ResizeObserver(redraw).observe(canvas);
  addEventListener("pagehide", () => scene.model && cameras.set(location.pathname, camera));
  for (const id of ["explode", "peel", "marks"]) element(id).addEventListener("input", redraw);
  element("peel").addEventListener("input", () => selected?.[1] >= settings().layers && select(null));
  element("iteration").addEventListener("input", () => {
    iteration = stops[element("iteration").valueAsNumber] ?? null;
    load();
  });
  element("reset").addEventListener("click", reset);
  element("close").addEventListener("click", () => select(null));
  element("explain").addEventListener("click", () => showHelp(true));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") select(null);
    if (event.key === "?") showHelp(!element("help").open);
  });

  element("guide").hidden = !source.live;
  offerDownload(element("guide"), ".pdf", async () => {
    const response = await source.get("guide.pdf", { iteration: iteration === null ? null : scene.model.iteration });
    return { name: decodeURIComponent(response.headers.get("Design-Name")), blob: await response.blob() };
  });
  offerDownload(element("picture"), ".png", async () => {
    if (gl.isContextLost() || !scene.model) throw new Error("There is no picture to save yet.");
    draw(Math.max(1400 / Math.max(canvas.clientWidth, canvas.clientHeight), Math.min(devicePixelRatio, 2)));
    redraw();
    return { name: scene.model.name, blob: await new Promise((resolve) => canvas.toBlob(resolve)) };
  });

  source.follow({
    changed(error, hasDesign) {
      showError("file", error);
      if (!error) iteration = null; // an edit shows what the file says
      if (hasDesign && (!error || !scene.model)) load();
    },
    connected(yes) {
      const status = yes ? "Following the file. Save it to see the change." : "The preview has stopped. Trying to reconnect…";
      if (element("status").textContent !== status) element("status").textContent = status;
      showError("server", yes ? "" : stoppedNotice);
    },
  });
}

element("plain-words")?.remove();
start();
