// Keeps a game through a reload. Browsers may refuse storage, and then play goes on without.

const prefix = "cubeloom-maze-";

/** @template Value @param {string} key @returns {Value | null} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** @template Value @param {string} key @param {Value} value @returns {boolean} whether it was kept */
export function keep(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {(key: string) => void} changed is told what another tab has kept */
export function followOtherTabs(changed) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) changed(key.slice(prefix.length));
  });
}
