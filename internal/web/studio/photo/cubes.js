// The controls for the colors to use, and for the user's own cubes.
import { button, field, section } from "../../lib/controls.js";
import { capital, fill, make } from "../../lib/dom.js";
import { say } from "../../lib/notices.js";
import { dragging, group, list, numberBox, toggle, when } from "./fields.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {PhotoChoices} from "go/studio" */
/** @import {Maker} from "./maker.js" */
/** @import {Part, Shown} from "./types.js" */

const inkIndexes = [1, 2, 3, 4, 5, 6];

/** @type {(settings: Settings) => boolean} */
const namesColors = ({ colors }) => Boolean(colors && !Number(colors[0]));
/** @type {(settings: Settings) => string} */
const presetOf = ({ palette }) => palette?.find((entry) => !entry.includes("=")) ?? "";
/** @type {(settings: Settings) => boolean} */
const hasShades = ({ palette = [] }) => palette.some((entry) => entry.includes("="));
/** @type {(settings: Settings, color: string) => string} an entry such as "red=E8112D" or "blue=1A1A1A/black/K", or "" */
const shadeOf = ({ palette }, color) => palette?.findLast((entry) => entry.startsWith(`${color}=`)) ?? "";

/** @param {Maker} maker @param {number} index @returns {Part} */
function colorSwitch(maker, index) {
  const chip = make("span", { className: "photo-chip" });
  const element = make("button", { type: "button" }, chip);
  return {
    element,
    show({ settings, view }) {
      const ink = view.inks[index];
      const used = settings.colors ?? [];
      chip.textContent = ink.letter;
      Object.assign(chip.style, { background: ink.shade, color: ink.isDark ? "#fff" : "#000" });
      Object.assign(element, { ariaLabel: `Use ${ink.name}`, title: capital(ink.name), ariaPressed: String(used.includes(ink.color)) });
      element.onclick = () => {
        const colors = view.inks.map(({ color }) => color).filter((color) => used.includes(color) !== (color === ink.color));
        if (colors.length < 2) say("A mosaic needs at least two colors.");
        else maker.change("colors", { colors });
      };
    },
  };
}

/** The sticker color for one of a logo's own shades. @param {Maker} maker @param {number} index @returns {Part} */
function logoShade(maker, index) {
  /** @param {Shown} shown @returns {string[]} the entries of the setting that are for other shades */
  const others = ({ settings, photo }) => settings.recolor?.filter((entry) => !entry.startsWith(`${photo.logo[index].digits}=`)) ?? [];
  /** @param {Shown} shown */
  const isChosen = (shown) => others(shown).length < (shown.settings.recolor?.length ?? 0);
  /** @type {(shown: Shown) => [string, string][]} */
  const options = (shown) => shown.view.inks.map((ink, i, inks) => {
    const got = inks.find(({ color }) => color === shown.photo.logo[index].color);
    return i > 0 ? [ink.color, capital(ink.name)] : ["", isChosen(shown) ? "Automatic" : `Automatic (${got?.name})`];
  });
  const { element, show } = list(maker, "Sticker color", options,
    ({ settings, photo }) => settings.recolor?.findLast((entry) => entry.startsWith(`${photo.logo[index].digits}=`))?.split("=")[1] ?? "",
    (color, shown) => {
      const recolor = [...others(shown), ...color ? [`${shown.photo.logo[index].digits}=${color}`] : []];
      return { recolor: recolor.length > 0 ? recolor : undefined };
    });
  const [chip, name] = [make("span", { className: "photo-chip" }), make("span")];
  element.classList.add("photo-logo-shade");
  element.firstElementChild?.replaceChildren(chip, name);
  return when(({ photo }) => index < photo.logo.length, {
    element,
    show(shown) {
      const shade = shown.photo.logo[index];
      chip.style.background = `#${shade.digits}`;
      name.textContent = capital(shade.name);
      element.querySelector("select")?.setAttribute("aria-label", `Sticker color for ${shade.name}`);
      show(shown);
    },
  });
}

