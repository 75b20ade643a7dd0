// Writes a game as a log of MagicCube4D, in the form that internal/puzzle/mc4d reads. A page of its own has no engine to ask.

/** @import {History} from "../history.js" */
/** @import {Move} from "./state.js" */

const itemsPerLine = 10;
const fullScramble = 20;
const plainView = ["1 0 0 0", "0 1 0 0", "0 0 1 0", "0 0 0 1"];

/** @param {History<Move>} history @param {number} side @returns {File} */
export function logOf(history, side) {
  const { moves, position, scrambled } = history;
  const items = moves.map(({ turn, steps, mask }) => `${turn},${steps},${mask}`);
  if (position < moves.length) items.splice(position, 0, "c");
  if (scrambled > 0) items.splice(position < scrambled ? scrambled + 1 : scrambled, 0, "m|");
  const lines = [];
  for (let i = 0; i < items.length; i += itemsPerLine) lines.push(items.slice(i, i + itemsPerLine).join(" "));
  const made = Math.min(scrambled, position);
  const unsolved = made < fullScramble ? 1 : 2;
  const state = made === 0 ? 0 : history.board.isSolved() ? 3 : unsolved;
  const heading = `MagicCube4D 3 ${state} ${history.twists} {4,3,3} ${side}`;
  return new File([[heading, ...plainView, "*", `${lines.join("\n")}.\n`].join("\n")], `${side}x${side}x${side}x${side}.log`);
}
