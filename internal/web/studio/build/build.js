// The Build screen: the ways to save a guide, and beneath them the cubes one by one, or the reason why not.
import { button } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { isCanceled, Latest } from "../../lib/engine.js";
import { KEYS } from "../../build/build.js";
import { autosaveOf } from "../saving/autosave.js";
import { briefly, choose, orderOf, sentence } from "./choices.js";
import { otherFiles, Options } from "./options.js";
import { saveGuide } from "./save.js";
import { guideFileOf, noteUse } from "./used-guides.js";
import { StepsView } from "./steps.js";

export { saveGuide };

/** @import {BuildGuideFile, BuildOptions, Summary} from "go/studio" */
/** @import {Screen} from "../../lib/screen.js" */
/** @import {App} from "../core/app.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Work} from "../core/store.js" */

const problemsShown = 4;

/** @param {App} app @returns {Screen} */
export function buildScreen(app) {
  return new Build(app);
}

/** @param {Work} work @returns {string} all that the screen depends on */
function keyOf(work) {
  return JSON.stringify([work.id, work.fileName, work.text, { ...work.build, letterPaper: undefined, blackAndWhite: undefined }]);
}

class Build {
  keys = KEYS;
  #app;
  #options;
  #stepsView = new StepsView();
  #tools = make("div", { id: "build-tools" });
  #totals = make("p");
  #chosen = make("p", { className: "hint" });
  #heading = make("h2", { attributes: { "aria-live": "polite" } });
  #told = make("div", { className: "stack" });
  #card = make("div", { id: "build-card" }, this.#told);
  #cancel = make("button", { type: "button" }, "Cancel");
  #savePDF = button("Save PDF", () => saveGuide(this.#app, "pdf"), "primary");
  #saveHTML = button("Save for tablets", () => saveGuide(this.#app, "html"));
  #planning = new Latest();
  /** The key of the work that is shown, or on its way. */
  #key = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#options = new Options(app);
    const about = make("div", { className: "about" }, this.#totals, this.#chosen);
    this.#tools.append(about, button("Options", () => this.#options.open()), this.#saveHTML, this.#savePDF);
    this.element = make("div", { id: "build" }, this.#tools, this.#stepsView.warning, this.#card, this.#stepsView.element);
  }

  async refresh() {
    const { work } = this.#app.store;
    if (!work) return;
    this.#chosen.textContent = briefly(work.build ?? {}).join(" · ");
    this.#tools.classList.toggle("unsolved", Boolean(work.build?.old || work.build?.scrambled));
    this.#options.show();
    this.#stepsView.screen?.showLetters(this.#app.letters);
    if (keyOf(work) !== this.#key) await this.#plan(work);
  }

  /** On return the screen is made again, from the engine's cached plan and with the ticks of any other tab. */
  leave() {
    this.#planning.next();
    this.#key = "";
    this.#stepsView.hide();
    this.#options.close();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#stepsView.screen?.press(event);
  }

  /** @param {Work} work */
  async #plan(work) {
    const signal = this.#planning.next();
    const { engine } = this.#app;
    this.#key = keyOf(work);
    this.#totals.textContent = "";
    this.#options.showNotes([]);
    this.#offer({});
    const doing = work.build?.given ? "Reading the guide" : "Finding turns";
    const meter = make("progress", { attributes: { "aria-label": doing } });
    const count = make("p", { className: "hint" });
    /** @type {BuildOptions | undefined} */
    let available;
    this.#cancel.onclick = () => this.#stop(work, available);
    this.#tell(`${doing}…`, meter, count, this.#cancel);
    this.#card.classList.add("waiting");
    try {
      const summary = work.build?.given ? null : await this.#app.summary();
      available = /** @type {BuildOptions} */ (await engine.call("build.options", orderOf(work), { signal }));
      if (summary && !summary.buildable) return this.#refuse(summary, available);
      this.#offer(available.obstacles, available);
      if (available.obstacles.html) return this.#explain(work, available);
      const steps = await engine.call("build.steps", orderOf(work), {
        signal,
        progress({ done, total }) {
          Object.assign(meter, { max: Math.max(total, 1), value: done });
          count.textContent = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} patterns`;
        },
      });
      await this.#stepsView.load();
      signal.throwIfAborted();
      const hadFocus = this.#card.contains(document.activeElement);
      this.#card.hidden = true;
      this.#totals.textContent = steps.totals;
      this.#options.showNotes([steps.totals, ...steps.notes]);
      this.#stepsView.show(steps.job, work.id, this.#app.letters, this.#tickTaker(work));
      if (hadFocus) this.#stepsView.screen?.part("next").focus();
    } catch (error) {
      if (signal.aborted || isCanceled(error)) return;
      const message = make("p", {}, sentence(error instanceof Error ? error.message : String(error)));
      this.#tell("No turns were found", message, this.#row(button("Try again", () => this.#plan(work)), this.#startSolved(work)));
    }
  }

  /** @param {Work} work @returns {(ticks: {done: number, total: number}) => Promise<void>} notes that its plan is being built from */
  #tickTaker(work) {
    const { entry } = autosaveOf(this.#app);
    /** @type {Promise<BuildGuideFile> | null} */
    let making = null;
    return async (ticks) => {
      if (!entry || !making && ticks.done === 0) return;
      // Ticks work without the engine. If it cannot be reached, the guide is noted at the next tick or visit.
      const file = await (making ??= guideFileOf(this.#app, work)).catch(() => { making = null; });
      if (file) noteUse(this.#app, entry, work, file, { ticks });
    };
  }

  /** @param {BuildOptions["obstacles"]} obstacles @param {BuildOptions} [available] */
  #offer(obstacles, available) {
    Object.assign(this.#savePDF, { disabled: Boolean(obstacles.pdf), title: sentence(obstacles.pdf ?? "A guide to print") });
    const forTablets = "One file that shows each cube and turn like this, with no network";
    Object.assign(this.#saveHTML, { disabled: Boolean(obstacles.html), title: sentence(obstacles.html ?? forTablets) });
    if (available) this.#options.show({ ...available, obstacles });
  }

  /** Shows a card in place of the cubes. @param {string} title @param {...Child} children */
  #tell(title, ...children) {
    const hadFocus = this.#card.contains(document.activeElement);
    this.#stepsView.hide();
    this.#heading.textContent = title;
    fill(this.#told, this.#heading, ...children);
    Object.assign(this.#card, { hidden: false, className: "" });
    if (hadFocus) this.#card.querySelector("button")?.focus();
  }

  /** @param {...Child} buttons */
  #row(...buttons) {
    return make("div", { className: "row" }, ...buttons);
  }

  /** @param {Work} work @returns {Child} */
  #startSolved({ build }) {
    const solved = { old: undefined, scrambled: undefined };
    return (build?.old || build?.scrambled) && button("Start from solved cubes", () => choose(this.#app, "solved cubes", solved));
  }

  /** @param {Work} work @param {BuildOptions} [available] */
  #stop(work, available) {
    this.#planning.next();
    const mayHurry = available?.mayBeQuick && !work.build?.quick && !work.build?.given;
    this.#tell("Stopped before all turns were found",
      mayHurry && make("p", {}, "Quick turns are a little longer, and are found much sooner."),
      this.#row(button("Try again", () => this.#plan(work)),
        mayHurry && button("Find quick turns", () => choose(this.#app, "quick turns", { quick: true }))));
  }

  /** @param {Summary} summary @param {BuildOptions} available */
  #refuse({ verdict, problems }, available) {
    this.#offer({ pdf: verdict, html: verdict, sheet: verdict, json: verdict, csv: verdict }, available);
    const list = make("ul", {}, ...problems.slice(0, problemsShown).map((problem) => make("li", {}, problem)));
    this.#tell(verdict, list, problems.length > problemsShown && make("p", { className: "hint" }, "Paint shows the rest."),
      this.#row(button("Mend it in Paint", () => this.#app.go("paint"), "primary")));
  }

  /** For a design that can be built, but not on the screen. @param {Work} work @param {BuildOptions} available */
  #explain(work, { obstacles }) {
    const isScrambled = work.build?.scrambled;
    const reasons = [make("p", {}, sentence(isScrambled && obstacles.pdf || obstacles.html || ""))];
    if (!isScrambled) reasons.push(make("p", {}, obstacles.pdf ? `No PDF either: ${obstacles.pdf.split(";")[0]}.` : "Save PDF has every cube."));
    const files = otherFiles.filter(([format]) => !obstacles[format]);
    this.#tell(isScrambled ? "Scrambled cubes" : "Too large to show cube by cube", ...reasons,
      this.#row(...files.map(([format, label]) => button(label, () => saveGuide(this.#app, format))), this.#startSolved(work),
        Boolean(obstacles.json) && !isScrambled && !work.build?.given && button("Make it smaller in Paint", () => this.#app.go("paint"))));
  }
}
