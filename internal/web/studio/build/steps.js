// Puts build mode, as the HTML files have it, on the studio's page.
import { ask, cross, iconButton } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { screenFor } from "../../build/lesson.js";
import { Progress, storage } from "../../build/progress.js";
import { lastTickedKey } from "./so-far.js";

/** @import {Job} from "go/tablet" */
/** @import {BuildScreen} from "../../build/build.js" */

const ticksLeftBehind = "The turns have changed, so no cube is ticked off. Undo the change to get your ticks back.";

/** @param {string} name @returns {Promise<string>} */
async function sharedPart(name) {
  return (await fetch(new URL(`../../build/${name}`, import.meta.url))).text();
}

export class StepsView {
  element = make("div", { id: "build-walk", hidden: true });
  /** Says when ticks belong to an earlier plan. */
  warning = make("div", { className: "build-warning", attributes: { role: "status" } });
  /** @type {BuildScreen | null} */
  screen = null;
  #root = this.element.attachShadow({ mode: "open" });
  #markup = make("template");

  /** Must be done before show. */
  async load() {
    if (this.#markup.innerHTML) return;
    const [markup, style] = await Promise.all([sharedPart("screen.html"), sharedPart("screen.css")]);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    this.#root.adoptedStyleSheets = [sheet];
    this.#markup.innerHTML = markup;
  }

  /**
   * @param {Job} job @param {string} workId @param {boolean} hasLetters
   * @param {boolean} carriesTicks whether the job goes on from the ticks of earlier ones
   * @param {(screen: BuildScreen) => void} ticked is called at once, and with each change
   */
  show(job, workId, hasLetters, carriesTicks, ticked) {
    this.hide();
    this.#root.append(this.#markup.content.cloneNode(true));
    this.element.hidden = false;
    const screen = this.screen = screenFor(this.#root, job, hasLetters, carriesTicks);
    screen.confirm = async (question) => await ask("Start over", question, ["Keep my ticks", "Start over"]) === "Start over" &&
      screen === this.screen;

    const key = lastTickedKey(workId);
    const noteTicks = () => {
      ticked(screen);
      if (screen.progress.done.size > 0) storage.set(key, job.id);
      const last = storage.get(key);
      const hasOtherTicks = !carriesTicks && typeof last === "string" && last !== job.id && new Progress(last).done.size > 0;
      fill(this.warning, ...hasOtherTicks ? [make("p", {}, ticksLeftBehind), dismiss] : []);
    };
    const dismiss = iconButton("Got it", cross, () => {
      storage.set(key, job.id);
      noteTicks();
      screen.part("next").focus();
    });
    noteTicks();
    screen.addEventListener("ticked", noteTicks);
  }

  hide() {
    this.screen?.close();
    this.screen = null;
    this.#root.replaceChildren();
    this.element.hidden = true;
    this.warning.textContent = "";
  }
}
