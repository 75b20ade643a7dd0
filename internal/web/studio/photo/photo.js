// The Photo screen: a photo beside the mosaic that is made from it.
import { button, choice } from "../../lib/controls.js";
import { capital, fill, make, newID } from "../../lib/dom.js";
import { Latest, Refusal } from "../../lib/engine.js";
import { task } from "../../lib/notices.js";
import { uploadsOf } from "../core/uploads.js";
import { Candidates } from "./candidates.js";
import { Display } from "./display.js";
import { Framer } from "./framer.js";
import { pickPhoto, readPhoto } from "./intake.js";
import { Maker } from "./maker.js";
import { Mender } from "./mender.js";
import { panel } from "./panel.js";
import { askForProof } from "./proof.js";
import { readerOf } from "./reader.js";
import { Receiver } from "./receiver.js";

/** @import {PhotoFacts, PhotoMade} from "go/studio" */
/** @import {Screen} from "../../lib/screen.js" */
/** @import {App} from "../core/app.js" */
/** @import {Reading} from "./reader.js" */
/** @import {Part, Side} from "./types.js" */

const opening = new Latest();

/** @param {App} app */
async function pickAndStart(app) {
  const file = await pickPhoto();
  if (file) await openPhoto(app, file);
}

/** @param {App} app @returns {HTMLElement} */
function invitation(app) {
  const pick = button("Pick a photo", () => pickAndStart(app), "primary");
  return make("div", { className: "stack photo-invitation" },
    make("h2", {}, "This design has no photo"),
    make("p", {}, "Pick one to start a new mosaic. To change this design, go on to Paint."),
    make("div", { className: "row" }, pick, button("Go to Paint", () => app.go("paint"))));
}

