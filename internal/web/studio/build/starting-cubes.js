// Chooses the cubes to start from: solved, scrambled, or as an old guide left them.
import { ask, button, choice, pickFile } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { isCanceled, Latest } from "../../lib/engine.js";
import { sourceOf } from "../core/store.js";
import { autosaveOf } from "../saving/autosave.js";
import { choose, sentence, startAfresh } from "./choices.js";
import { ticksOf } from "./so-far.js";
import { usedGuides } from "./used-guides.js";

/** @import {BuildTicks} from "go/studio" */
/** @import {UsedGuide} from "../saving/autosave.js" */
/** @import {App} from "../core/app.js" */

const oldFiles = ".pdf,.json,.csv,.html";
const hints = {
  solved: "New cubes, or cubes that you have solved.",
  old: "Give the guide that the cubes were last built from. Recent works offer each guide that you ticked off or saved, as it was then.",
  scrambled: "Cubes in any state. The guide has their patterns, and teaches how to make any face.",
};

export class StartingCubes {
  #app;
  #reading = new Latest();
  /** Whether an old guide is asked for, though none may be given yet. */
  #wantsOld = false;
  #isReading = false;
  #mayBeScrambled = true;
  /** @type {(UsedGuide & {label: string})[]} */
  #used = [];

  #kinds = choice("Start from", [["solved", "Solved cubes"], ["old", "An old guide"], ["scrambled", "Scrambled"]], (kind) => {
    this.reset();
    this.#wantsOld = kind === "old";
    if (this.#wantsOld) this.show();
    else choose(this.#app, `${kind} cubes`, { old: undefined, scrambled: kind === "scrambled" || undefined }).then(() => this.show());
  });
  #hint = make("p", { className: "hint" });
  #recent = make("select", { attributes: { "aria-label": "A recent work" }, onchange: () => this.#takeRecent() });
  #sources = make("div", { className: "row" }, button("Choose a file…", () => this.#takeFile()), this.#recent);
  #state = make("p", { attributes: { role: "status" } });
  #fault = make("p", { className: "bad", attributes: { role: "alert" } });
  #afresh = button("Start afresh", () => startAfresh(this.#app));
  #goingOn = make("div", { className: "row going-on", hidden: true },
    make("p", {}, "This guide goes on from the cubes that you ticked off. If you have not turned them, start afresh."), this.#afresh);
  element = this.#kinds.element;
  details = [this.#sources, this.#fault, this.#goingOn, this.#state, this.#hint];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Drops a choice of an old guide for which no file was given. */
  reset() {
    this.#reading.next();
    this.#wantsOld = this.#isReading = false;
    this.#fault.textContent = "";
  }

  async listRecent() {
    this.#recent.hidden = true;
    this.#used = await usedGuides(this.#app);
    const options = this.#used.map(({ label }) => new Option(label));
    fill(this.#recent, new Option("A recent work…"), ...options);
    this.#recent.hidden = options.length === 0;
  }

  /** @param {boolean} goesOn whether the guide starts from ticked cubes */
  showGoingOn(goesOn) {
    this.#goingOn.hidden = !goesOn;
    this.#hint.hidden = goesOn;
  }

  show(mayBeScrambled = this.#mayBeScrambled) {
    this.#mayBeScrambled = mayBeScrambled;
    const { old, oldTicks, scrambled } = this.#app.store.work?.build ?? {};
    const unturned = scrambled ? "scrambled" : "solved";
    const kind = old || this.#wantsOld ? "old" : unturned;
    this.#kinds.show(kind);
    const scramble = /** @type {HTMLButtonElement} */ (this.#kinds.element.lastElementChild);
    scramble.disabled = !scrambled && !mayBeScrambled;
    scramble.title = scramble.disabled ? "Only for a wall that is painted on one side" : "";
    this.#hint.textContent = old ? "" : hints[kind];
    this.#sources.hidden = this.#state.hidden = kind !== "old";
    if (this.#isReading) return;
    const part = oldTicks ? ", as far as it was ticked off" : "";
    this.#state.textContent = old ? `Starting from ${old.name}${part}` : `Until you choose one, the cubes count as ${unturned}.`;
  }

  async #takeFile() {
    const file = await pickFile(oldFiles);
    if (file) await this.#take(file.name, async () => file);
  }

  async #takeRecent() {
    const { file, followed, ticks } = this.#used[this.#recent.selectedIndex - 1] ?? {};
    if (!file) return;
    const [ticked, all] = ["Only as far as the ticks", "All of it"];
    // The rest may have been built from paper, or on other tablets.
    const answer = followed && ticks && ticks.done < ticks.total ? await ask("How far was it built?",
      `${ticks.done.toLocaleString("en")} of its ${ticks.total.toLocaleString("en")} cubes are ticked off in this browser.`, [ticked, all]) : all;
    if (!answer) return void (this.#recent.selectedIndex = 0);
    const get = async () => new File([await autosaveOf(this.#app).upload(file.upload)], file.name);
    await this.#take(file.name, get, followed && answer === ticked ? ticksOf(followed) : undefined);
  }

  /**
   * A file that cannot be read gets the command's message, and changes nothing.
   * @param {string} name @param {() => Promise<File>} get @param {BuildTicks} [oldTicks]
   */
  async #take(name, get, oldTicks) {
    const { engine, store } = this.#app;
    const signal = this.#reading.next();
    this.#fault.textContent = "";
    this.#isReading = true;
    this.#state.textContent = `Reading ${name}…`;
    try {
      const file = await get();
      const old = { name: file.name, upload: await engine.upload(file, { signal }) };
      const work = await store.settled();
      if (work) await engine.call("build.oldCubes", { ...sourceOf(work), choices: { old } }, { signal });
      await choose(this.#app, "old guide", { old, oldTicks, scrambled: undefined });
      this.#fault.textContent = "";
    } catch (error) {
      if (isCanceled(error)) return;
      this.#fault.textContent = sentence(error instanceof Error ? error.message : String(error));
    }
    this.#isReading = false;
    this.show();
  }

  /** Warns if a guide made now would not start from the cubes that the user chose. @returns {boolean} */
  reportValidity() {
    const isSettled = !this.#isReading && (!this.#wantsOld || Boolean(this.#app.store.work?.build?.old));
    if (isSettled) return true;
    this.#fault.textContent = "There is no old guide yet. Choose one, and wait until it is read.";
    this.#fault.scrollIntoView({ block: "center" });
    return false;
  }
}
