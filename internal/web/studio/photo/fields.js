// The panel's controls. Each shows a setting, and requests a change when it is used.
import { check, field, slider } from "../../lib/controls.js";
import { capital, make } from "../../lib/dom.js";

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {Maker} from "./maker.js" */
/** @import {Part, Shown} from "./types.js" */

/** @param {number} value @returns {string} */
export function signed(value) {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** @param {HTMLElement} element @param {Part[]} parts @returns {Part} */
export function group(element, parts) {
  (element.querySelector(".stack") ?? element).append(...parts.map((part) => part.element));
  return { element, show: (shown) => parts.forEach((part) => part.show(shown)) };
}

/**
 * During a drag nothing comes or goes, since that would shift the slider under the finger.
 * @param {(shown: Shown) => unknown} isOffered @param {Part} part @returns {Part}
 */
export function when(isOffered, { element, show }) {
  return {
    element,
    show(shown) {
      if (!shown.isDragging) element.hidden = !isOffered(shown);
      if (!element.hidden) show(shown);
    },
  };
}

/** @param {(shown: Shown) => string} text @returns {Part} */
export function hint(text) {
  const element = make("p", { className: "hint" });
  return { element, show: (shown) => { element.textContent = text(shown); } };
}

/**
 * Changes the settings as an input moves. All from a press to its release is one drag, also of a key that repeats.
 * @param {Maker} maker @param {HTMLElement} input @param {string} label @param {() => Settings} changes
 */
export function dragging(maker, input, label, changes) {
  let drag = Symbol(label);
  let [isKeyDown, isMoved] = [false, false];
  const release = () => {
    drag = Symbol(label);
    isKeyDown = isMoved = false;
    maker.release();
  };
  input.addEventListener("input", () => {
    isMoved = true;
    maker.change(label, changes(), { drag });
  });
  input.addEventListener("keydown", () => { isKeyDown = true; });
  // A drag that ends where it began fires no change.
  for (const end of ["change", "pointerup", "pointercancel"]) input.addEventListener(end, () => isKeyDown || release());
  input.addEventListener("keyup", () => isKeyDown && release());
  input.addEventListener("blur", () => (isKeyDown || isMoved) && release());
}

/**
 * @param {Maker} maker @param {string} label @param {Parameters<typeof slider>[1]} limits
 * @param {(shown: Shown) => number} read @param {(value: number) => Settings} write
 * @returns {Part & {input: HTMLInputElement}}
 */
export function range(maker, label, limits, read, write) {
  const { element, input, show } = slider(label, limits, () => {});
  dragging(maker, input, label.toLowerCase(), () => write(input.valueAsNumber));
  return { element, input, show: (shown) => show(read(shown)) };
}

/**
 * A number applies when it is entered, not at each digit. One that is out of range gets a message beside the field.
 * @param {string} label @param {{min: number, max: number, step?: string, required?: boolean}} limits
 * @param {(value: number) => void} entered 0 if it is empty
 * @returns {{element: HTMLInputElement, show: (value: number) => void}}
 */
export function numberBox(label, { min, max, step = "1", required = true }, entered) {
  const element = make("input", { type: "number", min: String(min), max: String(max), step, required, ariaLabel: label });
  let isTyping = false;
  element.oninput = () => { isTyping = true; };
  element.onblur = () => { isTyping = false; };
  element.onchange = () => {
    isTyping = !element.reportValidity();
    if (!isTyping) entered(element.valueAsNumber || 0);
  };
  return { element, show: (value) => { if (!isTyping) element.value = value ? String(value) : ""; } };
}

/**
 * @param {Maker} maker @param {string} label @param {(shown: Shown) => [string, string][]} options values and their texts
 * @param {(shown: Shown) => string} read @param {(value: string, shown: Shown) => Settings} write
 * @returns {Part}
 */
export function list(maker, label, options, read, write) {
  const select = make("select", { ariaLabel: label });
  let listed = "";
  return {
    element: field(label, select),
    show(shown) {
      const [offered, value] = [options(shown), read(shown)];
      // The command and the text can give a setting a value that the page does not offer.
      const entries = offered.some(([one]) => one === value) ? offered : [...offered, [value, capital(value)]];
      if (listed !== entries.join()) select.replaceChildren(...entries.map(([one, text]) => make("option", { value: one }, text)));
      listed = entries.join();
      select.value = value;
      select.onchange = () => maker.change(label.toLowerCase(), write(select.value, shown));
    },
  };
}

/**
 * @param {Maker} maker @param {string} label @param {"background" | "text-color" | "border-color"} name
 * @param {[string, string][]} [others] entries before the colors @param {(value: string) => Settings} [also] what else a choice changes
 * @returns {Part}
 */
export function colorList(maker, label, name, others = [], also = () => ({})) {
  /** @type {(shown: Shown) => [string, string][]} */
  const options = ({ view }) => view.inks.flatMap((ink, i) => i === 0 ? [["", "Automatic"], ...others] : [[ink.color, capital(ink.name)]]);
  return list(maker, label, options, ({ settings }) => settings[name] ?? "", (color) => ({ [name]: color || undefined, ...also(color) }));
}

/**
 * @param {Maker} maker @param {string} label
 * @param {(shown: Shown) => unknown} read @param {(isOn: boolean) => Settings} write
 * @returns {Part}
 */
export function toggle(maker, label, read, write) {
  const { element, show } = check(label, (isOn) => maker.change(`“${label}”`, write(isOn)));
  return { element, show: (shown) => show(Boolean(read(shown))) };
}
