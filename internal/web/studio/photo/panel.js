// The controls beside the stage: the few that matter first, and the rest folded away.
import { button, choice, field, section } from "../../lib/controls.js";
import { fill, make } from "../../lib/dom.js";
import { say } from "../../lib/notices.js";
import { colorsPart, cubesPart, logoPart } from "./cubes.js";
import { colorList, group, hint, list, range, toggle, when } from "./fields.js";
import { lookPart, tonesPart, turnsPart } from "./look.js";
import { paintedStickers, untoldStickers } from "./maker.js";
import { sizePart } from "./size.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {PhotoChoices, PhotoFiles} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Maker} from "./maker.js" */
/** @import {Receiver} from "./receiver.js" */
/** @import {Part, Shown} from "./types.js" */

/** @param {Shown} shown @returns {boolean} */
function hasHandEdits({ photo: { hand } }) {
  return hand.stickers > 0 || hand.reshaped;
}

/** @param {Maker} maker @returns {Part} */
function handEditsPart(maker) {
  const text = make("p");
  const drop = button("Drop", () => maker.change("dropping the hand painting", {}, { hand: "drop" }));
  return when(hasHandEdits, {
    element: make("div", { id: "photo-hand-edits", className: "photo-banner" }, text, drop),
    show({ photo: { hand } }) {
      const kept = `${paintedStickers(hand.stickers)} ${hand.stickers === 1 ? "is" : "are"} kept.`;
      text.textContent = hand.isUntold ? untoldStickers(hand.stickers) : hand.reshaped ? "Cubes were added or removed by hand." : kept;
      drop.textContent = hand.isUntold ? "Start anew" : "Drop";
      drop.ariaLabel = hand.isUntold ? null : "Drop the hand painting";
    },
  });
}

/** An edit of the text changes no sticker by itself. @param {Maker} maker @returns {Part} */
function editedPart(maker) {
  const apply = button("Apply", () => maker.change("the edited settings", {}));
  const element = make("div", { className: "photo-banner" }, make("p", {}, "The settings were edited after the picture was drawn."), apply);
  return when(({ view }) => view.mosaic?.isEdited, { element, show() {} });
}

/** @returns {Part} */
function notesPart() {
  const element = make("ul", { id: "photo-notes", className: "hint", ariaLabel: "Notes" });
  return when(({ photo }) => photo.notes.length > 0, {
    element,
    show({ photo, isDragging }) {
      if (!isDragging) fill(element, ...photo.notes.map((note) => make("li", {}, note)));
    },
  });
}

/** @param {Maker} maker @param {Receiver} receiver @returns {Part} */
function framePart(maker, receiver) {
  /** @type {[string, string][]} */
  const frames = [["", "Automatic"], ["face", "Close on the subject"], ["middle", "From the middle"]];
  const another = button("Use another photo", () => receiver.pick("photo"));
  const anew = button("Draw it all anew", () => maker.change("drawing it anew", {}, { isAnew: true }));
  return group(section("Photo and frame", false), [
    list(maker, "Frame", ({ settings }) => settings.crop ? [...frames, ["own", "My own"]] : frames,
      ({ settings }) => settings.crop ? "own" : settings.frame ?? "",
      (frame) => ({ frame: frame || undefined, crop: undefined, fit: undefined })),
    toggle(maker, "The whole photo, with margins", ({ settings }) => settings.fit,
      (isOn) => ({ fit: isOn || undefined, crop: undefined, frame: undefined })),
    { element: make("div", { className: "row" }, another, anew), show() {} },
    hint(() => "A caption, a border or a retouched photo changes only the cubes beneath it, until you draw it all anew."),
  ]);
}

/** In the automatic style, a subject that was found needs no cutting out. @param {Shown} shown @returns {boolean} */
function mayCutMore({ settings, photo }) {
  const hasGround = photo.front?.outline && ["auto", "face", "subject"].includes(settings.style ?? "auto");
  return settings["cut-out"] || !hasGround && settings.background !== "photo";
}

/** @param {Maker} maker @returns {Part} */
function backgroundPart(maker) {
  return group(section("Background", false), [
    colorList(maker, "Behind the subject", "background", [["photo", "The photo's own"]],
      (color) => color === "photo" ? { "cut-out": undefined, shaped: undefined } : {}),
    when(mayCutMore, toggle(maker, "Cut out the subject", ({ settings }) => settings["cut-out"], (isOn) => ({ "cut-out": isOn || undefined }))),
    when(({ settings }) => !settings.zigzag && !settings.shape,
      toggle(maker, "Leave out the cubes of the background", ({ settings }) => settings.shaped, (isOn) => ({ shaped: isOn || undefined }))),
  ]);
}