/** It stays while a shade has a choice, so that this can be taken back. @param {Maker} maker @returns {Part} */
export function logoPart(maker) {
  const shades = make("div", { className: "stack" });
  /** @type {Part[]} */
  const parts = [];
  /** @param {Shown} shown */
  const show = (shown) => {
    while (parts.length < shown.photo.logo.length) parts.push(logoShade(maker, parts.length));
    fill(shades, ...parts.map((part) => part.element));
    for (const part of parts) part.show(shown);
  };
  return when(({ photo, settings }) => photo.logo.length > 0 || settings.recolor, group(section("The logo's shades", false), [
    { element: shades, show },
    when(({ settings }) => settings.recolor,
      { element: button("Choose all automatically", () => maker.change("sticker color", { recolor: undefined })), show() {} }),
  ]));
}

/** @param {Maker} maker @returns {Part} */
export function colorsPart(maker) {
  /** @type {[string, string][]} */
  const options = [["", "Automatic"], ["own", "Those I choose"]];
  for (const count of [2, 3, 4, 5]) options.push([String(count), `The best ${count}`]);
  /** @param {Shown} shown */
  const inUse = ({ photo, view }) => photo.tones.length > 0 ? photo.tones : view.inks.slice(1).map(({ color }) => color);
  return group(section("Colors", false), [
    list(maker, "Colors used", () => options, ({ settings }) => namesColors(settings) ? "own" : settings.colors?.[0] ?? "",
      (value, shown) => ({ colors: value === "own" ? inUse(shown) : value ? [value] : undefined })),
    when(({ settings }) => namesColors(settings),
      group(make("div", { className: "photo-inks" }), inkIndexes.map((index) => colorSwitch(maker, index)))),
  ]);
}

/** @param {Maker} maker @param {number} index @returns {Part} */
function shadeWell(maker, index) {
  const input = make("input", { type: "color" });
  const name = make("span");
  /** @type {Shown} */
  let last;
  dragging(maker, input, "shade", () => {
    const { settings, view } = last;
    const { color } = view.inks[index];
    const old = shadeOf(settings, color);
    const entry = `${color}=${input.value.slice(1).toUpperCase()}${old.match(/\/.*/) ?? ""}`;
    return { palette: [...settings.palette?.filter((other) => other !== old) ?? [], entry] };
  });
  return {
    element: make("label", { className: "hint" }, input, name),
    show(shown) {
      last = shown;
      const ink = shown.view.inks[index];
      input.value = shadeOf(shown.settings, ink.color).match(/=[\da-f]{6}/i)?.[0].replace("=", "#") ?? ink.shade;
      input.ariaLabel = `Shade of ${ink.name}`;
      name.textContent = ink.name;
    },
  };
}

/** @param {string[]} names the default first @returns {[string, string][]} */
function optionsOf(names) {
  return names.map((name, i) => [i === 0 ? "" : name, capital(name)]);
}

/** @param {Maker} maker @param {PhotoChoices} choices @returns {Part} */
export function cubesPart(maker, choices) {
  const edge = numberBox("Cube edge in millimeters", { min: 1, max: 1000, step: "any", required: false },
    (length) => maker.change("cube size", { "cube-size": length ? `${length}mm` : undefined }));
  /** @type {(shown: Shown) => [string, string][]} */
  const presets = ({ settings }) => hasShades(settings) ? [...optionsOf(choices.presets), ["own", "My own"]] : optionsOf(choices.presets);
  return group(section("Your cubes", false), [
    list(maker, "Shades", presets, ({ settings }) => hasShades(settings) ? "own" : presetOf(settings),
      (preset) => ({ palette: preset ? [preset] : undefined })),
    group(make("div", { className: "photo-inks" }), inkIndexes.map((index) => shadeWell(maker, index))),
    when(({ settings }) => settings.tones || hasShades(settings) && !presetOf(settings),
      toggle(maker, "Usual order of tones", ({ settings }) => settings.tones, (isOn) => ({ tones: isOn ? choices.tones : undefined }))),
    list(maker, "Scheme", () => optionsOf(choices.schemes), ({ settings: { scheme = "" } }) => scheme === choices.schemes[0] ? "" : scheme,
      (scheme) => ({ scheme: scheme || undefined })),
    {
      element: field("Cube edge", make("div", { className: "photo-numbers" }, edge.element, "mm")),
      show: ({ settings, view }) => edge.show(Number(settings["cube-size"]?.replace("mm", "")) || view.cubeSizeMM),
    },
  ]);
}
