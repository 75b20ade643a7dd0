// The strip that keeps the verdict and the figures in sight.
import { button, check, facts, openDialog, verdictClass } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { Latest } from "../lib/engine.js";
import { sourceOf } from "./core/store.js";

/** @import {Fact} from "go/describe" */
/** @import {App} from "./core/app.js" */
/** @import {Work} from "./core/store.js" */

/** After so long, the verdict of the design as it was is no longer shown. */
const patienceMs = 500;

/** @param {App} app */
async function showReport(app) {
  await app.store.settled();
  const summary = await app.summary();
  const price = await app.engine.call("design.price", sourceOf(/** @type {Work} */ (app.store.work)));
  const problems = make("ul", {}, ...summary.problems.map((problem) => make("li", {}, problem)));
  const lines = price.text ? [{ label: "Paste", text: price.text }, ...summary.facts] : summary.facts;
  const choice = price.isOn ? "Stop pasting stickers" : price.offer;
  const choose = () => {
    dialog.close();
    return allowPasting(app, !price.isOn);
  };
  const dialog = openDialog(summary.verdict, choice !== "" && make("div", { className: "row" }, button(choice, choose)),
    summary.problems.length > 0 && problems, facts(lines.map(({ label, text }) => [label, text])));
}

/** @param {App} app @param {boolean} isOn @returns {Promise<void>} */
function allowPasting(app, isOn) {
  return app.store.change(isOn ? "pasting stickers" : "not pasting stickers",
    async (work) => ({ text: await app.engine.call("design.paste", { ...sourceOf(work), isOn }) }));
}

/**
 * The summary counts turns from solved cubes, which must be said when the guide starts from others.
 * @param {Fact} figure @param {Work | null} work @returns {HTMLLIElement}
 */
function figureItem({ label, text }, work) {
  const startsUnsolved = work?.build?.old || work?.build?.scrambled;
  return make("li", { title: label }, text, label === "Turns" && startsUnsolved ? " if solved" : null);
}

/** @param {App} app @returns {HTMLElement} */
export function statusStrip(app) {
  const verdict = button("Checking…", () => showReport(app), "quiet");
  Object.assign(verdict, { id: "verdict", title: "The whole report", ariaLive: "polite" });
  const paste = button("", () => {
    verdict.focus(); // the button is about to go
    return allowPasting(app, true);
  }, "quiet");
  Object.assign(paste, { id: "paste", hidden: true, title: "Keep the picture, and build it from the cubes at hand by pasting stickers on" });
  const pricing = new Latest();
  const figures = make("ul", { id: "figures" });
  const letters = check("Letters", (isOn) => app.showLetters(isOn));
  letters.show(app.letters);
  const strip = make("footer", { id: "status", hidden: true }, verdict, paste, figures, letters.element);

  app.addEventListener("screen", () => { strip.hidden = !app.isAtWork; });
  let workID = "";
  let timer = 0;
  /** Whether a stroke has given the verdict of the change that comes next. */
  let isForetold = false;
  const showChecking = () => Object.assign(verdict, { textContent: "Checking…", className: "quiet" });
  app.addEventListener("verdict", () => {
    clearTimeout(timer);
    isForetold = true;
    // Where there is little room, the start is cut short, so that a warning at the end stays in sight.
    fill(verdict, ...(app.verdict?.verdict ?? "").split(/(?=, but )/).map((part) => make("span", {}, part)));
    verdict.className = `quiet ${app.verdict ? verdictClass(app.verdict) : ""}`;
  });
  app.store.addEventListener("change", async () => {
    clearTimeout(timer);
    const signal = pricing.next();
    paste.hidden = true;
    if (workID !== app.store.work?.id) {
      showChecking();
      fill(figures);
    } else if (!isForetold) {
      timer = setTimeout(showChecking, patienceMs);
    }
    workID = app.store.work?.id ?? "";
    isForetold = false;
    verdict.hidden = app.isOnGuide;
    if (app.isOnGuide) return clearTimeout(timer);
    const summary = await app.summary();
    app.showVerdict(summary);
    isForetold = false;
    fill(figures, ...summary.figures.map((figure) => figureItem(figure, app.store.work)));
    if (!summary.mayPaste || signal.aborted || !app.store.work) return;
    const { offer } = await app.engine.call("design.price", sourceOf(app.store.work), { signal });
    Object.assign(paste, { textContent: offer, hidden: offer === "" || signal.aborted });
  });
  return strip;
}
