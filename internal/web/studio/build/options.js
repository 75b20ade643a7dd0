// The dialog with the choices of `cubeloom guide`.
import { button, check, choice, field, openDialog } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { choose, sentence } from "./choices.js";
import { StartingCubes } from "./starting-cubes.js";
import { saveGuide } from "./save.js";

/** @import {FaceName} from "go/describe" */
/** @import {BuildFormat, BuildOptions} from "go/studio" */
/** @import {App} from "../core/app.js" */

/** @type {[BuildFormat, string][]} */
export const otherFiles = [["sheet", "Save lettered sheet"], ["json", "Save JSON"], ["csv", "Save CSV"]];

/** @type {FaceName[]} */
const faces = ["back", "down", "left", "right", "up", "front"];

/** @param {HTMLElement} control @param {boolean} isIdle */
function disable(control, isIdle) {
  for (const input of control.querySelectorAll("input, select")) input.toggleAttribute("disabled", isIdle);
  control.classList.toggle("idle", isIdle);
}

export class Options {
  #app;
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {BuildOptions | null} */
  #available = null;
  #startingCubes;

  /** It takes the focus, so that keys can scroll it. */
  #notes = make("ul", { className: "hint", tabIndex: 0, attributes: { "aria-live": "polite", "aria-label": "About the turns" } });
  #builders = make("input", { type: "number", min: "1", step: "1", required: true, onchange: () => this.#setBuilders() });
  #beginner = check("For beginners: a picture of every turn, and none of the back", (isOn) => {
    choose(this.#app, "beginners' guide", { beginner: isOn || undefined, avoid: undefined });
  });
  #pictures = check("For beginners: a picture of every turn", (isOn) => choose(this.#app, "beginners' guide", { beginner: isOn || undefined }));
  #avoid = make("select", { onchange: () => choose(this.#app, "face to avoid", { avoid: faces[this.#avoid.selectedIndex - 1] }) },
    new Option("Any face", ""), ...faces.map((face) => new Option(`Never the ${face} face`, face)));
  #avoidField = field("Faces to turn", this.#avoid);
  #quick = check("Quick: slightly longer turns, found much sooner", (isOn) => choose(this.#app, "quick turns", { quick: isOn || undefined }));
  #paper = choice("Paper", [[false, "A4"], [true, "Letter"]], (isLetter) => choose(this.#app, "paper", { letterPaper: isLetter || undefined }));
  #gray = check("Black and white", (isOn) => choose(this.#app, "black and white", { blackAndWhite: isOn || undefined }));
  #files = otherFiles.map(([format, label]) => button(label, () => this.#save(format)));
  #savePDF = button("Save PDF", () => this.#save("pdf"), "primary");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#startingCubes = new StartingCubes(app);
  }

  open() {
    const group = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...parts) => make("section", {}, make("h3", {}, title), ...parts);
    // All that comes and goes is in one box of a fixed height, so that no control moves under the pointer.
    const box = (/** @type {HTMLElement[]} */ ...parts) => make("div", { className: "told" }, ...parts, this.#notes);
    const isGiven = Boolean(this.#app.store.work?.build?.given);
    this.#dialog = openDialog("Guide options",
      isGiven ? group("The turns", box(make("p", {}, "They are those of the guide that you opened. For others, open its design.")))
        : group("Start from", this.#startingCubes.element, box(...this.#startingCubes.details)),
      group("Building", field("Builders", this.#builders),
        ...isGiven ? [this.#pictures.element] : [this.#avoidField, this.#beginner.element, this.#quick.element]),
      group("Printing", make("div", { className: "row" }, this.#paper.element, this.#gray.element)),
      group("Other files", make("div", { className: "row" }, ...this.#files)),
      make("div", { className: "row ending" }, button("Done", () => this.#isValid() && this.close()), this.#savePDF));
    this.#dialog.id = "build-options";
    this.#dialog.addEventListener("close", () => this.#startingCubes.reset());
    this.#startingCubes.listRecent();
    this.show();
  }

  close() {
    this.#dialog?.close();
  }

  /** Shows the work's choices. @param {BuildOptions | null} [available] */
  show(available = this.#available) {
    this.#available = available;
    const choices = this.#app.store.work?.build ?? {};
    const { scrambled = false, beginner = false, quick = false } = choices;
    this.#startingCubes.show(available?.mayBeScrambled);
    if (!this.#builders.matches(":focus")) this.#builders.value = String(choices.builders ?? 1);
    if (available) this.#builders.max = String(available.maxBuilders);
    this.#beginner.show(beginner);
    this.#pictures.show(beginner);
    this.#avoid.value = beginner ? "back" : choices.avoid ?? "";
    this.#quick.show(quick);
    const isQuickOfUse = quick || Boolean(available?.mayBeQuick);
    this.#quick.element.title = isQuickOfUse ? "" : "Turns for a single face are found at once";
    disable(this.#beginner.element, scrambled);
    disable(this.#quick.element, scrambled || !isQuickOfUse);
    disable(this.#avoidField, scrambled || beginner);
    this.#paper.show(choices.letterPaper ?? false);
    this.#gray.show(choices.blackAndWhite ?? false);
    this.#savePDF.disabled = Boolean(available?.obstacles.pdf);
    otherFiles.forEach(([format], i) => {
      const obstacle = available?.obstacles[format];
      Object.assign(this.#files[i], { disabled: Boolean(obstacle), title: obstacle ? sentence(obstacle) : "" });
    });
  }

  /** @param {string[]} notes what the command says of the plan */
  showNotes(notes) {
    fill(this.#notes, ...notes.map((note) => make("li", {}, note)));
  }

  /** @param {boolean} goesOn whether the guide starts from ticked cubes */
  showGoingOn(goesOn) {
    this.#startingCubes.showGoingOn(goesOn);
  }

  #isValid() {
    return this.#startingCubes.reportValidity() && this.#builders.reportValidity();
  }

  #setBuilders() {
    if (this.#builders.reportValidity()) choose(this.#app, "builders", { builders: this.#builders.valueAsNumber });
  }

  /** @param {BuildFormat} format */
  #save(format) {
    if (!this.#isValid()) return;
    this.close(); // progress and faults show beneath a dialog
    saveGuide(this.#app, format);
  }
}
