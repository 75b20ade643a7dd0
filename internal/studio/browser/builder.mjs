// Someone who follows build mode, in the studio or in a file.
import assert from "node:assert/strict";
import fs from "node:fs";

import { until } from "./harness.mjs";

export const may = "name: May\nfaces: {front: {stickers: [RGWBBBYOR, YOBBBBGWG, WRGBBBRRO, BBBGWGOYW, BBBYROWBG, BBBOWBRGY]}}\n";
export const june = "name: June\nfaces: {front: {stickers: [GYROWB, WWOGRY, BRGYYO, ORYWGG, GBWRYB, YYOBOW]}}\n";

export class Builder {
  constructor(user, host = "#build-walk") {
    Object.assign(this, { user, host });
  }

  /** Runs a function in the page, with the shadow root. */
  async look(action, ...args) {
    return this.user.page.evaluate(action, await this.user.page.evaluateHandle((host) => document.querySelector(host)?.shadowRoot, this.host), ...args);
  }

  read(id) {
    return this.look((root, id) => root?.getElementById(id)?.textContent ?? "", id);
  }

  sees(id, text) {
    return until(`"${text}" in ${id}`, async () => (await this.read(id)).includes(text));
  }

  async tapNext() {
    await this.user.press(await this.read("next"));
  }

  /** Returns the cubes of `cubeloom guide` with these arguments. */
  commandsCubes(...args) {
    this.user.run("guide", ...args, "-o", "expected.json");
    return JSON.parse(fs.readFileSync(this.user.path("expected.json"))).cubes;
  }

  /** Does the cube that is shown, a press for each step, and compares it with the command's. Returns its title. */
  async follow(cubes, pressNext) {
    const title = await this.read("title");
    const cube = cubes.find(({ at: [x, y] }) => title === `col ${x + 1}, row ${y + 1}`);
    assert.match(await this.read("words"), new RegExp(`${cube.hold.up} center on top, ${cube.hold.front} facing`));
    for (const stage of [...cube.moves.split(" "), "End"]) {
      await pressNext();
      assert.equal(await this.look((root) => root.querySelector("#stages [aria-current]").textContent), stage, title);
    }
    const shown = await this.look((root) => [...root.querySelectorAll("#solid text")].map((letter) => letter.textContent).join(""));
    assert.equal(shown, cube.state.slice(0, 27), "the letters on the top, the right and the front");
    await pressNext();
    return title;
  }

  /** Fails if anything has to be scrolled to, or the cube is small. */
  async checkFit() {
    const { spill, cube } = await this.look((root) => {
      const screen = root.getElementById("screen");
      const spill = [screen.scrollHeight - screen.clientHeight, screen.scrollWidth - screen.clientWidth];
      return { spill, cube: root.getElementById("solid").getBoundingClientRect().height };
    });
    assert.deepEqual(spill, [0, 0]);
    assert.ok(cube >= 170, `the cube is ${cube} pixels high`);
  }
}