/** @param {Maker} maker @returns {Part} */
function textPart(maker) {
  const input = make("textarea", { rows: 2, placeholder: "A caption", ariaLabel: "Text" });
  let typing = Symbol("text");
  let mayAsk = false;
  let taken = "";
  input.oninput = () => {
    maker.change("text", { text: input.value.trim() || undefined }, { drag: typing });
    if (!mayAsk) maker.release();
  };
  input.addEventListener("saving", () => input.value.trim() === taken || input.dispatchEvent(new Event("input")));
  input.onchange = input.onblur = () => {
    typing = Symbol("text");
    maker.release();
  };
  /** Text that was refused stays while it is being mended. @param {Shown} shown */
  const show = (shown) => {
    mayAsk = hasHandEdits(shown);
    taken = shown.settings.text ?? "";
    if (document.activeElement !== input && input.value.trim() !== taken) input.value = taken;
  };
  return group(section("Text and border", false), [
    { element: field("Text", input), show },
    when(hasHandEdits, hint(() => "Text that moves the picture beneath your hand painting waits until you leave the box.")),
    when(({ settings }) => settings.text || settings["text-color"], colorList(maker, "Text color", "text-color")),
    range(maker, "Border", { min: 0, max: 12, format: (width) => width ? String(width) : "none" },
      ({ settings }) => settings.border ?? 0, (border) => ({ border: border || undefined })),
    when(({ settings }) => settings.border || settings["border-color"], colorList(maker, "Border color", "border-color")),
  ]);
}

const noBack = { back: undefined, "opposite-back": undefined };
const noZigzag = { zigzag: undefined, right: undefined };

/** @param {Maker} maker @param {Receiver} receiver @returns {Part} */
function backPart(maker, receiver) {
  /** @type {Shown} */
  let last;
  /** @param {Settings} back @param {PhotoFiles} [photos] */
  const cover = async (back, photos) => {
    const hadLimit = last.settings.turns !== undefined;
    const isMade = await maker.change("back", { ...noBack, ...last.settings.zigzag && noZigzag, turns: undefined, ...back }, { photos });
    if (hadLimit && isMade) say("The limit on the turns is gone: it is for a wall with one side.");
  };
  /** @param {Shown} shown */
  const kindOf = ({ settings }) => settings.back ? "photo" : settings["opposite-back"] ? "opposite" : "none";
  const kinds = choice("On the back", [["none", "Nothing"], ["photo", "A photo"], ["opposite", "Opposite"]], async (kind) => {
    kinds.show(kindOf(last));
    if (kind === "none") return maker.change("back", noBack);
    if (kind === "opposite") return cover({ "opposite-back": true });
    if (last.settings.back) return receiver.pick("back");
    const back = await maker.takePhoto();
    return back ? cover({ back: back.name }, { back }) : undefined;
  });
  /** @param {Shown} shown */
  const show = (shown) => {
    last = shown;
    kinds.show(kindOf(shown));
    kinds.element.querySelectorAll("button")[2].hidden = Boolean(shown.settings.shape);
  };
  return group(section("Back of the wall", false), [
    { element: kinds.element, show },
    hint(({ settings }) => settings.back
      ? `Choose Back under the mosaic to frame or mend ${settings.back}. Both sides give way a little, so that real cubes can show them.`
      : `The same cubes can show a second photo${settings.shape ? "" : ", or the front's mirror image in opposite colors"}.`),
  ]);
}

/** @param {Maker} maker @param {Receiver} receiver @returns {Part} */
function zigzagPart(maker, receiver) {
  /** @type {Settings} */
  let last = {};
  const kinds = choice("The cubes stand", [[false, "Side by side"], [true, "Corner to corner"]], async (isZigzag) => {
    kinds.show(Boolean(last.zigzag));
    if (!isZigzag) return last.zigzag && maker.change("zigzag", noZigzag);
    if (last.zigzag) return receiver.pick("right");
    const right = await maker.takePhoto();
    if (!right) return;
    const lost = [
      (last.back || last["opposite-back"]) && "the back's picture", last.turns !== undefined && "the limit on the turns",
      last.shaped && "the wall's outline",
    ].filter(Boolean);
    const changes = { ...noBack, turns: undefined, shaped: undefined, zigzag: true, right: right.name };
    if (await maker.change("zigzag", changes, { photos: { right } }) && lost.length > 0) {
      say(`A zigzag does without ${lost.join(" and ")}. Undo brings the wall back.`);
    }
  });
  /** @param {Shown} shown */
  const show = ({ settings }) => {
    last = settings;
    kinds.show(Boolean(settings.zigzag));
  };
  return when(({ photo, settings }) => photo.size[2] === 1 && !settings.shape, group(section("Zigzag", false), [
    { element: kinds.element, show },
    hint(({ settings }) => settings.zigzag
      ? `Choose Right under the mosaic to frame or mend ${settings.right}. Both pictures give way a little, so that real cubes can show them.`
      : "Set corner to corner, the cubes show this photo from the left and a second one from the right."),
  ]));
}

/** @param {Engine} engine @param {Maker} maker @param {Receiver} receiver @param {PhotoChoices} choices @returns {Part} */
export function panel(engine, maker, receiver, choices) {
  return group(make("div", { className: "stack" }), [
    editedPart(maker), handEditsPart(maker), sizePart(maker), lookPart(maker, choices), notesPart(),
    group(make("div"), [
      logoPart(maker), tonesPart(maker, choices), turnsPart(engine, maker), framePart(maker, receiver), backgroundPart(maker), textPart(maker),
      colorsPart(maker), cubesPart(maker, choices), backPart(maker, receiver), zigzagPart(maker, receiver),
    ]),
  ]);
}
