
// All of the user's words reach the page through textContent, and so stay text.

/** @param {string} id @returns {HTMLElement & HTMLInputElement & HTMLCanvasElement} */
const element = (id) => document.getElementById(id);

const stages = JSON.parse(element("stages").textContent);
const source = stages ? new EmbeddedSource(stages) : new LiveSource();
const canvas = element("view"), camera = new Camera();
const errors = { file: "", page: "" };
/** @type {Scene} */
let scene;
/** @type {number | null} what the user chose, or null to follow the file */
let iteration = null;
/** @type {Vec | null} */
let selected = null;
let frameRequested = false, loading = Promise.resolve(), latestLoad = 0;

/** @returns {Settings} */
function settings() {
  const layers = (scene.model?.size[1] ?? 1) - element("peel").valueAsNumber;
  return { pitch: 1 + element("explode").valueAsNumber / 100, layers, showMarks: element("marks").checked, selected };
}

function draw() {
  frameRequested = false;
  const ratio = Math.min(devicePixelRatio, 2), [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * ratio), 1));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  element("explode-value").textContent = element("explode").value + "%";
  element("peel-value").textContent = element("peel").value;
  element("legend").hidden = !element("marks").checked;
  scene.draw(camera, settings());
}

function redraw() {
  if (!frameRequested) requestAnimationFrame(draw);
  frameRequested = true;
}

/** @param {"file" | "page"} kind @param {string} text */
function showError(kind, text) {
  errors[kind] = text;
  element("error").textContent = errors.file || errors.page;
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
  element("problems").replaceChildren(...model.problems.map((text) => textElement("li", text)));
  element("facts").replaceChildren(...model.facts.flatMap((fact) => [textElement("dt", fact.label), textElement("dd", fact.text)]));
  element("iteration-row").hidden = model.lastIteration < 1;
  Object.assign(element("iteration"), { max: model.lastIteration, value: model.iteration });
  element("iteration-value").textContent = model.iteration;
  Object.assign(element("peel"), { max: model.hasInside ? model.size[1] - 1 : 0, disabled: !model.hasInside || model.size[1] === 1 });
  Object.assign(element("explode"), { max: model.hasInside ? 150 : 0, disabled: !model.hasInside });
  element("guide").disabled = !model.buildable;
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
  }).catch((error) => showError("page", error.message));
}

// The camera also outlasts a reload of the page itself, where storage is allowed.
/** @returns {boolean} */
function restoreCamera() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(location.pathname));
    return Boolean(saved && Object.assign(camera, saved));
  } catch {
    return false;
  }
}

/** @param {Answer} answer @returns {[string, string]} */
function wordsFor(answer) {
  if (answer.impossible) return ["It cannot be made: " + answer.impossible + ".", ""];
  if (!answer.hold) return ["This page has no room for its turns; cubeloom guide lists them all.", ""];
  const centers = answer.centers ?? answer.hold;
  const hold = `Hold a solved ${answer.scheme} cube with ${centers.up} up and ${centers.front} in front.`;
  return [hold + (answer.moves && answer.shortest ? " No fewer turns will do." : ""), answer.moves || "No turns"];
}

/** @param {Vec | null} at */
async function select(at) {
  selected = at;
  element("cube").hidden = !at;
  redraw();
  if (!at) return;
  const show = (/** @type {string[]} */ [hold, moves]) => {
    element("hold").textContent = hold;
    element("moves").textContent = moves;
  };
  element("position").textContent = `Cube at [${at.join(", ")}]`;
  show(["Finding its turns…", ""]);
  const model = scene.model, words = await source.answer(model, at).then(wordsFor, (error) => [error.message, ""]);
  if (selected === at && scene.model === model) show(words);
}

/** @param {HTMLButtonElement} button @param {string} extension @param {() => Promise<Blob>} make */
function offerDownload(button, extension, make) {
  button.addEventListener("click", async () => {
    const label = button.textContent;
    Object.assign(button, { disabled: true, textContent: "Working…" });
    try {
      const href = URL.createObjectURL(await make());
      Object.assign(document.createElement("a"), { href, download: scene.model.name.slice(0, 80) + extension }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    } catch (error) {
      showError("page", error.message);
    }
    Object.assign(button, { disabled: false, textContent: label });
  });
}

function start() {
  const gl = canvas.getContext("webgl2", { preserveDrawingBuffer: true });
  if (!gl) return showError("page", "This page needs WebGL 2, which this browser lacks or has turned off.");
  scene = new Scene(gl);
  const reset = () => {
    camera.reset(scene.model?.wallNormal ?? null);
    redraw();
  };
  steer(canvas, camera, { moved: redraw, picked: (x, y) => select(scene.pick(camera, settings(), x, y)), reset });
  new ResizeObserver(redraw).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  addEventListener("pagehide", () => scene.model && sessionStorage.setItem(location.pathname, JSON.stringify(camera)));
  for (const id of ["explode", "peel", "marks"]) element(id).addEventListener("input", redraw);
  element("iteration").addEventListener("input", () => {
    iteration = element("iteration").valueAsNumber;
    load();
  });
  element("reset").addEventListener("click", reset);
  element("close").addEventListener("click", () => select(null));

  element("guide").hidden = !source.live;
  offerDownload(element("guide"), ".pdf", async () => (await source.get("guide.pdf", { iteration: scene.model?.iteration })).blob());
  offerDownload(element("picture"), ".png", async () => {
    if (!source.live) return new Promise((resolve) => canvas.toBlob(resolve));
    const query = { iteration: scene.model?.iteration, azimuth: camera.azimuth, elevation: camera.elevation, exploded: +(settings().pitch > 1) };
    return (await source.get("picture.png", query)).blob();
  });

  source.follow({
    changed(error, hasDesign) {
      showError("file", error);
      if (!error) iteration = null; // an edit shows what the file says
      if (hasDesign && (!error || !scene.model)) load();
    },
    connected(yes) {
      element("status").textContent = yes ? "Following the file. Save it to see the change." : "The preview has stopped. Trying to reconnect…";
    },
  });
}

start();
