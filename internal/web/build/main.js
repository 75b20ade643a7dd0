// Starts build mode from the job that is in the page: at once, or by the page's Build button if it has one.
import { KEYS } from "./build.js";
import { screenFor } from "./lesson.js";
import { storage } from "./progress.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

// A shadow root keeps our styles and ids apart from the page's.
const shadow = byId("build-mode").attachShadow({ mode: "open" });
shadow.append(/** @type {HTMLTemplateElement} */ (byId("build-screen")).content.cloneNode(true));
const buildScreen = screenFor(shadow, JSON.parse(byId("build-job").textContent ?? ""), storage.get("letters") === true);
const dialog = /** @type {HTMLDialogElement} */ (buildScreen.part("window"));
const manual = /** @type {HTMLDialogElement} */ (buildScreen.part("manual"));
const letters = buildScreen.input("letters");
const buildButton = document.getElementById("build");

buildScreen.part("name").textContent = buildScreen.job.name;
buildScreen.part("next").autofocus = true;
for (const id of ["letters-label", "help"]) buildScreen.part(id).hidden = Boolean(buildScreen.job.refusal);

letters.checked = buildScreen.hasLetters;
letters.onchange = () => {
  storage.set("letters", letters.checked);
  buildScreen.showLetters(letters.checked);
};

for (const [key, effect] of KEYS) {
  const term = Object.assign(document.createElement("dt"), { textContent: key });
  buildScreen.part("keys").append(term, Object.assign(document.createElement("dd"), { textContent: effect }));
}
buildScreen.part("help").onclick = () => manual.showModal();

// The keys are ours wherever the focus is, and the page beneath gets none of them.
addEventListener("keydown", (event) => {
  if (!dialog.open) return;
  event.stopPropagation();
  if (!manual.open) buildScreen.press(event);
}, { capture: true });

if (buildButton) {
  buildButton.hidden = false;
  buildButton.onclick = () => {
    dialog.showModal();
    history.replaceState(null, "", "#building"); // so that a reload comes back here
  };
  buildScreen.part("close").onclick = () => dialog.close();
  dialog.onclose = () => history.replaceState(null, "", "#");
  if (location.hash === "#building") dialog.showModal();
} else {
  buildScreen.part("close").hidden = true;
  dialog.show();
  // This comes last, so that the words stay in a browser that cannot run all of the above.
  byId("plain-words").remove();
}
