// Exits with 1 if Khronos's validator has an error or a warning for any of the files.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

for (const path of process.argv.slice(2)) {
  validateBytes(new Uint8Array(readFileSync(path))).then(({ issues }) => {
    if (issues.numErrors + issues.numWarnings > 0) {
      console.error(path, issues.messages);
      process.exitCode = 1;
    }
  });
}
