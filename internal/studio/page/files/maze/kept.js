// Keeps a game through a reload. Browsers may refuse storage, and then play goes on without.

/** @template Value @param {string} key @returns {Value | null} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cubeloom-maze-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @template Value @param {string} key @param {Value} value @returns {boolean} whether it was kept */
export function keep(key, value) {
  try {
    localStorage.setItem(`cubeloom-maze-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
