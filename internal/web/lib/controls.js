// The controls that every screen uses. One that holds a value has a method show, which sets it.
import { icon, make } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @template Value @typedef {{element: HTMLElement, show: (value: Value) => void}} Control */

export const cross = "M6 6l12 12M18 6L6 18";

/** @param {string} label @param {() => void} pressed @param {"" | "primary" | "quiet"} [look] @returns {HTMLButtonElement} */
export function button(label, pressed, look = "") {
  return make("button", { type: "button", className: look, onclick: () => pressed() }, label);
}

/** @param {string} label @param {string} outline as for icon @param {() => void} pressed @returns {HTMLButtonElement} */
export function iconButton(label, outline, pressed) {
  const attributes = { "aria-label": label };
  return make("button", { type: "button", className: "quiet icon", title: label, attributes, onclick: () => pressed() }, icon(outline));
}

/** @param {string} label @param {HTMLElement} input @returns {HTMLLabelElement} */
export function field(label, input) {
  return make("label", { className: "field" }, make("span", {}, label), input);
}

/**
 * One of a few, side by side.
 * @template Value
 * @param {string} label @param {[Value, string][]} options @param {(value: Value) => void} chosen
 * @returns {Control<Value>}
 */
export function choice(label, options, chosen) {
  /** @param {Value} shown */
  const show = (shown) => options.forEach(([value], i) => buttons[i].setAttribute("aria-pressed", String(value === shown)));
  const buttons = options.map(([value, text]) => button(text, () => {
    show(value);
    chosen(value);
  }));
  return { element: make("div", { className: "choice", attributes: { role: "group", "aria-label": label } }, ...buttons), show };
}

/**
 * The values of one drag come with the same gesture, which makes them one step of undo.
 * @param {string} label
 * @param {{min: number, max: number, step?: number, format?: (value: number) => string}} range
 * @param {(value: number, gesture: symbol) => void} moved
 * @returns {Control<number> & {input: HTMLInputElement}}
 */
export function slider(label, { min, max, step = 1, format = String }, moved) {
  const input = make("input", { type: "range", min: String(min), max: String(max), step: String(step) });
  input.setAttribute("aria-label", label);
  const output = make("output", { attributes: { "aria-hidden": "true" } });
  let gesture = Symbol(label);
  /** @param {number} value */
  const show = (value) => {
    input.value = String(value);
    output.value = format(value);
    input.setAttribute("aria-valuetext", output.value);
  };
  input.oninput = () => {
    show(input.valueAsNumber);
    moved(input.valueAsNumber, gesture);
  };
  input.onchange = () => { gesture = Symbol(label); };
  return { element: make("label", { className: "field slider" }, make("span", {}, label), input, output), input, show };
}

/** @param {string} label @param {(isOn: boolean) => void} switched @returns {Control<boolean>} */
export function check(label, switched) {
  const input = make("input", { type: "checkbox", onchange: () => switched(input.checked) });
  return { element: make("label", { className: "check" }, input, label), show: (isOn) => { input.checked = isOn; } };
}

/** A part of a side panel that folds away. @param {string} title @param {boolean} open @param {...Child} children @returns {HTMLDetailsElement} */
export function section(title, open, ...children) {
  return make("details", { className: "section", open }, make("summary", {}, title), make("div", { className: "stack" }, ...children));
}

/** @param {[string, string][]} pairs @returns {HTMLDListElement} */
export function facts(pairs) {
  return make("dl", { className: "facts" }, ...pairs.flatMap(([term, text]) => [make("dt", {}, term), make("dd", {}, text)]));
}

/** Opens a dialog, which is gone once closed. @param {string} title @param {...Child} children @returns {HTMLDialogElement} */
export function openDialog(title, ...children) {
  const body = make("div", { className: "stack" }, ...children);
  const heading = make("div", { className: "heading" }, make("h2", {}, title), iconButton("Close", cross, () => dialog.close()));
  const dialog = make("dialog", { className: "sheet", attributes: { "aria-label": title } }, heading, body);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks a question. The first answer is the one that is advised.
 * @template {string} Answer
 * @param {string} title @param {string} question @param {Answer[]} answers
 * @returns {Promise<Answer | null>} null if the dialog is closed without one
 */
export function ask(title, question, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map((answer, i) => button(answer, () => {
      resolve(answer);
      dialog.close();
    }, i === 0 ? "primary" : ""));
    const dialog = openDialog(title, make("p", {}, question), make("div", { className: "row" }, ...buttons));
    dialog.addEventListener("close", () => resolve(null));
    buttons[0].focus();
  });
}

/** Must be called from a click or a key. @param {string} accept as for an input @returns {Promise<File | null>} */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const input = make("input", { type: "file", accept, hidden: true });
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    document.body.append(input);
    input.click();
  });
}

/** @param {{buildable: boolean, falls: boolean}} verdict @returns {"good" | "caution" | "bad"} the class that colors it */
export function verdictClass({ buildable, falls }) {
  if (!buildable) return "bad";
  return falls ? "caution" : "good";
}
