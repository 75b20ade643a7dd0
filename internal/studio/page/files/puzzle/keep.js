// Keeps games through a reload, where the browser allows it.
import { say } from "../core/notices.js";

const prefix = "cubeloom-puzzle ";
let hasWarned = false;

/** @param {string} key @param {object | string} value */
export function keep(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    if (!hasWarned) say("This browser does not keep the game, so a reload will lose it.");
    hasWarned = true;
  }
}

/** @param {(key: string) => void} changed is told what another tab has kept */
export function followOtherTabs(changed) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) changed(key.slice(prefix.length));
  });
}

/** @param {string} key @returns {unknown} null if nothing is kept */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}
