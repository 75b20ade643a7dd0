// Fills the two rows beside the cube: the faces to end with, and the stages.
import { make, redraw } from "../lib/dom.js";
import { flatFace } from "./cube.js";

/** @import {Instruction, Job} from "go/tablet" */

/** @param {HTMLElement} row @param {Job} job @param {Instruction} instruction @param {boolean} hasLetters */
export function showFaces(row, job, instruction, hasLetters) {
  const figures = instruction.faces.map((picture) => {
    const figure = document.createElement("figure");
    const label = Object.assign(document.createElement("figcaption"), { textContent: picture.caption });
    figure.append(flatFace(job, picture, hasLetters), label);
    return figure;
  });
  row.replaceChildren(...figures);
}

/** @param {HTMLElement} row @param {string[]} names @param {number} present @param {(stage: number) => void} chosen */
export function showStages(row, names, present, chosen) {
  redraw(row, ...names.map((name, stage) => make("button", { name: String(stage), tabIndex: -1, onclick: () => chosen(stage) }, name)));
  const button = [...row.querySelectorAll("button")].at(present);
  if (!button) return;
  button.tabIndex = 0;
  button.setAttribute("aria-current", "step");
  row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
}
