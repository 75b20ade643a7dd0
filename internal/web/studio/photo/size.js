// The three ways to say how large the wall is.
import { choice } from "../../lib/controls.js";
import { make } from "../../lib/dom.js";
import { group, hint, numberBox, when } from "./fields.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {Maker} from "./maker.js" */
/** @import {Part, Shown} from "./types.js" */
/** @typedef {"sides" | "count" | "lengths"} Way */

/** The engine has the real limit, on both sides together, and says so. */
const most = 250_000;

/** @param {Settings} settings @returns {Way} */
function wayOf({ size, cubes }) {
  if (size) return "lengths";
  return Number(cubes) ? "count" : "sides";
}

/** @param {Shown} shown @returns {Record<Way, number[]>} the numbers of each way, as they were set or else from the wall */
function numbersOf({ settings, photo, view }) {
  const cubes = settings.cubes?.split("x").map(Number) ?? [];
  const sides = cubes.length > 1 && cubes.every(Boolean) ? cubes : photo.size.slice(0, photo.size[2] > 1 ? 3 : 2);
  const lengths = settings.size && /^[\d.x]+cm$/.test(settings.size)
    ? settings.size.split("x").map(parseFloat)
    : [sides[0] * (settings.zigzag ? Math.SQRT2 : 1), sides[1]].map((side) => Math.ceil(side * view.cubeSizeMM) / 10);
  return { sides, lengths, count: Number(settings.cubes) ? cubes : [sides[0] * sides[1]] };
}

/** @param {Maker} maker @returns {Part} */
export function sizePart(maker) {
  /** @type {Shown} */
  let last;
  // Choosing another way only shows its fields. The wall changes when a number does.
  /** @type {Way | null} */
  let tried = null;
  const way = () => tried ?? wayOf(last.settings);

  /** @param {Way} name @param {string[]} labels one for each number @param {string} unit @returns {Part} */
  const numbers = (name, labels, unit) => {
    const isLength = name === "lengths";
    const limits = (/** @type {number} */ axis) => ({ min: 1, max: most, ...isLength && { step: "any", required: axis === 0 } });
    const boxes = labels.map((label, axis) => numberBox(label, limits(axis), (value) => {
      const entered = [...numbersOf(last)[name]];
      entered[axis] = Math.round(10 * value) / 10;
      const text = entered.filter(Boolean).join("x");
      tried = null;
      maker.change("size", isLength ? { size: `${text}cm`, cubes: undefined } : { size: undefined, cubes: text });
    }));
    if (isLength) boxes[1].element.placeholder = "any";
    return when(({ settings }) => way() === name && !settings.shape, {
      element: make("div", { className: "photo-numbers" }, ...boxes.flatMap((box) => ["×", box.element]).slice(1), unit),
      show: () => boxes.forEach((box, axis) => box.show(numbersOf(last)[name][axis])),
    });
  };
  /** @type {[Way, string][]} */
  const names = [["sides", "Cubes"], ["count", "What I own"], ["lengths", "Centimeters"]];
  const ways = choice("Give the size in", names, (chosen) => {
    tried = chosen;
    whole.show(last);
  });
  const whole = group(make("div", { className: "stack" }, make("h2", {}, "Size")), [
    when(({ photo, settings }) => photo.size[2] === 1 && !settings.shape, { element: ways.element, show: () => ways.show(way()) }),
    numbers("sides", ["Cubes across", "Cubes high"], "cubes"),
    numbers("count", ["Cubes that you own"], "cubes at most"),
    numbers("lengths", ["Width in centimeters", "Height in centimeters"], "cm at most"),
    hint(({ photo, settings }) => {
      if (settings.shape) return `The shape is ${photo.size[0]} cubes across, ${photo.size[1]} high and ${photo.size[2]} deep. Paint shows all its sides.`;
      if (photo.size[2] > 1) return `The box is ${photo.size[2]} cubes deep. Paint shows all its sides.`;
      return way() === "sides" ? "" : `The wall is ${photo.size[0]} cubes across and ${photo.size[1]} high.`;
    }),
  ]);
  return {
    element: whole.element,
    show(shown) {
      if (last?.photo.front?.file.id !== shown.photo.front?.file.id) tried = null;
      last = shown;
      whole.show(shown);
    },
  };
}
