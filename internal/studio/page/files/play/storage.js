// Keeps games through a reload. Browsers may refuse storage, and then play goes on without.

/** @param {string} prefix of every key @param {() => void} [refused] is told when a value could not be kept */
export function storageUnder(prefix, refused) {
  /** @template Value @param {string} key @param {Value} value */
  function keep(key, value) {
    try {
      localStorage.setItem(prefix + key, JSON.stringify(value));
    } catch {
      refused?.();
    }
  }

  /** @template Value @param {string} key @returns {Value | null} null if nothing is kept */
  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {(key: string) => void} changed is told what another tab has kept */
  function followOtherTabs(changed) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(prefix)) changed(key.slice(prefix.length));
    });
  }

  return { keep, recall, followOtherTabs };
}
