// Tells how to go on when the server has stopped.

/** Where the studio ran, and the file on which it must be started for the open work to be saved as before. */
export const restart = { folder: "", file: () => "" };

/** @param {string} path @returns {string} as one argument of a command */
function argument(path) {
  const plain = path.startsWith("-") ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]*$/u.test(plain)) return plain;
  // Only double quotes work on Windows too, but other shells read some signs within them.
  return /["$`!]/.test(plain) ? `'${plain.replaceAll("'", "'\\''")}'` : `"${plain}"`;
}

/** @returns {Error} that tells how to go on */
export function stopped() {
  const command = ["cubeloom studio", argument(restart.file()), `--port ${location.port || 80}`].filter(Boolean).join(" ");
  const where = restart.folder && ` in ${restart.folder}`;
  return new Error(`The studio has stopped. Your work is kept in this browser. To go on, run this${where}: ${command}`);
}
