// The Build screen: the ways to save a guide, and beneath them the cubes one by one, or the reason why not.
import { button } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { isCanceled, Latest } from "../../lib/engine.js";
import { KEYS } from "../../build/build.js";
import { autosaveOf } from "../saving/autosave.js";
import { showChanges } from "./changes.js";
import { briefly, choose, orderOf, sentence, startAfresh } from "./choices.js";
import { otherFiles, Options } from "./options.js";
import { saveGuide } from "./save.js";
import { followedNow, hasOldCubes, MadeFaces, orderBefore, orderSoFar } from "./so-far.js";
import { allNoted, guideFileOf, noteUse } from "./used-guides.js";
import { StepsView } from "./steps.js";

export { saveGuide };

/** @import {BuildGuideFile, BuildOptions, BuildRequest, BuildSteps, Summary} from "go/studio" */
/** @import {BuildScreen} from "../../build/build.js" */
/** @import {Followed} from "../saving/autosave.js" */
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

/** @param {BuildSteps} steps @param {boolean} goesOn from the work's own ticks @returns {string} */
function adviceOf({ job, loose = [] }, goesOn) {
  const cubes = (/** @type {"stays" | "replaces"} */ kind) => job.steps.reduce((n, step) => n + (step[kind] ? step.cells.length : 0), 0).toLocaleString("en");
  const counts = goesOn && `Going on from your ticks. Still done: ${cubes("stays")}. To turn again: ${cubes("replaces")}.`;
  return [counts, ...loose, job.advice].filter(Boolean).join(" ");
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
  #changes = make("button", { type: "button", className: "changes", title: "A picture of what changes", hidden: true }, "Changes");
  #savePDF = button("Save PDF", () => saveGuide(this.#app, "pdf"), "primary");
  #saveHTML = button("Save for tablets", () => saveGuide(this.#app, "html"));
  #planning = new Latest();
  /** The key of the work that is shown, or on its way. */
  #key = "";
  /** Whether the plan that is shown starts from cubes that were ticked off. */
  #goesOn = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#options = new Options(app);
    const about = make("div", { className: "about" }, this.#totals, this.#chosen);
    this.#tools.append(about, this.#changes, button("Options", () => this.#options.open()), this.#saveHTML, this.#savePDF);
    this.element = make("div", { id: "build" }, this.#tools, this.#stepsView.warning, this.#card, this.#stepsView.element);
  }

  async refresh() {
    const { work } = this.#app.store;
    if (!work) return;
    this.#showChoices();
    this.#options.show();
    this.#stepsView.screen?.showLetters(this.#app.letters);
    if (keyOf(work) !== this.#key) await this.#plan(work);
  }

  #showChoices(goesOn = this.#goesOn) {
    const choices = this.#app.store.work?.build ?? {};
    this.#goesOn = goesOn;
    this.#chosen.textContent = briefly(choices, goesOn).join(" · ");
    this.#tools.classList.toggle("unsolved", Boolean(goesOn || choices.old || choices.scrambled));
    this.#options.showGoingOn(goesOn);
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
    this.#showChoices(false);
    this.#changes.hidden = true;
    const doing = work.build?.given ? "Reading the guide" : "Finding turns";
    const meter = make("progress", { attributes: { "aria-label": doing } });
    const count = make("p", { className: "hint" });
    /** @type {BuildOptions | undefined} */
    let available;
    let hasTicks = false;
    this.#cancel.onclick = () => this.#stop(work, available);
    this.#tell(`${doing}…`, meter, count, this.#cancel);
    this.#card.classList.add("waiting");
    try {
      const summary = work.build?.given ? null : await this.#app.summary();
      available = /** @type {BuildOptions} */ (await engine.call("build.options", orderOf(work), { signal }));
      if (summary && !summary.buildable) return this.#refuse(summary, available);
      this.#offer(available.obstacles, available);
      if (available.obstacles.html) return this.#explain(work, available);
      const { order, last } = await orderSoFar(this.#app, work, signal);
      hasTicks = Boolean(last);
      const steps = await engine.call("build.steps", order, {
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
      this.#showSteps(work, order, steps, followedNow(this.#app, work, steps, last));
      if (hadFocus) this.#stepsView.screen?.part("next").focus();
    } catch (error) {
      if (signal.aborted || isCanceled(error)) return;
      const message = make("p", {}, sentence(error instanceof Error ? error.message : String(error)));
      this.#tell("No turns were found", message, this.#row(button("Try again", () => this.#plan(work)), this.#startSolved(work),
        hasTicks && button("Start afresh", () => startAfresh(this.#app))));
    }
  }

  /** @param {Work} work @param {BuildRequest} order @param {BuildSteps} steps @param {Followed} followed */
  #showSteps(work, order, steps, followed) {
    const { job } = steps;
    const { letters } = this.#app;
    if (job.lesson) {
      const faces = new MadeFaces(work, job);
      return this.#stepsView.show(job, work.id, letters, faces.carriesTicks, ({ progress }) => faces.note(progress));
    }
    const goesOn = followed.isRevised && hasOldCubes(job);
    this.#showChoices(goesOn);
    this.#changes.hidden = !goesOn && !work.build?.old;
    this.#changes.onclick = async () => showChanges(this.#app, goesOn ? await orderBefore(this.#app, work, followed) : orderOf(work));
    const shown = { ...job, id: followed.ticks, advice: adviceOf(steps, goesOn) };
    this.#stepsView.show(shown, work.id, letters, goesOn, this.#tickTaker(work, order, followed));
  }

  /** @param {Work} work @param {BuildRequest} order @param {Followed} followed @returns {(screen: BuildScreen) => void} notes that its plan is being built from */
  #tickTaker(work, order, followed) {
    const { entry } = autosaveOf(this.#app);
    /** @type {Promise<BuildGuideFile> | null} */
    let making = null;
    return (screen) => {
      if (!entry || !making && !screen.progress.isBegun) return;
      const news = { ticks: screen.count([...screen.job.steps.keys()]), followed };
      making ??= guideFileOf(this.#app, order);
      // Ticks work without the engine. If it cannot be reached, the guide is noted at the next tick or visit.
      allNoted(making.then((file) => noteUse(this.#app, entry, work, file, news), () => { making = null; }));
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
    const isRefused = work.build?.scrambled && obstacles.pdf;
    const reasons = [make("p", {}, sentence(isRefused || obstacles.html || ""))];
    if (!isRefused) reasons.push(make("p", {}, obstacles.pdf ? `No PDF either: ${obstacles.pdf.split(";")[0]}.` : "Save PDF has every cube."));
    const files = otherFiles.filter(([format]) => !obstacles[format]);
    const mayShrink = Boolean(obstacles.json) && !work.build?.scrambled && !work.build?.given;
    this.#tell(isRefused ? "Scrambled cubes" : "Too large to show cube by cube", ...reasons,
      this.#row(...files.map(([format, label]) => button(label, () => saveGuide(this.#app, format))), this.#startSolved(work),
        mayShrink && button("Make it smaller in Paint", () => this.#app.go("paint"))));
  }
}
