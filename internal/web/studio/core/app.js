// Ties the engine, the work and the screens together.
import { fill, make } from "../../lib/dom.js";
import { Latest } from "../../lib/engine.js";
import { screenChanged, workChanged } from "../../lib/notices.js";
import { BrowserStorage } from "../../lib/storage.js";
import { sourceOf, Store } from "./store.js";

/** @import {Summary} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Screen} from "../../lib/screen.js" */
/** @typedef {"start" | "photo" | "paint" | "build" | "puzzle" | "maze"} ScreenName */

/** The screens that show the work. @type {ScreenName[]} */
const workScreens = ["photo", "paint", "build"];
const preferences = new BrowserStorage("cubeloom-");

/** Fires "screen" when another comes into view, "verdict" when there is news of that, and "opening" as a file is read. */
export class App extends EventTarget {
  element = make("main");
  store = new Store();
  /** @type {ScreenName} */
  screenName = "start";
  /** @type {Screen | null} */
  screen = null;
  /** Whether stickers show their color's letter. */
  letters = preferences.getText("letters") === "on";
  /** The newest verdict, which a stroke gives before the work has changed. @type {{verdict: string, buildable: boolean, falls: boolean} | null} */
  verdict = null;
  /** @type {Partial<Record<ScreenName, Screen>>} */
  #screens = {};
  #makers;
  /** @type {{fileName: string, text: string, answer: Promise<Summary>} | null} */
  #summary = null;
  #summarizing = new Latest();

  /** @param {Engine} engine @param {Record<ScreenName, (app: App) => Screen>} makers */
  constructor(engine, makers) {
    super();
    this.engine = engine;
    this.#makers = makers;
    this.store.addEventListener("change", () => {
      for (const [id, file] of Object.entries(this.store.work?.uploads ?? {})) engine.uploads.set(id, file);
      workChanged();
      if (this.isOnGuide && this.isAtWork && this.screenName !== "build") this.go("build");
      else this.screen?.refresh();
    });
  }

  /** @returns {boolean} whether the screen shows the work */
  get isAtWork() {
    return workScreens.includes(this.screenName);
  }

  /** @returns {boolean} whether the work is a guide that was opened, which has no design to change or to save */
  get isOnGuide() {
    return Boolean(this.store.work?.build?.given);
  }

  /** Shows a screen. With no work open, the work's screens lead to the start; with a guide open, to Build. @param {ScreenName} wanted */
  go(wanted) {
    const name = !workScreens.includes(wanted) ? wanted : !this.store.work ? "start" : this.isOnGuide ? "build" : wanted;
    if (this.screen && name === this.screenName) return;
    this.screen?.leave?.();
    screenChanged();
    if (location.hash !== `#${name}`) history[this.screen ? "pushState" : "replaceState"](null, "", `#${name}`);
    this.screenName = name;
    this.screen = this.#screens[name] ??= this.#makers[name](this);
    fill(this.element, this.screen.element);
    this.dispatchEvent(new Event("screen"));
    this.screen.refresh();
  }

  /** Goes to the screen that the address names. */
  followAddress() {
    const name = location.hash.slice(1);
    this.go(Object.hasOwn(this.#makers, name) ? /** @type {ScreenName} */ (name) : "start");
  }

  /** Returns the work's verdict and figures. The request is canceled if the work changes first. @returns {Promise<Summary>} */
  summary() {
    const { work } = this.store;
    if (!work) return Promise.reject(new Error("Open a photo or a design first."));
    if (this.#summary?.text !== work.text || this.#summary.fileName !== work.fileName) {
      const answer = this.engine.call("design.summary", sourceOf(work), { signal: this.#summarizing.next() });
      this.#summary = { ...sourceOf(work), answer };
      answer.catch(() => {
        if (this.#summary?.answer === answer) this.#summary = null;
      });
    }
    return this.#summary.answer;
  }

  /** @param {{verdict: string, buildable: boolean, falls: boolean}} verdict */
  showVerdict(verdict) {
    this.verdict = verdict;
    this.dispatchEvent(new Event("verdict"));
  }

  /** @param {boolean} isOn */
  showLetters(isOn) {
    this.letters = isOn;
    preferences.setText("letters", isOn ? "on" : "off");
    this.screen?.refresh();
  }
}
