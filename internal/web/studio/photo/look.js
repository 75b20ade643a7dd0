// The controls for the style, the tones and the turns.
import { button, section } from "../../lib/controls.js";
import { capital, make } from "../../lib/dom.js";
import { Latest } from "../../lib/engine.js";
import { group, hint, list, range, signed, when } from "./fields.js";

/** @import {PhotoChoices} from "go/studio" */
/** @import {Engine} from "../../lib/engine.js" */
/** @import {Maker} from "./maker.js" */
/** @import {Part, Shown} from "./types.js" */

const eitherWay = { min: -100, max: 100, format: signed };

/** @param {Maker} maker @param {string} label @param {"brightness" | "contrast" | "sharpen"} name @returns {Part} */
function adjustment(maker, label, name) {
  const limits = name === "sharpen" ? { min: 0, max: 100 } : eitherWay;
  return range(maker, label, limits, ({ settings }) => settings[name] ?? 0, (value) => ({ [name]: value || undefined }));
}

/** @param {Maker} maker @param {PhotoChoices} choices @returns {Part} */
export function lookPart(maker, choices) {
  /** @type {(shown: Shown) => [string, string][]} */
  const styles = ({ photo, view }) => choices.styles.map((style, i) => {
    if (i > 0) return [style, capital(style)];
    return ["", view.mosaic?.settings.style || photo.style === style ? "Automatic" : `Automatic (${photo.style})`];
  });
  return group(make("div", { className: "stack photo-look" }, make("h2", {}, "Look")), [
    list(maker, "Style", styles, ({ settings }) => settings.style ?? "", (style, { settings, photo }) => ({
      style: style || undefined,
      // As with the candidates, another style keeps the frame that the face or the subject style chose.
      ...style && ["face", "subject"].includes(photo.style) && !settings.crop && !settings.fit && { frame: settings.frame ?? "face" },
    })),
    adjustment(maker, "Brightness", "brightness"),
    adjustment(maker, "Contrast", "contrast"),
  ]);
}

/** @param {Maker} maker @param {number} index @returns {Part} */
function threshold(maker, index) {
  /** @type {number[]} */
  let all = [];
  const { element, input, show } = range(maker, "Threshold", eitherWay, () => all[index] ?? 0, (value) => {
    const moved = Array.from({ length: Math.max(all.length, index + 1) }, (_, i) => i === index ? value : all[i] ?? 0);
    while (moved.at(-1) === 0) moved.pop();
    return { thresholds: moved.length > 0 ? moved.map(String) : undefined };
  });
  const chips = [0, 1].map(() => make("span", { className: "photo-chip" }));
  element.firstElementChild?.replaceChildren(...chips);
  return when(({ photo }) => index + 1 < photo.tones.length, {
    element,
    show(shown) {
      all = shown.settings.thresholds?.map(Number) ?? [];
      const inks = chips.map((_, i) => shown.view.inks.find(({ color }) => color === shown.photo.tones[index + i]) ?? shown.view.inks[0]);
      inks.forEach((ink, i) => {
        chips[i].textContent = ink.letter;
        Object.assign(chips[i].style, { background: ink.shade, color: ink.isDark ? "#fff" : "#000" });
      });
      input.ariaLabel = element.title = `Threshold of ${inks[0].name} and ${inks[1].name}`;
      show(shown);
    },
  });
}

/** @param {Maker} maker @param {PhotoChoices} choices @returns {Part} */
export function tonesPart(maker, choices) {
  const reset = button("Reset the look", () => maker.change("reset of the look", {
    brightness: undefined, contrast: undefined, strength: undefined, sharpen: undefined, thresholds: undefined,
  }));
  // A slider that does nothing in this style stays while it is set, so that it can be put back.
  return group(section("Tones and detail", false), [
    when(({ photo, settings }) => photo.mixes || settings.strength !== undefined,
      range(maker, "Mixing", { min: 0, max: 100 }, ({ settings }) => settings.strength ?? choices.strength,
        (value) => ({ strength: value === choices.strength ? undefined : value }))),
    when(({ photo, settings }) => photo.style !== "graphic" || settings.sharpen, adjustment(maker, "Sharpen", "sharpen")),
    hint(({ photo }) => photo.tones.length > 0
      ? "Where one color gives way to the next. To the right, the darker one gets more."
      : "Thresholds are for a style that follows light and dark, such as portrait."),
    ...choices.tones.map((_, index) => threshold(maker, index)),
    { element: reset, show() {} },
  ]);
}

/** @param {Engine} engine @param {Maker} maker @returns {Part} */
export function turnsPart(engine, maker) {
  const asking = new Latest();
  /** What the wall takes with no limit, and the settings for which that is known or asked. */
  let free = 0, freeKey = "";
  /** @type {Shown} */
  let last;
  const format = (/** @type {number} */ turns) => turns >= free ? "all" : turns.toLocaleString("en-US");
  const limit = range(maker, "Turn limit", { min: 0, max: 1, format }, ({ settings }) => settings.turns ?? free,
    (turns) => ({ turns: turns >= free ? undefined : turns }));
  /** @param {Shown} shown */
  const hasOneSide = ({ settings, photo }) => !settings.back && !settings.right && !settings["opposite-back"] && photo.size[2] === 1;
  const element = section("Fewer turns", false);
  const whole = group(element, [
    when(hasOneSide, limit),
    hint((shown) => hasOneSide(shown)
      ? `With no limit it takes ${free.toLocaleString("en-US")}. A photo looks much the same at half of them.`
      : "A limit is for a wall with one side: only the guide can count the turns for two."),
  ]);
  const redraw = () => {
    limit.input.max = String(free);
    whole.show(last);
  };
  /** @param {Shown} shown */
  const show = async (shown) => {
    last = shown;
    const { work, view, photo: { turns } } = shown;
    const settings = view.mosaic?.settings;
    const key = JSON.stringify({ ...settings, turns: undefined, photos: work.photos });
    if (settings?.turns === undefined) {
      asking.next();
      [free, freeKey] = [turns, key];
    }
    free = Math.max(free, turns);
    redraw();
    if (key === freeKey || !element.open || maker.isBusy) return;
    freeKey = key;
    free = await engine.call("photo.freeTurns", work, { signal: asking.next() });
    redraw();
  };
  element.ontoggle = () => show(last);
  return when(({ settings }) => !settings.shape, { element, show });
}
