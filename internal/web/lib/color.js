// Reads the shades that Go sends.

/** @param {string} shade such as "#B71234" @returns {number[]} red, green and blue, from 0 to 255 */
export function channelsOf(shade) {
  return [1, 3, 5].map((at) => parseInt(shade.slice(at, at + 2), 16));
}

/** Laid over a piece of a stickerless cube, it gives the seam: the same color, a little darker. */
export const seamShade = "#00000038";
