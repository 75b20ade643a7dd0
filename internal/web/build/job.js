// Reads the instructions of a job.

/** @import {Instruction, Job} from "go/tablet" */
/** @import {Vec} from "../lib/vectors.js" */

/** @param {{moves: string}} instruction */
export function moveNames(instruction) {
  return instruction.moves === "" ? [] : instruction.moves.split(" ");
}

/** A cube with no turn and no sticker to paste has no stages to go through. @param {Instruction} instruction */
export function stageNames(instruction) {
  if (instruction.moves === "" && !instruction.paste) return [];
  return ["Hold", ...moveNames(instruction), instruction.paste ? "Paste" : "End"];
}

/** Returns the cube after its first so many turns. @param {Job} job @param {{start: string, moves: string}} instruction @param {number} turns */
export function stickersAfter(job, instruction, turns) {
  let stickers = [...instruction.start];
  for (const name of moveNames(instruction).slice(0, turns)) {
    stickers = job.model.moves[name].sources.map((source) => stickers[source]);
  }
  return stickers;
}