/** @param {App} app @returns {Screen} */
export function photoScreen(app) {
  const { engine, store } = app;
  const [reader, maker] = [readerOf(app), new Maker(app)];
  const mender = new Mender(maker);
  const [framer, display, candidates] = [new Framer(engine, maker, mender), new Display(), new Candidates(engine, maker)];
  const receiver = new Receiver(app, maker);
  const viewing = new Latest();
  /** There are no facts while a photo is missing. Until they have come, they are those of the text before. @type {(Reading & {id: string, facts?: PhotoFacts}) | null} */
  let known = null;
  let isLearning = false;
  /** @type {Part | null} */
  let controls = null;
  /** @type {Side} */
  let side = "front";
  /** @type {[Side, string][]} */
  const sideNames = [["front", "Front"], ["back", "Back"]];
  /** @type {[Side, string][]} */
  const wayNames = [["front", "Left"], ["right", "Right"]];
  /** @param {Side} chosen */
  const turnTo = (chosen) => {
    side = chosen;
    show();
  };
  const [sides, ways] = [choice("Side", sideNames, turnTo), choice("Seen from", wayNames, turnTo)];
  display.tools.prepend(sides.element, ways.element);

  const status = make("p", { attributes: { role: "status" } });
  const another = button("Use another photo", () => receiver.pick("photo"));
  const waiting = make("div", { className: "stack" }, status, another);
  const asking = make("div", { id: "photo-missing", className: "stack" },
    receiver.element, make("div", { className: "row" }, button("Start a new mosaic…", () => pickAndStart(app))));
  const drawer = make("div", { className: "photo-settings" });
  const onward = make("div", { className: "photo-onward" },
    button("Touch up", () => app.go("paint")), button("Proof", () => askForProof(app)), button("Build it", () => app.go("build"), "primary"));
  const panes = make("div", { className: "photo-panes" }, framer.element, display.element);
  const stage = make("div", { className: "stage" }, panes, mender.status, candidates.element);
  const workshop = [stage, make("aside", { className: "side", ariaLabel: "Settings of the mosaic" }, receiver.banners, drawer, onward)];
  const invite = invitation(app);
  const element = make("div", { id: "photo", className: "screen" });

  function show() {
    if (!known?.view.mosaic || app.screenName !== "photo") return;
    const { view, work, facts, missing } = known;
    if (!view[side]) side = "front";
    sides.element.hidden = !view.back;
    ways.element.hidden = !view.right;
    for (const buttons of [sides, ways]) buttons.show(side);
    display.element.ariaBusy = String(maker.isBusy || isLearning);
    stage.classList.toggle("wide", view.front[0].length > 1.2 * view.front.length);
    framer.element.hidden = !facts?.front;
    stage.classList.toggle("alone", !facts?.front);
    mender.isOn &&= Boolean(facts?.front);
    stage.classList.toggle("mending", mender.isOn);
    mender.status.hidden = !mender.isOn;
    candidates.element.hidden = !facts || mender.isOn;
    display.show(view, side, app.letters);
    fill(drawer, missing.length > 0 ? asking : facts && controls ? controls.element : waiting);
    another.hidden = isLearning;
    if (!facts || maker.isBusy || isLearning || mender.isOn) candidates.stop();
    if (!facts) return;
    const shown = { work, view, photo: facts, settings: { ...known.view.mosaic.settings, ...maker.pending }, isDragging: maker.isDragging };
    framer.show(shown, side);
    controls?.show(shown);
    if (!maker.isBusy && !isLearning && !mender.isOn) candidates.show(shown);
  }
  for (const part of [maker, mender]) part.addEventListener("change", show);

  /** @param {NonNullable<typeof known>} reading @param {AbortSignal} signal */
  async function learnFacts(reading, signal) {
    try {
      const facts = await reader.facts(reading.work, signal);
      const choices = controls ? null : await engine.call("photo.choices", {}, { signal });
      signal.throwIfAborted();
      if (choices) controls = panel(engine, maker, receiver, choices);
      if (reading.facts && !reading.facts.back && facts.back) side = "back";
      if (reading.facts && !reading.facts.right && facts.right) side = "right";
      reading.facts = facts;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reading.facts = undefined;
      status.textContent = `${capital(error.message)}. You can change that under Paint, in the YAML tab.`;
    } finally {
      if (!signal.aborted) isLearning = false;
    }
  }

  async function refresh() {
    const { work } = store;
    const signal = viewing.next();
    if (!work) return;
    if (known?.id !== work.id) {
      known = null;
      fill(element);
    }
    const reading = await reader.read(work, signal);
    isLearning = Boolean(reading.view.mosaic) && reading.missing.length === 0;
    known = { ...reading, id: work.id, facts: isLearning ? known?.facts : undefined };
    if (!reading.view.mosaic) {
      candidates.stop();
      return fill(element, invite);
    }
    receiver.show(work, reading.missing);
    status.textContent = "Bringing back the frame and the sliders…";
    fill(element, ...workshop);
    show();
    reader.keep(work.id, reading.work.photos);
    if (isLearning) await learnFacts(known, signal);
    show();
  }

  return {
    element, refresh,
    leave() {
      maker.release(); // a control that is taken away never ends its drag
      viewing.next();
      candidates.stop();
    },
    takePhotos: (files) => receiver.take(files),
    picture: () => known?.view.mosaic ? display.picture() : Promise.reject(new Error("This design has no photo. Save its picture from Paint.")),
    press(event) {
      if (event.key.toLowerCase() === "v") display.switchDistance();
      else if (known?.facts?.front) framer.press(event);
    },
    keys: [
      ["← ↑ → ↓", "move the frame"], ["+ −", "a closer or a wider frame"], ["0", "the automatic frame"],
      ["O", "show the outline, to mend it"], ["K D", "there, keep or drop"], ["+ −", "there, the brush's size"],
      ["Shift ← ↑ → ↓", "there, draw a stroke; Space makes a dot"], ["Backspace", "there, take back the last stroke"],
      ["V", "view from across the room"],
    ],
  };
}

/** Starts a new work from a photo, with the default mosaic, and shows it. @param {App} app @param {File} given */
export async function openPhoto(app, given) {
  const { engine } = app;
  const fileName = `${given.name.replace(/\.[^.]*$/, "") || "mosaic"}.yaml`;
  const { made, photos } = await task("Making the mosaic", async (watch) => {
    const { file, settings } = await readPhoto(engine, given, watch);
    const request = { work: { fileName, text: "" }, settings, photos: { photo: file } };
    // A first mosaic has no hand edits to ask about.
    return { made: /** @type {Required<PhotoMade>} */ (await engine.call("photo.make", request, watch)), photos: request.photos };
  }, opening.next());
  const work = { fileName, text: made.text, photos };
  readerOf(app).remember(work, made);
  await app.store.open({ id: newID(), ...work, uploads: uploadsOf(engine, work) });
  app.go("photo");
}
