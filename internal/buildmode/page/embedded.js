// Starts build mode from the job that is in the page: at once, or by the page's Build button if it has one.
import { BuildScreen } from "./build.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

// A shadow root keeps our styles and ids apart from the page's.
const shadow = byId("build-mode").attachShadow({ mode: "open" });
shadow.append(/** @type {HTMLTemplateElement} */ (byId("build-screen")).content.cloneNode(true));
const buildScreen = new BuildScreen(shadow, JSON.parse(byId("build-job").textContent ?? ""));
const dialog = /** @type {HTMLDialogElement} */ (buildScreen.part("screen"));
const buildButton = document.getElementById("build");

if (buildButton) {
  buildButton.hidden = false;
  buildButton.onclick = () => {
    dialog.showModal();
    history.replaceState(null, "", "#building"); // so that a reload comes back here
  };
  buildScreen.part("close").onclick = () => dialog.close();
  dialog.onclose = () => history.replaceState(null, "", "#");
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  if (location.hash === "#building") dialog.showModal();
} else {
  buildScreen.part("close").hidden = true;
  dialog.show();
}
